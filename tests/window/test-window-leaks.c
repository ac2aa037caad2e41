/* Opening, working on and closing a force, again and again, leaves nothing behind. */
#include "support/footprint.h"
#include "support/window/unit-pages.h"

#include "views/library/result-row.h"
#include "window/views.h"

#define WINDOWS 200
#define WARM_UP_LAPS 2
/* The toolkit's own tables now and then swell or shrink by tens of kilobytes, whereas a leak shows in every
 * stretch of the run. So most stretches, not all, must leave the heap within a few blocks of where it was. */
#define STEADY_STRETCHES 5
#define HEAP_SLACK 2048
#define MOST_DIALOG_LAPS 12
#define LEAKED_BEFOREHAND 5000

typedef struct {
    char *path;
    GPtrArray *pages;        /* names of views and unit pages, or actions that open dialogs */
    GHashTable *unfinalised; /* of the closed windows' widgets */
    MusterLibraryHolder *holder;
} Rig;

static void finalised_cb(gpointer unfinalised, GObject *object)
{
    g_hash_table_remove(unfinalised, object);
}

/* The display has one tooltip, which it lends to each window. */
static void watch_widgets(Rig *rig, GtkWidget *widget)
{
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkTooltipWindow"))
        return;
    g_hash_table_add(rig->unfinalised, widget);
    g_object_weak_ref(G_OBJECT(widget), finalised_cb, rig->unfinalised);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        watch_widgets(rig, child);
}

static void drag_a_slider(MusterWindow *window)
{
    MusterSlider *slider = NULL;
    TEST_WAIT_UNTIL((slider = test_find_type(window, MUSTER_TYPE_SLIDER)));
    muster_slider_set_held(slider, TRUE);
    gtk_range_set_value(test_slider_range(slider), 0);
    muster_slider_set_held(slider, FALSE);
    g_assert_nonnull(muster_document_undo_label(muster_force_document(test_window_force(window))));
}

static void work_a_window(Rig *rig, guint turn)
{
    const char *page = rig->pages->pdata[turn];
    g_random_set_seed(turn); /* so that each lap generates the same force */
    MusterWindow *window = test_window_open(rig->path);
    rig->holder = muster_session_get_holder(muster_window_get_session(window));
    test_window_ready(window);
    test_window_select(window, (int)turn % muster_force_unit_count(test_window_force(window)));
    drag_a_slider(window);
    if (strchr(page, '.'))
        test_window_act(window, page, NULL);
    else
        test_pages_show(window, page);
    TEST_WAIT_UNTIL(!g_str_equal(page, "library") || test_find_type(window, MUSTER_TYPE_RESULT_ROW));

    g_autoptr(GList) toplevels = gtk_window_list_toplevels();
    for (GList *toplevel = toplevels; toplevel; toplevel = toplevel->next) {
        test_wait_for_frame(toplevel->data);
        watch_widgets(rig, toplevel->data);
    }
    test_window_close(window);
    TEST_WAIT_UNTIL(g_hash_table_size(rig->unfinalised) == 0);
}

/* Each window shows one page, and a lap shows each once. Returns when the work that they started has ended.
 */
static void run_laps(Rig *rig, guint laps)
{
    for (guint i = 0; i < laps * rig->pages->len; i++)
        work_a_window(rig, i % rig->pages->len);
    TEST_WAIT_UNTIL(!test_has_pool_threads() && !g_main_context_pending(NULL));
}

static void describe_object(GString *text, gpointer object)
{
    g_assert_nonnull(object);
    g_string_append_printf(text, "; %s: %d handlers, %u references", G_OBJECT_TYPE_NAME(object),
                           test_count_handlers(object), G_OBJECT(object)->ref_count);
}

/* As text, so that a failure shows all of it. Caller frees. */
static char *describe_holdings(const Rig *rig)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u windows, %d descriptors, %d threads, %d sources",
                    g_list_model_get_n_items(gtk_window_get_toplevels()), test_count_descriptors(),
                    test_count_threads(), test_count_sources());
    describe_object(text, test_application());
    describe_object(text, rig->holder);
    describe_object(text, muster_library_holder_get_settings(rig->holder));
    describe_object(text, adw_style_manager_get_default());
    describe_object(text, gtk_settings_get_default());
    describe_object(text, gdk_display_get_default());
    describe_object(text, gdk_display_get_clipboard(gdk_display_get_default()));
    describe_object(text, gtk_icon_theme_get_for_display(gdk_display_get_default()));
    return g_string_free(text, FALSE);
}

