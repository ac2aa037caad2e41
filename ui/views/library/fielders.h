/* The factions that field the selected design in a year, commonest first. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FIELDERS (muster_fielders_get_type())
G_DECLARE_FINAL_TYPE(MusterFielders, muster_fielders, MUSTER, FIELDERS, GtkBox)

GtkWidget *muster_fielders_new(MusterBrowser *browser);
/* It does nothing while it is out of sight, and catches up when it is next shown. */
void muster_fielders_refresh(MusterFielders *self);

G_END_DECLS
