#pragma once

/* For a program that opens GTK's file chooser or drops a file, both of which leak. The leak checker passes
 * over those leaks, and finds any other. It then needs whole stacks, which slows the program. */
void test_excuse_toolkit_leaks(void);
