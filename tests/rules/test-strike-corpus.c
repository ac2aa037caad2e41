/* Alpha Strike cards against MegaMek's export. docs/alpha-strike.md explains each difference. */
#include "support/engine/filters.h"
#include "support/support.h"
#include <muster/library.h>
#include <muster/strike-wording.h>

/* The reference has these together, from `as_pv` on: points, size, move, TMM, armour, structure, three
 * damages, overheat and specials. */
#define FIGURE_COLUMNS 10

typedef struct {
    const char *family;
    int compared, wrong_figures, wrong_specials;
} Tally;

static const Tally expected[] = {
    {"mek", 3554, 0, 0},           {"vehicle", 1035, 4, 5},    {"support vehicle", 200, 2, 7},
    {"battle armour", 1041, 1, 1}, {"infantry", 1081, 0, 0},   {"protomek", 70, 0, 0},
    {"fighter", 474, 0, 4},        {"large craft", 373, 3, 4},
};

static gboolean figures_agree(const MusterStrikeFigures *figures, char **cells)
{
    g_autofree char *damage = muster_strike_dup_damage(&figures->damage, FALSE);
    g_autofree char *ours = g_strdup_printf(
        "%d\t%d\t%s\t%d\t%d\t%d\t%s\t%d\t", figures->points, figures->size, figures->move, figures->tmm,
        figures->armor, figures->structure, g_strdelimit(damage, "/", '\t'), figures->overheat);
    g_autofree char *theirs = g_strjoinv("\t", cells);

    return g_str_has_prefix(theirs, ours);
}

static int find_column(char **names, const char *name)
{
    int column = 0;

    while (g_strcmp0(names[column], name) != 0)
        g_assert_nonnull(names[column++]);
    return column;
}

static void compare(const MusterEntry *entry, const char *family, char **cells, Tally *tallies)
{
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
        if (!g_str_equal(family, expected[i].family))
            continue;
        gboolean figures = figures_agree(&entry->strike, cells);
        gboolean specials = g_str_equal(entry->strike_specials, cells[FIGURE_COLUMNS]);

        tallies[i].compared++;
        tallies[i].wrong_figures += !figures;
        tallies[i].wrong_specials += !specials;
        if (!figures || !specials)
            g_test_message("%s: %d points, %s", entry->file, entry->strike.points, entry->strike_specials);
    }
}

static void test_agreement(void)
{
    g_autofree char *root = test_corpus_path("installs/0.50"),
                    *table = test_corpus_find("reference/designs.tsv");
    g_autofree char *text = NULL;

    if (root == NULL)
        return;
    g_assert_true(g_file_get_contents(table, &text, NULL, NULL));
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    g_autoptr(GHashTable) by_file = test_entries_by_file(library);
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1), names = g_strsplit(rows[0], "\t", -1);
    int family = find_column(names, "family"), first = find_column(names, "as_pv");
    Tally tallies[G_N_ELEMENTS(expected)] = {0};

    for (char **row = rows + 1; *row != NULL && **row != '\0'; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", -1);

        if (*cells[first] != '\0')
            compare(g_hash_table_lookup(by_file, cells[0]), cells[family], cells + first, tallies);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_assert_cmpint(tallies[i].compared, ==, expected[i].compared);
        g_assert_cmpint(tallies[i].wrong_figures, ==, expected[i].wrong_figures);
        g_assert_cmpint(tallies[i].wrong_specials, ==, expected[i].wrong_specials);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/strike/corpus", test_agreement);
    return g_test_run();
}
