#include "common/discard.h"

#define TURN (4 * G_TIME_SPAN_MILLISECOND)

static GQueue discarded;
static guint source;

static gboolean free_some(gpointer data)
{
    gint64 end = g_get_monotonic_time() + TURN;
    while (discarded.length > 0 && g_get_monotonic_time() < end)
        g_object_unref(g_queue_pop_head(&discarded));
    if (discarded.length == 0)
        source = 0;
    return source != 0;
}

static void discard(gpointer widget)
{
    if (!source)
        source = g_idle_add(free_some, NULL);
    g_queue_push_tail(&discarded, widget);
}

static void holder_gone_cb(gpointer widget, GObject *holder)
{
    discard(widget);
}

void muster_discard_after(gpointer holder, gpointer widget)
{
    g_object_weak_ref(holder, holder_gone_cb, g_object_ref(widget));
}

void muster_list_item_set_row(GtkListItem *item, gpointer row)
{
    gtk_list_item_set_child(item, row);
    muster_discard_after(item, row);
}

void muster_list_box_discard_rows(GtkListBox *box)
{
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(box, i)); i++)
        discard(g_object_ref(row));
}
