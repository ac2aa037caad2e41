/* Parts whose place depends on the room that they have. */
#include "panes/value/panel.h"
#include "support/window/unit-pages.h"
#include "views/repairs/totals.h"
#include "widgets/wrap-box.h"

#define PART_WIDTH 100
#define PART_HEIGHT 20
#define GAP 6

static void assert_placed(GtkWidget *part, int x, int y, int width)
{
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(part, gtk_widget_get_parent(part), &bounds));
    g_assert_cmpfloat(bounds.origin.x, ==, x);
    g_assert_cmpfloat(bounds.origin.y, ==, y);
    g_assert_cmpfloat(bounds.size.width, ==, width);
}

/* Returns the height that it takes. */
static int lay_out(GtkWidget *widget, int width)
{
    int height = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    gtk_widget_allocate(widget, width, height, -1, NULL);
    return height;
}

static void test_wrap_box(void)
{
    test_application();
    g_autoptr(GtkWidget) box = g_object_ref_sink(g_object_new(MUSTER_TYPE_WRAP_BOX, NULL));
    GtkWidget *parts[4];
    for (int i = 0; i < 4; i++) {
        parts[i] = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PART_WIDTH, "content-height",
                                PART_HEIGHT, "hexpand", i == 0, "visible", i != 1, NULL);
        gtk_widget_set_parent(parts[i], box);
    }

    g_assert_cmpint(lay_out(box, 3 * PART_WIDTH + 2 * GAP), ==, PART_HEIGHT);
    assert_placed(parts[3], 2 * (PART_WIDTH + GAP), 0, PART_WIDTH);

    g_assert_cmpint(lay_out(box, 3 * PART_WIDTH), ==, 2 * PART_HEIGHT + GAP);
    assert_placed(parts[0], 0, 0, 2 * PART_WIDTH - GAP);
    assert_placed(parts[3], 2 * PART_WIDTH, PART_HEIGHT + GAP, PART_WIDTH);

    int least = 0;
    gtk_widget_measure(box, GTK_ORIENTATION_HORIZONTAL, 2 * PART_HEIGHT + GAP, &least, NULL, NULL, NULL);
    g_assert_cmpint(least, ==, 2 * PART_WIDTH + GAP);

    gtk_widget_set_direction(box, GTK_TEXT_DIR_RTL);
    lay_out(box, 3 * PART_WIDTH);
    assert_placed(parts[3], 0, PART_HEIGHT + GAP, PART_WIDTH);
}

/* A record opens at its repairs, and is left before they have been laid out. */
static void test_repair_totals_stand_beside_the_cards(void)
{
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-result.mul"));
    test_pages_show(window, "force");
    test_pages_show(window, "repairs");
    TEST_WAIT_UNTIL(test_find_id(window, "side"));
    g_assert_nonnull(test_find_type(test_find_id(window, "side"), MUSTER_TYPE_REPAIR_TOTALS));
    test_window_close(window);
}

static gboolean is_undrawn_page(GtkWidget *widget, gconstpointer data)
{
    return g_object_get_data(G_OBJECT(widget), "page") &&
           (gtk_widget_get_opacity(widget) < 1 || !adw_bin_get_child(ADW_BIN(widget)));
}

static void assert_pages_appear(MusterWindow *window)
{
    test_await_type(window, MUSTER_TYPE_VALUE_PANEL);
    TEST_WAIT_UNTIL(!test_find(window, is_undrawn_page, NULL));
    test_window_close(window);
}

static void test_pages_appear_in_a_new_or_waiting_window(void)
{
    assert_pages_appear(test_window_open_sample("sample-force.mul"));

    g_application_activate(G_APPLICATION(test_application()));
    MusterWindow *waiting = test_window_await();
    g_assert_true(test_window_open_sample("sample-force.mul") == waiting);
    assert_pages_appear(waiting);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/layout/wrap-box", test_wrap_box);
    g_test_add_func("/layout/repair-totals-stand-beside-the-cards",
                    test_repair_totals_stand_beside_the_cards);
    g_test_add_func("/layout/pages-appear-in-a-new-or-waiting-window",
                    test_pages_appear_in_a_new_or_waiting_window);
    return g_test_run();
}
