#include "common/pace.h"

/* Longer than a frame, and less urgent, so that one always comes between two batches. */
#define BATCH_GAP_MS 17

typedef struct {
    gpointer owner;
    MusterPaceFunc step;
    guint position, batch, source;
} Run;

static GList *runs;

static void end_run(Run *run)
{
    runs = g_list_remove(runs, run);
    g_source_remove(run->source);
}

static void owner_gone_cb(gpointer run, GObject *owner)
{
    ((Run *)run)->owner = NULL;
    end_run(run);
}

static void stop_run(Run *run)
{
    g_object_weak_unref(run->owner, owner_gone_cb, run);
    owner_gone_cb(run, NULL);
}

/* A step may stop its own run. */
static gboolean take_batch(gpointer data)
{
    Run *run = data;
    for (guint i = 0; run->owner && i < run->batch; i++)
        if (!run->step(run->owner, run->position++) && run->owner)
            stop_run(run);
    return G_SOURCE_CONTINUE;
}

void muster_pace_stop(gpointer owner, MusterPaceFunc step)
{
    for (GList *link = runs; link; link = link->next) {
        Run *run = link->data;
        if (run->owner == owner && run->step == step) {
            stop_run(run);
            return;
        }
    }
}

void muster_pace(gpointer owner, MusterPaceFunc step, guint first, guint batch)
{
    muster_pace_stop(owner, step);
    for (guint i = 0; i < batch; i++)
        if (!step(owner, first + i))
            return;

    Run *run = g_new(Run, 1);
    *run = (Run){owner, step, first + batch, batch};
    run->source = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, BATCH_GAP_MS, take_batch, run, g_free);
    runs = g_list_prepend(runs, run);
    g_object_weak_ref(owner, owner_gone_cb, run);
}

static gboolean show_row(gpointer box, guint position)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(box, (int)position);
    if (row)
        gtk_widget_set_visible(GTK_WIDGET(row), TRUE);
    return row != NULL;
}

void muster_pace_rows(GtkListBox *box, guint batch)
{
    GtkListBoxRow *row = NULL;
    for (int i = (int)batch; (row = gtk_list_box_get_row_at_index(box, i)); i++)
        gtk_widget_set_visible(GTK_WIDGET(row), FALSE);
    muster_pace(box, show_row, 0, batch);
}
