#include "support/engine/filters.h"
#include "support/engine/installs.h"
#include "support/window/window.h"

#include "session/drag.h"
#include "session/inbox.h"
#include "views/library/detail.h"
#include "views/library/result-row.h"
#include "views/library/side-by-side.h"
#include "views/library/view.h"
#include "widgets/card-view.h"

#define AWAIT_TEXT(root, text) TEST_WAIT_UNTIL(test_find_text(root, text))

static MusterWindow *open_library(void)
{
    g_action_group_activate_action(G_ACTION_GROUP(test_application()), "browse", NULL);
    MusterWindow *window = test_window_await();
    AWAIT_TEXT(window, "21 designs");
    test_wait_for_frame(window);
    return window;
}

static gpointer view_of(MusterWindow *window)
{
    return test_find_type(window, MUSTER_TYPE_LIBRARY_VIEW);
}

static GtkEditable *search_for(MusterWindow *window, const char *text)
{
    GtkEditable *search = test_find_type(view_of(window), GTK_TYPE_SEARCH_ENTRY);
    gtk_editable_set_text(search, text);
    test_wait_for_frame(window);
    return search;
}

static gpointer find_check(gpointer root, const char *text)
{
    AWAIT_TEXT(root, text);
    return gtk_widget_get_ancestor(test_find_text(root, text), GTK_TYPE_CHECK_BUTTON);
}

static void pick(MusterWindow *window, const char *name)
{
    search_for(window, name);
    gtk_widget_activate_action(test_find_type(window, MUSTER_TYPE_RESULT_ROW), "list.pick", "i", 0);
    AWAIT_TEXT(test_find_type(window, MUSTER_TYPE_DETAIL), name);
}

/* The value beside a result is what the force gains, for every kind of unit. */
static void test_adding(void)
{
    MusterWindow *window = open_library();
    MusterSession *session = muster_window_get_session(window);
    GSettings *settings = muster_session_get_settings(session);
    g_settings_set_int(settings, "default-gunnery", 3);
    g_settings_set_int(settings, "default-piloting", 4);
    static const char *const names[] = {"bittern", "levy", "shrew", "woodlouse"};
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        g_signal_emit_by_name(search_for(window, names[i]), "activate");
        TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) == i + 1);
        g_autofree char *value = g_strdup_printf("%d", test_window_unit(window, i)->value.bv);
        g_assert_nonnull(test_find_text(test_find_type(window, MUSTER_TYPE_RESULT_ROW), value));
    }
    g_settings_reset(settings, "default-gunnery");
    g_settings_reset(settings, "default-piloting");
    test_window_close(window);
}

static void test_random_pick(void)
{
    MusterWindow *window = open_library();
    GtkWidget *view = view_of(window);
    GtkWidget *button = gtk_widget_get_next_sibling(GTK_WIDGET(search_for(window, "no such design")));
    g_assert_false(gtk_widget_is_sensitive(button));

    search_for(window, "");
    g_random_set_seed(1);
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < 6; i++) {
        g_signal_emit_by_name(button, "clicked");
        gtk_widget_activate_action(gtk_root_get_focus(GTK_ROOT(window)), "library.add", NULL);
        TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) == i + 1);
        const MusterUnit *unit = test_window_unit(window, i);
        TEST_WAIT_UNTIL(test_find_type(view, MUSTER_TYPE_DETAIL));
        AWAIT_TEXT(test_find_type(view, MUSTER_TYPE_DETAIL), unit->chassis);
        g_hash_table_add(added, (gpointer)unit->design);
    }
    g_assert_cmpuint(g_hash_table_size(added), >, 1);
    test_window_close(window);
}

static void test_drag(void)
{
    MusterWindow *window = open_library();
    GtkDragSource *source =
        test_find_controller(test_find_type(window, MUSTER_TYPE_RESULT_ROW), GTK_TYPE_DRAG_SOURCE);
    g_autoptr(GdkContentProvider) content = NULL;
    TEST_WAIT_UNTIL((g_signal_emit_by_name(source, "prepare", 1.0, 1.0, &content), content));
    g_auto(GValue) value = G_VALUE_INIT;
    g_assert_true(
        gdk_content_provider_get_value(content, g_value_init(&value, MUSTER_TYPE_DRAGGED_DESIGN), NULL));
    g_assert_cmpstr(((const MusterDesign *)g_value_get_pointer(&value))->chassis, ==, "Aurochs Battle Tank");
    test_window_close(window);
}

