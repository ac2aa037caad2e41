/* The signed bars of an attribution, with their text equivalent as its accessible name. */
#pragma once

#include "paint/bars.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_BAR_CHART (muster_bar_chart_get_type())
G_DECLARE_FINAL_TYPE(MusterBarChart, muster_bar_chart, MUSTER, BAR_CHART, GtkWidget)

void muster_bar_chart_show(MusterBarChart *self, const MusterAttribution *attribution, int fresh_value);
/* Bars shown from now on go without their words of explanation. */
void muster_bar_chart_hide_notes(MusterBarChart *self);
/* Borrowed. */
const MusterBars *muster_bar_chart_get_bars(MusterBarChart *self);

G_END_DECLS
