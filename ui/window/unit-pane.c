#include "config.h"

#include "window/unit-pane.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/keys.h"
#include "common/unit-summary.h"
#include "widgets/sprite-view.h"
#include "window/views.h"

#include <glib/gi18n-lib.h>

struct _MusterUnitPane {
    GtkBox parent_instance;

    GtkWidget *unit, *empty, *icon;
    AdwStatusPage *unreadable;
    MusterSpriteView *sprite;
    GtkLabel *name, *facts, *selected;
    GtkStack *pages;

    MusterSession *session;
};

G_DEFINE_FINAL_TYPE(MusterUnitPane, muster_unit_pane, GTK_TYPE_BOX)

static char *describe(const MusterUnit *unit, MusterEdition edition)
{
    if (unit->is_person)
        return g_strdup(_("Crew on foot"));
    if (unit->unscored)
        return g_strdup(unit->unscored);
    return muster_summarise_design(unit->design->family, unit->design->tons,
                                   muster_movement(unit->design, unit->condition, edition));
}

static void show_unit(MusterUnitPane *self, const MusterUnit *unit)
{
    int count = muster_session_count_selected(self->session);
    g_autofree char *selected = g_strdup_printf(ngettext("%'d selected", "%'d selected", count), count);
    g_autofree char *facts = describe(unit, muster_force_edition(muster_session_get_force(self->session)));
    muster_label_show(self->name, muster_summarise_name(unit));
    muster_label_show(self->facts, facts);
    muster_label_show(self->selected, count > 1 ? selected : NULL);
    gtk_widget_set_visible(self->icon, !unit->design);
    gtk_widget_set_visible(GTK_WIDGET(self->sprite), unit->design != NULL);
    if (unit->design)
        muster_sprite_view_show(self->sprite, muster_session_get_holder(self->session), unit->design,
                                muster_unit_camo(unit));
    else
        gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), muster_summarise_icon(unit));
}

static void show_problem(MusterUnitPane *self, const MusterProblem *problem)
{
    g_autofree char *text = g_markup_printf_escaped(_("Line %d: %s\n\nNothing in the file has been changed."),
                                                    problem->line, problem->cause);
    adw_status_page_set_description(self->unreadable, text);
}

static void refresh(gpointer widget)
{
    MusterUnitPane *self = widget;
    const MusterUnit *unit = muster_session_get_current(self->session);
    const MusterProblem *problem =
        muster_document_problem(muster_force_document(muster_session_get_force(self->session)));
    if (unit)
        show_unit(self, unit);
    if (problem)
        show_problem(self, problem);
    gtk_widget_set_visible(self->unit, unit != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->unreadable), problem != NULL);
    gtk_widget_set_visible(self->empty, !unit && !problem);
}

/* Past the row of page names, unless the page has nothing to work. */
static gboolean muster_unit_pane_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(gtk_stack_get_visible_child(MUSTER_UNIT_PANE(widget)->pages));
}

static void muster_unit_pane_finalize(GObject *object)
{
    g_object_unref(MUSTER_UNIT_PANE(object)->session);
    G_OBJECT_CLASS(muster_unit_pane_parent_class)->finalize(object);
}

static void muster_unit_pane_class_init(MusterUnitPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_unit_pane_finalize;
    muster_focus_set_entrance(widget_class, muster_unit_pane_grab_focus);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "roster.focus", NULL);

    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/window/unit-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, unit);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, empty);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, unreadable);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, icon);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, sprite);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, name);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, facts);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, selected);
    gtk_widget_class_bind_template_child(widget_class, MusterUnitPane, pages);
}

static gboolean select_all_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    return !GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(widget))) &&
           gtk_widget_activate_action(widget, "roster.select-all", NULL);
}

static void muster_unit_pane_init(MusterUnitPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_label_tell_when_cut(self->name);
    /* In the capture phase, or any list on the page would take the key and do nothing with it. */
    muster_keys_add_func(muster_keys_new(self, GTK_PHASE_CAPTURE), "<Control>a", select_all_cb, NULL);
}

void muster_unit_pane_show_page(MusterUnitPane *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->pages, name);
}

GtkWidget *muster_unit_pane_new(MusterSession *session)
{
    MusterUnitPane *self = g_object_new(MUSTER_TYPE_UNIT_PANE, NULL);
    self->session = g_object_ref(session);
    for (const MusterPage *page = muster_unit_pages; page->name; page++)
        gtk_stack_add_titled(self->pages, muster_page_new(page, session), page->name, _(page->title));
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_CURRENT | MUSTER_FOLLOW_PREVIEWS, refresh);
    return GTK_WIDGET(self);
}
