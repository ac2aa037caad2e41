/* What browser.c and browser-tags.c share. */
#pragma once

#include "browser/browser.h"

struct _MusterBrowser {
    GObject parent_instance;

    MusterSession *session;
    MusterLibrary *library; /* which owns every entry and design here */
    MusterFilter *filter;
    MusterTags *tags;
    GQueue tag_changes; /* a GTask for each; only the first is running, so that they keep their order */
    int year_at_hand;   /* the last whose availability tables were read for the filter, or 0 */
    gboolean reading_tables;
    GHashTable *designs; /* by entry; NULL while one is being read */

    char *text;
    const MusterField *order;
    gboolean descending, fits_budget;
    gboolean heeds_list;
    int heeded_year, heeded_types; /* the event's, when they were last made terms */

    GPtrArray *results, *compared;
    const MusterEntry *selected;
    int position;
};
