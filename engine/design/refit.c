#include <muster/refit.h>

#include "builder.h"
#include "troopers.h"

#define LIMB_KINDS 2
#define RIGHT_ARM 1
#define LEFT_ARM 2

/* A mount of the design gives way to another item. Either may be absent. */
typedef struct {
    int removed, holder;
    MusterEquipmentId fitted;
    int location;
    MusterMountFlags flags;
} Exchange;

struct MusterRefit {
    const MusterDesign *design;
    MusterConstruction construction;
    bool changed;
    char *limbs[LIMB_KINDS];
    int limb_counts[LIMB_KINDS];
    GArray *exchanges;
    GArray *bins; /* MusterMount */
    int bins_in[MUSTER_MAX_LOCATIONS];
};

MusterRefit *muster_refit_new(const MusterDesign *design)
{
    MusterRefit *refit;

    if (design->unknown != NULL || !(family_is_troopers(design->family) || is_large_craft(design)))
        return NULL;
    refit = g_new0(MusterRefit, 1);
    refit->design = design;
    refit->construction = *design->construction;
    refit->exchanges = g_array_new(FALSE, FALSE, sizeof(Exchange));
    refit->bins = g_array_new(FALSE, FALSE, sizeof(MusterMount));
    return refit;
}

/* Sets a member of the construction, and notes whether that changed it. */
#define UPDATE(refit, member, value) ((refit)->changed |= (member) != (value), (member) = (value))

static void add_augmentations(MusterRefit *refit, Slice options)
{
    uint32_t *augmentations = refit->design->family == MUSTER_FAMILY_INFANTRY
                                  ? &refit->construction.platoon.augmentations
                                  : &refit->construction.suit.augmentations;
    uint32_t all = *augmentations;

    while (options.length > 0)
        all |= augmentation_of(slice_take_until(&options, ':'));
    UPDATE(refit, *augmentations, all);
}

static void set_limbs(MusterRefit *refit, Slice attribute, Slice value)
{
    bool is_count = slice_take_suffix(&attribute, "Count");
    int kind, count;

    if (!slice_to_integer(attribute, &kind) || kind < 1 || kind > LIMB_KINDS)
        return;
    if (!is_count) {
        g_free(refit->limbs[kind - 1]);
        refit->limbs[kind - 1] = g_strndup(value.text, value.length);
        refit->changed = true;
    } else if (slice_to_integer(value, &count)) {
        refit->limb_counts[kind - 1] = MIN(count, MOST_IN_A_SQUAD);
    }
}

static void set_platoon(MusterRefit *refit, Slice attribute, Slice value)
{
    /* In the order of KitTrait. */
    static const char *const traits[] = {"armorEncumbering", "spacesuit", "destArmor",
                                         "sneakCamo",        "sneakIR",   "sneakECM"};
    PlatoonConstruction *platoon = &refit->construction.platoon;
    int trait = slice_index(attribute, traits, G_N_ELEMENTS(traits)), whole;
    double divisor;

    if (trait >= 0) {
        UPDATE(refit, platoon->kit, platoon->kit | (1 << trait));
    } else if (slice_is(attribute, "armorDivisor")) {
        if (platoon->armor_kit == MUSTER_NO_EQUIPMENT && slice_to_number(value, &divisor) &&
            divisor <= MOST_DIVISOR)
            UPDATE(refit, platoon->damage_divisor, divisor);
    } else if (slice_is(attribute, "infantrySpecializations")) {
        if (slice_to_integer(value, &whole) && whole >= 0 && whole <= UINT16_MAX)
            UPDATE(refit, platoon->specialties, whole);
    } else if (slice_is(attribute, "squadNum")) {
        if (slice_to_integer(value, &whole) && whole >= 1 && whole <= MOST_SQUADS)
            UPDATE(refit, platoon->squads, whole);
    } else if (slice_is(attribute, "disposableWeapon")) {
        MusterEquipmentId weapon = muster_equipment_find(value.text, value.length);

        if (muster_equipment_is(muster_equipment(weapon), MUSTER_IS_INFANTRY))
            UPDATE(refit, platoon->disposable, weapon);
    } else if (slice_take_prefix(&attribute, "prostheticEnhancement")) {
        set_limbs(refit, attribute, value);
    }
}

