/* The views beside Force. */
#include "tour.h"

#include "views/campaign/debrief-dialog.h"
#include "views/campaign/view.h"
#include "views/check/finding-row.h"
#include "views/check/view.h"
#include "views/library/result-row.h"
#include "views/library/view.h"
#include "views/repairs/card.h"
#include "views/repairs/export.h"
#include "views/repairs/view.h"
#include "views/transport/actions.h"
#include "views/transport/view.h"

#include <muster/transport.h>

static void filter_by(MusterWindow *window, const char *facet)
{
    GtkMenuButton *button = test_find_type(test_find_named(window, facet), GTK_TYPE_MENU_BUTTON);
    g_autofree char *opening = g_strdup_printf("Library: open the %s filter", facet);
    g_autofree char *choosing = g_strdup_printf("Library: choose a %s", facet);
    MEASURE (opening)
        gtk_menu_button_popup(button);
    MEASURE (choosing)
        gtk_check_button_set_active(tour_find(GTK_TYPE_CHECK_BUTTON), TRUE);
    gtk_menu_button_popdown(button);
}

void tour_library(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    MEASURE ("Library: show")
        tour_show(window, "library");
    GtkWidget *view = tour_find(MUSTER_TYPE_LIBRARY_VIEW);
    GtkEditable *search = test_find_type(view, GTK_TYPE_SEARCH_ENTRY);
    MEASURE ("Library: type five keys")
        tour_type(search, "atlas");
    MEASURE ("Library: clear the search")
        gtk_editable_set_text(search, "");
    MEASURE ("Library: sort")
        gtk_drop_down_set_selected(test_find_type(view, GTK_TYPE_DROP_DOWN), 1);
    MEASURE ("Library: type a weight")
        tour_type(test_find_type(test_find_named(window, "tons"), GTK_TYPE_ENTRY), "40");
    filter_by(window, "type");
    filter_by(window, "faction");
    MEASURE ("Library: clear the filters")
        tour_act(view, "library.reset");
    MEASURE ("Library: show a design")
        gtk_widget_activate_action(tour_find(MUSTER_TYPE_RESULT_ROW), "list.pick", "i", 1);
    MEASURE ("Library: add it")
        tour_act(view, "library.add");
    tour_finish(window, "Library");
}

static void set_event(MusterWindow *window)
{
    static const char rules[] = "[Event]\nformat=1\nmax-bv=6000\nmax-year=3050\n";
    g_autoptr(GBytes) text = g_bytes_new_static(rules, strlen(rules));
    g_autoptr(MusterEvent) event = muster_event_parse(text, "tour", NULL);
    g_assert_nonnull(event);
    muster_session_set_event(muster_window_get_session(window), event);
}

void tour_check(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->untidy);
    MEASURE ("Check: leave for the Force view")
        tour_show(window, "force");
    MEASURE ("Check: show")
        tour_show(window, "check");
    GtkWidget *view = tour_find(MUSTER_TYPE_CHECK_VIEW);
    MEASURE ("Check: show a finding's lines")
        tour_act(tour_find(MUSTER_TYPE_FINDING_ROW), "finding.go");
    MEASURE ("Check: show more")
        tour_act(view, "check.more");
    MEASURE ("Check: fix one")
        test_click("Fix");
    MEASURE ("Check: fix all")
        tour_act(view, "check.fix-all");
    MEASURE ("Check: take an event's rules")
        set_event(window);
    MEASURE ("Check: edit those")
        tour_act(window, "win.event-rules");
    MEASURE ("Check: close those")
        tour_close_dialogs();
    tour_finish(window, "Check");
}

static gboolean is_other_window(GtkWidget *widget, gconstpointer own)
{
    return GTK_IS_WINDOW(widget) && widget != own;
}

void tour_repairs(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->record);
    MEASURE ("Repairs: repair a unit")
        tour_act(tour_find(MUSTER_TYPE_REPAIR_CARD), "card.restore");
    MEASURE ("Repairs: turn the page")
        tour_act(tour_find(MUSTER_TYPE_REPAIRS_VIEW), "repairs.next");
    g_autofree char *path = test_scratch_path("repairs.csv");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    MEASURE ("Repairs: export")
        muster_repairs_export(muster_window_get_session(window), GTK_WIDGET(window), file);
    MEASURE ("Repairs: find the best")
        tour_act(window, "win.best-repairs");
    GtkWidget *limit = test_find_type(test_find(NULL, is_other_window, window), GTK_TYPE_SPIN_BUTTON);
    MEASURE ("Repairs: change the limit")
        gtk_spin_button_spin(GTK_SPIN_BUTTON(limit), GTK_SPIN_STEP_FORWARD, 100);
    MEASURE ("Repairs: make the best")
        tour_act(limit, "best.apply");
    MEASURE ("Repairs: next mission")
        tour_act(window, "win.next-mission");
    MusterWindow *next = test_find(NULL, is_other_window, window);
    if (MUSTER_IS_WINDOW(next))
        tour_finish(next, "the next mission");
    tour_select_all(window);
    MEASURE ("Repairs: repair all")
        tour_act(window, "roster.repair");
    tour_finish(window, "Repairs");
}

void tour_transport(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    MEASURE ("Transport: show")
        tour_show(window, "transport");
    MEASURE ("Transport: select a passenger")
        tour_select_where(window, muster_force_is_passenger);
    MEASURE ("Transport: assign seats")
        tour_act(window, "win.assign-seats");
    MEASURE ("Transport: show the planner")
        gtk_widget_activate_action(tour_find(MUSTER_TYPE_TRANSPORT_VIEW), "transport.plan", "u",
                                   muster_force_unit(test_window_force(window), 0)->key);
    MEASURE ("Transport: select all")
        tour_select_all(window);
    MEASURE ("Transport: try to load all into one")
        muster_load_selection(muster_window_get_session(window), 0);
    tour_close_dialogs();
    MEASURE ("Transport: unload all")
        tour_act(window, "win.unload");
    tour_finish(window, "Transport");
}

void tour_campaign(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    MEASURE ("Campaign: show")
        tour_show(window, "campaign");
    MEASURE ("Campaign: ask for a name")
        tour_act(tour_find(MUSTER_TYPE_CAMPAIGN_VIEW), "campaign.start");
    MEASURE ("Campaign: start")
        test_answer_prompt("Tour", "Start");
    tour_finish(window, "starting a campaign");

    window = tour_open(lists->record);
    MEASURE ("Campaign: show one under way")
        tour_show(window, "campaign");
    MEASURE ("Campaign: match a result")
        tour_act(tour_find(MUSTER_TYPE_CAMPAIGN_VIEW), "campaign.record");
    MEASURE ("Campaign: import it")
        tour_act(tour_find(MUSTER_TYPE_DEBRIEF_DIALOG), "debrief.accept");
    tour_finish(window, "Campaign");
}
