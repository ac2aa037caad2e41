#include "config.h"

#include "dialogs/wear/dialog.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/signals.h"
#include "common/typed-number.h"
#include "session/work.h"
#include "widgets/bar-chart.h"
#include "widgets/diagram.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <muster/repairs.h>
#include <muster/wear.h>

#define NO_TARGET (-1)

/* The order of the choices in the template. */
enum {
    SCOPE_SELECTION,
    SCOPE_FORCE
};

/* How much has to be worked out again. Each takes in those before it. */
typedef enum {
    REDO_AIM,
    REDO_PLAN,
    REDO_ALL, /* for other units, or other values, so the old target means nothing */
} Redo;

struct _MusterWearDialog {
    AdwWindow parent_instance;

    AdwWindowTitle *title;
    AdwComboRow *scope, *style;
    GtkWidget *seed_row, *preview;
    GtkSpinButton *seed;
    GtkEditable *target;
    GtkRange *scale;
    GtkLabel *figure, *change, *floor, *present, *remark, *name, *unit_change;
    GtkInscription *wrecked;
    GtkDropDown *chooser;
    MusterDiagram *diagram;
    GtkWidget *chart_heading;
    MusterBarChart *chart;

    MusterSession *session;
    MusterWear *wear; /* NULL if there is nothing to wear, and while it is being worked out */
    Redo redo;
    gboolean acceptable, has_offered;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(MusterWearDialog, muster_wear_dialog, ADW_TYPE_WINDOW)

G_GNUC_PRINTF(2, 3) static void show_text(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    muster_label_show(label, text);
}

static const MusterUnit *unit_at(MusterWearDialog *self, int position)
{
    return muster_force_unit(muster_session_get_force(self->session),
                             muster_wear_unit(self->wear, position)->index);
}

/* The diagram shows plate and frame, and this the rest. */
static void show_wrecked(MusterWearDialog *self, const MusterDesign *design, const MusterCondition *condition)
{
    g_autoptr(GArray) repairs =
        muster_repairs_list(design, condition, muster_force_edition(muster_session_get_force(self->session)));
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < repairs->len; i++) {
        const MusterRepair *repair = &g_array_index(repairs, MusterRepair, i);
        if (repair->kind == MUSTER_REPAIR_EQUIPMENT || repair->kind == MUSTER_REPAIR_SYSTEM ||
            repair->kind == MUSTER_REPAIR_MOTIVE)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", repair->name);
    }
    g_autofree char *text = names->len ? g_strdup_printf(_("Critical hits: %s"), names->str) : NULL;
    gtk_inscription_set_text(self->wrecked, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->wrecked), text);
}

static void show_unit(MusterWearDialog *self)
{
    if (self->showing || !self->wear || muster_session_is_working(self->session))
        return;
    int position = (int)gtk_drop_down_get_selected(self->chooser);
    const MusterWornUnit *worn = muster_wear_unit(self->wear, position);
    const MusterUnit *unit = unit_at(self, position);
    MusterAttribution attribution;

    muster_attribute(&unit->value.fresh, &worn->score, &attribution);
    muster_diagram_show(self->diagram, unit->design, worn->condition, MUSTER_NO_REGION);
    show_wrecked(self, unit->design, worn->condition);
    gtk_widget_set_child_visible(self->chart_heading, attribution.count > 0);
    muster_bar_chart_show(self->chart, &attribution, unit->value.bv_fresh);
    show_text(self->unit_change, "%'d → %'d", unit->value.bv, worn->bv);
}

static void start_planning(gpointer dialog);

static void show_remark(MusterWearDialog *self, const char *remark, gboolean blocks)
{
    gtk_label_set_label(self->remark, remark);
    muster_widget_set_css_class(self->remark, "error", blocks);
    muster_widget_set_css_class(self->remark, "dim-label", !blocks);
    self->acceptable = !blocks && muster_wear_value(self->wear) != muster_wear_present(self->wear);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "wear.apply",
                                  self->acceptable ||
                                      muster_session_will_call(self->session, self, start_planning));
}

