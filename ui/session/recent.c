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

GVariant *muster_recent_recall(GSettings *settings, const char *key, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GVariant) entries = g_settings_get_value(settings, key);
    return g_variant_lookup_value(entries, uri, NULL);
}

void muster_recent_remember(GSettings *settings, const char *key, GFile *file, GVariant *value)
{
    g_autoptr(GVariant) wanted = value ? g_variant_ref_sink(value) : NULL;
    g_autoptr(GVariant) present = muster_recent_recall(settings, key, file);
    if (wanted && present ? g_variant_equal(wanted, present) : wanted == present)
        return;

    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GVariant) old = g_settings_get_value(settings, key);
    g_auto(GVariantBuilder) entries = G_VARIANT_BUILDER_INIT(g_variant_get_type(old));
    for (gsize i = 0; i < g_variant_n_children(old); i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(old, i);
        const char *other = NULL;
        g_variant_get_child(entry, 0, "&s", &other);
        if (!g_str_equal(other, uri))
            g_variant_builder_add_value(&entries, entry);
    }
    if (wanted)
        g_variant_builder_add(&entries, "{s*}", uri, wanted);
    g_settings_set_value(settings, key, g_variant_builder_end(&entries));
}
