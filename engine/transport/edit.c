/* Loading and unloading, written as MegaMek writes them: a <Conveyance> on the passenger that names the
 * carrier's <Game> id and, on a large craft, a <loaded> in the bay. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/force/list/ids.h"
#include "transport-private.h"

#include <glib/gi18n-lib.h>

/* Strikes them from every bay of the force. */
static void strike_from_bays(const MusterForce *force, const GPtrArray *moved)
{
    g_auto(IdMap) gone = {0};

    id_map_init(&gone);
    for (guint i = 0; i < moved->len; i++) {
        const Unit *unit = ((const Stowage *)moved->pdata[i])->unit;
        if (unit->shown.carrier != MUSTER_NO_UNIT)
            id_map_add(&gone, ID_GAME, unit_id(unit, ID_GAME), NULL);
    }
    FOR_EACH_UNIT(unit, force)
    {
        references_rewrite_bays(unit->element, &gone);
    }
}

typedef struct {
    Renewal renewal;
    GHashTable *answering; /* by game id, the unit that it leads to */
    int *ids;              /* those given out, by unit; 0 for none */
} Numbering;

/* A unit gets a new id if it has none, or if its own leads to another unit. */
static int ensure_game_id(Numbering *numbering, const Unit *unit)
{
    int *given = &numbering->ids[unit->shown.index];

    if (unit->shown.game_id >= 0 && g_hash_table_lookup(numbering->answering, &unit->shown.game_id) == unit)
        return unit->shown.game_id;
    if (*given == 0) {
        *given = renewal_take_game_id(&numbering->renewal);
        muster_element_set_int(child_ensure(unit->element, "Game"), "id", *given);
    }
    return *given;
}

static void list_in_bay(const Hold *hold, int id)
{
    MusterElement *bay = hold_next_element(hold, NULL);
    g_autofree char *text = g_strdup_printf("%d", id);

    if (!bay)
        bay = child_add(hold->owner->unit->element, "transportBay", hold->shown.number);
    muster_element_set_text(muster_element_insert(bay, MUSTER_PLACE_LAST_CHILD, "loaded", NULL), text);
}

static void write_seat(Numbering *numbering, const Stowage *passenger)
{
    MusterElement *entity = passenger->unit->element;

    if (!passenger->seat) {
        for (MusterElement *link = muster_element_first(entity, "Conveyance"), *next; link; link = next) {
            next = muster_element_next(link, "Conveyance");
            element_retire(link, "id ");
        }
        return;
    }
    int carrier_id = ensure_game_id(numbering, passenger->carrier->unit);
    int own_id = ensure_game_id(numbering, passenger->unit);
    muster_element_set_int(child_ensure(entity, "Conveyance"), "id", carrier_id);
    if (passenger->seat->recorded)
        list_in_bay(passenger->seat, own_id);
}

gboolean transport_write(MusterForce *force, const GPtrArray *moved, const char *label, GError **error)
{
    g_autoptr(GHashTable) answering = g_hash_table_new(g_int_hash, g_int_equal);
    g_autofree int *ids = g_new0(int, force->units->len + 1);
    Numbering numbering = {.answering = answering, .ids = ids};

    muster_force_begin(force, label);
    renewal_init(&numbering.renewal, force);
    FOR_EACH_UNIT(unit, force)
    {
        g_hash_table_insert(answering, &unit->shown.game_id, unit);
    }
    strike_from_bays(force, moved);
    for (guint i = 0; i < moved->len; i++)
        write_seat(&numbering, moved->pdata[i]);
    renewal_clear(&numbering.renewal);
    return force_finish(force, TRUE, error);
}

/* Boards them in MANIFEST. Returns the Stowages that moved, or NULL. */
static GPtrArray *board(Manifest *manifest, const MusterForce *force, const int *units, int count,
                        int carrier, GError **error)
{
    g_autoptr(GPtrArray) selection = force_select(force, units, count, error);
    g_autoptr(GPtrArray) moved = g_ptr_array_new();

    if (!selection || !force_select_one(force, carrier, error))
        return NULL;
    const Stowage *target = &manifest->units[carrier];
    for (guint i = 0; i < selection->len; i++) {
        Stowage *passenger = &manifest->units[((const Unit *)selection->pdata[i])->shown.index];
        if (passenger->carrier != target || !passenger->seat)
            g_ptr_array_add(moved, passenger);
    }
    stowages_sort_by_need(moved, target->kinds);
    for (guint i = 0; i < moved->len; i++) {
        Hold *hold = NULL;
        Refusal refusal = stowage_admits(target, moved->pdata[i], &hold);
        if (refusal != ACCEPTED) {
            g_autofree char *words = refusal_dup_words(refusal, target, moved->pdata[i]);
            error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, "%s", words);
            return NULL;
        }
        stowage_move(moved->pdata[i], hold);
    }
    return g_steal_pointer(&moved);
}

gboolean muster_force_can_load(const MusterForce *force, const int *units, int count, int carrier,
                               GError **error)
{
    g_autoptr(Manifest) manifest = manifest_new(force);
    g_autoptr(GPtrArray) moved = board(manifest, force, units, count, carrier, error);

    return moved != NULL;
}

gboolean muster_force_load(MusterForce *force, const int *units, int count, int carrier, GError **error)
{
    muster_force_cancel_preview(force);
    g_autoptr(Manifest) manifest = manifest_new(force);
    g_autoptr(GPtrArray) moved = board(manifest, force, units, count, carrier, error);

    return moved && transport_write(force, moved, _("Load"), error);
}

gboolean muster_force_unload(MusterForce *force, const int *units, int count, GError **error)
{
    g_autoptr(GPtrArray) moved = force_select(force, units, count, error);
    g_autoptr(Manifest) manifest = manifest_new(force);

    if (!moved)
        return FALSE;
    for (guint i = 0; i < moved->len; i++) {
        moved->pdata[i] = &manifest->units[((const Unit *)moved->pdata[i])->shown.index];
        stowage_move(moved->pdata[i], NULL);
    }
    return transport_write(force, moved, _("Unload"), error);
}
