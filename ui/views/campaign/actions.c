/* What the player can ask of the Campaign view. A function named for the store runs on a worker thread. */
#include "config.h"

#include "views/campaign/view-private.h"

#include "common/compat.h"
#include "common/file-names.h"
#include "session/work.h"
#include "views/campaign/debrief-dialog.h"

#include <glib/gi18n-lib.h>
#include <muster/report.h>
#include <muster/safe-write.h>

typedef MusterCampaignJob Job;

static MusterForce *force_of(MusterCampaignView *self)
{
    return muster_session_get_force(self->session);
}

/* A dialog's answer applies to the campaign that was on show when it opened. */
static MusterCampaignView *begin_asking(GtkWidget *view, GVariant *stage)
{
    MusterCampaignView *self = MUSTER_CAMPAIGN_VIEW(view);
    self->asked_campaign = self->campaign->id;
    self->asked_stage = stage ? g_variant_get_int32(stage) : 0;
    return self;
}

/* Takes the bytes and name of the open list, since the worker must not touch the session's own. */
static void submit_with_open_list(MusterCampaignView *self, Job job)
{
    job.bytes = muster_document_dup_bytes(muster_force_document(force_of(self)));
    muster_campaign_view_submit(self, &job);
}

/* Results. */

static gboolean store_result(Job *job, MusterStore *store, GError **error)
{
    return muster_debrief_commit(job->debrief, store, job->text, TRUE, error);
}

static void result_stored(MusterCampaignView *self, Job *job)
{
    muster_session_toast(self->session, "%s", _("Result imported. Open its entry for the next force."));
}

static void debrief_accepted(gpointer view, MusterDebrief *debrief, const char *title)
{
    muster_campaign_view_submit(view, &(Job){store_result, result_stored, _("Could Not Import the Result"),
                                             debrief->campaign, .text = g_strdup(title), .debrief = debrief});
}

static gboolean match_with_store(Job *job, MusterStore *store, GError **error)
{
    g_autoptr(MusterDocument) result = job->file ? muster_document_load(job->file, NULL, error)
                                                 : muster_document_new(job->bytes, job->text, error);
    job->debrief =
        result ? muster_debrief_new(store, job->id, result, job->library, job->edition, error) : NULL;
    return job->debrief != NULL;
}

static void result_matched(MusterCampaignView *self, Job *job)
{
    muster_debrief_dialog_show(GTK_WIDGET(self), g_steal_pointer(&job->debrief), debrief_accepted);
}

static Job matching_job(const MusterCampaignView *self)
{
    return (Job){match_with_store, result_matched, _("Could Not Import the Result"), self->asked_campaign};
}

static void submit_with_file(gpointer view, GFile *file, Job job)
{
    if (!file)
        return;
    job.file = g_object_ref(file);
    muster_campaign_view_submit(view, &job);
}

static void result_chosen(gpointer view, GFile *file)
{
    submit_with_file(view, file, matching_job(view));
}

static void result_cb(GtkWidget *view, const char *action, GVariant *unused)
{
    begin_asking(view, NULL);
    muster_choose_file(
        view, &(MusterFileChoice){MUSTER_CHOOSE_FILE, _("Import Match Result"), _("Unit Lists"), "mul"},
        result_chosen);
}

/* Starting and recording. An `asked_campaign` of 0 is a new one. */

/* In place of the number of an entry. */
#define STARTS_CAMPAIGN 1

static gboolean store_force(Job *job, MusterStore *store, GError **error)
{
    g_autoptr(MusterDocument) document = muster_document_new(job->bytes, NULL, error);
    if (!document)
        return FALSE;
    g_autoptr(MusterForce) force = muster_force_new(document, job->library, job->edition);
    if (job->number != STARTS_CAMPAIGN)
        return muster_campaign_record(store, job->id, job->text, force, error);
    int id = muster_campaign_start(store, job->text, force, error);
    job->id = id ? id : job->id;
    return id != 0;
}

static void force_named(gpointer view, const char *text)
{
    MusterCampaignView *self = view;
    bool starts = !self->asked_campaign;
    submit_with_open_list(
        self,
        (Job){store_force, NULL, starts ? _("Could Not Start the Campaign") : _("Could Not Record the Force"),
              self->asked_campaign, .number = starts ? STARTS_CAMPAIGN : 0, .text = g_strdup(text)});
}

static void ask_for_name(MusterCampaignView *self)
{
    g_autofree char *name = muster_session_dup_name(self->session);
    if (self->asked_campaign)
        muster_prompt(GTK_WIDGET(self), _("Record the Open Force"), _("Repairs and refits"), _("_Record"),
                      force_named);
    else
        muster_prompt(GTK_WIDGET(self), _("Name the Campaign"), name, _("_Start"), force_named);
}

