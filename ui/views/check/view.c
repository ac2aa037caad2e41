#include "config.h"

#include "views/check/view.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/pace.h"
#include "common/signals.h"
#include "dialogs/event/picker.h"
#include "session/work.h"
#include "views/check/export.h"
#include "views/check/finding-row.h"
#include "views/check/listing.h"
#include "views/check/live-check.h"
#include "views/check/severity.h"

#include <glib/gi18n-lib.h>

#define ROWS_AT_ONCE 40
#define ROWS_IN_A_FRAME 4

struct _MusterCheckView {
    GtkBox parent_instance;

    GtkImage *icon;
    GtkLabel *verdict, *summary, *basis;
    GtkWidget *fix_all_button, *more_button, *pending;
    AdwBin *export, *event, *groups, *changes;

    MusterSession *session;
    MusterFindings *shown;
    GPtrArray *listed; /* those findings, the gravest first */
    guint row_count, row_limit;
};

G_DEFINE_FINAL_TYPE(MusterCheckView, muster_check_view, GTK_TYPE_BOX)

static const struct {
    const char *title, *description;
} group_texts[MUSTER_SEVERITY_COUNT] = {
    [MUSTER_SEVERITY_ERROR] = {N_("Errors"), N_("The list cannot be played as it is written")},
    [MUSTER_SEVERITY_WARNING] = {N_("Warnings"), N_("The list loads, but may not be what was meant")},
    [MUSTER_SEVERITY_NOTE] = {N_("Notes"), N_("What Muster could not check, which is no fault of the list")},
};

static const char *verdict_of(const MusterFindings *findings, const MusterDocument *document)
{
    if (muster_document_problem(document))
        return _("MegaMek Cannot Read This File");
    return muster_findings_pass(findings) ? _("This List Passes") : _("This List Has Errors");
}

static void show_verdict(MusterCheckView *self)
{
    const MusterForce *force = muster_session_get_force(self->session);
    const MusterLibrary *library = muster_force_library(force);
    g_autofree char *summary = muster_findings_dup_summary(self->shown);
    g_autofree char *basis =
        library ? muster_check_dup_basis(library, muster_force_edition(force), NULL) : NULL;
    int fixable = muster_findings_count_fixable(self->shown);
    g_autofree char *tip =
        g_strdup_printf(ngettext("Apply %d Safe Fix", "Apply %d Safe Fixes", fixable), fixable);

    muster_image_show_verdict(self->icon, self->shown);
    muster_label_show(self->verdict, verdict_of(self->shown, muster_force_document(force)));
    muster_label_show(self->summary, summary);
    muster_label_show(self->basis, basis);
    gtk_widget_set_visible(self->fix_all_button, fixable > 0);
    gtk_widget_set_tooltip_text(self->fix_all_button, tip);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "check.export", library != NULL);
}

static gboolean add_row(gpointer view, guint position)
{
    MusterCheckView *self = view;
    GtkWidget *groups = adw_bin_get_child(self->groups);

    if (position >= MIN(self->listed->len, self->row_limit)) {
        gtk_widget_set_size_request(groups, -1, -1);
        gtk_widget_set_visible(self->more_button, position < self->listed->len);
        return FALSE;
    }
    const MusterFinding *finding = self->listed->pdata[position];
    if (position == 0 || ((MusterFinding *)self->listed->pdata[position - 1])->severity != finding->severity)
        gtk_box_append(GTK_BOX(groups), g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title",
                                                     _(group_texts[finding->severity].title), "description",
                                                     _(group_texts[finding->severity].description), NULL));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(gtk_widget_get_last_child(groups)),
                              muster_finding_row_new(self->session, self->shown, finding));
    self->row_count = position + 1;
    return TRUE;
}

