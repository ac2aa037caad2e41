/* The main job, from the file to the file. */
#include "support/window/window.h"

#include "pages/common/slider.h"
#include "window/views.h"

/* With a comment, odd quotes and line ends, and markup that Muster does not know. */
#define LIST(points)                                                                     \
    "<?xml version='1.0'?>\r\n<!-- mine -->\r\n<unit version='0.49.0'>\r\n"              \
    "  <entity chassis='Capercaillie'  model='CPC-9A' mood='grim'>\r\n"                  \
    "    <pilot name='A &amp; B' gunnery='4' piloting='5' />\r\n"                        \
    "    <location index='0'> Head <armor points='" points "' /></location><extra/>\r\n" \
    "  </entity>\r\n</unit>"

static int value_with_head_armor(MusterForce *force, int points)
{
    const MusterUnit *unit = muster_force_unit(force, 0);
    g_autofree MusterCondition *condition = muster_condition_new(unit->design);
    condition->locations[0].armor = points;
    MusterScore score;
    muster_score(unit->design, condition, muster_force_edition(force), &score);
    return score.bv;
}

static void assert_figure_shown(MusterWindow *window, int value)
{
    static const char *const places[] = {"figure", "total", "roster-row"};
    g_autofree char *text = g_strdup_printf("%d", value);
    test_wait_for_frame(window);
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        GtkWidget *place = test_find_class(window, places[i]);
        g_assert_nonnull(place);
        g_assert_nonnull(test_find_text(place, text));
    }
}

static void test_slider_to_saved_bytes(void)
{
    MusterWindow *window = test_window_open_text("force.mul", LIST("6"));
    MusterForce *force = test_window_force(window);
    MusterSlider *head = test_find_type(window, MUSTER_TYPE_SLIDER);
    GtkRange *scale = test_find_type(head, GTK_TYPE_SCALE);
    g_assert_cmpfloat(gtk_range_get_value(scale), ==, 6);
    g_assert_cmpint(value_with_head_armor(force, 2), <, value_with_head_armor(force, 6));

    muster_slider_set_held(head, TRUE);
    for (int points = 5; points >= 2; points--) {
        gtk_range_set_value(scale, points);
        assert_figure_shown(window, value_with_head_armor(force, points));
        g_assert_false(muster_storage_is_unsaved(muster_window_get_storage(window)));
    }
    muster_slider_set_held(head, FALSE);
    test_window_save(window);
    g_autofree char *edited = test_window_read_file(window);
    g_assert_cmpstr(edited, ==, LIST("2"));

    test_window_act(window, "win.undo", NULL);
    assert_figure_shown(window, value_with_head_armor(force, 6));
    test_window_save(window);
    g_autofree char *restored = test_window_read_file(window);
    g_assert_cmpstr(restored, ==, LIST("6"));
    test_window_close(window);
}

static void test_saving_takes_in_what_is_being_typed(void)
{
    MusterWindow *window = test_window_open_text("force.mul", LIST("6"));
    GtkWidget *field = test_find_type(test_find_type(window, MUSTER_TYPE_SLIDER), GTK_TYPE_TEXT);
    gtk_widget_grab_focus(field);
    gtk_editable_set_text(GTK_EDITABLE(field), "3");
    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_cmpstr(saved, ==, LIST("3"));
    test_window_close(window);
}

static gboolean shows_page(GtkWidget *widget, gconstpointer name)
{
    if (ADW_IS_VIEW_STACK(widget))
        return g_strcmp0(adw_view_stack_get_visible_child_name(ADW_VIEW_STACK(widget)), name) == 0;
    return GTK_IS_STACK(widget) && g_strcmp0(gtk_stack_get_visible_child_name(GTK_STACK(widget)), name) == 0;
}

/* The limits of a small laptop, and of half its screen. */
static void test_every_view_fits_a_small_window(void)
{
    static const GtkRequisition sizes[] = {{1024, 600}, {683, 600}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        MusterWindow *window = test_window_open_sample("sample-force.mul");
        gtk_window_set_default_size(GTK_WINDOW(window), sizes[i].width, sizes[i].height);
        const MusterPage *const tables[] = {muster_unit_pages, muster_views};
        for (gsize table = 0; table < G_N_ELEMENTS(tables); table++) {
            for (const MusterPage *page = tables[table]; page->name; page++) {
                g_test_message("%s at %d", page->name, sizes[i].width);
                test_window_act(window, "win.view", "s", page->name);
                g_assert_nonnull(test_find(window, shows_page, page->name));
                TEST_WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(window)) <= sizes[i].width &&
                                gtk_widget_get_height(GTK_WIDGET(window)) <= sizes[i].height);
            }
        }
        test_window_close(window);
    }
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/editing/slider-to-saved-bytes", test_slider_to_saved_bytes);
    g_test_add_func("/editing/saving-takes-in-what-is-being-typed", test_saving_takes_in_what_is_being_typed);
    g_test_add_func("/editing/every-view-fits-a-small-window", test_every_view_fits_a_small_window);
    return g_test_run();
}
