/* A review as text, Markdown or CSV. */
#include "config.h"

#include "engine/base/text.h"
#include "repairs-private.h"

#include <glib/gi18n-lib.h>
#include <muster/escape.h>

#define MOST_COLUMNS 5

typedef struct {
    GString *out;
    const MusterReview *review;
    MusterReportFormat format;
    bool why;
} Report;

/* Rows of cells, headings first. The first column is text and the others are figures. */
typedef struct {
    int columns;
    GPtrArray *cells;
} Table;

static bool is_markdown(const Report *report)
{
    return report->format == MUSTER_REPORT_MARKDOWN;
}

static void append_heading(const Report *report, const char *marks, const char *text)
{
    muster_report_line(report->out, report->format, is_markdown(report) ? marks : "", "%s", text);
    g_string_append(report->out, is_markdown(report) ? "\n" : "");
}

static void append_remark(const Report *report, const char *text)
{
    if (text && *text)
        muster_report_line(report->out, report->format, is_markdown(report) ? "- " : "  ", "%s", text);
}

static void append_markdown_table(GString *out, const Table *table)
{
    if (!g_str_has_suffix(out->str, "\n\n"))
        g_string_append_c(out, '\n');
    for (guint i = 0; i < table->cells->len; i++) {
        muster_append_markdown(g_string_append(out, "| "), table->cells->pdata[i]);
        g_string_append(out, (i + 1) % table->columns ? " " : " |\n");
        for (int rule = 0; (int)i + 1 == table->columns && rule <= table->columns; rule++)
            g_string_append(out, rule == 0 ? "|---" : rule < table->columns ? "|--:" : "|\n");
    }
}

static void append_text_table(GString *out, const Table *table)
{
    int widths[MOST_COLUMNS] = {0};

    for (guint i = 0; i < table->cells->len; i++)
        widths[i % table->columns] =
            MAX(widths[i % table->columns], (int)g_utf8_strlen(table->cells->pdata[i], -1));
    for (guint i = 0; i < table->cells->len; i++) {
        int column = (int)i % table->columns;
        int gap = widths[column] - (int)g_utf8_strlen(table->cells->pdata[i], -1);
        g_string_append_printf(out, "  %*s", column == 0 ? 0 : gap, "");
        muster_append_plain(out, table->cells->pdata[i]);
        g_string_append_printf(out, "%*s", column == 0 ? gap : 0, "");
        if (column == table->columns - 1)
            g_string_append_c(out, '\n');
    }
}

/* HEADINGS ends with NULL. */
static Table table_new(const char *const *headings)
{
    Table table = {0, g_ptr_array_new_with_free_func(g_free)};

    for (; headings[table.columns]; table.columns++)
        g_ptr_array_add(table.cells, g_strdup(headings[table.columns]));
    return table;
}

static void finish_table(const Report *report, Table *table)
{
    if ((int)table->cells->len > table->columns)
        (is_markdown(report) ? append_markdown_table : append_text_table)(report->out, table);
    g_ptr_array_unref(table->cells);
}

static char *dup_cost(gint64 cost)
{
    return cost > 0 ? g_strdup_printf("%'" G_GINT64_FORMAT, cost) : g_strdup("—");
}

static void append_repairs(const Report *report, const MusterUnit *unit)
{
    g_autoptr(GArray) list = muster_force_list_repairs(report->review->force, unit);
    g_autofree int *order = muster_repairs_rank(list);
    bool valued = muster_unit_repairs_have_value(unit);
    Table table = table_new((const char *[]){muster_unit_beyond_repair(unit) ? _("Lost") : _("Repair"), "#",
                                             _("Amount"), _("BV"), _("C-bills"), NULL});

    for (guint i = 0; i < list->len; i++) {
        const MusterRepair *repair = repair_at(list, order[i]);
        g_ptr_array_add(table.cells, muster_repair_dup_title(repair, unit->design));
        g_ptr_array_add(table.cells, g_strdup_printf("%d", order[i]));
        g_ptr_array_add(table.cells, muster_repair_dup_amount(repair));
        g_ptr_array_add(table.cells, valued ? g_strdup_printf("%+'d", repair->bv_regained) : g_strdup("—"));
        g_ptr_array_add(table.cells, dup_cost(valued ? repair->cost : 0));
    }
    if (valued && list->len == 0)
        append_remark(report, _("No repairs needed"));
    finish_table(report, &table);
}

static void append_causes(const Report *report, const MusterAttribution *attribution)
{
    for (int i = 0; report->why && i < attribution->count; i++) {
        g_autofree char *cause = g_strdup_printf("%s: %+'d", muster_term_label(attribution->bars[i].term),
                                                 attribution->bars[i].bv);
        append_remark(report, cause);
    }
}

