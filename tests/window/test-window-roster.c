#include "support/window/window.h"

#include "panes/roster/model.h"
#include "panes/roster/row.h"
#include "session/drag.h"

#define UNIT(name, lance)                                             \
    "<entity chassis=\"Avocet\" model=\"AVC-2L\"><pilot name=\"" name \
    "\" gunnery=\"4\" piloting=\"5\"/>" lance "</entity>\n"
#define RED "<Force force=\"Red|1||\"/>"
#define BLUE "<Force force=\"Blue|2||\"/>"

/* The lances are interleaved in the file. */
static const char *const two_lances =
    "<unit>\n" UNIT("a", RED) UNIT("e", "") UNIT("c", BLUE) UNIT("b", RED) UNIT("d", BLUE) "</unit>\n";

static GtkSelectionModel *model_of(MusterWindow *window)
{
    return gtk_list_view_get_model(test_find_type(test_find_class(window, "roster"), GTK_TYPE_LIST_VIEW));
}

/* Each unit by its pilot, with a star if it is selected, and each header in brackets. */
static void assert_rows(MusterWindow *window, const char *expected)
{
    const GArray *outline = muster_roster_model_get_outline(MUSTER_ROSTER_MODEL(model_of(window)));
    const MusterForce *force = test_window_force(window);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < (int)outline->len; i++) {
        const MusterRow *row = muster_outline_row(outline, i);
        const MusterUnit *unit = muster_force_unit(force, row->unit);
        if (row->kind == MUSTER_ROW_UNIT)
            g_string_append_printf(text, " %s%s", unit->crew.seats[0].texts[MUSTER_SEAT_NAME],
                                   gtk_selection_model_is_selected(model_of(window), i) ? "*" : "");
        else if (row->kind == MUSTER_ROW_LANCE)
            g_string_append_printf(text, " [%s]", muster_force_find_lance(force, row->lance)->name);
        else
            g_string_append_printf(text, " [%s]",
                                   row->kind == MUSTER_ROW_LOOSE ? "" : muster_section_key(unit->section));
    }
    g_assert_cmpstr(g_strchug(text->str), ==, expected);
}

static gboolean is_row_at(GtkWidget *widget, gconstpointer position)
{
    return MUSTER_IS_ROSTER_ROW(widget) &&
           muster_roster_row_get_position(MUSTER_ROSTER_ROW(widget)) == *(const int *)position;
}

static GtkWidget *row_at(MusterWindow *window, int position)
{
    test_wait_for_frame(window);
    return test_find(window, is_row_at, &position);
}

static void click_row(MusterWindow *window, int position, gboolean with_control, gboolean with_shift)
{
    gtk_widget_activate_action(gtk_widget_get_parent(row_at(window, position)), "listitem.select", "(bb)",
                               with_control, with_shift);
}

static void drop_on_row(MusterWindow *window, int position, gboolean lower_half, GType type,
                        gconstpointer dragged)
{
    GtkWidget *row = row_at(window, position);
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_set_pointer(g_value_init(&value, type), (gpointer)dragged);
    gboolean taken = FALSE;
    g_signal_emit_by_name(test_find_controller(row, GTK_TYPE_DROP_TARGET), "drop", &value, 0.0,
                          lower_half ? (double)gtk_widget_get_height(row) : 0.0, &taken);
    g_assert_true(taken);
}

static void drag_selection(MusterWindow *window, int position, gboolean lower_half)
{
    drop_on_row(window, position, lower_half, MUSTER_TYPE_DRAGGED_UNITS, muster_window_get_session(window));
}

static void assert_shows_number(gpointer widget, const char *format, int number)
{
    g_autofree char *text = g_strdup_printf(format, number);
    g_assert_nonnull(widget);
    g_assert_nonnull(test_find_text(widget, text));
}

