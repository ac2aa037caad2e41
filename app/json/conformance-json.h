/* A comparison with a table of figures as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/conformance.h>

/* Caller unrefs. */
JsonObject *conformance_to_json(const MusterConformance *result, MusterEdition edition);
