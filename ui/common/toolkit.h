/* Works around faults of GTK. Call each once, after GTK has started. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Things that outlive their widget, a stray focus or tooltip, and needless measuring of text. */
void muster_mend_toolkit(void);
/* Older GTK names expanders and the parts of drop-downs after their types, and reads out the underscores
 * of mnemonics. From this call on, each such widget gets its proper name when it is shown. */
void muster_mend_toolkit_names(void);

G_END_DECLS
