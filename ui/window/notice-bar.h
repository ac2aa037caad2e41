/* A strip under the header bar for what the player should know until they act on it. */
#pragma once

#include "session/storage.h"

#define MUSTER_TYPE_NOTICE_BAR (muster_notice_bar_get_type())
G_DECLARE_FINAL_TYPE(MusterNoticeBar, muster_notice_bar, MUSTER, NOTICE_BAR, GtkBox)

void muster_notice_bar_update(MusterNoticeBar *self, MusterSession *session, MusterStorage *storage);
