/* Seats the passengers that a file names, and answers whether there is a seat for one more. */
#include "engine/force/list/ids.h"
#include "transport-private.h"

#include <muster/repairs.h>

/* Deeper than a squad in a tank in a DropShip on a JumpShip. */
#define MAX_CARRIER_DEPTH 16
/* Bounds on the search for a packing that the first try missed. */
#define MAX_REPACKED 16
#define MAX_REPACKING_STEPS 4096

static bool is_within(const Stowage *inner, const Stowage *outer)
{
    for (int depth = 0; inner && depth < MAX_CARRIER_DEPTH; depth++, inner = inner->carrier) {
        if (inner == outer)
            return true;
    }
    return false;
}

static void take_seat(Stowage *passenger, Hold *hold)
{
    if (passenger->seat)
        passenger->seat->shown.used -= hold_space_for(passenger->seat, passenger);
    passenger->seat = hold;
    if (hold)
        hold->shown.used += hold_space_for(hold, passenger);
}

void stowage_move(Stowage *passenger, Hold *hold)
{
    take_seat(passenger, hold);
    passenger->carrier = hold ? hold->owner : NULL;
}

/* The tightest fit of the preferred kind. */
static Hold *best_hold(const Stowage *carrier, const Stowage *passenger, bool even_if_shut)
{
    Hold *best = NULL;

    for (Hold *hold = carrier->holds; hold != carrier->holds + carrier->hold_count; hold++) {
        if (!hold_fits(hold, passenger) || (hold->shown.shut && !even_if_shut))
            continue;
        if (!best || hold->kind < best->kind ||
            (hold->kind == best->kind && muster_hold_room(&hold->shown) < muster_hold_room(&best->shown)))
            best = hold;
    }
    return best;
}

static Refusal why_no_hold(const Stowage *carrier, const Stowage *passenger)
{
    if (best_hold(carrier, passenger, true))
        return REFUSED_SHUT;
    return carrier->kinds & passenger->suits ? REFUSED_FULL : REFUSED_KIND;
}

Refusal stowage_has_place(const Stowage *carrier, const Stowage *passenger, Hold **hold)
{
    *hold = NULL;
    if (!carrier->design || !passenger->design)
        return REFUSED_UNKNOWN;
    Hold *best = best_hold(carrier, passenger, false);
    if (!best)
        return why_no_hold(carrier, passenger);
    if (carrier->unit->shown.section != passenger->unit->shown.section)
        return REFUSED_SECTION;
    if (muster_unit_beyond_repair(&carrier->unit->shown))
        return REFUSED_WRECK;
    if (best->kind == HOLD_COLLAR && stowage_has_damaged_collar(passenger))
        return REFUSED_COLLAR;
    *hold = best;
    return ACCEPTED;
}

Refusal stowage_admits(const Stowage *carrier, const Stowage *passenger, Hold **hold)
{
    *hold = passenger->carrier == carrier ? passenger->seat : NULL;
    if (*hold)
        return ACCEPTED;
    return is_within(carrier, passenger) ? REFUSED_RING : stowage_has_place(carrier, passenger, hold);
}

Refusal stowage_misfit(const Stowage *passenger)
{
    const Stowage *carrier = passenger->carrier;
    const Unit *unit = passenger->unit;

    if (!carrier)
        return unit->carrier_id != NO_GAME_ID && unit->carrier_id == unit->shown.game_id ? REFUSED_RING
                                                                                         : ACCEPTED;
    if (is_within(carrier, passenger))
        return REFUSED_RING;
    /* A handheld weapon is carried in the hands. */
    if (passenger->seat || !carrier->design || !passenger->design ||
        passenger->design->family == MUSTER_FAMILY_HANDHELD)
        return ACCEPTED;
    return why_no_hold(carrier, passenger);
}

static int compare_needs(gconstpointer a, gconstpointer b, gpointer data)
{
    const Stowage *left = *(const Stowage *const *)a, *right = *(const Stowage *const *)b;
    unsigned kinds = *(const unsigned *)data;
    int choices = __builtin_popcount(left->suits & kinds) - __builtin_popcount(right->suits & kinds);

    if (choices != 0)
        return choices;
    if (left->tons != right->tons)
        return left->tons > right->tons ? -1 : 1;
    return stowage_index(left) - stowage_index(right);
}

