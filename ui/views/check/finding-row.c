#include "config.h"

#include "views/check/finding-row.h"

#include "common/controls.h"
#include "session/work.h"
#include "views/check/listing.h"
#include "views/check/severity.h"

#include <glib/gi18n-lib.h>

struct _MusterFindingRow {
    AdwPreferencesRow parent_instance;

    GtkImage *icon, *arrow;
    GtkLabel *place, *message, *effect, *fixes;
    AdwBin *button, *source;
    GtkWidget *edit_button;

    MusterSession *session;
    MusterFindings *findings;
    const MusterFinding *finding;
};

G_DEFINE_FINAL_TYPE(MusterFindingRow, muster_finding_row, ADW_TYPE_PREFERENCES_ROW)

typedef struct {
    MusterFindings *findings;
    const MusterFix *fix;
} Fixing;

static void fixing_free(gpointer fixing)
{
    muster_findings_unref(((Fixing *)fixing)->findings);
    g_free(fixing);
}

static gboolean apply_fix(MusterWork *work)
{
    const Fixing *fixing = work->data;
    return muster_check_fix(work->force, fixing->findings, fixing->fix, &work->error);
}

static void fix_cb(GtkWidget *widget, const char *action, GVariant *position)
{
    MusterFindingRow *self = MUSTER_FINDING_ROW(widget);
    Fixing fixing = {muster_findings_ref(self->findings),
                     self->finding->fixes[g_variant_get_int32(position)]};

    muster_session_work(self->session,
                        &(MusterWork){apply_fix, NULL, _("Could Not Apply the Fix"), .whole_list = TRUE,
                                      .data = g_memdup2(&fixing, sizeof fixing), .free_data = fixing_free});
}

static gboolean has_unit(MusterFindingRow *self)
{
    return muster_force_unit(muster_session_get_force(self->session), self->finding->unit) != NULL;
}

static void go_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterFindingRow *self = MUSTER_FINDING_ROW(widget);
    MusterDocument *document = muster_force_document(muster_session_get_force(self->session));
    gboolean shown = !gtk_widget_get_visible(GTK_WIDGET(self->source));

    if (has_unit(self))
        muster_session_select(self->session, &self->finding->unit, 1, self->finding->unit);
    adw_bin_set_child(self->source, shown ? muster_listing_new_around(document, self->finding->line) : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->source), shown);
    gtk_image_set_from_icon_name(self->arrow, shown ? "pan-up-symbolic" : "pan-down-symbolic");
    gtk_widget_set_visible(self->edit_button, shown && has_unit(self));
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED, shown, -1);
}

static void edit_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterFindingRow *self = MUSTER_FINDING_ROW(widget);

    if (has_unit(self))
        muster_session_select(self->session, &self->finding->unit, 1, self->finding->unit);
    muster_session_show(self->session, "force");
    gtk_widget_activate_action(widget, "win.focus-view", NULL);
}

/* A safe fix is one click. One that guesses, or drops something, is read in a menu first. */
static GtkWidget *fix_button_new(const MusterFinding *finding)
{
    g_autoptr(GMenu) menu = g_menu_new();

    for (int i = 0; i < finding->fix_count; i++)
        muster_menu_append(menu, finding->fixes[i]->label, "finding.fix", g_variant_new_int32(i));
    if (!finding->fixes[0]->safe)
        return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Choose Fix"), "menu-model", menu, NULL);
    GtkWidget *button = finding->fix_count == 1
                            ? gtk_button_new_with_label(_("Fix"))
                            : g_object_new(ADW_TYPE_SPLIT_BUTTON, "label", _("Fix"), "menu-model", menu,
                                           "dropdown-tooltip", _("Other Fixes"), NULL);
    gtk_widget_set_tooltip_text(button, finding->fixes[0]->label);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "finding.fix(0)");
    return button;
}

static void show_fixes(MusterFindingRow *self)
{
    const MusterFinding *finding = self->finding;
    g_autofree char *labels = muster_finding_dup_fixes(finding);
    g_autofree char *text = finding->fixes[0]->safe ? g_strdup_printf(_("Fix: %s"), finding->fixes[0]->label)
                                                    : g_strdup_printf(_("Possible fix: %s"), labels);

    muster_label_show(self->fixes, text);
    adw_bin_set_child(self->button, fix_button_new(finding));
}

static void muster_finding_row_finalize(GObject *object)
{
    muster_findings_unref(MUSTER_FINDING_ROW(object)->findings);
    G_OBJECT_CLASS(muster_finding_row_parent_class)->finalize(object);
}

static void muster_finding_row_class_init(MusterFindingRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_finding_row_finalize;

    gtk_widget_class_install_action(widget_class, "finding.fix", "i", fix_cb);
    gtk_widget_class_install_action(widget_class, "finding.go", NULL, go_cb);
    gtk_widget_class_install_action(widget_class, "finding.edit", NULL, edit_cb);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/check/finding-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, arrow);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, icon);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, place);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, message);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, effect);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, fixes);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, button);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, source);
    gtk_widget_class_bind_template_child(widget_class, MusterFindingRow, edit_button);
}

static void muster_finding_row_init(MusterFindingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_finding_row_new(MusterSession *session, MusterFindings *findings,
                                  const MusterFinding *finding)
{
    MusterFindingRow *self = g_object_new(MUSTER_TYPE_FINDING_ROW, "activatable", finding->line > 0, NULL);
    g_autofree char *place = muster_finding_dup_place(finding);
    g_autofree char *description = g_strconcat(muster_severity_label(finding->severity), ", ", place, NULL);

    self->session = session;
    self->findings = muster_findings_ref(findings);
    self->finding = finding;
    muster_image_show_severity(self->icon, finding->severity);
    gtk_widget_set_visible(GTK_WIDGET(self->arrow), finding->line > 0);
    muster_label_show(self->place, place);
    muster_label_show(self->message, finding->message);
    muster_label_show(self->effect, finding->effect);
    if (finding->fix_count > 0)
        show_fixes(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, finding->message,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    return GTK_WIDGET(self);
}