static void append_unit(const Report *report, const MusterUnit *unit)
{
    const char *lost = muster_unit_beyond_repair(unit);
    g_autofree char *value = muster_unit_dup_value_change(unit),
                    *crew = muster_review_dup_crew(report->review, unit);
    g_autofree char *title = *value ? g_strdup_printf(_("%d. %s: %s BV"), unit->index, unit->name, value)
                                    : g_strdup_printf("%d. %s", unit->index, unit->name);
    g_autofree char *verdict = lost ? g_strdup_printf(_("Beyond repair. %s"), lost) : NULL;

    append_heading(report, "### ", title);
    append_remark(report, crew);
    append_remark(report, verdict);
    append_remark(report, unit->is_person ? NULL : unit->unscored);
    if (unit->section == MUSTER_SECTION_SALVAGE && report->review->outcomes[unit->index].kept)
        append_remark(report, _("Kept, and counted in the totals"));
    append_causes(report, &unit->value.attribution);
    append_repairs(report, unit);
    g_string_append_c(report->out, '\n');
}

static void append_section(const Report *report, const char *name)
{
    g_autofree char *bracketed = g_strdup_printf("[%s]", name);

    append_heading(report, "## ", is_markdown(report) ? name : bracketed);
}

static void append_kills(const Report *report)
{
    int count = muster_force_kill_count(report->review->force);

    if (count == 0)
        return;
    append_section(report, _("Kills"));
    for (int i = 0; i < count; i++) {
        g_autofree char *kill = muster_review_dup_kill(report->review, i);
        append_remark(report, kill);
    }
    g_string_append_c(report->out, '\n');
}

static void append_totals(const Report *report)
{
    g_autofree char *summary = muster_review_dup_summary(report->review);
    Table table = table_new((const char *[]){_("Part"), _("Amount"), _("C-bills"), NULL});

    append_section(report, _("Totals for the Force"));
    append_remark(report, summary);
    for (guint i = 0; i < report->review->parts->len; i++) {
        const MusterPart *part = report->review->parts->pdata[i];
        g_ptr_array_add(table.cells, g_strdup(part->name));
        g_ptr_array_add(table.cells, muster_part_dup_amount(part));
        g_ptr_array_add(table.cells, dup_cost(part->cost));
    }
    finish_table(report, &table);
}

static void append_prose(const Report *report)
{
    MusterSection section = MUSTER_SECTION_LIST;

    if (is_markdown(report))
        append_heading(report, "# ", _("Repairs"));
    for (int i = 0; i < muster_force_unit_count(report->review->force); i++) {
        const MusterUnit *unit = muster_force_unit(report->review->force, i);
        if (unit->section != section)
            append_section(report, muster_section_label(unit->section));
        section = unit->section;
        append_unit(report, unit);
    }
    append_kills(report);
    append_totals(report);
}

static char *dup_figure(bool known, gint64 figure)
{
    return known ? g_strdup_printf("%" G_GINT64_FORMAT, figure) : NULL;
}

static const char *status_of(const MusterReview *review, const MusterUnit *unit)
{
    if (muster_unit_beyond_repair(unit))
        return _("Beyond repair");
    return review->outcomes[unit->index].kept ? _("Kept") : _("Not kept");
}

/* A NULL REPAIR gives the row of a unit that has none. */
static void append_row(const Report *report, const MusterUnit *unit, const MusterRepair *repair)
{
    bool valued = repair && muster_unit_repairs_have_value(unit);
    const MusterRepair *shown = repair ? repair : &(MusterRepair){0};
    g_autofree char *index = dup_figure(true, unit->index), *amount = dup_figure(repair, shown->amount);
    g_autofree char *bv = dup_figure(valued, shown->bv_regained), *cost = dup_figure(valued, shown->cost);
    g_autofree char *name = repair ? muster_repair_dup_name(repair) : NULL;
    const char *cells[] = {
        index,
        unit->name,
        unit->crew.seat_count > 0 ? unit->crew.seats[0].texts[MUSTER_SEAT_NAME] : NULL,
        muster_section_label(unit->section),
        status_of(report->review, unit),
        repair ? muster_location_label(unit->design, repair->location) : NULL,
        repair ? muster_repair_key(repair->kind) : NULL,
        name,
        amount,
        bv,
        cost,
        unit->unscored,
    };

    muster_append_csv_row(report->out, cells, G_N_ELEMENTS(cells));
}

static void append_spreadsheet(const Report *report)
{
    const char *headings[] = {_("Index"),  _("Unit"),        _("Crew"),    _("Section"),
                              _("Status"), _("Location"),    _("Kind"),    _("Repair"),
                              _("Amount"), _("BV regained"), _("C-bills"), _("Unscored")};

    /* Without this mark, spreadsheets take the file for the system's own encoding. */
    muster_append_csv_row(g_string_append(report->out, BYTE_ORDER_MARK), headings, G_N_ELEMENTS(headings));
    for (int i = 0; i < muster_force_unit_count(report->review->force); i++) {
        const MusterUnit *unit = muster_force_unit(report->review->force, i);
        g_autoptr(GArray) list = muster_force_list_repairs(report->review->force, unit);
        if (list->len == 0 && !unit->is_person)
            append_row(report, unit, NULL);
        for (guint position = 0; position < list->len; position++)
            append_row(report, unit, repair_at(list, position));
    }
}

char *muster_review_export(const MusterReview *review, MusterReportFormat format, bool why)
{
    const Report report = {g_string_new(NULL), review, format, why};

    (format == MUSTER_REPORT_CSV ? append_spreadsheet : append_prose)(&report);
    return g_string_free(report.out, FALSE);
}
