/* Damage outside the locations. */
#include "markup.h"

#include "engine/base/text.h"
#include "engine/construction/construction.h"

typedef enum {
    FORM_COUNT,     /* how many hits; absent when there are none */
    FORM_MOTIVE,    /* the same, but always written */
    FORM_REMAINING, /* what is left of the design's figure; always written */
    FORM_HIT,       /* the word "hit" */
    FORM_PRESENT,   /* any text, and MegaMek writes "None" */
    FORM_FACING,    /* any number */
} Form;

#define VEHICLES \
    (1U << MUSTER_FAMILY_VEHICLE | 1U << MUSTER_FAMILY_SUPPORT_VEHICLE | 1U << MUSTER_FAMILY_GUN_EMPLACEMENT)
#define DROPSHIPS (1U << MUSTER_FAMILY_DROPSHIP)
#define CAPITAL_SHIPS \
    (1U << MUSTER_FAMILY_JUMPSHIP | 1U << MUSTER_FAMILY_WARSHIP | 1U << MUSTER_FAMILY_STATION)
#define AEROSPACE                                                             \
    (1U << MUSTER_FAMILY_FIGHTER | 1U << MUSTER_FAMILY_CONVENTIONAL_FIGHTER | \
     1U << MUSTER_FAMILY_FIXED_WING_SUPPORT | 1U << MUSTER_FAMILY_SMALL_CRAFT | DROPSHIPS | CAPITAL_SHIPS)

/* Far above any design's figure, and small enough for the rules to multiply. */
#define MAX_FIGURE 100000

typedef struct {
    MusterHit hit;
    unsigned families;
    const char *element, *attribute;
    Form form;
} Spelling;

static const Spelling spellings[] = {
    {MUSTER_HIT_MOTIVE_POINTS, VEHICLES, "motive", "damage", FORM_MOTIVE},
    {MUSTER_HIT_MOTIVE_PENALTY, VEHICLES, "motive", "penalty", FORM_MOTIVE},
    {MUSTER_HIT_TURRET_LOCK, VEHICLES, "turretlock", "direction", FORM_FACING},
    {MUSTER_HIT_SECOND_TURRET_LOCK, VEHICLES, "turret2lock", "direction", FORM_FACING},
    {MUSTER_HIT_SENSORS, VEHICLES, "tcriticals", "sensors", FORM_COUNT},
    {MUSTER_HIT_ENGINE, VEHICLES, "tcriticals", "engine", FORM_HIT},
    {MUSTER_HIT_DRIVER, VEHICLES, "tcriticals", "driver", FORM_HIT},
    {MUSTER_HIT_COMMANDER, VEHICLES, "tcriticals", "commander", FORM_HIT},
    {MUSTER_HIT_INTEGRITY, AEROSPACE, "structural", "integrity", FORM_REMAINING},
    {MUSTER_HIT_HEAT_SINKS, AEROSPACE, "heat", "sinks", FORM_REMAINING},
    {MUSTER_HIT_JUMP_DRIVE, CAPITAL_SHIPS, "KF", "integrity", FORM_REMAINING},
    {MUSTER_HIT_SAIL, CAPITAL_SHIPS, "sail", "integrity", FORM_REMAINING},
    {MUSTER_HIT_AVIONICS, AEROSPACE, "acriticals", "avionics", FORM_COUNT},
    {MUSTER_HIT_SENSORS, AEROSPACE, "acriticals", "sensors", FORM_COUNT},
    {MUSTER_HIT_ENGINE, AEROSPACE, "acriticals", "engine", FORM_COUNT},
    {MUSTER_HIT_FIRE_CONTROL, AEROSPACE, "acriticals", "fcs", FORM_COUNT},
    {MUSTER_HIT_COMBAT_INFORMATION, AEROSPACE, "acriticals", "cic", FORM_COUNT},
    {MUSTER_HIT_LEFT_THRUSTER, AEROSPACE, "acriticals", "leftThrust", FORM_COUNT},
    {MUSTER_HIT_RIGHT_THRUSTER, AEROSPACE, "acriticals", "rightThrust", FORM_COUNT},
    {MUSTER_HIT_LIFE_SUPPORT, AEROSPACE, "acriticals", "lifeSupport", FORM_PRESENT},
    {MUSTER_HIT_LANDING_GEAR, AEROSPACE, "acriticals", "gear", FORM_PRESENT},
    {MUSTER_HIT_DOCKING_COLLAR, DROPSHIPS, "dcriticals", "dockingcollar", FORM_PRESENT},
    {MUSTER_HIT_JUMP_BOOM, DROPSHIPS, "dcriticals", "kfboom", FORM_PRESENT},
};

static bool applies(const Spelling *spelling, const MusterDesign *design)
{
    return spelling->families >> design->family & 1;
}

static const Spelling *first_spelling_in(const MusterElement *element)
{
    for (const Spelling *spelling = spellings; spelling < spellings + G_N_ELEMENTS(spellings); spelling++) {
        if (muster_element_is(element, spelling->element))
            return spelling;
    }
    return NULL;
}

