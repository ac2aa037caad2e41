/* A fit to a budget as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/fit.h>

/* Call it before the fit is applied. Caller unrefs. */
JsonObject *fit_to_json(const MusterFit *fit, const MusterForce *force, int cap);
