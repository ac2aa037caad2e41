/* Each line is KEY=VALUE. A term that is taken can be taken again as the filter spells it, and removed. */
#include "fuzz.h"

#include <muster/filter.h>

static void add_line(MusterFilter *filter, const char *line)
{
    g_auto(GStrv) sides = g_strsplit(line, "=", 2);
    g_autoptr(GError) error = NULL;
    /* Tags would read the player's own file. */
    if (g_strv_length(sides) == 2 && g_ascii_strcasecmp(sides[0], "tag") != 0 &&
        !muster_filter_add(filter, sides[0], sides[1], &error))
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static MusterLibrary *samples;
    if (!samples)
        samples = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autoptr(MusterFilter) filter = muster_filter_new(samples, MUSTER_EDITION_051);
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv line = lines; *line; line++)
        add_line(filter, *line);
    g_ptr_array_unref(muster_filter_run(filter, 0));

    for (const MusterFilterTerm *term; (term = muster_filter_term(filter, 0));) {
        const char *key = term->field->key;
        g_autofree char *value = g_strdup(term->value);
        g_assert_true(muster_filter_add(filter, key, value, NULL));
        muster_filter_remove(filter, key, value);
    }
    return 0;
}
