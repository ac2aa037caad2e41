/* Which unit of a result is which unit of the force, and the player's answers where ids do not say. */
#include "config.h"

#include "campaign-private.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/list/ids.h"

#include <glib/gi18n-lib.h>
#include <muster/match.h>
#include <muster/repairs.h>

static MusterReturn *return_at(const MusterDebrief *debrief, guint position)
{
    return &g_array_index(debrief->returns, MusterReturn, position);
}

static bool is_survivor(const MusterUnit *unit)
{
    return muster_section_is_own(unit->section);
}

static void set_own(MusterReturn *returned, int own)
{
    returned->own = own;
    returned->taken = returned->salvageable && own >= 0;
}

static void list_returns(MusterDebrief *debrief)
{
    for (int i = 0; i < muster_force_unit_count(debrief->result); i++) {
        const MusterUnit *unit = muster_force_unit(debrief->result, i);
        MusterReturn returned = {unit, MUSTER_NO_UNIT};
        returned.salvageable = unit->section == MUSTER_SECTION_SALVAGE && !muster_unit_beyond_repair(unit);
        if (!unit->is_person && unit->section != MUSTER_SECTION_UNREAD)
            g_array_append_val(debrief->returns, returned);
    }
}

/* A MusterMatch for each return. */
static GArray *match_returns(const MusterDebrief *debrief, bool use_ids)
{
    int own_count = muster_force_unit_count(debrief->force), count = own_count + (int)debrief->returns->len;
    MusterIdentity *identities = g_new(MusterIdentity, count + 1);

    for (int i = 0; i < count; i++) {
        identities[i] = muster_unit_identity(i < own_count ? muster_force_unit(debrief->force, i)
                                                           : return_at(debrief, i - own_count)->unit);
        if (!use_ids)
            identities[i].id = "";
    }
    GArray *matches = muster_match_units(identities, own_count, identities + own_count, count - own_count);
    g_free(identities);
    return matches;
}

static char *dup_design_key(const MusterUnit *unit)
{
    return unit->design ? muster_design_dup_name(unit->design) : g_strdup(unit->name);
}

/* Pairs what ids settle, and lists the rest of the force by design. True if they settle any. */
static bool settle_by_id(MusterDebrief *debrief, const GArray *matches)
{
    int own_count = muster_force_unit_count(debrief->force);
    bool *settled = g_new0(bool, own_count + 1);
    bool any = false;

    for (guint i = 0; i < matches->len; i++) {
        const MusterMatch *match = &g_array_index(matches, MusterMatch, i);
        if (match->kind == MUSTER_MATCHED_BY_ID &&
            !muster_force_unit(debrief->force, match->before)->is_person) {
            set_own(return_at(debrief, i), match->before);
            any = settled[match->before] = true;
        }
    }
    for (int own = 0; own < own_count; own++) {
        const MusterUnit *unit = muster_force_unit(debrief->force, own);
        if (settled[own] || unit->is_person)
            continue;
        g_autofree char *design = dup_design_key(unit);
        if (!g_hash_table_contains(debrief->by_design, design))
            g_hash_table_insert(debrief->by_design, g_strdup(design), g_array_new(FALSE, FALSE, sizeof(int)));
        g_array_append_val((GArray *)g_hash_table_lookup(debrief->by_design, design), own);
    }
    g_free(settled);
    return any;
}

/* A wreck with an id that the force never had is the enemy's, provided that ids came through the match. */
static bool might_be_own(const MusterUnit *unit, bool ids_survived, GHashTable *own_ids)
{
    if (unit->section != MUSTER_SECTION_SALVAGE && unit->section != MUSTER_SECTION_DEVASTATED)
        return is_survivor(unit);
    return !ids_survived || !id_or_null(unit->id) || g_hash_table_contains(own_ids, unit->id);
}

