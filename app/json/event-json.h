#pragma once

#include <json-glib/json-glib.h>
#include <muster/event.h>

/* Its name, and a member for each rule, which is null if it lacks the rule. Caller unrefs. */
JsonObject *event_to_json(const MusterEvent *event);
