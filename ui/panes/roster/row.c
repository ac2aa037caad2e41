#include "config.h"

#include "panes/roster/row.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/unit-summary.h"
#include "dialogs/formations/badge.h"
#include "views/check/live-check.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>
#include <muster/transport.h>

#define INDENT 8
#define MAX_INDENTS 4

struct _MusterRosterRow {
    GtkBox parent_instance;

    MusterSpriteView *sprite;
    GtkWidget *icon, *words;
    GtkLabel *name, *value, *crew, *base, *state, *ride, *fault;
    GtkWidget *formations; /* made when the row is first a lance's header */
    int position;
};

G_DEFINE_FINAL_TYPE(MusterRosterRow, muster_roster_row, GTK_TYPE_BOX)

static void show_values(MusterRosterRow *self, const MusterUnit *unit)
{
    if (unit->is_person || unit->unscored) {
        muster_label_show(self->value, unit->is_person ? NULL : "—");
        muster_label_show(self->base, NULL);
        return;
    }
    g_autofree char *value = g_strdup_printf("%'d", unit->value.bv);
    /* Translators: a unit's battle value before force bonuses and crew skill */
    g_autofree char *base = g_strdup_printf(_("base %'d"), unit->value.bv_base);
    muster_label_show(self->value, value);
    muster_label_show(self->base, unit->value.bv != unit->value.bv_base ? base : NULL);
}

static gboolean is_misfit(const MusterForce *force, int unit)
{
    g_autofree char *misfit = muster_force_dup_misfit(force, unit);
    return misfit != NULL;
}

static gboolean is_or_carries_misfit(const MusterForce *force, int unit)
{
    int count = 0;
    const int *passengers = muster_force_passengers(force, unit, &count);
    gboolean found = is_misfit(force, unit);
    for (int i = 0; !found && i < count; i++)
        found = is_misfit(force, passengers[i]);
    return found;
}

static void show_ride(MusterRosterRow *self, const MusterForce *force, int unit)
{
    g_autofree char *ride = muster_force_dup_transport_summary(force, unit);
    gboolean amiss = ride && is_or_carries_misfit(force, unit);
    muster_label_show(self->ride, ride);
    muster_widget_set_css_class(self->ride, "accent", !amiss);
    muster_widget_set_css_class(self->ride, "warning", amiss);
}

void muster_roster_row_show_ride(MusterRosterRow *self, const MusterForce *force, int unit)
{
    show_ride(self, force, unit);
    muster_name_row(self);
}

/* An unscored unit's state already says what is wrong. */
static const char *find_fault(MusterSession *session, const MusterUnit *unit)
{
    return unit->unscored && !unit->is_person
               ? NULL
               : muster_live_check_get_error(muster_live_check_of(session), unit);
}

gboolean muster_roster_row_has_old_fault(MusterRosterRow *self, MusterSession *session,
                                         const MusterUnit *unit)
{
    const char *shown =
        gtk_widget_get_visible(GTK_WIDGET(self->fault)) ? gtk_label_get_text(self->fault) : NULL;
    return g_strcmp0(shown, find_fault(session, unit)) != 0;
}

static void show_unit(MusterRosterRow *self, MusterSession *session, const MusterUnit *unit)
{
    MusterHealth health = MUSTER_HEALTH_WHOLE;
    g_autofree char *crew = muster_summarise_crew(unit);
    g_autofree char *state = muster_summarise_state(unit, &health);
    muster_label_show(self->name, muster_summarise_name(unit));
    muster_label_show(self->crew, crew);
    muster_label_show(self->state, state);
    muster_widget_set_css_class(self->state, "dim-label", health == MUSTER_HEALTH_WHOLE);
    muster_widget_set_css_class(self->state, "warning", health == MUSTER_HEALTH_WORN);
    muster_widget_set_css_class(self->state, "error", health == MUSTER_HEALTH_MAIMED);
    muster_label_show(self->fault, find_fault(session, unit));
    show_values(self, unit);
    show_ride(self, muster_session_get_force(session), unit->index);
    if (unit->design)
        muster_sprite_view_show(self->sprite, muster_session_get_holder(session), unit->design,
                                muster_unit_camo(unit));
    else
        gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), muster_summarise_icon(unit));
}

static const char *header_title(const MusterForce *force, const MusterRow *row)
{
    if (row->kind == MUSTER_ROW_SECTION)
        return muster_section_label(muster_force_unit(force, row->unit)->section);
    return row->kind == MUSTER_ROW_LANCE ? muster_force_find_lance(force, row->lance)->name
                                         : _("Not in a Lance");
}

