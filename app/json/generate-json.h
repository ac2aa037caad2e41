/* Generated forces as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/generate.h>

/* The caller owns the result. */
JsonObject *proposal_to_json(const MusterProposal *proposal);
