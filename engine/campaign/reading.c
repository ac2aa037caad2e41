/* Reading campaigns out of the store. */
#include "config.h"

#include "campaign-private.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>

char *campaign_dup_name(MusterStore *store, int id)
{
    g_autoptr(GVariant) rows =
        store_query(store, "(s)", "SELECT name FROM campaign WHERE id = ?", g_variant_new("(i)", id));
    char *name = NULL;
    if (g_variant_n_children(rows) > 0)
        g_variant_get_child(rows, 0, "(s)", &name);
    else
        store_refuse(store, MUSTER_ERROR_NOT_FOUND, _("There is no campaign #%d; it may have been deleted"),
                     id);
    return name;
}

int campaign_latest(MusterStore *store, int id)
{
    g_free(campaign_dup_name(store, id));
    return store_query_int(store, "SELECT max(number) FROM entry WHERE campaign = ?",
                           g_variant_new("(i)", id));
}

GBytes *campaign_dup_bytes(MusterStore *store, int id, int number, MusterStageFile file)
{
    static const char *const queries[] = {
        [MUSTER_STAGE_FORCE_FILE] = "SELECT force_sha256, force FROM entry WHERE campaign = ? AND number = ?",
        [MUSTER_STAGE_RESULT_FILE] =
            "SELECT result_sha256, result FROM entry WHERE campaign = ? AND number = ?",
    };
    g_autoptr(GVariant) rows = store_query(store, "(say)", queries[file], g_variant_new("(ii)", id, number));
    if (g_variant_n_children(rows) == 0) {
        store_refuse(store, MUSTER_ERROR_NOT_FOUND, _("The campaign has no entry %d"), number);
        return g_bytes_new(NULL, 0);
    }
    g_autofree char *stored = NULL;
    g_autoptr(GVariant) content = NULL;
    g_variant_get_child(rows, 0, "(s@ay)", &stored, &content);
    GBytes *bytes = g_variant_get_data_as_bytes(content);
    g_autofree char *actual = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    if (!g_str_equal(stored, actual))
        store_report_damage(store, _("a unit list no longer matches its checksum"));
    return bytes;
}

GVariant *campaign_dup_facts(MusterStore *store, int id)
{
    return store_query(store, FACTS_TYPE,
                       "SELECT " FACTS_COLUMNS " FROM entry WHERE campaign = ? ORDER BY number",
                       g_variant_new("(i)", id));
}

GVariant *campaign_dup_appearances(MusterStore *store, int id, int number)
{
    return store_query(store, APPEARANCE_TYPE,
                       "SELECT " APPEARANCE_COLUMNS
                       " FROM appearance WHERE campaign = ? AND number = ? ORDER BY position",
                       g_variant_new("(ii)", id, number));
}

MusterForce *campaign_dup_force(MusterStore *store, int id, int number, MusterLibrary *library,
                                MusterEdition edition)
{
    g_autoptr(GBytes) bytes = campaign_dup_bytes(store, id, number, MUSTER_STAGE_FORCE_FILE);
    g_autoptr(GError) error = NULL;
    MusterForce *force = store_is_sound(store) ? force_from_bytes(bytes, library, edition, &error) : NULL;
    if (error)
        store_report_damage(store, error->message);
    return force;
}

GBytes *muster_campaign_dup_file(MusterStore *store, int id, int number, MusterStageFile file, GError **error)
{
    store_begin(store, STORE_READ);
    int latest = campaign_latest(store, id);
    if (number == MUSTER_LATEST_STAGE)
        number = latest;
    g_autoptr(GBytes) bytes = campaign_dup_bytes(store, id, number, file);
    if (g_bytes_get_size(bytes) == 0)
        store_refuse(store, MUSTER_ERROR_NOT_FOUND, _("Entry %d is not the result of a match"), number);
    return store_end(store, error) ? g_steal_pointer(&bytes) : NULL;
}

static void summary_free(gpointer summary)
{
    g_free(((MusterCampaignSummary *)summary)->name);
    g_free(summary);
}

GPtrArray *muster_store_list(MusterStore *store, GError **error)
{
    store_begin(store, STORE_READ);
    /* Beside max(), SQLite takes the other columns from the row that has the maximum. */
    g_autoptr(GVariant) rows =
        store_query(store, "(isiiix)",
                    "SELECT id, name, max(number), sum(kind = ?), bv, time FROM campaign"
                    " JOIN entry ON campaign = id GROUP BY id ORDER BY time DESC, id DESC",
                    g_variant_new("(i)", MUSTER_STAGE_RESULT));
    if (!store_end(store, error))
        return NULL;
    GPtrArray *summaries = g_ptr_array_new_with_free_func(summary_free);
    for (gsize i = 0; i < g_variant_n_children(rows); i++) {
        MusterCampaignSummary *summary = g_new(MusterCampaignSummary, 1);
        g_variant_get_child(rows, i, "(isiiix)", &summary->id, &summary->name, &summary->entries,
                            &summary->matches, &summary->bv, &summary->time);
        g_ptr_array_add(summaries, summary);
    }
    return summaries;
}

