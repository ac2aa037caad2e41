/* Each part of the window, worked with real key events. */
#include "support/window/crew-pages.h"
#include "support/window/keyboard.h"

#include "dialogs/fit/dialog.h"
#include "dialogs/formations/dialog.h"
#include "dialogs/generate/dialog.h"
#include "dialogs/generate/recruit-row.h"
#include "dialogs/print/dialog.h"
#include "views/library/result-row.h"

#define AVOCET TEST_ENTITY("Avocet", "AVC-2L")
#define TRIO AVOCET TEST_ENTITY("Dunlin", "DNL-1A") TEST_ENTITY("Whimbrel", "WHM-3K")

static void test_welcome(void)
{
    g_application_activate(G_APPLICATION(test_application()));
    MusterWindow *window = test_window_await();
    g_assert_true(test_focus_says("Open…"));
    test_press("Tab Return");
    TEST_WAIT_UNTIL(test_focus_says("Add Unit"));
    /* Tab goes by where things are laid out. */
    test_wait_for_frame(window);
    test_press("Tab space");
    TEST_WAIT_UNTIL(test_find_text(window, "Budget in Battle Value"));
    test_type("6,000");
    test_press("Return");
    test_await_total(window, "0", "6000 left of 6000");
    test_window_close(window);
}

static void test_unreadable_list(void)
{
    MusterWindow *window = test_window_open_text("cut.mul", "<unit>\n<entity");
    g_assert_true(test_focus_is_in(window));
    test_press("alt+1");
    g_assert_true(test_focus_says("Check the File"));
    test_press("alt+4");
    g_assert_true(test_focus_says("Check the File"));
    g_assert_null(test_find_text(window, "Repair"));
    test_window_close(window);
}

static void test_add_at_default_skills(void)
{
    MusterWindow *window = test_pages_open("force", "");
    GSettings *settings = muster_session_get_settings(muster_window_get_session(window));
    g_settings_set_int(settings, "default-piloting", 4);
    test_press("ctrl+f");
    test_type("dunlin");
    g_assert_nonnull(test_find_text(window, "776"));
    test_press("Return");
    test_await_total(window, "776", "1 unit");
    test_press("Escape");
    g_assert_true(test_focus_says("Dunlin"));
    g_settings_reset(settings, "default-piloting");
    test_window_close(window);
}

static void test_each_search_starts_afresh(void)
{
    MusterWindow *window = test_pages_open("library", TRIO);
    GtkEditable *search = test_await_type(window, GTK_TYPE_SEARCH_ENTRY);
    test_press("ctrl+f");
    test_type("dunlin");
    test_press("ctrl+f");
    test_type("avocet");
    g_assert_cmpstr(gtk_editable_get_text(search), ==, "avocet");
    test_press("alt+1 alt+2");
    test_type("godwit");
    g_assert_cmpstr(gtk_editable_get_text(search), ==, "godwit");
    test_window_close(window);
}

static void test_panes(void)
{
    MusterWindow *window = test_pages_open("crew", TRIO);
    test_press("Escape Down Tab");
    g_assert_true(test_focus_says("No budget"));
    test_press("shift+Tab");
    g_assert_true(test_focus_says("Dunlin"));
    test_press("F6");
    g_assert_true(test_focus_is_in(test_find_class(window, "crew-page")));
    test_press("F6");
    g_assert_false(test_focus_is_in(test_find_class(window, "unit-pane")));
    test_press("F6");
    g_assert_true(test_focus_says("Dunlin"));
    test_press("shift+F10 Escape");
    g_assert_true(test_focus_says("Dunlin"));
    test_window_close(window);
}

static void test_keys_work_after_a_submenu(void)
{
    MusterWindow *window = test_pages_open("force", TRIO);
    test_press("F10 l Escape");
    TEST_WAIT_UNTIL(test_focus_is_in(window));
    g_assert_true(gtk_widget_get_native(test_focus()) == GTK_NATIVE(window));

    test_press("F10 l f");
    test_await_dialog(MUSTER_TYPE_FIT_DIALOG);
    test_press("Escape");
    test_await_front(window);
    test_press("ctrl+p");
    test_await_dialog(MUSTER_TYPE_PRINT_DIALOG);
    test_window_close(window);
}

