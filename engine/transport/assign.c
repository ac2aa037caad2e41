/* Seats for a whole force. Those who are hardest to seat choose first. */
#include "config.h"

#include "transport-private.h"

#include <glib/gi18n-lib.h>
#include <muster/repairs.h>

/* Each outweighs all that follow it. */
typedef enum {
    MERIT_UNHINDERED = 1 << 0,
    MERIT_SAME_LANCE = 1 << 1,
    MERIT_OVERLAND = 1 << 2,
    MERIT_ALL = (1 << 3) - 1,
} Merit;

#define NO_MERIT (-1)

static int merit_of(const Stowage *carrier, const Stowage *passenger)
{
    bool same_lance = carrier->unit->shown.lance == passenger->unit->shown.lance;

    return (carrier->pace != MUSTER_NEVER ? MERIT_OVERLAND : 0) | (same_lance ? MERIT_SAME_LANCE : 0) |
           MERIT_UNHINDERED;
}

/* Nobody is put in a carrier that is no faster, or that arrives in another round. */
static bool is_worth_taking(const Hold *hold, const Stowage *passenger)
{
    const Stowage *carrier = hold->owner;

    return carrier->unit->shown.deployment.round == passenger->unit->shown.deployment.round &&
           (carrier->pace == MUSTER_NEVER || hold_laden_pace(hold, passenger) > passenger->pace);
}

/* Of equals the first is taken, and that is the fastest. */
static Hold *choose_hold(const Stowage *passenger)
{
    const GPtrArray *carriers = passenger->suited;
    Hold *best = NULL;
    int best_merit = NO_MERIT;

    for (guint i = 0; i < carriers->len && best_merit != MERIT_ALL; i++) {
        const Stowage *carrier = carriers->pdata[i];
        int merit = merit_of(carrier, passenger);
        Hold *hold = NULL;
        if (merit <= best_merit || stowage_admits(carrier, passenger, &hold) != ACCEPTED)
            continue;
        if (hold->shown.improvised)
            merit &= ~MERIT_UNHINDERED;
        if (merit > best_merit && is_worth_taking(hold, passenger)) {
            best = hold;
            best_merit = merit;
        }
    }
    return best;
}

int muster_force_assign_seats(MusterForce *force, GError **error)
{
    muster_force_cancel_preview(force);
    g_autoptr(Manifest) manifest = manifest_new(force);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_autoptr(GPtrArray) moved = g_ptr_array_new();

    if (!muster_document_check(force->document, error))
        return -1;
    for (Stowage *unit = manifest->units; unit != manifest->units + manifest->count; unit++) {
        if (!unit->carrier && (unit->suits & manifest->kinds) &&
            !muster_unit_beyond_repair(&unit->unit->shown))
            g_ptr_array_add(waiting, unit);
    }
    /* Counting the holds that the force lacks too puts platoons, which gain most, before battle armour. */
    stowages_sort_by_need(waiting, G_MAXUINT);
    for (guint i = 0; i < waiting->len; i++) {
        Hold *hold = choose_hold(waiting->pdata[i]);
        if (hold) {
            stowage_move(waiting->pdata[i], hold);
            g_ptr_array_add(moved, waiting->pdata[i]);
        }
    }
    return transport_write(force, moved, _("Assign Seats"), error) ? (int)moved->len : -1;
}
