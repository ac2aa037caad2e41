#pragma once

#include <json-glib/json-glib.h>
#include <muster/compare.h>

/* Caller unrefs. */
JsonObject *comparison_to_json(const MusterComparison *comparison);
