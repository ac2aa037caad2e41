/* A chart of a force's value over a campaign, under a dashed line of its value undamaged. */
#pragma once

#include "paint/palette.h"

#include <muster/campaign.h>

G_BEGIN_DECLS

/* STAGES holds at least one MusterStage. LAYOUT brings the font, and is left changed. */
void muster_trend_paint(cairo_t *cr, PangoLayout *layout, const GPtrArray *stages,
                        const MusterPalette *palette, double width, double height);

/* The chart in a sentence or two. The caller frees it. */
char *muster_trend_describe(const GPtrArray *stages);

G_END_DECLS
