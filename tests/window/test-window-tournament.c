/* A player builds a 6,000 BV Federated Suns lance for an event in 3050, on a real install. */
#include "support/window/crew-pages.h"
#include "support/window/event-editor.h"

#include "dialogs/print/dialog.h"
#include "views/library/result-row.h"
#include "views/library/view.h"

#define LANCE_SIZE 4
#define VICTOR 0
#define VALKYRIE 3
#define CAMO "Davion"

static const char *const designs[LANCE_SIZE] = {"Victor VTR-9D", "Caesar CES-3R", "Enforcer ENF-5D",
                                                "Valkyrie VLK-QD"};
static const char *const pilots[LANCE_SIZE] = {"Able", "Baker", "Charlie", "Dog"};

static void set_rules(MusterWindow *window)
{
    GtkWidget *editor = test_event_open_editor(window);
    test_event_set_number(editor, "max-bv", 6000);
    test_event_set_number(editor, "max-units", 6);
    test_event_set_number(editor, "min-units", 3);
    test_event_set_number(editor, "max-year", 3050);
    test_event_set_number(editor, "max-skill-gap", 1);
    gtk_switch_set_active(test_find_type(test_find_named(editor, "one-per-chassis"), GTK_TYPE_SWITCH), TRUE);
    AdwExpanderRow *types = test_find_named(editor, "types");
    adw_expander_row_set_expanded(types, TRUE);
    TEST_WAIT_UNTIL(test_find_type(types, GTK_TYPE_CHECK_BUTTON));
    gtk_check_button_set_active(test_find_type(types, GTK_TYPE_CHECK_BUTTON), TRUE);
    gtk_window_close(GTK_WINDOW(editor));
}

static void choose_facet(GtkWidget *view, const char *key, const char *typed, const char *name)
{
    GtkMenuButton *button = test_find_type(test_find_named(view, key), GTK_TYPE_MENU_BUTTON);
    GtkEditable *search = NULL;
    gtk_menu_button_popup(button);
    TEST_WAIT_UNTIL((search = test_find_type(gtk_menu_button_get_popover(button), GTK_TYPE_SEARCH_ENTRY)));
    gtk_editable_set_text(search, typed);
    g_signal_emit_by_name(search, "activate");
    TEST_WAIT_UNTIL(test_find_text(button, name));
}

static void add_units(MusterWindow *window)
{
    static const int values[LANCE_SIZE] = {1717, 1578, 1308, 807};
    test_pages_show(window, "library");
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_RESULT_ROW));
    GtkWidget *view = test_find_type(window, MUSTER_TYPE_LIBRARY_VIEW);
    gtk_editable_set_text(GTK_EDITABLE(gtk_widget_get_last_child(test_find_named(view, "year"))), "3050");
    /* In that year its name is Federated Commonwealth (Davion). */
    choose_facet(view, "faction", "FedSuns", "Federated Suns");
    GtkEditable *search = test_find_type(view, GTK_TYPE_SEARCH_ENTRY);
    gtk_editable_set_text(search, "Timber Wolf");
    TEST_WAIT_UNTIL(!test_find_type(view, MUSTER_TYPE_RESULT_ROW));

    for (int i = 0; i < LANCE_SIZE; i++) {
        gtk_editable_set_text(search, designs[i]);
        test_wait_for_frame(window);
        g_signal_emit_by_name(search, "activate");
        TEST_WAIT_UNTIL(test_window_unit(window, i));
        g_assert_cmpstr(test_window_unit(window, i)->name, ==, designs[i]);
        g_assert_cmpint(test_window_unit(window, i)->value.bv, ==, values[i]);
    }
    test_await_total(window, "5410", "590 left of 6000");
}

static void train_crews(MusterWindow *window)
{
    test_window_select(window, VICTOR);
    test_pages_show(window, "crew");
    test_scale_set(window, "Gunnery", 3);
    test_scale_set(window, "Piloting", 4);
    g_assert_cmpint(test_pages_figure(window), ==, 2266);
    test_await_total(window, "5959", "41 left");

    test_window_select(window, VALKYRIE);
    test_scale_set(window, "Piloting", 4);
    g_assert_cmpint(test_pages_figure(window), ==, 888);
    test_await_total(window, "6040", "40 over 6000");
    test_window_act(window, "win.undo", NULL);
    test_await_total(window, "5959", "41 left");
}

static void break_the_gap_rule(MusterWindow *window)
{
    test_window_select(window, VICTOR);
    test_scale_set(window, "Piloting", 5);
    test_pages_show(window, "check");
    g_assert_nonnull(test_find_text(test_row(window, "gap"), designs[VICTOR]));
    test_window_act(window, "win.undo", NULL);
    test_await_total(window, "5959", "41 left");
}

static void name_and_dress(MusterWindow *window)
{
    test_pages_show(window, "crew");
    for (int i = 0; i < LANCE_SIZE; i++) {
        test_window_select(window, i);
        gtk_editable_set_text(test_row(window, "Name"), pilots[i]);
    }
    test_select_all(window);
    test_pages_show(window, "camo");
    test_pick(window, CAMO);
}

static void preview_paper(MusterWindow *window)
{
    MusterPrintDialog *dialog = NULL;
    test_window_act(window, "win.print", NULL);
    TEST_WAIT_UNTIL((dialog = test_find_type(NULL, MUSTER_TYPE_PRINT_DIALOG)) &&
                    muster_print_dialog_get_paper(dialog));
    g_assert_cmpint(muster_paper_page_count(muster_print_dialog_get_paper(dialog)), ==, 1 + LANCE_SIZE);
    test_click("Cancel");
}

static void test_tournament_lance(void)
{
    MusterWindow *window = test_pages_open_on_install("crew", "");
    if (!window)
        return;
    set_rules(window);
    add_units(window);
    train_crews(window);
    break_the_gap_rule(window);
    name_and_dress(window);
    preview_paper(window);

    test_window_save(window);
    g_autofree char *path = test_window_dup_path(window);
    test_window_close(window);

    window = test_window_open(path);
    test_await_total(window, "5959", "41 left of 6000");
    for (int i = 0; i < LANCE_SIZE; i++) {
        const MusterCamo *camo = muster_unit_camo(test_window_unit(window, i));
        g_assert_cmpstr(test_window_unit(window, i)->crew.seats[0].texts[MUSTER_SEAT_NAME], ==, pilots[i]);
        g_assert_nonnull(camo->file);
        g_assert_cmpstr(camo->file, ==, muster_unit_camo(test_window_unit(window, VICTOR))->file);
    }
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/tournament/lance", test_tournament_lance);
    return g_test_run();
}
