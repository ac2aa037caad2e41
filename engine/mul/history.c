/* Transactions, undo and redo. A step lists the fields that it assigned, each with the value that it does not
 * now hold, so undo and redo are the same exchange run in opposite directions. */
#include "document-private.h"

typedef struct {
    gpointer field, other_value;
} Exchange;

typedef struct {
    MusterChangeKind kind;
    MusterElement *element, *parent;
} Change;

typedef struct {
    char *label, *key;
    GArray *exchanges, *changes;
    MulState state; /* the one that it leads to */
} Step;

typedef struct {
    guint exchanges, changes;
} Mark;

struct MulHistory {
    GPtrArray *steps;
    guint done;
    MulState first_state, latest_state;
    gboolean may_merge;

    Step *pending;
    GArray *marks; /* where each open transaction began in the pending step */
    GError *failure;
    guint failure_depth;
};

static void step_free(Step *step)
{
    g_free(step->label);
    g_free(step->key);
    g_array_unref(step->exchanges);
    g_array_unref(step->changes);
    g_free(step);
}

MulHistory *mul_history_new(void)
{
    MulHistory *history = g_new0(MulHistory, 1);
    history->steps = g_ptr_array_new_with_free_func((GDestroyNotify)step_free);
    history->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    return history;
}

void mul_history_free(MulHistory *history)
{
    g_ptr_array_unref(history->steps);
    g_array_unref(history->marks);
    g_clear_pointer(&history->pending, step_free);
    g_clear_error(&history->failure);
    g_free(history);
}

static Step *step_to_undo(const MulHistory *history)
{
    return history->done > 0 ? history->steps->pdata[history->done - 1] : NULL;
}

static Step *step_to_redo(const MulHistory *history)
{
    return history->done < history->steps->len ? history->steps->pdata[history->done] : NULL;
}

MulState mul_history_state(const MulHistory *history)
{
    const Step *step = step_to_undo(history);
    return step ? step->state : history->first_state;
}

gboolean mul_history_in_transaction(const MulHistory *history)
{
    return history->pending != NULL;
}

void mul_history_stop_merging(MulHistory *history)
{
    history->may_merge = FALSE;
}

gboolean mul_may_edit(MusterDocument *document)
{
    g_return_val_if_fail(mul_history_in_transaction(document->history), FALSE);
    return !document->history->failure;
}

void mul_refuse(MusterDocument *document, GError *error)
{
    MulHistory *history = document->history;
    if (history->failure) {
        g_error_free(error);
        return;
    }
    history->failure = error;
    history->failure_depth = history->marks->len;
}

void mul_remember(MusterDocument *document, gpointer field)
{
    Exchange exchange = {field};
    memcpy(&exchange.other_value, field, sizeof exchange.other_value);
    g_array_append_val(document->history->pending->exchanges, exchange);
}

static void exchange_values(Exchange *exchange)
{
    gpointer value = exchange->other_value;
    memcpy(&exchange->other_value, exchange->field, sizeof value);
    memcpy(exchange->field, &value, sizeof value);
}

static void stamp_ancestry(MusterElement *element, guint64 revision)
{
    for (; element && element->revision != revision; element = element->parent)
        element->revision = revision;
}

/* Every revision is stamped before the listener hears of any change, so that it never reads a stale one. */
static void announce(MusterDocument *document, const GArray *changes, guint first, gboolean reversed)
{
    document->revision++;
    for (guint i = first; i < changes->len; i++) {
        stamp_ancestry(g_array_index(changes, Change, i).element, document->revision);
        stamp_ancestry(g_array_index(changes, Change, i).parent, document->revision);
    }
    for (guint i = first; document->listener && i < changes->len; i++) {
        Change change = g_array_index(changes, Change, reversed ? changes->len - 1 - (i - first) : i);
        if (reversed && change.kind == MUSTER_CHANGE_ADDED)
            change.kind = MUSTER_CHANGE_REMOVED;
        else if (reversed && change.kind == MUSTER_CHANGE_REMOVED)
            change.kind = MUSTER_CHANGE_ADDED;
        document->listener(change.kind, change.element, change.parent, document->listener_data);
    }
}

void mul_record_change(MusterDocument *document, MusterChangeKind kind, MusterElement *element,
                       MusterElement *parent)
{
    GArray *changes = document->history->pending->changes;
    Change change = {kind, element, parent};
    g_array_append_val(changes, change);
    announce(document, changes, changes->len - 1, FALSE);
}

