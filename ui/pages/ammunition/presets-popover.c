#include "config.h"

#include "pages/ammunition/presets-popover.h"

#include "common/compat.h"
#include "common/controls.h"
#include "common/names.h"
#include "common/rows.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>
#include <muster/presets.h>

#define MOST_MISSES_SHOWN 6

struct _MusterPresetsPopover {
    GtkPopover parent_instance;

    GtkLabel *hint;
    GtkWidget *scroller;
    GtkListBox *list;

    MusterSession *session;
    GPtrArray *presets;
    char *pending_name; /* that the player is being asked about */
};

G_DEFINE_FINAL_TYPE(MusterPresetsPopover, muster_presets_popover, GTK_TYPE_POPOVER)

static GtkWidget *row_new(const MusterPreset *preset, guint position)
{
    g_autofree char *summary = muster_preset_dup_summary(preset);
    g_autofree char *label = g_strdup_printf(_("Delete “%s”"), preset->name);
    AdwActionRow *row = muster_text_row_new(preset->name, summary);
    GtkWidget *delete = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, "tooltip-text", label, "action-target",
                                     g_variant_new_uint32(position), "action-name", "presets.delete", NULL);
    muster_name(delete, label);
    muster_row_keep_to_one_line(row);
    g_object_set(row, "tooltip-text", summary, "activatable", TRUE, "action-target",
                 g_variant_new_uint32(position), "action-name", "presets.apply", NULL);
    adw_action_row_add_suffix(row, delete);
    return GTK_WIDGET(row);
}

static char *dup_hint(MusterPresetsPopover *self)
{
    int count = muster_session_count_selected(self->session);
    if (self->presets->len == 0)
        return g_strdup(
            _("Choose this unit’s munitions and save them. Other units can then take them in a click."));
    if (count == 1)
        return g_strdup_printf(_("Load %s with:"), muster_session_get_current(self->session)->name);
    return g_strdup_printf(
        ngettext("Load the %'d selected unit with:", "Load the %'d selected units with:", count), count);
}

/* The file is read each time, since another window or the command line may have changed it. */
static void show(GtkWidget *widget)
{
    MusterPresetsPopover *self = MUSTER_PRESETS_POPOVER(widget);
    const MusterUnit *unit = muster_session_get_current(self->session);
    g_autoptr(GError) error = NULL;
    muster_list_box_clear(self->list);
    g_clear_pointer(&self->presets, g_ptr_array_unref);
    self->presets = muster_presets_load(&error);
    for (guint i = 0; self->presets && i < self->presets->len; i++)
        gtk_list_box_append(self->list, row_new(self->presets->pdata[i], i));

    g_autofree char *hint = self->presets ? dup_hint(self) : g_strdup(error->message);
    muster_label_show(self->hint, hint);
    gtk_widget_set_visible(self->scroller, self->presets && self->presets->len > 0);
    gtk_widget_action_set_enabled(
        widget, "presets.save",
        !error && unit &&
            muster_unit_has_munition_choice(unit,
                                            muster_force_edition(muster_session_get_force(self->session))));
    GTK_WIDGET_CLASS(muster_presets_popover_parent_class)->show(widget);
}

static void report_misses(MusterPresetsPopover *self, const GArray *misses)
{
    g_autofree char *heading = g_strdup_printf(
        ngettext("%'u Bin Was Left as It Was", "%'u Bins Were Left as They Were", misses->len), misses->len);
    g_autoptr(GString) body = g_string_new(NULL);
    guint shown = MIN(misses->len, MOST_MISSES_SHOWN), more = misses->len - shown;
    for (guint i = 0; i < shown; i++) {
        g_autofree char *text = muster_preset_miss_dup_text(&g_array_index(misses, MusterPresetMiss, i),
                                                            muster_session_get_force(self->session));
        g_string_append_printf(body, "%s\n", text);
    }
    if (more > 0)
        g_string_append_printf(body, ngettext("And %'u more", "And %'u more", more), more);
    muster_alert(GTK_WIDGET(self), heading, g_strchomp(body->str), NULL, NULL);
}

typedef struct {
    GPtrArray *presets;
    const MusterPreset *preset;
    MusterPresetOutcome outcome;
} Loading;

static void loading_free(gpointer data)
{
    Loading *loading = data;
    g_ptr_array_unref(loading->presets);
    muster_preset_outcome_clear(&loading->outcome);
    g_free(loading);
}

static gboolean load_units(MusterWork *work)
{
    Loading *loading = work->data;
    return muster_preset_apply(loading->preset, work->force, work->units, work->count, &loading->outcome,
                               &work->error);
}

/* Nobody expects a preset to load a weapon that it says nothing of. Caller unrefs. */
static GArray *list_surprises(const GArray *misses)
{
    GArray *surprises = g_array_new(FALSE, FALSE, sizeof(MusterPresetMiss));
    for (guint i = 0; i < misses->len; i++)
        if (g_array_index(misses, MusterPresetMiss, i).reason != MUSTER_MISS_NO_CHOICE)
            g_array_append_vals(surprises, &g_array_index(misses, MusterPresetMiss, i), 1);
    return surprises;
}

