#include "window/commands.h"

static void claim_mnemonic(GHashTable *taken, const char *label)
{
    const char *mark = strchr(label, '_');
    g_assert_nonnull(mark);
    gpointer letter = GUINT_TO_POINTER(g_unichar_tolower(g_utf8_get_char(mark + 1)));
    if (!g_hash_table_add(taken, letter))
        g_test_fail_printf("“%s” has a letter that its page has used", label);
}

/* A submenu's page begins with its own title, which leads back. */
static void check_page(GMenuModel *menu, GHashTable *taken)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
        g_autofree char *label = NULL;
        if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label))
            claim_mnemonic(taken, label);
        if (section)
            check_page(section, taken);
        if (label && submenu) {
            g_autoptr(GHashTable) taken_there = g_hash_table_new(NULL, NULL);
            claim_mnemonic(taken_there, label);
            check_page(submenu, taken_there);
        }
    }
}

static void check_menu(MusterMenuSection first, MusterMenuSection last)
{
    g_autoptr(GMenuModel) menu = muster_commands_dup_menu(first, last);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    check_page(menu, taken);
    g_assert_cmpuint(g_hash_table_size(taken), >, 1);
}

static void test_each_item_has_its_own_letter(void)
{
    check_menu(MUSTER_MENU_NEW, MUSTER_MENU_APP);
    check_menu(MUSTER_MENU_UNITS, MUSTER_MENU_LANCE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/menus/each-item-has-its-own-letter", test_each_item_has_its_own_letter);
    return g_test_run();
}
