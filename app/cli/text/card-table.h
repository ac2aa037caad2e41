#pragma once

#include <muster/design.h>

/* Its Alpha Strike card for a person, after a blank line. Nothing if it has none. */
void cli_print_card(const MusterDesign *design);
