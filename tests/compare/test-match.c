#include "support/support.h"

#include <muster/match.h>

/* A unit is three characters: id, design and crew, with "." for none. */
static GArray *identities_of(const char *list)
{
    GArray *identities = g_array_new(FALSE, FALSE, sizeof(MusterIdentity));
    g_auto(GStrv) units = g_strsplit(list, " ", -1);
    for (char **unit = units; *unit; unit++) {
        const char *parts[3];
        for (int i = 0; i < 3; i++)
            parts[i] = g_intern_string((const char[]){(char)((*unit)[i] == '.' ? 0 : (*unit)[i]), 0});
        g_array_append_vals(identities, &(MusterIdentity){parts[0], parts[1], "", "", parts[2], 4, 5}, 1);
    }
    return identities;
}

static void test_pairs(void)
{
    /* For each unit after: its place before or "-", and "?" if that is ambiguous. */
    static const char *const cases[][3] = {
        {"", ".Ax", "-"},
        {"1Ax 2By", "2Cz 1Ax", "10"},
        {"1Ax", "2Ax", "-"},
        {"1Ax", ".Ax", "0"},
        {".Ax", "1Ax", "0"},
        {".Ax .Ay", ".Ay .Ax", "10"},
        {".Ax .Ay", ".Az .Ax", "10"},
        {"1Ax 1Ay 1Bx", "1Bx 1Ay 1Ax", "210"},
        {"1A. 1A. 2A. 2A.", "2A. 1A.", "2?0?"},
        {".A. .A.", ".A. .A. .A.", "0?1?-"},
        {"1A. .A.", ".A.", "0?"},
        {"1A. .A.", "2A.", "1"},
        {".Ax", ".Bx", "-"},
        {"-Ax", "", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) before = identities_of(cases[i][0]);
        g_autoptr(GArray) after = identities_of(cases[i][1]);
        g_autoptr(GArray) matches = muster_match_units((gpointer)before->data, (int)before->len,
                                                       (gpointer)after->data, (int)after->len);
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint unit = 0; unit < matches->len; unit++) {
            MusterMatch match = g_array_index(matches, MusterMatch, unit);
            g_string_append_printf(text, "%c%s", match.kind ? '0' + match.before : '-',
                                   match.ambiguous ? "?" : "");
        }
        g_assert_cmpstr(text->str, ==, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/match/pairs", test_pairs);
    return g_test_run();
}
