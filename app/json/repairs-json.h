/* Repairs as JSON. The caller owns each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/review.h>

/* An answer is the kills and totals, and `units`: each with its repairs. */
JsonObject *review_totals_to_json(const MusterReview *review);
JsonObject *review_unit_to_json(const MusterReview *review, int index);
/* MusterRepairJobs of FORCE. */
JsonArray *repair_jobs_to_json(const MusterForce *force, const GArray *jobs);
/* The JOBS of muster_force_best_repairs(), and what they would do. Call it before they are done. */
JsonObject *best_repairs_to_json(const MusterReview *review, const GArray *jobs);
