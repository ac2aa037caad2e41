#include "config.h"

#include "panes/roster/add-popover.h"

#include "common/keys.h"
#include "session/entry-load.h"
#include "session/work.h"
#include "views/library/facts.h"

#include <glib/gi18n-lib.h>
#include <muster/availability.h>

/* Only these rows exist, and the results slide through them, so a keystroke costs the same for any number. */
#define VISIBLE_ROWS 7

typedef struct {
    GtkListBoxRow *row;
    GtkInscription *name, *facts, *value;
} ResultRow;

/* What a faction has in one year. A worker fills in the last two. */
typedef struct {
    MusterLibrary *library;
    char *key;
    int year;
    const MusterFaction *faction; /* NULL if the install lacks it */
    MusterWeights *weights;
} Fielding;

struct _MusterAddPopover {
    GtkPopover parent_instance;

    GtkEditable *entry;
    GtkListBox *list;
    GtkAdjustment *window; /* over the results, in rows */
    GtkWidget *scrollbar, *nothing;
    GtkInscription *hint;
    ResultRow rows[VISIBLE_ROWS];

    MusterSession *session;
    MusterLibrary *library; /* which owns the results */
    GPtrArray *results;
    int cursor;
    Fielding *fielding; /* NULL unless the list has a faction and its event a year */
    GCancellable *reading;
};

G_DEFINE_FINAL_TYPE(MusterAddPopover, muster_add_popover, GTK_TYPE_POPOVER)

static int first_shown(MusterAddPopover *self)
{
    return (int)gtk_adjustment_get_value(self->window);
}

static void show_texts(ResultRow *row, const char *name, const char *facts, const char *value)
{
    gtk_inscription_set_text(row->name, name);
    gtk_inscription_set_text(row->facts, facts);
    gtk_inscription_set_text(row->value, value);
}

static char *describe(MusterAddPopover *self, const MusterEntry *entry)
{
    const Fielding *fielding = self->fielding;
    if (!fielding || !fielding->faction || fielding->library != self->library ||
        muster_weights_of(fielding->weights, entry) > 0 ||
        !muster_event_may_allow_entry(muster_session_get_event(self->session), entry))
        return muster_facts_dup_offer(self->session, entry);
    /* Translators: a faction, and a year */
    return g_strdup_printf(_("Not fielded by %s in %d"), fielding->faction->name, fielding->year);
}

/* With the value that adding it will add. */
static void show_entry(MusterAddPopover *self, ResultRow *row, const MusterEntry *entry)
{
    MusterSession *session = self->session;
    MusterEdition edition = muster_force_edition(muster_session_get_force(session));
    MusterSkills skills = muster_session_get_default_skills(session);
    g_autofree char *name = muster_facts_dup_name(entry);
    g_autofree char *facts = describe(self, entry);
    g_autofree char *value =
        entry->unknown ? g_strdup("—")
                       : g_strdup_printf("%'d", muster_entry_value_with_skills(entry, edition, skills.gunnery,
                                                                               skills.piloting));
    show_texts(row, name, facts, value);
}

static void show_results(MusterAddPopover *self)
{
    for (int i = 0; i < VISIBLE_ROWS; i++) {
        int result = first_shown(self) + i;
        gboolean used = result < (int)self->results->len;
        /* An unused row keeps its room, so that the popover keeps its size. */
        gtk_widget_set_sensitive(GTK_WIDGET(self->rows[i].row), used);
        if (used)
            show_entry(self, &self->rows[i], self->results->pdata[result]);
        else
            show_texts(&self->rows[i], "", "", "");
    }
    int selected = self->results->len > 0 ? self->cursor - first_shown(self) : -1;
    gtk_list_box_select_row(self->list,
                            selected >= 0 && selected < VISIBLE_ROWS ? self->rows[selected].row : NULL);
}

static void search(MusterAddPopover *self)
{
    g_ptr_array_set_size(self->results, 0);
    g_clear_pointer(&self->library, muster_library_unref);
    self->library = muster_library_ref(muster_session_get_library(self->session));

    g_autoptr(GPtrArray) found = muster_library_search(self->library, gtk_editable_get_text(self->entry), 0);
    for (guint i = 0; i < found->len; i++)
        if (!((const MusterEntry *)found->pdata[i])->shadowed)
            g_ptr_array_add(self->results, found->pdata[i]);

    guint count = self->results->len;
    g_autofree char *hint = g_strdup_printf(ngettext("%'u design", "%'u designs", count), count);
    gtk_inscription_set_text(self->hint, hint);
    gtk_widget_set_visible(self->nothing, count == 0);
    gtk_widget_set_visible(self->scrollbar, count > VISIBLE_ROWS);
    self->cursor = 0;
    gtk_adjustment_configure(self->window, 0, 0, MAX(count, VISIBLE_ROWS), 1, VISIBLE_ROWS, VISIBLE_ROWS);
    show_results(self);
}

static void fielding_free(gpointer data)
{
    Fielding *fielding = data;
    g_clear_pointer(&fielding->weights, muster_weights_free);
    muster_library_unref(fielding->library);
    g_free(fielding->key);
    g_free(fielding);
}

static void read_fielding(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Fielding *fielding = data;
    MusterAvailability *tables = muster_library_availability(fielding->library);
    fielding->faction = muster_availability_find_faction(tables, fielding->key, NULL);
    if (fielding->faction)
        fielding->weights = muster_weights_new(tables, fielding->faction, fielding->year, MUSTER_ANY_RATING);
    g_task_return_pointer(task, fielding, fielding_free);
}

