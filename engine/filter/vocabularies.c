/* The words of each field that has them, and which of them an entry has. */
#include "config.h"

#include "filter-private.h"

#include "engine/library/library-private.h"

#include <glib/gi18n-lib.h>
#include <muster/transporters.h>

#define BIT(index) (1U << (index))

/* Each list ends with a NULL value. */

static const Word weight_classes[MUSTER_WEIGHT_COUNT + 1] = {
    {"ultralight", N_("Ultralight")},   {"light", N_("Light")},
    {"medium", N_("Medium")},           {"heavy", N_("Heavy")},
    {"assault", N_("Assault")},         {"superheavy", N_("Superheavy")},
    {"support", N_("Support vehicle")}, {"vessel", N_("Vessel")},
};

static const Word levels[] = {
    {"introductory", N_("Introductory")}, {"standard", N_("Standard")},     {"advanced", N_("Advanced")},
    {"experimental", N_("Experimental")}, {"unofficial", N_("Unofficial")}, {NULL},
};

static const Word tech_bases[] = {
    {"is", N_("Inner Sphere")}, {"clan", N_("Clan")}, {"mixed", N_("Mixed")}, {NULL}};
static const Word omni_or_not[] = {{"yes", N_("Omni")}, {"no", N_("Not omni")}, {NULL}};
static const Word origins[] = {{"official", N_("Official")}, {"custom", N_("Custom")}, {NULL}};

/* These follow the kinds of motion. */
static const Word variants[] = {
    {"industrial", N_("IndustrialMek")}, {"lam", N_("Land-air Mek")}, {"quadvee", N_("QuadVee")}, {NULL}};

static const int era_ends[] = {2570, 2780, 2900, 3019, 3049, 3061, 3067, 3080, 3100, 3130, 3150};
static const Word eras[G_N_ELEMENTS(era_ends) + 2] = {
    {"age-of-war", N_("Age of War")},
    {"star-league", N_("Star League")},
    {"early-succession-wars", N_("Early Succession Wars")},
    {"lostech", N_("Late Succession Wars")},
    {"renaissance", N_("Renaissance")},
    {"clan-invasion", N_("Clan Invasion")},
    {"civil-war", N_("Civil War")},
    {"jihad", N_("Jihad")},
    {"early-republic", N_("Early Republic")},
    {"late-republic", N_("Late Republic")},
    {"dark-age", N_("Dark Age")},
    {"ilclan", N_("ilClan")},
};

static const Word equipment_classes[MUSTER_CLASS_COUNT + 1] = {
    [MUSTER_CLASS_ENERGY] = {"energy", N_("Energy")},
    [MUSTER_CLASS_LASER] = {"laser", N_("Laser")},
    [MUSTER_CLASS_PULSE] = {"pulse", N_("Pulse laser")},
    [MUSTER_CLASS_RE_ENGINEERED] = {"re-engineered", N_("Re-engineered laser")},
    [MUSTER_CLASS_PPC] = {"ppc", N_("PPC")},
    [MUSTER_CLASS_FLAMER] = {"flamer", N_("Flamer")},
    [MUSTER_CLASS_PLASMA] = {"plasma", N_("Plasma")},
    [MUSTER_CLASS_BALLISTIC] = {"ballistic", N_("Ballistic")},
    [MUSTER_CLASS_AUTOCANNON] = {"autocannon", N_("Autocannon")},
    [MUSTER_CLASS_RAC] = {"rac", N_("Rotary autocannon")},
    [MUSTER_CLASS_ULTRA] = {"ultra", N_("Ultra autocannon")},
    [MUSTER_CLASS_LIGHT_AC] = {"light", N_("Light autocannon")},
    [MUSTER_CLASS_GAUSS] = {"gauss", N_("Gauss")},
    [MUSTER_CLASS_MACHINE_GUN] = {"machine-gun", N_("Machine gun")},
    [MUSTER_CLASS_TASER] = {"taser", N_("Taser")},
    [MUSTER_CLASS_MISSILE] = {"missile", N_("Missile")},
    [MUSTER_CLASS_LRM] = {"lrm", N_("LRM")},
    [MUSTER_CLASS_MRM] = {"mrm", N_("MRM")},
    [MUSTER_CLASS_SRM] = {"srm", N_("SRM")},
    [MUSTER_CLASS_PHYSICAL] = {"physical", N_("Physical weapon or tool")},
    [MUSTER_CLASS_PRACTICAL_PHYSICAL] = {"practical-physical", N_("Physical weapon")},
    [MUSTER_CLASS_AMS] = {"ams", N_("Anti-missile system")},
    [MUSTER_CLASS_PROBE] = {"probe", N_("Active probe")},
    [MUSTER_CLASS_ECM] = {"ecm", N_("ECM")},
    [MUSTER_CLASS_MOVE_ENHANCE] = {"move-enhance", N_("Movement gear")},
    [MUSTER_CLASS_CHASSIS_MOD] = {"chassis-mod", N_("Chassis modification")},
    [MUSTER_CLASS_INFANTRY_SUIT] = {"infantry-suit", N_("Infantry armour")},
};

