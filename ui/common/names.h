/* The names that a screen reader gives to widgets. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void muster_name(gpointer widget, const char *name);

/* Names WIDGET by the texts that now show inside it. */
void muster_name_by_content(gpointer widget);
/* The same for the list row that holds CHILD. Call it whenever those texts change. */
void muster_name_row(gpointer child);

/* Older GTK names expanders and the parts of drop-downs after their types, and reads out the underscores
 * of mnemonics. From this call on, each such widget gets its proper name when it is shown. */
void muster_mend_toolkit_names(void);

G_END_DECLS