static void test_budget(void)
{
    MusterWindow *window = open_library();
    test_click("Fits My Remaining Budget");
    AWAIT_TEXT(window, "Set a budget first");
    muster_session_set_budget(muster_window_get_session(window), 1000);
    test_click("Fits My Remaining Budget");
    AWAIT_TEXT(window, "11 designs");
    gtk_widget_activate_action(view_of(window), "library.add", NULL);
    AWAIT_TEXT(window, "59 left");
    AWAIT_TEXT(test_find_type(window, MUSTER_TYPE_RESULT_ROW), "Levy");
    test_window_act(window, "win.undo", NULL);
    AWAIT_TEXT(window, "11 designs");
    test_window_close(window);
}

static void test_filters(void)
{
    MusterWindow *window = open_library();
    GtkMenuButton *type = test_find_type(test_find_named(window, "type"), GTK_TYPE_MENU_BUTTON);
    gtk_menu_button_popup(type);
    gtk_check_button_set_active(find_check(gtk_menu_button_get_popover(type), "Combat vehicle"), TRUE);
    AWAIT_TEXT(window, "4 designs");
    gtk_menu_button_popdown(type);

    GtkEditable *least = test_find_type(test_find_named(window, "tons"), GTK_TYPE_ENTRY);
    gtk_editable_set_text(least, "many");
    g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(least), "error"));
    gtk_editable_set_text(least, "40");
    AWAIT_TEXT(window, "2 designs");
    AWAIT_TEXT(window, "Tons ≥ 40");
    g_signal_emit_by_name(test_find_class(window, "chip"), "clicked");
    AWAIT_TEXT(window, "12 designs");
    test_click("Clear");
    AWAIT_TEXT(window, "21 designs");
    g_assert_cmpstr(gtk_editable_get_text(least), ==, "");

    gtk_drop_down_set_selected(test_find_type(view_of(window), GTK_TYPE_DROP_DOWN), 1);
    AWAIT_TEXT(test_find_type(window, MUSTER_TYPE_RESULT_ROW), "Coracle");
    search_for(window, "dodo");
    test_click("Show All");
    AWAIT_TEXT(window, "21 designs");
    test_window_close(window);
}

static void test_faction_counts(void)
{
    MusterWindow *window = open_library();
    g_autoptr(MusterFilter) filter =
        test_filter_new(muster_session_get_library(muster_window_get_session(window)), "faction=FEN");
    g_autoptr(GPtrArray) fielded = muster_filter_run(filter, 0);
    g_autofree char *count = g_strdup_printf("%u", fielded->len),
                    *total = g_strconcat(count, " designs", NULL);
    GtkMenuButton *faction = test_find_type(test_find_named(window, "faction"), GTK_TYPE_MENU_BUTTON);
    gtk_menu_button_popup(faction);
    GtkCheckButton *check =
        find_check(gtk_menu_button_get_popover(faction), muster_filter_faction(filter)->name);
    AWAIT_TEXT(gtk_widget_get_parent(GTK_WIDGET(check)), count);
    gtk_check_button_set_active(check, TRUE);
    AWAIT_TEXT(window, total);
    gtk_menu_button_popdown(faction);
    test_window_close(window);
}

static void test_details_and_tags(void)
{
    MusterWindow *window = open_library();
    pick(window, "Bittern");
    AWAIT_TEXT(test_find_type(window, MUSTER_TYPE_DETAIL), "Gauss Rifle");
    /* Quick changes are saved in order. */
    GtkCheckButton *own = find_check(window, "own this miniature");
    for (int i = 0; i < 3; i++)
        gtk_check_button_set_active(own, i != 1);
    AWAIT_TEXT(test_find_type(window, MUSTER_TYPE_RESULT_ROW), "Owned");
    g_autoptr(MusterFilter) owned =
        test_filter_new(muster_session_get_library(muster_window_get_session(window)), "tag=owned");
    g_autofree char *saved = test_filter_list(owned);
    g_assert_cmpstr(saved, ==, "Bittern");
    pick(window, "Levy");
    g_assert_false(gtk_check_button_get_active(find_check(window, "own this miniature")));
    test_window_close(window);
}

