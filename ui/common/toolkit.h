/* Works around faults of GTK. Call each once, after GTK has started. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Things freed too late or on the wrong thread, and a focus, tooltip or arrow that goes astray. */
void muster_mend_toolkit(void);
/* A click selects a figure, and one outside a popover always closes it. */
void muster_mend_toolkit_clicks(void);
/* Saves most of the time that wrapping text takes to lay out. */
void muster_mend_toolkit_widths(void);
/* Older GTK names expanders and the parts of drop-downs after their types, and reads out the underscores
 * of mnemonics. From this call on, each such widget gets its proper name when it is shown. */
void muster_mend_toolkit_names(void);

G_END_DECLS
