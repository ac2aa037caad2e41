#include "panes/roster/model.h"

#include "common/blank-list.h"
#include "common/signals.h"
#include "session/work.h"

struct _MusterRosterModel {
    GObject parent_instance;

    MusterSession *session;
    GArray *outline;
    MusterBlankList *items;
    int header;
    gboolean selecting;
    gboolean behind; /* rows were asked about while a worker had the force */
};

static guint rearranged_signal;

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(MusterRosterModel, muster_roster_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, selection_model_init))

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return g_list_model_get_n_items(G_LIST_MODEL(MUSTER_ROSTER_MODEL(model)->items));
}

static gpointer get_item(GListModel *model, guint position)
{
    return g_list_model_get_item(G_LIST_MODEL(MUSTER_ROSTER_MODEL(model)->items), position);
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    MusterRosterModel *self = MUSTER_ROSTER_MODEL(model);
    const MusterRow *row = muster_outline_row(self->outline, (int)position);
    if (!row || row->kind != MUSTER_ROW_UNIT)
        return row && self->header == (int)position;
    if (!muster_roster_model_can_show(self))
        return FALSE;
    const MusterUnit *unit = muster_force_unit(muster_session_get_force(self->session), row->unit);
    return unit && muster_session_is_selected(self->session, unit);
}

static void announce_selection(MusterRosterModel *self)
{
    guint count = get_n_items(G_LIST_MODEL(self));
    if (count > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, count);
}

/* A header that is picked by itself stands for its units. One that a range passes over does not. */
static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    MusterRosterModel *self = MUSTER_ROSTER_MODEL(model);
    muster_session_settle(self->session);
    int picked = gtk_bitset_get_size(selected) == 1 ? (int)gtk_bitset_get_minimum(selected) : -1;
    int picked_end = picked < 0 ? -1 : muster_outline_end(self->outline, picked);
    int current = MUSTER_NO_UNIT;
    gboolean others = FALSE;

    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < (int)self->outline->len; i++) {
        const MusterRow *row = muster_outline_row(self->outline, i);
        gboolean under_picked = i >= picked && i < picked_end;
        gboolean wanted =
            gtk_bitset_contains(mask, i) ? gtk_bitset_contains(selected, i) : is_selected(model, i);
        if (row->kind != MUSTER_ROW_UNIT || !(wanted || under_picked))
            continue;
        g_array_append_val(units, row->unit);
        others |= !under_picked;
        if (i == picked)
            current = row->unit;
    }

    if (units->len > 0)
        self->header = others || current != MUSTER_NO_UNIT ? -1 : picked;
    self->selecting = TRUE;
    muster_session_select(self->session, (const int *)units->data, (int)units->len, current);
    self->selecting = FALSE;
    announce_selection(self);
    return TRUE;
}

static gboolean select_all(GtkSelectionModel *model)
{
    return gtk_selection_model_select_range(model, 0, MUSTER_ROSTER_MODEL(model)->outline->len, FALSE);
}

static void selection_model_init(GtkSelectionModelInterface *interface)
{
    interface->select_all = select_all;
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

static void selection_changed_cb(MusterRosterModel *self)
{
    if (self->selecting)
        return;
    self->header = -1;
    announce_selection(self);
}

/* Where the header that was OLD is now, if it still stands over just the selected units. */
static int find_header(MusterRosterModel *self, const MusterRow *old)
{
    const MusterUnit *current = muster_session_get_current(self->session);
    int position = old && current ? muster_outline_find_unit(self->outline, current->index) : -1;
    for (; position >= 0; position = muster_outline_parent(self->outline, position)) {
        const MusterRow *row = muster_outline_row(self->outline, position);
        if (row->kind != old->kind || row->lance != old->lance)
            continue;
        g_autoptr(GArray) units = muster_outline_units(self->outline, position);
        return (int)units->len == muster_session_count_selected(self->session) ? position : -1;
    }
    return -1;
}

static void list_changed_cb(MusterRosterModel *self)
{
    g_autoptr(GArray) old = self->outline;
    self->outline = muster_outline_new(muster_session_get_force(self->session));
    self->header = find_header(self, muster_outline_row(old, self->header));

    muster_blank_list_set_count(self->items, self->outline->len);
    g_signal_emit(self, rearranged_signal, 0);
    announce_selection(self);
}

static void working_cb(MusterRosterModel *self)
{
    if (!self->behind || muster_session_is_working(self->session))
        return;
    self->behind = FALSE;
    g_signal_emit(self, rearranged_signal, 0);
    announce_selection(self);
}

static void muster_roster_model_finalize(GObject *object)
{
    MusterRosterModel *self = MUSTER_ROSTER_MODEL(object);
    g_array_unref(self->outline);
    g_object_unref(self->items);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_roster_model_parent_class)->finalize(object);
}

static void muster_roster_model_class_init(MusterRosterModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_roster_model_finalize;
    rearranged_signal = muster_signal_new(class, "rearranged", G_TYPE_NONE);
}

static void muster_roster_model_init(MusterRosterModel *self)
{
    self->items = g_object_new(MUSTER_TYPE_BLANK_LIST, NULL);
    muster_listen(self->items, "items-changed", G_CALLBACK(g_list_model_items_changed), self);
    self->header = -1;
}

MusterRosterModel *muster_roster_model_new(MusterSession *session)
{
    MusterRosterModel *self = g_object_new(MUSTER_TYPE_ROSTER_MODEL, NULL);
    self->session = g_object_ref(session);
    self->outline = muster_outline_new(muster_session_get_force(session));
    muster_blank_list_set_count(self->items, self->outline->len);
    muster_listen(session, "list-changed", G_CALLBACK(list_changed_cb), self);
    muster_listen(session, "notify::working", G_CALLBACK(working_cb), self);
    muster_listen(session, "selection-changed", G_CALLBACK(selection_changed_cb), self);
    return self;
}

const GArray *muster_roster_model_get_outline(MusterRosterModel *self)
{
    return self->outline;
}

int muster_roster_model_get_header(MusterRosterModel *self)
{
    return self->header;
}

int muster_roster_model_get_cursor(MusterRosterModel *self)
{
    const MusterUnit *current = muster_session_get_current(self->session);
    int position = self->header >= 0 || !current ? self->header
                                                 : muster_outline_find_unit(self->outline, current->index);
    if (position >= 0)
        muster_blank_list_reach(self->items, position);
    return position;
}

gboolean muster_roster_model_is_selecting(MusterRosterModel *self)
{
    return self->selecting;
}

gboolean muster_roster_model_can_show(MusterRosterModel *self)
{
    gboolean working = muster_session_is_working(self->session);
    self->behind |= working;
    return !working;
}