static void show_findings(MusterCheckView *self)
{
    GtkWidget *groups = gtk_box_new(GTK_ORIENTATION_VERTICAL, 18);

    g_ptr_array_set_size(self->listed, 0);
    for (MusterSeverity severity = 0; severity < MUSTER_SEVERITY_COUNT; severity++) {
        for (int i = 0; i < muster_findings_count(self->shown); i++) {
            if (muster_findings_get(self->shown, i)->severity == severity)
                g_ptr_array_add(self->listed, (gpointer)muster_findings_get(self->shown, i));
        }
    }
    /* As tall as the old rows until the new are all there, so that the page stays scrolled where it is. */
    gtk_widget_set_size_request(groups, -1, gtk_widget_get_height(GTK_WIDGET(self->groups)));
    adw_bin_set_child(self->groups, groups);
    gtk_widget_set_visible(GTK_WIDGET(self->groups), self->listed->len > 0);
    muster_pace(self, add_row, 0, ROWS_IN_A_FRAME);
}

static void show_changes(MusterCheckView *self)
{
    MusterDocument *document = muster_force_document(muster_session_get_force(self->session));
    gboolean modified = muster_document_is_modified(document);

    adw_bin_set_child(self->changes, modified ? muster_listing_new_changes(document) : NULL);
    gtk_widget_set_visible(self->pending, modified);
}

static void refresh(MusterCheckView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    MusterFindings *findings = muster_live_check_peek_findings(muster_live_check_of(self->session));
    if (!findings)
        return;
    if (findings != self->shown) {
        g_clear_pointer(&self->shown, muster_findings_unref);
        self->shown = muster_findings_ref(findings);
        show_verdict(self);
        show_findings(self);
    }
    show_changes(self);
}

static gboolean fix_all(MusterWork *work)
{
    return muster_check_fix_all(work->force, &work->error) >= 0;
}

static void fix_all_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    muster_session_work(MUSTER_CHECK_VIEW(widget)->session,
                        &(MusterWork){fix_all, NULL, _("Could Not Apply the Fixes"), .whole_list = TRUE});
}

static void more_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterCheckView *self = MUSTER_CHECK_VIEW(widget);
    self->row_limit *= 2;
    muster_pace(self, add_row, self->row_count, ROWS_IN_A_FRAME);
}

static void export_cb(GtkWidget *widget, const char *action, GVariant *suffix)
{
    MusterCheckView *self = MUSTER_CHECK_VIEW(widget);
    g_autoptr(GPtrArray) checked =
        muster_check_list_force(muster_session_get_force(self->session),
                                muster_live_check_get_findings(muster_live_check_of(self->session)));
    muster_export_report(widget, self->session, checked, g_variant_get_string(suffix, NULL));
}

static gboolean muster_check_view_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(MUSTER_CHECK_VIEW(widget)->groups);
}

static void muster_check_view_finalize(GObject *object)
{
    MusterCheckView *self = MUSTER_CHECK_VIEW(object);
    g_clear_pointer(&self->shown, muster_findings_unref);
    g_ptr_array_unref(self->listed);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_check_view_parent_class)->finalize(object);
}

static void muster_check_view_class_init(MusterCheckViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_check_view_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_check_view_finalize;

    gtk_widget_class_install_action(widget_class, "check.fix-all", NULL, fix_all_cb);
    gtk_widget_class_install_action(widget_class, "check.more", NULL, more_cb);
    gtk_widget_class_install_action(widget_class, "check.export", "s", export_cb);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/check/view.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, icon);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, verdict);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, summary);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, basis);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, fix_all_button);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, more_button);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, pending);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, export);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, event);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, groups);
    gtk_widget_class_bind_template_child(widget_class, MusterCheckView, changes);
}

static void muster_check_view_init(MusterCheckView *self)
{
    self->listed = g_ptr_array_new();
    self->row_limit = ROWS_AT_ONCE;
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->export, muster_export_button_new());
}

GtkWidget *muster_check_view_new(MusterSession *session)
{
    MusterCheckView *self = g_object_new(MUSTER_TYPE_CHECK_VIEW, NULL);
    self->session = g_object_ref(session);
    adw_bin_set_child(self->event, muster_event_picker_new(session));
    muster_listen(muster_live_check_of(session), "changed", G_CALLBACK(refresh), self);
    muster_listen(session, "saved", G_CALLBACK(refresh), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    return GTK_WIDGET(self);
}
