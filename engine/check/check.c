/* The order of the checks, and those of the file as a whole. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"
#include "engine/force/crew/crew.h"

#include <glib/gi18n-lib.h>
#include <muster/install.h>
#include <string.h>

static const Fault wrong_root = {"wrong-root", MUSTER_SEVERITY_ERROR, N_("MegaMek loads nothing from it.")};
static const Fault stray_unit = {"stray-unit", MUSTER_SEVERITY_ERROR, N_("MegaMek leaves the unit out.")};
static const Fault version_refused = {"version-refused", MUSTER_SEVERITY_ERROR,
                                      N_("MegaMek refuses a newer file, and loads no unit of it.")};
static const Fault version_newer = {"version-newer", MUSTER_SEVERITY_WARNING,
                                    N_("This MegaMek loads it, and drops whatever it does not know. From "
                                       "0.51.01 on, a newer file is refused.")};

#define FIRST_TO_REFUSE_NEWER "0.51.01"

/* The three dotted numbers that MegaMek compares, or NULL if STAMP does not begin with them. Caller frees. */
static char *dup_release(const char *stamp)
{
    g_autofree char *before_suffix = g_strndup(stamp, strcspn(stamp, "-"));
    g_auto(GStrv) parts = g_strsplit(before_suffix, ".", 4);
    int number = 0;

    for (int i = 0; i < 3; i++) {
        if (!text_to_int(parts[i], &number))
            return NULL;
    }
    return g_strjoin(".", parts[0], parts[1], parts[2], NULL);
}

static void check_version(Checker *checker, MusterElement *root)
{
    const char *install = checker->force->library ? muster_library_version(checker->force->library) : NULL;
    const char *stamp = attribute_text(root, "version");
    g_autofree char *release = dup_release(stamp);

    checker->file_is_newer = install && muster_version_compare(release, install) > 0;
    if (!checker->file_is_newer)
        return;
    bool refused = muster_version_compare(install, FIRST_TO_REFUSE_NEWER) >= 0;
    report(checker, refused ? &version_refused : &version_newer, root,
           _("The file was saved by MegaMek %s, which is newer than your %s"), stamp, install);
    offer_value(checker, refused ? SAFE : BY_CHOICE, root, "version", install);
}

static bool check_root(Checker *checker, MusterElement *root)
{
    if (muster_element_is(root, "unit") || muster_element_is(root, "record") ||
        muster_element_is(root, "entity"))
        return true;
    report(checker, &wrong_root, root, _("This is not a unit list: it begins with <%s> instead of <unit>"),
           muster_element_name(root));
    return false;
}

static void step_move_to_list(MusterElement *entity, const char *attribute, const char *value)
{
    MusterElement *root = element_root(entity);

    muster_element_move(entity, muster_element_is(root, "record") ? child_ensure(root, "survivors") : root,
                        MUSTER_PLACE_LAST_CHILD);
}

static void report_stray(Checker *checker, MusterElement *entity)
{
    report(checker, &stray_unit, entity, _("“%s” stands inside <%s>, where units are not read"),
           attribute_text(entity, "chassis"), muster_element_name(muster_element_parent(entity)));
    if (muster_element_is(checker->force->root, "entity"))
        return;
    offer(checker, BY_CHOICE, "%s",
          muster_force_is_record(checker->force) ? _("Move it to the survivors")
                                                 : _("Move it into the list"));
    add_step(checker, step_move_to_list, entity, NULL, NULL);
}

static void check_place(Checker *checker)
{
    MusterElement *entity = checker->unit->element;

    if (checker->unit->shown.section == MUSTER_SECTION_UNREAD)
        report_stray(checker, entity);
    for (MusterElement *inner = entity; (inner = muster_element_following(inner, entity, "entity"));)
        report_stray(checker, inner);
}

static void check_unit(Checker *checker)
{
    check_design(checker);
    check_values(checker, checker->unit->element);
    check_crew(checker);
    check_lance_chain(checker);
    if (checker->design) {
        check_fittings(checker);
        check_locations(checker);
        check_bombs(checker);
    }
}

static void check_loose_crews(Checker *checker, MusterElement *root)
{
    MUSTER_FOR_EACH_CHILD(child, root, NULL)
    {
        if (element_is_crew(child)) {
            check_values(checker, child);
            check_crew_element(checker, child);
        }
    }
}

struct MusterCheckRun {
    MusterForce *force;
    MusterExtraCheck extra;
    Checker checker;
    Register ids;
    bool is_list;
    int visited; /* each unit is visited twice: for itself, and once all ids are known, for its links */
};

MusterCheckRun *muster_check_run_new(MusterForce *force, const MusterExtraCheck *extra)
{
    MusterCheckRun *run = g_new0(MusterCheckRun, 1);
    Checker *checker = &run->checker;

    run->force = muster_force_ref(force);
    if (extra)
        run->extra = *extra;
    *checker = (Checker){findings_new(), force};
    checker->near_misses =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    checker->findings->document = muster_document_ref(force->document);
    checker->findings->revision = muster_document_revision(force->document);
    register_init(&run->ids, force);
    if (!force->root) {
        check_ill_formed(checker);
        return run;
    }
    run->is_list = check_root(checker, force->root);
    check_version(checker, force->root);
    if (muster_element_is(force->root, "unit"))
        check_loose_crews(checker, force->root);
    return run;
}

/* As much as can be is done in the first visit, because a long list does not stay in the cache. */
static void visit(MusterCheckRun *run, int turn, int count)
{
    Checker *checker = &run->checker;

    if (turn == count)
        check_old_chains(checker);
    checker_turn_to(checker, force_unit_at(run->force, turn % count));
    if (turn >= count) {
        check_links(checker, &run->ids);
        return;
    }
    if (run->is_list)
        check_place(checker);
    check_unit(checker);
    check_ids(checker, &run->ids);
}

MusterFindings *muster_check_run_continue(MusterCheckRun *run, int visits)
{
    int count = muster_force_unit_count(run->force);

    for (; visits > 0 && run->visited < 2 * count; visits--)
        visit(run, run->visited++, count);
    if (run->visited < 2 * count)
        return NULL;
    if (run->force->root && run->extra.func)
        run->extra.func(run->checker.findings, run->force, run->extra.data);
    findings_finish(run->checker.findings);
    return g_steal_pointer(&run->checker.findings);
}

void muster_check_run_free(MusterCheckRun *run)
{
    g_clear_pointer(&run->checker.findings, muster_findings_unref);
    g_hash_table_unref(run->checker.near_misses);
    register_clear(&run->ids);
    muster_force_unref(run->force);
    g_free(run);
}

MusterFindings *muster_check_force(MusterForce *force, const MusterExtraCheck *extra)
{
    g_autoptr(MusterCheckRun) run = muster_check_run_new(force, extra);
    return muster_check_run_continue(run, G_MAXINT);
}
