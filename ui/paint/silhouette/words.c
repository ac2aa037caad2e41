/* What a silhouette shows, for those who cannot see it. */
#include "config.h"

#include "paint/silhouette/silhouette.h"

#include <glib/gi18n-lib.h>

static void add_gauge(GPtrArray *facts, const char *label, MusterGauge gauge)
{
    if (gauge.full > 0)
        /* Translators: like "Armour 14 of 31" */
        g_ptr_array_add(facts, g_strdup_printf(_("%s %d of %d"), label, gauge.left, gauge.full));
}

static void describe_region(GString *text, const MusterSilhouette *silhouette, const MusterDesign *design,
                            int location)
{
    const MusterRegion *region = &silhouette->regions[location];
    g_autoptr(GPtrArray) facts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    if (region->flags & (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF)) {
        g_ptr_array_add(facts, g_strdup(_("Destroyed")));
    } else {
        add_gauge(facts, _("Armour"), region->armor);
        add_gauge(facts, _("Rear"), region->rear);
        add_gauge(facts, silhouette->figure == MUSTER_FIGURE_INFANTRY ? _("Troopers") : _("Structure"),
                  region->structure);
        if (region->flags & MUSTER_LOCATION_BREACHED)
            g_ptr_array_add(facts, g_strdup(_("Breached")));
        if (region->hit_slots > 0)
            g_ptr_array_add(
                facts, g_strdup_printf(ngettext("%d critical hit", "%d critical hits", region->hit_slots),
                                       region->hit_slots));
    }
    g_autofree char *list = facts->len > 0 ? g_strjoinv(", ", (GStrv)facts->pdata) : NULL;
    g_string_append_printf(text, "%s%s%s%s", text->len ? "\n" : "", muster_location_label(design, location),
                           list ? ": " : "", list ? list : "");
}

char *muster_silhouette_describe(const MusterSilhouette *silhouette, const MusterDesign *design, int first)
{
    GString *text = g_string_new(NULL);
    if (first != MUSTER_NO_REGION)
        describe_region(text, silhouette, design, first);
    for (int location = 0; location < design->location_count; location++)
        if (location != first && silhouette->regions[location].present)
            describe_region(text, silhouette, design, location);
    return g_string_free(text, FALSE);
}
