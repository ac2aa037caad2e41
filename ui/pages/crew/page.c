#include "config.h"

#include "pages/crew/page.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/signals.h"
#include "pages/crew/field-row.h"
#include "pages/crew/identity.h"
#include "pages/crew/options-row.h"

#include <glib/gi18n-lib.h>

struct _MusterCrewPage {
    AdwBin parent_instance;

    GtkWidget *seats, *crewed;
    GtkLabel *notice, *effect, *breach;
    MusterIdentity *identity;
    GtkListBox *skills, *state, *talents;
    AdwExpanderRow *role_playing, *deployment;
    GtkToggleButton *seat_buttons[MUSTER_MAX_SEATS];

    MusterSession *session;
    GPtrArray *rows; /* the MusterFieldRow of each of muster_crew_fields */
    int seat;
};

G_DEFINE_FINAL_TYPE(MusterCrewPage, muster_crew_page, ADW_TYPE_BIN)

static void show_seats(MusterCrewPage *self, const MusterCrew *crew)
{
    if (self->seat >= crew->seat_count)
        self->seat = 0;
    gtk_toggle_button_set_active(self->seat_buttons[self->seat], TRUE);
    gtk_widget_set_visible(self->seats, crew->seat_count > 1);
    for (int seat = 0; seat < MUSTER_MAX_SEATS; seat++) {
        gtk_widget_set_visible(GTK_WIDGET(self->seat_buttons[seat]), seat < crew->seat_count);
        if (seat < crew->seat_count)
            gtk_button_set_label(GTK_BUTTON(self->seat_buttons[seat]), muster_seat_label(crew->kind, seat));
    }
}

static const char *find_notice(const MusterCrew *crew, int seat)
{
    if (crew->seat_count == 0)
        return _("This unit has no crew.");
    if (crew->seats[seat].discarded)
        return _("The file gives a skill that MegaMek refuses, so it ignores this person. Any edit here "
                 "mends that.");
    return crew->seats[seat].vacant ? _("Nobody is in this seat. Any edit here fills it.") : NULL;
}

static char *describe_effect(const MusterUnit *unit)
{
    if (unit->unscored || unit->is_person)
        return g_strdup(_("Lower skills are better"));
    GString *text = g_string_new(NULL);
    /* Translators: the skills that battle value is looked up by, its multiplier, and the result. */
    g_string_printf(text, _("Valued as %d/%d: %'d × %.2f = %'d BV"), unit->value.gunnery,
                    unit->value.piloting, unit->value.bv_force, unit->value.skill_multiplier, unit->value.bv);
    if (muster_piloting_is_fixed(unit->design, unit->condition))
        /* Translators: a skill, such as "Anti-Mek" */
        g_string_append_printf(g_string_append(text, ". "),
                               _("As it is equipped, its %s skill always counts as %d."),
                               muster_piloting_label(unit->design), unit->value.piloting);
    return g_string_free(text, FALSE);
}

static void show_effect(MusterCrewPage *self, const MusterUnit *unit)
{
    int count = muster_session_count_selected(self->session);
    g_autofree char *effect =
        count > 1 ? g_strdup_printf(ngettext("Changes apply to the %'d selected unit",
                                             "Changes apply to all %'d selected units", count),
                                    count)
                  : describe_effect(unit);
    muster_label_show(self->effect, effect);
}

static void show_breach(MusterCrewPage *self, const MusterUnit *unit)
{
    g_autofree char *breach =
        muster_event_dup_skill_breach(muster_session_get_event(self->session), unit, self->seat);
    muster_label_show(self->breach, breach);
}

static char *describe_deployment(const MusterDeployment *deployment)
{
    GString *text = g_string_new(NULL);
    if (deployment->round > 0)
        g_string_printf(text, _("Round %d"), deployment->round);
    else
        g_string_assign(text, _("At the start"));
    if (deployment->zone != MUSTER_ZONE_OWNERS && muster_zone_label(deployment->zone))
        g_string_append_printf(text, " · %s", muster_zone_label(deployment->zone));
    if (deployment->hidden)
        g_string_append_printf(text, " · %s", _("Hidden"));
    return g_string_free(text, FALSE);
}

