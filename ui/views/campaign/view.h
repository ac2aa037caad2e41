/* The Campaign view: the store's campaigns, and the timeline and units of one of them. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CAMPAIGN_VIEW (muster_campaign_view_get_type())
G_DECLARE_FINAL_TYPE(MusterCampaignView, muster_campaign_view, MUSTER, CAMPAIGN_VIEW, AdwBin)

GtkWidget *muster_campaign_view_new(MusterSession *session);

/* Whether it is still reading or writing. */
gboolean muster_campaign_view_is_busy(MusterCampaignView *self);

G_END_DECLS
