/* The rows of the roster and of the repair list. */
#include "config.h"

#include "paint/paper/listing.h"

#include <glib/gi18n-lib.h>
#include <muster/repairs.h>
#include <muster/roster.h>
#include <muster/wording.h>

static const ListingColumn roster_columns[] = {
    {N_("Unit")},
    {N_("Crew"), 112},
    {N_("Skills"), 30, PANGO_ALIGN_CENTER},
    {N_("Points"), 32, PANGO_ALIGN_RIGHT},
    {N_("As built"), 46, PANGO_ALIGN_RIGHT},
    {N_("Base BV"), 46, PANGO_ALIGN_RIGHT},
    {N_("Adjusted BV"), 56, PANGO_ALIGN_RIGHT, true},
    {NULL},
};

static const ListingColumn repair_columns[] = {
    {N_("Repair")},
    {N_("Amount"), 80, PANGO_ALIGN_RIGHT},
    {N_("BV regained"), 64, PANGO_ALIGN_RIGHT},
    {N_("Parts, C-bills"), 76, PANGO_ALIGN_RIGHT},
    {NULL},
};

static char *dup_figure(gint64 figure, bool known)
{
    return known ? g_strdup_printf("%'" G_GINT64_FORMAT, figure) : g_strdup("–");
}

static void add_remark(Listing *listing, const char *text)
{
    listing_add(listing, (ListingRow){ROW_REMARK, .cells = {g_strdup(text)}});
}

static void add_with_totals(Listing *listing, ListingRow row, const MusterTotals *totals)
{
    row.cells[3] = dup_figure(totals->points, totals->points > 0);
    row.cells[4] = dup_figure(totals->bv_fresh, totals->scored > 0);
    row.cells[5] = dup_figure(totals->bv_base, totals->scored > 0);
    row.cells[6] = dup_figure(totals->bv, totals->scored > 0);
    listing_add(listing, row);
}

static char *dup_crew_detail(const MusterUnit *unit)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    int wounds = unit->crew.seats[0].numbers[MUSTER_SEAT_WOUNDS];

    if (unit->commander)
        g_ptr_array_add(parts, g_strdup(_("Commander")));
    if (wounds >= MUSTER_DEAD)
        g_ptr_array_add(parts, g_strdup(_("Dead")));
    else if (wounds > 0)
        g_ptr_array_add(
            parts, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d wound", "%d wounds", wounds), wounds));
    for (int i = 1; i < unit->crew.seat_count; i++)
        if (*unit->crew.seats[i].texts[MUSTER_SEAT_NAME])
            g_ptr_array_add(parts, muster_seat_dup_name(&unit->crew.seats[i]));
    return g_strjoinv(" · ", (char **)parts->pdata);
}

static ListingRow describe_unit(const MusterUnit *unit)
{
    ListingRow row = {ROW_UNIT, .unit = unit, .cells = {g_strdup(unit->name)}};

    row.details[0] = unit->unscored ? g_strdup(unit->unscored) : muster_design_dup_kind(unit->design);
    row.cells[1] = unit->crew.seat_count ? muster_seat_dup_name(unit->crew.seats) : g_strdup("");
    row.details[1] = dup_crew_detail(unit);
    row.cells[2] = muster_unit_dup_skills(unit);
    return row;
}

static ListingRow describe_total(const MusterTotals *totals, bool only_survivors)
{
    g_autofree char *size = muster_totals_dup_size(totals), *cost = muster_dup_c_bills(totals->cost.loaded);

    return (ListingRow){ROW_TOTAL,
                        .cells = {g_strdup(only_survivors ? _("Total for the survivors") : _("Total"))},
                        .details = {g_strjoin(" · ", size, cost, NULL)}};
}

Listing *listing_new_roster(const MusterForce *force, const GArray *units, const char *title)
{
    MusterTotals totals;
    g_autoptr(GArray) lines = muster_roster_list(force, (const int *)units->data, (int)units->len, &totals);
    Listing *listing = listing_new(title,
                                   g_strdup_printf(_("Roster · %'d BV adjusted · Rules: %s"), totals.bv,
                                                   muster_edition_label(muster_force_edition(force))),
                                   roster_columns);

    for (guint i = 0; i < lines->len; i++) {
        const MusterRosterLine *line = &g_array_index(lines, MusterRosterLine, i);
        ListingRow row = line->unit
                             ? describe_unit(line->unit)
                             : (ListingRow){ROW_HEADING, line->depth, .cells = {g_strdup(line->heading)}};

        add_with_totals(listing, row, &line->totals);
    }
    add_with_totals(listing, describe_total(&totals, muster_roster_totals_only_survivors(lines)), &totals);
    add_remark(listing,
               _("Base BV is a unit’s value in its present condition. Adjusted BV adds force bonuses "
                 "and crew skill. Points are for Alpha Strike."));
    if (totals.unscored > 0) {
        g_autofree char *text = g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%d unit has no value, and is not in the totals.",
                        "%d units have no value, and are not in the totals.", totals.unscored),
            totals.unscored);

        add_remark(listing, text);
    }
    return listing;
}

