#include "config.h"

#include "panes/roster/moves.h"

#include "session/work.h"

#include <glib/gi18n-lib.h>

/* Its number is the current unit. */
static gboolean move_units(MusterWork *work)
{
    return muster_force_arrange(work->force, work->units, work->count, work->number, work->data,
                                &work->error);
}

static void move_to(MusterSession *session, MusterDestination to)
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
    move_to(session, (MusterDestination){.anchor = anchor, .after = after});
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
        move_to(session, (MusterDestination){row->unit, after && row->kind == MUSTER_ROW_UNIT,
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
