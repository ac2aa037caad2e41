/* Calls to the window over the session bus, as another program would make them. */
#pragma once

#include "support/window/window.h"

/* Returns once the call to the "win." action of that NAME is waiting for the main loop. */
void test_bus_activate(MusterWindow *window, const char *name);
