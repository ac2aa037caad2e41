/* Small buttons that each name a filter or a tag, and remove it when they are pressed. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void muster_chips_clear(GtkFlowBox *chips);
/* TEXT is plain. A floating TARGET is consumed. */
void muster_chips_add(GtkFlowBox *chips, const char *text, const char *action, GVariant *target);

G_END_DECLS