static const Word *const listed_words[FIELD_COUNT] = {
    [FIELD_CLASS] = weight_classes, [FIELD_CONFIG] = variants,
    [FIELD_OMNI] = omni_or_not,     [FIELD_TECH] = tech_bases,
    [FIELD_LEVEL] = levels,         [FIELD_ERA] = eras,
    [FIELD_ORIGIN] = origins,       [FIELD_EQUIPMENT_CLASS] = equipment_classes,
};

/* Where the vocabulary is fixed, a word's index is that of its bit. */
static void list_fixed_words(Column *column, FieldId field)
{
    column->is_ordered = TRUE;
    for (MusterFamily family = 0; field == FIELD_TYPE && family < MUSTER_FAMILY_COUNT; family++)
        column_intern(column, muster_family_key(family), muster_family_label(family));
    for (MusterMotion motion = 0; field == FIELD_CONFIG && motion < MUSTER_MOTION_COUNT; motion++)
        column_intern(column, muster_motion_key(motion), muster_motion_label(motion));
    for (MusterCarryKind kind = 0; field == FIELD_CARRIES && kind < MUSTER_CARRY_COUNT; kind++)
        column_intern(column, muster_carry_key(kind), muster_carry_label(kind));
    for (const Word *word = listed_words[field]; word && word->value; word++)
        column_intern(column, word->value, _(word->label));
    column->is_ordered = column->words->len > 0;
    /* One that the window offers before any design has it. */
    if (field == FIELD_TAG)
        column_intern(column, MUSTER_TAG_OWNED, _("Owned"));
}

static guint era_of(int year)
{
    guint era = 0;
    while (era < G_N_ELEMENTS(era_ends) && year > era_ends[era])
        era++;
    return era;
}

static guint32 bits_of(FieldId field, const MusterEntry *entry)
{
    switch (field) {
    case FIELD_TYPE:
        return BIT(entry->family);
    case FIELD_CLASS:
        return BIT(entry->weight_class);
    case FIELD_CONFIG:
        return BIT(entry->motion) | (guint32)(entry->industrial | entry->land_air << 1 | entry->quadvee << 2)
                                        << MUSTER_MOTION_COUNT;
    case FIELD_OMNI:
        return BIT(!entry->omni);
    case FIELD_TECH:
        return BIT(entry->mixed_tech ? 2 : entry->clan);
    case FIELD_LEVEL:
        return BIT(entry->rules_level);
    case FIELD_ERA:
        return BIT(era_of(entry->year));
    case FIELD_ORIGIN:
        return BIT(entry->custom);
    default:
        return entry->carries;
    }
}

