/* What arrives while a worker has the force waits its turn, and the main loop goes on. */
#include "support/engine/forces.h"
#include "support/window/bus.h"
#include "support/window/crew-pages.h"
#include "support/window/file-drag.h"
#include "support/window/keyboard.h"
#include "support/window/long-list.h"
#include "support/window/toolkit-leaks.h"
#include "support/window/xdotool.h"

#include "dialogs/event/event-file.h"

static int count_units(MusterWindow *window)
{
    return muster_force_unit_count(test_window_force(window));
}

/* Undo and Redo are each disabled when their key is pressed. */
static void test_keys_wait_their_turn(void)
{
    MusterWindow *window = test_long_list_open_for_input("damage");
    GAsyncQueue *gate = test_hold_force(window);
    test_press("ctrl+d ctrl+d ctrl+z ctrl+z ctrl+shift+z ctrl+s");
    g_async_queue_push(gate, gate);
    TEST_WAIT_UNTIL(muster_storage_is_saving(muster_window_get_storage(window)));
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, TEST_LONG_LIST_UNITS + 1);
    TEST_WAIT_UNTIL(!muster_storage_is_unsaved(muster_window_get_storage(window)));
    test_window_close(window);
}

static void test_a_click_waits_its_turn(void)
{
    MusterWindow *window = test_long_list_open_for_input("damage");
    MusterSession *session = muster_window_get_session(window);
    GtkWidget *list = test_find_type(window, GTK_TYPE_LIST_VIEW);
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(list, GTK_WIDGET(window), &bounds));
    g_autofree char *click = g_strdup_printf("mousemove 40 %d click 1 mousemove 9999 9999",
                                             (int)(bounds.origin.y + bounds.size.height * 3 / 4));
    GAsyncQueue *gate = test_hold_force(window);
    test_xdotool(click);
    test_wait_for_frame(window);
    g_async_queue_push(gate, gate);
    TEST_WAIT_UNTIL(muster_session_get_current(session)->index > 0);
    test_window_close(window);
}

static void test_keys_in_a_dialog_wait(void)
{
    MusterWindow *window = test_long_list_open_for_input("damage");
    test_window_act(window, "win.event-rules", NULL);
    GtkWindow *dialog = test_front_window();
    test_press("Shift_L");
    GAsyncQueue *gate = test_hold_force(window);
    test_press("Escape");
    test_wait_for_frame(window);
    g_assert_true(test_front_window() == dialog);
    g_async_queue_push(gate, gate);
    TEST_WAIT_UNTIL(test_front_window() == GTK_WINDOW(window));
    test_window_close(window);
}

static gboolean is_on_main_thread(MusterWork *work)
{
    work->number = g_main_context_is_owner(g_main_context_get_thread_default());
    return TRUE;
}

static void note_thread(MusterWork *work)
{
    *(int *)work->data = work->number;
}

typedef struct {
    MusterSession *session;
    GAsyncQueue *gate;
    int calls, on_main_thread;
} Probe;

static void hold_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    Probe *probe = g_object_get_data(G_OBJECT(action), "probe");
    g_assert_false(muster_session_is_busy(probe->session));
    probe->gate = test_hold_force(window);
    probe->calls++;
}

static void work_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    Probe *probe = g_object_get_data(G_OBJECT(action), "probe");
    muster_session_work(probe->session, &(MusterWork){is_on_main_thread, note_thread, .whole_list = TRUE,
                                                      .data = &probe->on_main_thread});
}

static void add_probe(MusterWindow *window, Probe *probe)
{
    static const GActionEntry entries[] = {{"hold", hold_cb}, {"work", work_cb}};
    *probe = (Probe){muster_window_get_session(window), .on_main_thread = -1};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_object_set_data(G_OBJECT(g_action_map_lookup_action(G_ACTION_MAP(window), entries[i].name)),
                          "probe", probe);
}