static void test_selection(void)
{
    MusterWindow *window = test_window_open_text("lances.mul", two_lances);
    assert_rows(window, "[Red] a* b [Blue] c d [] e");
    assert_shows_number(row_at(window, 0), "%d", 2 * test_window_unit(window, 0)->value.bv);

    click_row(window, 4, FALSE, FALSE);
    click_row(window, 7, TRUE, FALSE);
    assert_rows(window, "[Red] a b [Blue] c* d [] e*");
    g_assert_nonnull(test_find_text(window, "2 selected"));
    click_row(window, 2, FALSE, FALSE);
    click_row(window, 4, FALSE, TRUE);
    assert_rows(window, "[Red] a b* [Blue] c* d [] e");
    click_row(window, 3, FALSE, FALSE);
    assert_rows(window, "[Red] a b [Blue] c* d* [] e");
    test_window_close(window);
}

static void test_duplicate_and_remove(void)
{
    MusterWindow *window = test_window_open_text("lances.mul", two_lances);
    test_window_act(window, "roster.duplicate", NULL);
    assert_rows(window, "[Red] a a* b [Blue] c d [] e");
    click_row(window, 4, FALSE, FALSE);
    test_window_act(window, "roster.remove", NULL);
    assert_rows(window, "[Red] a a b* [] e");
    g_assert_nonnull(test_find_text(window, "Removed 2 units"));
    test_click("Undo");
    assert_rows(window, "[Red] a a b* [Blue] c d [] e");

    /* A toast's Undo must never take back some later edit. */
    test_window_act(window, "roster.remove", NULL);
    TEST_WAIT_UNTIL(test_find_text(window, "Removed Avocet"));
    test_window_act(window, "roster.duplicate", NULL);
    test_wait_for_frame(window);
    g_assert_null(test_find_text(window, "Removed Avocet"));

    gtk_selection_model_select_all(model_of(window));
    test_window_act(window, "roster.remove", NULL);
    g_assert_nonnull(test_find_text(window, "No Units Yet"));
    test_window_close(window);
}

static void test_keyboard_moves(void)
{
    static const char *const steps[] = {
        "[Red] b a* [Blue] c d [] e",
        "[Red] b [Blue] a* c d [] e",
    };
    MusterWindow *window = test_window_open_text("lances.mul", two_lances);
    test_window_act(window, "roster.move-up", NULL);
    assert_rows(window, "[Red] a* b [Blue] c d [] e");
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        test_window_act(window, "roster.move-down", NULL);
        assert_rows(window, steps[i]);
    }
    test_window_act(window, "win.undo", NULL);
    test_window_act(window, "win.undo", NULL);
    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_cmpstr(saved, ==, two_lances);

    click_row(window, 0, FALSE, FALSE);
    test_window_act(window, "roster.move-down", NULL);
    assert_rows(window, "[Blue] c d [Red] a* b* [] e");
    test_window_act(window, "roster.move-up", NULL);
    assert_rows(window, "[Red] a* b* [Blue] c d [] e");
    test_window_close(window);
}

static void test_a_move_leaves_others_where_they_lie(void)
{
    MusterWindow *window = test_window_open_text("lances.mul", two_lances);
    click_row(window, 5, FALSE, FALSE);
    test_window_act(window, "roster.move-up", NULL);
    assert_rows(window, "[Red] a b [Blue] d* c [] e");
    click_row(window, 7, FALSE, FALSE);
    drag_selection(window, 1, TRUE);
    assert_rows(window, "[Red] a e* b [Blue] d c");
    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_cmpstr(saved, ==,
                    "<unit>\n" UNIT("a", RED) UNIT("e", RED) UNIT("d", BLUE) UNIT("c", BLUE)
                        UNIT("b", RED) "</unit>\n");
    test_window_close(window);
}

static void test_drops(void)
{
    MusterWindow *window = test_window_open_text("lances.mul", two_lances);
    click_row(window, 7, FALSE, FALSE);
    drag_selection(window, 5, TRUE);
    assert_rows(window, "[Red] a b [Blue] c d e*");
    drag_selection(window, 2, FALSE);
    assert_rows(window, "[Red] a e* b [Blue] c d");
    drag_selection(window, 4, FALSE);
    assert_rows(window, "[Red] a b [Blue] e* c d");
    click_row(window, 3, FALSE, FALSE);
    drag_selection(window, 1, FALSE);
    assert_rows(window, "[Blue] e* c* d* [Red] a b");

    const MusterDesign *design =
        muster_library_find(muster_force_library(test_window_force(window)), "Godwit GDW-6C", NULL);
    drop_on_row(window, 5, TRUE, MUSTER_TYPE_DRAGGED_DESIGN, design);
    g_assert_nonnull(test_find_text(row_at(window, 6), "Godwit"));
    test_window_close(window);
}

