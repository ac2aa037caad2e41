/* The difference between two entries for one unit. */
#include "config.h"

#include "changes.h"
#include "engine/force/condition/markup.h"

#include <glib/gi18n-lib.h>

/* Takes both texts. */
static void note_taken(ChangeNote note, char *before, char *after, const char *subject)
{
    note_text(note, before, after, "%s", subject);
    g_free(before);
    g_free(after);
}

static char *dup_lance_path(const MusterLance *lance)
{
    GString *path = g_string_new(lance ? lance->name : "");
    for (const MusterLance *above = lance ? lance->parent : NULL; above; above = above->parent)
        g_string_prepend(g_string_prepend(path, " / "), above->name);
    return g_string_free(path, FALSE);
}

/* Coming through a match is no move. */
static void compare_place(GPtrArray *changes, const MusterUnit *before, const MusterUnit *after)
{
    if (!muster_section_is_own(before->section) || !muster_section_is_own(after->section))
        note_text((ChangeNote){changes, MUSTER_DELTA_SECTION}, muster_section_label(before->section),
                  muster_section_label(after->section), "%s", _("Section"));
    note_taken((ChangeNote){changes, MUSTER_DELTA_LANCE}, dup_lance_path(before->lance),
               dup_lance_path(after->lance), _("Lance"));
}

static const char *const seat_numbers[MUSTER_SEAT_NUMBER_COUNT] = {
    [MUSTER_SEAT_GUNNERY] = N_("Gunnery"),
    [MUSTER_SEAT_GUNNERY_ENERGY] = N_("Energy gunnery"),
    [MUSTER_SEAT_GUNNERY_MISSILE] = N_("Missile gunnery"),
    [MUSTER_SEAT_GUNNERY_BALLISTIC] = N_("Ballistic gunnery"),
    [MUSTER_SEAT_AERO_GUNNERY] = N_("Aerospace gunnery"),
    [MUSTER_SEAT_AERO_PILOTING] = N_("Aerospace piloting"),
    [MUSTER_SEAT_ARTILLERY] = N_("Artillery"),
    [MUSTER_SEAT_TOUGHNESS] = N_("Toughness"),
};

/* The others only echo gunnery and piloting. */
static bool number_stands_alone(const MusterSeat *seat, const MusterDesign *design, MusterSeatNumber field)
{
    if (field >= MUSTER_SEAT_GUNNERY_ENERGY && field <= MUSTER_SEAT_GUNNERY_BALLISTIC)
        return seat->numbers[field] != seat->numbers[MUSTER_SEAT_GUNNERY];
    if (field == MUSTER_SEAT_AERO_GUNNERY || field == MUSTER_SEAT_AERO_PILOTING)
        return design && design->land_air;
    return field != MUSTER_SEAT_ARTILLERY || seat->numbers[field] != seat->numbers[MUSTER_SEAT_GUNNERY];
}

static char *dup_wounds(const MusterSeat *seat)
{
    int wounds = seat->numbers[MUSTER_SEAT_WOUNDS];
    return wounds >= MUSTER_DEAD ? g_strdup(_("Dead")) : g_strdup_printf("%d", wounds);
}

static char *dup_portrait(const MusterSeat *seat)
{
    return g_strconcat(seat->texts[MUSTER_SEAT_PORTRAIT_CATEGORY], seat->texts[MUSTER_SEAT_PORTRAIT_FILE],
                       NULL);
}

static void compare_seat(ChangeNote note, const MusterDesign *design, const MusterSeat *before,
                         const MusterSeat *after)
{
    note_text(note, yes_or_no(before->vacant), yes_or_no(after->vacant), "%s", _("Vacant"));
    note_text(note, before->texts[MUSTER_SEAT_NAME], after->texts[MUSTER_SEAT_NAME], "%s", _("Name"));
    note_text(note, before->texts[MUSTER_SEAT_CALLSIGN], after->texts[MUSTER_SEAT_CALLSIGN], "%s",
              _("Callsign"));
    for (MusterSeatNumber field = 0; field < MUSTER_SEAT_NUMBER_COUNT; field++) {
        if (before->numbers[field] == after->numbers[field])
            continue;
        if (field == MUSTER_SEAT_PILOTING)
            note_number(note, before->numbers[field], after->numbers[field], "%s",
                        muster_piloting_label(design));
        else if (seat_numbers[field] &&
                 (number_stands_alone(before, design, field) || number_stands_alone(after, design, field)))
            note_number(note, before->numbers[field], after->numbers[field], "%s", _(seat_numbers[field]));
    }
    note_taken(note, dup_wounds(before), dup_wounds(after), _("Wounds"));
    note_text(note, yes_or_no(before->numbers[MUSTER_SEAT_CLAN]), yes_or_no(after->numbers[MUSTER_SEAT_CLAN]),
              "%s", _("Clan warrior"));
    note_text(note, before->texts[MUSTER_SEAT_GENDER], after->texts[MUSTER_SEAT_GENDER], "%s", _("Gender"));
    note_taken(note, dup_portrait(before), dup_portrait(after), _("Portrait"));
}

