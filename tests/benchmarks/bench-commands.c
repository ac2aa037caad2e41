/* Every command of muster-cli from start to exit, at each size of list and on a tenfold library. */
#include "support/benchmark.h"
#include "support/command.h"
#include "support/engine/forces.h"
#include "support/engine/large-inputs.h"
#include "support/support.h"

#include <muster/generate.h>

#define COMPANY_COLUMN 1
#define LABEL_WIDTH 46
#define CELL_WIDTH 16

/* In WORDS, a word in capitals stands for a path or a figure of the setting. */
typedef struct {
    const char *words;
    int most_units;   /* past which it is the refusal that is timed; 0 for any number */
    const char *undo; /* lets it be run again */
    bool table_only;  /* it is slow, and its answer is one line either way */
} Command;

static const Command list_commands[] = {
    {"force LIST"},
    {"force RECORD --why"},
    {"edit LIST --unit 0 --set gunnery=3 -o OUT"},
    {"edit LIST --unit all --set camo=A/b.png -o OUT"},
    {"edit LIST --merge LIST -o OUT"},
    {"check LIST"},
    {"check FAULTY --fix -o OUT"},
    {"diff LIST RECORD"},
    {"repairs RECORD --why"},
    {"repairs RECORD --best TENTH -o OUT"},
    {"next-mission RECORD -o OUT"},
    {"wear LIST --to LOWER -o OUT"},
    {"wear LIST --to LOWER --battle --seed 1 -o OUT"},
    {"generate --bv LOWER --units UNITS --repeat-chassis --seed 1 -o OUT", MUSTER_MOST_GENERATED},
    {"generate --keep LIST --reroll 0 --bv 0: --seed 1 -o OUT"},
    {"fit LIST --to LOWER -o OUT"},
    {"formations LIST"},
    {"formations LIST --formation assault"},
    {"preset apply Loads LIST -o OUT"},
    {"transport LIST --assign -o OUT"},
    {"campaign start Fresh LIST", .undo = "campaign delete Fresh --yes"},
    {"campaign result NAME RECORD --again"},
    {"campaign history NAME"},
    {"campaign get NAME -o OUT"},
    {"campaign export NAME -o ARCHIVE"},
    {"campaign import ARCHIVE"},
    {"campaign record NAME FAULTY", .undo = "campaign record NAME LIST"},
    {"print LIST --text"},
    {"print LIST -o OUT", .table_only = true},
    {"print RECORD --no-roster --sheets -o OUT", .table_only = true},
    {"print LIST --no-roster --cards -o OUT", .table_only = true},
    {"print RECORD --no-roster --repairs -o OUT", .table_only = true},
};

static const Command library_commands[] = {
    {"search atlas"},
    {"search --type mek --tons 50:75 --equipment PPC"},
    {"search --faction DC --year 3050"},
    {"search --limit 0"},
    {"random --type mek"},
    {"facets"},
    {"factions --fielding 'Atlas AS7-D' --year 3050"},
    {"tag list"},
    {"show 'Atlas AS7-D'"},
    {"event --max-bv 6000 -o OUT"},
    {"generate --bv 16800:16968 --units 12:12 --faction DC --year 3062 --seed 1 -o OUT"},
    {"generate --units 500 --repeat-chassis --seed 1 -o OUT"},
    {"generate --units 500 --formation assault --repeat-chassis --seed 1 -o OUT"},
    {"library status"},
    {"conformance TABLE"},
    {"mcp"},
};

typedef struct {
    const char *install;
    int units;
    GHashTable *meanings;
} Setting;

/* Takes over MEANING. */
static void define(GHashTable *meanings, const char *word, char *meaning)
{
    g_hash_table_insert(meanings, (gpointer)word, meaning);
}

static Setting setting_new(MusterLibrary *library, const char *install, int units)
{
    GHashTable *meanings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    char *list = test_large_list_file(library, units, TEST_LIST_PLAIN);
    g_autoptr(MusterForce) force = test_force_load(library, list);
    int total = muster_force_totals(force).bv;

    define(meanings, "LIST", list);
    define(meanings, "RECORD", test_large_list_file(library, units, TEST_LIST_RECORD));
    define(meanings, "FAULTY", test_large_list_file(library, units, TEST_LIST_FAULTY));
    define(meanings, "OUT", test_scratch_path("out"));
    define(meanings, "ARCHIVE", g_strdup_printf("%s.%s", list, "muster-campaign"));
    define(meanings, "TABLE", benchmark_corpus_path("reference/designs.tsv"));
    define(meanings, "NAME", g_uuid_string_random());
    define(meanings, "UNITS", g_strdup_printf("%d:%d", units, units));
    define(meanings, "LOWER", g_strdup_printf("%d", total - total / 10));
    define(meanings, "TENTH", g_strdup_printf("%d", total / 10));
    return (Setting){install, units, meanings};
}

typedef struct {
    const Setting *setting;
    const char *words;
    gboolean json;
    bool refused;
} Run;

