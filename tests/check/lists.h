/* Small unit lists of the sample designs. The unit is on line 2, and what it holds begins on line 3. */
#pragma once

#include "support/engine/forces.h"
#include "support/engine/installs.h"
#include "support/support.h"

#include <muster/check.h>
#include <string.h>

#define LIST(units) "<unit>\n" units "\n</unit>\n"
#define UNIT(name, attributes, inner) "<entity chassis='" name "'" attributes ">\n" inner "\n</entity>"
#define MEK(inner) LIST(UNIT("Capercaillie CPC-9A", "", inner))
#define QUAD(inner) LIST(UNIT("Pangolin PGN-5Q", "", inner))
#define TANK(inner) LIST(UNIT("Aurochs Battle Tank", "", inner))
#define FIGHTER(inner) LIST(UNIT("Fieldfare FDF-3", "", inner))
#define PILOT(attributes) "<pilot name='A' gunnery='4' piloting='5' " attributes "/>"
#define AT(index, inner) "<location index='" #index "'>" inner "</location>"

#define EVENT_OF_2700 "[Event]\nmax-year=2700\n"

/* A NULL VERSION is the samples. Otherwise it is an install with two Meks, one of them twice. */
static inline MusterLibrary *open_library(const char *version)
{
    if (!version)
        return muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autofree char *history = g_strdup_printf("%s (2026-01-01)\n", version);
    g_autofree char *wren = test_install_mek_text("Wren", "WR-1", "uuid:0f0f\n");
    test_install_write("install/docs/history.txt", history);
    test_install_write("install/data/mekfiles/wren.mtf", wren);
    test_install_write_mek("install/data/mekfiles/a/twin.mtf", "Twin", "T-2");
    test_install_write_mek("install/data/mekfiles/b/twin.mtf", "Twin", "T-2");
    return test_install_open("install");
}

static inline void assert_text(MusterForce *force, const char *expected)
{
    g_autofree char *text = test_force_text(force);
    g_assert_cmpstr(text, ==, expected);
}

static inline const MusterFinding *find_code(const MusterFindings *findings, const char *code)
{
    for (int i = 0; i < muster_findings_count(findings); i++) {
        if (g_str_equal(muster_findings_get(findings, i)->code, code))
            return muster_findings_get(findings, i);
    }
    return NULL;
}