/* All three have arrived before the first is let in. */
static void test_bus_calls_wait_for_each_other(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    Probe probe;
    add_probe(window, &probe);
    probe.gate = test_hold_force(window);
    for (int i = 0; i < 3; i++)
        test_bus_activate(window, "hold");
    for (int calls = 0; calls < 3; calls++) {
        test_wait_for_frame(window);
        g_assert_cmpint(probe.calls, ==, calls);
        g_async_queue_push(probe.gate, probe.gate);
        TEST_WAIT_UNTIL(probe.calls > calls);
    }
    g_async_queue_push(probe.gate, probe.gate);
    test_window_close(window);
}

/* Undo is disabled until the window has caught up with the edit. */
static void test_a_bus_call_finds_the_edit_made(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    test_select_all(window);
    gtk_widget_activate_action(GTK_WIDGET(window), "roster.remove", NULL);
    test_bus_activate(window, "undo");
    TEST_WAIT_UNTIL(muster_document_redo_label(muster_force_document(test_window_force(window))));
    g_assert_cmpint(count_units(window), ==, TEST_LONG_LIST_UNITS);
    test_window_close(window);
}

static void test_an_edit_waits_for_the_save(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    Probe probe;
    add_probe(window, &probe);
    test_bus_activate(window, "save");
    test_bus_activate(window, "work");
    TEST_WAIT_UNTIL(probe.on_main_thread >= 0);
    g_assert_false(probe.on_main_thread);
    test_window_close(window);
}

static void open_gate_cb(gpointer gate)
{
    g_async_queue_push(gate, gate);
}

/* The idle would never run if the drag held the main loop up. */
static void drag_arrived_cb(gpointer gate)
{
    g_idle_add_once(open_gate_cb, gate);
}

static void test_a_drag_waits_its_turn(void)
{
    MusterWindow *window = test_long_list_open_for_input("damage");
    g_autofree char *rules = test_scratch_file("cup.muster-event", "[Event]\nformat=1\nmax-bv=6000\n");
    test_drag_on_arrival(drag_arrived_cb, test_hold_force(window));
    test_drag_files(GTK_WINDOW(window), (const char *[]){rules, NULL});
    TEST_WAIT_UNTIL(muster_session_get_budget(muster_window_get_session(window)) == 6000);
    /* Or the next test would open the list with them. */
    muster_event_file_remove(muster_window_get_session(window), GTK_WIDGET(window));
    test_window_close(window);
}

static gboolean remove_first(MusterWork *work)
{
    return muster_force_remove(work->force, &(int){0}, 1, &work->error);
}

/* GTK clicks a button some time after a screen reader presses it, and by then the units may have moved up. */
static void test_a_late_press_links_the_same_units(void)
{
    MusterWindow *window = test_long_list_open_for_input("network");
    const MusterForce *force = test_window_force(window);
    int last = count_units(window) - 1;
    while (muster_force_unit(force, last)->link.members == 0)
        last--;
    guint key = muster_force_unit(force, last)->key;
    test_window_select(window, last);
    test_window_act(window, "win.unlink", NULL);
    GtkWidget *button = NULL;
    TEST_WAIT_UNTIL((button = test_find_button_for(window, "network.link")));
    g_assert_cmpint(muster_force_find_key(test_window_force(window), key)->link.members, ==, 0);

    muster_session_work(muster_window_get_session(window), &(MusterWork){remove_first, .whole_list = TRUE});
    g_signal_emit_by_name(button, "clicked");
    g_assert_cmpint(muster_force_find_key(test_window_force(window), key)->link.members, >, 0);
    test_window_close(window);
}

/* Had the key gone first, the button would undo its edit and not the one before. */
static void test_a_key_waits_for_a_late_click(void)
{
    MusterWindow *window = test_long_list_open_for_input("damage");
    test_window_act(window, "roster.remove", NULL);
    GtkWidget *undo = test_find_button_for(window, "win.undo");
    TEST_WAIT_UNTIL(gtk_widget_is_sensitive(undo));
    gtk_widget_activate(undo);
    test_press("ctrl+d");
    TEST_WAIT_UNTIL(count_units(window) == TEST_LONG_LIST_UNITS + 1);
    test_window_close(window);
}

