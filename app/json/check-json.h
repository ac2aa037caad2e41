/* Findings as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/check.h>

/* An object for each MusterCheckedFile. The caller owns the result. */
JsonArray *checked_files_to_json(const GPtrArray *checked, MusterEdition edition);
