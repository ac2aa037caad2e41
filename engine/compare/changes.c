#include "config.h"

#include "changes.h"

#include <glib/gi18n-lib.h>

const char *muster_delta_key(MusterDeltaKind kind)
{
    static const char *const keys[MUSTER_DELTA_KIND_COUNT] = {
        [MUSTER_DELTA_DESIGN] = "design",
        [MUSTER_DELTA_SECTION] = "section",
        [MUSTER_DELTA_LANCE] = "lance",
        [MUSTER_DELTA_CREW] = "crew",
        [MUSTER_DELTA_DEPLOYMENT] = "deployment",
        [MUSTER_DELTA_CAMO] = "camo",
        [MUSTER_DELTA_LINK] = "link",
        [MUSTER_DELTA_LOCATION] = "location",
        [MUSTER_DELTA_ARMOR] = "armor",
        [MUSTER_DELTA_STRUCTURE] = "structure",
        [MUSTER_DELTA_SLOT] = "slot",
        [MUSTER_DELTA_SYSTEM] = "system",
        [MUSTER_DELTA_MUNITION] = "munition",
        [MUSTER_DELTA_ROUNDS] = "rounds",
    };
    return keys[kind];
}

static void change_free(gpointer data)
{
    MusterDelta *change = data;
    g_free(change->subject);
    g_free(change->before);
    g_free(change->after);
    g_free(change);
}

GPtrArray *changes_new(void)
{
    return g_ptr_array_new_with_free_func(change_free);
}

/* Takes the strings. */
static void add(ChangeNote note, char *subject, char *before, char *after)
{
    MusterDelta *change = g_new(MusterDelta, 1);
    change->kind = note.kind;
    change->location = note.location;
    change->subject = subject;
    change->before = before;
    change->after = after;
    g_ptr_array_add(note.changes, change);
}

void note_text(ChangeNote note, const char *before, const char *after, const char *subject, ...)
{
    if (g_str_equal(before ? before : "", after ? after : ""))
        return;
    va_list values;
    va_start(values, subject);
    add(note, g_strdup_vprintf(subject, values), g_strdup(before && *before ? before : _("None")),
        g_strdup(after && *after ? after : _("None")));
    va_end(values);
}

void note_number(ChangeNote note, int before, int after, const char *subject, ...)
{
    if (before == after)
        return;
    va_list values;
    va_start(values, subject);
    add(note, g_strdup_vprintf(subject, values), g_strdup_printf("%d", before), g_strdup_printf("%d", after));
    va_end(values);
}

const char *yes_or_no(bool yes)
{
    return yes ? _("Yes") : _("No");
}
