#include "config.h"

#include "panes/value/working.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <muster/wording.h>

/* Lines that say the same are shown once, with a count. */
typedef struct {
    MusterWorkingLine line;
    int count;
} Entry;

static gboolean same_line(const MusterWorkingLine *a, const MusterWorkingLine *b)
{
    return a->term == b->term && a->equipment == b->equipment && a->location == b->location &&
           a->base == b->base && a->multiplier == b->multiplier && !a->is_factor && !b->is_factor &&
           g_strcmp0(a->what, b->what) == 0;
}

static void keep_line(const MusterWorkingLine *line, void *data)
{
    GArray *entries = data;
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);
        if (same_line(&entry->line, line)) {
            entry->count++;
            return;
        }
    }
    g_array_append_vals(entries, &(Entry){*line, 1}, 1);
}

static void add_figure(MusterLedger *ledger, MusterEntryKind kind, const char *words, double value,
                       gboolean factor)
{
    if (factor)
        muster_ledger_add(ledger, kind, words, "× %.4g", value);
    else
        muster_ledger_add(ledger, kind, words, "%s%'.1f", value < 0 ? "−" : "", fabs(value));
}

static void add_entry(MusterLedger *ledger, const MusterDesign *design, const Entry *entry)
{
    const MusterWorkingLine *line = &entry->line;
    g_autoptr(GString) words = g_string_new(NULL);
    if (entry->count > 1)
        g_string_append_printf(words, "%d × ", entry->count);
    if (line->equipment != MUSTER_NO_EQUIPMENT)
        g_string_append_printf(words, "%s%s", muster_equipment_name(line->equipment), line->what ? ", " : "");
    g_string_append(words, line->what ? line->what : "");
    if (line->location != MUSTER_NO_LOCATION)
        g_string_append_printf(words, " (%s)", muster_location_key(design, line->location));
    if (line->multiplier != 1 && !line->is_factor)
        g_string_append_printf(words, ": %.6g\u00a0×\u00a0%.4g", line->base, line->multiplier);
    add_figure(ledger, MUSTER_ENTRY_DETAIL, words->str, entry->count * line->base * line->multiplier,
               line->is_factor);
}

static void add_term(MusterLedger *ledger, const MusterDesign *design, const MusterScore *score,
                     MusterTerm term, const GArray *entries)
{
    gboolean factor = term == MUSTER_TERM_DEFENSIVE_FACTOR || term == MUSTER_TERM_SPEED_FACTOR ||
                      term == MUSTER_TERM_OVERALL_FACTOR;
    if (score->terms[term] == (factor ? 1 : 0))
        return;
    add_figure(ledger, MUSTER_ENTRY_PLAIN, muster_term_label(term), score->terms[term], factor);
    for (guint i = 0; i < entries->len; i++)
        if (g_array_index(entries, Entry, i).line.term == term)
            add_entry(ledger, design, &g_array_index(entries, Entry, i));
}

void muster_working_write(MusterLedger *ledger, const MusterUnit *unit, MusterEdition edition)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    MusterScore score;
    muster_score_explain(unit->design, unit->condition, edition, &score, keep_line, entries);

    muster_ledger_begin(ledger);
    for (MusterTerm term = 0; term < MUSTER_TERM_COUNT; term++) {
        add_term(ledger, unit->design, &score, term, entries);
        if (term == MUSTER_TERM_DEFENSIVE_FACTOR)
            add_figure(ledger, MUSTER_ENTRY_TOTAL, _("Defensive rating"), score.defensive, FALSE);
        if (term == MUSTER_TERM_SPEED_FACTOR)
            add_figure(ledger, MUSTER_ENTRY_TOTAL, _("Offensive rating"), score.offensive, FALSE);
    }
    muster_ledger_add(ledger, MUSTER_ENTRY_TOTAL, _("In this condition"), "%'d", score.bv);
    muster_ledger_end(ledger);
}

static void add_cost_line(const MusterCostLine *line, void *ledger)
{
    g_autofree char *words = muster_cost_line_dup_words(line), *figure = muster_cost_line_dup_figure(line);
    if (line->is_factor)
        muster_ledger_add(ledger, MUSTER_ENTRY_PLAIN, _("Subtotal"), "%'.0f", line->subtotal / line->value);
    muster_ledger_add(ledger, MUSTER_ENTRY_DETAIL, words, "%s", figure);
}

void muster_working_write_cost(MusterLedger *ledger, const MusterUnit *unit)
{
    muster_ledger_begin(ledger);
    MusterCost cost = muster_cost_explain(unit->design, unit->condition, add_cost_line, ledger);
    muster_ledger_add(ledger, MUSTER_ENTRY_TOTAL, _("Cost"), "%'.0f", (double)cost.loaded);
    muster_ledger_add(ledger, MUSTER_ENTRY_DETAIL, _("Without ammunition"), "%'.0f", (double)cost.dry);
    muster_ledger_end(ledger);
}
