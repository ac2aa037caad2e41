#include "config.h"

#include "panes/value/editions.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/pace.h"
#include "common/signals.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

enum {
    NAME_COLUMN,
    SELECTION_COLUMN,
    FORCE_COLUMN
};

struct _MusterEditions {
    GtkGrid parent_instance;

    MusterSession *session;
};

G_DEFINE_FINAL_TYPE(MusterEditions, muster_editions, GTK_TYPE_GRID)

/* The headings are in the row above the first edition. */
static gpointer cell(MusterEditions *self, int column, int edition)
{
    return gtk_grid_get_child_at(GTK_GRID(self), column, edition + 1);
}

static void show_figure(GtkLabel *label, int value, gboolean known, gboolean current)
{
    g_autofree char *text = known ? g_strdup_printf("%'d", value) : g_strdup("—");
    muster_label_show(label, text);
    muster_widget_set_css_class(label, "heading", current);
}

static void refresh(gpointer widget);

static gboolean show_edition(gpointer widget, guint position)
{
    MusterEditions *self = widget;
    if (muster_session_is_working(self->session)) {
        refresh(self);
        return FALSE;
    }
    const MusterForce *force = muster_session_get_force(self->session);
    int count, edition = (int)position;
    g_autofree int *selection = muster_session_dup_selection(self->session, &count);
    g_autofree int *values = g_new0(int, muster_force_unit_count(force) + 1);
    gboolean current = edition == (int)muster_force_edition(force), scored = FALSE;
    int total = muster_force_own_total_under(force, edition, values), selected = 0;

    for (int i = 0; i < count; i++) {
        if (!muster_force_unit(force, selection[i])->unscored) {
            selected += values[selection[i]];
            scored = TRUE;
        }
    }
    show_figure(cell(self, SELECTION_COLUMN, edition), selected, scored, current);
    show_figure(cell(self, FORCE_COLUMN, edition), total, TRUE, current);
    return edition + 1 < MUSTER_EDITION_COUNT;
}

static void show_totals(gpointer widget)
{
    MusterEditions *self = widget;
    MusterEdition edition = muster_force_edition(muster_session_get_force(self->session));

    muster_label_show(cell(self, SELECTION_COLUMN, -1),
                      muster_session_count_selected(self->session) > 1 ? _("Selected") : _("Unit"));
    gtk_check_button_set_active(cell(self, NAME_COLUMN, (int)edition), TRUE);
    muster_pace(self, show_edition, 0, muster_session_is_long(self->session) ? 1 : MUSTER_EDITION_COUNT);
}

static void refresh(gpointer widget)
{
    muster_session_when_free(MUSTER_EDITIONS(widget)->session, widget, show_totals);
}

/* Every unit is scored under every edition, so a long list's figures wait for the end of a drag. */
static void previewed_cb(MusterEditions *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        muster_force_unit_count(muster_session_get_force(self->session)) < MUSTER_MANY_UNITS)
        show_totals(self);
}

static void toggled_cb(MusterEditions *self, GtkCheckButton *button)
{
    int row;
    gtk_grid_query_child(GTK_GRID(self), GTK_WIDGET(button), NULL, &row, NULL, NULL);
    MusterEdition edition = row - 1;
    if (gtk_check_button_get_active(button) &&
        edition != muster_force_edition(muster_session_get_force(self->session)))
        muster_session_set_edition(self->session, edition);
}

static void add_figures(MusterEditions *self, int column, const char *heading)
{
    for (int row = 0; row <= MUSTER_EDITION_COUNT; row++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", row == 0 ? heading : "", "xalign", 1.0, NULL);
        gtk_widget_add_css_class(label, row == 0 ? "caption" : "numeric");
        gtk_grid_attach(GTK_GRID(self), label, column, row, 1, 1);
    }
}

static void muster_editions_finalize(GObject *object)
{
    g_object_unref(MUSTER_EDITIONS(object)->session);
    G_OBJECT_CLASS(muster_editions_parent_class)->finalize(object);
}

static void muster_editions_class_init(MusterEditionsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_editions_finalize;
}

static void muster_editions_init(MusterEditions *self)
{
    gtk_grid_set_column_spacing(GTK_GRID(self), 10);
    for (int edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
        const char *name = muster_edition_label(edition);
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, "hexpand", TRUE, "group",
                                         cell(self, NAME_COLUMN, 0), NULL);
        muster_name(button, name);
        muster_listen(button, "toggled", G_CALLBACK(toggled_cb), self);
        gtk_grid_attach(GTK_GRID(self), button, NAME_COLUMN, edition + 1, 1, 1);
    }
    add_figures(self, SELECTION_COLUMN, _("Unit"));
    add_figures(self, FORCE_COLUMN, _("Force"));
}

GtkWidget *muster_editions_new(MusterSession *session)
{
    MusterEditions *self = g_object_new(MUSTER_TYPE_EDITIONS, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT, refresh);
    muster_listen(session, "previewed", G_CALLBACK(previewed_cb), self);
    return GTK_WIDGET(self);
}