static void run_once(gpointer data)
{
    const Run *run = data;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) words = NULL;

    g_assert_true(g_shell_parse_argv(run->words, NULL, &words, NULL));
    for (char **word = words; *word; word++) {
        const char *meaning = g_hash_table_lookup(run->setting->meanings, *word);
        g_strv_builder_add(builder, meaning ? meaning : *word);
    }
    g_strv_builder_add_many(builder, "--library", run->setting->install, run->json ? "--json" : NULL, NULL);
    g_auto(GStrv) line = g_strv_builder_end(builder);
    g_autoptr(TestRun) outcome = test_cli_words((const char *const *)line);
    /* A verdict that fails is still an answer. */
    if (run->refused || !*outcome->out)
        test_run_expect(outcome, run->refused ? 2 : 0);
}

static bool is_refused(const Command *command, const Setting *setting)
{
    return command->most_units && setting->units > command->most_units;
}

static double milliseconds_for(const Command *command, const Setting *setting, gboolean json)
{
    Run run = {setting, command->words, json, is_refused(command, setting)};

    if (!command->undo)
        return 1e3 * benchmark_briefly(run_once, &run);
    double seconds = benchmark_median(run_once, &run, 1);
    run_once(&(Run){setting, command->undo});
    return 1e3 * seconds;
}

static char *dup_cell(const Command *command, const Setting *setting)
{
    double table = milliseconds_for(command, setting, FALSE);

    if (is_refused(command, setting))
        return g_strdup_printf("refused, %.0f", table);
    return command->table_only
               ? g_strdup_printf("%.0f", table)
               : g_strdup_printf("%.0f / %.0f", table, milliseconds_for(command, setting, TRUE));
}

static void print_row(const Command *command, const Setting *settings, int count)
{
    g_autoptr(GString) row = g_string_new(NULL);

    g_string_printf(row, "%-*.*s", LABEL_WIDTH, LABEL_WIDTH, command->words);
    for (const Setting *setting = settings; setting < settings + count; setting++) {
        g_autofree char *cell = dup_cell(command, setting);
        g_string_append_printf(row, "%*s", CELL_WIDTH, cell);
    }
    g_print("%s\n", row->str);
}

static void print_heading(const char *const *columns)
{
    g_print("\n%-*s", LABEL_WIDTH, "Milliseconds, as a table / as JSON");
    for (; *columns; columns++)
        g_print("%*s", CELL_WIDTH, *columns);
    g_print("\n");
}

static bool has_command(const Command *commands, gsize count, const char *name)
{
    for (gsize i = 0; i < count; i++) {
        if (strcspn(commands[i].words, " ") == strlen(name) && g_str_has_prefix(commands[i].words, name))
            return true;
    }
    return false;
}

static void assert_every_command_is_timed(void)
{
    g_autoptr(TestRun) help = test_cli("--help", NULL);

    for (const char *line = help->out; (line = strstr(line, "\n  ")); line++) {
        g_autofree char *name = g_strndup(line + 3, strcspn(line + 3, " "));
        if (!has_command(list_commands, G_N_ELEMENTS(list_commands), name) &&
            !has_command(library_commands, G_N_ELEMENTS(library_commands), name))
            g_error("the command “%s” is not timed", name);
    }
}

static void measure(gconstpointer install)
{
    static const int sizes[] = TEST_LIST_SIZES;
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    g_autofree char *tenfold = test_tenfold_install(install);
    Setting settings[TEST_LIST_SIZE_COUNT + 1];

    assert_every_command_is_timed();
    for (int i = 0; i < TEST_LIST_SIZE_COUNT; i++)
        settings[i] = setting_new(library, install, sizes[i]);
    settings[TEST_LIST_SIZE_COUNT] = setting_new(library, tenfold, sizes[COMPANY_COLUMN]);
    const Setting libraries[] = {settings[COMPANY_COLUMN], settings[TEST_LIST_SIZE_COUNT]};

    benchmark_report("First run on the tenfold library",
                     benchmark_median(run_once, &(Run){&libraries[1], "force LIST"}, 1), 7);
    run_once(&(Run){&libraries[0], "preset save Loads LIST --unit 2"});
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        run_once(&(Run){&settings[i], "campaign start NAME LIST"});

    print_heading((const char *[]){"4 units", "36", "1,000", "10,000", "36, tenfold", NULL});
    for (gsize i = 0; i < G_N_ELEMENTS(list_commands); i++)
        print_row(&list_commands[i], settings, G_N_ELEMENTS(settings));
    print_heading((const char *[]){"library", "tenfold", NULL});
    for (gsize i = 0; i < G_N_ELEMENTS(library_commands); i++)
        print_row(&library_commands[i], libraries, G_N_ELEMENTS(libraries));
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        g_hash_table_unref(settings[i].meanings);
}

/* Run as a test, for its private folders. */
int main(int argc, char **argv)
{
    g_autofree char *install = benchmark_corpus_path("installs/0.50");

    test_init(&argc, &argv);
    g_test_add_data_func("/commands", install, measure);
    return g_test_run();
}
