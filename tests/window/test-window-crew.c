#include "support/window/crew-pages.h"

#include "pages/crew/page.h"
#include "support/window/own-install.h"

#define AVOCET TEST_ENTITY("Avocet", "AVC-2L")
#define SPECIALIST(chassis, model, weapon)        \
    "<entity chassis='" chassis "' model='" model \
    "'><pilot gunnery='4' piloting='5' advantages='weapon_specialist " weapon "'/></entity>"
#define VETERAN                                                                       \
    "<entity chassis='Corncrake' model='CRK-7B' commander='true' deploymentZone='2'>" \
    "<pilot name='Kay' gunnery='2' piloting='5' advantages='sniper::house_rule&lt;b>'/></entity>\n"

static const MusterSeat *pilot_of(MusterWindow *window, int index)
{
    return &test_window_unit(window, index)->crew.seats[0];
}

static void type(MusterWindow *window, const char *title, const char *text)
{
    GtkEditable *row = test_row(window, title);
    for (int position = -1; *text; text++, position = -1)
        gtk_editable_insert_text(row, text, 1, &position);
}

static gpointer control_of(MusterWindow *window, const char *title, GType type)
{
    return test_find_type(test_row(window, title), type);
}

static void unfold(MusterWindow *window, const char *title)
{
    adw_expander_row_set_expanded(
        ADW_EXPANDER_ROW(gtk_widget_get_ancestor(test_row(window, title), ADW_TYPE_EXPANDER_ROW)), TRUE);
    test_wait_for_frame(window);
}

static void test_typing_is_one_step_and_never_lost(void)
{
    MusterWindow *window = test_pages_open("crew", AVOCET AVOCET);
    type(window, "Name", "Ann & <Co> ");
    g_assert_cmpstr(gtk_editable_get_text(test_row(window, "Name")), ==, "Ann & <Co> ");
    test_window_select(window, 1);
    g_assert_cmpstr(gtk_editable_get_text(test_row(window, "Name")), ==, "");
    type(window, "Name", "Bo");
    type(window, "Callsign", "Tin");
    test_window_save(window);

    g_autofree char *saved = test_window_read_file(window);
    g_assert_nonnull(strstr(saved, "name=\"Bo\" nick=\"Tin\""));
    g_assert_cmpstr(pilot_of(window, 0)->texts[MUSTER_SEAT_NAME], ==, "Ann & <Co>");
    g_assert_cmpint(test_pages_undo_all(window), ==, 3);
    g_assert_cmpstr(gtk_editable_get_text(test_row(window, "Name")), ==, "");
    test_window_close(window);
}

static void test_value_follows_a_drag(void)
{
    MusterWindow *window = test_pages_open("crew", AVOCET);
    MusterForce *force = test_window_force(window);
    int expected = muster_force_value_with_skills(force, 0, 1, 5);
    MusterScaleRow *row = test_scale_drag(window, "Gunnery", 1);
    g_assert_cmpint(test_pages_figure(window), ==, expected);
    g_assert_false(muster_document_is_modified(muster_force_document(force)));
    muster_scale_row_set_held(row, FALSE);
    g_assert_cmpint(pilot_of(window, 0)->numbers[MUSTER_SEAT_GUNNERY], ==, 1);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);

    test_scale_drag(window, "Gunnery", 0);
    test_scale_set(window, "Gunnery", 4);
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

