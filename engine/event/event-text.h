/* An event's file as lines. GKeyFile reads each by itself, so that errors have line numbers and an edit
 * leaves every other line as it was. */
#pragma once

#include <glib.h>

typedef struct {
    char *text;        /* without its line end */
    char *key, *value; /* NULL on a comment, a blank line or the heading */
} EventLine;

typedef struct {
    GArray *lines; /* EventLine */
    const char *line_end;
    gboolean has_bom;
} EventText;

EventText *event_text_read(const char *data, gsize size, const char *source, GError **error);
void event_text_free(EventText *text);

/* The number, from 1, of the first line that sets KEY, or 0. */
int event_text_find(const EventText *text, const char *key);
const EventLine *event_text_line(const EventText *text, int number);
/* A NULL VALUE removes the line. */
void event_text_set(EventText *text, const char *key, const char *value);
char *event_text_dup(const EventText *text);

/* Puts the file and line in front of an error's message, and returns FALSE. */
gboolean event_locate_error(GError **error, const char *source, int line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EventText, event_text_free)