static void add_repairs(Listing *listing, const MusterUnit *unit, const GArray *repairs)
{
    g_autofree int *order = muster_repairs_rank(repairs);
    bool valued = muster_unit_repairs_have_value(unit);

    for (guint i = 0; i < repairs->len; i++) {
        const MusterRepair *repair = &g_array_index(repairs, MusterRepair, order[i]);
        g_autofree char *title = muster_repair_dup_title(repair, unit->design);
        g_autofree char *needs = muster_repair_dup_needs(repair, repairs, unit->design);

        listing_add(listing, (ListingRow){ROW_TASK, .cells = {g_strjoin(", ", title, needs, NULL),
                                                              muster_repair_dup_amount(repair),
                                                              dup_figure(repair->bv_regained, valued),
                                                              dup_figure(repair->cost, repair->cost > 0)}});
    }
}

static char *dup_repairs_heading(const MusterUnit *unit)
{
    g_autofree char *crew = unit->crew.seat_count ? muster_seat_dup_name(unit->crew.seats) : g_strdup("");
    GString *heading = g_string_new(unit->name);

    if (*crew)
        g_string_append_printf(heading, " · %s", crew);
    if (unit->section != MUSTER_SECTION_LIST)
        g_string_append_printf(heading, " · %s", muster_section_label(unit->section));
    return g_string_free(heading, FALSE);
}

typedef struct {
    gint64 value, cost;
    int units;
} Bill;

static void add_bill(Listing *listing, const char *label, Bill bill)
{
    listing_add(listing,
                (ListingRow){ROW_TOTAL, .cells = {g_strdup(label), NULL, dup_figure(bill.value, true),
                                                  dup_figure(bill.cost, true)}});
}

Listing *listing_new_repairs(const MusterForce *force, const GArray *units, const char *title)
{
    Listing *listing = listing_new(title, g_strdup(_("Repair list, most value first")), repair_columns);
    Bill own = {0}, others = {0};

    for (guint i = 0; i < units->len; i++) {
        const MusterUnit *unit = muster_force_unit(force, g_array_index(units, int, i));
        g_autoptr(GArray) repairs = muster_force_list_repairs(force, unit);
        const char *obstacle =
            unit->design || unit->is_person ? muster_unit_beyond_repair(unit) : unit->unscored;
        Bill *bill = muster_section_is_own(unit->section) ? &own : &others;
        bill->units++;
        if (repairs->len == 0 && !obstacle)
            continue;
        bool valued = muster_unit_repairs_have_value(unit);
        gint64 cost = valued ? muster_repairs_cost(repairs) : 0;
        int value = valued ? muster_repairs_value(repairs, unit, muster_force_edition(force)) : 0;

        listing_add(listing, (ListingRow){ROW_HEADING,
                                          .cells = {dup_repairs_heading(unit), NULL,
                                                    dup_figure(value, valued), dup_figure(cost, valued)}});
        if (obstacle)
            listing_add(listing, (ListingRow){ROW_REMARK,
                                              .cells = {g_strdup_printf(
                                                  unit->design ? _("Beyond repair: %s") : "%s", obstacle)}});
        else
            add_repairs(listing, unit, repairs);
        bill->cost += cost;
        bill->value += value;
    }
    if (listing->rows->len == 0) {
        add_remark(listing, _("Nothing needs repair."));
        return listing;
    }
    if (own.units > 0 && others.units > 0) {
        add_bill(listing, _("Total for the survivors"), own);
        add_bill(listing, _("Total for the other units"), others);
    } else {
        add_bill(listing, _("Total"), own.units > 0 ? own : others);
    }
    add_remark(listing, _("Each line’s value is for that repair by itself, so the lines need not sum to the "
                          "unit’s. Prices leave out labour."));
    return listing;
}
