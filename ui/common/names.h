/* The names that a screen reader gives to widgets. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void muster_name(gpointer widget, const char *name);

/* Names WIDGET by the texts that now show inside it. */
void muster_name_by_content(gpointer widget);
/* The same for the list row that holds CHILD. Call it whenever those texts change. */
void muster_name_row(gpointer child);

G_END_DECLS