static int read_target(MusterWearDialog *self)
{
    g_autofree char *digits = muster_dup_plain_number(gtk_editable_get_text(self->target));
    guint64 value = 0;
    return g_ascii_string_to_unsigned(digits, 10, 0, G_MAXINT, &value, NULL) ? (int)value : NO_TARGET;
}

static const char *describe_outcome(const MusterWear *wear, int target)
{
    if (muster_wear_floor(wear) == muster_wear_present(wear))
        return _("There is nothing left that wear can take.");
    if (target == muster_wear_present(wear))
        return _("Drag the slider or type a value. Crew and force bonuses count.");
    if (ABS(muster_wear_value(wear) - target) > MUSTER_WEAR_TOLERANCE)
        return _("This is as near to the target as whole points of damage come.");
    return _("No location is lost, and at least a quarter of the firepower is kept.");
}

static void show_outcome(MusterWearDialog *self, int typed, const GError *error)
{
    int value = muster_wear_value(self->wear), present = muster_wear_present(self->wear);
    gboolean valid = typed != NO_TARGET;
    int target = valid ? typed : present;
    self->showing = TRUE;
    /* The slider may have been dragged on meanwhile. */
    if (typed == read_target(self))
        gtk_range_set_value(self->scale, target);
    self->showing = FALSE;
    show_text(self->figure, "%'d", value);
    if (value == present)
        show_text(self->change, "%s", _("As it is now"));
    else
        show_text(self->change, _("%'d less than now"), present - value);
    if (!valid || error)
        show_remark(self, valid ? error->message : _("Type the target as a whole number."), TRUE);
    else
        show_remark(self, describe_outcome(self->wear, target), FALSE);
    show_unit(self);
}

static void set_target(MusterWearDialog *self, int target)
{
    g_autofree char *text = g_strdup_printf("%d", target);
    gboolean showing = self->showing;
    self->showing = TRUE;
    gtk_editable_set_text(self->target, text);
    self->showing = showing;
}

static void show_range(MusterWearDialog *self)
{
    int floor = muster_wear_floor(self->wear), present = muster_wear_present(self->wear);
    gboolean takes_battle = FALSE;
    for (int i = 0; i < muster_wear_unit_count(self->wear); i++)
        takes_battle |= muster_design_takes_battle_wear(unit_at(self, i)->design);

    self->showing = TRUE;
    gtk_range_set_range(self->scale, floor, present);
    gtk_range_set_increments(self->scale, 1, MAX((present - floor) / 10, 1));
    self->showing = FALSE;
    show_text(self->floor, _("Lowest %'d"), floor);
    show_text(self->present, _("Now %'d"), present);
    gtk_widget_set_visible(GTK_WIDGET(self->style), takes_battle);
    gtk_widget_set_visible(self->seed_row, takes_battle);
    gtk_widget_set_sensitive(self->seed_row, adw_combo_row_get_selected(self->style) == MUSTER_WEAR_BATTLE);
}

static void show_plan(MusterWearDialog *self, const GError *error)
{
    GtkWidget *const parts[] = {self->preview, GTK_WIDGET(self->scale), GTK_WIDGET(self->target)};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_widget_set_visible(parts[i], self->wear != NULL);
    if (self->wear) {
        show_range(self);
        return;
    }
    GtkLabel *const figures[] = {self->figure, self->change, self->floor, self->present};
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
        muster_label_show(figures[i], NULL);
    adw_window_title_set_subtitle(self->title, "");
    show_remark(self, error->message, TRUE);
}

