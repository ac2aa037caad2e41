#include "config.h"

#include "panes/roster/moves.h"

#include "session/selection.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

typedef struct {
    int anchor; /* a unit */
    gboolean after;
    gboolean regroup; /* into the lance below */
    int lance;
} Destination;

/* The selection, by key, since indexes change on the way. */
typedef struct {
    MusterForce *force;
    MusterSelection selection;
    Destination to;
} Move;

static gboolean move_beside(const Move *move, int anchor, GError **error)
{
    MusterForce *force = move->force;
    const MusterUnit *unit = muster_force_unit(force, anchor);
    if (muster_selection_has(&move->selection, unit))
        return TRUE;

    int count = 0;
    g_autofree int *units = muster_selection_dup_units(&move->selection, force, &count);
    if (!move->to.after)
        return muster_force_move(force, units, count, anchor, error);

    const MusterUnit *next = muster_force_unit(force, anchor + 1);
    while (next && muster_selection_has(&move->selection, next))
        next = muster_force_unit(force, next->index + 1);
    if (next && next->section == unit->section)
        return muster_force_move(force, units, count, next->index, error);

    /* Nothing follows the anchor in its section, so they go in front of it and it steps past them. */
    guint anchor_key = unit->key, first_key = muster_force_unit(force, units[0])->key;
    if (!muster_force_move(force, units, count, anchor, error))
        return FALSE;
    anchor = muster_force_find_key(force, anchor_key)->index;
    return muster_force_move(force, &anchor, 1, muster_force_find_key(force, first_key)->index, error);
}

/* NULL if the unit is not nested that deeply. */
static const MusterLance *lance_at_depth(const MusterUnit *unit, int depth)
{
    const MusterLance *lance = unit->lance;
    while (lance && lance->depth > depth)
        lance = lance->parent;
    return lance && lance->depth == depth ? lance : NULL;
}

static gboolean gather_lance(MusterForce *force, const MusterUnit *member, int depth, GError **error)
{
    g_autoptr(GArray) strays = g_array_new(FALSE, FALSE, sizeof(int));
    const MusterLance *lance = lance_at_depth(member, depth);
    int gap = MUSTER_NO_UNIT;
    gboolean begun = FALSE;
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        gboolean inside = unit->section == member->section && lance_at_depth(unit, depth) == lance;
        begun |= inside;
        if (inside && gap != MUSTER_NO_UNIT)
            g_array_append_val(strays, i);
        else if (!inside && begun && gap == MUSTER_NO_UNIT)
            gap = i;
    }
    return strays->len == 0 ||
           muster_force_move(force, (const int *)strays->data, (int)strays->len, gap, error);
}

/* A lance is listed where its first unit is, so one that is scattered through the file would jump about as
 * units came and went. Bringing the lances of the unit with KEY together changes no row. */
static gboolean gather_lances(MusterForce *force, guint key, GError **error)
{
    for (int depth = 0; lance_at_depth(muster_force_find_key(force, key), depth); depth++)
        if (!gather_lance(force, muster_force_find_key(force, key), depth, error))
            return FALSE;
    return TRUE;
}

static gboolean gather_both(const Move *move, guint anchor, GError **error)
{
    return gather_lances(move->force, move->selection.current_key, error) &&
           gather_lances(move->force, anchor, error);
}

static gboolean try_move(const Move *move, gboolean gather, GError **error)
{
    MusterForce *force = move->force;
    guint anchor = muster_force_unit(force, move->to.anchor)->key;
    if (gather && !gather_both(move, anchor, error))
        return FALSE;

    int count = 0;
    g_autofree int *units = muster_selection_dup_units(&move->selection, force, &count);
    return (!move->to.regroup || muster_force_set_lance(force, units, count, move->to.lance, error)) &&
           move_beside(move, muster_force_find_key(force, anchor)->index, error);
}

/* The keys of the roster's units, as the move would leave them. The force is left as it was. */
static GBytes *rehearse(const Move *move, gboolean gather)
{
    MusterForce *force = move->force;
    GByteArray *keys = g_byte_array_new();
    muster_force_begin(force, C_("undo step", "Move"));
    try_move(move, gather, NULL);
    g_autoptr(GArray) outline = muster_outline_new(force);
    const MusterRow *row;
    for (int i = 0; (row = muster_outline_row(outline, i)); i++)
        if (row->kind == MUSTER_ROW_UNIT)
            g_byte_array_append(keys, (const guint8 *)&muster_force_unit(force, row->unit)->key,
                                sizeof(guint));
    muster_force_end(force, FALSE);
    return g_byte_array_free_to_bytes(keys);
}

