#include "config.h"

#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>
#include <muster/escape.h>
#include <muster/formations.h>
#include <muster/report.h>
#include <muster/roster.h>

static void count_unit(MusterTotals *totals, const MusterUnit *unit)
{
    if (unit->unscored) {
        totals->people += unit->is_person;
        totals->unscored += !unit->is_person;
        return;
    }
    totals_add_unit(totals, unit);
}

typedef struct {
    gconstpointer group;
    const char *name;
    guint line;
} Heading;

/* Outermost first. Among units that have lances, those with none get a heading too. */
static GArray *list_headings(const MusterForce *force, const MusterUnit *unit)
{
    GArray *headings = g_array_new(FALSE, FALSE, sizeof(Heading));
    const char *section = muster_section_label(unit->section);

    for (const MusterLance *lance = unit->lance; lance; lance = lance->parent)
        g_array_prepend_vals(headings, &(Heading){lance, lance->name}, 1);
    if (unit->section != MUSTER_SECTION_LIST)
        g_array_prepend_vals(headings, &(Heading){section, section}, 1);
    else if (!unit->lance && muster_force_lance_count(force) > 0)
        g_array_append_vals(headings, &(Heading){force, _("No lance")}, 1);
    return headings;
}

/* OPEN holds the headings that the last unit stood under. */
static void add_unit(GArray *lines, GArray *open, const MusterForce *force, const MusterUnit *unit)
{
    g_autoptr(GArray) headings = list_headings(force, unit);
    MusterRosterLine line = {.unit = unit, .depth = (int)headings->len};
    guint kept = 0;

    while (kept < MIN(open->len, headings->len) &&
           g_array_index(open, Heading, kept).group == g_array_index(headings, Heading, kept).group)
        kept++;
    g_array_set_size(open, kept);
    for (guint depth = kept; depth < headings->len; depth++) {
        Heading heading = g_array_index(headings, Heading, depth);

        heading.line = lines->len;
        g_array_append_val(open, heading);
        g_array_append_vals(lines, &(MusterRosterLine){.heading = heading.name, .depth = (int)depth}, 1);
    }
    for (guint depth = 0; depth < open->len; depth++)
        count_unit(&g_array_index(lines, MusterRosterLine, g_array_index(open, Heading, depth).line).totals,
                   unit);
    count_unit(&line.totals, unit);
    g_array_append_val(lines, line);
}

GArray *muster_roster_list(const MusterForce *force, const int *units, int count, MusterTotals *totals)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(MusterRosterLine));
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Heading));
    MusterTotals own = {0}, others = {0};

    for (int i = 0; i < (units ? count : muster_force_unit_count(force)); i++) {
        const MusterUnit *unit = muster_force_unit(force, units ? units[i] : i);

        add_unit(lines, open, force, unit);
        count_unit(muster_section_is_own(unit->section) ? &own : &others, unit);
    }
    *totals = own.scored + own.unscored > 0 ? own : others;
    return lines;
}

bool muster_roster_totals_only_survivors(const GArray *lines)
{
    bool own = false, others = false;

    for (guint i = 0; i < lines->len; i++) {
        const MusterUnit *unit = g_array_index(lines, MusterRosterLine, i).unit;

        if (unit && !unit->is_person)
            *(muster_section_is_own(unit->section) ? &own : &others) = true;
    }
    return own && others;
}

char *muster_totals_dup_size(const MusterTotals *totals)
{
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%'d unit, %'.10g tons", "%'d units, %'.10g tons", totals->scored),
        totals->scored, totals->tons);
}

char *muster_seat_dup_name(const MusterSeat *seat)
{
    const char *name = seat->texts[MUSTER_SEAT_NAME], *callsign = seat->texts[MUSTER_SEAT_CALLSIGN];

    /* Translators: a pilot's name and callsign */
    return *callsign ? g_strstrip(g_strdup_printf(_("%s “%s”"), name, callsign)) : g_strdup(name);
}

char *muster_unit_dup_skills(const MusterUnit *unit)
{
    const int *numbers = unit->crew.seats[0].numbers;

    if (unit->crew.seat_count == 0)
        return g_strdup("");
    return g_strdup_printf("%d/%d", unit->unscored ? numbers[MUSTER_SEAT_GUNNERY] : unit->value.gunnery,
                           unit->unscored ? numbers[MUSTER_SEAT_PILOTING] : unit->value.piloting);
}

char *muster_design_dup_kind(const MusterDesign *design)
{
    const char *base = design->mixed_tech ? _("Mixed tech") : design->clan ? _("Clan") : _("Inner Sphere");
    g_autofree char *tons = g_strdup_printf(_("%'.10g tons"), design->tons);

    return g_strjoin(" · ", muster_family_label(design->family), tons, base,
                     *design->role ? muster_role_label(design->role) : NULL, NULL);
}

static void append_unit(GString *out, const MusterUnit *unit)
{
    g_autofree char *name = unit->crew.seat_count ? muster_seat_dup_name(unit->crew.seats) : g_strdup("");
    g_autofree char *skills = muster_unit_dup_skills(unit);
    g_autofree char *crew = g_strstrip(g_strjoin(" ", name, skills, NULL));
    g_autofree char *value =
        unit->unscored ? g_strdup(_("not counted"))
                       : g_strdup_printf(_("%'d BV (base %'d)"), unit->value.bv, unit->value.bv_base);

    muster_report_line(out, MUSTER_REPORT_TEXT, "• ", "%s%s%s — %s", unit->name, *crew ? " — " : "", crew,
                       value);
}

char *muster_roster_dup_text(const MusterForce *force, const int *units, int count, const char *title)
{
    MusterTotals totals;
    g_autoptr(GArray) lines = muster_roster_list(force, units, count, &totals);
    g_autofree char *size = muster_totals_dup_size(&totals);
    GString *out = g_string_new(NULL);

    muster_report_line(out, MUSTER_REPORT_TEXT, "", "%s", title);
    for (guint i = 0; i < lines->len; i++) {
        const MusterRosterLine *line = &g_array_index(lines, MusterRosterLine, i);

        if (line->unit)
            append_unit(out, line->unit);
        else
            muster_report_line(out, MUSTER_REPORT_TEXT, i == 0 || line[-1].unit ? "\n" : "", _("%s: %'d BV"),
                               line->heading, line->totals.bv);
    }
    muster_report_line(out, MUSTER_REPORT_TEXT, "\n",
                       muster_roster_totals_only_survivors(lines)
                           ? _("Total for the survivors: %'d BV adjusted, %'d base")
                           : _("Total: %'d BV adjusted, %'d base"),
                       totals.bv, totals.bv_base);
    muster_report_line(out, MUSTER_REPORT_TEXT, "", _("%s. Rules: %s"), size,
                       muster_edition_label(muster_force_edition(force)));
    return g_string_free(out, FALSE);
}
