#include "config.h"

#include "support/window/tour.h"

#include "dialogs/compare/compare.h"
#include "session/recent.h"
#include "support/window/crew-pages.h"
#include "support/window/unit-pages.h"
#include "views/campaign/view.h"
#include "views/check/batch-window.h"
#include "window/unit-pane.h"
#include "window/views.h"

#include <muster/campaign.h>
#include <muster/settings.h>
#include <stdio.h>

/* Longer than the gap between two batches. */
#define BATCH_TIME (20 * G_TIME_SPAN_MILLISECOND)
#define EJECTED_PILOT 4 /* in the sample result */
#define PLATOON 4       /* in the assortment */

static const struct {
    const char *kind, *entity;
} assortment[] = {
    {"mek", TEST_ENTITY("Bittern", "BTN-8M")},
    {"vehicle", TEST_ENTITY("Sandpiper Hover Carrier", "")},
    {"fighter", TEST_ENTITY("Fieldfare", "FDF-3")},
    {"battle-armor", TEST_ENTITY("Woodlouse Battle Armor", "[Laser](Sqd4)")},
    {"infantry", TEST_ENTITY("Levy Platoon", "(Rifle)")},
    {"large-craft", TEST_ENTITY("Coracle", "(2760)")},
    {"unknown", TEST_ENTITY("Bitern", "BTN-8M")},
};

static TestVisit visitor;
static GHashTable *opened; /* the menus and expanders that have had their turn */

static char *dup_assortment(void)
{
    GString *text = g_string_new("<unit>\n");
    for (gsize i = 0; i < G_N_ELEMENTS(assortment); i++)
        g_string_append(text, assortment[i].entity);
    return g_string_free(g_string_append(text, "</unit>\n"), FALSE);
}

static gboolean collect(GtkWidget *widget, gconstpointer widgets)
{
    g_ptr_array_add((GPtrArray *)widgets, g_object_ref(widget));
    return FALSE;
}

GPtrArray *test_list_widgets(GtkWidget *root)
{
    GPtrArray *widgets = g_ptr_array_new_with_free_func(g_object_unref);
    test_find(root, collect, widgets);
    return widgets;
}

/* "MusterRoster > GtkBox > GtkButton#add" */
static char *dup_path(GtkWidget *widget)
{
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    GString *path = g_string_new(G_OBJECT_TYPE_NAME(widget));
    if (id && *id != '_')
        g_string_append_printf(path, "#%s", id);
    while (!g_str_has_prefix(path->str, "Muster") && (widget = gtk_widget_get_parent(widget)))
        g_string_prepend(g_string_prepend(path, " > "), G_OBJECT_TYPE_NAME(widget));
    return g_string_free(path, FALSE);
}

void test_tour_fault(const char *stop, GtkWidget *widget, const char *fault)
{
    g_autofree char *path = dup_path(widget);
    g_test_message("%s %s, at %s", path, fault, stop);
    g_test_fail();
}

/* By name, since not every type exists in every version of the toolkit. */
static gboolean is_a(GtkWidget *widget, gconstpointer name)
{
    GType type = g_type_from_name(name);
    return type && g_type_is_a(G_OBJECT_TYPE(widget), type);
}

static gpointer await_a(gpointer root, const char *type)
{
    gpointer widget = NULL;
    TEST_WAIT_UNTIL((widget = test_find(root, is_a, type)));
    return widget;
}

static gboolean is_busy(GtkWidget *widget, gconstpointer data)
{
    return (GTK_IS_SPINNER(widget) && gtk_spinner_get_spinning(GTK_SPINNER(widget))) ||
           (MUSTER_IS_CAMPAIGN_VIEW(widget) && muster_campaign_view_is_busy(MUSTER_CAMPAIGN_VIEW(widget)));
}

static guint count_widgets(GtkWidget *surface)
{
    g_autoptr(GPtrArray) widgets = test_list_widgets(surface);
    return widgets->len;
}

static void await_paced_rows(GtkWidget *surface)
{
    guint before = 0;
    do {
        before = count_widgets(surface);
        gint64 due = g_get_monotonic_time() + BATCH_TIME;
        TEST_WAIT_UNTIL(g_get_monotonic_time() > due && !g_main_context_pending(NULL));
    } while (count_widgets(surface) != before);
}

static void look(const char *stop, GtkWidget *surface)
{
    test_wait_for_frame(surface);
    TEST_WAIT_UNTIL(!test_find(surface, is_busy, NULL));
    await_paced_rows(surface);
    test_wait_for_frame(surface);
    visitor(stop, surface);
}