/* The key and the click are both due by the time that the main loop turns again. */
static void test_a_stall_keeps_that_order(void)
{
    MusterWindow *window = test_long_list_open_for_input("damage");
    test_window_act(window, "roster.remove", NULL);
    test_xdotool("keydown ctrl");
    test_wait_for_frame(window);
    gtk_widget_activate(test_find_button_for(window, "win.undo"));
    int status = -1;
    g_spawn_command_line_sync("xdotool key d keyup ctrl sleep 0.3", NULL, NULL, &status, NULL);
    g_assert_cmpint(status, ==, 0);
    TEST_WAIT_UNTIL(count_units(window) == TEST_LONG_LIST_UNITS + 1);
    test_window_close(window);
}

/* A save that came first would leave the undone list unsaved. */
static void test_a_bus_call_waits_for_a_late_click(void)
{
    MusterWindow *window = test_long_list_open_for_input("damage");
    test_window_act(window, "roster.remove", NULL);
    GtkWidget *undo = test_find_button_for(window, "win.undo");
    TEST_WAIT_UNTIL(gtk_widget_is_sensitive(undo));
    gtk_widget_activate(undo);
    test_bus_activate(window, "save");
    TEST_WAIT_UNTIL(count_units(window) == TEST_LONG_LIST_UNITS);
    TEST_WAIT_UNTIL(!muster_storage_is_unsaved(muster_window_get_storage(window)));
    test_window_close(window);
}

static gboolean do_nothing(MusterWork *work)
{
    return TRUE;
}

static void note_plan(gpointer window)
{
    g_string_append(g_object_get_data(window, "calls"), "plan ");
}

static void note_apply(gpointer window)
{
    g_string_append(g_object_get_data(window, "calls"), "apply ");
}

static void test_calls_keep_their_order_on_a_short_list(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    MusterSession *session = muster_window_get_session(window);
    g_autoptr(GString) calls = g_string_new(NULL);
    g_object_set_data(G_OBJECT(window), "calls", calls);

    muster_session_work(session, &(MusterWork){do_nothing, .slow = TRUE});
    muster_session_when_free(session, window, note_plan);
    g_assert_nonnull(muster_session_get_force(session));
    g_assert_false(muster_session_is_working(session));
    muster_session_when_settled(session, window, note_apply);
    muster_session_settle(session);
    g_assert_cmpstr(calls->str, ==, "plan apply ");
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_drag_init(argc, argv);
    test_window_init(&argc, &argv);
    test_excuse_toolkit_leaks();
    g_test_add_func("/window/waiting/keys", test_keys_wait_their_turn);
    g_test_add_func("/window/waiting/click", test_a_click_waits_its_turn);
    g_test_add_func("/window/waiting/keys-in-a-dialog", test_keys_in_a_dialog_wait);
    g_test_add_func("/window/waiting/bus-calls", test_bus_calls_wait_for_each_other);
    g_test_add_func("/window/waiting/bus-call-finds-the-edit-made", test_a_bus_call_finds_the_edit_made);
    g_test_add_func("/window/waiting/edit-during-a-save", test_an_edit_waits_for_the_save);
    g_test_add_func("/window/waiting/drag", test_a_drag_waits_its_turn);
    g_test_add_func("/window/waiting/late-press", test_a_late_press_links_the_same_units);
    g_test_add_func("/window/waiting/late-click", test_a_key_waits_for_a_late_click);
    g_test_add_func("/window/waiting/late-click-and-a-stall", test_a_stall_keeps_that_order);
    g_test_add_func("/window/waiting/calls-keep-their-order-on-a-short-list",
                    test_calls_keep_their_order_on_a_short_list);
    g_test_add_func("/window/waiting/bus-call-after-a-late-click", test_a_bus_call_waits_for_a_late_click);
    return g_test_run();
}