static void reverse(MusterDocument *document, const Step *step, Mark back_to)
{
    for (guint i = step->exchanges->len; i > back_to.exchanges; i--)
        exchange_values(&g_array_index(step->exchanges, Exchange, i - 1));
    if (step->changes->len > back_to.changes)
        announce(document, step->changes, back_to.changes, TRUE);
}

void muster_document_begin_merging(MusterDocument *document, const char *label, const char *key)
{
    MulHistory *history = document->history;
    if (!history->pending) {
        history->pending = g_new(Step, 1);
        *history->pending =
            (Step){g_strdup(label), g_strdup(key), g_array_new(FALSE, FALSE, sizeof(Exchange)),
                   g_array_new(FALSE, FALSE, sizeof(Change))};
    }
    Mark mark = {history->pending->exchanges->len, history->pending->changes->len};
    g_array_append_val(history->marks, mark);
}

void muster_document_begin(MusterDocument *document, const char *label)
{
    muster_document_begin_merging(document, label, NULL);
}

/* Takes STEP. */
static void add_step(MulHistory *history, Step *step)
{
    Step *previous = step_to_undo(history);
    if (history->may_merge && previous && step->key && g_strcmp0(step->key, previous->key) == 0) {
        g_array_append_vals(previous->exchanges, step->exchanges->data, step->exchanges->len);
        g_array_append_vals(previous->changes, step->changes->data, step->changes->len);
        step_free(step);
        step = previous;
    } else {
        g_ptr_array_set_size(history->steps, (int)history->done++);
        g_ptr_array_add(history->steps, step);
    }
    step->state = ++history->latest_state;
    history->may_merge = TRUE;
}

static void end_transaction(MulHistory *history)
{
    if (history->failure_depth == history->marks->len)
        g_clear_error(&history->failure);
    g_array_set_size(history->marks, history->marks->len - 1);
    if (history->marks->len > 0)
        return;
    Step *step = g_steal_pointer(&history->pending);
    if (step->changes->len > 0)
        add_step(history, step);
    else
        step_free(step);
}

void muster_document_rollback(MusterDocument *document)
{
    MulHistory *history = document->history;
    g_return_if_fail(mul_history_in_transaction(history));
    Mark mark = g_array_index(history->marks, Mark, history->marks->len - 1);
    reverse(document, history->pending, mark);
    g_array_set_size(history->pending->exchanges, mark.exchanges);
    g_array_set_size(history->pending->changes, mark.changes);
    end_transaction(history);
}

gboolean muster_document_commit(MusterDocument *document, GError **error)
{
    MulHistory *history = document->history;
    g_return_val_if_fail(mul_history_in_transaction(history), FALSE);
    if (history->failure) {
        g_propagate_error(error, g_error_copy(history->failure));
        muster_document_rollback(document);
        return FALSE;
    }
    end_transaction(history);
    return TRUE;
}

gboolean muster_document_undo(MusterDocument *document)
{
    MulHistory *history = document->history;
    g_return_val_if_fail(!mul_history_in_transaction(history), FALSE);
    const Step *step = step_to_undo(history);
    if (!step)
        return FALSE;
    history->done--;
    history->may_merge = FALSE;
    reverse(document, step, (Mark){0});
    return TRUE;
}

gboolean muster_document_redo(MusterDocument *document)
{
    MulHistory *history = document->history;
    g_return_val_if_fail(!mul_history_in_transaction(history), FALSE);
    const Step *step = step_to_redo(history);
    if (!step)
        return FALSE;
    history->done++;
    for (guint i = 0; i < step->exchanges->len; i++)
        exchange_values(&g_array_index(step->exchanges, Exchange, i));
    announce(document, step->changes, 0, FALSE);
    return TRUE;
}

const char *muster_document_undo_label(const MusterDocument *document)
{
    const Step *step = step_to_undo(document->history);
    return step ? step->label : NULL;
}

const char *muster_document_redo_label(const MusterDocument *document)
{
    const Step *step = step_to_redo(document->history);
    return step ? step->label : NULL;
}

void muster_document_clear_history(MusterDocument *document)
{
    MulHistory *history = document->history;
    g_return_if_fail(!mul_history_in_transaction(history));
    history->first_state = mul_history_state(history);
    history->done = 0;
    g_ptr_array_set_size(history->steps, 0);
}
