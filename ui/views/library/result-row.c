#include "config.h"

#include "views/library/result-row.h"

#include "common/names.h"
#include "session/drag.h"
#include "views/library/facts.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>

struct _MusterResultRow {
    GtkBox parent_instance;

    GtkWidget *sprite;
    GtkInscription *name, *facts, *value, *figure;

    MusterBrowser *browser;
    const MusterEntry *entry;
    int position;
};

G_DEFINE_FINAL_TYPE(MusterResultRow, muster_result_row, GTK_TYPE_BOX)

static char *join_tags(const char *const *tags)
{
    GString *text = g_string_new(NULL);
    for (; *tags; tags++)
        g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "",
                               g_str_equal(*tags, MUSTER_TAG_OWNED) ? _("Owned") : *tags);
    return g_string_free(text, FALSE);
}

static void show_texts(MusterResultRow *self)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    const MusterField *shown = muster_browser_get_shown_figure(self->browser);
    const char *const *tags = muster_browser_get_tags(self->browser, self->entry);
    g_autofree char *name = muster_facts_dup_name(self->entry);
    g_autofree char *summary = muster_facts_dup_offer(muster_browser_get_session(self->browser), self->entry);
    g_autofree char *joined = tags ? join_tags(tags) : NULL;
    g_autofree char *facts = g_strjoin(" · ", summary, joined, NULL);
    g_autofree char *value = muster_facts_dup_text(filter, "bv", self->entry);
    g_autofree char *figure = shown ? muster_facts_dup_text(filter, shown->key, self->entry) : NULL;
    g_autofree char *spoken = g_strdup_printf(_("%s, %s BV, %s"), name, value, facts);
    gtk_inscription_set_text(self->name, name);
    gtk_inscription_set_text(self->facts, facts);
    gtk_inscription_set_text(self->value, value);
    gtk_inscription_set_text(self->figure, figure);
    gtk_widget_set_visible(GTK_WIDGET(self->figure), shown != NULL);
    muster_name(self, spoken);
}

void muster_result_row_show(MusterResultRow *self, int position, gboolean afresh)
{
    const MusterEntry *entry = muster_browser_get_results(self->browser)->pdata[position];
    gboolean selected = position == muster_browser_get_position(self->browser);
    self->position = position;
    if (afresh || entry != self->entry) {
        self->entry = entry;
        show_texts(self);
    }
    muster_facts_show_sprite(self->browser, self->sprite, entry);
    if (selected)
        gtk_widget_set_state_flags(GTK_WIDGET(self), GTK_STATE_FLAG_SELECTED, FALSE);
    else
        gtk_widget_unset_state_flags(GTK_WIDGET(self), GTK_STATE_FLAG_SELECTED);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

static void add_cb(MusterResultRow *self)
{
    muster_browser_add_to_force(self->browser, self->entry);
}

static void pressed_cb(MusterResultRow *self, int presses, double x, double y)
{
    GtkWidget *hit = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    if (hit && gtk_widget_get_ancestor(hit, GTK_TYPE_BUTTON))
        return;
    gtk_widget_activate_action(GTK_WIDGET(self), "list.pick", "i", self->position);
    if (presses == 2)
        add_cb(self);
}

static GdkContentProvider *prepare_drag_cb(MusterResultRow *self, double x, double y, GtkDragSource *source)
{
    const MusterDesign *design = muster_browser_peek_design(self->browser, self->entry);
    if (!design)
        return NULL;
    muster_drag_show(source, self->sprite, gtk_widget_get_width(self->sprite) / 2.0,
                     gtk_widget_get_height(self->sprite) / 2.0);
    return gdk_content_provider_new_typed(MUSTER_TYPE_DRAGGED_DESIGN, design);
}

static void muster_result_row_finalize(GObject *object)
{
    g_object_unref(MUSTER_RESULT_ROW(object)->browser);
    G_OBJECT_CLASS(muster_result_row_parent_class)->finalize(object);
}

static void muster_result_row_class_init(MusterResultRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_result_row_finalize;
    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/views/library/result-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterResultRow, sprite);
    gtk_widget_class_bind_template_child(widget_class, MusterResultRow, name);
    gtk_widget_class_bind_template_child(widget_class, MusterResultRow, facts);
    gtk_widget_class_bind_template_child(widget_class, MusterResultRow, value);
    gtk_widget_class_bind_template_child(widget_class, MusterResultRow, figure);
    gtk_widget_class_bind_template_callback(widget_class, add_cb);
    gtk_widget_class_bind_template_callback(widget_class, pressed_cb);
    gtk_widget_class_bind_template_callback(widget_class, prepare_drag_cb);
}

static void muster_result_row_init(MusterResultRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

MusterResultRow *muster_result_row_new(MusterBrowser *browser)
{
    MusterResultRow *self = g_object_new(MUSTER_TYPE_RESULT_ROW, NULL);
    self->browser = g_object_ref(browser);
    return self;
}
