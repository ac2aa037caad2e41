/* A silhouette on which a location is picked, by pointer or by arrow keys.
 *
 * Signals
 *   picked   (int location) */
#pragma once

#include "paint/silhouette/silhouette.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DIAGRAM (muster_diagram_get_type())
G_DECLARE_FINAL_TYPE(MusterDiagram, muster_diagram, MUSTER, DIAGRAM, GtkWidget)

/* Keeps neither pointer, and redraws only if the picture differs. SELECTED may be MUSTER_NO_REGION. */
void muster_diagram_show(MusterDiagram *self, const MusterDesign *design, const MusterCondition *condition,
                         int selected);

G_END_DECLS
