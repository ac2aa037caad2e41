#include "config.h"

#include "views/campaign/view-private.h"

#include "common/focus.h"
#include "common/pace.h"
#include "common/page-window.h"
#include "common/rows.h"
#include "common/signals.h"
#include "common/theme.h"
#include "paint/trend.h"
#include "widgets/wrap-box.h"

#include <glib/gi18n-lib.h>

#define ROWS_AT_A_TIME 40
#define ROWS_IN_A_FRAME 14

G_DEFINE_FINAL_TYPE(MusterCampaignView, muster_campaign_view, ADW_TYPE_BIN)

static void campaign_selected_cb(MusterCampaignView *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    const MusterCampaignSummary *summary = self->summaries->pdata[gtk_list_box_row_get_index(row)];
    if (summary->id != self->campaign->id || muster_campaign_view_is_busy(self))
        muster_campaign_view_submit(self, &(MusterCampaignJob){.id = summary->id});
}

static void show_campaigns(MusterCampaignView *self)
{
    bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->campaign_list));
    g_signal_handlers_block_by_func(self->campaign_list, campaign_selected_cb, self);
    muster_list_box_clear(self->campaign_list);
    for (guint i = 0; i < self->summaries->len; i++) {
        const MusterCampaignSummary *summary = self->summaries->pdata[i];
        GtkWidget *row = muster_campaign_row_new(summary);
        gtk_list_box_append(self->campaign_list, row);
        if (summary->id != self->campaign->id)
            continue;
        gtk_list_box_select_row(self->campaign_list, GTK_LIST_BOX_ROW(row));
        if (had_focus)
            gtk_widget_grab_focus(row);
    }
    g_signal_handlers_unblock_by_func(self->campaign_list, campaign_selected_cb, self);
}

static void show_stages(MusterCampaignView *self)
{
    const GPtrArray *stages = self->campaign->stages;
    guint hidden = stages->len - MIN(stages->len, self->stage_limit);
    muster_list_box_clear(self->stage_list);
    for (guint i = stages->len; i-- > hidden;)
        gtk_list_box_append(
            self->stage_list,
            muster_stage_row_new(stages->pdata[i], i ? stages->pdata[i - 1] : NULL, i + 1 == stages->len));
    if (hidden > 0)
        gtk_list_box_append(self->stage_list, muster_more_row_new(hidden, "campaign.more-entries"));
}

static gboolean add_career(gpointer view, guint position)
{
    MusterCampaignView *self = view;
    const GPtrArray *careers = self->campaign->careers;
    gboolean listed = position < MIN(careers->len, self->career_limit);
    if (listed)
        gtk_list_box_append(self->career_list, muster_career_row_new(careers->pdata[position], position));
    else if (position < careers->len)
        gtk_list_box_append(self->career_list,
                            muster_more_row_new(careers->len - position, "campaign.more-units"));
    return listed;
}

/* The rows before FIRST stay. */
static void show_careers(MusterCampaignView *self, guint first)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->career_list, (int)first));)
        gtk_list_box_remove(self->career_list, GTK_WIDGET(row));
    muster_pace(self, add_career, first, ROWS_IN_A_FRAME);
}

static char *dup_stamp(const MusterCampaignJob *job)
{
    GString *stamp = g_string_new(NULL);
    for (guint i = 0; i < job->summaries->len; i++) {
        const MusterCampaignSummary *summary = job->summaries->pdata[i];
        g_string_append_printf(stamp, "%d %s %d %d %d\n", summary->id, summary->name, summary->entries,
                               summary->bv, summary->id == job->campaign->id);
    }
    for (guint i = 0; i < job->campaign->stages->len; i++) {
        const MusterStage *stage = job->campaign->stages->pdata[i];
        g_string_append_printf(stamp, "%" G_GINT64_FORMAT " %s %d %d\n", stage->time, stage->title,
                               stage->dated, stage->bv_today);
    }
    return g_string_free(stamp, FALSE);
}

static void show_campaign(MusterCampaignView *self)
{
    g_autofree char *words = muster_trend_describe(self->campaign->stages);
    gtk_label_set_label(self->name_label, self->campaign->name);
    gtk_label_set_label(self->summary_label, words);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
    show_campaigns(self);
    show_stages(self);
    show_careers(self, 0);
}

static void show_job(MusterCampaignView *self, MusterCampaignJob *job)
{
    if (job->read_error) {
        g_autofree char *markup = g_markup_escape_text(job->read_error->message, -1);
        adw_status_page_set_description(self->trouble, markup);
    }
    gtk_stack_set_visible_child_name(self->pages, job->read_error ? "trouble"
                                                  : job->campaign ? "campaign"
                                                                  : "empty");
    if (!job->campaign)
        return;

    /* Rows that would come out the same are left alone, so that focus and a click under way survive. */
    g_autofree char *stamp = dup_stamp(job);
    if (g_strcmp0(stamp, self->stamp) == 0)
        return;
    g_free(self->stamp);
    g_clear_pointer(&self->summaries, g_ptr_array_unref);
    g_clear_pointer(&self->campaign, muster_campaign_free);
    self->stamp = g_steal_pointer(&stamp);
    self->summaries = g_steal_pointer(&job->summaries);
    self->campaign = g_steal_pointer(&job->campaign);
    show_campaign(self);
}

