/* Selecting, and edits of the list. */
#include "tour.h"

#include "panes/roster/add-popover.h"
#include "panes/roster/roster.h"
#include "support/window/keyboard.h"

static void tour_selecting(MusterWindow *window)
{
    GtkWidget *list = test_find_type(tour_find(MUSTER_TYPE_ROSTER), GTK_TYPE_LIST_VIEW);
    MEASURE ("Select the next unit")
        tour_select(window, 1, 1);
    MEASURE ("Select the last unit")
        tour_select(window, muster_force_unit_count(test_window_force(window)) - 1, 1);
    MEASURE ("Select all")
        tour_act(list, "list.select-all");
    MEASURE ("Select the first unit")
        tour_select(window, 0, 1);
    GtkAdjustment *bar = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
    MEASURE ("Drag the scroll bar to the middle")
        gtk_adjustment_set_value(bar, gtk_adjustment_get_upper(bar) / 2);
    gtk_adjustment_set_value(bar, 0);
}

static void tour_adding(MusterWindow *window)
{
    MEASURE ("Add a unit: open the search")
        tour_act(window, "roster.add");
    GtkPopover *popover = tour_find(MUSTER_TYPE_ADD_POPOVER);
    GtkWidget *search = test_find_type(popover, GTK_TYPE_SEARCH_ENTRY);
    MEASURE ("Add a unit: type five keys")
        tour_type(search, "atlas");
    MEASURE ("Add a unit")
        g_signal_emit_by_name(search, "activate");
    gtk_popover_popdown(popover);
}

static void group(MusterWindow *window, const char *step)
{
    MEASURE ("Group: ask for a name")
        tour_act(window, "roster.group");
    MEASURE (step)
        test_answer_prompt("Reserve", "Group");
}

static void tour_one_unit(MusterWindow *window)
{
    MEASURE ("Duplicate a unit")
        tour_act(window, "roster.duplicate");
    MEASURE ("Move a unit")
        tour_act(window, "roster.move-down");
    MEASURE ("Remove a unit")
        tour_act(window, "roster.remove");
    MEASURE ("Undo that")
        tour_act(window, "win.undo");
    MEASURE ("Redo that")
        tour_act(window, "win.redo");
    group(window, "Group a unit");
    tour_act(window, "roster.rename");
    MEASURE ("Rename a lance")
        test_answer_prompt("Vanguard", "Rename");
    MEASURE ("Ungroup a lance")
        tour_act(window, "roster.ungroup");
}

static void tour_every_unit(MusterWindow *window)
{
    tour_select_all(window);
    MEASURE ("Copy the roster")
        tour_act(window, "win.copy-roster");
    MEASURE ("Repair all")
        tour_act(window, "roster.repair");
    MEASURE ("Unlink all")
        tour_act(window, "win.unlink");
    group(window, "Group all");
    tour_act(window, "roster.rename");
    MEASURE ("Rename the lance of all")
        test_answer_prompt("Host", "Rename");
    tour_select(window, 0, muster_force_unit_count(test_window_force(window)) - 1);
    MEASURE ("Move all but one")
        tour_act(window, "roster.move-down");
    tour_select_all(window);
    MEASURE ("Remove all")
        tour_act(window, "roster.remove");
    MEASURE ("Undo removing all")
        tour_act(window, "win.undo");
    tour_select(window, 0,
                MIN(muster_force_unit_count(test_window_force(window)),
                    MUSTER_MAX_DOCUMENT_UNITS - muster_force_unit_count(test_window_force(window))));
    MEASURE ("Duplicate all")
        tour_act(window, "roster.duplicate");
}

void tour_roster(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    tour_selecting(window);
    tour_adding(window);
    tour_one_unit(window);
    MEASURE ("Switch edition")
        gtk_widget_activate_action(GTK_WIDGET(window), "win.edition", "s",
                                   muster_edition_key(MUSTER_EDITION_CORE));
    tour_every_unit(window);
    tour_finish(window, "the roster");

    window = tour_open(lists->untidy);
    MEASURE ("Move a unit, with no lances")
        tour_act(window, "roster.move-down");
    tour_finish(window, "moves with no lances");
}
