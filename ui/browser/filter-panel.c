#include "config.h"

#include "browser/filter-panel.h"

#include "browser/facet-button.h"
#include "browser/range-row.h"
#include "common/signals.h"

#include <glib/gi18n-lib.h>

#define CONTROL_WIDTH 156

/* Keys are parted by spaces. */
static const char common_keys[] = "type class role tech faction year tons bv tag";
static const struct {
    const char *title, *keys;
} groups[] = {
    {N_("Movement"), "walk run jump config omni"},
    {N_("Firepower"), "firepower range at-range damage best-hit"},
    {N_("Armour and Heat"), "armor armor-pct heat dissipation heat-efficiency"},
    {N_("Equipment and Quirks"), "equipment-class equipment quirk"},
    {N_("Cost and Points"), "cost pv"},
    {N_("Troops and Transport"), "squad carries troop-space bays doors"},
    {N_("Era, Rating and Rules"), "era rating availability level source mul-id origin"},
};

struct _MusterFilterPanel {
    GtkBox parent_instance;

    GtkBox *common, *folded;
    GObject *gunnery, *piloting;

    MusterBrowser *browser;
};

G_DEFINE_FINAL_TYPE(MusterFilterPanel, muster_filter_panel, GTK_TYPE_BOX)

static void add_fields(MusterFilterPanel *self, GtkBox *box, const char *keys)
{
    g_auto(GStrv) parted = g_strsplit(keys, " ", -1);
    for (GStrv key = parted; *key; key++) {
        const MusterField *field = muster_field_find(*key, NULL);
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
        GtkWidget *control = muster_field_has_vocabulary(field) || field->has_choices
                                 ? muster_facet_button_new(self->browser, field)
                                 : muster_range_row_new(self->browser, field);
        g_object_set(control, "width-request", CONTROL_WIDTH, "hexpand", FALSE, "valign", GTK_ALIGN_CENTER,
                     NULL);
        gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", muster_field_label(field),
                                                  "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
        gtk_box_append(GTK_BOX(row), control);
        gtk_box_append(box, row);
    }
}

static void unfolded_cb(MusterFilterPanel *self, GParamSpec *spec, GtkExpander *expander)
{
    if (gtk_expander_get_child(expander))
        return;
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "margin-bottom", 6, NULL);
    add_fields(self, box, g_object_get_data(G_OBJECT(expander), "keys"));
    gtk_expander_set_child(expander, GTK_WIDGET(box));
}

static void muster_filter_panel_finalize(GObject *object)
{
    g_object_unref(MUSTER_FILTER_PANEL(object)->browser);
    G_OBJECT_CLASS(muster_filter_panel_parent_class)->finalize(object);
}

static void muster_filter_panel_class_init(MusterFilterPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_filter_panel_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/browser/filter-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterFilterPanel, common);
    gtk_widget_class_bind_template_child(widget_class, MusterFilterPanel, folded);
    gtk_widget_class_bind_template_child(widget_class, MusterFilterPanel, gunnery);
    gtk_widget_class_bind_template_child(widget_class, MusterFilterPanel, piloting);
}

static void muster_filter_panel_init(MusterFilterPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void muster_filter_panel_hide_crew(MusterFilterPanel *self)
{
    for (GtkWidget *part = GTK_WIDGET(self->folded); (part = gtk_widget_get_next_sibling(part));)
        gtk_widget_set_visible(part, FALSE);
}

GtkWidget *muster_filter_panel_new(MusterBrowser *browser)
{
    MusterFilterPanel *self = g_object_new(MUSTER_TYPE_FILTER_PANEL, NULL);
    GSettings *settings = muster_session_get_settings(muster_browser_get_session(browser));
    self->browser = g_object_ref(browser);
    g_settings_bind(settings, "default-gunnery", self->gunnery, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "default-piloting", self->piloting, "value", G_SETTINGS_BIND_DEFAULT);
    add_fields(self, self->common, common_keys);
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
        GtkWidget *expander = gtk_expander_new(_(groups[i].title));
        g_object_set_data(G_OBJECT(expander), "keys", (gpointer)groups[i].keys);
        muster_listen(expander, "notify::expanded", G_CALLBACK(unfolded_cb), self);
        gtk_box_append(self->folded, expander);
    }
    return GTK_WIDGET(self);
}