static gboolean focus_selected_campaign(gpointer view)
{
    return muster_focus_enter(gtk_list_box_get_selected_row(MUSTER_CAMPAIGN_VIEW(view)->campaign_list));
}

static gboolean muster_campaign_view_grab_focus(GtkWidget *view)
{
    return focus_selected_campaign(view);
}

void muster_campaign_view_show(MusterCampaignView *self, MusterCampaignJob *job)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    gboolean had_focus = muster_focus_is_in(page);
    show_job(self, job);
    if (had_focus && page != gtk_stack_get_visible_child(self->pages))
        muster_focus_enter(self);
}

static void refresh(gpointer view)
{
    MusterCampaignView *self = view;
    if (!gtk_widget_get_mapped(view) || !muster_session_get_library(self->session))
        return;
    gtk_button_set_label(self->record_button, muster_force_is_record(muster_session_get_force(self->session))
                                                  ? _("Import O_pen Result…")
                                                  : _("_Record Open Force…"));
    if (self->jobs.length < 2)
        muster_campaign_view_submit(self, &(MusterCampaignJob){0});
}

static void refresh_cb(GtkWidget *view, const char *action, GVariant *unused)
{
    refresh(view);
}

/* Another window or program may have written meanwhile. */
static void activity_cb(MusterCampaignView *self, GParamSpec *spec, GtkWindow *window)
{
    if (gtk_window_is_active(window))
        refresh(self);
}

static void realize_cb(MusterCampaignView *self)
{
    muster_listen(gtk_widget_get_root(GTK_WIDGET(self)), "notify::is-active", G_CALLBACK(activity_cb), self);
}

static void more_cb(GtkWidget *view, const char *action, GVariant *unused)
{
    MusterCampaignView *self = MUSTER_CAMPAIGN_VIEW(view);
    bool units = g_str_equal(action, "campaign.more-units");
    guint *limit = units ? &self->career_limit : &self->stage_limit, first_new = *limit;
    *limit *= 2;
    if (units)
        show_careers(self, first_new);
    else
        show_stages(self);
    GtkListBoxRow *row =
        gtk_list_box_get_row_at_index(units ? self->career_list : self->stage_list, (int)first_new);
    if (row)
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void history_cb(GtkWidget *view, const char *action, GVariant *position)
{
    const MusterCareer *career =
        MUSTER_CAMPAIGN_VIEW(view)->campaign->careers->pdata[g_variant_get_int32(position)];
    muster_page_window_show(view, career->latest->name, muster_career_page_new(career));
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
    const MusterCampaign *campaign = MUSTER_CAMPAIGN_VIEW(view)->campaign;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), NULL);
    if (campaign)
        muster_trend_paint(cr, layout, campaign->stages, muster_theme_palette(), width, height);
}

static void muster_campaign_view_dispose(GObject *object)
{
    MusterCampaignView *self = MUSTER_CAMPAIGN_VIEW(object);
    muster_pace_stop(self, add_career);
    if (adw_bin_get_child(ADW_BIN(self)))
        g_signal_handlers_disconnect_by_data(self->campaign_list, self);
    G_OBJECT_CLASS(muster_campaign_view_parent_class)->dispose(object);
}

static void muster_campaign_view_finalize(GObject *object)
{
    MusterCampaignView *self = MUSTER_CAMPAIGN_VIEW(object);
    g_clear_pointer(&self->summaries, g_ptr_array_unref);
    g_clear_pointer(&self->campaign, muster_campaign_free);
    g_free(self->stamp);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_campaign_view_parent_class)->finalize(object);
}

static void muster_campaign_view_class_init(MusterCampaignViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_campaign_view_grab_focus);
    object_class->dispose = muster_campaign_view_dispose;
    object_class->finalize = muster_campaign_view_finalize;

    muster_campaign_view_install_actions(widget_class);
    gtk_widget_class_install_action(widget_class, "campaign.refresh", NULL, refresh_cb);
    gtk_widget_class_install_action(widget_class, "campaign.history", "i", history_cb);
    gtk_widget_class_install_action(widget_class, "campaign.more-entries", "i", more_cb);
    gtk_widget_class_install_action(widget_class, "campaign.more-units", "i", more_cb);
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    g_type_ensure(MUSTER_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/campaign/view.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, campaign_stop);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, pages);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, trouble);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, campaign_list);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, stage_list);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, career_list);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, name_label);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, summary_label);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, record_button);
    gtk_widget_class_bind_template_child(widget_class, MusterCampaignView, chart);
}

static void muster_campaign_view_init(MusterCampaignView *self)
{
    self->stage_limit = self->career_limit = ROWS_AT_A_TIME;
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_tab_stop_set_enter_func(self->campaign_stop, focus_selected_campaign, self);
    gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
    muster_theme_follow(GTK_WIDGET(self->chart));
    g_signal_connect_swapped(self->campaign_list, "row-selected", G_CALLBACK(campaign_selected_cb), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect(self, "realize", G_CALLBACK(realize_cb), NULL);
}

GtkWidget *muster_campaign_view_new(MusterSession *session)
{
    MusterCampaignView *self = g_object_new(MUSTER_TYPE_CAMPAIGN_VIEW, NULL);
    self->session = g_object_ref(session);
    muster_listen(session, "list-changed", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