void muster_refit_set(MusterRefit *refit, const char *attribute, const char *value)
{
    Slice name = slice_of(attribute), text = slice_trim(slice_of(value));

    if (text.length == 0 || !family_is_troopers(refit->design->family))
        return;
    if (slice_is(name, "implants") || slice_is(name, "advantages"))
        add_augmentations(refit, text);
    else if (refit->design->family == MUSTER_FAMILY_INFANTRY)
        set_platoon(refit, name, text);
}

/* A holder's last exchange is the one that stands. */
static void exchange(MusterRefit *refit, Exchange wanted, const char *name, MusterEquipmentFlag kind)
{
    const MusterDesign *design = refit->design;
    MusterEquipmentId held =
        wanted.removed != MUSTER_NO_MOUNT ? design->mounts[wanted.removed].equipment : MUSTER_NO_EQUIPMENT;

    wanted.fitted = name != NULL ? muster_equipment_find(name, strlen(name)) : MUSTER_NO_EQUIPMENT;
    wanted.location = design->mounts[wanted.holder].location;
    if (!muster_equipment_is(muster_equipment(wanted.fitted), kind))
        wanted.fitted = MUSTER_NO_EQUIPMENT;
    for (guint i = 0; i < refit->exchanges->len; i++) {
        if (g_array_index(refit->exchanges, Exchange, i).holder == wanted.holder)
            g_array_remove_index(refit->exchanges, i);
    }
    if (wanted.fitted != held)
        g_array_append_val(refit->exchanges, wanted);
}

void muster_refit_set_manipulator(MusterRefit *refit, int arm, const char *name)
{
    const MusterDesign *design = refit->design;
    Exchange wanted = {MUSTER_NO_MOUNT, MUSTER_NO_MOUNT};

    wanted.flags = arm == RIGHT_ARM  ? MUSTER_MOUNT_SUIT_RIGHT_ARM
                   : arm == LEFT_ARM ? MUSTER_MOUNT_SUIT_LEFT_ARM
                                     : 0;
    for (int mount = 0; mount < design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

        if (!(design->mounts[mount].flags & wanted.flags))
            continue;
        if (item->type == MUSTER_ITEM_MODULAR_ADAPTOR)
            wanted.holder = mount;
        else if (muster_equipment_is(item, MUSTER_IS_MANIPULATOR))
            wanted.removed = mount;
    }
    if (wanted.holder != MUSTER_NO_MOUNT)
        exchange(refit, wanted, name, MUSTER_IS_MANIPULATOR);
}

void muster_refit_set_small_arm(MusterRefit *refit, int mount, const char *name)
{
    const MusterDesign *design = refit->design;

    if (mount >= 0 && mount < design->mount_count && holds_small_arm(&design->mounts[mount]))
        exchange(refit, (Exchange){design->mounts[mount].linked, mount, .flags = MUSTER_MOUNT_ANTI_PERSONNEL},
                 name, MUSTER_IS_INFANTRY);
}

void muster_refit_add_bin(MusterRefit *refit, int location, int slot, int bay_slot,
                          MusterEquipmentId ammunition, double tons)
{
    const MusterDesign *design = refit->design;
    MusterMount bin = {ammunition, MUSTER_MOUNT_IMPLIED, .size = (float)MIN(tons, MOST_TONS)};
    int listed;

    if (!is_large_craft(design) || location < 0 || location >= design->location_count ||
        muster_equipment(ammunition)->kind != MUSTER_KIND_AMMO)
        return;
    listed = design->locations[location].slot_count;
    if (slot != listed + refit->bins_in[location] || slot >= aero_slots_in(location) || bay_slot < 0 ||
        bay_slot >= listed)
        return;
    bin.location = (int8_t)location;
    bin.bay = muster_design_slot(design, location, bay_slot)->mount;
    if (bin.bay == MUSTER_NO_MOUNT ||
        muster_equipment(design->mounts[bin.bay].equipment)->type != MUSTER_ITEM_BAY)
        return;
    bin.flags |= design->mounts[bin.bay].flags & MUSTER_MOUNT_REAR;
    g_array_append_val(refit->bins, bin);
    refit->bins_in[location]++;
    refit->changed = true;
}

static int renumber(const int *places, int mount)
{
    return mount != MUSTER_NO_MOUNT ? places[mount] : MUSTER_NO_MOUNT;
}

/* PLACES comes in with MUSTER_NO_MOUNT for each mount to leave out, and goes out with the others' new
 * numbers. */