/* False if the result has nothing to do with the force. */
static bool identify_returns(MusterDebrief *debrief)
{
    g_autoptr(GArray) by_id = match_returns(debrief, true);
    g_autoptr(GHashTable) own_ids = force_collect_ids(debrief->force);
    bool ids_survived = settle_by_id(debrief, by_id), related = ids_survived;
    g_autoptr(GArray) matches = ids_survived ? g_array_ref(by_id) : match_returns(debrief, false);

    for (guint i = 0; i < debrief->returns->len; i++) {
        MusterReturn *returned = return_at(debrief, i);
        if (returned->own >= 0 || !might_be_own(returned->unit, ids_survived, own_ids))
            continue;
        g_autofree char *design = dup_design_key(returned->unit);
        returned->candidates = g_hash_table_lookup(debrief->by_design, design);
        if (!returned->candidates)
            continue;
        const MusterMatch *match = &g_array_index(matches, MusterMatch, i);
        bool evident = match->kind == MUSTER_MATCHED_BY_CREW && !match->ambiguous &&
                       is_survivor(returned->unit) && *muster_unit_identity(returned->unit).crew_name;
        set_own(returned, evident ? match->before : MUSTER_UNDECIDED);
        related = true;
    }
    return related;
}

MusterDebrief *muster_debrief_new(MusterStore *store, int campaign, MusterDocument *result,
                                  MusterLibrary *library, MusterEdition edition, GError **error)
{
    if (!muster_document_check(result, error))
        return NULL;
    g_autofree char *fingerprint = dup_fingerprint(result);
    MusterDebrief *debrief = g_new0(MusterDebrief, 1);
    debrief->campaign = campaign;
    debrief->result = muster_force_new(result, library, edition);
    debrief->returns = g_array_new(FALSE, FALSE, sizeof(MusterReturn));
    debrief->by_design =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);

    store_begin(store, STORE_READ);
    debrief->follows = campaign_latest(store, campaign);
    debrief->repeats =
        store_query_int(store, "SELECT max(number) FROM entry WHERE campaign = ? AND fingerprint = ?",
                        g_variant_new("(is)", campaign, fingerprint));
    debrief->force = campaign_dup_force(store, campaign, debrief->follows, library, edition);
    if (store_end(store, error)) {
        list_returns(debrief);
        if (identify_returns(debrief) || debrief->repeats)
            return debrief;
        error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                     _("None of the units in %s belongs to this campaign’s force"),
                     muster_document_name(result));
    }
    muster_debrief_free(debrief);
    return NULL;
}

void muster_debrief_free(MusterDebrief *debrief)
{
    g_clear_pointer(&debrief->force, muster_force_unref);
    muster_force_unref(debrief->result);
    g_array_unref(debrief->returns);
    g_hash_table_unref(debrief->by_design);
    g_free(debrief);
}

static int compare_with_return(const void *unit, const void *returned)
{
    int wanted = *(const int *)unit, index = ((const MusterReturn *)returned)->unit->index;
    return (wanted > index) - (wanted < index);
}

static MusterReturn *find_return(const MusterDebrief *debrief, int unit, GError **error)
{
    MusterReturn *returned = debrief->returns->len == 0
                                 ? NULL
                                 : bsearch(&unit, debrief->returns->data, debrief->returns->len,
                                           sizeof(MusterReturn), compare_with_return);
    if (!returned)
        error_refuse(error, MUSTER_ERROR_NOT_FOUND, _("The result has no machine numbered %d"), unit);
    return returned;
}

gboolean muster_debrief_identify(MusterDebrief *debrief, int unit, int own, GError **error)
{
    MusterReturn *returned = find_return(debrief, unit, error);
    if (!returned)
        return FALSE;
    if (!returned->candidates)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("There is no doubt about unit %d, %s"), unit,
                            returned->unit->name);
    bool offered = own == MUSTER_NO_UNIT || own == MUSTER_UNDECIDED;
    for (guint i = 0; !offered && i < returned->candidates->len; i++)
        offered = g_array_index(returned->candidates, int, i) == own;
    if (!offered)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("Unit %d, %s, cannot be the force’s unit %d"),
                            unit, returned->unit->name, own);
    set_own(returned, own);
    return TRUE;
}