static void list_units(MusterWearDialog *self)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    int count = muster_wear_unit_count(self->wear), shown = 0;
    for (int i = 0; i < count; i++) {
        gtk_string_list_append(names, unit_at(self, i)->name);
        if (unit_at(self, i) == muster_session_get_current(self->session))
            shown = i;
    }
    g_autofree char *several = g_strdup_printf(ngettext("%'d unit", "%'d units", count), count);
    adw_window_title_set_subtitle(self->title, count == 1 ? unit_at(self, 0)->name : several);
    muster_label_show(self->name, count == 1 ? unit_at(self, 0)->name : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->chooser), count > 1);
    gtk_drop_down_set_model(self->chooser, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(self->chooser, shown);
}

static void aim(MusterWearDialog *self);

typedef struct {
    MusterWear *wear; /* NULL if one is to be made */
    Redo redo;
    gboolean of_selection;
    MusterWearStyle style;
    guint32 seed;
    int target;
    GError *refusal;
} Planning;

static gboolean work_out_plan(MusterWork *work)
{
    Planning *plan = work->data;
    if (!plan->wear)
        plan->wear = muster_wear_new(work->force, plan->of_selection ? work->units : NULL, work->count,
                                     plan->style, plan->seed, &plan->refusal);
    if (!plan->wear)
        return TRUE;
    int present = muster_wear_present(plan->wear);
    if (plan->redo == REDO_ALL)
        plan->target = present;
    muster_wear_aim(plan->wear, plan->target == NO_TARGET ? present : plan->target, &plan->refusal);
    return TRUE;
}

/* A target that was typed before the first plan came stays, and its own plan follows. */
static void offer_target(MusterWearDialog *self, int target)
{
    gboolean was_typed = !self->has_offered && *gtk_editable_get_text(self->target);
    self->has_offered = TRUE;
    if (was_typed) {
        aim(self);
        return;
    }
    set_target(self, target);
    if (muster_focus_is_in(self->target))
        gtk_editable_select_region(self->target, 0, -1);
}

static void take_plan(MusterWork *work)
{
    MusterWearDialog *self = work->owner;
    const Planning *plan = work->data;
    g_autoptr(GError) refusal = plan->refusal;
    self->wear = plan->wear;
    if (plan->redo != REDO_AIM || !self->wear)
        show_plan(self, refusal);
    if (!self->wear)
        return;
    if (plan->redo == REDO_ALL) {
        self->showing = TRUE;
        list_units(self);
        self->showing = FALSE;
        offer_target(self, plan->target);
    }
    show_outcome(self, plan->target, refusal);
}

static void start_planning(gpointer dialog)
{
    MusterWearDialog *self = dialog;
    Planning plan = {g_steal_pointer(&self->wear),
                     self->redo,
                     adw_combo_row_get_selected(self->scope) == SCOPE_SELECTION,
                     adw_combo_row_get_selected(self->style),
                     (guint32)gtk_spin_button_get_value(self->seed),
                     read_target(self)};
    if (plan.redo != REDO_AIM)
        g_clear_pointer(&plan.wear, muster_wear_free);
    self->redo = REDO_AIM;
    muster_session_work(self->session,
                        &(MusterWork){work_out_plan, take_plan, .whole_list = TRUE, .owner = self,
                                      .data = g_memdup2(&plan, sizeof plan), .free_data = g_free});
}

static void redo(MusterWearDialog *self, Redo how_much)
{
    if (!self->session || self->showing)
        return;
    self->redo = MAX(self->redo, how_much);
    /* Enter may come before the plan, and then waits for it. */
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "wear.apply", TRUE);
    muster_session_when_free(self->session, self, start_planning);
}

static void aim(MusterWearDialog *self)
{
    redo(self, REDO_AIM);
}

static void dragged_cb(MusterWearDialog *self)
{
    if (self->showing)
        return;
    set_target(self, (int)lround(gtk_range_get_value(self->scale)));
    aim(self);
}

static void replan_cb(MusterWearDialog *self)
{
    redo(self, REDO_PLAN);
}