static void copy_mounts(DesignBuilder *builder, const MusterDesign *design, int *places)
{
    int kept = 0;

    for (int mount = 0; mount < design->mount_count; mount++) {
        if (places[mount] != MUSTER_NO_MOUNT)
            places[mount] = kept++;
    }
    for (int mount = 0; mount < design->mount_count; mount++) {
        MusterMount copy = design->mounts[mount];

        copy.linked = renumber(places, copy.linked);
        copy.slots = 0;
        if (places[mount] != MUSTER_NO_MOUNT)
            builder_append(builder, SECTION_MOUNTS, &copy, sizeof copy);
    }
    builder->design.mount_count = kept;
    builder->design.mounts = builder_mount(builder, 0);
}

/* What is taken off leaves its slot empty, and what is put on takes a later one. */
static void copy_equipment(DesignBuilder *builder, const MusterRefit *refit)
{
    const MusterDesign *design = refit->design;
    int *places = g_new0(int, design->mount_count + 1);

    for (guint i = 0; i < refit->exchanges->len; i++) {
        int removed = g_array_index(refit->exchanges, Exchange, i).removed;

        if (removed != MUSTER_NO_MOUNT)
            places[removed] = MUSTER_NO_MOUNT;
    }
    copy_mounts(builder, design, places);
    for (int location = 0; location < design->location_count; location++) {
        for (int slot = 0; slot < design->locations[location].slot_count; slot++)
            builder_add_slot(builder, location,
                             (MusterSlot){renumber(places, muster_design_slot(design, location, slot)->mount),
                                          MUSTER_NO_MOUNT});
    }
    for (guint i = 0; i < refit->exchanges->len; i++) {
        const Exchange *made = &g_array_index(refit->exchanges, Exchange, i);

        if (made->fitted != MUSTER_NO_EQUIPMENT)
            builder_offer_slot(builder, builder_add_mount(builder, made->fitted, made->location, made->flags),
                               suit_slots(made->location));
    }
    g_free(places);
}

static void fit_bins(DesignBuilder *builder, const GArray *bins)
{
    for (guint i = 0; i < bins->len; i++) {
        const MusterMount *wanted = &g_array_index(bins, MusterMount, i);
        int mount = builder_add_mount(builder, wanted->equipment, wanted->location, wanted->flags);
        MusterMount *bin = builder_mount(builder, mount);

        bin->bay = wanted->bay;
        bin->size = wanted->size;
        bin->shots = 0;
        builder_add_mount_slot(builder, mount);
    }
}

static void fit_limbs(const MusterRefit *refit, PlatoonConstruction *platoon)
{
    if (refit->limbs[0] == NULL && refit->limbs[1] == NULL)
        return;
    platoon->limb_damage = 0;
    for (int kind = 0; kind < LIMB_KINDS; kind++) {
        if (refit->limbs[kind] != NULL)
            platoon_fit_limbs(platoon, slice_of(refit->limbs[kind]), refit->limb_counts[kind]);
    }
}

/* NULL past the limit on items. */
static const MusterDesign *rebuild(const MusterRefit *refit)
{
    const MusterDesign *design = refit->design;
    g_auto(DesignBuilder) builder;

    builder_init(&builder);
    builder.design = *design;
    builder.design.construction = &builder.construction;
    builder.design.slot_count = 0;
    builder.construction = refit->construction;
    memset(builder.construction.role_starts, 0, sizeof builder.construction.role_starts);
    for (DesignSection section = SECTION_TRANSPORTERS; section < SECTION_COUNT; section++)
        builder_append(&builder, section, design_section(design, section),
                       design_section_size(design, section));
    copy_equipment(&builder, refit);
    fit_bins(&builder, refit->bins);
    if (design->family == MUSTER_FAMILY_INFANTRY) {
        fit_limbs(refit, &builder.construction.platoon);
        platoon_muster(&builder.design, &builder.construction.platoon);
    }
    return builder_finish(&builder, design->chassis, NULL);
}

const MusterDesign *muster_refit_finish(MusterRefit *refit)
{
    const MusterDesign *design = refit->changed || refit->exchanges->len > 0 ? rebuild(refit) : NULL;

    if (design == NULL)
        design = muster_design_ref(refit->design);
    for (int kind = 0; kind < LIMB_KINDS; kind++)
        g_free(refit->limbs[kind]);
    g_array_unref(refit->exchanges);
    g_array_unref(refit->bins);
    g_free(refit);
    return design;
}