static void name_seat(GPtrArray *changes, guint first, const char *seat)
{
    for (guint i = first; i < changes->len; i++) {
        MusterDelta *change = changes->pdata[i];
        g_autofree char *subject = change->subject;
        change->subject = g_strdup_printf(_("%s (%s)"), subject, seat);
    }
}

static char *dup_option_state(const MusterCrew *crew, MusterOptionList list, const char *name)
{
    g_autofree char *value = muster_crew_dup_option(crew, list, name);
    return g_strdup(value && *value ? value : yes_or_no(value != NULL));
}

static void compare_option(ChangeNote note, const MusterCrew *before, const MusterCrew *after,
                           MusterOptionList list, const char *name)
{
    const MusterOption *option = muster_option_find(list, name);
    if (list != MUSTER_OPTIONS_EDGE || !g_str_equal(name, "edge"))
        note_taken(note, dup_option_state(before, list, name), dup_option_state(after, list, name),
                   option ? muster_option_label(option) : name);
}

static void compare_options(ChangeNote note, const MusterCrew *before, const MusterCrew *after,
                            MusterOptionList list)
{
    /* Past this a file lists more options than the game has, and looking each up would take too long. */
    const size_t longest_itemised = 4096;
    if (g_str_equal(before->options[list], after->options[list]))
        return;
    if (strlen(before->options[list]) + strlen(after->options[list]) > longest_itemised) {
        note_text(note, before->options[list], after->options[list], "%s", _("Options"));
        return;
    }
    g_auto(GStrv) had = muster_crew_dup_option_names(before, list);
    g_auto(GStrv) has = muster_crew_dup_option_names(after, list);
    for (char **name = had; *name; name++)
        compare_option(note, before, after, list, *name);
    for (char **name = has; *name; name++)
        if (!g_strv_contains((const char *const *)had, *name))
            compare_option(note, before, after, list, *name);
}

static void compare_crew(ChangeNote note, const MusterDesign *design, const MusterCrew *before,
                         const MusterCrew *after)
{
    note_number(note, before->seat_count, after->seat_count, "%s", _("Seats"));
    for (int seat = 0; seat < MIN(before->seat_count, after->seat_count); seat++) {
        guint first = note.changes->len;
        compare_seat(note, design, &before->seats[seat], &after->seats[seat]);
        if (after->seat_count > 1)
            name_seat(note.changes, first, muster_seat_label(after->kind, seat));
    }
    note_text(note, yes_or_no(before->ejected), yes_or_no(after->ejected), "%s", _("Ejected"));
    note_number(note, before->edge, after->edge, "%s", _("Edge"));
    note_number(note, before->initiative_bonus, after->initiative_bonus, "%s", _("Initiative bonus"));
    note_number(note, before->command_bonus, after->command_bonus, "%s", _("Command bonus"));
    for (MusterOptionList list = 0; list < MUSTER_OPTIONS_COUNT; list++)
        compare_options(note, before, after, list);
}

static void compare_deployment(ChangeNote note, const MusterUnit *before, const MusterUnit *after)
{
    note_text(note, yes_or_no(before->commander), yes_or_no(after->commander), "%s", _("Commander"));
    note_number(note, before->deployment.round, after->deployment.round, "%s", _("Deployment round"));
    note_text(note, muster_zone_label(before->deployment.zone), muster_zone_label(after->deployment.zone),
              "%s", _("Deployment zone"));
    note_text(note, yes_or_no(before->deployment.hidden), yes_or_no(after->deployment.hidden), "%s",
              _("Hidden"));
}

