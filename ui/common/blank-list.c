#include "common/blank-list.h"

#include "common/pace.h"

#define SCREENFUL 16
#define MOST_VIEW_ROWS 210

struct _MusterBlankList {
    GObject parent_instance;

    GPtrArray *items; /* one for each row that the view knows of; NULL until it is asked for */
    guint count;
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return MUSTER_BLANK_LIST(model)->items->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    GPtrArray *items = MUSTER_BLANK_LIST(model)->items;
    if (position >= items->len)
        return NULL;
    if (!items->pdata[position])
        items->pdata[position] = g_object_new(G_TYPE_OBJECT, NULL);
    return g_object_ref(items->pdata[position]);
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(MusterBlankList, muster_blank_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void tell_of(MusterBlankList *self, guint count)
{
    guint known = self->items->len, kept = MIN(known, count);
    g_ptr_array_set_size(self->items, (int)count);
    if (count != known)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, known - kept, count - kept);
}

static gboolean tell_of_more(gpointer data, guint round)
{
    MusterBlankList *self = data;
    guint known = self->items->len;
    tell_of(self, known < MOST_VIEW_ROWS ? MIN(self->count, known + SCREENFUL) : self->count);
    return self->items->len < self->count;
}

void muster_blank_list_set_count(MusterBlankList *self, guint count)
{
    self->count = count;
    muster_pace(self, tell_of_more, 0, 1);
}

void muster_blank_list_reach(MusterBlankList *self, guint position)
{
    if (position >= self->items->len)
        tell_of(self, self->count);
}

void muster_list_view_show_blanks(GtkListView *view, guint count)
{
    MusterBlankList *blanks = g_object_new(MUSTER_TYPE_BLANK_LIST, NULL);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(blanks));
    muster_blank_list_set_count(blanks, count);
    gtk_list_view_set_model(view, GTK_SELECTION_MODEL(model));
}

static void release_item(gpointer item)
{
    if (item)
        g_object_unref(item);
}

static void muster_blank_list_finalize(GObject *object)
{
    g_ptr_array_unref(MUSTER_BLANK_LIST(object)->items);
    G_OBJECT_CLASS(muster_blank_list_parent_class)->finalize(object);
}

static void muster_blank_list_class_init(MusterBlankListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_blank_list_finalize;
}

static void muster_blank_list_init(MusterBlankList *self)
{
    self->items = g_ptr_array_new_with_free_func(release_item);
}
