#include "common/typed-number.h"
#include "support/window/window.h"

#include <locale.h>

static void expect_plain(const char *typed, const char *expected)
{
    g_autofree char *plain = muster_dup_plain_number(typed);
    g_assert_cmpstr(plain, ==, expected);
}

static void test_english(void)
{
    expect_plain("1,234,567.5", "1234567.5");
    expect_plain(" 12 000", "12000");
    expect_plain("1.500", "1.500");
    expect_plain("1,5", "1,5");
    expect_plain("", "");
}

static void test_german(void)
{
    if (!test_make_german_locale())
        return;
    g_assert_nonnull(setlocale(LC_NUMERIC, TEST_GERMAN));
    expect_plain("1.500", "1500");
    expect_plain("1.234.567,5", "1234567.5");
    expect_plain("2,5", "2.5");
    expect_plain("2.5", "2.5");
    expect_plain("0.750", "0.750");
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}

static void test_field_widens_for_its_figure(void)
{
    test_application();
    g_autoptr(GtkWidget) field = g_object_ref_sink(gtk_spin_button_new_with_range(0, 1e9, 1));
    muster_spin_button_fit_text(GTK_SPIN_BUTTON(field), 5);
    g_assert_cmpint(gtk_editable_get_width_chars(GTK_EDITABLE(field)), ==, 5);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), 12345678);
    g_assert_cmpint(gtk_editable_get_width_chars(GTK_EDITABLE(field)), ==, 8);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), 7);
    g_assert_cmpint(gtk_editable_get_width_chars(GTK_EDITABLE(field)), ==, 5);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/typed-number/english", test_english);
    g_test_add_func("/typed-number/german", test_german);
    g_test_add_func("/typed-number/field-widens-for-its-figure", test_field_widens_for_its_figure);
    return g_test_run();
}