static void test_mixed_selection(void)
{
    MusterWindow *window = test_pages_open("crew", AVOCET VETERAN);
    MusterForce *force = test_window_force(window);
    test_select_all(window);
    g_assert_nonnull(test_find_text(window, "Name (mixed)"));
    g_assert_nonnull(test_find_text(test_scale_row(window, "Gunnery"), "2–4"));
    g_assert_nonnull(test_find_text(test_row(window, "Commander"), "Mixed: 1 of 2"));
    g_assert_nonnull(test_find_text(test_row(window, "Abilities"), "Mixed: Sniper · house_rule<b>"));
    unfold(window, "Deployment");
    g_assert_nonnull(test_find_text(test_row(window, "Zone"), "Mixed"));
    g_assert_false(muster_document_is_modified(muster_force_document(force)));

    int expected =
        muster_force_value_with_skills(force, 0, 1, 5) + muster_force_value_with_skills(force, 1, 1, 5);
    MusterScaleRow *row = test_scale_drag(window, "Gunnery", 1);
    g_assert_cmpint(test_pages_figure(window), ==, expected);
    muster_scale_row_set_held(row, FALSE);
    gtk_switch_set_active(control_of(window, "Commander", GTK_TYPE_SWITCH), TRUE);
    gtk_drop_down_set_selected(control_of(window, "Zone", GTK_TYPE_DROP_DOWN), 0);
    gtk_editable_set_text(control_of(window, "Round", GTK_TYPE_SPIN_BUTTON), "3");
    for (int i = 0; i < 2; i++) {
        g_assert_cmpint(pilot_of(window, i)->numbers[MUSTER_SEAT_GUNNERY], ==, 1);
        g_assert_true(test_window_unit(window, i)->commander);
        g_assert_cmpint(test_window_unit(window, i)->deployment.zone, ==, MUSTER_ZONE_OWNERS);
        g_assert_cmpint(test_window_unit(window, i)->deployment.round, ==, 3);
    }
    g_assert_cmpint(test_pages_undo_all(window), ==, 4);
    test_window_close(window);
}

static void test_no_needless_undo_steps(void)
{
    MusterWindow *window = test_pages_open("crew", AVOCET AVOCET);
    test_select_all(window);
    test_scale_drag(window, "Gunnery", 1);
    test_scale_set(window, "Gunnery", 4);
    g_assert_false(muster_document_is_modified(muster_force_document(test_window_force(window))));

    unfold(window, "Deployment");
    GtkEditable *round = control_of(window, "Round", GTK_TYPE_SPIN_BUTTON);
    gtk_editable_set_text(round, "1");
    gtk_editable_insert_text(round, "2", 1, &(int){1});
    g_assert_cmpint(test_window_unit(window, 1)->deployment.round, ==, 12);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

static void test_options(void)
{
    MusterWindow *window = test_pages_open("crew", AVOCET VETERAN);
    test_select_all(window);
    unfold(window, "Abilities");
    GtkCheckButton *sniper = control_of(window, "Sniper", GTK_TYPE_CHECK_BUTTON);
    g_assert_true(gtk_check_button_get_inconsistent(sniper));
    gtk_check_button_set_active(sniper, TRUE);
    g_assert_false(gtk_check_button_get_inconsistent(sniper));

    GtkWidget *page = test_find_type(window, MUSTER_TYPE_CREW_PAGE);
    gtk_editable_set_text(test_find_type(page, GTK_TYPE_SEARCH_ENTRY), "range mas");
    TEST_WAIT_UNTIL(!test_find_text(page, "Blood Stalker"));
    gtk_check_button_set_active(control_of(window, "Range Master", GTK_TYPE_CHECK_BUTTON), TRUE);
    gtk_drop_down_set_selected(control_of(window, "Range Master", GTK_TYPE_DROP_DOWN), 1);
    g_assert_cmpstr(test_window_unit(window, 0)->crew.options[MUSTER_OPTIONS_ABILITIES], ==,
                    "sniper::range_master Long");
    g_assert_cmpstr(test_window_unit(window, 1)->crew.options[MUSTER_OPTIONS_ABILITIES], ==,
                    "sniper::house_rule<b>::range_master Long");

    gtk_spin_button_set_value(control_of(window, "Edge points", GTK_TYPE_SPIN_BUTTON), 2);
    unfold(window, "Edge triggers");
    gtk_check_button_set_active(control_of(window, "Head Hit", GTK_TYPE_CHECK_BUTTON), TRUE);
    g_assert_cmpstr(test_window_unit(window, 1)->crew.options[MUSTER_OPTIONS_EDGE], ==,
                    "edge 2::edge_when_headhit");

    int before = test_pages_figure(window);
    unfold(window, "Implants");
    gtk_check_button_set_active(control_of(window, "Pain Shunt", GTK_TYPE_CHECK_BUTTON), TRUE);
    test_wait_for_frame(window);
    g_assert_cmpint(test_pages_figure(window), >, before);
    test_window_close(window);
}

static void test_an_option_named_twice_is_held_once(void)
{
    MusterWindow *window =
        test_pages_open("crew", AVOCET "<entity chassis='Corncrake' model='CRK-7B'><pilot gunnery='4' "
                                       "piloting='5' advantages='sniper::sniper'/></entity>\n");
    test_select_all(window);
    unfold(window, "Abilities");
    g_assert_cmpstr(adw_action_row_get_subtitle(test_row(window, "Sniper")), ==, "Mixed: 1 of 2");
    test_window_close(window);
}

static void test_people_and_unknown_designs(void)
{
    MusterWindow *window = test_pages_open("crew", TEST_ENTITY("Pilot", "Bo") TEST_ENTITY("Nonesuch", "N-1"));
    for (int i = 0; i < 2; i++) {
        test_window_select(window, i);
        test_scale_set(window, "Piloting", 3);
        test_scale_set(window, "Wounds", MUSTER_DEAD);
        g_assert_nonnull(test_find_text(test_scale_row(window, "Wounds"), "Dead"));
        g_assert_cmpint(pilot_of(window, i)->numbers[MUSTER_SEAT_PILOTING], ==, 3);
        g_assert_cmpint(pilot_of(window, i)->numbers[MUSTER_SEAT_WOUNDS], ==, MUSTER_DEAD);
    }
    g_assert_cmpint(test_pages_undo_all(window), ==, 4);
    test_window_close(window);
}

static void test_refusal_puts_the_slider_back(void)
{
    MusterWindow *window = test_pages_open("crew", AVOCET);
    gtk_switch_set_active(control_of(window, "Ejected", GTK_TYPE_SWITCH), TRUE);
    test_scale_set(window, "Wounds", 2);
    TEST_WAIT_UNTIL(test_find_text(window, "ignores its wounds"));
    g_assert_cmpint(muster_scale_row_get_value(test_scale_row(window, "Wounds")), ==, 0);
    test_window_close(window);
}

static void write_portrait(const char *relative)
{
    g_autofree char *path = test_scratch_path(relative);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 8, 8);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
}

