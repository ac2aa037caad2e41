/* The window rows of the speed table, on a real install. Start-up is timed in fresh copies of this program.
 */
#include "support/benchmark.h"
#include "support/engine/large-inputs.h"
#include "support/window/window.h"

#include "application.h"
#include "pages/common/slider.h"
#include "session/work.h"

#include <muster/settings.h>

#define COMPANY_SIZE 36
#define LONG_LIST_SIZE 10000
#define STARTS 7
#define SLIDER_FRAMES 200
#define EDITS 9
#define MEMORY_TARGET_MB 130

static int resident_mb(void)
{
    g_autofree char *status = NULL;
    g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
    return (int)(strtol(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL, 10) / 1024);
}

static gboolean is_drawn(GtkWidget *widget)
{
    return !widget || (gtk_widget_get_opacity(widget) > 0 && is_drawn(gtk_widget_get_parent(widget)));
}

static void first_frame_cb(GtkWidget *window)
{
    GtkWidget *value = test_find_class(window, "value-panel");
    if (!test_find_class(window, "roster-row") || !value || !is_drawn(value))
        return;
    printf("%.6f\n", benchmark_now());
    fflush(stdout);
    _exit(EXIT_SUCCESS);
}

static void window_realized_cb(GtkWidget *window)
{
    g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(first_frame_cb),
                             window);
}

static void window_added_cb(GtkApplication *application, GtkWidget *window)
{
    g_signal_connect_after(window, "realize", G_CALLBACK(window_realized_cb), NULL);
}

/* As the program itself, but it prints the time of the first frame with a roster and its pages, and ends. */
static int run_to_first_frame(int argc, char **argv)
{
    g_autoptr(GSettings) settings = muster_settings_new(NULL);
    g_autoptr(MusterApplication) application = muster_application_new(settings);
    g_application_set_flags(G_APPLICATION(application),
                            G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "window-added", G_CALLBACK(window_added_cb), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}

static void measure_start(const char *program, const char *work, const char *list, double target)
{
    double samples[STARTS];
    for (int i = 0; i < STARTS; i++) {
        g_autofree char *printed = NULL;
        const char *command[] = {program, list, NULL};
        double start = benchmark_now();
        g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &printed, NULL,
                                   NULL, NULL));
        samples[i] = g_ascii_strtod(printed, NULL) - start;
        g_assert_cmpfloat(samples[i], >, 0);
    }
    benchmark_report(work, benchmark_percentile(samples, STARTS, 0.5), target);
}

/* Caller frees the path. */
static char *write_list(const char *root, int size)
{
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    return test_large_list_file(library, size, TEST_LIST_PLAIN);
}

static void note_time_cb(double *time)
{
    *time = benchmark_now();
}

/* The work of the widget's next frame, without the wait for the display to want one. */
static double time_frame(gpointer widget)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    double begun = 0, ended = 0;
    gulong before = g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(note_time_cb), &begun);
    gulong after = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_time_cb), &ended);
    gdk_frame_clock_request_phase(clock,
                                  GDK_FRAME_CLOCK_PHASE_BEFORE_PAINT | GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    TEST_WAIT_UNTIL(begun > 0 && ended > begun);
    g_signal_handler_disconnect(clock, before);
    g_signal_handler_disconnect(clock, after);
    return ended - begun;
}

static void measure_slider(MusterWindow *window, const char *work, double target)
{
    MusterSlider *held = test_find_type(window, MUSTER_TYPE_SLIDER);
    GtkRange *slider = test_find_type(held, GTK_TYPE_SCALE);
    muster_slider_set_held(held, TRUE);
    int points = (int)gtk_adjustment_get_upper(gtk_range_get_adjustment(slider));
    double samples[SLIDER_FRAMES];
    for (int i = 0; i < SLIDER_FRAMES; i++) {
        double start = benchmark_now();
        gtk_range_set_value(slider, i % points);
        samples[i] = benchmark_now() - start;
        samples[i] += time_frame(window);
    }
    muster_slider_set_held(held, FALSE);
    benchmark_report(work, benchmark_percentile(samples, SLIDER_FRAMES, 0.95), target);
}

/* To and fro between a Mek and the most crowded WarShip. The first round makes widgets that the others reuse.
 */
