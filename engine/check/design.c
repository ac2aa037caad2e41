/* Whether a unit names a design, and the one that it seems to. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"
#include "engine/library/library-private.h"

#include <glib/gi18n-lib.h>
#include <muster/install.h>
#include <string.h>

static const Fault no_chassis = {"no-chassis", MUSTER_SEVERITY_ERROR, N_("MegaMek leaves the unit out.")};
static const Fault unknown_design = {"unknown-design", MUSTER_SEVERITY_ERROR,
                                     N_("MegaMek leaves the unit out, and loads the others.")};
static const Fault not_at_hand = {"design-not-at-hand", MUSTER_SEVERITY_NOTE,
                                  N_("A MegaMek that has the design loads the unit.")};
static const Fault unscored = {"unscored", MUSTER_SEVERITY_NOTE};
static const Fault namesakes = {"design-namesakes", MUSTER_SEVERITY_WARNING,
                                N_("MegaMek may load any one of them.")};
static const Fault overridden = {"name-overridden", MUSTER_SEVERITY_WARNING,
                                 N_("MegaMek loads that design, whatever the name says.")};
static const Fault other_kind = {"design-other-kind", MUSTER_SEVERITY_WARNING,
                                 N_("MegaMek goes by the name alone, and loads the Mek.")};
static const Fault embedded_bad = {"embedded-unreadable", MUSTER_SEVERITY_ERROR,
                                   N_("MegaMek leaves the unit out, unless it has a design of that name.")};
static const Fault embedded_ignored = {"embedded-ignored", MUSTER_SEVERITY_ERROR,
                                       N_("MegaMek ignores it, and looks for a design by name.")};
static const Fault old_person = {"old-person", MUSTER_SEVERITY_WARNING,
                                 N_("From 0.50 on, MegaMek leaves the ejected pilot out.")};

#define MAX_NEAR_MISSES 3
/* Each costs a pass over the library, and a file with more than this was made for another one. */
#define MAX_NAMES_SEARCHED 100

static char *dup_letters(const char *chassis, const char *model)
{
    g_autofree char *name = g_strconcat(chassis, model, NULL);
    GString *letters = g_string_new(NULL);

    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(letters, g_unichar_tolower(g_utf8_get_char(at)));
    }
    return g_string_free(letters, FALSE);
}

static bool has_same_letters(const MusterUnit *unit, const MusterEntry *entry)
{
    g_autofree char *typed = dup_letters(unit->chassis, unit->model);
    g_autofree char *known = dup_letters(entry->chassis, entry->model);
    return g_str_equal(typed, known);
}

/* MusterEntries, which belong to the checker. NULL once too many names have been searched for. */
static const GPtrArray *near_misses(Checker *checker)
{
    const char *name = checker->unit->name;

    if (!g_hash_table_contains(checker->near_misses, name) &&
        g_hash_table_size(checker->near_misses) < MAX_NAMES_SEARCHED)
        g_hash_table_insert(checker->near_misses, (gpointer)name,
                            muster_library_suggest(checker->force->library, name, MAX_NEAR_MISSES));
    return g_hash_table_lookup(checker->near_misses, name);
}

static void offer_name(Checker *checker, Safety safety, const char *chassis, const char *model)
{
    offer(checker, safety, _("Change it to %s%s%s"), chassis, *model ? " " : "", model);
    add_step(checker, muster_element_set, checker->unit->element, "chassis", chassis);
    add_step(checker, muster_element_set, checker->unit->element, "model", model);
}

static void offer_near_misses(Checker *checker)
{
    const GPtrArray *entries = near_misses(checker);
    const MusterEntry *twin = NULL;
    int twins = 0;

    for (guint i = 0; entries && i < entries->len; i++) {
        if (has_same_letters(&checker->unit->shown, entries->pdata[i])) {
            twin = entries->pdata[i];
            twins++;
        }
    }
    if (twins == 1) {
        /* The name may be right for the MegaMek that wrote the file. */
        offer_name(checker, checker->file_is_newer ? BY_CHOICE : SAFE, twin->chassis, twin->model);
        return;
    }
    for (guint i = 0; entries && i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        offer_name(checker, BY_CHOICE, entry->chassis, entry->model);
    }
}

static void report_missing(Checker *checker)
{
    const Unit *unit = checker->unit;

    if (text_is_blank(unit->shown.chassis)) {
        report(checker, &no_chassis, unit->element, "%s", unit->unscored);
        return;
    }
    if (!muster_library_root(checker->force->library))
        report(checker, &not_at_hand, unit->element,
               _("“%s” is not among the sample designs; choose your MegaMek install to check it"),
               unit->name);
    else if (library_knows_as_sample(checker->force->library, unit->name))
        report(checker, &unknown_design, unit->element, "%s", unit->unscored);
    else if (checker->file_is_newer)
        report(checker, &not_at_hand, unit->element,
               _("Your MegaMek has no design named “%s”, but it is older than the file"), unit->name);
    else
        report(checker, &unknown_design, unit->element, _("There is no design named “%s”"), unit->name);
    offer_near_misses(checker);
}

static void step_set_text(MusterElement *element, const char *attribute, const char *text)
{
    muster_element_set_text(element, text);
}