void stowages_sort_by_need(GPtrArray *passengers, unsigned kinds)
{
    g_ptr_array_sort_with_data(passengers, compare_needs, &kinds);
}

/* Tries each hold for each passenger in turn. On failure all are left standing. */
static bool repack(const Stowage *carrier, Stowage **waiting, int count)
{
    int next_hold[MAX_REPACKED + 1] = {0}, seated = 0;

    for (int step = 0; step < MAX_REPACKING_STEPS && seated >= 0 && seated < count; step++) {
        take_seat(waiting[seated], NULL);
        if (next_hold[seated] == carrier->hold_count) {
            seated--;
        } else if (hold_fits(&carrier->holds[next_hold[seated]++], waiting[seated])) {
            take_seat(waiting[seated], &carrier->holds[next_hold[seated] - 1]);
            next_hold[++seated] = 0;
        }
    }
    for (int i = 0; seated < count && i < count; i++)
        take_seat(waiting[i], NULL);
    return seated == count;
}

static bool pack(const Stowage *carrier, Stowage **waiting, int count)
{
    bool all_fit = true;

    for (int i = 0; i < count; i++) {
        take_seat(waiting[i], best_hold(carrier, waiting[i], true));
        all_fit &= waiting[i]->seat != NULL;
    }
    return all_fit;
}

static void seat_in_named_bays(Manifest *manifest, Stowage *carrier)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);

    for (int i = 0; i < carrier->passenger_count; i++) {
        Stowage *passenger = &manifest->units[carrier->passengers[i]];
        if (unit_id(passenger->unit, ID_GAME))
            g_hash_table_insert(by_id, (gpointer)unit_id(passenger->unit, ID_GAME), passenger);
    }
    for (Hold *hold = carrier->holds; hold != carrier->holds + carrier->hold_count; hold++) {
        for (MusterElement *bay = NULL; hold->recorded && (bay = hold_next_element(hold, bay));) {
            MUSTER_FOR_EACH_CHILD(loaded, bay, "loaded")
            {
                g_autofree char *id = muster_element_dup_text(loaded);
                Stowage *passenger = g_hash_table_lookup(by_id, g_strstrip(id));
                if (passenger && !passenger->seat && hold_fits(hold, passenger))
                    take_seat(passenger, hold);
            }
        }
    }
}

/* The outcome does not depend on the order of the file, so moving a unit never overloads its carrier. */
static void seat_passengers(Manifest *manifest, Stowage *carrier)
{
    g_autoptr(GPtrArray) standing = g_ptr_array_new();

    seat_in_named_bays(manifest, carrier);
    for (int i = 0; i < carrier->passenger_count; i++) {
        Stowage *passenger = &manifest->units[carrier->passengers[i]];
        if (!passenger->seat && passenger->suits != 0)
            g_ptr_array_add(standing, passenger);
    }
    stowages_sort_by_need(standing, carrier->kinds);
    Stowage **waiting = (Stowage **)standing->pdata;
    int count = (int)standing->len;
    if (pack(carrier, waiting, count) || count > MAX_REPACKED)
        return;
    for (int i = 0; i < count; i++)
        take_seat(waiting[i], NULL);
    if (!repack(carrier, waiting, count))
        pack(carrier, waiting, count);
}

static void list_passengers(Manifest *manifest)
{
    int listed = 0;

    for (int i = 0; i < manifest->count; i++) {
        int carrier = manifest->units[i].unit->shown.carrier;
        if (carrier != MUSTER_NO_UNIT) {
            manifest->units[i].carrier = &manifest->units[carrier];
            manifest->units[carrier].passenger_count++;
        }
    }
    for (int i = 0; i < manifest->count; i++) {
        manifest->units[i].passengers = manifest->passengers + listed;
        listed += manifest->units[i].passenger_count;
        manifest->units[i].passenger_count = 0;
    }
    for (int i = 0; i < manifest->count; i++) {
        Stowage *carrier = manifest->units[i].carrier;
        if (carrier)
            carrier->passengers[carrier->passenger_count++] = i;
    }
}

