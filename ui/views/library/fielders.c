#include "config.h"

#include "views/library/fielders.h"

#include "widgets/ledger.h"

#include <glib/gi18n-lib.h>

#define USUAL_YEAR 3025
#define MOST_LISTED 15

typedef struct {
    MusterLibrary *library;
    const MusterEntry *entry;
    int year;
} Question;

struct _MusterFielders {
    GtkBox parent_instance;

    GtkSpinButton *year;
    MusterLedger *list;

    MusterBrowser *browser;
    gconstpointer latest; /* the Question whose answer is wanted */
    int chosen_year;      /* or 0 */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(MusterFielders, muster_fielders, GTK_TYPE_BOX)

static void question_free(gpointer data)
{
    Question *question = data;
    muster_library_unref(question->library);
    g_free(question);
}

/* NULL if the install has no tables. */
static void answer(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Question *question = data;
    MusterAvailability *availability = muster_library_availability(question->library);
    if (muster_availability_has_tables(availability))
        g_task_return_pointer(task,
                              muster_availability_fielders(availability, question->entry, question->year),
                              (GDestroyNotify)g_array_unref);
    else
        g_task_return_pointer(task, NULL, NULL);
}

/* Single commands, which mostly follow their faction, are only counted in a long list. */
static void write_fielders(MusterLedger *list, GArray *fielders, int year)
{
    guint listed = 0;
    for (guint i = 0; i < fielders->len && listed < MOST_LISTED; i++) {
        const MusterFielder *fielder = &g_array_index(fielders, MusterFielder, i);
        if (fielders->len > MOST_LISTED && strchr(fielder->faction->key, '.'))
            continue;
        muster_ledger_add(list, MUSTER_ENTRY_PLAIN, muster_faction_name_in(fielder->faction, year), "%s",
                          muster_availability_level_label(fielder->level));
        listed++;
    }
    if (fielders->len > listed)
        muster_ledger_add(list, MUSTER_ENTRY_DETAIL, _("Other factions and commands"), "%u",
                          fielders->len - listed);
    if (fielders->len == 0)
        muster_ledger_add(list, MUSTER_ENTRY_PLAIN, _("No faction fields it then"), "%s", "");
}

static void answered_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterFielders) self = data;
    g_autoptr(GArray) fielders = g_task_propagate_pointer(G_TASK(result), NULL);
    const Question *question = g_task_get_task_data(G_TASK(result));
    if (question != self->latest)
        return;
    muster_ledger_begin(self->list);
    if (fielders)
        write_fielders(self->list, fielders, question->year);
    else
        muster_ledger_add(self->list, MUSTER_ENTRY_PLAIN, _("This install has no faction tables"), "%s", "");
    muster_ledger_end(self->list);
}

void muster_fielders_refresh(MusterFielders *self)
{
    const MusterEntry *entry = muster_browser_get_selected(self->browser);
    if (!entry || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    int filtered = muster_filter_year(muster_browser_get_filter(self->browser));
    int year = self->chosen_year ? self->chosen_year : filtered ? filtered : MAX(USUAL_YEAR, entry->year);
    self->showing = TRUE;
    gtk_spin_button_set_value(self->year, year);
    self->showing = FALSE;

    Question *question = g_new(Question, 1);
    *question = (Question){muster_library_ref(muster_browser_get_library(self->browser)), entry, year};
    self->latest = question;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, answered_cb, g_object_ref(self));
    g_task_set_task_data(task, question, question_free);
    g_task_run_in_thread(task, answer);
}

static void year_changed_cb(MusterFielders *self)
{
    if (self->showing || !self->browser)
        return;
    self->chosen_year = gtk_spin_button_get_value_as_int(self->year);
    muster_fielders_refresh(self);
}

static void muster_fielders_dispose(GObject *object)
{
    MusterFielders *self = MUSTER_FIELDERS(object);
    self->latest = NULL;
    g_clear_object(&self->browser);
    G_OBJECT_CLASS(muster_fielders_parent_class)->dispose(object);
}

static void muster_fielders_class_init(MusterFieldersClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_fielders_dispose;
    g_type_ensure(MUSTER_TYPE_LEDGER);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/library/fielders.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterFielders, year);
    gtk_widget_class_bind_template_child(widget_class, MusterFielders, list);
    gtk_widget_class_bind_template_callback(widget_class, year_changed_cb);
}

static void muster_fielders_init(MusterFielders *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(muster_fielders_refresh), NULL);
}

GtkWidget *muster_fielders_new(MusterBrowser *browser)
{
    MusterFielders *self = g_object_new(MUSTER_TYPE_FIELDERS, NULL);
    self->browser = g_object_ref(browser);
    return GTK_WIDGET(self);
}
