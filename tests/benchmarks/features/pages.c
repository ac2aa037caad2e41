/* The unit pages and the Value panel. */
#include "tour.h"

#include "pages/ammunition/page.h"
#include "pages/ammunition/presets-popover.h"
#include "pages/crew/identity.h"
#include "pages/crew/options-row.h"
#include "pages/damage/page.h"
#include "panes/value/panel.h"
#include "support/window/crew-pages.h"

#include <muster/presets.h>

#define DRAG_STEPS 10

static void drag(MusterWindow *window, MusterSlider *slider)
{
    GtkRange *range = test_slider_range(slider);
    muster_slider_set_held(slider, TRUE);
    for (int i = 0; i < DRAG_STEPS; i++) {
        gtk_range_set_value(range, i % 3);
        test_wait_for_frame(window);
    }
}

static gboolean is_folded(GtkWidget *widget, gconstpointer data)
{
    return GTK_IS_EXPANDER(widget) && !gtk_expander_get_expanded(GTK_EXPANDER(widget));
}

static void tour_damage(MusterWindow *window)
{
    MusterSlider *slider = tour_find(MUSTER_TYPE_SLIDER);
    MEASURE ("Damage: drag a slider ten steps")
        drag(window, slider);
    MEASURE ("Damage: release it")
        muster_slider_set_held(slider, FALSE);
    tour_select_all(window);
    MEASURE ("Damage: strip all")
        tour_act(tour_find(MUSTER_TYPE_DAMAGE_PAGE), "damage.strip-armor");
    MEASURE ("Undo stripping all")
        tour_act(window, "win.undo");
    MEASURE ("Redo stripping all")
        tour_act(window, "win.redo");
    tour_act(window, "win.undo");
}

static void tour_crew(MusterWindow *window)
{
    tour_select(window, 0, 1);
    MEASURE ("Crew: show")
        tour_show(window, "crew");
    MEASURE ("Crew: change a skill")
        test_scale_set(window, "Gunnery", 1);
    MEASURE ("Crew: type three keys of a name")
        tour_type(test_find_type(tour_find(MUSTER_TYPE_IDENTITY), GTK_TYPE_TEXT), "Ada");
    MEASURE ("Crew: select all")
        tour_select_all(window);
    MEASURE ("Crew: change a skill for all")
        test_scale_set(window, "Gunnery", 2);
    MEASURE ("Crew: type a key of a name for all")
        tour_type(test_find_type(tour_find(MUSTER_TYPE_IDENTITY), GTK_TYPE_TEXT), "L");
    GtkWidget *options = tour_find(MUSTER_TYPE_OPTIONS_ROW);
    MEASURE ("Crew: unfold the abilities of all")
        adw_expander_row_set_expanded(ADW_EXPANDER_ROW(options), TRUE);
    MEASURE ("Crew: give an ability to all")
        gtk_check_button_set_active(test_find_type(options, GTK_TYPE_CHECK_BUTTON), TRUE);
}

static bool has_munition_choice(const MusterForce *force, int unit)
{
    return muster_unit_has_munition_choice(muster_force_unit(force, unit), muster_force_edition(force));
}

static void tour_ammunition(MusterWindow *window)
{
    tour_select_where(window, has_munition_choice);
    muster_presets_save("Tour", test_window_force(window),
                        muster_session_get_current(muster_window_get_session(window))->index, TRUE, NULL);
    MEASURE ("Ammunition: show")
        tour_show(window, "ammunition");
    GtkWidget *page = tour_find(MUSTER_TYPE_AMMUNITION_PAGE);
    MEASURE ("Ammunition: empty a unit")
        tour_act(page, "ammunition.empty-all");
    tour_select_all(window);
    MEASURE ("Ammunition: reload all")
        tour_act(page, "ammunition.reload-all");
    GtkMenuButton *presets =
        GTK_MENU_BUTTON(gtk_widget_get_template_child(page, G_OBJECT_TYPE(page), "presets"));
    MEASURE ("Ammunition: list the presets")
        gtk_menu_button_popup(presets);
    MEASURE ("Ammunition: apply a preset to all")
        gtk_widget_activate_action(GTK_WIDGET(gtk_menu_button_get_popover(presets)), "presets.apply", "u", 0);
    GtkWidget *alert = test_find_class(NULL, "response-area");
    if (alert)
        tour_close(alert);
}

static void tour_camo(MusterWindow *window)
{
    tour_select(window, 0, 1);
    MEASURE ("Camo: show")
        tour_show(window, "camo");
    MEASURE ("Camo: search and pick")
        test_pick(window, "red");
    tour_select_all(window);
    MEASURE ("Camo: pick for all")
        test_pick(window, "a");
    MEASURE ("Camo: rotate for all")
        test_scale_set(window, "Rotation", 1);
}

static bool is_networked(const MusterForce *force, int unit)
{
    return muster_force_unit(force, unit)->link.members > 0;
}

static void tour_network(MusterWindow *window)
{
    tour_select(window, 0, 1);
    tour_select_where(window, is_networked);
    tour_show(window, "damage");
    MusterSlider *slider = tour_find(MUSTER_TYPE_SLIDER);
    MEASURE ("Network: drag a member's slider")
        drag(window, slider);
    MEASURE ("Network: release it")
        muster_slider_set_held(slider, FALSE);
    MEASURE ("Network: show")
        tour_show(window, "network");
    MEASURE ("Network: unlink a unit")
        tour_act(window, "win.unlink");
    GtkWidget *offer = test_find_button_for(window, "network.link");
    MEASURE ("Network: link it again")
        if (offer)
            g_signal_emit_by_name(offer, "clicked");
    MEASURE ("Network: select all")
        tour_select_all(window);
}

static void tour_value(MusterWindow *window)
{
    tour_select(window, 0, 1);
    tour_show(window, "damage");
    GtkWidget *panel = tour_find(MUSTER_TYPE_VALUE_PANEL);
    MEASURE ("Value: unfold the editions and the working")
        for (GtkExpander *folded; (folded = test_find(panel, is_folded, NULL)); test_wait_for_frame(window))
            gtk_expander_set_expanded(folded, TRUE);
    MusterSlider *slider = tour_find(MUSTER_TYPE_SLIDER);
    MEASURE ("Value: drag a slider with those unfolded")
        drag(window, slider);
    muster_slider_set_held(slider, FALSE);
}

void tour_pages(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    tour_show(window, "damage");
    tour_damage(window);
    tour_crew(window);
    tour_ammunition(window);
    tour_camo(window);
    tour_network(window);
    tour_value(window);
    tour_finish(window, "the unit pages");
}
