#include "event-json.h"

#include "members.h"

static void put_rule(JsonObject *object, MusterEventRule rule, int value)
{
    MusterEventRuleInfo info = muster_event_rule_info(rule);
    g_autofree char *name = g_strdelimit(g_strdup(info.key), "-", '_');
    if (info.kind == MUSTER_EVENT_SWITCH) {
        json_object_set_boolean_member(object, name, value != MUSTER_EVENT_ANY);
    } else if (info.kind == MUSTER_EVENT_NUMBER || value == MUSTER_EVENT_ANY) {
        json_put_figure(object, name, value != MUSTER_EVENT_ANY, value);
    } else if (info.kind == MUSTER_EVENT_CHOICE) {
        json_put_text(object, name, muster_event_choice_key(rule, value));
    } else {
        JsonArray *choices = json_put_array(object, name);
        for (int choice = 0; choice < info.choice_count; choice++)
            if (value & 1 << choice)
                json_array_add_string_element(choices, muster_event_choice_key(rule, choice));
    }
}

JsonObject *event_to_json(const MusterEvent *event)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "name", muster_event_name(event));
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++)
        put_rule(object, rule, muster_event_get(event, rule));
    return object;
}