static void refresh(gpointer widget)
{
    MusterCrewPage *self = widget;
    const MusterUnit *unit = muster_session_get_current(self->session);
    if (!unit)
        return;
    show_seats(self, &unit->crew);
    muster_label_show(self->notice, find_notice(&unit->crew, self->seat));
    muster_identity_show(self->identity, self->session, self->seat);
    show_effect(self, unit);
    show_breach(self, unit);

    gboolean shown[MUSTER_PART_COUNT] = {0}, mixed[MUSTER_PART_COUNT] = {0};
    for (guint i = 0; i < self->rows->len; i++) {
        MusterSpread spread = muster_field_row_show(self->rows->pdata[i], self->seat);
        shown[muster_crew_fields[i].part] |= spread.count > 0;
        mixed[muster_crew_fields[i].part] |= spread.least != spread.most;
    }
    gtk_widget_set_visible(self->crewed, shown[MUSTER_PART_SKILLS]);
    gtk_widget_set_visible(GTK_WIDGET(self->talents), shown[MUSTER_PART_SKILLS]);
    gtk_widget_set_visible(GTK_WIDGET(self->role_playing), shown[MUSTER_PART_SKILLS]);

    g_autofree char *deployment = describe_deployment(&unit->deployment);
    adw_expander_row_set_subtitle(self->deployment, mixed[MUSTER_PART_DEPLOYMENT] ? _("Mixed") : deployment);
    adw_expander_row_set_subtitle(self->role_playing, unit->crew.seats[self->seat].has_split_gunnery
                                                          ? _("Gunnery is split by kind of weapon")
                                                          : _("Gunnery by weapon, toughness, initiative"));
}

static void seat_clicked_cb(MusterCrewPage *self, GtkToggleButton *button)
{
    for (int seat = 0; seat < MUSTER_MAX_SEATS; seat++)
        if (self->seat_buttons[seat] == button)
            self->seat = seat;
    refresh(self);
}

static void add_field_rows(MusterCrewPage *self)
{
    gpointer parts[MUSTER_PART_COUNT] = {
        [MUSTER_PART_SKILLS] = self->skills,         [MUSTER_PART_STATE] = self->state,
        [MUSTER_PART_EDGE] = self->talents,          [MUSTER_PART_ROLE_PLAYING] = self->role_playing,
        [MUSTER_PART_DEPLOYMENT] = self->deployment,
    };
    for (const MusterCrewField *field = muster_crew_fields; field->title; field++) {
        MusterFieldRow *row = muster_field_row_new(self->session, field);
        g_ptr_array_add(self->rows, row);
        if (GTK_IS_LIST_BOX(parts[field->part]))
            gtk_list_box_append(parts[field->part], muster_field_row_widget(row));
        else
            adw_expander_row_add_row(parts[field->part], muster_field_row_widget(row));
    }
}

static void add_options(MusterCrewPage *self, const char *title, MusterOptionList first,
                        MusterOptionList last)
{
    gtk_list_box_append(self->talents, muster_options_row_new(self->session, title, first, last));
}

static gboolean muster_crew_page_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(MUSTER_CREW_PAGE(widget)->identity);
}

static void muster_crew_page_finalize(GObject *object)
{
    MusterCrewPage *self = MUSTER_CREW_PAGE(object);
    g_object_unref(self->session);
    g_ptr_array_unref(self->rows);
    G_OBJECT_CLASS(muster_crew_page_parent_class)->finalize(object);
}

static void muster_crew_page_class_init(MusterCrewPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_crew_page_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_crew_page_finalize;

    g_type_ensure(MUSTER_TYPE_IDENTITY);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/crew/page.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, seats);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, crewed);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, notice);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, effect);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, breach);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, identity);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, skills);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, state);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, talents);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, role_playing);
    gtk_widget_class_bind_template_child(widget_class, MusterCrewPage, deployment);
}

static void muster_crew_page_init(MusterCrewPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_focus_step_with_arrows(self->state);
    muster_focus_step_with_arrows(self->talents);
    self->rows = g_ptr_array_new();
    for (int seat = 0; seat < MUSTER_MAX_SEATS; seat++) {
        self->seat_buttons[seat] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "group", self->seat_buttons[0], NULL);
        muster_listen(self->seat_buttons[seat], "clicked", G_CALLBACK(seat_clicked_cb), self);
        gtk_box_append(GTK_BOX(self->seats), GTK_WIDGET(self->seat_buttons[seat]));
    }
}

GtkWidget *muster_crew_page_new(MusterSession *session)
{
    MusterCrewPage *self = g_object_new(MUSTER_TYPE_CREW_PAGE, NULL);
    self->session = g_object_ref(session);
    add_options(self, _("Abilities"), MUSTER_OPTIONS_ABILITIES, MUSTER_OPTIONS_ABILITIES);
    add_options(self, _("Implants"), MUSTER_OPTIONS_IMPLANTS, MUSTER_OPTIONS_IMAGING);
    add_field_rows(self);
    add_options(self, _("Edge triggers"), MUSTER_OPTIONS_EDGE, MUSTER_OPTIONS_EDGE);
    muster_session_follow(
        session, GTK_WIDGET(self),
        MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT | MUSTER_FOLLOW_PREVIEWS | MUSTER_FOLLOW_EVENT, refresh);
    return GTK_WIDGET(self);
}