/* Other units move in the file only when the roster would otherwise come out wrong. */
static gboolean needs_gathering(const Move *move)
{
    MusterForce *force = move->force;
    guint64 revision = muster_document_revision(muster_force_document(force));
    muster_force_begin(force, C_("undo step", "Move"));
    gather_both(move, muster_force_unit(force, move->to.anchor)->key, NULL);
    muster_force_end(force, FALSE);
    if (revision == muster_document_revision(muster_force_document(force)))
        return FALSE;
    g_autoptr(GBytes) wanted = rehearse(move, TRUE);
    g_autoptr(GBytes) plain = rehearse(move, FALSE);
    return !g_bytes_equal(wanted, plain);
}

/* Its number is the current unit. */
static gboolean move_units(MusterWork *work)
{
    Move move = {work->force, .to = *(const Destination *)work->data};
    muster_selection_init(&move.selection);
    muster_selection_set(&move.selection, work->force, work->units, work->count, work->number);
    muster_force_begin(work->force, C_("undo step", "Move"));
    gboolean moved = try_move(&move, needs_gathering(&move), &work->error);
    muster_force_end(work->force, moved);
    muster_selection_clear(&move.selection);
    return moved;
}

static void move_to(MusterSession *session, Destination to)
{
    muster_session_work(session,
                        &(MusterWork){move_units, NULL, _("Could Not Move the Units"), .whole_list = TRUE,
                                      .number = muster_session_get_current(session)->index,
                                      .data = g_memdup2(&to, sizeof to), .free_data = g_free});
}

static int selected_lance_header(MusterRosterModel *model)
{
    int header = muster_roster_model_get_header(model);
    const MusterRow *row = muster_outline_row(muster_roster_model_get_outline(model), header);
    return row && row->kind == MUSTER_ROW_LANCE ? header : -1;
}

/* Beside whatever holds POSITION at the lance's own depth. */
static void move_lance(MusterSession *session, const GArray *outline, int header, int position,
                       gboolean after)
{
    int target = position;
    while (muster_outline_row(outline, target)->depth > muster_outline_row(outline, header)->depth)
        target = muster_outline_parent(outline, target);
    if (target != position)
        after = target > header;

    g_autoptr(GArray) units = muster_outline_units(outline, target);
    int anchor = g_array_index(units, int, 0);
    for (guint i = 1; i < units->len; i++)
        anchor =
            after ? MAX(anchor, g_array_index(units, int, i)) : MIN(anchor, g_array_index(units, int, i));
    move_to(session, (Destination){.anchor = anchor, .after = after});
}

void muster_move_to_row(MusterSession *session, MusterRosterModel *model, int position, gboolean after)
{
    muster_session_settle(session);
    const GArray *outline = muster_roster_model_get_outline(model);
    const MusterRow *row = muster_outline_row(outline, position);
    int header = selected_lance_header(model);
    if (!row)
        return;
    if (header >= 0)
        move_lance(session, outline, header, position, after);
    else
        move_to(session, (Destination){row->unit, after && row->kind == MUSTER_ROW_UNIT,
                                       row->kind != MUSTER_ROW_SECTION, row->lance});
}

static void step_lance(MusterSession *session, const GArray *outline, int header, gboolean down)
{
    int neighbour = down ? muster_outline_end(outline, header) : header - 1;
    const MusterRow *row = muster_outline_row(outline, neighbour);
    if (row && row->lance != MUSTER_NO_LANCE && row->depth >= muster_outline_row(outline, header)->depth)
        move_lance(session, outline, header, neighbour, down);
}

void muster_move_step(MusterSession *session, MusterRosterModel *model, gboolean down)
{
    muster_session_settle(session);
    const GArray *outline = muster_roster_model_get_outline(model);
    if (selected_lance_header(model) >= 0) {
        step_lance(session, outline, selected_lance_header(model), down);
        return;
    }

    /* Coming from the far end, the last unit met before the selection is its neighbour. */
    int neighbour = -1, step = down ? -1 : 1, edge = down ? (int)outline->len - 1 : 0;
    for (const MusterRow *row; (row = muster_outline_row(outline, edge)); edge += step) {
        if (row->kind != MUSTER_ROW_UNIT)
            continue;
        if (gtk_selection_model_is_selected(GTK_SELECTION_MODEL(model), edge))
            break;
        neighbour = edge;
    }
    /* Crossing a header is a step of its own. */
    gboolean adjacent = ABS(neighbour - edge) == 1;
    muster_move_to_row(session, model, neighbour, adjacent == down);
}
