/* The chain of formations that a unit carries. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const Fault old_chain = {"old-lance-chain", MUSTER_SEVERITY_WARNING,
                                N_("MegaMek loads the units outside any formation.")};
static const Fault broken_chain = {"lance-chain", MUSTER_SEVERITY_ERROR,
                                   N_("MegaMek ignores that formation and those below it.")};
static const Fault too_deep = {"lance-depth", MUSTER_SEVERITY_NOTE};
static const Fault shared_id = {"lance-id", MUSTER_SEVERITY_WARNING,
                                N_("MegaMek merges the two under the first name.")};

static bool is_old_form(const char *chain)
{
    return chain && strchr(chain, '\\') && !strstr(chain, "||");
}

/* The program that wrote one wrote them all, so it is said once. */
void check_old_chains(Checker *checker)
{
    bool reported = false;

    checker_turn_to(checker, NULL);
    FOR_EACH_UNIT(unit, checker->force)
    {
        if (!is_old_form(unit->chain))
            continue;
        MusterElement *element = muster_element_last(unit->element, "Force");
        if (!reported) {
            report(checker, &old_chain, element, "%s",
                   _("The lance names are in the form of 2021, with backslashes"));
            offer(checker, SAFE, "%s", _("Write them all in the present form"));
            reported = true;
        }
        g_autoptr(GString) modern = g_string_new(unit->chain);
        g_string_replace(modern, "\\", "||", 0);
        if (!g_str_has_suffix(modern->str, "||"))
            g_string_append(modern, "||");
        add_step(checker, muster_element_set, element, "force", modern->str);
    }
}

/* False if the chain ends here. READABLE is the part of it before LEVEL. */
static bool check_level(Checker *checker, MusterElement *element, const char *level, gsize readable)
{
    g_auto(GStrv) fields = g_strsplit(level, "|", -1);
    const MusterLance *lance = muster_force_find_lance(checker->force, lance_level_id(fields));

    if (lance && !g_str_equal(lance->name, fields[0]))
        report(checker, &shared_id, element, _("The formations “%s” and “%s” share the number %d"),
               lance->name, fields[0], lance->id);
    if (lance || text_is_blank(level))
        return lance != NULL;
    if (lance_level_id(fields) != MUSTER_NO_LANCE) {
        report(checker, &too_deep, element, _("Formations are limited to %d levels"),
               MUSTER_MAX_LANCE_LEVELS);
        return false;
    }
    g_autofree char *kept = g_strndup(checker->unit->chain, readable);
    report(checker, &broken_chain, element, _("The formation “%s” is not written as a name and a number"),
           level);
    offer(checker, BY_CHOICE, "%s", _("Take the unit out of it"));
    add_step(checker, readable > 0 ? muster_element_set : step_remove, element, "force", kept);
    return false;
}

void check_lance_chain(Checker *checker)
{
    const char *chain = checker->unit->chain;
    MusterElement *element = muster_element_last(checker->unit->element, "Force");

    if (text_is_blank(chain) || is_old_form(chain))
        return;
    g_auto(GStrv) levels = g_strsplit(chain, "||", -1);
    gsize readable = 0;
    for (char **level = levels; *level && check_level(checker, element, *level, readable); level++)
        readable += strlen(*level) + strlen("||");
}
