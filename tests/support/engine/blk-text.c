#include "support/engine/blk-text.h"

char *test_blk_text(const char *blocks)
{
    g_auto(GStrv) each = g_strsplit(blocks, ";", -1);
    GString *text = g_string_new(NULL);

    for (char **block = each; *block != NULL; block++) {
        g_auto(GStrv) parts = g_strsplit(*block, "=", 2);

        g_string_append_printf(text, "<%s>\n%s\n</%s>\n", parts[0], g_strdelimit(parts[1], "|", '\n'),
                               parts[0]);
    }
    return g_string_free(text, FALSE);
}

MusterDesign *test_blk_read(const char *blocks)
{
    g_autofree char *text = test_blk_text(blocks);
    g_autoptr(GError) error = NULL;
    MusterDesign *design = muster_design_read("plain.blk", text, strlen(text), &error);

    g_assert_no_error(error);
    return design;
}

void test_assert_slot(const MusterDesign *design, int location, int slot, const char *name)
{
    g_assert_cmpint(slot, <=, design->locations[location].slot_count);
    g_assert_cmpint(design->mounts[muster_design_slot(design, location, slot - 1)->mount].equipment, ==,
                    muster_equipment_find(name, strlen(name)));
}

void test_assert_refused(const char *text, MusterError code, const char *message)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(muster_design_read("plain.blk", text, strlen(text), &error));
    g_assert_error(error, MUSTER_ERROR, (int)code);
    g_assert_cmpstr(error->message, ==, message);
}
