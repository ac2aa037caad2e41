#include "common/typed-number.h"
#include "support/support.h"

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

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/typed-number/english", test_english);
    g_test_add_func("/typed-number/german", test_german);
    return g_test_run();
}
