/* Events are held at the surface. By the time that a controller sees a press, GTK has chosen its widget and
 * marked that as held down, and neither can be done twice. */
#include "session/input-queue.h"

#include "common/signals.h"
#include "session/inbox.h"
#include "session/work.h"

#define QUEUE_KEY "input-queue"
#define MUTED_KEY "input-muted"
#define RETRY_MS 4
/* A little more than GTK shows a button pressed for, when it is activated with no pointer. */
#define PRESS_MS 260

typedef struct {
    MusterSession *session; /* weak: the toolkit may keep a dialog that has closed */
    GQueue events;
    GdkEvent *replayed; /* the one that is being let through */
    guint source;
    guint press_source; /* while a button that has been activated is yet to be clicked */
    GtkWidget *window;  /* which owns it */
} InputQueue;

static guint event_signal;

static gboolean is_command(GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    return type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_DELETE ||
           (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier(event));
}

/* Only the latest of these matters. */
static gboolean is_overtaken(GdkEvent *last, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    return last && (type == GDK_MOTION_NOTIFY || type == GDK_DRAG_MOTION) &&
           gdk_event_get_event_type(last) == type &&
           gdk_event_get_surface(last) == gdk_event_get_surface(event);
}

/* A dialog that has work of its own under way knows how to go on meanwhile. */
static gboolean must_wait(const InputQueue *queue, GdkEvent *event)
{
    if (!queue->session)
        return FALSE;
    if (is_command(event) && queue->press_source)
        return TRUE;
    if (!gtk_window_get_transient_for(GTK_WINDOW(queue->window)))
        return muster_session_is_busy(queue->session);
    return muster_session_is_working(queue->session) &&
           muster_session_get_work_owner(queue->session) != queue->window;
}

/* A key that is held down would otherwise go on working long after it was let go. */
static gboolean is_repeat(GdkEvent *event, GdkEvent *last)
{
    return last && gdk_event_get_event_type(event) == GDK_KEY_PRESS &&
           gdk_event_get_event_type(last) == GDK_KEY_PRESS &&
           gdk_key_event_get_keycode(event) == gdk_key_event_get_keycode(last);
}

/* One command at a turn, as from the display, so that the window catches up with each before the next. */
static gboolean replay_cb(gpointer data)
{
    InputQueue *queue = data;
    g_autoptr(GtkWidget) window = g_object_ref(queue->window);
    gboolean commanded = FALSE, handled = FALSE;
    while (!commanded && queue->events.length > 0 && !must_wait(queue, g_queue_peek_head(&queue->events))) {
        g_autoptr(GdkEvent) event = g_queue_pop_head(&queue->events);
        GdkSurface *surface = gdk_event_get_surface(event);
        commanded = is_command(event);
        queue->replayed = event;
        if (!gdk_surface_is_destroyed(surface))
            g_signal_emit(surface, event_signal, 0, event, &handled);
        queue->replayed = NULL;
    }
    if (queue->events.length == 0)
        g_clear_handle_id(&queue->source, g_source_remove);
    return G_SOURCE_CONTINUE;
}

static gboolean hold(InputQueue *queue, GdkEvent *event)
{
    if (event == queue->replayed || (queue->events.length == 0 && !must_wait(queue, event)))
        return FALSE;
    if (is_overtaken(g_queue_peek_tail(&queue->events), event))
        gdk_event_unref(g_queue_pop_tail(&queue->events));
    if (!is_repeat(event, g_queue_peek_tail(&queue->events)))
        g_queue_push_tail(&queue->events, gdk_event_ref(event));
    if (!queue->source)
        queue->source = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, RETRY_MS, replay_cb, queue, NULL);
    return TRUE;
}

/* GTK's handler is the surface's first, and a hook may not stop an emission. */
static void set_muted(GdkSurface *surface, GtkNative *native, gboolean muted)
{
    if (muted == (g_object_get_data(G_OBJECT(surface), MUTED_KEY) != NULL))
        return;
    g_object_set_data(G_OBJECT(surface), MUTED_KEY, GINT_TO_POINTER(muted));
    (muted ? g_signal_handlers_block_matched : g_signal_handlers_unblock_matched)(
        surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, event_signal, 0, NULL, NULL, native);
}

static InputQueue *queue_of(gpointer widget)
{
    GtkRoot *root = widget ? gtk_widget_get_root(widget) : NULL;
    if (!GTK_IS_WINDOW(root))
        return NULL;
    GtkWindow *window = GTK_WINDOW(root);
    InputQueue *own = g_object_get_data(G_OBJECT(window), QUEUE_KEY);
    const InputQueue *parents = own ? NULL : queue_of(gtk_window_get_transient_for(window));
    if (parents && parents->session)
        muster_input_queue_attach(GTK_WIDGET(window), parents->session);
    return g_object_get_data(G_OBJECT(window), QUEUE_KEY);
}

static gboolean event_hook(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    GdkSurface *surface = g_value_get_object(&values[0]);
    GtkNative *native = gtk_native_get_for_surface(surface);
    InputQueue *queue = queue_of(native);
    if (queue)
        set_muted(surface, native, hold(queue, g_value_peek_pointer(&values[1])));
    return TRUE;
}

static void end_press(gpointer data)
{
    InputQueue *queue = data;
    if (queue->press_source)
        muster_inbox_release();
    g_clear_handle_id(&queue->press_source, g_source_remove);
}

/* The next command could start work that the click would then have to wait for. The timer is for a click
 * that never comes. It runs after GTK's own however late both are, which a look at the clock would not. */
static gboolean button_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer activated)
{
    InputQueue *queue = queue_of(g_value_get_object(&values[0]));
    if (!queue || !queue->session || !muster_session_is_long(queue->session))
        return TRUE;
    end_press(queue);
    if (activated) {
        muster_inbox_hold();
        queue->press_source = g_timeout_add_once(PRESS_MS, end_press, queue);
    }
    return TRUE;
}

static void add_hooks(void)
{
    muster_signal_hook(GDK_TYPE_SURFACE, "event", event_hook, NULL);
    muster_signal_hook(GTK_TYPE_BUTTON, "activate", button_hook, GINT_TO_POINTER(TRUE));
    muster_signal_hook(GTK_TYPE_BUTTON, "clicked", button_hook, NULL);
    event_signal = g_signal_lookup("event", GDK_TYPE_SURFACE);
}

static void input_queue_free(gpointer data)
{
    InputQueue *queue = data;
    end_press(queue);
    g_clear_handle_id(&queue->source, g_source_remove);
    g_queue_clear_full(&queue->events, (GDestroyNotify)gdk_event_unref);
    g_clear_weak_pointer(&queue->session);
    g_free(queue);
}

static void show_pointer(GtkWidget *window, GParamSpec *spec, MusterSession *session)
{
    gtk_widget_set_cursor_from_name(window, muster_session_is_working(session) ? "progress" : NULL);
}

void muster_input_queue_attach(GtkWidget *window, MusterSession *session)
{
    if (!event_signal)
        add_hooks();
    InputQueue *queue = g_new0(InputQueue, 1);
    queue->window = window;
    g_set_weak_pointer(&queue->session, session);
    g_object_set_data_full(G_OBJECT(window), QUEUE_KEY, queue, input_queue_free);
    muster_listen(session, "notify::working", G_CALLBACK(show_pointer), window);
}