static char *dup_camo(const MusterCamo *camo)
{
    if (!camo->file)
        return NULL;
    return g_strconcat(g_str_has_suffix(camo->category, "/") ? camo->category : "", camo->file, NULL);
}

static void compare_camo(ChangeNote note, const MusterCamo *before, const MusterCamo *after)
{
    note_taken(note, dup_camo(before), dup_camo(after), _("Camo"));
    if (before->file && after->file) {
        note_number(note, before->rotation, after->rotation, "%s", _("Camo rotation"));
        note_number(note, before->scale, after->scale, "%s", _("Camo scale, in tenths"));
    }
}

/* An embedded design is read once for each file, so two that are alike need not be one object. */
static bool built_alike(const MusterUnit *before, const MusterUnit *after)
{
    const MusterDesign *a = before->design, *b = after->design;
    if (a == b)
        return true;
    if (a->shape != b->shape || a->location_count != b->location_count || a->slot_count != b->slot_count ||
        a->mount_count != b->mount_count || before->value.bv_fresh != after->value.bv_fresh)
        return false;
    for (int i = 0; i < a->location_count; i++)
        if (a->locations[i].slot_count != b->locations[i].slot_count ||
            a->locations[i].armor != b->locations[i].armor)
            return false;
    for (int i = 0; i < a->mount_count; i++)
        if (a->mounts[i].equipment != b->mounts[i].equipment ||
            a->mounts[i].location != b->mounts[i].location)
            return false;
    return true;
}

static char *dup_design_name(const MusterUnit *unit)
{
    MusterIdentity identity = muster_unit_identity(unit);
    return g_strchomp(g_strjoin(" ", identity.chassis, identity.model, NULL));
}

/* Returns whether the two are of one design. */
static bool compare_design(ChangeNote note, const MusterUnit *before, const MusterUnit *after)
{
    note_taken(note, dup_design_name(before), dup_design_name(after), _("Design"));
    if (!note.changes->len && !before->design != !after->design)
        note_text(note, yes_or_no(before->design), yes_or_no(after->design), "%s", _("Design found"));
    if (!note.changes->len && after->design && !built_alike(before, after))
        note_text(note, _("One build"), _("Another of the same name"), "%s", _("Design"));
    return !note.changes->len;
}

/* All that can be said of a unit without a design: whether its condition is written alike. */
static char *dup_condition_markup(const MusterForce *force, const MusterUnit *unit)
{
    GString *markup = g_string_new(NULL);
    MUSTER_FOR_EACH_CHILD(child, muster_force_unit_element(force, unit->index), NULL)
    {
        if (!element_records_condition(child))
            continue;
        g_autofree char *source = muster_element_dup_source(child);
        for (const char *at = source; *at; at++)
            if (!g_ascii_isspace(*at))
                g_string_append_c(markup, *at);
    }
    return g_string_free(markup, FALSE);
}

void note_unit_changes(GPtrArray *changes, const MusterComparison *comparison, const MusterUnit *before,
                       const MusterUnit *after)
{
    bool same_design = compare_design((ChangeNote){changes, MUSTER_DELTA_DESIGN}, before, after);
    compare_place(changes, before, after);
    compare_crew((ChangeNote){changes, MUSTER_DELTA_CREW}, after->design, &before->crew, &after->crew);
    compare_deployment((ChangeNote){changes, MUSTER_DELTA_DEPLOYMENT}, before, after);
    compare_camo((ChangeNote){changes, MUSTER_DELTA_CAMO}, muster_unit_camo(before), muster_unit_camo(after));
    if (same_design && after->design) {
        g_ptr_array_extend_and_steal(
            changes, muster_condition_compare(after->design, before->condition, after->condition));
    } else if (same_design) {
        g_autofree char *was = dup_condition_markup(comparison->before, before);
        g_autofree char *is = dup_condition_markup(comparison->after, after);
        if (!g_str_equal(was, is))
            note_text((ChangeNote){changes, MUSTER_DELTA_LOCATION}, *was ? _("Recorded") : NULL,
                      *is ? _("Changed; details need the design") : NULL, "%s", _("Damage or ammunition"));
    }
}
