/* A campaign in words, for the window and the command line alike. */
#include "config.h"

#include "campaign-private.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <muster/match.h>
#include <muster/repairs.h>

static const struct {
    const char *key, *label, *counted;
} fates[MUSTER_FATE_COUNT] = {
    [MUSTER_FATE_JOINED] = {"joined", N_("Joined"), N_("%'d joined")},
    [MUSTER_FATE_KEPT] = {"kept", N_("Recorded"), N_("%'d kept")},
    [MUSTER_FATE_FOUGHT] = {"fought", N_("Came back"), N_("%'d came back")},
    [MUSTER_FATE_SAT_OUT] = {"sat_out", N_("Sat out"), N_("%'d sat out")},
    [MUSTER_FATE_SALVAGED] = {"salvaged", N_("Salvaged"), N_("%'d salvaged")},
    [MUSTER_FATE_RECOVERED] = {"recovered", N_("Recovered"), N_("%'d recovered")},
    [MUSTER_FATE_LOST] = {"lost", N_("Lost"), N_("%'d lost")},
    [MUSTER_FATE_LEFT] = {"left", N_("Left the force"), N_("%'d left the force")},
};

const char *muster_stage_key(MusterStageKind kind)
{
    static const char *const keys[MUSTER_STAGE_KIND_COUNT] = {"start", "record", "result"};
    return keys[kind];
}

const char *muster_fate_key(MusterFate fate)
{
    return fates[fate].key;
}

const char *muster_fate_label(MusterFate fate)
{
    return _(fates[fate].label);
}

/* FORMAT takes the count. Nothing is said of none. */
static void append_count(GString *text, const char *format, int count)
{
    if (count > 0)
        g_string_append_printf(text_next_item(text), format, count);
}

static void append_kills(GString *text, int kills)
{
    append_count(text, g_dngettext(GETTEXT_PACKAGE, "%'d kill", "%'d kills", kills), kills);
}

static void append_unscored(GString *text, int units)
{
    append_count(text, g_dngettext(GETTEXT_PACKAGE, "%'d unit unscored", "%'d units unscored", units), units);
}

char *muster_stage_dup_date(const MusterStage *stage)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(stage->time);
    /* Translators: a date, as g_date_time_format() takes it. */
    return time ? g_date_time_format(time, _("%-d %b %Y")) : g_strdup("");
}

char *muster_stage_dup_summary(const MusterStage *stage)
{
    GString *text = g_string_new(NULL);
    if (stage->kind == MUSTER_STAGE_START)
        append_count(text, g_dngettext(GETTEXT_PACKAGE, "%'d unit", "%'d units", stage->units), stage->units);
    else
        for (MusterFate fate = 0; fate < MUSTER_FATE_COUNT; fate++)
            append_count(text, _(fates[fate].counted), stage->fates[fate]);
    append_kills(text, stage->kills);
    append_unscored(text, stage->unscored);
    return g_string_free(text, FALSE);
}

char *muster_stage_dup_scoring(const MusterStage *stage)
{
    const char *label = stage->edition;
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++)
        if (g_str_equal(stage->edition, muster_edition_key(edition)))
            label = muster_edition_label(edition);
    if (!*stage->megamek_version)
        return g_strdup_printf(_("%s, rules version %s"), label, stage->rules_version);
    return g_strdup_printf(_("%s, rules version %s, designs of MegaMek %s"), label, stage->rules_version,
                           stage->megamek_version);
}

char *muster_stage_dup_today(const MusterStage *stage)
{
    if (!stage->dated)
        return NULL;
    g_autofree char *scoring = muster_stage_dup_scoring(stage);
    GString *text = g_string_new(NULL);
    if (stage->bv_today == stage->bv)
        g_string_printf(text, _("Scored under %s. Today’s rules give the same"), scoring);
    else
        g_string_printf(text, _("Scored under %s. Today’s rules give %'d"), scoring, stage->bv_today);
    append_unscored(text, stage->unscored_today);
    return g_string_free(text, FALSE);
}

char *muster_campaign_dup_caution(const MusterCampaign *campaign, const MusterForce *force)
{
    g_autoptr(GHashTable) ids = force_collect_ids(force);
    const MusterAppearance *loss = NULL;
    bool any_serving = false, any_kept = false;

    for (guint i = 0; i < campaign->careers->len; i++) {
        const MusterCareer *career = campaign->careers->pdata[i];
        bool listed = g_hash_table_contains(ids, career->id);

        any_serving |= career->serving;
        any_kept |= career->serving && listed;
        if (listed && career->latest->fate == MUSTER_FATE_LOST)
            loss = career->latest;
    }
    if (loss)
        return g_strdup_printf(
            _("The list brings back %s, which was lost in entry %d, so it may be from before that match."),
            loss->name, loss->stage->number);
    return any_serving && !any_kept
               ? g_strdup(_("The list has none of the campaign’s units, so it replaces the whole force."))
               : NULL;
}

char *muster_appearance_dup_summary(const MusterAppearance *appearance)
{
    GString *text = g_string_new(muster_fate_label(appearance->fate));
    append_kills(text, appearance->kills);
    if (appearance->wounds == MUSTER_DEAD)
        g_string_append_printf(text, ", %s", _("crew killed"));
    else
        append_count(text, g_dngettext(GETTEXT_PACKAGE, "%'d wound", "%'d wounds", appearance->wounds),
                     appearance->wounds);
    return g_string_free(text, FALSE);
}

char *muster_career_dup_summary(const MusterCareer *career)
{
    GString *text = g_string_new(career->matches > 0 ? NULL : _("No matches"));
    append_count(text, g_dngettext(GETTEXT_PACKAGE, "%'d match", "%'d matches", career->matches),
                 career->matches);
    append_kills(text, career->kills);
    return g_string_free(text, FALSE);
}

char *muster_debrief_dup_crew(const MusterUnit *unit)
{
    MusterIdentity identity = muster_unit_identity(unit);
    GString *text = g_string_new(*identity.crew_name ? identity.crew_name : _("Unnamed"));
    if (unit->crew.seat_count > 0)
        g_string_append_printf(text, " %d/%d", identity.gunnery, identity.piloting);
    if (unit->lance)
        g_string_append_printf(text, ", %s", unit->lance->name);
    return g_string_free(text, FALSE);
}

char *muster_return_dup_outcome(const MusterReturn *returned)
{
    MusterFate fate = MUSTER_FATE_FOUGHT;
    bool is_own = muster_return_fate(returned, &fate);
    const char *ruin = muster_unit_beyond_repair(returned->unit);

    if (returned->own == MUSTER_UNDECIDED)
        return g_strdup(_("To be identified"));
    const char *label = is_own ? muster_fate_label(fate) : _("Not taken");
    if (ruin)
        return g_strdup_printf(_("%s; beyond repair: %s"), label, ruin);
    return returned->own >= 0 && returned->candidates ? g_strdup_printf(_("%s; not matched by ID"), label)
                                                      : g_strdup(label);
}
