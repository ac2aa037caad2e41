/* Designs as JSON. The caller owns each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/library.h>

/* One design as a search lists it. */
JsonObject *entry_to_json(const MusterEntry *entry, MusterEdition edition);

/* One design in full, with its battle value worked term by term. */
JsonObject *design_to_json(const MusterDesign *design, MusterEdition edition);
