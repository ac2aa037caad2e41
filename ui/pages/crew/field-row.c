#include "config.h"

#include "pages/crew/field-row.h"

#include "common/controls.h"
#include "common/rows.h"
#include "session/work.h"
#include "widgets/scale-row.h"

#include <glib/gi18n-lib.h>

struct MusterFieldRow {
    MusterSession *session;
    const MusterCrewField *field;
    int seat;
    GtkWidget *row, *control;
    gboolean showing;
    /* Typing, and a drag that the engine cannot preview, edit as they go, in one merged step. */
    char *step_key;
    gboolean typing, drag_edited;
    MusterSpread before_drag;
};

static void field_row_free(gpointer data)
{
    g_free(((MusterFieldRow *)data)->step_key);
    g_free(data);
}

static void write_value(MusterFieldRow *self, int value)
{
    if (self->showing)
        return;
    muster_crew_field_write(self->field, self->session, self->seat, value,
                            self->typing ? self->step_key : NULL);
    if (!muster_session_is_working(self->session))
        muster_field_row_show(self, self->seat);
}

static char *describe_value(const MusterCrewField *field, int value)
{
    if (field->look == MUSTER_SHOWN_AS_WOUNDS && value == MUSTER_DEAD)
        return g_strdup(_("Dead"));
    return g_strdup_printf("%d", value);
}

static void show_scale_text(MusterFieldRow *self, int least, int most)
{
    g_autofree char *from = describe_value(self->field, least);
    g_autofree char *to = describe_value(self->field, most);
    g_autofree char *range = g_strdup_printf(C_("range", "%s–%s"), from, to);
    muster_scale_row_set_text(MUSTER_SCALE_ROW(self->control), least == most ? from : range);
    muster_widget_set_css_class(self->control, "mixed", least != most);
    gtk_widget_set_tooltip_text(self->control, least == most ? NULL : _("The selected units differ"));
}

static void begin_step(MusterFieldRow *self)
{
    if (self->step_key)
        return;
    self->step_key = g_uuid_string_random();
    self->before_drag = muster_crew_field_read(self->field, self->session, self->seat);
}

static void edit_during_drag(MusterFieldRow *self, int value)
{
    MusterForce *force = muster_session_get_force(self->session);
    guint64 before = muster_document_revision(muster_force_document(force));
    muster_crew_field_write(self->field, self->session, self->seat, value, self->step_key);
    self->drag_edited |= muster_document_revision(muster_force_document(force)) != before;
}

static void scale_moved_cb(MusterFieldRow *self)
{
    int value = muster_scale_row_get_value(MUSTER_SCALE_ROW(self->control));
    gboolean is_gunnery = muster_crew_field_is(self->field, MUSTER_SEAT_GUNNERY);
    gboolean is_piloting = muster_crew_field_is(self->field, MUSTER_SEAT_PILOTING);
    begin_step(self);
    if ((is_gunnery || is_piloting) && muster_session_count_selected(self->session) == 1) {
        const MusterUnit *unit = muster_session_get_current(self->session);
        const int *skills = unit->crew.seats[self->seat].numbers;
        muster_force_preview_skills(muster_session_get_force(self->session), unit->index, self->seat,
                                    is_gunnery ? value : skills[MUSTER_SEAT_GUNNERY],
                                    is_piloting ? value : skills[MUSTER_SEAT_PILOTING]);
    } else if (self->field->look == MUSTER_SHOWN_AS_SKILL &&
               muster_session_count_selected(self->session) < MUSTER_MANY_UNITS) {
        edit_during_drag(self, value);
    }
    show_scale_text(self, value, value);
}

static void end_step(MusterFieldRow *self)
{
    g_clear_pointer(&self->step_key, g_free);
    self->drag_edited = FALSE;
}

static void scale_abandoned_cb(MusterFieldRow *self)
{
    MusterForce *force = muster_session_get_force(self->session);
    muster_force_cancel_preview(force);
    if (self->drag_edited)
        muster_document_undo(muster_force_document(force));
    end_step(self);
    muster_field_row_show(self, self->seat);
}

static void scale_released_cb(MusterFieldRow *self)
{
    int value = muster_scale_row_get_value(MUSTER_SCALE_ROW(self->control));
    if (value == self->before_drag.least && value == self->before_drag.most) {
        scale_abandoned_cb(self);
        return;
    }
    end_step(self);
    write_value(self, value);
}

static void build_scale(MusterFieldRow *self)
{
    self->control = g_object_new(MUSTER_TYPE_SCALE_ROW, NULL);
    self->row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", self->control, "activatable", FALSE, "focusable",
                             FALSE, NULL);
    muster_scale_row_set_title(MUSTER_SCALE_ROW(self->control), _(self->field->title));
    muster_widget_set_css_class(self->control, "wounds", self->field->look == MUSTER_SHOWN_AS_WOUNDS);
    g_signal_connect_swapped(self->control, "moved", G_CALLBACK(scale_moved_cb), self);
    g_signal_connect_swapped(self->control, "released", G_CALLBACK(scale_released_cb), self);
    g_signal_connect_swapped(self->control, "abandoned", G_CALLBACK(scale_abandoned_cb), self);
}

static void control_changed_cb(MusterFieldRow *self)
{
    if (self->field->look == MUSTER_SHOWN_AS_SWITCH)
        write_value(self, gtk_switch_get_active(GTK_SWITCH(self->control)));
    else if (self->field->look == MUSTER_SHOWN_AS_ZONE)
        write_value(self, (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control)) + self->field->least);
    else
        write_value(self, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->control)));
}

