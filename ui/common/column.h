#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* For a BIN that holds a long column of wrapping text. GTK asks how wide it must be to fit a height if it is
 * in a row, or does not fill its place, and then wraps every line at one width after another. This answers
 * without regard to height. */
void muster_bin_hold_column(AdwBin *bin);

G_END_DECLS
