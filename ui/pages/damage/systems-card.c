#include "config.h"

#include "pages/damage/systems-card.h"

#include "common/names.h"
#include "common/signals.h"
#include "pages/common/slider.h"

#include <glib/gi18n-lib.h>

struct _MusterSystemsCard {
    GtkBox parent_instance;

    GtkBox *levels, *counts, *checks;
    /* Each is made when a unit first needs it. */
    struct {
        GtkWidget *row, *check;
        MusterSlider *slider;
    } hits[MUSTER_HIT_COUNT];

    MusterSession *session;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(MusterSystemsCard, muster_systems_card, GTK_TYPE_BOX)

/* Players count these down, like plate, and the others up. */
static gboolean counts_down(MusterHit hit)
{
    return hit == MUSTER_HIT_INTEGRITY || hit == MUSTER_HIT_HEAT_SINKS || hit == MUSTER_HIT_JUMP_DRIVE ||
           hit == MUSTER_HIT_SAIL;
}

static const char *measure_of(MusterHit hit)
{
    if (counts_down(hit))
        return _("Intact");
    if (hit == MUSTER_HIT_MOTIVE_POINTS)
        return _("MP lost");
    return hit == MUSTER_HIT_MOTIVE_PENALTY ? _("Penalty") : _("Hits");
}

static void set_lost(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                     int value)
{
    condition->hits[quantity->index] = value;
}

static void set_left(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                     int value)
{
    condition->hits[quantity->index] = muster_hit_limit(design, quantity->index) - value;
}

static void toggled_cb(MusterSystemsCard *self, GtkCheckButton *check)
{
    for (int hit = 0; hit < MUSTER_HIT_COUNT && !self->showing; hit++)
        if (self->hits[hit].check == GTK_WIDGET(check))
            muster_session_set_quantity(self->session, (MusterQuantity){set_lost, hit},
                                        gtk_check_button_get_active(check));
}

static GtkWidget *new_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

static void add_check(MusterSystemsCard *self, MusterHit hit)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", new_label(muster_hit_label(hit)), NULL);
    GtkWidget *before = NULL;
    for (MusterHit earlier = 0; earlier < hit; earlier++)
        before = self->hits[earlier].check ? self->hits[earlier].check : before;
    muster_name(check, muster_hit_label(hit));
    muster_listen(check, "toggled", G_CALLBACK(toggled_cb), self);
    gtk_box_insert_child_after(self->checks, check, before);
    self->hits[hit].check = check;
}

static void add_slider(MusterSystemsCard *self, MusterHit hit)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *before = NULL;
    for (MusterHit earlier = 0; earlier < hit; earlier++)
        if (self->hits[earlier].row && counts_down(earlier) == counts_down(hit))
            before = self->hits[earlier].row;
    self->hits[hit].slider = g_object_new(MUSTER_TYPE_SLIDER, NULL);
    gtk_box_append(GTK_BOX(row), new_label(muster_hit_label(hit)));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->hits[hit].slider));
    gtk_box_insert_child_after(counts_down(hit) ? self->levels : self->counts, row, before);
    self->hits[hit].row = row;
}

static void show_hit(MusterSystemsCard *self, MusterHit hit, int lost, int limit)
{
    gboolean down = counts_down(hit), as_check = limit == 1 && !down, as_slider = limit > 0 && !as_check;
    if (as_check && !self->hits[hit].check)
        add_check(self, hit);
    if (as_slider && !self->hits[hit].row)
        add_slider(self, hit);

    if (self->hits[hit].check) {
        gtk_widget_set_visible(self->hits[hit].check, as_check);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->hits[hit].check), lost > 0);
    }
    if (self->hits[hit].row) {
        gtk_widget_set_visible(self->hits[hit].row, as_slider);
        muster_slider_show(self->hits[hit].slider, self->session,
                           &(MusterSliderState){{down ? set_left : set_lost, hit},
                                                measure_of(hit),
                                                muster_hit_label(hit),
                                                down ? MAX(limit - lost, 0) : lost,
                                                limit,
                                                !down});
    }
}

void muster_systems_card_show(MusterSystemsCard *self, MusterSession *session)
{
    const MusterUnit *unit = muster_session_get_current(session);
    gboolean any = FALSE;
    g_set_object(&self->session, session);
    self->showing = TRUE;
    for (MusterHit hit = 0; hit < MUSTER_HIT_COUNT; hit++) {
        int limit = muster_hit_limit(unit->design, hit);
        show_hit(self, hit, unit->condition->hits[hit], limit);
        any |= limit > 0;
    }
    self->showing = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self), any);
}

static void muster_systems_card_finalize(GObject *object)
{
    g_clear_object(&MUSTER_SYSTEMS_CARD(object)->session);
    G_OBJECT_CLASS(muster_systems_card_parent_class)->finalize(object);
}

static void muster_systems_card_class_init(MusterSystemsCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_systems_card_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/pages/damage/systems-card.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSystemsCard, levels);
    gtk_widget_class_bind_template_child(widget_class, MusterSystemsCard, counts);
    gtk_widget_class_bind_template_child(widget_class, MusterSystemsCard, checks);
}

static void muster_systems_card_init(MusterSystemsCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
