/* What is dragged inside a window. Both are pointer values: gdk_content_provider_new_typed(TYPE, pointer). */
#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* A MusterSession, whose selection is what is being dragged. */
#define MUSTER_TYPE_DRAGGED_UNITS (muster_dragged_units_get_type())
GType muster_dragged_units_get_type(void);

/* A MusterDesign of the library in use. The roster adds it where it is dropped. */
#define MUSTER_TYPE_DRAGGED_DESIGN (muster_dragged_design_get_type())
GType muster_dragged_design_get_type(void);

G_END_DECLS