static void hold_bits(Column *column, guint32 bits, guint count)
{
    for (; bits; bits &= bits - 1)
        column_hold(column, __builtin_ctz(bits), count);
}

static void hold_text(Column *column, const char *text, FieldId field)
{
    int known = GPOINTER_TO_INT(g_hash_table_lookup(column->by_spelling, text)) - 1;
    if (known != NO_WORD) {
        column_hold(column, known, 1);
    } else if (*text) {
        g_autofree char *label = field == FIELD_QUIRK
                                     ? quirk_dup_name(text)
                                     : g_strdup(field == FIELD_ROLE ? muster_role_label(text) : text);
        column_hold(column, column_intern(column, text, label), 1);
    }
}

static void hold_list(Column *column, const char *joined, FieldId field)
{
    g_autofree char *copy = *joined ? g_strdup(joined) : NULL;
    for (char *rest = copy; rest;)
        hold_text(column, g_strstrip(strsep(&rest, ",")), field);
}

/* What each item comes to in the column, once it has been met: its word, or the bits of its classes. */
typedef struct {
    gboolean met;
    guint32 meaning;
} ItemMemo;

static void hold_stock(Column *column, FieldId field, const MusterEntry *entry, ItemMemo *memos)
{
    for (const MusterStock *stock = entry->stock; stock < entry->stock + entry->stock_count; stock++) {
        ItemMemo *memo = &memos[stock->equipment];
        if (!stock->equipment)
            continue;
        if (!memo->met) {
            const char *name = muster_equipment_name(stock->equipment);
            *memo = (ItemMemo){TRUE, field == FIELD_EQUIPMENT ? column_intern(column, name, name)
                                                              : muster_equipment_classes(stock->equipment)};
        }
        if (field == FIELD_EQUIPMENT)
            column_hold(column, memo->meaning, stock->count);
        else
            hold_bits(column, memo->meaning, stock->count);
    }
}

static void hold_words(Column *column, const MusterFilter *filter, FieldId field, const MusterEntry *entry)
{
    if (field == FIELD_ROLE) {
        hold_text(column, entry->role, field);
    } else if (field == FIELD_SOURCE || field == FIELD_QUIRK) {
        hold_list(column, field == FIELD_QUIRK ? entry->quirks : entry->source, field);
    } else if (field == FIELD_TAG) {
        for (const char *const *tag = filter->tags ? muster_tags_of(filter->tags, entry) : NULL; tag && *tag;
             tag++)
            hold_text(column, *tag, field);
    } else {
        hold_bits(column, bits_of(field, entry), 1);
    }
}

static Column *list_column(const MusterFilter *filter, FieldId field)
{
    Column *column = column_new();
    list_fixed_words(column, field);
    ItemMemo *memos =
        filter_fields[field].kind == MUSTER_FIELD_COUNTED ? g_new0(ItemMemo, muster_catalogue_size()) : NULL;
    g_autoptr(GPtrArray) entries = muster_library_search(filter->library, "", 0);
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entry_in_turn(entries, i);
        if (memos)
            hold_stock(column, field, entry, memos);
        else
            hold_words(column, filter, field, entry);
        column_end_entry(column, entry);
    }
    g_free(memos);
    return column;
}

/* Every filter of a library has the same words, but for its tags. */
static Column *shared_column(const MusterFilter *filter, FieldId field)
{
    GData **kept = library_derived_data(filter->library);
    GQuark key = g_quark_from_static_string(filter_fields[field].key);
    if (!g_datalist_id_get_data(kept, key))
        library_keep(kept, key, list_column(filter, field), (GDestroyNotify)column_free);
    return g_datalist_id_get_data(kept, key);
}

Column *filter_column(MusterFilter *filter, FieldId field)
{
    if (!filter->columns[field])
        filter->columns[field] =
            field == FIELD_TAG ? list_column(filter, field) : shared_column(filter, field);
    return filter->columns[field];
}