static void test_regroup_and_remove(void)
{
    MusterWindow *window = test_pages_open("force", TRIO);
    test_press("Down shift+Down ctrl+g");
    TEST_WAIT_UNTIL(test_find_class(NULL, "response-area"));
    test_type("Recon");
    test_press("Return");
    test_await_front(window);
    TEST_WAIT_UNTIL(test_pages_unit(window)->lance);
    g_assert_cmpstr(test_pages_unit(window)->lance->name, ==, "Recon");
    test_press("ctrl+shift+g");
    g_assert_true(gtk_widget_get_state_flags(test_focus()) & GTK_STATE_FLAG_SELECTED);
    test_press("ctrl+a Delete");
    g_assert_true(test_focus_says("Add Unit"));
    test_window_close(window);
}

static void test_one_skill_for_a_mixed_selection(void)
{
    MusterWindow *window = test_pages_open("force", TRIO);
    test_press("End ctrl+2 Return Return 2 ctrl+a 2");
    for (int i = 0; i < 3; i++)
        g_assert_cmpint(test_window_unit(window, i)->value.gunnery, ==, 2);
    test_press("9");
    g_assert_cmpint(test_window_unit(window, 0)->value.gunnery, ==, 2);
    test_press_to_text("Tab", "Commander", 3);
    test_press("Down");
    g_assert_true(test_focus_says("Ejected"));
    test_window_close(window);
}

static void test_abilities_and_portrait(void)
{
    MusterWindow *window = test_pages_open("force", AVOCET);
    test_press("ctrl+2 shift+Tab space");
    TEST_WAIT_UNTIL(GTK_IS_TEXT(test_focus()));
    test_press("Escape");
    test_press_to_text("Tab", "Abilities", 8);
    test_press("space Tab Tab Down Down Up");
    g_assert_true(test_focus_says("Natural Aptitude, Gunnery"));
    g_assert_false(muster_storage_is_unsaved(muster_window_get_storage(window)));
    test_press("space");
    TEST_WAIT_UNTIL(muster_storage_is_unsaved(muster_window_get_storage(window)));
    test_window_close(window);
}

static void test_type_over_the_next_name(void)
{
    MusterWindow *window = test_pages_open("force", TRIO);
    test_press("ctrl+2 a alt+Page_Down b alt+Page_Up c");
    g_assert_cmpstr(test_window_unit(window, 0)->crew.seats[0].texts[MUSTER_SEAT_NAME], ==, "c");
    g_assert_cmpstr(test_window_unit(window, 1)->crew.seats[0].texts[MUSTER_SEAT_NAME], ==, "b");
    test_window_close(window);
}

static void test_camo_for_every_unit(void)
{
    MusterWindow *window = test_pages_open("force", TRIO);
    test_press("ctrl+4");
    TEST_WAIT_UNTIL(test_find_text(window, "Blue"));
    test_press("Tab Tab Right Return Tab");
    g_assert_false(test_focus_is_in(test_find_class(window, "camo-page")));
    test_press("alt+e");
    TEST_WAIT_UNTIL(test_window_unit(window, 2)->camo.file);
    g_assert_cmpstr(test_window_unit(window, 2)->camo.file, ==, test_window_unit(window, 0)->camo.file);
    test_press("ctrl+z ctrl+4 Escape");
    g_assert_null(test_window_unit(window, 1)->camo.file);
    g_assert_true(test_focus_says("Avocet"));
    test_window_close(window);
}

static void test_arrows_tick_no_filter(void)
{
    MusterWindow *window = test_pages_open("library", "");
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_RESULT_ROW));
    test_press("alt+f space");
    TEST_WAIT_UNTIL(test_focus_says("Mek"));
    test_press("Down Down");
    g_assert_false(test_focus_says("Mek"));
    test_press("Up Up");
    g_assert_true(test_focus_says("Mek"));
    test_press("Escape");
    g_assert_true(test_focus_says("Any"));
    test_press("Tab Tab Tab Tab Tab Tab");
    test_type("3060");
    test_press("shift+Tab shift+Tab space");
    TEST_WAIT_UNTIL(test_find_text(window, "Fenland Union") && test_find_text(window, "Fenland League"));
    test_press("Escape alt+e");
    g_assert_true(test_focus_says("Add to Force"));
    test_window_close(window);
}

static GtkListBoxRow *focused_recruit(void)
{
    return GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(test_focus(), MUSTER_TYPE_RECRUIT_ROW));
}

