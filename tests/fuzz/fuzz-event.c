#include "fuzz.h"

#include <muster/event.h>

/* Whatever is read can be emptied and filled again, and gives the same rules. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(MusterEvent) event = muster_event_parse(input, "input", NULL);
    if (!event || size > MUSTER_MAX_EVENT_BYTES / 4)
        return 0;
    int values[MUSTER_EVENT_RULE_COUNT], none[MUSTER_EVENT_RULE_COUNT];
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        values[rule] = muster_event_get(event, rule);
        none[rule] = MUSTER_EVENT_ANY;
    }
    g_autoptr(MusterEvent) emptied = muster_event_edit(event, "", none, NULL);
    g_autoptr(MusterEvent) filled = muster_event_edit(emptied, muster_event_name(event), values, NULL);
    g_autofree char *before = muster_event_dup_summary(event);
    g_autofree char *after = muster_event_dup_summary(filled);
    g_assert_cmpstr(before, ==, after);
    return 0;
}
