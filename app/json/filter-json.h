/* A filter's answers as JSON. The caller owns each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/draw.h>
#include <muster/filter.h>

/* The figures that the filter's terms and order go by, each once, as MusterField. */
GPtrArray *filter_dup_figures_used(const MusterFilter *filter);

/* As entry_to_json(), with FIELDS, which are those, in `figures`. */
JsonObject *result_to_json(MusterFilter *filter, const GPtrArray *fields, const MusterEntry *entry,
                           MusterEdition edition);

/* `rules`, `matches`, any `warning`, and ENTRIES, which are some of those matches, as `designs`. */
JsonObject *matches_to_json(MusterFilter *filter, guint matches, GPtrArray *entries, MusterEdition edition);
/* The same, with its `seed`. */
JsonObject *draw_to_json(MusterFilter *filter, const MusterDraw *draw, MusterEdition edition);

/* The MusterFields that KEYS name, or if it is empty all but the settings. FILTER is given the player's tags
 * if they are among them. */
GPtrArray *filter_choose_facets(MusterFilter *filter, MusterLibrary *library, const char *const *keys,
                                GError **error);

/* For each of FIELDS, its words that some result has, or the span of its figure. */
JsonObject *facets_to_json(MusterFilter *filter, const GPtrArray *fields);