int muster_store_find(MusterStore *store, const char *name, GError **error)
{
    g_autofree char *tidy = dup_tidy_name(name, error);
    if (!tidy)
        return 0;
    store_begin(store, STORE_READ);
    int id = campaign_named(store, tidy);
    if (!id && *tidy == '#' && text_to_int(tidy + 1, &id))
        g_free(campaign_dup_name(store, id));
    if (!id)
        store_refuse(store, MUSTER_ERROR_NOT_FOUND, _("There is no campaign named “%s”"), tidy);
    return store_end(store, error) ? id : 0;
}

static void stage_free(gpointer data)
{
    MusterStage *stage = data;
    g_free(stage->title);
    g_free(stage->megamek_version);
    g_free(stage->edition);
    g_free(stage->rules_version);
    g_free(stage);
}

static void appearance_free(gpointer data)
{
    MusterAppearance *appearance = data;
    g_free(appearance->name);
    g_free(appearance->crew);
    g_free(appearance);
}

static void career_free(gpointer data)
{
    MusterCareer *career = data;
    g_free(career->id);
    g_ptr_array_unref(career->appearances);
    g_free(career);
}

void muster_campaign_free(MusterCampaign *campaign)
{
    g_free(campaign->name);
    g_ptr_array_unref(campaign->careers);
    g_ptr_array_unref(campaign->stages);
    g_free(campaign);
}

static MusterCareer *ensure_career(MusterCampaign *campaign, GHashTable *by_id, const char *id)
{
    MusterCareer *career = g_hash_table_lookup(by_id, id);
    if (career)
        return career;
    career = g_new0(MusterCareer, 1);
    career->id = g_strdup(id);
    career->appearances = g_ptr_array_new_with_free_func(appearance_free);
    g_ptr_array_add(campaign->careers, career);
    g_hash_table_insert(by_id, career->id, career);
    return career;
}

static void count_appearance(MusterStage *stage, MusterCareer *career, const MusterAppearance *appearance)
{
    MusterFate fate = appearance->fate;
    career->latest = appearance;
    career->serving = !fate_is_gone(fate);
    career->kills += appearance->kills;
    career->matches +=
        stage->kind == MUSTER_STAGE_RESULT && fate != MUSTER_FATE_SAT_OUT && fate != MUSTER_FATE_SALVAGED;
    stage->fates[fate]++;
    stage->units += career->serving;
    stage->kills += appearance->kills;
}

static void read_appearances(MusterStore *store, MusterCampaign *campaign, MusterStage *stage,
                             GHashTable *by_id)
{
    g_autoptr(GVariant) rows = campaign_dup_appearances(store, campaign->id, stage->number);
    for (gsize i = 0; i < g_variant_n_children(rows); i++) {
        g_autofree char *id = NULL;
        MusterAppearance *appearance = g_new(MusterAppearance, 1);
        appearance->stage = stage;
        g_variant_get_child(rows, i, APPEARANCE_TYPE, &id, &appearance->name, &appearance->crew,
                            &appearance->fate, &appearance->bv, &appearance->wounds, &appearance->kills);
        MusterCareer *career = ensure_career(campaign, by_id, id);
        g_ptr_array_add(career->appearances, appearance);
        if ((guint)appearance->fate < MUSTER_FATE_COUNT)
            count_appearance(stage, career, appearance);
        else
            store_report_damage(store, _("a unit’s history cannot be read"));
    }
}

static void date_stage(MusterStore *store, int id, MusterStage *stage, MusterLibrary *library,
                       MusterEdition edition)
{
    g_autofree char *rules = dup_rules_version();
    stage->dated = g_strcmp0(text_or_null(stage->megamek_version), muster_library_version(library)) != 0 ||
                   !g_str_equal(stage->edition, muster_edition_key(edition)) ||
                   !g_str_equal(stage->rules_version, rules);
    g_autoptr(MusterForce) force =
        stage->dated ? campaign_dup_force(store, id, stage->number, library, edition) : NULL;
    stage->bv_today = force ? muster_force_totals(force).bv : stage->bv;
    stage->unscored_today = force ? muster_force_totals(force).unscored : stage->unscored;
}

MusterCampaign *muster_campaign_load(MusterStore *store, int id, MusterLibrary *library,
                                     MusterEdition edition, GError **error)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    MusterCampaign *campaign = g_new(MusterCampaign, 1);

    store_begin(store, STORE_READ);
    *campaign = (MusterCampaign){id, campaign_dup_name(store, id), g_ptr_array_new_with_free_func(stage_free),
                                 g_ptr_array_new_with_free_func(career_free)};
    g_autoptr(GVariant) facts = campaign_dup_facts(store, id);
    bool sound = g_variant_n_children(facts) > 0;
    for (gsize i = 0; i < g_variant_n_children(facts); i++) {
        MusterStage *stage = g_new0(MusterStage, 1);
        stage->number = (int)i + 1;
        g_variant_get_child(facts, i, FACTS_TYPE, &stage->kind, &stage->title, &stage->time,
                            &stage->megamek_version, &stage->edition, &stage->rules_version, &stage->bv,
                            &stage->bv_whole, &stage->unscored);
        g_ptr_array_add(campaign->stages, stage);
        sound &= (guint)stage->kind < MUSTER_STAGE_KIND_COUNT;
        read_appearances(store, campaign, stage, by_id);
        date_stage(store, id, stage, library, edition);
    }
    if (!sound)
        store_report_damage(store, _("an entry cannot be read"));
    if (!store_end(store, error))
        g_clear_pointer(&campaign, muster_campaign_free);
    return campaign;
}
