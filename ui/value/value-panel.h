/* The battle value of the selected units, and how it comes about. It takes a "session". */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_VALUE_PANEL (muster_value_panel_get_type())
G_DECLARE_FINAL_TYPE(MusterValuePanel, muster_value_panel, MUSTER, VALUE_PANEL, AdwBin)

G_END_DECLS