static void start_over(MusterWearDialog *self)
{
    g_clear_pointer(&self->wear, muster_wear_free);
    redo(self, REDO_ALL);
}

static void reroll_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_spin_button_set_value(MUSTER_WEAR_DIALOG(widget)->seed, muster_wear_pick_seed());
}

static gboolean wear_units(MusterWork *work)
{
    return muster_wear_apply(work->data, &work->error);
}

static void units_worn(MusterWork *work)
{
    MusterWearDialog *self = work->owner;
    muster_session_toast_undo(work->session, _("Wore %s down to %'d"),
                              adw_window_title_get_subtitle(self->title), muster_wear_value(work->data));
}

static void apply(gpointer dialog)
{
    g_autoptr(MusterWearDialog) self = g_object_ref(dialog);
    if (!self->acceptable)
        return;
    g_autoptr(MusterSession) session = g_steal_pointer(&self->session);
    MusterWork work = {wear_units,
                       units_worn,
                       _("Could Not Wear the Units"),
                       .whole_list = TRUE,
                       .owner = self,
                       .data = g_steal_pointer(&self->wear),
                       .free_data = (GDestroyNotify)muster_wear_free};

    g_signal_handlers_disconnect_by_data(session, self);
    gtk_window_destroy(GTK_WINDOW(self));
    muster_session_work(session, &work);
}

static void apply_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterWearDialog *self = MUSTER_WEAR_DIALOG(widget);
    gtk_spin_button_update(self->seed);
    muster_session_when_settled(self->session, self, apply);
}

void muster_wear_dialog_show(MusterSession *session, GtkWidget *window)
{
    MusterWearDialog *self = g_object_new(MUSTER_TYPE_WEAR_DIALOG, "transient-for", window, NULL);
    gtk_spin_button_set_value(self->seed, muster_wear_pick_seed());
    gtk_widget_set_visible(GTK_WIDGET(self->scope),
                           muster_session_count_selected(session) <
                               muster_force_unit_count(muster_session_get_force(session)));
    self->session = g_object_ref(session);
    muster_listen(session, "list-changed", G_CALLBACK(start_over), self);
    muster_listen(session, "units-changed", G_CALLBACK(start_over), self);
    start_over(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->target));
}

static void muster_wear_dialog_dispose(GObject *object)
{
    MusterWearDialog *self = MUSTER_WEAR_DIALOG(object);
    g_clear_pointer(&self->wear, muster_wear_free);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(muster_wear_dialog_parent_class)->dispose(object);
}

static void muster_wear_dialog_class_init(MusterWearDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_wear_dialog_dispose;
    gtk_widget_class_install_action(widget_class, "wear.apply", NULL, apply_action);
    gtk_widget_class_install_action(widget_class, "wear.reroll", NULL, reroll_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    g_type_ensure(MUSTER_TYPE_DIAGRAM);
    g_type_ensure(MUSTER_TYPE_BAR_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/wear/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, title);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, scope);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, style);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, seed_row);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, target);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, scale);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, figure);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, change);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, floor);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, present);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, name);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, unit_change);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, chooser);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, diagram);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, chart);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, chart_heading);
    gtk_widget_class_bind_template_child(widget_class, MusterWearDialog, wrecked);
    gtk_widget_class_bind_template_callback(widget_class, aim);
    gtk_widget_class_bind_template_callback(widget_class, dragged_cb);
    gtk_widget_class_bind_template_callback(widget_class, replan_cb);
    gtk_widget_class_bind_template_callback(widget_class, show_unit);
    gtk_widget_class_bind_template_callback(widget_class, start_over);
}

static void muster_wear_dialog_init(MusterWearDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_label_tell_when_cut(self->name);
    adw_combo_row_set_selected(self->style, MUSTER_WEAR_BATTLE);
    muster_spin_button_make_eager(self->seed);
    gtk_editable_set_enable_undo(self->target, FALSE);
}
