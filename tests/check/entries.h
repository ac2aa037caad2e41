/* Twelve entries to an event, of which six pass. */
#pragma once

#include "lists.h"
#include "support/window/window.h"
#include "views/check/batch-window.h"

static const struct {
    const char *text, *said;
} entries[] = {
    {LIST("<entity chassis='Capercaillie' model='CPC9A'/>"), "is not among the sample designs"},
    {MEK("<pilot name='&lt;b>A' gunnery='9' piloting='5'/>"), "The gunnery skill is “9”"},
    {MEK(PILOT("hits='6'")), "death must be written as “Dead”"},
    {MEK(AT(4, "<armor points='40'/>")), "was built with 22"},
    {LIST(UNIT("Godwit GDW-6C", "", "")), "Its C3 slave has no master"},
    {QUAD(AT(9, "<armor points='3'/>")), "Front Right Leg is numbered “9”"},
    {"<unit><entity chassis='Shrew'></entity><entity chassis='Shr", "cut short"},
    {MEK(PILOT("nick='R&D'")), "An ampersand"},
    {MEK(""), "No problems"},
    {TANK(""), "No problems"},
    {FIGHTER(""), "No problems"},
    {LIST(UNIT("Pilot", "", "")), "No problems"},
};

static inline GStrv write_entries(void)
{
    GStrv paths = g_new0(char *, G_N_ELEMENTS(entries) + 1);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autofree char *name = g_strdup_printf("entries/entry %d.mul", (int)i + 1);
        paths[i] = test_scratch_file(name, entries[i].text);
    }
    return paths;
}

static inline void close_batch(MusterBatchWindow *batch)
{
    gpointer session = muster_batch_window_get_session(batch);
    g_object_add_weak_pointer(session, &session);
    gtk_window_destroy(GTK_WINDOW(batch));
    TEST_WAIT_UNTIL(!session);
}
