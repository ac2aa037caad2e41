/* Sends real input through the X server. */
#pragma once

/* ARGUMENTS are split as a shell would. The windows under test go on answering until xdotool has ended. */
void test_xdotool(const char *arguments);
