#include "config.h"

#include "window/views.h"

#include "common/discard.h"
#include "pages/ammunition/page.h"
#include "pages/camo/page.h"
#include "pages/crew/page.h"
#include "pages/damage/page.h"
#include "pages/network/page.h"
#include "panes/value/panel.h"
#include "views/campaign/view.h"
#include "views/check/view.h"
#include "views/library/view.h"
#include "views/repairs/view.h"
#include "views/transport/view.h"
#include "window/unit-pane.h"

#include <glib/gi18n-lib.h>

const MusterPage muster_views[] = {
    {"force", N_("Force"), muster_unit_pane_new, MUSTER_APP_ID "-symbolic",
     MUSTER_WITH_ROSTER | MUSTER_WITH_VALUE},
    {"library", N_("Library"), muster_library_view_new, "system-search-symbolic", MUSTER_WITH_ROSTER},
    {"check", N_("Check"), muster_check_view_new, "selection-mode-symbolic", MUSTER_WITH_ROSTER},
    {"repairs", N_("Repairs"), muster_repairs_view_new, "applications-engineering-symbolic",
     .needs_units = TRUE},
    {"transport", N_("Transport"), muster_transport_view_new, "mark-location-symbolic", MUSTER_WITH_ROSTER,
     .needs_units = TRUE},
    {"campaign", N_("Campaign"), muster_campaign_view_new, "x-office-calendar-symbolic"},
    {NULL},
};

const MusterPage muster_unit_pages[] = {
    {"damage", N_("Damage"), muster_damage_page_new},
    {"crew", N_("Crew"), muster_crew_page_new},
    {"ammunition", N_("Ammunition"), muster_ammunition_page_new},
    {"camo", N_("Camo"), muster_camo_page_new},
    {"network", N_("Network"), muster_network_page_new},
    {NULL},
};

const MusterPage muster_value_pane = {"value", N_("Value"), muster_value_panel_new};

const MusterPage *muster_page_find(const MusterPage *pages, const char *name)
{
    for (const MusterPage *page = pages; page->name; page++)
        if (g_strcmp0(page->name, name) == 0)
            return page;
    return NULL;
}

static gboolean build_page(gpointer placeholder)
{
    const MusterPage *page = g_object_get_data(placeholder, "page");
    if (gtk_widget_get_mapped(placeholder) && !adw_bin_get_child(placeholder)) {
        adw_bin_set_child(placeholder, page->make(g_object_get_data(placeholder, "session")));
        muster_discard_after(placeholder, adw_bin_get_child(placeholder));
    }
    return G_SOURCE_REMOVE;
}

static gboolean measure_page(gpointer placeholder)
{
    if (gtk_widget_get_mapped(placeholder))
        gtk_widget_get_preferred_size(GTK_WIDGET(gtk_widget_get_root(placeholder)), NULL,
                                      &(GtkRequisition){0});
    return G_SOURCE_REMOVE;
}

static void do_before_frame(GSourceFunc func, GtkWidget *placeholder)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, func, g_object_ref(placeholder), g_object_unref);
}

static gboolean build_then_measure(gpointer placeholder)
{
    do_before_frame(measure_page, placeholder);
    return build_page(placeholder);
}

/* Showing a window is work enough for one turn, with the view that may take its focus. The other pages are
 * made in the next and measured in the third, which is still before its first frame. */
static void page_mapped_cb(GtkWidget *placeholder, const MusterPage *page)
{
    gboolean is_laid_out = gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(placeholder))) > 0;
    if (is_laid_out || muster_page_find(muster_views, page->name))
        build_page(placeholder);
    else
        do_before_frame(build_then_measure, placeholder);
}

GtkWidget *muster_page_new(const MusterPage *page, MusterSession *session)
{
    GtkWidget *placeholder = adw_bin_new();
    g_object_set_data(G_OBJECT(placeholder), "page", (gpointer)page);
    g_object_set_data(G_OBJECT(placeholder), "session", session);
    g_signal_connect(placeholder, "map", G_CALLBACK(page_mapped_cb), (gpointer)page);
    return placeholder;
}

char *muster_page_dup_shortcut(const MusterPage *pages, const MusterPage *page)
{
    return g_strdup_printf("<%s>%d", pages == muster_views ? "Alt" : "Control", (int)(page - pages) + 1);
}