static void test_lances(void)
{
    MusterWindow *window = test_window_open_text("lances.mul", two_lances);
    click_row(window, 7, FALSE, FALSE);
    test_window_act(window, "roster.group", NULL);
    test_answer_prompt(" Green ", "Group");
    assert_rows(window, "[Red] a b [Green] e* [Blue] c d");
    test_window_act(window, "roster.rename", NULL);
    test_answer_prompt("<i>Gold & Co", "Rename");
    g_assert_nonnull(test_find_text(row_at(window, 3), "<i>Gold & Co"));
    test_window_act(window, "roster.set-lance", "i", 1);
    assert_rows(window, "[Red] a e* b [Blue] c d");
    test_window_act(window, "roster.ungroup", NULL);
    assert_rows(window, "[Blue] c d [] a e* b");
    test_window_close(window);
}

static void test_adding_by_name(void)
{
    g_action_group_activate_action(G_ACTION_GROUP(test_application()), "new", NULL);
    MusterWindow *window = test_window_await();
    GSettings *settings = muster_session_get_settings(muster_window_get_session(window));
    g_settings_set_int(settings, "default-gunnery", 2);
    test_window_act(window, "roster.add", NULL);
    GtkEditable *entry = test_find_type(window, GTK_TYPE_SEARCH_ENTRY);

    gtk_editable_set_text(entry, "no such thing");
    g_assert_nonnull(test_find_text(window, "No Such Design"));
    g_signal_emit_by_name(entry, "activate");
    gtk_editable_set_text(entry, "godw");
    g_signal_emit_by_name(entry, "activate");
    TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) == 1);
    g_assert_nonnull(test_find_text(row_at(window, 0), "Godwit GDW-6C"));
    g_assert_nonnull(test_find_text(row_at(window, 0), "2/5"));

    test_window_act(window, "win.undo", NULL);
    g_assert_false(muster_storage_is_unsaved(muster_window_get_storage(window)));
    g_settings_reset(settings, "default-gunnery");
    test_window_close(window);
}

static void test_total_budget_and_edition(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    MusterForce *force = test_window_force(window);
    GtkWidget *totals = test_find_class(window, "totals");
    int total = muster_force_totals(force).bv;
    assert_shows_number(totals, "%d", total);

    muster_session_set_budget(muster_window_get_session(window), total + 41);
    assert_shows_number(totals, "%d left", 41);
    muster_force_preview_skills(force, 1, 0, 0, 0);
    assert_shows_number(totals, "%d over", muster_force_totals(force).bv - total - 41);
    muster_force_cancel_preview(force);
    muster_session_set_budget(muster_window_get_session(window), 0);

    int under_core = muster_force_total_under(force, MUSTER_EDITION_CORE, NULL);
    test_window_act(window, "win.edition", "s", "core");
    g_assert_nonnull(test_find_text(totals, muster_edition_label(MUSTER_EDITION_CORE)));
    assert_shows_number(totals, "%d", under_core);
    test_window_close(window);
}

static void test_restoring_a_selection(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_assert_nonnull(test_find_text(row_at(window, 2), "1 critical hit"));
    click_row(window, 1, FALSE, FALSE);
    test_window_act(window, "roster.repair", NULL);
    test_window_act(window, "roster.reload", NULL);
    g_assert_nonnull(test_find_text(row_at(window, 2), "Undamaged"));
    const MusterUnit *third = test_window_unit(window, 2);
    g_autofree MusterCondition *fresh = muster_condition_new(third->design);
    g_assert_true(muster_condition_equal(third->condition, fresh));
    test_window_close(window);
}

