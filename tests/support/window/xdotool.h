/* Sends real input through the X server. */
#pragma once

#include <glib.h>

/* ARGUMENTS are split as a shell would. The windows under test go on answering until xdotool has ended. */
void test_xdotool(const char *arguments);
/* X and Y count from WIDGET's top left corner. The pointer stays there. */
void test_click_at(gpointer widget, int x, int y);
