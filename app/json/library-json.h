/* An open library as JSON. The caller owns each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/library.h>

guint library_count_unscored(MusterLibrary *library);

/* Its install, its size and its index. */
JsonObject *library_to_json(MusterLibrary *library, MusterEdition edition);
