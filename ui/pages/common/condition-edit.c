#include "config.h"

#include "pages/common/condition-edit.h"

#include "paint/silhouette/silhouette.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

const MusterUnit *muster_session_get_machine(MusterSession *session)
{
    const MusterUnit *unit = muster_session_get_current(session);
    return unit && unit->design ? unit : NULL;
}

void muster_session_report_edit(MusterSession *session, const GError *error)
{
    muster_session_report(session, _("Could Not Change the Unit"), error);
}

void muster_session_set_quantity(MusterSession *session, MusterQuantity quantity, int value)
{
    const MusterUnit *unit = muster_session_get_machine(session);
    if (!unit)
        return;
    g_autofree MusterCondition *condition = muster_condition_copy(unit->condition);
    quantity.set(&quantity, condition, unit->design, value);
    g_autoptr(GError) error = NULL;
    muster_force_set_condition(muster_session_get_force(session), unit->index, condition, &error);
    muster_session_report_edit(session, error);
}

typedef struct {
    MusterUnitsFunc change;
    const char *done;
} Change;

static gboolean change_units(MusterWork *work)
{
    const Change *change = work->data;
    return work->count > 0 && change->change(work->force, work->units, work->count, &work->error);
}

static void units_changed(MusterWork *work)
{
    g_autofree char *several = g_strdup_printf(ngettext("%'d unit", "%'d units", work->count), work->count);
    muster_session_toast_undo(work->session, ((const Change *)work->data)->done,
                              work->count > 1 ? several : muster_session_get_current(work->session)->name);
}

void muster_session_change_selection(MusterSession *session, MusterUnitsFunc change, const char *done)
{
    Change data = {change, done};
    muster_session_work(session, &(MusterWork){change_units, units_changed, _("Could Not Change the Unit"),
                                               .data = g_memdup2(&data, sizeof data), .free_data = g_free});
}

gboolean muster_session_any_machine(MusterSession *session, MusterUnitTest test)
{
    MusterForce *force = muster_session_get_force(session);
    int count = 0;
    g_autofree int *units = muster_session_dup_selection(session, &count);
    for (int i = 0; i < count; i++) {
        const MusterUnit *unit = muster_force_unit(force, units[i]);
        if (unit->design && test(unit, muster_force_edition(force)))
            return TRUE;
    }
    return FALSE;
}

static GdkPaintable *draw_person(void)
{
    const float size = 96;
    GtkSnapshot *snapshot = gtk_snapshot_new();
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, size, size));
    muster_silhouette_paint_plain(cr, MUSTER_FIGURE_PERSON, size, size);
    cairo_destroy(cr);
    return gtk_snapshot_free_to_paintable(snapshot, &GRAPHENE_SIZE_INIT(size, size));
}

static GtkWidget *check_button_new(void)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(_("_Check the File"));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", "check");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.view");
    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(button, "pill");
    return button;
}

void muster_session_explain_no_machine(MusterSession *session, AdwStatusPage *page)
{
    const MusterUnit *unit = muster_session_get_current(session);
    gboolean unknown = unit && !unit->is_person;
    if (unknown != (adw_status_page_get_child(page) != NULL))
        adw_status_page_set_child(page, unknown ? check_button_new() : NULL);
    if (!unit) {
        adw_status_page_set_icon_name(page, "list-add-symbolic");
        adw_status_page_set_title(page, _("No Unit Selected"));
        adw_status_page_set_description(page, _("Add a unit to the force to begin."));
    } else if (unit->is_person) {
        g_autoptr(GdkPaintable) person = draw_person();
        adw_status_page_set_paintable(page, person);
        adw_status_page_set_title(page, _("On Foot"));
        adw_status_page_set_description(page,
                                        _("This is a person who left a unit. Wounds are on the Crew page."));
    } else {
        g_autofree char *reason =
            g_markup_printf_escaped("%s\n%s", unit->unscored ? unit->unscored : "",
                                    _("Its damage and ammunition stay as the file has them."));
        adw_status_page_set_icon_name(page, "dialog-question-symbolic");
        adw_status_page_set_title(page, _("Design Not Available"));
        adw_status_page_set_description(page, reason);
    }
}