static char *dup_turn(GtkWidget *widget)
{
    g_autofree char *path = dup_path(widget);
    return g_strconcat(path, gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), NULL);
}

static gboolean is_new_menu(GtkWidget *widget, gconstpointer data)
{
    return (GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget) || ADW_IS_COMBO_ROW(widget)) &&
           gtk_widget_is_sensitive(widget) && g_hash_table_add(opened, dup_turn(widget));
}

static void scroll_to(GtkWidget *widget, gboolean back_to_top)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (viewport && gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &box))
        gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                 back_to_top ? 0 : box.origin.y);
    test_wait_for_frame(widget);
}

static void open_menus(const char *stop, GtkWidget *surface)
{
    int count = 0;
    for (GtkWidget *opener; (opener = test_find(surface, is_new_menu, NULL));) {
        g_autofree char *name = g_strdup_printf("%s-menu-%d", stop, ++count);
        /* A popover cannot point at what is off the screen. */
        scroll_to(opener, FALSE);
        if (GTK_IS_MENU_BUTTON(opener))
            gtk_menu_button_popup(GTK_MENU_BUTTON(opener));
        else if (GTK_IS_DROP_DOWN(opener))
            gtk_toggle_button_set_active(test_find_type(opener, GTK_TYPE_TOGGLE_BUTTON), TRUE);
        else
            adw_action_row_activate(ADW_ACTION_ROW(opener));
        GtkPopover *popover = await_a(opener, "GtkPopover");
        look(name, GTK_WIDGET(popover));
        gtk_popover_popdown(popover);
        scroll_to(opener, TRUE);
    }
}

static gboolean is_new_expander(GtkWidget *widget)
{
    if (!GTK_IS_EXPANDER(widget) && !ADW_IS_EXPANDER_ROW(widget))
        return FALSE;
    gboolean expanded = FALSE;
    g_object_get(widget, "expanded", &expanded, NULL);
    g_autofree char *turn = dup_turn(widget);
    return !expanded && !g_hash_table_contains(opened, turn);
}

static void look_around(const char *stop, GtkWidget *surface)
{
    look(stop, surface);
    g_autoptr(GPtrArray) widgets = test_list_widgets(surface);
    g_autoptr(GPtrArray) expanders = g_ptr_array_new();
    for (guint i = 0; i < widgets->len; i++)
        if (is_new_expander(widgets->pdata[i]))
            g_ptr_array_add(expanders, widgets->pdata[i]);
    for (guint i = 0; i < expanders->len; i++) {
        g_hash_table_add(opened, dup_turn(expanders->pdata[i]));
        g_object_set(expanders->pdata[i], "expanded", TRUE, NULL);
    }
    g_autofree char *name = g_strconcat(stop, "-expanded", NULL);
    if (expanders->len > 0)
        look(name, surface);
    open_menus(stop, surface);
    for (guint i = 0; i < expanders->len; i++)
        g_object_set(expanders->pdata[i], "expanded", FALSE, NULL);
}

/* Unit pages are turned for each kind of unit instead. */
static gboolean is_inner_switcher(GtkWidget *widget, gconstpointer data)
{
    return GTK_IS_STACK_SWITCHER(widget) && !gtk_widget_get_ancestor(widget, MUSTER_TYPE_UNIT_PANE);
}

/* Looks at SURFACE, and behind each of its tabs, expanders and menu buttons. */
static void explore(const char *stop, gpointer surface)
{
    look_around(stop, surface);
    GtkStackSwitcher *switcher = test_find(surface, is_inner_switcher, NULL);
    if (!switcher)
        return;
    g_autoptr(GtkSelectionModel) pages = gtk_stack_get_pages(gtk_stack_switcher_get_stack(switcher));
    for (guint i = 1; i < g_list_model_get_n_items(G_LIST_MODEL(pages)); i++) {
        g_autofree char *name = g_strdup_printf("%s-tab-%u", stop, i + 1);
        gtk_selection_model_select_item(pages, i, TRUE);
        look_around(name, surface);
    }
    gtk_selection_model_select_item(pages, 0, TRUE);
}

static void explore_pages(const char *stop, MusterWindow *window, const MusterPage *pages)
{
    for (const MusterPage *page = pages; page->name; page++) {
        g_autofree char *name = g_strconcat(stop, "-", page->name, NULL);
        test_pages_show(window, page->name);
        explore(name, window);
    }
    test_pages_show(window, pages->name);
}