static void measure_selection(MusterWindow *window, const char *page)
{
    MusterSession *session = muster_window_get_session(window);
    const int units[] = {muster_force_unit_count(test_window_force(window)) - 1, 1};
    double samples[EDITS];
    test_window_select(window, 0);
    muster_session_show(session, page);
    test_wait_for_frame(window);
    for (int i = 0; i < EDITS; i++) {
        double start = benchmark_now();
        muster_session_select(session, &units[i % 2], 1, MUSTER_NO_UNIT);
        samples[i] = benchmark_now() - start;
        samples[i] += time_frame(window);
    }
    g_autofree char *first = g_strdup_printf("Select a WarShip on the %s page, first time", page);
    g_autofree char *later = g_strdup_printf("Select another unit on the %s page, median", page);
    benchmark_report(first, samples[0], 0.1);
    benchmark_report(later, benchmark_percentile(samples, EDITS, 0.5), 0.05);
}

/* From the key to the end of the paint, the wait for a frame included. */
static void measure_typing(GtkEditable *entry, const char *work)
{
    static const char typed[] = "atlas as7-d|marauder|e|timber wolf prime|hover tank|";
    test_wait_for_frame(entry);

    double samples[sizeof typed - 1];
    const char *word = typed;
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        word = typed[i] == '|' ? &typed[i + 1] : word;
        int length = (int)(&typed[i + 1] - word), position = length - 1;
        double start = benchmark_now();
        if (length > 0)
            gtk_editable_insert_text(entry, &typed[i], 1, &position);
        else
            gtk_editable_delete_text(entry, 0, -1);
        time_frame(entry);
        samples[i] = benchmark_now() - start;
    }
    benchmark_report(work, benchmark_percentile(samples, G_N_ELEMENTS(samples), 0.95), 0.033);
}

static void measure_search(MusterWindow *window)
{
    test_window_act(window, "roster.add", NULL);
    measure_typing(test_find_type(test_find_class(window, "add-popover"), GTK_TYPE_SEARCH_ENTRY),
                   "Keystroke to painted search results, 95th percentile");
    gtk_popover_popdown(test_find_class(window, "add-popover"));

    test_window_act(window, "win.view", "s", "library");
    TEST_WAIT_UNTIL(test_find_class(window, "result-row"));
    measure_typing(test_find_type(test_find_class(window, "library-view"), GTK_TYPE_SEARCH_ENTRY),
                   "The same in the Library view");
    test_window_act(window, "win.view", "s", "force");
}

static void duplicate_unit(gpointer window)
{
    gtk_widget_activate_action(window, "roster.duplicate", NULL);
    muster_session_settle(muster_window_get_session(window));
    time_frame(window);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return run_to_first_frame(argc, argv);

    g_autofree char *root = benchmark_corpus_path("installs/0.50");
    test_window_init(&argc, &argv);
    g_setenv("MUSTER_LIBRARY", root, TRUE);
    g_autofree char *company = write_list(root, COMPANY_SIZE);
    measure_start(argv[0], "Window to first frame, 36 units", company, 0.3);

    MusterWindow *window = test_window_open(company);
    measure_slider(window, "Slider frame, 36 units, 95th percentile", 0.016);
    measure_search(window);
    printf("Memory with the window open: %d MB (target %d MB)\n", resident_mb(), MEMORY_TARGET_MB);
    MusterSession *session = muster_window_get_session(window);
    muster_session_add_design(
        session, muster_library_find(muster_session_get_library(session), "Leviathan III Battleship", NULL),
        MUSTER_NO_UNIT);
    measure_selection(window, "damage");
    measure_selection(window, "ammunition");
    test_window_close(window);

    g_autofree char *long_list = write_list(root, LONG_LIST_SIZE);
    measure_start(argv[0], "Window to first frame, 10,000 units", long_list, 0);
    window = test_window_open(long_list);
    measure_slider(window, "Slider frame, 10,000 units, 95th percentile", 0.016);
    benchmark_report("Duplicate a unit and paint, 10,000 units",
                     benchmark_median(duplicate_unit, window, EDITS), 0);
    test_window_close(window);
    return EXIT_SUCCESS;
}