static void number_namesakes(Manifest *manifest, const MusterForce *force)
{
    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);

    for (int i = 0; i < manifest->count; i++) {
        char *name = force_unit_at(force, i)->name;
        Stowage *unit = &manifest->units[i], *previous = g_hash_table_lookup(latest, name);
        if (previous) {
            previous->namesake = MAX(previous->namesake, 1);
            unit->namesake = previous->namesake + 1;
        }
        g_hash_table_insert(latest, name, unit);
    }
}

Manifest *manifest_new(const MusterForce *force)
{
    Manifest *manifest = g_new0(Manifest, 1);

    manifest->count = muster_force_unit_count(force);
    manifest->units = g_new0(Stowage, manifest->count + 1);
    manifest->passengers = g_new0(int, manifest->count + 1);
    manifest->holds = g_array_sized_new(FALSE, FALSE, sizeof(Hold), 2 * manifest->count + 1);
    manifest->machines = g_ptr_array_new();
    for (int i = 0; i < manifest->count; i++)
        stowage_survey(&manifest->units[i], force_unit_at(force, i), force->edition, manifest->holds);
    list_passengers(manifest);
    number_namesakes(manifest, force);

    Hold *holds = (void *)manifest->holds->data;
    for (Stowage *unit = manifest->units; unit != manifest->units + manifest->count; unit++) {
        unit->holds = holds;
        holds += unit->hold_count;
        for (int i = 0; i < unit->hold_count; i++)
            unit->kinds |= 1U << unit->holds[i].kind;
        manifest->kinds |= unit->kinds;
        manifest->wanted |= unit->suits;
        if (stowage_is_machine(unit))
            g_ptr_array_add(manifest->machines, unit);
        if (unit->passenger_count > 0)
            seat_passengers(manifest, unit);
    }
    manifest_sort_demands(manifest);
    return manifest;
}

void manifest_free(Manifest *manifest)
{
    g_hash_table_unref(manifest->demands);
    g_hash_table_unref(manifest->suited);
    g_ptr_array_unref(manifest->carriers);
    g_ptr_array_unref(manifest->machines);
    g_array_unref(manifest->holds);
    g_free(manifest->passengers);
    g_free(manifest->units);
    g_free(manifest);
}

const Manifest *force_manifest(const MusterForce *force)
{
    if (!force->manifest) {
        MusterForce *keeper = (MusterForce *)force;
        keeper->manifest = manifest_new(force);
        keeper->free_manifest = manifest_free;
    }
    return force->manifest;
}

int muster_force_hold_count(const MusterForce *force, int unit)
{
    return force_manifest(force)->units[unit].hold_count;
}

const MusterHold *muster_force_hold(const MusterForce *force, int unit, int position)
{
    return &force_manifest(force)->units[unit].holds[position].shown;
}

const int *muster_force_passengers(const MusterForce *force, int carrier, int *count)
{
    const Stowage *stowage = &force_manifest(force)->units[carrier];

    *count = stowage->passenger_count;
    return stowage->passengers;
}

const MusterHold *muster_force_seat(const MusterForce *force, int passenger)
{
    const Hold *seat = force_manifest(force)->units[passenger].seat;
    return seat ? &seat->shown : NULL;
}

bool muster_force_is_carrier(const MusterForce *force, int unit)
{
    const Stowage *stowage = &force_manifest(force)->units[unit];

    /* Bare hull comes last. */
    return stowage->passenger_count > 0 || (stowage->hold_count > 0 && !stowage->holds[0].shown.improvised);
}

bool muster_force_is_passenger(const MusterForce *force, int unit)
{
    const Manifest *manifest = force_manifest(force);
    const Stowage *stowage = &manifest->units[unit];

    return stowage->carrier || stowage_is_troops(stowage) || (stowage->suits & manifest->kinds);
}

bool muster_force_might_ride(const MusterForce *force, int carrier, int passenger)
{
    const Stowage *outer = &force_manifest(force)->units[carrier],
                  *inner = &force_manifest(force)->units[passenger];

    return outer != inner && stowage_is_machine(outer) &&
           (stowage_is_troops(inner) || (outer->kinds & inner->suits));
}
