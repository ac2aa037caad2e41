/* The `alpha_strike` member. It is null for a design that has no card. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/alpha-strike.h>

/* What the index holds: all but the arcs. */
void json_put_strike_summary(JsonObject *object, const MusterStrikeFigures *figures, const char *specials);
void json_put_strike_card(JsonObject *object, const MusterDesign *design);
