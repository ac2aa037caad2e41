/* Repairs and reviews in words, so that the window, the command line and exports agree. */
#include "config.h"

#include "repairs-private.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

const char *muster_repair_key(MusterRepairKind kind)
{
    static const char *const keys[MUSTER_REPAIR_KIND_COUNT] = {
        "armor",  "structure", "limb",     "breach",     "equipment", "bin",
        "system", "motive",    "troopers", "ammunition", "fuel",
    };

    return keys[kind];
}

char *muster_repair_dup_name(const MusterRepair *repair)
{
    return repair->kind == MUSTER_REPAIR_BIN ? g_strdup_printf(_("%s bin"), repair->name)
                                             : g_strdup(repair->name);
}

char *muster_repair_dup_title(const MusterRepair *repair, const MusterDesign *design)
{
    g_autofree char *name = muster_repair_dup_name(repair);
    const char *place = muster_location_label(design, repair->location);

    if (!place || design->location_count == 1 ||
        (design->family == MUSTER_FAMILY_INFANTRY && repair->location == 0))
        return g_steal_pointer(&name);
    /* Translators: write "keep" if a location keeps its capitals within a phrase, or else "lower". */
    bool keeps_case = g_str_equal(C_("case of a location", "lower"), "keep");
    g_autofree char *lowered = keeps_case ? NULL : g_utf8_strdown(place, -1);
    /* Translators: a repair and its location, as in "PPC, right arm". */
    return g_strdup_printf(_("%s, %s"), name, keeps_case ? place : lowered);
}

/* NULL for a kind that is counted in pieces. */
static char *dup_quantity(MusterRepairKind kind, int amount)
{
    switch (kind) {
    case MUSTER_REPAIR_ARMOR:
    case MUSTER_REPAIR_STRUCTURE:
    case MUSTER_REPAIR_FUEL:
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'d point", "%'d points", amount), amount);
    case MUSTER_REPAIR_TROOPERS:
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'d trooper", "%'d troopers", amount), amount);
    case MUSTER_REPAIR_AMMUNITION:
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'d round", "%'d rounds", amount), amount);
    default:
        return NULL;
    }
}

char *muster_part_dup_amount(const MusterPart *part)
{
    char *quantity = dup_quantity(part->kind, part->amount);

    return quantity ? quantity : g_strdup_printf("×%'d", part->amount);
}

char *muster_repair_dup_amount(const MusterRepair *repair)
{
    int amount = repair->amount;
    char *quantity = dup_quantity(repair->kind, amount);

    if (quantity)
        return quantity;
    if (repair->beyond_repair)
        return g_strdup(_("Beyond repair: replace it"));
    if (repair->kind == MUSTER_REPAIR_SYSTEM)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d hit", "%d hits", amount), amount);
    if (repair->kind == MUSTER_REPAIR_MOTIVE && amount > 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%d movement point", "%d movement points", amount), amount);
    return amount > 1 ? g_strdup_printf("×%'d", amount) : g_strdup("");
}

char *muster_repair_dup_needs(const MusterRepair *repair, const GArray *list, const MusterDesign *design)
{
    for (guint i = list->len; i-- > 0;) {
        if (muster_repair_needs(repair, repair_at(list, i))) {
            g_autofree char *title = muster_repair_dup_title(repair_at(list, i), design);
            return g_strdup_printf(_("after “%s”"), title);
        }
    }
    return NULL;
}

static char *dup_change(int fresh, int now)
{
    return fresh == now ? g_strdup_printf("%'d", now) : g_strdup_printf("%'d → %'d", fresh, now);
}

char *muster_unit_dup_value_change(const MusterUnit *unit)
{
    return unit->unscored ? g_strdup("") : dup_change(unit->value.bv_fresh, unit->value.bv_base);
}

char *muster_review_dup_value_change(const MusterReview *review)
{
    return (int)review->kept->len == review->unscored ? g_strdup("")
                                                      : dup_change(review->bv_fresh, review->bv_base);
}

/* Starts another phrase of a line. */
static GString *next_phrase(GString *line)
{
    return line->len > 0 ? g_string_append(line, " · ") : line;
}

static void append_seat(GString *line, const MusterUnit *unit, int position)
{
    const MusterSeat *seat = &unit->crew.seats[position];
    const char *name = seat->texts[MUSTER_SEAT_NAME];
    int wounds = seat->numbers[MUSTER_SEAT_WOUNDS];

    if (seat->vacant)
        return;
    if (!*name && wounds > 0)
        name = muster_seat_label(unit->crew.kind, position);
    if (wounds >= MUSTER_DEAD)
        g_string_append_printf(next_phrase(line), _("%s, dead"), name);
    else if (wounds > 0)
        g_string_append_printf(next_phrase(line),
                               g_dngettext(GETTEXT_PACKAGE, "%s, %d wound", "%s, %d wounds", wounds), name,
                               wounds);
    else if (*name && !unit->is_person)
        g_string_append(next_phrase(line), name);
}

char *muster_review_dup_crew(const MusterReview *review, const MusterUnit *unit)
{
    const MusterOutcome *outcome = &review->outcomes[unit->index];
    GString *line = g_string_new(NULL);

    for (int i = 0; i < unit->crew.seat_count; i++)
        append_seat(line, unit, i);
    if (unit->crew.ejected || unit->is_person)
        g_string_append(next_phrase(line), _("Ejected"));
    if (outcome->rescuer != MUSTER_NO_UNIT)
        g_string_append_printf(next_phrase(line), _("picked up by %s"),
                               muster_force_unit(review->force, outcome->rescuer)->name);
    if (outcome->kills > 0)
        g_string_append_printf(next_phrase(line),
                               g_dngettext(GETTEXT_PACKAGE, "%d kill", "%d kills", outcome->kills),
                               outcome->kills);
    return g_string_free(line, FALSE);
}

char *muster_review_dup_kill(const MusterReview *review, int position)
{
    const MusterKill *kill = muster_force_kill(review->force, position);
    const MusterUnit *killer = muster_force_unit(review->force, kill->killer);

    return killer ? g_strdup_printf(_("%s, by %s"), kill->killed, killer->name) : g_strdup(kill->killed);
}

char *muster_review_dup_summary(const MusterReview *review)
{
    int kept = (int)review->kept->len;
    GString *line = g_string_new(NULL);
    g_autofree char *value = muster_review_dup_value_change(review), *cost = muster_dup_c_bills(review->cost);

    g_string_printf(line, g_dngettext(GETTEXT_PACKAGE, "%'d unit", "%'d units", kept), kept);
    if (*value)
        g_string_append_printf(next_phrase(line), _("%s BV"), value);
    g_string_append_printf(next_phrase(line),
                           g_dngettext(GETTEXT_PACKAGE, "%'d repair", "%'d repairs", review->repairs),
                           review->repairs);
    if (review->cost > 0)
        g_string_append(next_phrase(line), cost);
    if (review->unscored > 0)
        g_string_append_printf(
            next_phrase(line),
            g_dngettext(GETTEXT_PACKAGE, "%'d unit unscored", "%'d units unscored", review->unscored),
            review->unscored);
    return g_string_free(line, FALSE);
}
