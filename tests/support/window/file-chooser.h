/* Works GTK's own file chooser. It leaks: see toolkit-leaks.h. */
#pragma once

#include "support/window/window.h"

/* Waits for a file chooser to show the folder with that base NAME. */
void test_await_chooser(const char *name);
