#include "config.h"

#include "dialogs/fit/row.h"

#include "common/controls.h"
#include "common/names.h"

#include <glib/gi18n-lib.h>

struct _MusterFitRow {
    GtkBox parent_instance;

    GtkToggleButton *lock;
    GtkLabel *name, *skills, *value;
    int unit;
    gboolean locked;
};

G_DEFINE_FINAL_TYPE(MusterFitRow, muster_fit_row, GTK_TYPE_BOX)

static void show_plan(MusterFitRow *self, const MusterUnit *unit, const MusterFitUnit *plan)
{
    g_autoptr(GString) skills = g_string_new(NULL), value = g_string_new(NULL);
    gboolean changed = plan && plan->changed;
    if (plan && plan->adjustable)
        g_string_printf(skills, "%d/%d", plan->before.gunnery, plan->before.piloting);
    g_string_printf(value, "%'d", unit->value.bv);
    if (changed) {
        g_string_append_printf(skills, " → %d/%d", plan->after.gunnery, plan->after.piloting);
        g_string_append_printf(value, " → %'d", plan->bv);
    }
    gtk_label_set_text(self->skills, skills->str);
    gtk_label_set_text(self->value, unit->unscored || unit->is_person ? "—" : value->str);
    muster_widget_set_css_class(self->skills, "heading", changed);
    muster_widget_set_css_class(self->skills, "dim-label", !changed);
    muster_widget_set_css_class(self->value, "dim-label", !changed);
}

void muster_fit_row_show(MusterFitRow *self, const MusterUnit *unit, const MusterFitUnit *plan,
                         gboolean locked)
{
    g_autofree char *label = g_strdup_printf(_("Keep the crew of %s as it is"), unit->name);
    self->unit = unit->index;
    self->locked = locked;
    gtk_toggle_button_set_active(self->lock, locked);
    gtk_button_set_icon_name(GTK_BUTTON(self->lock),
                             locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
    muster_widget_set_css_class(self->lock, "dim-label", !locked);
    gtk_widget_set_sensitive(GTK_WIDGET(self->lock), !plan || plan->adjustable);
    muster_name(self->lock, label);
    gtk_label_set_text(self->name, unit->name);
    show_plan(self, unit, plan);
    muster_name_row(self);
}

static void toggled_cb(MusterFitRow *self)
{
    if (gtk_toggle_button_get_active(self->lock) != self->locked)
        gtk_widget_activate_action(GTK_WIDGET(self), "fit.lock", "(ib)", self->unit, !self->locked);
}

static gboolean muster_fit_row_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(MUSTER_FIT_ROW(widget)->lock));
}

static void muster_fit_row_class_init(MusterFitRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = muster_fit_row_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/fit/row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterFitRow, lock);
    gtk_widget_class_bind_template_child(widget_class, MusterFitRow, name);
    gtk_widget_class_bind_template_child(widget_class, MusterFitRow, skills);
    gtk_widget_class_bind_template_child(widget_class, MusterFitRow, value);
    gtk_widget_class_bind_template_callback(widget_class, toggled_cb);
}

static void muster_fit_row_init(MusterFitRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_label_tell_when_cut(self->name);
}