/* The bytes that a bare view stack leaves behind: libadwaita 1.9 never frees its animation. It is measured
 * until two readings agree, since one may include a table that grew. */
static gssize measure_view_stack_leak(void)
{
    gssize leak = -1, previous = 0;
    do {
        previous = leak;
        gssize heap = test_heap_in_use();
        g_object_unref(g_object_ref_sink(adw_view_stack_new()));
        leak = test_heap_in_use() - heap;
    } while (leak != previous);
    return leak;
}

/* Those leaked objects also fill GLib's tables, in steps. Leaking many beforehand leaves the tables room. */
static void make_room_for_view_stack_leaks(void)
{
    int count = measure_view_stack_leak() > 0 ? LEAKED_BEFOREHAND : 0;
    for (int i = 0; i < count; i++)
        g_object_unref(g_object_ref_sink(adw_view_stack_new()));
}

/* Returns by how much the heap grew. */
static gssize run_stretch(Rig *rig, guint laps)
{
    gssize toolkit_leak = measure_view_stack_leak() * laps * rig->pages->len; /* a window has one */
    gssize heap = test_heap_in_use();
    run_laps(rig, laps);
    return test_heap_in_use() - heap - toolkit_leak;
}

static void assert_heap_mostly_steady(Rig *rig)
{
    guint laps = (WINDOWS / STEADY_STRETCHES + rig->pages->len - 1) / rig->pages->len;
    for (int steady = 0, grown = 0; steady < STEADY_STRETCHES;) {
        if (run_stretch(rig, laps) > HEAP_SLACK)
            grown++;
        else
            steady++;
        g_assert_cmpint(grown, <, STEADY_STRETCHES);
    }
}

/* With dialogs those tables move in many laps, by up to 400 kB either way, so this waits for a quiet one.
 * Even that keeps a few names: GTK on X11 makes an atom each time that selected text is given up. */
static void assert_heap_once_steady(Rig *rig)
{
    gssize growth = 0;
    int laps = 0;
    do
        growth = run_stretch(rig, 1);
    while (ABS(growth) > HEAP_SLACK && ++laps < MOST_DIALOG_LAPS);
    g_assert_cmpint(ABS(growth), <=, HEAP_SLACK);
}

static void assert_nothing_kept(GPtrArray *pages, void (*assert_heap)(Rig *rig))
{
    g_autofree char *text = test_sample_text("sample-force.mul");
    g_autofree char *path = test_scratch_file("force.mul", text);
    g_autoptr(GHashTable) unfinalised = g_hash_table_new(NULL, NULL);
    Rig rig = {path, pages, unfinalised};
    /* GIO keeps one descriptor for all monitors, and a window starts its own only if it stays open a moment.
     */
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileMonitor) monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    g_assert_nonnull(monitor);
    test_application();
    make_room_for_view_stack_leaks();
    run_laps(&rig, WARM_UP_LAPS);
    g_autofree char *before = describe_holdings(&rig);

    assert_heap(&rig);
    g_autofree char *after = describe_holdings(&rig);
    g_assert_cmpstr(after, ==, before);
}

static void add_pages(GPtrArray *names, const MusterPage *pages)
{
    for (const MusterPage *page = pages; page->name; page++)
        g_ptr_array_add(names, (gpointer)page->name);
}

static void test_pages(void)
{
    if (!test_enter_exact_heap())
        return;
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    add_pages(pages, muster_views + 1); /* the first is the one that holds the unit pages */
    add_pages(pages, muster_unit_pages);
    assert_nothing_kept(pages, assert_heap_mostly_steady);
}

static void test_dialogs(void)
{
    if (!test_enter_exact_heap())
        return;
    static const char *const actions[] = {
        "win.generate", "win.fit",        "win.event-rules", "win.best-repairs",  "win.print",
        "win.wear",     "win.formations", "win.shortcuts",   "win.compare-saved", "app.preferences"};
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_ptr_array_add(pages, (gpointer)actions[i]);
    assert_nothing_kept(pages, assert_heap_once_steady);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/leaks/pages", test_pages);
    g_test_add_func("/window/leaks/dialogs", test_dialogs);
    return g_test_run();
}
