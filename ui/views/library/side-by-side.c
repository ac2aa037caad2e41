#include "config.h"

#include "views/library/side-by-side.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/signals.h"
#include "paint/sprite/sprite.h"
#include "views/library/facts.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _MusterSideBySide {
    GtkBox parent_instance;

    GtkScrolledWindow *scroller;

    MusterBrowser *browser;
    gboolean awaits_designs;
};

G_DEFINE_FINAL_TYPE(MusterSideBySide, muster_side_by_side, GTK_TYPE_BOX)

static GtkWidget *new_label(const char *text, const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){css_class, NULL},
                        NULL);
}

static void attach_cell(GtkGrid *grid, GtkWidget *cell, guint column, int row)
{
    gtk_widget_add_css_class(cell, "cell");
    muster_widget_set_css_class(cell, "shaded", row % 2);
    gtk_grid_attach(grid, cell, (int)column, row, 1, 1);
}

static const MusterEntry *entry_of(GtkButton *button)
{
    return g_object_get_data(G_OBJECT(button), "entry");
}

static void add_cb(MusterSideBySide *self, GtkButton *button)
{
    muster_browser_add_to_force(self->browser, entry_of(button));
}

static void drop_cb(MusterSideBySide *self, GtkButton *button)
{
    muster_browser_set_compared(self->browser, entry_of(button), FALSE);
}

static GtkWidget *new_button(MusterSideBySide *self, const MusterEntry *entry, const char *icon,
                             const char *tip, GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tip, "has-frame",
                                     FALSE, "halign", GTK_ALIGN_START, NULL);
    muster_name(button, tip);
    g_object_set_data(G_OBJECT(button), "entry", (gpointer)entry);
    muster_listen(button, "clicked", clicked, self);
    return button;
}

static GtkWidget *new_heading(MusterSideBySide *self, const MusterEntry *entry)
{
    g_autofree char *name = muster_facts_dup_name(entry);
    GtkGrid *heading = GTK_GRID(gtk_grid_new());
    GtkWidget *sprite = g_object_new(MUSTER_TYPE_SPRITE_VIEW, "width-request", MUSTER_SPRITE_WIDTH,
                                     "height-request", MUSTER_SPRITE_HEIGHT, NULL);
    GtkWidget *title = new_label(name, "heading");
    muster_facts_show_sprite(self->browser, sprite, entry);
    gtk_grid_attach(heading, sprite, 0, 0, 1, 2);
    gtk_grid_attach(heading,
                    new_button(self, entry, "list-add-symbolic", _("Add to Force"), G_CALLBACK(add_cb)), 1, 0,
                    1, 1);
    gtk_grid_attach(
        heading, new_button(self, entry, "window-close-symbolic", _("Stop Comparing"), G_CALLBACK(drop_cb)),
        1, 1, 1, 1);
    gtk_grid_attach(heading, title, 0, 2, 2, 1);
    gtk_widget_set_hexpand(gtk_grid_get_child_at(heading, 1, 0), TRUE);
    return GTK_WIDGET(heading);
}

/* Returns whether any of the designs has the fact. */
static gboolean attach_fact(MusterSideBySide *self, GtkGrid *grid, const MusterFact *fact, int row)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    const GPtrArray *entries = muster_browser_get_compared(self->browser);
    const MusterField *field = muster_field_find(fact->key, NULL);
    double merits[MUSTER_MOST_COMPARED], best = NAN, worst = NAN;
    gboolean any = FALSE;
    for (guint i = 0; i < entries->len; i++) {
        merits[i] = fact->merit * muster_filter_figure(filter, field, entries->pdata[i]);
        best = fmax(best, merits[i]);
        worst = fmin(worst, merits[i]);
        any |= muster_facts_has(filter, field, entries->pdata[i]);
    }
    if (!any)
        return FALSE;
    GtkWidget *label = new_label(muster_field_label(field), NULL);
    gtk_label_set_wrap(GTK_LABEL(label), FALSE);
    attach_cell(grid, label, 0, row);
    for (guint i = 0; i < entries->len; i++) {
        g_autofree char *text = muster_facts_dup_text(filter, fact->key, entries->pdata[i]);
        attach_cell(grid, new_label(text, merits[i] == best && best > worst ? "best" : NULL), i + 1, row);
    }
    return TRUE;
}

/* The column's heading has scrolled away by then. */
static GtkWidget *new_titled(MusterLedger *loadout, const MusterEntry *entry)
{
    g_autofree char *name = muster_facts_dup_name(entry);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, new_label(name, "heading"));
    gtk_box_append(box, GTK_WIDGET(loadout));
    return GTK_WIDGET(box);
}

static void rebuild(MusterSideBySide *self)
{
    const GPtrArray *entries = muster_browser_get_compared(self->browser);
    self->awaits_designs = FALSE;
    gtk_scrolled_window_set_child(self->scroller, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    int row = 1;
    for (const MusterFact *fact = muster_facts; fact->key; fact++)
        row += attach_fact(self, grid, fact, row);
    attach_cell(grid, new_label(_("Loadout"), NULL), 0, row);
    for (guint i = 0; i < entries->len; i++) {
        const MusterDesign *design = muster_browser_peek_design(self->browser, entries->pdata[i]);
        MusterLedger *loadout = g_object_new(MUSTER_TYPE_LEDGER, NULL);
        if (design)
            muster_facts_write_loadout(loadout, design, FALSE);
        self->awaits_designs |= !design;
        attach_cell(grid, new_heading(self, entries->pdata[i]), i + 1, 0);
        attach_cell(grid, new_titled(loadout, entries->pdata[i]), i + 1, row);
    }
    gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(grid));
}

static void design_loaded_cb(MusterSideBySide *self)
{
    if (self->awaits_designs)
        rebuild(self);
}

static void muster_side_by_side_finalize(GObject *object)
{
    g_object_unref(MUSTER_SIDE_BY_SIDE(object)->browser);
    G_OBJECT_CLASS(muster_side_by_side_parent_class)->finalize(object);
}

static void muster_side_by_side_class_init(MusterSideBySideClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_side_by_side_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/views/library/side-by-side.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSideBySide, scroller);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "library.browse", NULL);
}

static void muster_side_by_side_init(MusterSideBySide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(rebuild), NULL);
}

GtkWidget *muster_side_by_side_new(MusterBrowser *browser)
{
    MusterSideBySide *self = g_object_new(MUSTER_TYPE_SIDE_BY_SIDE, NULL);
    self->browser = g_object_ref(browser);
    muster_listen(browser, "compared-changed", G_CALLBACK(rebuild), self);
    muster_listen(browser, "design-loaded", G_CALLBACK(design_loaded_cb), self);
    return GTK_WIDGET(self);
}
