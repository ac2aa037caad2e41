/* A window on an install of a test's own designs. */
#pragma once

#include "support/engine/mek-text.h"
#include "support/window/unit-pages.h"

/* Adds a design to the scratch install, as CHASSIS with the model "T-1". */
void test_own_mek(const char *chassis, const TestMek *mek);
/* Like test_pages_open(), on that install. */
MusterWindow *test_own_open(const char *page, const char *entities);
/* Goes back to the samples, and closes it. */
void test_own_close(MusterWindow *window);