gboolean muster_debrief_take(MusterDebrief *debrief, int unit, gboolean taken, GError **error)
{
    MusterReturn *returned = find_return(debrief, unit, error);
    if (!returned)
        return FALSE;
    if (!returned->salvageable)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            returned->unit->section == MUSTER_SECTION_SALVAGE
                                ? _("Unit %d, %s, is beyond repair")
                                : _("Unit %d, %s, is not salvage"),
                            unit, returned->unit->name);
    returned->taken = taken;
    return TRUE;
}

gboolean muster_debrief_check(const MusterDebrief *debrief, GError **error)
{
    g_autoptr(GHashTable) claimed = g_hash_table_new(g_int_hash, g_int_equal);
    int undecided = 0;

    for (guint i = 0; i < debrief->returns->len; i++) {
        int own = return_at(debrief, i)->own;
        undecided += own == MUSTER_UNDECIDED;
        if (own >= 0 && !g_hash_table_add(claimed, &return_at(debrief, i)->own))
            return error_refuse(error, MUSTER_ERROR_INVALID, _("Two units cannot both be the same %s"),
                                muster_force_unit(debrief->force, own)->name);
    }
    return undecided == 0 || error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                                          g_dngettext(GETTEXT_PACKAGE, "%d unit is still to be identified",
                                                      "%d units are still to be identified", undecided),
                                          undecided);
}

bool muster_return_fate(const MusterReturn *returned, MusterFate *fate)
{
    const MusterUnit *unit = returned->unit;
    if (returned->own < 0) {
        *fate = returned->taken ? MUSTER_FATE_SALVAGED : MUSTER_FATE_JOINED;
        return returned->own == MUSTER_NO_UNIT && (returned->taken || is_survivor(unit));
    }
    if (unit->section == MUSTER_SECTION_SALVAGE)
        *fate = returned->taken ? MUSTER_FATE_RECOVERED : MUSTER_FATE_LOST;
    else
        *fate = unit->section == MUSTER_SECTION_DEVASTATED ? MUSTER_FATE_LOST : MUSTER_FATE_FOUGHT;
    return true;
}

static void check_still_latest(const MusterDebrief *debrief, MusterStore *store)
{
    int latest = campaign_latest(store, debrief->campaign);
    g_autoptr(GBytes) now = campaign_dup_bytes(store, debrief->campaign, latest, MUSTER_STAGE_FORCE_FILE);
    g_autoptr(GBytes) then = muster_document_dup_bytes(debrief->force->document);
    if (latest != debrief->follows || !g_bytes_equal(now, then))
        store_refuse(
            store, MUSTER_ERROR_CHANGED,
            _("The campaign changed elsewhere meanwhile, so nothing was added. Import the result again."));
}

static char *dup_next_title(const MusterDebrief *debrief, MusterStore *store)
{
    int matches = store_query_int(store, "SELECT count(*) FROM entry WHERE campaign = ? AND kind = ?",
                                  g_variant_new("(ii)", debrief->campaign, MUSTER_STAGE_RESULT));
    return g_strdup_printf(_("Match %d"), matches + 1);
}

gboolean muster_debrief_commit(MusterDebrief *debrief, MusterStore *store, const char *title, gboolean again,
                               GError **error)
{
    MusterDocument *result = debrief->result->document;
    if (debrief->repeats && !again)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s was imported already, as entry %d"),
                            muster_document_name(result), debrief->repeats);
    g_autofree char *tidy = text_is_blank(title) ? NULL : dup_tidy_name(title, error);
    if ((!tidy && !text_is_blank(title)) || !muster_debrief_check(debrief, error))
        return FALSE;
    g_auto(GVariantBuilder) appearances = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" APPEARANCE_TYPE));
    g_autoptr(MusterForce) next = carry_forward(debrief, &appearances, error);
    if (!next)
        return FALSE;
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(result);
    g_autofree char *fingerprint = dup_fingerprint(result);

    store_begin(store, STORE_WRITE);
    check_still_latest(debrief, store);
    if (!tidy)
        tidy = dup_next_title(debrief, store);
    campaign_append(store, debrief->campaign, stage_new(MUSTER_STAGE_RESULT, tidy, next, bytes, &appearances),
                    fingerprint);
    return store_end(store, error);
}