static gboolean give_ids(MusterWork *work)
{
    return muster_force_give_ids(work->force, &work->error);
}

static void ids_given(MusterWork *work)
{
    if (gtk_widget_get_mapped(work->owner))
        ask_for_name(work->owner);
}

static void ids_answered(gpointer view, const char *response)
{
    if (g_str_equal(response, "give"))
        muster_session_work(MUSTER_CAMPAIGN_VIEW(view)->session,
                            &(MusterWork){give_ids, ids_given, _("Could Not Give the Units IDs"),
                                          .whole_list = TRUE, .owner = view});
}

static void prepare_force(MusterCampaignView *self)
{
    g_autoptr(GError) error = NULL;
    int missing = muster_force_count_missing_ids(force_of(self));
    if (!muster_force_check_recordable(force_of(self), &error)) {
        muster_session_report(self->session, _("Could Not Use This List"), error);
    } else if (missing == 0) {
        ask_for_name(self);
    } else {
        g_autofree char *heading =
            g_strdup_printf(ngettext("Give %'d Unit an ID?", "Give %'d Units IDs?", missing), missing);
        const MusterResponse responses[] = {
            {"cancel", _("_Cancel")}, {"give", _("_Give IDs"), ADW_RESPONSE_SUGGESTED}, {NULL}};
        muster_alert(
            GTK_WIDGET(self), heading,
            _("A unit is known after a match by an ID of its own. This adds IDs to the open list: save "
              "it before you load it in MegaMek."),
            responses, ids_answered);
    }
}

static void start_cb(GtkWidget *view, const char *action, GVariant *unused)
{
    MUSTER_CAMPAIGN_VIEW(view)->asked_campaign = 0;
    prepare_force(MUSTER_CAMPAIGN_VIEW(view));
}

static void caution_answered(gpointer view, const char *response)
{
    if (g_str_equal(response, "record"))
        prepare_force(view);
}

static void check_before_recording(MusterCampaignView *self)
{
    const MusterResponse responses[] = {{"cancel", _("_Cancel")}, {"record", _("_Record Anyway")}, {NULL}};
    g_autofree char *caution = muster_campaign_dup_caution(self->campaign, force_of(self));
    g_autofree char *name = muster_session_dup_name(self->session);
    g_autofree char *heading = g_strdup_printf(_("Record “%s”?"), name);
    if (caution && muster_force_check_recordable(force_of(self), NULL))
        muster_alert(GTK_WIDGET(self), heading, caution, responses, caution_answered);
    else
        prepare_force(self);
}

static void record_cb(GtkWidget *view, const char *action, GVariant *unused)
{
    MusterCampaignView *self = begin_asking(view, NULL);
    if (!muster_force_is_record(force_of(self))) {
        check_before_recording(self);
        return;
    }
    Job job = matching_job(self);
    job.text = muster_session_dup_name(self->session);
    submit_with_open_list(self, job);
}

/* Opening and exporting. */

/* A name for an entry's file, or for the whole campaign's if NUMBER is 0. */
static char *dup_file_name(const MusterCampaign *campaign, int number, MusterStageFile which,
                           const char *suffix)
{
    const char *format = which == MUSTER_STAGE_RESULT_FILE ? _("%s %d result") : "%s %d";
    g_autofree char *stem =
        number ? g_strdup_printf(format, campaign->name, number) : g_strdup(campaign->name);
    return g_strdelimit(g_strjoin(".", stem, suffix, NULL), "/\\", '-');
}

static gboolean read_from_store(Job *job, MusterStore *store, GError **error)
{
    job->bytes = muster_campaign_dup_file(store, job->id, job->number, job->which, error);
    return job->bytes != NULL;
}

static void stage_read(MusterCampaignView *self, Job *job)
{
    muster_session_open_list(self->session, job->bytes, job->text);
}

static MusterStageFile file_of_action(const char *action)
{
    return g_str_has_suffix(action, "-result") ? MUSTER_STAGE_RESULT_FILE : MUSTER_STAGE_FORCE_FILE;
}

static void open_cb(GtkWidget *view, const char *action, GVariant *stage)
{
    MusterCampaignView *self = begin_asking(view, stage);
    MusterStageFile which = file_of_action(action);
    muster_campaign_view_submit(self, &(Job){read_from_store, stage_read, _("Could Not Open the Entry"),
                                             self->asked_campaign, self->asked_stage, which,
                                             dup_file_name(self->campaign, self->asked_stage, which, NULL)});
}

static gboolean export_from_store(Job *job, MusterStore *store, GError **error)
{
    if (!job->number && !muster_check_export_name(job->file, error))
        return FALSE;
    g_autoptr(GBytes) bytes = job->number
                                  ? muster_campaign_dup_file(store, job->id, job->number, job->which, error)
                                  : muster_campaign_pack(store, job->id, error);
    return bytes && muster_safe_write(job->file, bytes, error);
}

