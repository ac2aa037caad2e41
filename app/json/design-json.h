/* Designs as JSON. The caller owns each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/library.h>

/* ENTRIES holds MusterEntry. */
JsonArray *entries_to_json(GPtrArray *entries, MusterEdition edition);

/* One design in full, with its battle value worked term by term. */
JsonObject *design_to_json(const MusterDesign *design, MusterEdition edition);
