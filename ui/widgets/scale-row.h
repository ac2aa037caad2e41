/* A titled slider over whole numbers, with its value in words.
 *
 * Signals
 *   moved      the player moved it
 *   released   and then let go
 *   abandoned  or pressed Escape instead */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SCALE_ROW (muster_scale_row_get_type())
G_DECLARE_FINAL_TYPE(MusterScaleRow, muster_scale_row, MUSTER, SCALE_ROW, GtkBox)

void muster_scale_row_set_title(MusterScaleRow *self, const char *title);
/* Instead, for a row in a card that shows the value itself. NAME is what a screen reader calls it. */
void muster_scale_row_set_caption(MusterScaleRow *self, const char *caption, const char *name);
/* The range widens to take in a VALUE outside it. A slider that is held stays where it is. */
void muster_scale_row_show(MusterScaleRow *self, int value, int least, int most);
void muster_scale_row_set_text(MusterScaleRow *self, const char *text);
int muster_scale_row_get_value(MusterScaleRow *self);

/* A pointer or key has gone down on it, or come up. */
void muster_scale_row_set_held(MusterScaleRow *self, gboolean held);

G_END_DECLS