static void test_record(void)
{
    static const char *const record = "<record><survivors>" UNIT("a", "") "</survivors><salvage>" UNIT(
        "b", "") "<entity chassis=\"Pilot\" model=\"Walker\"><pilot name=\"p\" gunnery=\"4\" "
                 "piloting=\"5\"/></entity>"
                 "<entity chassis=\"Unheard\" model=\"Of\"><pilot name=\"u\" gunnery=\"4\" "
                 "piloting=\"5\"/></entity>"
                 "</salvage></record>";
    MusterWindow *window = test_window_open_text("record.mul", record);
    muster_session_show(muster_window_get_session(window), "force");
    assert_rows(window, "[survivors] a* [salvage] b p u");
    g_assert_nonnull(test_find_text(row_at(window, 4), "Crew on foot"));
    g_assert_nonnull(test_find_text(row_at(window, 5), test_window_unit(window, 3)->unscored));
    GtkWidget *totals = test_find_class(window, "totals");
    g_assert_nonnull(test_find_text(totals, "1 survivor"));
    assert_shows_number(test_find_class(totals, "total"), "%d", test_window_unit(window, 0)->value.bv);

    click_row(window, 3, FALSE, FALSE);
    drag_selection(window, 1, TRUE);
    assert_rows(window, "[survivors] a b* [salvage] p u");
    test_window_close(window);
}

static void test_long_list(void)
{
    enum {
        COUNT = 10000
    };
    g_autoptr(GString) text = g_string_new("<unit>\n");
    for (int i = 0; i < COUNT; i++)
        g_string_append_printf(text, UNIT("Pilot %d.", "<Force force=\"Lance|%d||\"/>"), i, i / 4);
    MusterWindow *window = test_window_open_text("long.mul", g_string_append(text, "</unit>\n")->str);
    g_assert_null(test_find_text(test_find_class(window, "roster"), "Pilot 9999."));

    test_window_select(window, COUNT - 1);
    TEST_WAIT_UNTIL(test_find_text(test_find_class(window, "roster"), "Pilot 9999."));
    test_window_act(window, "roster.remove", NULL);
    TEST_WAIT_UNTIL(!test_find_text(window, "Pilot 9999."));
    assert_shows_number(test_find_class(window, "totals"), "%d units", COUNT - 1);
    test_window_close(window);
}

static void test_lance_menu_shows_the_nesting(void)
{
    static const char *const labels[] = {"Sample Company", "    Command Lance", "    Recon Lance",
                                         "    Support Platoon", "Not in a Lance"};
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-force.mul"));
    GtkMenuButton *button = test_find_id(test_find_class(window, "roster"), "menu_button");
    gtk_menu_button_popup(button);
    GMenuModel *menu = gtk_menu_button_get_menu_model(button);
    g_autoptr(GMenuModel) lances =
        g_menu_model_get_item_link(menu, g_menu_model_get_n_items(menu) - 1, G_MENU_LINK_SUBMENU);
    g_assert_cmpint(g_menu_model_get_n_items(lances), ==, G_N_ELEMENTS(labels));
    for (int i = 0; i < (int)G_N_ELEMENTS(labels); i++) {
        g_autofree char *label = NULL;
        g_assert_true(g_menu_model_get_item_attribute(lances, i, G_MENU_ATTRIBUTE_LABEL, "s", &label));
        g_assert_cmpstr(label, ==, labels[i]);
    }
    gtk_menu_button_popdown(button);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/roster/selection", test_selection);
    g_test_add_func("/roster/duplicate-and-remove", test_duplicate_and_remove);
    g_test_add_func("/roster/keyboard-moves", test_keyboard_moves);
    g_test_add_func("/roster/a-move-leaves-others-where-they-lie", test_a_move_leaves_others_where_they_lie);
    g_test_add_func("/roster/drops", test_drops);
    g_test_add_func("/roster/lances", test_lances);
    g_test_add_func("/roster/lance-menu-shows-the-nesting", test_lance_menu_shows_the_nesting);
    g_test_add_func("/roster/adding-by-name", test_adding_by_name);
    g_test_add_func("/roster/total-budget-and-edition", test_total_budget_and_edition);
    g_test_add_func("/roster/restoring-a-selection", test_restoring_a_selection);
    g_test_add_func("/roster/record", test_record);
    g_test_add_func("/roster/long-list", test_long_list);
    return g_test_run();
}
