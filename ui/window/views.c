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
#include "window/first-frame.h"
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

static void build_page(GtkWidget *placeholder)
{
    if (!gtk_widget_get_mapped(placeholder) || adw_bin_get_child(ADW_BIN(placeholder)))
        return;
    const MusterPage *page = g_object_get_data(G_OBJECT(placeholder), "page");
    GtkWidget *widget = page->make(g_object_get_data(G_OBJECT(placeholder), "session"));
    adw_bin_set_child(ADW_BIN(placeholder), widget);
    muster_discard_after(placeholder, widget);
}

/* A view cannot wait, since it may take a new window's focus. */
static void page_mapped_cb(GtkWidget *placeholder, const MusterPage *page)
{
    if (muster_page_find(muster_views, page->name))
        build_page(placeholder);
    else
        muster_first_frame_build(placeholder, build_page);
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
