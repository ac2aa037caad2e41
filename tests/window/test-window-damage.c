#include "support/window/unit-pages.h"

#include "pages/damage/page.h"
#include "pages/damage/slot-table.h"
#include "pages/damage/systems-card.h"
#include "widgets/diagram.h"

#define CORNCRAKE TEST_ENTITY("Corncrake", "CRK-7B")
#define TANK TEST_ENTITY("Aurochs Battle Tank", "")

static const MusterLocationState *state_of(MusterWindow *window, int location)
{
    return &test_pages_unit(window)->condition->locations[location];
}

static void test_drag_previews_then_saves(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    MusterDocument *document = muster_force_document(test_window_force(window));
    MusterSlider *slider = test_pages_slider(window, "Left Arm", "Armour");

    muster_slider_set_held(slider, TRUE);
    for (int armor = 20, figure = test_pages_figure(window); armor >= 5; armor--) {
        gtk_range_set_value(test_slider_range(slider), armor);
        g_assert_cmpint(test_pages_figure(window), <, figure);
        figure = test_pages_figure(window);
        g_assert_cmpint(figure, ==, test_pages_unit(window)->value.bv);
        g_assert_cmpstr(test_pages_bars(window)->rows[0].label, ==, "Armour");
        g_assert_null(muster_document_undo_label(document));
    }
    muster_slider_set_held(slider, FALSE);

    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_true(g_regex_match_simple("<location index=\"5\">[^<]*<armor points=\"5\"/>", saved, 0, 0));
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    g_assert_cmpfloat(gtk_range_get_value(test_slider_range(slider)), ==, 21);
    test_window_save(window);
    g_autofree char *restored = test_window_read_file(window);
    g_assert_cmpstr(restored, ==, "<unit>\n" CORNCRAKE "</unit>\n");
    test_window_close(window);
}

static void test_drag_through_zero_loses_nothing(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    MusterSlider *slider = test_pages_slider(window, "Left Torso", "Structure");

    muster_slider_set_held(slider, TRUE);
    gtk_range_set_value(test_slider_range(slider), 0);
    g_assert_nonnull(test_find_text(test_pages_card(window, "Left Torso"), "Destroyed"));
    g_assert_nonnull(test_find_text(test_pages_card(window, "Left Arm"), "Blown Off"));
    gtk_range_set_value(test_slider_range(slider), 3);
    muster_slider_set_held(slider, FALSE);

    g_assert_cmpint(state_of(window, MUSTER_MEK_LEFT_TORSO)->structure, ==, 3);
    g_assert_cmpint(state_of(window, MUSTER_MEK_LEFT_TORSO)->armor, ==, 22);
    g_assert_cmpint(state_of(window, MUSTER_MEK_LEFT_ARM)->flags, ==, 0);
    test_window_close(window);
}

static void test_typed_figures(void)
{
    static const struct {
        const char *typed;
        int armor;
    } cases[] = {{"12", 12}, {" 7 ", 7}, {"seven", 7}, {"", 7}, {"-4", 0}, {"99999999999", 33}};
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    MusterSlider *slider = test_pages_slider(window, "Centre Torso", "Armour");

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_slider_type(slider, cases[i].typed);
        g_autofree char *shown = g_strdup_printf("%d", cases[i].armor);
        g_assert_cmpint(state_of(window, MUSTER_MEK_CENTER_TORSO)->armor, ==, cases[i].armor);
        g_assert_cmpstr(gtk_editable_get_text(test_find_type(slider, GTK_TYPE_ENTRY)), ==, shown);
    }
    g_assert_cmpint(test_pages_undo_all(window), ==, 4);
    test_window_close(window);
}

static void test_unfinished_typing_stays_with_its_unit(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE CORNCRAKE);
    GtkEditable *entry = test_find_type(test_pages_slider(window, "Head", "Armour"), GTK_TYPE_ENTRY);
    gtk_editable_set_text(entry, "2");
    test_window_select(window, 1);
    g_signal_emit_by_name(entry, "activate");
    g_assert_cmpstr(gtk_editable_get_text(entry), ==, "9");
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

static void test_wheel_leaves_sliders_alone(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    GtkRange *range = test_slider_range(test_pages_slider(window, "Head", "Armour"));
    GtkEventController *wheel = test_find_controller(range, GTK_TYPE_EVENT_CONTROLLER_SCROLL);
    g_assert_cmpint(gtk_event_controller_get_propagation_phase(wheel), ==, GTK_PHASE_NONE);
    test_window_close(window);
}

