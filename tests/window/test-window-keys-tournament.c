/* A player builds a lance for an event from the samples, with the keyboard alone. */
#include "support/window/crew-pages.h"
#include "support/window/keyboard.h"

#include "dialogs/event/editor.h"
#include "dialogs/print/dialog.h"
#include "views/library/result-row.h"

#define LANCE_SIZE 4

static const char *const designs[LANCE_SIZE] = {"Capercaillie CPC-9A", "Avocet AVC-2L", "Corncrake CRK-7B",
                                                "Stonechat STC-2J"};
static const char *const pilots[LANCE_SIZE] = {"Able", "Baker", "Charlie", "Dog"};

static void set_limit(GtkWidget *editor, const char *key, const char *number)
{
    GtkWidget *row = test_find_named(editor, key), *field = NULL;
    test_press_to("Tab", row, 8);
    test_press("space");
    TEST_WAIT_UNTIL((field = test_find_type(row, GTK_TYPE_SPIN_BUTTON)));
    test_press_to("Tab", field, 1);
    test_type(number);
    test_press("Return");
}

static void set_rules(MusterWindow *window)
{
    test_press("ctrl+e");
    GtkWidget *editor = test_await_dialog(MUSTER_TYPE_EVENT_EDITOR);
    set_limit(editor, "max-bv", "5,800");
    set_limit(editor, "min-units", "3");
    set_limit(editor, "max-units", "6");
    test_press_to("Tab", test_find_named(editor, "types"), 1);
    test_press("space");
    TEST_WAIT_UNTIL(test_find_text(editor, "ProtoMek"));
    test_press("Tab space shift+Tab space");
    test_press_to("Tab", test_find_named(editor, "one-per-chassis"), 1);
    test_press("space");
    set_limit(editor, "max-year", "3050");
    test_press_to("Tab", test_find_named(editor, "max-pulse-weapons"), 8);
    set_limit(editor, "max-skill-gap", "1");
    test_press("Escape");
    test_await_front(window);

    const MusterEvent *event = muster_session_get_event(muster_window_get_session(window));
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_MIN_UNITS), ==, 3);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_MAX_UNITS), ==, 6);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_TYPES), ==, 1 << MUSTER_FAMILY_MEK);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_ONE_PER_CHASSIS), ==, 1);
    test_await_total(window, "0", "5800 left of 5800");
}

static void add_units(MusterWindow *window)
{
    test_press("alt+2");
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_RESULT_ROW));
    g_assert_nonnull(test_find_text(window, "Year ≤ 3050"));
    test_press("alt+f");
    test_press_to("Tab", test_find_named(window, "faction"), 4);
    test_press("space");
    TEST_WAIT_UNTIL(GTK_IS_CHECK_BUTTON(test_focus()));
    test_press_to_text("Down", "Shore States", 4);
    test_press("space");
    TEST_WAIT_UNTIL(test_find_text(window, "designs in 3050"));

    test_press("ctrl+f");
    for (int i = 0; i < LANCE_SIZE; i++)
        test_type_to_add(window, designs[i]);
    test_await_total(window, "5239", "561 left of 5800");

    test_press("Escape alt+l");
    TEST_WAIT_UNTIL(test_find_text(window, "Not allowed at the event"));
}

/* From the crew's name. */
static void type_skills(const char *gunnery, const char *piloting)
{
    test_press("Tab Tab");
    test_type(gunnery);
    test_press("Tab");
    test_type(piloting);
}

static void train_crews(MusterWindow *window)
{
    test_press("shift+F6 Home ctrl+2");
    type_skills("3", "4");
    g_assert_cmpint(test_pages_figure(window), ==, 2175);
    test_await_total(window, "5766", "34 left");

    test_press("Escape End Return");
    type_skills("4", "4");
    g_assert_cmpint(test_pages_figure(window), ==, 893);
    test_await_total(window, "5847", "47 over 5800");
    test_press("ctrl+z");
    test_await_total(window, "5766", "34 left");
}

static void break_the_gap_rule(MusterWindow *window)
{
    test_press("alt+Page_Up alt+Page_Up alt+Page_Up Right");
    g_assert_nonnull(test_find_text(test_find_id(window, "breach"), "largest skill gap is 1"));
    TEST_WAIT_UNTIL(test_find_id(window, "fault"));
    GtkWidget *words = gtk_widget_get_parent(test_find_id(window, "fault"));
    g_assert_true(test_find_text(words, designs[0]) && test_find_text(words, "a gap of 2"));
    test_press("alt+3");
    TEST_WAIT_UNTIL(test_find_text(window, "gap"));
    g_assert_nonnull(test_find_text(test_row(window, "gap"), designs[0]));
    test_press("ctrl+z ctrl+2");
    test_await_total(window, "5766", "34 left");
    TEST_WAIT_UNTIL(!test_find_text(window, "skill gap"));
}

static void name_and_dress(MusterWindow *window)
{
    for (int i = 0; i < LANCE_SIZE; i++) {
        test_type(pilots[i]);
        test_press("alt+Page_Down");
    }
    test_press("Escape ctrl+a ctrl+4");
    test_type("woodland");
    TEST_WAIT_UNTIL(test_find_text(window, "Woodland"));
    test_press("Return");
}

static void preview_paper(MusterWindow *window)
{
    test_press("ctrl+p");
    MusterPrintDialog *dialog = test_await_dialog(MUSTER_TYPE_PRINT_DIALOG);
    TEST_WAIT_UNTIL(test_focus_says("Print…"));
    test_press("Page_Down");
    g_assert_nonnull(test_find_text(dialog, "Page 2 of 5"));
    test_press("Escape");
    test_await_front(window);
}

static void test_tournament_lance(void)
{
    MusterWindow *window = test_pages_open("force", "");
    set_rules(window);
    add_units(window);
    train_crews(window);
    break_the_gap_rule(window);
    name_and_dress(window);
    preview_paper(window);
    test_press("ctrl+s");
    TEST_WAIT_UNTIL(!muster_storage_is_unsaved(muster_window_get_storage(window)));
    g_autofree char *saved = test_window_read_file(window);
    g_assert_nonnull(strstr(saved, "gunnery=\"3\" piloting=\"4\""));
    test_window_close(window);

    window = test_window_open_text("reopened.mul", saved);
    test_await_total(window, "5766", "No budget");
    for (int i = 0; i < LANCE_SIZE; i++) {
        const MusterUnit *unit = test_window_unit(window, i);
        g_assert_cmpstr(unit->crew.seats[0].texts[MUSTER_SEAT_NAME], ==, pilots[i]);
        g_assert_cmpstr(unit->camo.file, ==, "Woodland.png");
    }
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/keys/tournament-lance", test_tournament_lance);
    return g_test_run();
}