static void units_loaded(MusterWork *work)
{
    const Loading *loading = work->data;
    int changed = loading->outcome.changed;
    if (changed > 0)
        muster_session_toast_undo(work->session,
                                  ngettext("Loaded %'d bin from “%s”", "Loaded %'d bins from “%s”", changed),
                                  changed, loading->preset->name);
    else
        muster_session_toast(work->session, _("“%s” changes no bin"), loading->preset->name);
    g_autoptr(GArray) surprises = list_surprises(loading->outcome.misses);
    if (surprises->len > 0 && gtk_widget_get_root(work->owner))
        report_misses(work->owner, surprises);
}

static void apply_action(GtkWidget *widget, const char *name, GVariant *position)
{
    MusterPresetsPopover *self = MUSTER_PRESETS_POPOVER(widget);
    Loading loading = {g_ptr_array_ref(self->presets), self->presets->pdata[g_variant_get_uint32(position)]};
    gtk_popover_popdown(GTK_POPOVER(self));
    muster_session_work(
        self->session, &(MusterWork){load_units, units_loaded, _("Could Not Apply the Preset"), .owner = self,
                                     .data = g_memdup2(&loading, sizeof loading), .free_data = loading_free});
}

static void remember_name(MusterPresetsPopover *self, const char *name)
{
    g_free(self->pending_name);
    self->pending_name = g_strdup(name);
}

/* Asks before the pending preset is lost. */
static void confirm(MusterPresetsPopover *self, const char *heading, const char *accept_label,
                    MusterResponseFunc responded)
{
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel")}, {"accept", accept_label, ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    g_autofree char *body = g_strdup_printf(_("The choices saved as “%s” will be lost."), self->pending_name);
    muster_alert(GTK_WIDGET(self), heading, body, responses, responded);
}

static void delete_answered_cb(gpointer owner, const char *response)
{
    MusterPresetsPopover *self = owner;
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "accept") && !muster_presets_delete(self->pending_name, &error))
        muster_session_report(self->session, _("Could Not Delete the Preset"), error);
}

static void delete_action(GtkWidget *widget, const char *name, GVariant *position)
{
    MusterPresetsPopover *self = MUSTER_PRESETS_POPOVER(widget);
    const MusterPreset *preset = self->presets->pdata[g_variant_get_uint32(position)];
    remember_name(self, preset->name);
    gtk_popover_popdown(GTK_POPOVER(self));
    confirm(self, _("Delete the Preset?"), _("_Delete"), delete_answered_cb);
}

/* False if the name is taken. */
static gboolean save_pending(MusterPresetsPopover *self, gboolean replace)
{
    const MusterUnit *unit = muster_session_get_current(self->session);
    g_autoptr(GError) error = NULL;
    if (muster_presets_save(self->pending_name, muster_session_get_force(self->session),
                            unit ? unit->index : MUSTER_NO_UNIT, replace, &error))
        muster_session_toast(self->session, _("Saved the preset “%s”"), self->pending_name);
    if (!replace && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_EXISTS))
        return FALSE;
    muster_session_report(self->session, _("Could Not Save the Preset"), error);
    return TRUE;
}

static void replace_answered_cb(gpointer owner, const char *response)
{
    if (g_str_equal(response, "accept"))
        save_pending(owner, TRUE);
}

static void named_cb(gpointer owner, const char *name)
{
    remember_name(owner, name);
    if (!save_pending(owner, FALSE))
        confirm(owner, _("Replace the Preset?"), _("_Replace"), replace_answered_cb);
}

static void save_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_popover_popdown(GTK_POPOVER(widget));
    muster_prompt(widget, _("Name the Preset"), "", _("_Save"), named_cb);
}

GtkWidget *muster_presets_popover_new(MusterSession *session)
{
    MusterPresetsPopover *self = g_object_new(MUSTER_TYPE_PRESETS_POPOVER, NULL);
    self->session = session;
    return GTK_WIDGET(self);
}

static void muster_presets_popover_finalize(GObject *object)
{
    MusterPresetsPopover *self = MUSTER_PRESETS_POPOVER(object);
    g_clear_pointer(&self->presets, g_ptr_array_unref);
    g_free(self->pending_name);
    G_OBJECT_CLASS(muster_presets_popover_parent_class)->finalize(object);
}

static void muster_presets_popover_class_init(MusterPresetsPopoverClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_presets_popover_finalize;
    widget_class->show = show;
    gtk_widget_class_install_action(widget_class, "presets.apply", "u", apply_action);
    gtk_widget_class_install_action(widget_class, "presets.delete", "u", delete_action);
    gtk_widget_class_install_action(widget_class, "presets.save", NULL, save_action);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/pages/ammunition/presets-popover.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterPresetsPopover, hint);
    gtk_widget_class_bind_template_child(widget_class, MusterPresetsPopover, scroller);
    gtk_widget_class_bind_template_child(widget_class, MusterPresetsPopover, list);
}

static void muster_presets_popover_init(MusterPresetsPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
