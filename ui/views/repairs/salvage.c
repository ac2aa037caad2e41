#include "config.h"

#include "views/repairs/salvage.h"

#include <glib/gi18n-lib.h>

#define CHOICE_KEY "kept-salvage"

/* Units' keys mean something in one force only. */
typedef struct {
    MusterForce *force;
    GHashTable *keys;
} Choice;

static void choice_free(gpointer data)
{
    Choice *choice = data;
    muster_force_unref(choice->force);
    g_hash_table_unref(choice->keys);
    g_free(choice);
}

static GHashTable *kept_keys(MusterSession *session)
{
    MusterForce *force = muster_session_get_force(session);
    Choice *choice = g_object_get_data(G_OBJECT(session), CHOICE_KEY);
    if (!choice || choice->force != force) {
        choice = g_new(Choice, 1);
        *choice = (Choice){muster_force_ref(force), g_hash_table_new(NULL, NULL)};
        g_object_set_data_full(G_OBJECT(session), CHOICE_KEY, choice, choice_free);
    }
    return choice->keys;
}

void muster_salvage_set_kept(MusterSession *session, const MusterUnit *unit, gboolean kept)
{
    if (kept)
        g_hash_table_add(kept_keys(session), GUINT_TO_POINTER(unit->key));
    else
        g_hash_table_remove(kept_keys(session), GUINT_TO_POINTER(unit->key));
}

void muster_salvage_work(MusterSession *session, MusterWork work)
{
    MusterForce *force = muster_session_get_force(session);
    GHashTable *keys = kept_keys(session);
    work.whole_list = TRUE;
    work.units = g_new(int, g_hash_table_size(keys) + 1);
    for (int i = 0; i < muster_force_unit_count(force); i++)
        if (g_hash_table_contains(keys, GUINT_TO_POINTER(muster_force_unit(force, i)->key)))
            work.units[work.count++] = i;
    muster_session_work(session, &work);
}

MusterReview *muster_salvage_review(const MusterWork *work)
{
    return muster_review_new(work->force, work->units, work->count);
}

static gboolean write_next_mission(MusterWork *work)
{
    g_autoptr(MusterReview) review = muster_salvage_review(work);
    g_autoptr(MusterDocument) next = muster_review_next_mission(review, &work->error);
    work->data = next ? muster_document_dup_bytes(next) : NULL;
    return work->data != NULL;
}

static void open_next_mission(MusterWork *work)
{
    g_autofree char *list = muster_session_dup_name(work->session);
    /* Translators: the name of a new list, such as "Alpha Lance next mission". */
    g_autofree char *name = g_strdup_printf(_("%s next mission"), list);
    muster_session_open_list(work->session, work->data, name);
}

void muster_next_mission_open(MusterSession *session, GtkWidget *window)
{
    muster_salvage_work(session, (MusterWork){write_next_mission, open_next_mission,
                                              _("No Force for the Next Mission"),
                                              .free_data = (GDestroyNotify)g_bytes_unref});
}
