/* What does not wait for the edit before it to end. */
#include "tour.h"

#include "support/window/bus.h"
#include "support/window/file-drag.h"
#include "support/window/keyboard.h"

static void undo_cb(gpointer window)
{
    tour_act(window, "win.undo");
}

void tour_interruptions(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    tour_select_all(window);
    MEASURE ("Keys: remove all, undo, redo, undo")
        test_press("Delete ctrl+z ctrl+shift+z ctrl+z");
    tour_select_all(window);
    MEASURE ("Remove all, and undo over D-Bus") {
        tour_act(window, "roster.remove");
        test_bus_activate(window, "undo");
    }
    MEASURE ("Save, and redo over D-Bus") {
        tour_act(window, "win.save");
        test_bus_activate(window, "redo");
    }
    g_autofree char *path = test_scratch_path("open.mul");
    test_drag_on_arrival(undo_cb, window);
    MEASURE ("Drop a file, and undo as it comes")
        test_drag_files(GTK_WINDOW(window), (const char *[]){path, NULL});
    tour_finish(window, "interruptions");
}