static void exported(MusterCampaignView *self, Job *job)
{
    g_autofree char *name = muster_file_name(job->file);
    muster_session_toast(self->session, _("Exported “%s”"), name);
}

static void export_chosen(gpointer view, GFile *file)
{
    MusterCampaignView *self = view;
    submit_with_file(self, file,
                     (Job){export_from_store, exported, _("Could Not Export"), self->asked_campaign,
                           self->asked_stage, self->asked_file});
}

static void export_cb(GtkWidget *view, const char *action, GVariant *stage)
{
    MusterCampaignView *self = begin_asking(view, stage);
    const char *suffix = stage ? "mul" : MUSTER_CAMPAIGN_SUFFIX;
    self->asked_file = file_of_action(action);
    g_autofree char *name = dup_file_name(self->campaign, self->asked_stage, self->asked_file, suffix);
    MusterFileChoice choice = {MUSTER_CHOOSE_SAVE, stage ? _("Export Entry") : _("Export Campaign"),
                               stage ? _("Unit Lists") : _("Campaigns"), suffix, name};
    muster_choose_file(view, &choice, export_chosen);
}

/* Whole campaigns. */

static gboolean store_archive(Job *job, MusterStore *store, GError **error)
{
    int id = muster_campaign_unpack_file(store, job->file, error);
    job->id = id ? id : job->id;
    return id != 0;
}

static void archive_chosen(gpointer view, GFile *file)
{
    submit_with_file(view, file, (Job){store_archive, NULL, _("Could Not Import the Campaign")});
}

static void import_cb(GtkWidget *view, const char *action, GVariant *unused)
{
    MusterFileChoice choice = {MUSTER_CHOOSE_FILE, _("Import Campaign"), _("Campaigns"),
                               MUSTER_CAMPAIGN_SUFFIX};
    muster_choose_file(view, &choice, archive_chosen);
}

static gboolean store_name(Job *job, MusterStore *store, GError **error)
{
    return muster_campaign_rename(store, job->id, job->text, error);
}

static void renamed(gpointer view, const char *text)
{
    MusterCampaignView *self = view;
    muster_campaign_view_submit(self, &(Job){store_name, NULL, _("Could Not Rename the Campaign"),
                                             self->asked_campaign, .text = g_strdup(text)});
}

static void rename_cb(GtkWidget *view, const char *action, GVariant *unused)
{
    muster_prompt(view, _("Rename Campaign"), begin_asking(view, NULL)->campaign->name, _("_Rename"),
                  renamed);
}

static gboolean delete_from_store(Job *job, MusterStore *store, GError **error)
{
    return job->number ? muster_campaign_drop_stage(store, job->id, job->number, error)
                       : muster_campaign_delete(store, job->id, error);
}

static void deletion_answered(gpointer view, const char *response)
{
    MusterCampaignView *self = view;
    if (g_str_equal(response, "delete"))
        muster_campaign_view_submit(self, &(Job){delete_from_store, NULL, _("Could Not Delete"),
                                                 self->asked_campaign, self->asked_stage});
}

static void delete_cb(GtkWidget *view, const char *action, GVariant *number)
{
    const MusterCampaign *campaign = begin_asking(view, number)->campaign;
    const MusterStage *latest = campaign->stages->pdata[campaign->stages->len - 1];
    g_autofree char *heading = g_strdup_printf(number ? _("Remove “%s”?") : _("Delete “%s”?"),
                                               number ? latest->title : campaign->name);
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel")},
        {"delete", number ? _("_Remove") : _("_Delete"), ADW_RESPONSE_DESTRUCTIVE},
        {NULL}};
    muster_alert(
        view, heading,
        number ? _("The campaign goes back to the entry before it. This cannot be undone.")
               : _("Its timeline and unit histories will be gone for good. Export it first to keep a copy."),
        responses, deletion_answered);
}

void muster_campaign_view_install_actions(GtkWidgetClass *class)
{
    static const struct {
        const char *name, *parameter;
        GtkWidgetActionActivateFunc activate;
    } actions[] = {
        {"campaign.start", NULL, start_cb},         {"campaign.record", NULL, record_cb},
        {"campaign.result", NULL, result_cb},       {"campaign.open", "i", open_cb},
        {"campaign.open-result", "i", open_cb},     {"campaign.export-force", "i", export_cb},
        {"campaign.export-result", "i", export_cb}, {"campaign.export", NULL, export_cb},
        {"campaign.import", NULL, import_cb},       {"campaign.rename", NULL, rename_cb},
        {"campaign.drop", "i", delete_cb},          {"campaign.delete", NULL, delete_cb},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, actions[i].parameter, actions[i].activate);
}