static void test_seats_skill_sets_and_portraits(void)
{
    test_own_mek("Pair", TEST_MEK("cockpit:Dual Cockpit\n"));
    test_own_mek("Flier", TEST_MEK("Config:LAM\n"));
    write_portrait("own/data/images/portraits/Gunners/Scar.png");
    MusterWindow *window = test_own_open("crew", TEST_ENTITY("Pair", "T-1") TEST_ENTITY("Flier", "T-1"));
    g_assert_null(test_find_text(window, "Air gunnery"));
    test_click("Gunner");
    test_scale_set(window, "Gunnery", 2);
    gtk_menu_button_popup(test_find_class(window, "portrait"));
    test_pick(window, "scar");
    const MusterSeat *seats = test_window_unit(window, 0)->crew.seats;
    g_assert_cmpint(seats[0].numbers[MUSTER_SEAT_GUNNERY], ==, 4);
    g_assert_cmpint(seats[1].numbers[MUSTER_SEAT_GUNNERY], ==, 2);
    g_assert_cmpstr(seats[1].texts[MUSTER_SEAT_PORTRAIT_CATEGORY], ==, "Gunners/");
    g_assert_cmpstr(seats[1].texts[MUSTER_SEAT_PORTRAIT_FILE], ==, "Scar.png");

    test_window_select(window, 1);
    test_scale_set(window, "Air piloting", 2);
    unfold(window, "Role-playing");
    test_scale_set(window, "Missile", 1);
    g_assert_cmpint(pilot_of(window, 1)->numbers[MUSTER_SEAT_AERO_PILOTING], ==, 2);
    g_assert_cmpint(pilot_of(window, 1)->numbers[MUSTER_SEAT_GUNNERY_MISSILE], ==, 1);
    g_assert_cmpint(muster_scale_row_get_value(test_scale_row(window, "Gunnery")), ==, 3);
    g_assert_cmpint(test_pages_undo_all(window), ==, 4);
    test_own_close(window);
}

static void test_a_skill_that_does_not_count_says_so(void)
{
    MusterWindow *window = test_pages_open("crew", TEST_ENTITY("Levy Platoon", "(Rifle)") AVOCET);
    g_assert_nonnull(test_find_text(window, "skill always counts as"));
    test_window_select(window, 1);
    g_assert_null(test_find_text(window, "skill always counts as"));
    test_window_close(window);
}

