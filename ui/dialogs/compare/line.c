#include "config.h"

#include "dialogs/compare/line.h"

#include "common/controls.h"
#include "paint/words.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>

struct _MusterCompareLine {
    GtkBox parent_instance;

    GtkWidget *unit_box, *change_box, *person;
    MusterSpriteView *sprite;
    GtkLabel *name, *status, *detail, *value, *value_change, *subject, *before, *after;
};

G_DEFINE_FINAL_TYPE(MusterCompareLine, muster_compare_line, GTK_TYPE_BOX)

static char *dup_detail(const MusterUnitDifference *difference)
{
    const MusterUnit *unit = muster_difference_unit(difference);
    const char *parts[] = {
        muster_unit_identity(unit).crew_name,
        unit->lance ? unit->lance->name : "",
        unit->section != MUSTER_SECTION_LIST ? muster_section_label(unit->section) : "",
        difference->match.ambiguous ? _("Paired in order with units like it") : "",
    };
    return muster_join_facts(parts, G_N_ELEMENTS(parts));
}

static void show_heading(MusterCompareLine *self, MusterLibraryHolder *holder,
                         const MusterUnitDifference *difference)
{
    const MusterUnit *unit = muster_difference_unit(difference);
    int change = 0;
    bool known = muster_difference_value_change(difference, &change);
    g_autofree char *detail = dup_detail(difference);
    g_autofree char *value =
        difference->status == MUSTER_UNIT_CHANGED || !known ? muster_difference_dup_value(difference) : NULL;
    g_autofree char *signed_change = known && change ? muster_signed_text(change) : NULL;
    muster_sprite_view_show(self->sprite, holder, unit->design, muster_unit_camo(unit));
    gtk_widget_set_visible(GTK_WIDGET(self->sprite), !unit->is_person);
    gtk_widget_set_visible(self->person, unit->is_person);
    muster_label_show(self->name, unit->name);
    muster_label_show(self->status, muster_unit_status_label(difference->status));
    muster_label_show(self->detail, detail);
    muster_label_show(self->value, value);
    muster_label_show(self->value_change, signed_change);
    muster_widget_set_css_class(self, "added", difference->status == MUSTER_UNIT_ADDED);
    muster_widget_set_css_class(self, "removed", difference->status == MUSTER_UNIT_REMOVED);
}

void muster_compare_line_show(MusterCompareLine *self, MusterLibraryHolder *holder,
                              const MusterUnitDifference *difference, int change)
{
    gboolean is_heading = change == MUSTER_COMPARE_HEADING;
    gtk_widget_set_visible(self->unit_box, is_heading);
    gtk_widget_set_visible(self->change_box, !is_heading);
    muster_widget_set_css_class(self, "first", is_heading);
    muster_widget_set_css_class(self, "last", change + 1 == (int)difference->changes->len);
    if (is_heading) {
        show_heading(self, holder, difference);
        return;
    }
    const MusterDelta *delta = difference->changes->pdata[change];
    gtk_label_set_text(self->subject, delta->subject);
    gtk_label_set_text(self->before, delta->before);
    gtk_label_set_text(self->after, delta->after);
}

static void muster_compare_line_class_init(MusterCompareLineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/compare/line.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, unit_box);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, change_box);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, person);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, sprite);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, name);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, status);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, detail);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, value);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, value_change);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, subject);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, before);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareLine, after);
}

static void muster_compare_line_init(MusterCompareLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
