/* Generated forces as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/generate.h>

/* The filter fields that a request has its own word for, or no use for. It ends in NULL. */
extern const char *const generate_own_keys[];

/* The caller owns the result. */
JsonObject *proposal_to_json(const MusterProposal *proposal, MusterEdition edition);