/* Newer libadwaita shows some dialogs inside the window. */
static gboolean is_dialog_over(GtkWidget *widget, gconstpointer window)
{
    return (GTK_IS_WINDOW(widget) && widget != window) || is_a(widget, "AdwDialog");
}

/* Waits for a dialog, and for a widget of type CONTENT in it, explores it and closes it. */
static void explore_dialog(const char *stop, MusterWindow *window, const char *content)
{
    GtkWidget *dialog = NULL;
    TEST_WAIT_UNTIL((dialog = test_find(NULL, is_dialog_over, window)));
    await_a(dialog, content);
    explore(stop, dialog);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(dialog)));
    TEST_WAIT_UNTIL(!test_find(NULL, is_dialog_over, window));
}

static void tour_dialogs(MusterWindow *window)
{
    const struct {
        const char *action;
        const char *content;
    } dialogs[] = {
        {"win.generate", "MusterRecruitRow"},
        {"win.fit", "MusterFitRow"},
        {"win.event-rules", "GtkListBox"},
        {"win.compare-saved", "AdwStatusPage"},
        {"win.best-repairs", "GtkLabel"},
        {"win.print", "GtkDrawingArea"},
        {"win.wear", "GtkScale"},
        {"win.shortcuts", "GtkListBox"},
        {"win.about", "GtkLabel"},
        {"app.preferences", "GtkListBox"},
        {"roster.rename", "GtkEntry"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(dialogs); i++) {
        test_window_act(window, dialogs[i].action, NULL);
        explore_dialog(strchr(dialogs[i].action, '.') + 1, window, dialogs[i].content);
    }
}

static gboolean is_unmarked_row(GtkWidget *widget, gconstpointer data)
{
    return GTK_IS_LIST_BOX_ROW(widget) && !test_find_type(widget, GTK_TYPE_IMAGE);
}

static void tour_formations(MusterWindow *window)
{
    test_window_act(window, "win.formations", NULL);
    GtkWidget *dialog = await_a(NULL, "MusterFormationsDialog");
    GtkListBox *choices = await_a(dialog, "GtkListBox");
    look("formation-met", dialog);
    gtk_list_box_select_row(choices, GTK_LIST_BOX_ROW(test_find(choices, is_unmarked_row, NULL)));
    explore_dialog("formations", window, "MusterSuggestionList");
}

static gpointer await_id(gpointer root, const char *id)
{
    gpointer widget = NULL;
    TEST_WAIT_UNTIL((widget = test_find_id(root, id)));
    return widget;
}

static void tour_library(MusterWindow *window)
{
    test_pages_show(window, "library");
    GtkWidget *view = await_a(window, "MusterLibraryView");
    for (int i = 0; i < 2; i++) {
        gtk_widget_activate_action(await_a(view, "MusterResultRow"), "list.pick", "i", i);
        GtkToggleButton *compare = await_id(await_a(view, "MusterDetail"), "compare");
        TEST_WAIT_UNTIL(!gtk_toggle_button_get_active(compare));
        g_signal_emit_by_name(compare, "clicked");
    }
    explore("library-design", window);
    gtk_widget_activate_action(view, "library.compare", NULL);
    await_a(view, "MusterSideBySide");
    explore("library-comparison", window);
    gtk_widget_activate_action(view, "library.browse", NULL);
    gtk_editable_set_text(await_a(view, "GtkSearchEntry"), "no such design");
    await_id(view, "nothing");
    look("library-no-results", GTK_WIDGET(window));
}

/* Gives the suggested answer, whose style class depends on the version of libadwaita. */
static void accept_alert(MusterWindow *window)
{
    GtkWidget *dialog = NULL, *button = NULL;
    TEST_WAIT_UNTIL((dialog = test_find(NULL, is_dialog_over, window)));
    TEST_WAIT_UNTIL((button = test_find_class(dialog, "suggested-action")) ||
                    (button = test_find_class(dialog, "suggested")));
    g_signal_emit_by_name(button, "clicked");
    TEST_WAIT_UNTIL(!test_find(NULL, is_dialog_over, window));
}

static void act_on_campaign(MusterWindow *window, const char *action)
{
    test_pages_show(window, "campaign");
    GtkWidget *view = await_a(window, "MusterCampaignView");
    TEST_WAIT_UNTIL(!is_busy(view, NULL));
    gtk_widget_activate_action(view, action, NULL);
}

static void leave(MusterWindow *window)
{
    TEST_WAIT_UNTIL(!test_find(window, is_busy, NULL));
    test_window_close(window);
}

static void tour_force(void)
{
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-force.mul"));
    explore_pages("sample", window, muster_views);
    tour_dialogs(window);
    tour_formations(window);
    tour_library(window);

    g_autofree char *result = test_sample_text("sample-result.mul");
    g_autofree char *path = test_scratch_file("other.mul", result);
    g_autoptr(GFile) other = g_file_new_for_path(path);
    muster_compare_with_file(muster_window_get_session(window), GTK_WIDGET(window), other);
    explore_dialog("compare", window, "MusterCompareLine");

    act_on_campaign(window, "campaign.start");
    accept_alert(window);
    await_a(window, "GtkDrawingArea");
    test_pages_show(window, "force");
    test_window_act(window, "roster.remove", NULL);
    look("toast", GTK_WIDGET(window));
    gtk_window_close(GTK_WINDOW(window));
    explore_dialog("save-changes", window, "GtkButton");
    leave(window);
}

static void tour_result(void)
{
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-result.mul"));
    explore_pages("result", window, muster_views);
    test_window_select(window, EJECTED_PILOT);
    g_assert_true(test_pages_unit(window)->is_person);
    explore_pages("person", window, muster_unit_pages);
    act_on_campaign(window, "campaign.record");
    GtkWidget *debrief = await_a(NULL, "MusterDebriefDialog");
    explore("debrief", debrief);
    gtk_widget_activate_action(debrief, "debrief.accept", NULL);
    TEST_WAIT_UNTIL(!test_find(NULL, is_dialog_over, window));
    explore("campaign", window);
    gtk_widget_activate_action(await_a(window, "MusterCampaignView"), "campaign.history", "i", 0);
    explore_dialog("career", window, "GtkListBox");
    leave(window);
    g_autofree char *store = muster_store_dup_default_path();
    g_assert_cmpint(remove(store), ==, 0);
}

static void tour_units(void)
{
    g_autofree char *text = dup_assortment();
    MusterWindow *window = test_window_ready(test_window_open_text("assortment.mul", text));
    for (int i = 0; i < (int)G_N_ELEMENTS(assortment); i++) {
        test_window_select(window, i);
        explore_pages(assortment[i].kind, window, muster_unit_pages);
    }
    test_select_all(window);
    explore_pages("several", window, muster_unit_pages);
    test_window_select(window, PLATOON);
    test_pages_show(window, "transport");
    explore("rides", window);
    test_pages_show(window, "check");
    await_a(window, "MusterFindingRow");
    explore("findings", window);
    g_assert_true(muster_force_set(test_window_force(window), 0, "name", "Ada", NULL));
    await_id(window, "pending");
    gtk_widget_activate_action(await_a(window, "MusterFindingRow"), "finding.go", NULL);
    look("findings-with-lines", GTK_WIDGET(window));

    test_window_act(window, "app.check-files", NULL);
    MusterBatchWindow *batch = await_a(NULL, "MusterBatchWindow");
    explore("batch-empty", batch);
    muster_batch_window_add(batch, muster_session_get_file(muster_window_get_session(window)));
    explore_dialog("batch", window, "MusterBatchRow");
    leave(window);
}

static void tour_without_units(GSettings *settings)
{
    MusterWindow *window = test_window_ready(test_window_open_text("empty.mul", "<unit/>"));
    explore_pages("empty", window, muster_views);
    leave(window);

    window = test_window_open_text("ill-formed.mul", "<unit>\n<entity chassis=\"R&D\">\n</unit>\n");
    explore_pages("ill-formed", window, muster_views);
    leave(window);

    g_autofree char *absent = test_scratch_path("absent.mul");
    window = test_window_open(absent);
    explore("failed", window);
    leave(window);

    g_autoptr(GFile) short_name = g_file_new_for_path("/a.mul");
    muster_recent_add(settings, short_name);
    g_application_activate(G_APPLICATION(test_application()));
    window = test_window_await();
    explore("welcome", window);
    leave(window);
}

void test_tour(int width, int height, TestVisit visit)
{
    g_autoptr(GSettings) settings = muster_settings_new(NULL);
    g_settings_set_int(settings, "window-width", width);
    g_settings_set_int(settings, "window-height", height);
    visitor = visit;
    opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    tour_force();
    tour_result();
    tour_units();
    tour_without_units(settings);
    g_clear_pointer(&opened, g_hash_table_unref);
}
