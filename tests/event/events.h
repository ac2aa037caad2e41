#pragma once

#include <muster/event.h>

static inline MusterEvent *parse_event(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return muster_event_parse(bytes, "open.muster-event", error);
}

/* RULES are the lines below the heading. Caller unrefs. */
static inline MusterEvent *event_of(const char *rules)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strconcat("[Event]\n", rules, NULL);
    MusterEvent *event = parse_event(text, &error);
    g_assert_no_error(error);
    return event;
}