static void show_formations(MusterRosterRow *self, MusterSession *session, int lance, const GArray *units)
{
    if (!self->formations) {
        self->formations = g_object_new(MUSTER_TYPE_FORMATION_BADGE, NULL);
        gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->state))), self->formations);
    }
    muster_formation_badge_show(MUSTER_FORMATION_BADGE(self->formations), session, lance, units);
}

static void show_header(MusterRosterRow *self, MusterSession *session, const GArray *outline, int position)
{
    const MusterForce *force = muster_session_get_force(session);
    const MusterRow *row = muster_outline_row(outline, position);
    g_autoptr(GArray) units = muster_outline_units(outline, position);
    int total = 0;
    for (guint i = 0; i < units->len; i++)
        total += muster_force_unit(force, g_array_index(units, int, i))->value.bv;

    g_autofree char *value = g_strdup_printf("%'d", total);
    muster_label_show(self->name, header_title(force, row));
    muster_label_show(self->value, value);
    muster_label_show(self->crew, NULL);
    muster_label_show(self->base, NULL);
    muster_label_show(self->state, NULL);
    muster_label_show(self->ride, NULL);
    muster_label_show(self->fault, NULL);
    if (row->kind == MUSTER_ROW_LANCE)
        show_formations(self, session, row->lance, units);
}

void muster_roster_row_show(MusterRosterRow *self, MusterSession *session, const GArray *outline,
                            int position)
{
    const MusterForce *force = muster_session_get_force(session);
    const MusterRow *row = muster_outline_row(outline, position);
    const MusterUnit *unit = muster_force_unit(force, row->unit);
    gboolean is_unit = row->kind == MUSTER_ROW_UNIT;
    self->position = position;
    gtk_widget_set_visible(self->words, TRUE);
    gtk_widget_set_opacity(GTK_WIDGET(self->sprite), 1);

    /* A unit needs the width, and its sprite sets it apart from its header anyway. */
    int indent = INDENT * CLAMP(row->depth - 2 * is_unit, 0, MAX_INDENTS);
    if (indent != gtk_widget_get_margin_start(GTK_WIDGET(self)))
        gtk_widget_set_margin_start(GTK_WIDGET(self), indent);
    muster_widget_set_css_class(self, "over-units", !is_unit);
    muster_widget_set_css_class(self, "section", row->kind == MUSTER_ROW_SECTION);
    gtk_widget_set_visible(GTK_WIDGET(self->sprite), is_unit && unit->design);
    gtk_widget_set_visible(self->icon, is_unit && !unit->design);
    if (self->formations && row->kind != MUSTER_ROW_LANCE)
        gtk_widget_set_visible(self->formations, FALSE);
    if (is_unit)
        show_unit(self, session, unit);
    else
        show_header(self, session, outline, position);
    muster_name_row(self);
}

void muster_roster_row_blank(MusterRosterRow *self)
{
    gtk_widget_set_visible(self->words, FALSE);
    gtk_widget_set_visible(self->icon, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->sprite), TRUE);
    gtk_widget_set_opacity(GTK_WIDGET(self->sprite), 0);
}

gboolean muster_roster_row_is_blank(MusterRosterRow *self)
{
    return !gtk_widget_get_visible(self->words);
}

void muster_roster_row_set_position(MusterRosterRow *self, int position)
{
    self->position = position;
}

int muster_roster_row_get_position(MusterRosterRow *self)
{
    return self->position;
}

static gboolean is_under_a_menu(GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    return focus && gtk_widget_get_native(focus) != gtk_widget_get_native(widget);
}

/* Only a row that is cut short needs one. */
static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
    MusterRosterRow *self = MUSTER_ROSTER_ROW(widget);
    GtkLabel *lines[] = {self->name, self->crew, self->state, self->ride, self->fault};
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean cut = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (!gtk_widget_get_visible(GTK_WIDGET(lines[i])))
            continue;
        cut |= pango_layout_is_ellipsized(gtk_label_get_layout(lines[i]));
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", gtk_label_get_text(lines[i]));
    }
    gtk_tooltip_set_text(tooltip, text->str);
    return cut && !is_under_a_menu(widget);
}

static void muster_roster_row_class_init(MusterRosterRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->query_tooltip = query_tooltip;
    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/panes/roster/row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, sprite);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, icon);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, words);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, name);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, value);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, crew);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, base);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, state);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, ride);
    gtk_widget_class_bind_template_child(widget_class, MusterRosterRow, fault);
}

static void muster_roster_row_init(MusterRosterRow *self)
{
    self->position = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
}
