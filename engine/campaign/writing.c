/* Starting, recording, renaming and deleting. */
#include "config.h"

#include "campaign-private.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>

int campaign_named(MusterStore *store, const char *name)
{
    return store_query_int(store, "SELECT id FROM campaign WHERE name = ?", g_variant_new("(s)", name));
}

static void check_name_is_free(MusterStore *store, const char *name, int id)
{
    int holder = campaign_named(store, name);
    if (holder && holder != id)
        store_refuse(store, MUSTER_ERROR_IMPOSSIBLE, _("Another campaign is named “%s”"), name);
}

int campaign_insert(MusterStore *store, const char *name)
{
    check_name_is_free(store, name, 0);
    store_run(store, "INSERT INTO campaign (name) VALUES (?)", g_variant_new("(s)", name));
    return campaign_named(store, name);
}

static GVariant *checksum_of(GVariant *content)
{
    return g_variant_new_take_string(g_compute_checksum_for_data(
        G_CHECKSUM_SHA256, g_variant_get_data(content), g_variant_get_size(content)));
}

void campaign_append(MusterStore *store, int id, GVariant *stage, const char *fingerprint)
{
    g_autoptr(GVariant) held = g_variant_ref_sink(stage);
    g_autoptr(GVariant) facts = g_variant_get_child_value(held, PART_FACTS);
    g_autoptr(GVariant) force = g_variant_get_child_value(held, PART_FORCE);
    g_autoptr(GVariant) result = g_variant_get_child_value(held, PART_RESULT);
    g_autoptr(GVariant) appearances = g_variant_get_child_value(held, PART_APPEARANCES);
    int number = campaign_latest(store, id) + 1;

    store_run(store,
              "INSERT INTO entry (campaign, number, " FACTS_COLUMNS
              ", fingerprint, force_sha256, result_sha256, force, result)"
              " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              g_variant_new("(iirs****)", id, number, facts, fingerprint, checksum_of(force),
                            checksum_of(result), force, result));
    for (gsize i = 0; i < g_variant_n_children(appearances); i++) {
        g_autoptr(GVariant) appearance = g_variant_get_child_value(appearances, i);
        store_run(store,
                  "INSERT INTO appearance (campaign, number, position, " APPEARANCE_COLUMNS
                  ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  g_variant_new("(iiir)", id, number, (int)i, appearance));
    }
}

/* A copy for stage_new() to repair, or NULL if FORCE cannot be recorded. */
static MusterForce *copy_if_ready(const MusterForce *force, GError **error)
{
    int missing = muster_force_count_missing_ids(force);

    if (!muster_force_check_recordable(force, error))
        return NULL;
    if (missing == 0)
        return force_copy(force, error);
    error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                 g_dngettext(GETTEXT_PACKAGE,
                             "%d unit has no externalId of its own, so it would not be known after a match",
                             "%d units have no externalId of their own, so they would not be known after a "
                             "match",
                             missing),
                 missing);
    return NULL;
}

/* PREVIOUS is NULL at the start. */
static GVariant *recorded_stage_new(const char *title, MusterForce *force, const MusterForce *previous)
{
    GVariantBuilder appearances = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" APPEARANCE_TYPE));
    g_autoptr(GHashTable) absent = force_collect_ids(previous);

    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        if (!unit->is_person)
            appearance_add(&appearances, unit->id, unit,
                           g_hash_table_remove(absent, unit->id) ? MUSTER_FATE_KEPT : MUSTER_FATE_JOINED, 0);
    }
    for (int i = 0; previous && i < muster_force_unit_count(previous); i++) {
        const MusterUnit *unit = muster_force_unit(previous, i);
        if (g_hash_table_remove(absent, unit->id))
            appearance_add(&appearances, unit->id, unit, MUSTER_FATE_LEFT, 0);
    }
    return stage_new(previous ? MUSTER_STAGE_RECORD : MUSTER_STAGE_START, title, force, NULL, &appearances);
}

int muster_campaign_start(MusterStore *store, const char *name, MusterForce *force, GError **error)
{
    g_autofree char *tidy = dup_tidy_name(name, error);
    g_autoptr(MusterForce) copy = tidy ? copy_if_ready(force, error) : NULL;
    if (!copy)
        return 0;
    GVariant *stage = recorded_stage_new(_("Start"), copy, NULL);
    store_begin(store, STORE_WRITE);
    int id = campaign_insert(store, tidy);
    campaign_append(store, id, stage, "");
    return store_end(store, error) ? id : 0;
}

gboolean muster_campaign_record(MusterStore *store, int id, const char *title, MusterForce *force,
                                GError **error)
{
    g_autofree char *tidy = dup_tidy_name(text_is_blank(title) ? _("Repairs and refits") : title, error);
    g_autoptr(MusterForce) copy = tidy ? copy_if_ready(force, error) : NULL;
    if (!copy)
        return FALSE;
    store_begin(store, STORE_WRITE);
    int latest = campaign_latest(store, id);
    g_autoptr(MusterForce) previous = campaign_dup_force(store, id, latest, NULL, force->edition);
    if (previous) {
        g_autoptr(GBytes) before = muster_document_dup_bytes(previous->document);
        g_autoptr(GBytes) after = muster_document_dup_bytes(force->document);
        if (g_bytes_equal(before, after))
            store_refuse(store, MUSTER_ERROR_IMPOSSIBLE, _("The force has not changed since entry %d"),
                         latest);
        campaign_append(store, id, recorded_stage_new(tidy, copy, previous), "");
    }
    return store_end(store, error);
}

gboolean muster_campaign_rename(MusterStore *store, int id, const char *name, GError **error)
{
    g_autofree char *tidy = dup_tidy_name(name, error);
    if (!tidy)
        return FALSE;
    store_begin(store, STORE_WRITE);
    g_free(campaign_dup_name(store, id));
    check_name_is_free(store, tidy, id);
    store_run(store, "UPDATE campaign SET name = ? WHERE id = ?", g_variant_new("(si)", tidy, id));
    return store_end(store, error);
}

gboolean muster_campaign_delete(MusterStore *store, int id, GError **error)
{
    store_begin(store, STORE_WRITE);
    g_free(campaign_dup_name(store, id));
    store_run(store, "DELETE FROM campaign WHERE id = ?", g_variant_new("(i)", id));
    return store_end(store, error);
}

gboolean muster_campaign_drop_stage(MusterStore *store, int id, int number, GError **error)
{
    store_begin(store, STORE_WRITE);
    int latest = campaign_latest(store, id);
    if (number != latest)
        store_refuse(store, MUSTER_ERROR_IMPOSSIBLE,
                     _("Only the latest entry can be removed, and that is %d"), latest);
    if (number == 1)
        store_refuse(store, MUSTER_ERROR_IMPOSSIBLE, _("The first entry goes only with the whole campaign"));
    store_run(store, "DELETE FROM entry WHERE campaign = ? AND number = ?",
              g_variant_new("(ii)", id, number));
    return store_end(store, error);
}
