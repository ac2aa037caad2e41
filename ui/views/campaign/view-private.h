/* What the files of the Campaign view share. */
#pragma once

#include "views/campaign/view.h"
#include "widgets/tab-stop.h"

#include <muster/debrief.h>

struct _MusterCampaignView {
    AdwBin parent_instance;

    GtkStack *pages;
    AdwStatusPage *trouble;
    MusterTabStop *campaign_stop;
    GtkListBox *campaign_list, *stage_list, *career_list;
    GtkLabel *name_label, *summary_label;
    GtkButton *record_button;
    GtkDrawingArea *chart;

    MusterSession *session;
    GQueue jobs;          /* the first is running */
    GPtrArray *summaries; /* NULL until the store has been read */
    MusterCampaign *campaign;
    char *stamp; /* changes whenever what is shown would */
    guint stage_limit, career_limit;

    /* What the dialog that is open is about. */
    int asked_campaign, asked_stage;
    MusterStageFile asked_file;
};

/* jobs.c: work on the store, one piece at a time and off the main thread. */

typedef struct MusterCampaignJob MusterCampaignJob;

/* It owns whatever is set in it. After its work the store is read, and the view shows what is found. */
struct MusterCampaignJob {
    gboolean (*work)(MusterCampaignJob *job, MusterStore *store, GError **error); /* may be NULL */
    void (*done)(MusterCampaignView *view, MusterCampaignJob *job); /* on success; may be NULL */
    const char *heading;                                            /* of the alert if it fails */
    int id, number;
    MusterStageFile which;
    char *text;
    GFile *file;
    GBytes *bytes;
    MusterDebrief *debrief;

    MusterLibrary *library;
    MusterEdition edition;
    GError *work_error, *read_error;
    GPtrArray *summaries;
    MusterCampaign *campaign;
};

/* Takes over the contents of REQUEST. An `id` of 0 is the campaign on show. */
void muster_campaign_view_submit(MusterCampaignView *self, const MusterCampaignJob *request);

/* view.c */

/* Takes what JOB has read. */
void muster_campaign_view_show(MusterCampaignView *self, MusterCampaignJob *job);

/* actions.c */

void muster_campaign_view_install_actions(GtkWidgetClass *class);

/* rows.c */

GtkWidget *muster_campaign_row_new(const MusterCampaignSummary *summary);
GtkWidget *muster_stage_row_new(const MusterStage *stage, const MusterStage *previous, gboolean is_latest);
GtkWidget *muster_career_row_new(const MusterCareer *career, guint position);
GtkWidget *muster_career_page_new(const MusterCareer *career);
GtkWidget *muster_more_row_new(guint hidden, const char *action);
