/* Who is kept after a match, and the totals of what they need. */
#include "config.h"

#include "engine/force/force-private.h"
#include "engine/force/list/ids.h"
#include "repairs-private.h"

#include <glib/gi18n-lib.h>

static bool is_repairable_machine(const MusterUnit *unit)
{
    return !unit->is_person && !muster_unit_beyond_repair(unit);
}

bool muster_unit_is_salvageable(const MusterUnit *unit)
{
    return unit->section == MUSTER_SECTION_SALVAGE && is_repairable_machine(unit);
}

gboolean muster_unit_check_salvageable(const MusterUnit *unit, GError **error)
{
    const char *lost = muster_unit_beyond_repair(unit);
    if (lost)
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, _("%s is beyond repair. %s"), unit->name,
                    lost);
    else if (!muster_unit_is_salvageable(unit))
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, _("%s is not a salvaged machine"),
                    unit->name);
    return muster_unit_is_salvageable(unit);
}

bool muster_unit_needs_crew(const MusterUnit *unit)
{
    bool manned = unit->crew.seat_count == 0;

    for (int i = 0; i < unit->crew.seat_count; i++)
        manned |=
            !unit->crew.seats[i].vacant && unit->crew.seats[i].numbers[MUSTER_SEAT_WOUNDS] < MUSTER_DEAD;
    return unit->crew.ejected || !manned;
}

static void part_free(gpointer data)
{
    g_free(((MusterPart *)data)->name);
    g_free(data);
}

/* Plate and frame are totalled by what they are made of. */
static char *dup_part_name(const MusterRepair *repair)
{
    if (repair->part == MUSTER_NO_EQUIPMENT || repair->mount != MUSTER_NO_MOUNT)
        return repair->kind == MUSTER_REPAIR_ARMOR && repair->rear ? g_strdup(_("Armour"))
                                                                   : muster_repair_dup_name(repair);
    return g_strdup_printf(repair->kind == MUSTER_REPAIR_ARMOR ? _("%s armour") : _("%s structure"),
                           muster_equipment_name(repair->part));
}

static void add_part(MusterReview *review, GHashTable *parts, const MusterRepair *repair)
{
    g_autofree char *name = dup_part_name(repair);
    MusterPart wanted = {repair->kind, name}, *part = g_hash_table_lookup(parts, &wanted);
    bool is_one_piece = repair->kind == MUSTER_REPAIR_SYSTEM || repair->kind == MUSTER_REPAIR_MOTIVE;

    if (!part) {
        part = g_new(MusterPart, 1);
        *part = (MusterPart){repair->kind, g_steal_pointer(&name)};
        g_ptr_array_add(review->parts, part);
        g_hash_table_add(parts, part);
    }
    add_points(&part->amount, is_one_piece ? 1 : repair->amount);
    part->cost += repair->cost;
    review->cost += repair->cost;
}

static guint hash_part(gconstpointer part)
{
    return g_str_hash(((const MusterPart *)part)->name);
}

static int compare_parts(const MusterPart *a, const MusterPart *b)
{
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

static gboolean parts_equal(gconstpointer a, gconstpointer b)
{
    return compare_parts(a, b) == 0;
}

static int compare_listed_parts(gconstpointer a, gconstpointer b)
{
    return compare_parts(*(MusterPart *const *)a, *(MusterPart *const *)b);
}

static void keep_unit(MusterReview *review, GHashTable *parts, const MusterUnit *unit, const GArray *list)
{
    g_array_append_val(review->kept, unit->index);
    add_points(&review->bv_fresh, unit->value.bv_fresh);
    add_points(&review->bv_base, unit->value.bv_base);
    review->unscored += unit->unscored != NULL;
    review->repairs += (int)list->len;
    for (guint i = 0; i < list->len; i++)
        add_part(review, parts, repair_at(list, i));
}

static void total_repairs(MusterReview *review)
{
    g_autoptr(GHashTable) parts = g_hash_table_new(hash_part, parts_equal);
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(MusterRepair));

    for (int i = 0; i < muster_force_unit_count(review->force); i++) {
        const MusterUnit *unit = muster_force_unit(review->force, i);
        MusterOutcome *outcome = &review->outcomes[i];
        g_array_set_size(list, 0);
        if (unit->design) {
            repairs_survey(list, unit->design, unit->condition, muster_force_edition(review->force));
            repairs_survey_entity(list, review->force, unit);
        }
        outcome->repairs = (int)list->len;
        outcome->kept |= muster_section_is_own(unit->section) && is_repairable_machine(unit);
        if (outcome->kept)
            keep_unit(review, parts, unit, list);
    }
    g_ptr_array_sort(review->parts, compare_listed_parts);
}

static void credit_kills_and_rescues(MusterReview *review)
{
    MusterForce *force = review->force;
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);

    FOR_EACH_UNIT(unit, force)
    {
        g_hash_table_insert(by_id, (gpointer)unit->shown.id, unit);
    }
    FOR_EACH_UNIT(unit, force)
    {
        const char *id = id_or_null(muster_element_get(unit->element, "pickUpId"));
        const Unit *rescuer = id ? g_hash_table_lookup(by_id, id) : NULL;
        review->outcomes[unit->shown.index].rescuer = rescuer ? rescuer->shown.index : MUSTER_NO_UNIT;
    }
    for (int i = 0; i < muster_force_kill_count(force); i++) {
        int killer = muster_force_kill(force, i)->killer;
        if (killer != MUSTER_NO_UNIT)
            review->outcomes[killer].kills++;
    }
}

MusterReview *muster_review_new(MusterForce *force, const int *salvage, int count)
{
    MusterReview *review = g_new(MusterReview, 1);

    *review = (MusterReview){
        .force = muster_force_ref(force),
        .outcomes = g_new0(MusterOutcome, muster_force_unit_count(force) + 1),
        .kept = g_array_new(FALSE, FALSE, sizeof(int)),
        .parts = g_ptr_array_new_with_free_func(part_free),
    };
    for (int i = 0; i < count; i++) {
        const MusterUnit *unit = muster_force_unit(force, salvage[i]);
        if (unit)
            review->outcomes[unit->index].kept = muster_unit_is_salvageable(unit);
    }
    total_repairs(review);
    credit_kills_and_rescues(review);
    return review;
}

void muster_review_free(MusterReview *review)
{
    muster_force_unref(review->force);
    g_free(review->outcomes);
    g_array_unref(review->kept);
    g_ptr_array_unref(review->parts);
    g_free(review);
}