static void test_generate(void)
{
    MusterWindow *window = test_pages_open("force", "");
    test_press("ctrl+r");
    GtkWidget *dialog = test_await_dialog(MUSTER_TYPE_GENERATE_DIALOG);
    TEST_WAIT_UNTIL(test_find_type(dialog, MUSTER_TYPE_RECRUIT_ROW));
    test_wait_for_frame(dialog);
    test_press("Tab Down Down");
    g_assert_cmpint(gtk_list_box_row_get_index(focused_recruit()), ==, 2);
    test_press("Right");
    g_assert_true(test_focus_says("Keep This Unit"));
    test_press("Up");
    g_assert_true(test_focus_says("Keep This Unit"));
    g_assert_cmpint(gtk_list_box_row_get_index(focused_recruit()), ==, 1);
    test_press("Tab");
    g_assert_true(test_focus_says("Cancel"));
    test_press("alt+f");
    TEST_WAIT_UNTIL(test_find_text(dialog, "Shore States"));
    test_press("Escape alt+a");
    test_await_front(window);
    TEST_WAIT_UNTIL(test_window_unit(window, 2));
    test_window_close(window);
}

static void test_generate_for_a_large_force(void)
{
    g_autoptr(GString) entities = g_string_new(NULL);
    for (int i = 0; i < 100; i++)
        g_string_append(entities, AVOCET);
    MusterWindow *window = test_pages_open("force", entities->str);
    test_press("ctrl+r");
    GtkWidget *dialog = test_await_dialog(MUSTER_TYPE_GENERATE_DIALOG);
    TEST_WAIT_UNTIL(test_find_text(dialog, "BV in 10"));
    g_assert_nonnull(test_find_text(dialog, "earlier units are not listed"));
    test_press("Tab space");
    TEST_WAIT_UNTIL(test_find_text(dialog, "BV in 10"));
    g_assert_cmpint(gtk_list_box_row_get_index(focused_recruit()), ==, 0);
    TEST_WAIT_UNTIL(!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(test_focus())));
    test_press("Escape");
    test_await_front(window);
    test_window_close(window);
}

static void test_fit(void)
{
    MusterWindow *window = test_pages_open("force", TRIO);
    test_press("ctrl+b");
    test_await_dialog(MUSTER_TYPE_FIT_DIALOG);
    test_type("4,000");
    test_press_to_text("Tab", "Keep This Crew", 4);
    test_press("Down space");
    TEST_WAIT_UNTIL(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(test_focus())));
    test_press("shift+Tab Return");
    test_await_front(window);
    test_await_total(window, "", "of 4000");
    g_assert_cmpint(test_window_unit(window, 1)->value.bv, ==, 705);
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv, >, 3900);
    test_window_close(window);
}

static void test_formations(void)
{
    MusterWindow *window = test_pages_open("force", TRIO);
    test_press("ctrl+shift+f");
    test_await_dialog(MUSTER_TYPE_FORMATIONS_DIALOG);
    test_press("Down Down");
    GtkWidget *choice = test_focus();
    test_press("Tab");
    g_assert_false(test_focus_is_in(gtk_widget_get_parent(choice)));
    test_press("shift+Tab");
    g_assert_true(test_focus() == choice);
    test_press("Escape");
    test_await_front(window);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/keys/welcome", test_welcome);
    g_test_add_func("/keys/unreadable-list", test_unreadable_list);
    g_test_add_func("/keys/add-at-default-skills", test_add_at_default_skills);
    g_test_add_func("/keys/each-search-starts-afresh", test_each_search_starts_afresh);
    g_test_add_func("/keys/panes", test_panes);
    g_test_add_func("/keys/regroup-and-remove", test_regroup_and_remove);
    g_test_add_func("/keys/one-skill-for-a-mixed-selection", test_one_skill_for_a_mixed_selection);
    g_test_add_func("/keys/abilities-and-portrait", test_abilities_and_portrait);
    g_test_add_func("/keys/type-over-the-next-name", test_type_over_the_next_name);
    g_test_add_func("/keys/camo-for-every-unit", test_camo_for_every_unit);
    g_test_add_func("/keys/arrows-tick-no-filter", test_arrows_tick_no_filter);
    g_test_add_func("/keys/generate", test_generate);
    g_test_add_func("/keys/generate-for-a-large-force", test_generate_for_a_large_force);
    g_test_add_func("/keys/fit", test_fit);
    g_test_add_func("/keys/formations", test_formations);
    g_test_add_func("/keys/after-a-submenu", test_keys_work_after_a_submenu);
    return g_test_run();
}
