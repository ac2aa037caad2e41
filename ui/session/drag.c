#include "session/drag.h"

G_DEFINE_POINTER_TYPE(MusterDraggedUnits, muster_dragged_units)
G_DEFINE_POINTER_TYPE(MusterDraggedDesign, muster_dragged_design)
