/* The tools that open a window of their own. */
#include "tour.h"

#include "dialogs/compare/compare.h"
#include "dialogs/compare/dialog.h"
#include "dialogs/fit/dialog.h"
#include "dialogs/formations/dialog.h"
#include "dialogs/formations/suggestion-list.h"
#include "dialogs/generate/dialog.h"
#include "dialogs/generate/form.h"
#include "dialogs/wear/dialog.h"
#include "support/window/unit-pages.h"

#include <muster/generate.h>

#define USUAL_BV 1500

static void tour_compare(MusterWindow *window, const Lists *lists)
{
    g_autoptr(GFile) record = g_file_new_for_path(lists->record);
    MEASURE ("Compare")
        muster_compare_with_file(muster_window_get_session(window), GTK_WIDGET(window), record);
    GtkWidget *dialog = tour_find(MUSTER_TYPE_COMPARE_DIALOG);
    MEASURE ("Compare: swap")
        tour_act(dialog, "compare.swap");
    MEASURE ("Compare: close")
        tour_close(dialog);
}

static void wear(MusterWindow *window, const char *subject)
{
    g_autofree char *opening = g_strdup_printf("Wear %s: open", subject);
    g_autofree char *aiming = g_strdup_printf("Wear %s: aim", subject);
    g_autofree char *applying = g_strdup_printf("Wear %s: apply", subject);
    MEASURE (opening)
        tour_act(window, "win.wear");
    GtkWidget *dialog = tour_find(MUSTER_TYPE_WEAR_DIALOG);
    GtkRange *scale = test_wear_part(dialog, "scale");
    MEASURE (aiming)
        gtk_range_set_value(scale, gtk_range_get_value(scale) * 0.9);
    MEASURE (applying)
        tour_act(dialog, "wear.apply");
}

static void tour_fit(MusterWindow *window)
{
    MEASURE ("Fit: open")
        tour_act(window, "win.fit");
    GtkWidget *dialog = tour_find(MUSTER_TYPE_FIT_DIALOG);
    GtkSpinButton *budget = test_find_type(dialog, GTK_TYPE_SPIN_BUTTON);
    MEASURE ("Fit: change the budget")
        gtk_spin_button_set_value(budget, gtk_spin_button_get_value(budget) * 1.05);
    MEASURE ("Fit: lock a crew")
        gtk_widget_activate_action(dialog, "fit.lock", "(ib)", 0, TRUE);
    MEASURE ("Fit: apply")
        tour_act(dialog, "fit.apply");
}

static void tour_generate(MusterWindow *window)
{
    MEASURE ("Generate: open")
        tour_act(window, "win.generate");
    GtkWidget *dialog = tour_find(MUSTER_TYPE_GENERATE_DIALOG);
    MEASURE ("Generate: roll again")
        tour_act(dialog, "generate.reroll");
    MEASURE ("Generate: apply")
        tour_act(dialog, "generate.apply");
}

static void fill_in(gpointer form, const char *field, int value)
{
    gtk_spin_button_set_value(
        GTK_SPIN_BUTTON(gtk_widget_get_template_child(form, G_OBJECT_TYPE(form), field)), value);
}

/* As many as the list has, up to the generator's limit. */
static void tour_generate_anew(MusterWindow *window)
{
    int count = MIN(muster_force_unit_count(test_window_force(window)), MUSTER_MOST_GENERATED);
    tour_select_all(window);
    tour_act(window, "roster.remove");
    stalls_settle();
    tour_act(window, "win.generate");
    GtkWidget *form = tour_find(MUSTER_TYPE_GENERATE_FORM);
    MEASURE ("Generate: a whole force") {
        fill_in(form, "max_units", count);
        fill_in(form, "min_units", count);
        fill_in(form, "max_bv", count * USUAL_BV);
        fill_in(form, "min_bv", count * USUAL_BV * 99 / 100);
    }
    MEASURE ("Generate: apply that")
        tour_act(form, "generate.apply");
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, count);
}

static void tour_formations(MusterWindow *window)
{
    MEASURE ("Formations: open")
        tour_act(window, "win.formations");
    GtkWidget *dialog = tour_find(MUSTER_TYPE_FORMATIONS_DIALOG);
    GtkListBox *choices =
        GTK_LIST_BOX(gtk_widget_get_template_child(dialog, G_OBJECT_TYPE(dialog), "choices"));
    MEASURE ("Formations: choose one that is not met")
        gtk_list_box_select_row(choices, gtk_list_box_get_row_at_index(choices, 20));
    MEASURE ("Formations: follow a suggestion")
        gtk_widget_activate_action(tour_find(MUSTER_TYPE_SUGGESTION_LIST), "suggestions.follow", "u", 0);
    MEASURE ("Formations: undo that")
        tour_act(dialog, "formations.undo");
    MEASURE ("Formations: close")
        tour_close(dialog);
}

static void open_and_close(MusterWindow *window, const char *title, const char *action)
{
    g_autofree char *closing = g_strconcat(title, ": close", NULL);
    MEASURE (title)
        tour_act(window, action);
    MEASURE (closing)
        tour_close_dialogs();
}

void tour_dialogs(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    tour_compare(window, lists);
    tour_formations(window);
    tour_select(window, 0, 1);
    wear(window, "a unit");
    tour_select_all(window);
    wear(window, "all");
    tour_fit(window);
    tour_generate(window);
    tour_close_dialogs();
    tour_generate_anew(window);
    open_and_close(window, "Preferences", "app.preferences");
    open_and_close(window, "Keyboard shortcuts", "win.shortcuts");
    open_and_close(window, "About", "win.about");
    tour_finish(window, "the tools");
}
