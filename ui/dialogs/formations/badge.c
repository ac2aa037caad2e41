#include "config.h"

#include "dialogs/formations/badge.h"

#include "common/controls.h"
#include "common/names.h"
#include "dialogs/formations/dialog.h"

#include <glib/gi18n-lib.h>
#include <muster/lineup.h>

struct _MusterFormationBadge {
    GtkButton parent_instance;

    GtkLabel *label;
    MusterSession *session;
    int lance;
    guint64 signature; /* of what was last judged */
    gboolean applies;
};

G_DEFINE_FINAL_TYPE(MusterFormationBadge, muster_formation_badge, GTK_TYPE_BUTTON)

static guint64 signature_of(const MusterForce *force, int lance, const GArray *units)
{
    const guint64 prime = 1000003;
    guint64 signature = (guintptr)muster_force_library(force) * prime + lance;
    for (guint i = 0; i < units->len; i++) {
        const MusterUnit *unit = muster_force_unit(force, g_array_index(units, int, i));
        signature =
            (signature * prime + (guintptr)unit->design) * prime + (unit->lance ? unit->lance->id : 0);
    }
    return signature;
}

static void judge(MusterFormationBadge *self)
{
    g_autoptr(MusterLineup) lineup = muster_lineup_new(muster_session_get_force(self->session), self->lance);
    g_autofree char *summary = lineup ? muster_lineup_dup_summary(lineup) : NULL;
    g_autofree char *tip = g_strdup_printf(_("Formations: %s"), summary ? summary : _("none yet"));
    self->applies = lineup && muster_session_get_library(self->session);
    gtk_label_set_text(self->label, summary ? summary : _("No formation yet"));
    muster_widget_set_css_class(self->label, "accent", summary != NULL);
    muster_widget_set_css_class(self->label, "dim-label", summary == NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tip);
    muster_name(self, tip);
}

void muster_formation_badge_show(MusterFormationBadge *self, MusterSession *session, int lance,
                                 const GArray *units)
{
    guint64 signature = signature_of(muster_session_get_force(session), lance, units);
    self->session = session;
    self->lance = lance;
    if (signature != self->signature)
        judge(self);
    self->signature = signature;
    gtk_widget_set_visible(GTK_WIDGET(self), self->applies);
}

static void clicked(GtkButton *button)
{
    MusterFormationBadge *self = MUSTER_FORMATION_BADGE(button);
    muster_formations_dialog_show_lance(self->session, GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))),
                                        self->lance);
}

static void muster_formation_badge_class_init(MusterFormationBadgeClass *class)
{
    GTK_BUTTON_CLASS(class)->clicked = clicked;
}

/* The keyboard's route is the menu, so that the roster stays one stop for Tab. */
static void muster_formation_badge_init(MusterFormationBadge *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    g_object_set(self, "child", self->label, "has-frame", FALSE, "focusable", FALSE, "halign",
                 GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "formation-badge");
}