static void report_undecoded(Checker *checker, MusterElement *data)
{
    MusterElement *second = muster_element_next(data, "construction_data");
    g_autofree char *text = g_strstrip(muster_element_dup_text(data));

    if (second) {
        report(checker, &embedded_ignored, second, "%s", _("The unit carries more than one design"));
        offer_removal(checker, BY_CHOICE, second);
    } else if (strpbrk(text, " \t\r\n") && !muster_element_first(data, NULL)) {
        g_auto(GStrv) pieces = g_strsplit_set(text, " \t\r\n", -1);
        g_autofree char *joined = g_strjoinv("", pieces);
        report(checker, &embedded_ignored, data, "%s",
               _("The design in the file is broken by spaces or line ends"));
        offer(checker, SAFE, "%s", _("Join it into one line"));
        add_step(checker, step_set_text, data, NULL, joined);
    } else {
        report(checker, &embedded_ignored, data, "%s",
               _("The design in the file is damaged, and cannot be unpacked"));
        offer_removal(checker, BY_CHOICE, data);
    }
}

static void check_embedded_name(Checker *checker)
{
    g_autofree char *name = muster_design_dup_name(checker->design);

    if (g_str_equal(name, checker->unit->name))
        return;
    report(checker, &overridden, checker->unit->element,
           _("The unit is named “%s”, but carries the design of %s"), checker->unit->name, name);
    offer_name(checker, BY_CHOICE, checker->design->chassis, checker->design->model);
}

static void check_library_name(Checker *checker)
{
    const Unit *unit = checker->unit;
    MusterLibrary *library = checker->force->library;
    const char *uuid = attribute_text(unit->element, "unitFileUUID");
    g_autofree char *name = muster_design_dup_name(checker->design);

    if (!*uuid || g_ascii_strcasecmp(uuid, checker->design->uuid) != 0) {
        g_autofree char *warning = muster_force_dup_namesake_warning(checker->force, unit->shown.index);
        if (warning)
            report(checker, &namesakes, unit->element, "%s", warning);
        return;
    }
    const MusterDesign *named =
        muster_library_resolve(library, unit->shown.chassis, text_or_null(unit->shown.model), NULL);
    g_autofree char *other = named ? muster_design_dup_name(named) : NULL;
    if (!other || g_str_equal(other, name))
        return;
    report(checker, &overridden, unit->element,
           _("The unit is named “%s”, but its unitFileUUID is that of %s"), unit->name, name);
    offer_value(checker, BY_CHOICE, unit->element, "unitFileUUID", NULL);
    offer_name(checker, BY_CHOICE, checker->design->chassis, checker->design->model);
}

static bool can_take_vehicle_motion(const MusterDesign *design)
{
    bool can = design->family != MUSTER_FAMILY_MEK || design->quadvee || design->land_air;

    for (int i = 0; !can && i < design->mount_count; i++)
        can = muster_equipment(design->mounts[i].equipment)->type == MUSTER_ITEM_TRACKS;
    return can;
}

/* A vehicle's old short name can have passed to a Mek. */
static void check_kind(Checker *checker)
{
    static const char *const vehicle_types[] = {"Tracked", "Wheeled",   "Hover",     "VTOL", "WiGE",
                                                "Naval",   "Hydrofoil", "Submarine", NULL};
    const Unit *unit = checker->unit;
    const char *type = attribute_text(unit->element, "type");

    if (!g_strv_contains(vehicle_types, type) || can_take_vehicle_motion(checker->design))
        return;
    report(checker, &other_kind, unit->element,
           _("The unit’s type is “%s”, but the design named “%s” is a Mek"), type, unit->name);
    g_autoptr(GPtrArray) entries =
        muster_library_search(checker->force->library, unit->name, MAX_NAMES_SEARCHED);
    for (guint i = 0, offered = 0; i < entries->len && offered < MAX_NEAR_MISSES; i++) {
        const MusterEntry *entry = entries->pdata[i];
        if (entry->family == MUSTER_FAMILY_VEHICLE && g_str_equal(entry->model, unit->shown.model)) {
            offer_name(checker, BY_CHOICE, entry->chassis, entry->model);
            offered++;
        }
    }
}

static void check_person(Checker *checker)
{
    const char *install = checker->force->library ? muster_library_version(checker->force->library) : NULL;

    if (!g_str_equal(checker->unit->shown.chassis, "MechWarrior") ||
        (install && muster_version_compare(install, "0.50") < 0))
        return;
    report(checker, &old_person, checker->unit->element, "%s",
           _("An ejected pilot has the old name “MechWarrior”"));
    offer_value(checker, SAFE, checker->unit->element, "chassis", "MekWarrior");
}

void check_design(Checker *checker)
{
    const Unit *unit = checker->unit;
    MusterElement *data = muster_element_first(unit->element, "construction_data");
    bool is_support_asset = entity_is_support_asset(unit->element);

    if (data && !unit->shown.embedded && !is_support_asset)
        report_undecoded(checker, data);
    if (unit->shown.is_person)
        check_person(checker);
    else if (unit->shown.embedded && !checker->design)
        report(checker, &embedded_bad, data, "%s", unit->unscored);
    else if (!checker->design && checker->force->library && !is_support_asset &&
             !entity_is_squadron(unit->element))
        report_missing(checker);
    else if (unit->unscored)
        report(checker, &unscored, unit->element, _("Muster cannot value this unit. %s"), unit->unscored);

    if (checker->design && unit->shown.embedded) {
        check_embedded_name(checker);
    } else if (checker->design) {
        check_library_name(checker);
        check_kind(checker);
    }
}