/* SELF may have gone, but then the task was cancelled. */
static void fielding_read_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    MusterAddPopover *self = data;
    Fielding *fielding = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!fielding)
        return;
    self->fielding = fielding;
    muster_session_when_free(self->session, self, (MusterRefreshFunc)show_results);
}

static void forget_fielding(MusterAddPopover *self)
{
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    g_clear_pointer(&self->fielding, fielding_free);
}

static void learn_fielding(MusterAddPopover *self)
{
    const char *key = muster_session_get_faction(self->session);
    int year = muster_event_get(muster_session_get_event(self->session), MUSTER_EVENT_MAX_YEAR);
    if (!key || year == MUSTER_EVENT_ANY)
        return;
    Fielding wanted = {muster_library_ref(self->library), g_strdup(key), year};
    self->reading = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->reading, fielding_read_cb, self);
    g_task_set_task_data(task, g_memdup2(&wanted, sizeof wanted), NULL);
    g_task_run_in_thread(task, read_fielding);
}

static void add_at_cursor(MusterAddPopover *self)
{
    if (self->cursor >= (int)self->results->len)
        return;
    muster_entry_add_to_force(self->session, self->library, self->results->pdata[self->cursor]);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_editable_select_region(self->entry, 0, -1);
}

static void row_activated_cb(MusterAddPopover *self, GtkListBoxRow *row)
{
    self->cursor = first_shown(self) + gtk_list_box_row_get_index(row);
    add_at_cursor(self);
}

static gboolean move_cursor_cb(GtkWidget *widget, GVariant *step, gpointer data)
{
    MusterAddPopover *self = MUSTER_ADD_POPOVER(widget);
    self->cursor = MAX(0, MIN(self->cursor + g_variant_get_int32(step), (int)self->results->len - 1));
    gtk_adjustment_clamp_page(self->window, self->cursor, self->cursor + 1);
    show_results(self);
    return TRUE;
}

static gboolean scroll_cb(MusterAddPopover *self, double across, double down)
{
    gtk_adjustment_set_value(self->window, first_shown(self) + down);
    return GDK_EVENT_STOP;
}

static void muster_add_popover_map(GtkWidget *widget)
{
    MusterAddPopover *self = MUSTER_ADD_POPOVER(widget);
    forget_fielding(self);
    search(self);
    learn_fielding(self);
    GTK_WIDGET_CLASS(muster_add_popover_parent_class)->map(widget);
    gtk_editable_select_region(self->entry, 0, -1);
}

static void muster_add_popover_dispose(GObject *object)
{
    forget_fielding(MUSTER_ADD_POPOVER(object));
    G_OBJECT_CLASS(muster_add_popover_parent_class)->dispose(object);
}

static void muster_add_popover_finalize(GObject *object)
{
    MusterAddPopover *self = MUSTER_ADD_POPOVER(object);
    g_ptr_array_unref(self->results);
    g_clear_pointer(&self->library, muster_library_unref);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_add_popover_parent_class)->finalize(object);
}

static void muster_add_popover_class_init(MusterAddPopoverClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_add_popover_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_add_popover_finalize;
    widget_class->map = muster_add_popover_map;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/panes/roster/add-popover.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterAddPopover, entry);
    gtk_widget_class_bind_template_child(widget_class, MusterAddPopover, list);
    gtk_widget_class_bind_template_child(widget_class, MusterAddPopover, window);
    gtk_widget_class_bind_template_child(widget_class, MusterAddPopover, scrollbar);
    gtk_widget_class_bind_template_child(widget_class, MusterAddPopover, nothing);
    gtk_widget_class_bind_template_child(widget_class, MusterAddPopover, hint);
    gtk_widget_class_bind_template_callback(widget_class, search);
    gtk_widget_class_bind_template_callback(widget_class, show_results);
    gtk_widget_class_bind_template_callback(widget_class, add_at_cursor);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, scroll_cb);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void muster_add_popover_init(MusterAddPopover *self)
{
    self->results = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    /* In the capture phase, or the popover would take the arrows to move the focus. */
    muster_keys_add_steps(muster_keys_new(self, GTK_PHASE_CAPTURE), VISIBLE_ROWS, move_cursor_cb, NULL);
    for (int i = 0; i < VISIBLE_ROWS; i++) {
        g_autoptr(GtkBuilder) builder =
            gtk_builder_new_from_resource(MUSTER_RESOURCES "/panes/roster/result-row.ui");
        self->rows[i] = (ResultRow){
            .row = GTK_LIST_BOX_ROW(gtk_builder_get_object(builder, "row")),
            .name = GTK_INSCRIPTION(gtk_builder_get_object(builder, "name")),
            .facts = GTK_INSCRIPTION(gtk_builder_get_object(builder, "facts")),
            .value = GTK_INSCRIPTION(gtk_builder_get_object(builder, "value")),
        };
        gtk_list_box_append(self->list, GTK_WIDGET(self->rows[i].row));
    }
}

GtkWidget *muster_add_popover_new(MusterSession *session)
{
    MusterAddPopover *self = g_object_new(MUSTER_TYPE_ADD_POPOVER, NULL);
    self->session = g_object_ref(session);
    return GTK_WIDGET(self);
}