static void test_a_specialist_is_offered_the_units_weapons(void)
{
    MusterWindow *window = test_pages_open("crew", AVOCET SPECIALIST("Avocet", "AVC-2L", "PPC"));
    unfold(window, "Abilities");
    GtkWidget *page = test_find_type(window, MUSTER_TYPE_CREW_PAGE);
    gtk_editable_set_text(test_find_type(page, GTK_TYPE_SEARCH_ENTRY), "cialist");
    TEST_WAIT_UNTIL(!test_find_text(page, "Blood Stalker"));
    gtk_check_button_set_active(control_of(window, "Weapon Specialist", GTK_TYPE_CHECK_BUTTON), TRUE);
    GtkDropDown *weapons = control_of(window, "Weapon Specialist", GTK_TYPE_DROP_DOWN);
    g_assert_cmpuint(g_list_model_get_n_items(gtk_drop_down_get_model(weapons)), ==, 2);
    g_assert_cmpstr(test_window_unit(window, 0)->crew.options[MUSTER_OPTIONS_ABILITIES], ==,
                    "weapon_specialist Medium Laser");
    gtk_drop_down_set_selected(weapons, 1);
    g_assert_cmpstr(test_window_unit(window, 0)->crew.options[MUSTER_OPTIONS_ABILITIES], ==,
                    "weapon_specialist LRM 15");

    test_window_select(window, 1);
    g_assert_cmpstr(gtk_string_object_get_string(gtk_drop_down_get_selected_item(weapons)), ==, "PPC");
    gtk_drop_down_set_selected(weapons, 1);
    g_assert_cmpstr(test_window_unit(window, 1)->crew.options[MUSTER_OPTIONS_ABILITIES], ==,
                    "weapon_specialist LRM 15");
    g_assert_cmpint(test_pages_undo_all(window), ==, 3);
    test_window_close(window);
}

static void assert_abilities(MusterWindow *window, const char *const *expected)
{
    for (int i = 0; expected[i]; i++)
        g_assert_cmpstr(test_window_unit(window, i)->crew.options[MUSTER_OPTIONS_ABILITIES], ==, expected[i]);
}

static void test_each_specialist_has_a_weapon_of_its_own(void)
{
    MusterWindow *window = test_pages_open("crew", SPECIALIST("Capercaillie", "CPC-9A", "AC/20")
                                                       SPECIALIST("Avocet", "AVC-2L", "LRM 15")
                                                           AVOCET TEST_ENTITY("Capercaillie", "CPC-9A"));
    test_select_all(window);
    unfold(window, "Abilities");
    gtk_check_button_set_active(control_of(window, "Weapon Specialist", GTK_TYPE_CHECK_BUTTON), TRUE);
    assert_abilities(window,
                     (const char *[]){"weapon_specialist AC/20", "weapon_specialist LRM 15",
                                      "weapon_specialist Medium Laser", "weapon_specialist AC/20", NULL});

    GtkDropDown *weapons = control_of(window, "Weapon Specialist", GTK_TYPE_DROP_DOWN);
    guint ppc = 0;
    while (!g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(gtk_drop_down_get_model(weapons)), ppc),
                        "PPC"))
        ppc++;
    gtk_drop_down_set_selected(weapons, ppc);
    assert_abilities(window,
                     (const char *[]){"weapon_specialist PPC", "weapon_specialist LRM 15",
                                      "weapon_specialist Medium Laser", "weapon_specialist PPC", NULL});
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/crew/typing-is-one-step-and-never-lost", test_typing_is_one_step_and_never_lost);
    g_test_add_func("/crew/value-follows-a-drag", test_value_follows_a_drag);
    g_test_add_func("/crew/mixed-selection", test_mixed_selection);
    g_test_add_func("/crew/options", test_options);
    g_test_add_func("/crew/an-option-named-twice-is-held-once", test_an_option_named_twice_is_held_once);
    g_test_add_func("/crew/people-and-unknown-designs", test_people_and_unknown_designs);
    g_test_add_func("/crew/refusal-puts-the-slider-back", test_refusal_puts_the_slider_back);
    g_test_add_func("/crew/seats-skill-sets-and-portraits", test_seats_skill_sets_and_portraits);
    g_test_add_func("/crew/no-needless-undo-steps", test_no_needless_undo_steps);
    g_test_add_func("/crew/a-skill-that-does-not-count-says-so", test_a_skill_that_does_not_count_says_so);
    g_test_add_func("/crew/a-specialist-is-offered-the-units-weapons",
                    test_a_specialist_is_offered_the_units_weapons);
    g_test_add_func("/crew/each-specialist-has-a-weapon-of-its-own",
                    test_each_specialist_has_a_weapon_of_its_own);
    return g_test_run();
}
