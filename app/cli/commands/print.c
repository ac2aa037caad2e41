#include "config.h"

#include "files.h"
#include "paint/paper/paper.h"
#include "units.h"

#include <glib/gi18n-lib.h>
#include <muster/roster.h>
#include <stdio.h>

typedef struct {
    char *output, *paper, *title;
    char **units;
    gboolean sheets, cards, repairs, roster, text;
} Request;

static void request_clear(Request *request)
{
    g_free(request->output);
    g_free(request->paper);
    g_free(request->title);
    g_strfreev(request->units);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static gboolean choose_size(const char *key, MusterPaperSize *size, GError **error)
{
    *size = muster_paper_locale_size();
    if (!key)
        return TRUE;
    for (*size = 0; *size < MUSTER_PAPER_SIZE_COUNT; (*size)++)
        if (g_ascii_strcasecmp(key, muster_paper_format(*size)->key) == 0)
            return TRUE;
    return cli_wrong_usage(error, _("--paper takes a4 or letter, not “%s”"), key);
}

/* Leaves UNITS empty if WORDS is NULL. */
static gboolean choose_units(const MusterForce *force, char **words, GArray *units, GError **error)
{
    for (; words && *words; words++) {
        const MusterUnit *unit = cli_find_unit(force, *words, error);
        if (!unit)
            return FALSE;
        g_array_append_val(units, unit->index);
    }
    return TRUE;
}

static char *dup_title(const char *path)
{
    char *name = g_filename_display_basename(path), *dot = strrchr(name, '.');

    if (dot && dot != name)
        *dot = '\0';
    return name;
}

static void print_text(const Cli *cli, const MusterForce *force, const MusterPaperOrder *order)
{
    g_autofree char *text = muster_roster_dup_text(force, order->units, order->unit_count, order->title);

    if (cli->json) {
        JsonObject *answer = json_object_new();

        json_object_set_string_member(answer, "text", text);
        cli_print_object(answer);
    } else {
        fputs(text, stdout);
    }
}

static void report_pdf(const Cli *cli, const MusterPaper *paper, const char *output)
{
    g_autofree char *name = g_filename_display_name(output);
    const GPtrArray *omissions = muster_paper_omissions(paper);
    int pages = muster_paper_page_count(paper);

    if (!cli->json) {
        cli_print_line(g_dngettext(GETTEXT_PACKAGE, "Wrote %d page to %s", "Wrote %d pages to %s", pages),
                       pages, name);
        return;
    }
    JsonObject *answer = json_object_new();
    JsonArray *left_out = json_array_new();

    for (guint i = 0; i < omissions->len; i++)
        json_array_add_string_element(left_out, omissions->pdata[i]);
    json_object_set_string_member(answer, "output", name);
    json_object_set_string_member(answer, "paper", muster_paper_format(muster_paper_size(paper))->key);
    json_object_set_int_member(answer, "pages", pages);
    json_object_set_array_member(answer, "left_out", left_out);
    cli_print_object(answer);
}

static gboolean write_pdf(const Cli *cli, MusterForce *force, const MusterPaperOrder *order,
                          const char *output, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(output);

    if (g_file_equal(file, muster_document_file(muster_force_document(force))))
        return cli_wrong_usage(error, "%s",
                               _("the PDF would replace the unit list: choose another --output"));
    g_autoptr(MusterPaper) paper = muster_paper_new(force, order);
    const GPtrArray *omissions = muster_paper_omissions(paper);

    for (guint i = 0; i < omissions->len; i++)
        cli_warn("%s", (const char *)omissions->pdata[i]);
    if (!muster_paper_write_pdf(paper, file, cli_progress, _("Printing"), NULL, error))
        return FALSE;
    report_pdf(cli, paper, output);
    return TRUE;
}

static gboolean parse(Cli *cli, Request *request, GError **error)
{
    const GOptionEntry options[] = {
        CLI_OUTPUT_OPTION(&request->output),
        {"sheets", 0, 0, G_OPTION_ARG_NONE, &request->sheets, N_("Add a record sheet for each unit"), NULL},
        {"cards", 0, 0, G_OPTION_ARG_NONE, &request->cards, N_("Add Alpha Strike cards"), NULL},
        {"repairs", 0, 0, G_OPTION_ARG_NONE, &request->repairs, N_("Add the repair list"), NULL},
        {"no-roster", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &request->roster,
         N_("Leave out the roster"), NULL},
        {"paper", 0, 0, G_OPTION_ARG_STRING, &request->paper, N_("The paper size, if not the locale’s"),
         "a4|letter"},
        {"unit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->units, N_("Only this unit; may be repeated"),
         "N"},
        {"title", 0, 0, G_OPTION_ARG_STRING, &request->title, N_("The title, if not the file’s name"),
         N_("TEXT")},
        {"text", 0, 0, G_OPTION_ARG_NONE, &request->text,
         N_("Show the roster as text for a chat, and make no PDF"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, 1, error))
        return FALSE;
    if (request->text && (request->output || request->sheets || request->cards || request->repairs))
        return cli_wrong_usage(error, "%s", _("--text shows only the roster, and writes no file"));
    return request->text || cli_require_output(request->output, error);
}

static gboolean run_print(Cli *cli, GError **error)
{
    g_auto(Request) request = {.roster = TRUE};
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
    MusterPaperSize size;

    if (!parse(cli, &request, error) || !choose_size(request.paper, &size, error))
        return FALSE;
    g_autoptr(MusterForce) force = cli_load_force(cli, cli->args[0], error);
    if (!force || !choose_units(force, request.units, units, error))
        return FALSE;
    if (!request.title)
        request.title = dup_title(cli->args[0]);

    const MusterPaperOrder order = {
        request.title, size,
        (request.roster ? MUSTER_PAPER_ROSTER : 0) | (request.sheets ? MUSTER_PAPER_SHEETS : 0) |
            (request.cards ? MUSTER_PAPER_CARDS : 0) | (request.repairs ? MUSTER_PAPER_REPAIRS : 0),
        request.units ? (const int *)units->data : NULL, (int)units->len};
    if (!request.text)
        return write_pdf(cli, force, &order, request.output, error);
    print_text(cli, force, &order);
    return TRUE;
}

const CliCommand print_command = {
    "print", N_("FILE --output OUT.pdf [--sheets] [--cards] [--repairs] | FILE --text"),
    N_("Make a PDF of the roster, record sheets, cards and repairs"), run_print};