static void test_comparison(void)
{
    MusterWindow *window = open_library();
    pick(window, "Bittern");
    test_click("Compare");
    pick(window, "Dunlin");
    test_click("Compare");
    test_click("Compare 2");
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_SIDE_BY_SIDE));
    gpointer comparison = test_find_type(window, MUSTER_TYPE_SIDE_BY_SIDE);
    AWAIT_TEXT(comparison, "Gauss Rifle");
    g_assert_true(gtk_widget_has_css_class(test_find_text(comparison, "705"), "best"));
    g_assert_false(gtk_widget_has_css_class(test_find_text(comparison, "1797"), "best"));
    test_window_close(window);
}

static void test_another_install(void)
{
    MusterWindow *window = open_library();
    MusterLibraryHolder *holder = muster_session_get_holder(muster_window_get_session(window));
    g_autofree char *root = test_scratch_path("mm");
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern", "A");
    pick(window, "Bittern");
    test_click("Compare");
    search_for(window, "tern");
    test_click("Compare 1");
    muster_library_holder_choose(holder, root);
    AWAIT_TEXT(view_of(window), "Tern A");
    g_assert_null(test_find_type(window, MUSTER_TYPE_SIDE_BY_SIDE));
    TEST_WAIT_UNTIL(!test_find_text(window, "Bittern"));
    muster_library_holder_choose(holder, NULL);
    AWAIT_TEXT(view_of(window), "Bittern");
    test_window_close(window);
}

static void test_a_fifth_design_says_which_left(void)
{
    static const char *const names[] = {"Bittern", "Dunlin", "Avocet", "Godwit", "Pangolin"};
    MusterWindow *window = open_library();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        pick(window, names[i]);
        test_click("Compare");
    }
    AWAIT_TEXT(window, "Bittern BTN-8M has left the comparison");
    test_window_close(window);
}

/* A design is read on a worker, and its parts are then shown a frame apart. */
static void test_no_card_before_its_design(void)
{
    MusterWindow *window = open_library();
    gtk_widget_activate_action(test_find_type(window, MUSTER_TYPE_RESULT_ROW), "list.pick", "i", 0);
    MusterCardView *card = NULL;
    TEST_WAIT_UNTIL((card = test_find_type(window, MUSTER_TYPE_CARD_VIEW)));
    g_autofree char *words = muster_card_view_describe(card);
    g_assert_nonnull(words);
    test_window_close(window);
}

static void test_no_parts_of_the_last_design(void)
{
    MusterWindow *window = open_library();
    pick(window, "Bittern");
    GtkWidget *detail = test_find_type(window, MUSTER_TYPE_DETAIL);
    TEST_WAIT_UNTIL(test_find_type(detail, MUSTER_TYPE_CARD_VIEW));
    GtkWidget *loadout = gtk_widget_get_ancestor(test_find_text(detail, "Gauss Rifle"), GTK_TYPE_EXPANDER);

    /* It is the last of the list, so no row has had it read. */
    muster_inbox_hold();
    pick(window, "Woodlouse");
    g_assert_cmpfloat(gtk_widget_get_opacity(loadout), ==, 0);
    g_assert_true(gtk_widget_get_mapped(loadout));
    muster_inbox_release();
    TEST_WAIT_UNTIL(gtk_widget_get_opacity(loadout) == 1);
    g_assert_null(test_find_text(loadout, "Gauss Rifle"));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/library/adding", test_adding);
    g_test_add_func("/window/library/random-pick", test_random_pick);
    g_test_add_func("/window/library/drag", test_drag);
    g_test_add_func("/window/library/budget", test_budget);
    g_test_add_func("/window/library/filters", test_filters);
    g_test_add_func("/window/library/faction-counts", test_faction_counts);
    g_test_add_func("/window/library/details-and-tags", test_details_and_tags);
    g_test_add_func("/window/library/no-card-before-its-design", test_no_card_before_its_design);
    g_test_add_func("/window/library/no-parts-of-the-last-design", test_no_parts_of_the_last_design);
    g_test_add_func("/window/library/comparison", test_comparison);
    g_test_add_func("/window/library/another-install", test_another_install);
    g_test_add_func("/window/library/a-fifth-design-says-which-left", test_a_fifth_design_says_which_left);
    return g_test_run();
}
