#include "config.h"

#include "dialogs/generate/recruit-row.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/names.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>

struct _MusterRecruitRow {
    GtkListBoxRow parent_instance;

    MusterSpriteView *sprite;
    GtkLabel *name, *crew, *value;
    GtkButton *reroll, *lock;
    int position; /* in the proposal */
};

G_DEFINE_FINAL_TYPE(MusterRecruitRow, muster_recruit_row, GTK_TYPE_LIST_BOX_ROW)

static void lock_clicked_cb(MusterRecruitRow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "generate.toggle-lock", "i", self->position);
}

static void show_heading(MusterRecruitRow *self, const MusterProposal *proposal, int position)
{
    const MusterRecruit *recruit = muster_proposal_recruit(proposal, position);
    gboolean is_first = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self)) == 0;
    int above = !is_first ? muster_proposal_recruit(proposal, position - 1)->lance_number : -1;
    GtkWidget *heading = NULL;
    if (recruit->lance_number != above) {
        heading = g_object_new(GTK_TYPE_LABEL, "label", recruit->lance ? recruit->lance : _("No Lance"),
                               "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        gtk_widget_add_css_class(heading, "heading");
    }
    gtk_list_box_row_set_header(GTK_LIST_BOX_ROW(self), heading);
}

static void name_button(GtkButton *button, char *name)
{
    muster_name(button, name);
    g_free(name);
}

void muster_recruit_row_show(MusterRecruitRow *self, MusterLibraryHolder *holder,
                             const MusterProposal *proposal, int position)
{
    const MusterRecruit *recruit = muster_proposal_recruit(proposal, position);
    g_autofree char *value = recruit->scored ? g_strdup_printf("%'d", recruit->bv) : g_strdup("–");
    g_autoptr(GString) crew = g_string_new(NULL);
    g_string_printf(crew, "%d/%d", recruit->gunnery, recruit->piloting);
    if (*recruit->pilot)
        g_string_append_printf(crew, " · %s", recruit->pilot);
    if (recruit->unit != MUSTER_NO_UNIT)
        g_string_append_printf(crew, " · %s", _("already in the force"));

    self->position = position;
    muster_sprite_view_show(self->sprite, holder, recruit->design, NULL);
    gtk_label_set_text(self->name, recruit->name);
    gtk_label_set_text(self->crew, crew->str);
    gtk_label_set_text(self->value, value);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->reroll), "i", position);
    gtk_widget_set_child_visible(GTK_WIDGET(self->reroll), !recruit->locked);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->lock), recruit->locked);
    gtk_button_set_icon_name(self->lock,
                             recruit->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
    name_button(self->reroll, g_strdup_printf(_("Re-roll %s"), recruit->name));
    name_button(self->lock, g_strdup_printf(_("Lock %s"), recruit->name));
    show_heading(self, proposal, position);
}

/* To the same button of the next row. A locked unit has only its lock. */
static gboolean step_cb(GtkWidget *widget, GVariant *step, gpointer data)
{
    GtkListBox *list = GTK_LIST_BOX(gtk_widget_get_parent(widget));
    int index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(widget)) + g_variant_get_int32(step);
    MusterRecruitRow *next = MUSTER_RECRUIT_ROW(gtk_list_box_get_row_at_index(list, MAX(index, 0)));
    gboolean on_lock = gtk_widget_is_focus(GTK_WIDGET(MUSTER_RECRUIT_ROW(widget)->lock));
    if (next && (on_lock || !muster_focus_enter(next->reroll)))
        muster_focus_enter(next->lock);
    return TRUE;
}

static void muster_recruit_row_class_init(MusterRecruitRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Up, 0, step_cb, "i", -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Down, 0, step_cb, "i", 1);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/dialogs/generate/recruit-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterRecruitRow, sprite);
    gtk_widget_class_bind_template_child(widget_class, MusterRecruitRow, name);
    gtk_widget_class_bind_template_child(widget_class, MusterRecruitRow, crew);
    gtk_widget_class_bind_template_child(widget_class, MusterRecruitRow, value);
    gtk_widget_class_bind_template_child(widget_class, MusterRecruitRow, reroll);
    gtk_widget_class_bind_template_child(widget_class, MusterRecruitRow, lock);
    gtk_widget_class_bind_template_callback(widget_class, lock_clicked_cb);
}

static void muster_recruit_row_init(MusterRecruitRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_label_tell_when_cut(self->name);
}
