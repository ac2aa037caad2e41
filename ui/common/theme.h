/* The painters' palette for the style that the desktop asks for. */
#pragma once

#include "paint/palette.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Static. */
const MusterPalette *muster_theme_palette(void);
/* Redraws WIDGET whenever that palette changes. */
void muster_theme_follow(GtkWidget *widget);
/* 1, or more when the desktop asks for large text. */
double muster_theme_text_scale(void);

G_END_DECLS
