/* Says which words of a field are chosen, and opens a list of them all with their counts. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FACET_BUTTON (muster_facet_button_get_type())
G_DECLARE_FINAL_TYPE(MusterFacetButton, muster_facet_button, MUSTER, FACET_BUTTON, AdwBin)

GtkWidget *muster_facet_button_new(MusterBrowser *browser, const MusterField *field);

G_END_DECLS
