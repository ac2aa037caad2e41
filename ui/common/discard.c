#include "common/discard.h"

#define ROWS_IN_A_TURN 16

static GQueue discarded;

static gboolean free_some(gpointer data)
{
    for (int i = 0; i < ROWS_IN_A_TURN && discarded.length > 0; i++)
        g_object_unref(g_queue_pop_head(&discarded));
    return discarded.length > 0;
}

static void discard(gpointer row)
{
    if (discarded.length == 0)
        g_idle_add(free_some, NULL);
    g_queue_push_tail(&discarded, row);
}

void muster_list_item_set_row(GtkListItem *item, gpointer row)
{
    gtk_list_item_set_child(item, row);
    g_object_set_data_full(G_OBJECT(item), "row", g_object_ref(row), discard);
}

void muster_list_box_discard_rows(GtkListBox *box)
{
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(box, i)); i++)
        discard(g_object_ref(row));
}