static void test_slots_and_lost_limbs(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    int fresh = test_pages_figure(window);

    g_signal_emit_by_name(test_find_type(window, MUSTER_TYPE_DIAGRAM), "picked", MUSTER_MEK_LEFT_LEG);
    g_signal_emit_by_name(test_pages_slot(window, "Hip"), "clicked");
    g_assert_cmpint(state_of(window, MUSTER_MEK_LEFT_LEG)->hit_slots, ==, 1);
    g_assert_nonnull(test_find_text(test_pages_card(window, "Left Leg"), "1 hit"));
    g_assert_cmpint(test_pages_figure(window), <, fresh);
    g_signal_emit_by_name(test_pages_slot(window, "Hip"), "clicked");
    g_assert_cmpint(test_pages_figure(window), ==, fresh);

    static const struct {
        const char *action;
        unsigned flag;
    } marks[] = {{"location.destroyed", MUSTER_LOCATION_DESTROYED},
                 {"location.blown-off", MUSTER_LOCATION_BLOWN_OFF},
                 {"location.breached", MUSTER_LOCATION_BREACHED}};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        TEST_PAGES_ACT(window, MUSTER_TYPE_SLOT_TABLE, marks[i].action, NULL);
        g_assert_cmpint(state_of(window, MUSTER_MEK_LEFT_LEG)->flags, ==, marks[i].flag);
        TEST_PAGES_ACT(window, MUSTER_TYPE_SLOT_TABLE, marks[i].action, NULL);
        g_assert_cmpint(test_pages_figure(window), ==, fresh);
    }

    TEST_PAGES_ACT(window, MUSTER_TYPE_DAMAGE_PAGE, "damage.select", "i", MUSTER_MEK_CENTER_TORSO);
    TEST_PAGES_ACT(window, MUSTER_TYPE_SLOT_TABLE, "location.blown-off", NULL);
    g_assert_cmpint(state_of(window, MUSTER_MEK_CENTER_TORSO)->flags, ==, 0);
    test_window_close(window);
}

static void test_vehicle_systems(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE TANK);
    g_assert_null(test_find_type(window, MUSTER_TYPE_SYSTEMS_CARD));
    test_window_select(window, 1);
    int fresh = test_pages_figure(window);

    test_slider_type(test_pages_slider(window, muster_hit_label(MUSTER_HIT_MOTIVE_POINTS), "MP lost"), "2");
    g_assert_cmpint(test_pages_figure(window), <, fresh);
    GtkWidget *driver = test_find_text(window, muster_hit_label(MUSTER_HIT_DRIVER));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(gtk_widget_get_parent(driver)), TRUE);
    TEST_PAGES_ACT(window, MUSTER_TYPE_SLOT_TABLE, "location.stabilizer-hit", NULL);

    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_nonnull(strstr(saved, "<motive damage=\"2\""));
    g_assert_nonnull(strstr(saved, "driver=\"hit\""));
    g_assert_nonnull(strstr(saved, "<stabilizer isHit=\"true\""));
    g_assert_cmpint(test_pages_undo_all(window), ==, 3);
    test_window_close(window);
}

static gboolean moves_to_its_far_end(GtkWidget *widget, gconstpointer data)
{
    if (GTK_IS_SCALE(widget) && gtk_widget_is_sensitive(widget)) {
        GtkAdjustment *range = gtk_range_get_adjustment(GTK_RANGE(widget));
        double target = gtk_adjustment_get_value(range) > 0 ? 0 : gtk_adjustment_get_upper(range);
        gtk_adjustment_set_value(range, target);
        g_assert_cmpfloat(gtk_adjustment_get_value(range), ==, target);
    }
    return FALSE;
}

static void test_every_sample_is_wrecked_and_repaired(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    MusterForce *force = test_window_force(window);
    g_autoptr(GPtrArray) entries = muster_library_search(muster_force_library(force), "", 0);
    g_assert_cmpuint(entries->len, >=, 20);

    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        const MusterDesign *design = muster_library_find(muster_force_library(force), entry->file, NULL);
        muster_session_add_design(muster_window_get_session(window), design, MUSTER_NO_UNIT);
        g_autofree MusterCondition *fresh = muster_condition_new(design);

        test_find(test_find_type(window, MUSTER_TYPE_DAMAGE_PAGE), moves_to_its_far_end, NULL);
        g_assert_false(muster_condition_equal(test_pages_unit(window)->condition, fresh));
        TEST_PAGES_ACT(window, MUSTER_TYPE_DAMAGE_PAGE, "damage.repair-all", NULL);
        g_assert_true(muster_condition_equal(test_pages_unit(window)->condition, fresh));
    }
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/damage/drag-previews-then-saves", test_drag_previews_then_saves);
    g_test_add_func("/damage/drag-through-zero", test_drag_through_zero_loses_nothing);
    g_test_add_func("/damage/typed-figures", test_typed_figures);
    g_test_add_func("/damage/unfinished-typing", test_unfinished_typing_stays_with_its_unit);
    g_test_add_func("/damage/wheel", test_wheel_leaves_sliders_alone);
    g_test_add_func("/damage/slots-and-lost-limbs", test_slots_and_lost_limbs);
    g_test_add_func("/damage/vehicle-systems", test_vehicle_systems);
    g_test_add_func("/damage/every-sample", test_every_sample_is_wrecked_and_repaired);
    return g_test_run();
}
