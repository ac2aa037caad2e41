#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* For a BIN that holds a long, scrolled column of wrapping text. Asked how wide it must be to fit a height,
 * GTK tries one width after another and wraps every line for each. This answers without regard to height. */
void muster_bin_hold_column(AdwBin *bin);

G_END_DECLS