/* A typed number counts at once, so that saving or changing unit cannot lose it. */
static void number_typed_cb(MusterFieldRow *self)
{
    gint64 value = 0;
    if (self->showing ||
        !g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(self->control)), 10, self->field->least,
                                  self->field->most, &value, NULL) ||
        value == gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->control)))
        return;
    begin_step(self);
    self->typing = TRUE;
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->control), (double)value);
    self->typing = FALSE;
}

static GtkWidget *new_zone_list(const MusterCrewField *field)
{
    GtkStringList *zones = gtk_string_list_new(NULL);
    for (int zone = field->least; zone <= field->most; zone++)
        gtk_string_list_append(zones, muster_zone_label(zone));
    return gtk_drop_down_new(G_LIST_MODEL(zones), NULL);
}

static void build_action_row(MusterFieldRow *self)
{
    const MusterCrewField *field = self->field;
    const char *signal = "value-changed";
    if (field->look == MUSTER_SHOWN_AS_SWITCH) {
        self->control = gtk_switch_new();
        signal = "notify::active";
    } else if (field->look == MUSTER_SHOWN_AS_ZONE) {
        self->control = new_zone_list(field);
        signal = "notify::selected";
    } else {
        self->control = gtk_spin_button_new_with_range(field->least, field->most, 1);
        muster_ignore_scrolling(self->control);
        g_signal_connect_swapped(self->control, "changed", G_CALLBACK(number_typed_cb), self);
        GtkEventController *focus = gtk_event_controller_focus_new();
        g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_step), self);
        gtk_widget_add_controller(self->control, focus);
    }
    g_signal_connect_swapped(self->control, signal, G_CALLBACK(control_changed_cb), self);
    gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);

    AdwActionRow *row = muster_text_row_new(_(field->title), NULL);
    adw_action_row_add_suffix(row, self->control);
    adw_action_row_set_activatable_widget(row, self->control);
    self->row = GTK_WIDGET(row);
    gtk_widget_set_focusable(self->row, FALSE);
}

MusterFieldRow *muster_field_row_new(MusterSession *session, const MusterCrewField *field)
{
    MusterFieldRow *self = g_new(MusterFieldRow, 1);
    *self = (MusterFieldRow){session, field};
    if (field->look == MUSTER_SHOWN_AS_SKILL || field->look == MUSTER_SHOWN_AS_WOUNDS)
        build_scale(self);
    else
        build_action_row(self);
    g_object_set_data_full(G_OBJECT(self->row), "field-row", self, field_row_free);
    return self;
}

GtkWidget *muster_field_row_widget(const MusterFieldRow *self)
{
    return self->row;
}

static void show_scale(MusterFieldRow *self, const MusterSpread *spread)
{
    MusterScaleRow *scale = MUSTER_SCALE_ROW(self->control);
    if (muster_crew_field_is(self->field, MUSTER_SEAT_PILOTING))
        muster_scale_row_set_title(scale,
                                   muster_piloting_label(muster_session_get_current(self->session)->design));
    muster_scale_row_show(scale, spread->value, self->field->least, self->field->most);
    show_scale_text(self, spread->least, spread->most);
}

static char *describe_mixture(const MusterCrewField *field, const MusterSpread *spread)
{
    if (spread->least == spread->most)
        return g_strdup(field->hint ? _(field->hint) : "");
    if (field->look == MUSTER_SHOWN_AS_SWITCH)
        return g_strdup_printf(_("Mixed: %'d of %'d"), spread->nonzero, spread->count);
    if (field->look == MUSTER_SHOWN_AS_NUMBER)
        return g_strdup_printf(_("Mixed: %d to %d"), spread->least, spread->most);
    return g_strdup("");
}

/* What is no single zone gets an item of its own, so that any real one can still be picked. */
static void show_zone(MusterFieldRow *self, const MusterSpread *spread)
{
    GtkDropDown *list = GTK_DROP_DOWN(self->control);
    GtkStringList *items = GTK_STRING_LIST(gtk_drop_down_get_model(list));
    guint zones = (guint)(self->field->most - self->field->least + 1);
    gboolean mixed = spread->least != spread->most, is_known = !mixed && muster_zone_label(spread->value);
    guint extra = g_list_model_get_n_items(G_LIST_MODEL(items)) - zones;
    if (extra > 0 || !is_known)
        gtk_string_list_splice(
            items, zones, extra,
            is_known ? NULL
                     : (const char *[]){mixed ? _("Mixed") : C_("value not in the list", "Other"), NULL});
    gtk_drop_down_set_selected(list, is_known ? (guint)(spread->value - self->field->least) : zones);
}

static void show_action_row(MusterFieldRow *self, const MusterSpread *spread)
{
    g_autofree char *subtitle = describe_mixture(self->field, spread);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->row), subtitle);
    if (self->field->look == MUSTER_SHOWN_AS_SWITCH) {
        gtk_switch_set_active(GTK_SWITCH(self->control), spread->least != 0);
    } else if (self->field->look == MUSTER_SHOWN_AS_ZONE) {
        show_zone(self, spread);
    } else if (gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->control)) != spread->value) {
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->control), spread->value);
    }
}

MusterSpread muster_field_row_show(MusterFieldRow *self, int seat)
{
    MusterSpread spread = muster_crew_field_read(self->field, self->session, seat);
    self->seat = seat;
    gtk_widget_set_visible(self->row, spread.count > 0);
    if (spread.count == 0)
        return spread;
    self->showing = TRUE;
    if (MUSTER_IS_SCALE_ROW(self->control))
        show_scale(self, &spread);
    else
        show_action_row(self, &spread);
    self->showing = FALSE;
    return spread;
}