bool element_records_condition(const MusterElement *element)
{
    return muster_element_is(element, "location") || muster_element_is(element, "bombs") ||
           first_spelling_in(element);
}

bool hit_element_is_foreign(MusterElement *element, const MusterDesign *design)
{
    const Spelling *spelling = first_spelling_in(element);
    return spelling && !applies(spelling, design);
}

MusterElement *hit_element(MusterElement *entity, const MusterDesign *design, MusterHit hit,
                           const char **attribute)
{
    for (const Spelling *spelling = spellings; spelling < spellings + G_N_ELEMENTS(spellings); spelling++) {
        if (spelling->hit == hit && applies(spelling, design)) {
            *attribute = spelling->attribute;
            return muster_element_last(entity, spelling->element);
        }
    }
    return NULL;
}

int hit_full_figure(const MusterDesign *design, MusterHit hit)
{
    switch (hit) {
    case MUSTER_HIT_INTEGRITY:
        return design->integrity;
    case MUSTER_HIT_HEAT_SINKS:
        return design->heat_sinks;
    case MUSTER_HIT_JUMP_DRIVE:
        return design->jump_drive_integrity;
    case MUSTER_HIT_SAIL:
        return design->sail_integrity;
    default:
        return 0;
    }
}

/* What the hit comes to once TEXT is applied to it. MegaMek checks no figure against the design. */
static int read_hit(const Spelling *spelling, const MusterDesign *design, const char *text, int before)
{
    int number = 0;

    if (spelling->form == FORM_HIT)
        return before || g_ascii_strcasecmp(text, "hit") == 0;
    if (spelling->form == FORM_PRESENT)
        return before || !text_is_blank(text);
    if (!text_to_int(text, &number))
        return before;
    number = CLAMP(number, 0, MAX_FIGURE);
    if (spelling->form == FORM_REMAINING)
        return hit_full_figure(design, spelling->hit) - number;
    return spelling->form == FORM_FACING ? 1 : number;
}

void hits_read(MusterCondition *condition, const MusterDesign *design, MusterElement *entity)
{
    for (const Spelling *spelling = spellings; spelling < spellings + G_N_ELEMENTS(spellings); spelling++) {
        if (!applies(spelling, design))
            continue;
        int32_t *hit = &condition->hits[spelling->hit];
        MUSTER_FOR_EACH_CHILD(element, entity, spelling->element)
        {
            *hit = read_hit(spelling, design, attribute_text(element, spelling->attribute), *hit);
        }
    }
}

static void clear_hit(MusterElement *entity, const Spelling *spelling)
{
    for (MusterElement *element = muster_element_first(entity, spelling->element), *next; element;
         element = next) {
        next = muster_element_next(element, spelling->element);
        muster_element_set(element, spelling->attribute, NULL);
        element_prune(element, "");
    }
}

static void write_hit(MusterElement *entity, const MusterDesign *design, const Spelling *spelling,
                      const MusterCondition *after)
{
    int hit = after->hits[spelling->hit];

    if (hit == 0 && spelling->form != FORM_MOTIVE && spelling->form != FORM_REMAINING) {
        clear_hit(entity, spelling);
        return;
    }
    MusterElement *element = child_ensure(entity, spelling->element);
    switch (spelling->form) {
    case FORM_MOTIVE:
        muster_element_set_int(element, "damage", after->hits[MUSTER_HIT_MOTIVE_POINTS]);
        muster_element_set_int(element, "penalty", after->hits[MUSTER_HIT_MOTIVE_PENALTY]);
        break;
    case FORM_REMAINING:
        muster_element_set_int(element, spelling->attribute, hit_full_figure(design, spelling->hit) - hit);
        break;
    case FORM_COUNT:
        muster_element_set_int(element, spelling->attribute, hit);
        break;
    case FORM_HIT:
        muster_element_set(element, spelling->attribute, "hit");
        break;
    case FORM_PRESENT:
        muster_element_set(element, spelling->attribute, "None");
        break;
    case FORM_FACING:
        muster_element_set(element, spelling->attribute, "0");
        break;
    }
}

void hits_write(MusterElement *entity, const MusterDesign *design, const MusterCondition *before,
                const MusterCondition *after)
{
    for (const Spelling *spelling = spellings; spelling < spellings + G_N_ELEMENTS(spellings); spelling++) {
        if (applies(spelling, design) && before->hits[spelling->hit] != after->hits[spelling->hit])
            write_hit(entity, design, spelling, after);
    }
}

int fuel_used(MusterElement *entity, const MusterDesign *design)
{
    if (!(AEROSPACE >> design->family & 1))
        return 0;
    int full = design->construction->aero.fuel;
    int left = attribute_int(muster_element_last(entity, "fuel"), "left", full);
    return full - CLAMP(left, 0, full);
}

void fuel_refill(MusterElement *entity, const MusterDesign *design)
{
    if (fuel_used(entity, design) > 0)
        muster_element_set_int(muster_element_last(entity, "fuel"), "left", design->construction->aero.fuel);
}
