/* Works the planner's map as a pointer would. */
#pragma once

#include "lift.h"
#include "support/window/unit-pages.h"
#include "views/transport/map.h"
#include "views/transport/view.h"

static inline MusterRideMap *open_planner(MusterWindow *window, int carrier)
{
    TEST_PAGES_ACT(window, MUSTER_TYPE_TRANSPORT_VIEW, "transport.plan", "u",
                   muster_force_unit(test_window_force(window), carrier)->key);
    MusterRideMap *map = test_find_type(window, MUSTER_TYPE_RIDE_MAP);
    g_assert_nonnull(map);
    return map;
}

static inline void drag_marker(MusterRideMap *map, MusterMarker marker, MusterHex to)
{
    MusterMapFrame frame =
        muster_map_frame(gtk_widget_get_width(GTK_WIDGET(map)), gtk_widget_get_height(GTK_WIDGET(map)));
    gpointer drag = test_find_controller(map, GTK_TYPE_GESTURE_DRAG);
    double from_x = 0, from_y = 0, x = 0, y = 0;
    muster_map_centre(&frame, muster_ride_map_get_plan(map)->scenario.markers[marker], &from_x, &from_y);
    muster_map_centre(&frame, to, &x, &y);
    g_signal_emit_by_name(drag, "drag-begin", from_x, from_y);
    g_signal_emit_by_name(drag, "drag-update", x - from_x, y - from_y);
}
