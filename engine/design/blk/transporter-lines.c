/* A line of <transporters> is "kind:size:doors:number:platoon:facing:bits". Older files end sooner, and put
 * the platoon or a ComStar mark last. */
#include "config.h"

#include "engine/construction/transporters.h"
#include "reading.h"

#include <glib/gi18n-lib.h>

#define MOST_BAYS 1024
#define MOST_DOORS 9999
#define COMSTAR_BIT 1
#define CLAN_BIT 2
#define DROPSHUTTLES_IN_A_BAY 2

enum {
    FIELD_SIZE,
    FIELD_DOORS,
    FIELD_NUMBER,
    FIELD_PLATOON,
    FIELD_FACING,
    FIELD_BITS,
    FIELD_COUNT,
};

static const char *const kind_names[MUSTER_CARRY_COUNT] = {
    [MUSTER_CARRY_TROOP_SPACE] = "troopspace",
    [MUSTER_CARRY_CARGO] = "cargobay",
    [MUSTER_CARRY_LIQUID_CARGO] = "liquidcargobay",
    [MUSTER_CARRY_INSULATED_CARGO] = "insulatedcargobay",
    [MUSTER_CARRY_REFRIGERATED_CARGO] = "refrigeratedcargobay",
    [MUSTER_CARRY_LIVESTOCK] = "livestockcargobay",
    [MUSTER_CARRY_PLAIN_BAY] = "bay",
    [MUSTER_CARRY_CREW_QUARTERS] = "crewquarters",
    [MUSTER_CARRY_STEERAGE_QUARTERS] = "steeragequarters",
    [MUSTER_CARRY_SECOND_CLASS_QUARTERS] = "2ndclassquarters",
    [MUSTER_CARRY_FIRST_CLASS_QUARTERS] = "1stclassquarters",
    [MUSTER_CARRY_PRESSURIZED_REPAIR] = "navalrepairpressurized",
    [MUSTER_CARRY_UNPRESSURIZED_REPAIR] = "navalrepairunpressurized",
    [MUSTER_CARRY_REINFORCED_REPAIR] = "reinforcedrepairfacility",
    [MUSTER_CARRY_MEK_BAY] = "mekbay",
    [MUSTER_CARRY_FIGHTER_BAY] = "asfbay",
    [MUSTER_CARRY_SMALL_CRAFT_BAY] = "smallcraftbay",
    [MUSTER_CARRY_LIGHT_VEHICLE_BAY] = "lightvehiclebay",
    [MUSTER_CARRY_HEAVY_VEHICLE_BAY] = "heavyvehiclebay",
    [MUSTER_CARRY_SUPERHEAVY_VEHICLE_BAY] = "superheavyvehiclebay",
    [MUSTER_CARRY_PROTOMEK_BAY] = "protomekbay",
    [MUSTER_CARRY_INFANTRY_BAY] = "infantrybay",
    [MUSTER_CARRY_BATTLE_ARMOR_BAY] = "battlearmorbay",
    [MUSTER_CARRY_DROPSHUTTLE_BAY] = "dropshuttlebay",
    [MUSTER_CARRY_PILLION_SEATS] = "pillionseats",
    [MUSTER_CARRY_STANDARD_SEATS] = "standardseats",
    [MUSTER_CARRY_EJECTION_SEATS] = "ejectionseats",
    [MUSTER_CARRY_DOCKING_COLLAR] = "dockingcollar",
};

static int find_kind(Slice name)
{
    if (slice_is(name, "mechbay"))
        return MUSTER_CARRY_MEK_BAY;
    if (slice_is(name, "protomechbay"))
        return MUSTER_CARRY_PROTOMEK_BAY;
    return slice_index(name, kind_names, MUSTER_CARRY_COUNT);
}

static int squad_size(int bits)
{
    return bits & CLAN_BIT ? 5 : bits & COMSTAR_BIT ? 6 : 4;
}

static bool parse_bay(Slice text, bool clan, MusterTransporter *bay)
{
    static const char *const platoons[] = {"foot", "jump", "motorized", "mechanized"};
    Slice fields[FIELD_COUNT];
    int bits = clan ? CLAN_BIT : 0;

    for (int i = 0; i < FIELD_COUNT; i++)
        fields[i] = slice_take_until(&text, ':');
    slice_to_integer(fields[FIELD_NUMBER], &bay->number);
    slice_to_integer(fields[FIELD_BITS], &bits);
    for (int i = FIELD_NUMBER; i <= FIELD_PLATOON; i++) {
        int platoon = slice_index(fields[i], platoons, G_N_ELEMENTS(platoons));

        if (platoon >= 0)
            bay->platoon = platoon;
        if (slice_is(fields[i], "c*"))
            bits |= COMSTAR_BIT;
    }
    if (bay->kind == MUSTER_CARRY_BATTLE_ARMOR_BAY)
        bay->squad_size = squad_size(bits);
    return text.length == 0 && slice_to_number(fields[FIELD_SIZE], &bay->size) && bay->size >= 0 &&
           (fields[FIELD_DOORS].length == 0 || slice_to_integer(fields[FIELD_DOORS], &bay->doors)) &&
           bay->doors >= 0 && bay->doors <= MOST_DOORS;
}

typedef struct {
    int count;
    int lowest_free;
    int taken[MOST_BAYS];
} BayNumbers;

static bool is_taken(const BayNumbers *numbers, int number)
{
    for (int i = 0; i < numbers->count; i++) {
        if (numbers->taken[i] == number)
            return true;
    }
    return false;
}

/* A bay that asks for no number, or for another's, gets the lowest that is free. */
static int take_number(BayNumbers *numbers, int wanted)
{
    while (wanted < 0 || is_taken(numbers, wanted))
        wanted = numbers->lowest_free++;
    return numbers->taken[numbers->count++] = wanted;
}

static void read_transporter(BlkReading *reading, Slice line, BayNumbers *numbers)
{
    MusterTransporter transporter = {.size = 1, .number = BLK_UNSTATED};
    Slice fields = line, name;
    int kind, number;

    transporter.pod = slice_take_suffix(&fields, ":omni");
    name = slice_take_until(&fields, ':');
    transporter.automated = slice_take_prefix(&name, "arts");
    kind = find_kind(name);
    /* MegaMek writes handles and clamps here, and passes over them as it reads. */
    if (kind < 0)
        return;
    transporter.kind = kind;
    if (kind != MUSTER_CARRY_DOCKING_COLLAR && !parse_bay(fields, reading->builder.design.clan, &transporter))
        blk_reject(&reading->file, "transporters", line);
    if (kind == MUSTER_CARRY_DROPSHUTTLE_BAY)
        transporter.size = DROPSHUTTLES_IN_A_BAY;
    number = kind != MUSTER_CARRY_TROOP_SPACE ? take_number(numbers, transporter.number) : 0;
    /* Quarters and seats use up a number, and do not keep it. */
    transporter.number = carry_is_for_people(kind) ? 0 : number;
    builder_append(&reading->builder, SECTION_TRANSPORTERS, &transporter, sizeof transporter);
}

void blk_read_transporters(BlkReading *reading)
{
    BlkLines lines = blk_lines(&reading->file, "transporters");
    BayNumbers numbers;
    Slice line;

    numbers.count = 0;
    numbers.lowest_free = 1;
    while (blk_next_line(&lines, &line)) {
        if (numbers.count == MOST_BAYS) {
            blk_exceed(&reading->file, line.text, _("the design has more than the limit of %d bays"),
                       MOST_BAYS);
            return;
        }
        read_transporter(reading, line, &numbers);
    }
}
