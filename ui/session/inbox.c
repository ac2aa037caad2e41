/* GIO delivers to the thread's default context, and GDK to the global one. The inbox is a context in the
 * first role, run by a source in the second. */
#include "session/inbox.h"

static struct {
    GMainContext *context;
    int holds;
    GArray *watched; /* of GPollFD: what the context waits on */
} inbox;

/* The source polls the array's own elements, so that may change only while it polls none. */
static void watch(GSource *source, const GPollFD *wanted, guint count)
{
    gboolean same = count == inbox.watched->len;
    for (guint i = 0; same && i < count; i++) {
        const GPollFD *watched = &g_array_index(inbox.watched, GPollFD, i);
        same = watched->fd == wanted[i].fd && watched->events == wanted[i].events;
    }
    if (same)
        return;
    for (guint i = 0; i < inbox.watched->len; i++)
        g_source_remove_poll(source, &g_array_index(inbox.watched, GPollFD, i));
    g_array_append_vals(g_array_set_size(inbox.watched, 0), wanted, count);
    for (guint i = 0; i < count; i++)
        g_source_add_poll(source, &g_array_index(inbox.watched, GPollFD, i));
}

static gboolean prepare(GSource *source, int *timeout)
{
    *timeout = -1;
    if (inbox.holds > 0) {
        watch(source, NULL, 0);
        return FALSE;
    }
    gboolean ready = g_main_context_pending(inbox.context);
    int count = g_main_context_query(inbox.context, G_MAXINT, timeout, NULL, 0);
    g_autofree GPollFD *wanted = g_new(GPollFD, count);
    watch(source, wanted, MIN(count, g_main_context_query(inbox.context, G_MAXINT, timeout, wanted, count)));
    return ready;
}

static gboolean check(GSource *source)
{
    return inbox.holds == 0 && g_main_context_pending(inbox.context);
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    if (inbox.holds == 0)
        g_main_context_iteration(inbox.context, FALSE);
    return G_SOURCE_CONTINUE;
}

void muster_inbox_open(void)
{
    static GSourceFuncs functions = {prepare, check, dispatch};
    if (inbox.context)
        return;
    inbox.context = g_main_context_new();
    inbox.watched = g_array_new(FALSE, FALSE, sizeof(GPollFD));
    g_main_context_push_thread_default(inbox.context);

    g_autoptr(GSource) source = g_source_new(&functions, sizeof(GSource));
    /* GTK's print dialog runs a loop of its own. */
    g_source_set_can_recurse(source, TRUE);
    g_source_attach(source, NULL);
}

void muster_inbox_hold(void)
{
    /* If one delivery has led here, this puts back the others that were picked along with it. */
    if (inbox.holds++ == 0)
        g_main_context_prepare(inbox.context, NULL);
}

void muster_inbox_release(void)
{
    inbox.holds--;
}

void muster_inbox_begin_bypass(void)
{
    g_main_context_push_thread_default(g_main_context_default());
}

void muster_inbox_end_bypass(void)
{
    g_main_context_pop_thread_default(g_main_context_default());
}
