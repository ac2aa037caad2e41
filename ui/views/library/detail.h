/* All about the selected design. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_DETAIL (muster_detail_get_type())
G_DECLARE_FINAL_TYPE(MusterDetail, muster_detail, MUSTER, DETAIL, GtkBox)

GtkWidget *muster_detail_new(MusterBrowser *browser);

G_END_DECLS
