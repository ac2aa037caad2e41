#include "session/recent.h"

#define RECENT_LIMIT 8

static void rewrite_recent(GSettings *settings, GFile *file, gboolean first)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(settings, MUSTER_SETTING_RECENT);
    const char *uris[RECENT_LIMIT + 1] = {first ? uri : NULL};
    int count = first ? 1 : 0;
    for (char **other = old; *other && count < RECENT_LIMIT; other++)
        if (!g_str_equal(*other, uri))
            uris[count++] = *other;
    if (!g_strv_equal(uris, (const char *const *)old))
        g_settings_set_strv(settings, MUSTER_SETTING_RECENT, uris);
}

void muster_recent_add(GSettings *settings, GFile *file)
{
    rewrite_recent(settings, file, TRUE);
}

void muster_recent_remove(GSettings *settings, GFile *file)
{
    rewrite_recent(settings, file, FALSE);
}

int muster_recent_get_budget(GSettings *settings, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GVariant) budgets = g_settings_get_value(settings, "budgets");
    int budget = 0;
    g_variant_lookup(budgets, uri, "i", &budget);
    return MAX(budget, 0);
}

void muster_recent_set_budget(GSettings *settings, GFile *file, int budget)
{
    if (muster_recent_get_budget(settings, file) == budget)
        return;

    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GVariantIter) old = NULL;
    g_settings_get(settings, "budgets", "a{si}", &old);
    g_auto(GVariantBuilder) budgets = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{si}"));
    const char *other = NULL;
    int value = 0;
    while (g_variant_iter_next(old, "{&si}", &other, &value))
        if (!g_str_equal(other, uri))
            g_variant_builder_add(&budgets, "{si}", other, value);
    if (budget > 0)
        g_variant_builder_add(&budgets, "{si}", uri, budget);
    g_settings_set_value(settings, "budgets", g_variant_builder_end(&budgets));
}
