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

#define ANY_LANCE (MUSTER_NO_LANCE - 1)

/* The carriers that arrive in one round, of one lance or of any. */
typedef struct {
    int round, lance;
    GPtrArray *carriers; /* fastest first */
    /* By Demand, for each merit: how many of the first will never do, since a hold only grows fuller. */
    GHashTable *passed;
} Pool;

static guint hash_pool(gconstpointer key)
{
    const Pool *pool = key;
    return (guint)pool->round * 65599 + (guint)pool->lance;
}

static gboolean pools_equal(gconstpointer a, gconstpointer b)
{
    const Pool *one = a, *other = b;
    return one->round == other->round && one->lance == other->lance;
}

static void pool_free(gpointer data)
{
    Pool *pool = data;
    g_ptr_array_unref(pool->carriers);
    g_hash_table_unref(pool->passed);
    g_free(pool);
}

static Pool *pool_of(GHashTable *pools, const Stowage *member, bool of_its_lance)
{
    const MusterUnit *unit = &member->unit->shown;
    int lance = unit->lance ? unit->lance->id : MUSTER_NO_LANCE;
    Pool key = {unit->deployment.round, of_its_lance ? lance : ANY_LANCE};
    Pool *pool = g_hash_table_lookup(pools, &key);

    if (!pool) {
        pool = g_memdup2(&key, sizeof key);
        pool->carriers = g_ptr_array_new();
        pool->passed = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_hash_table_add(pools, pool);
    }
    return pool;
}

/* Caller unrefs. */
static GHashTable *dup_pools(const GPtrArray *carriers)
{
    GHashTable *pools = g_hash_table_new_full(hash_pool, pools_equal, pool_free, NULL);

    for (guint i = 0; i < carriers->len; i++) {
        g_ptr_array_add(pool_of(pools, carriers->pdata[i], true)->carriers, carriers->pdata[i]);
        g_ptr_array_add(pool_of(pools, carriers->pdata[i], false)->carriers, carriers->pdata[i]);
    }
    return pools;
}

/* Nobody is put in a carrier that is no faster. */
static bool would_do(const Stowage *carrier, const Stowage *passenger, Merit merit)
{
    bool overland = carrier->pace != MUSTER_NEVER;
    Hold *hold = NULL;

    return (carrier->kinds & passenger->suits) && (overland || !(merit & MERIT_OVERLAND)) &&
           stowage_has_place(carrier, passenger, &hold) == ACCEPTED &&
           !(hold->shown.improvised && (merit & MERIT_UNHINDERED)) &&
           (!overland || hold_laden_pace(hold, passenger) > passenger->pace);
}

static Hold *find_hold(Pool *pool, const Stowage *passenger, Merit merit)
{
    guint *passed = g_hash_table_lookup(pool->passed, passenger->demand);
    Hold *hold = NULL;

    if (!passed) {
        passed = g_new0(guint, MERIT_ALL + 1);
        g_hash_table_insert(pool->passed, passenger->demand, passed);
    }
    for (guint i = passed[merit]; !hold && i < pool->carriers->len; i++) {
        if (would_do(pool->carriers->pdata[i], passenger, merit))
            stowage_admits(pool->carriers->pdata[i], passenger, &hold);
        else
            passed[merit] += i == passed[merit];
    }
    return hold;
}

static Hold *choose_hold(GHashTable *pools, const Stowage *passenger)
{
    Hold *hold = NULL;

    for (int merit = MERIT_ALL; !hold && merit >= 0; merit--)
        hold = find_hold(pool_of(pools, passenger, merit & MERIT_SAME_LANCE), passenger, merit);
    return hold;
}

int muster_force_assign_seats(MusterForce *force, GError **error)
{
    muster_force_cancel_preview(force);
    g_autoptr(Manifest) manifest = manifest_new(force);
    g_autoptr(GHashTable) pools = dup_pools(manifest->carriers);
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
        Hold *hold = choose_hold(pools, waiting->pdata[i]);
        if (hold) {
            stowage_move(waiting->pdata[i], hold);
            g_ptr_array_add(moved, waiting->pdata[i]);
        }
    }
    return transport_write(force, moved, _("Assign Seats"), error) ? (int)moved->len : -1;
}
