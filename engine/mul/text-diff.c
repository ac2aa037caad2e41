#include "engine/base/text.h"
#include "line-match.h"
#include "reading.h"

#include <muster/text-diff.h>

/* With its line end, so that a change of line end is a difference. */
typedef struct {
    const char *text;
    gsize length;
} Line;

typedef struct {
    GArray *lines;
    int *ids;
    guint8 *kept;
    int count;
    int next; /* the first line that is in no hunk yet */
} Side;

static guint hash_line(gconstpointer key)
{
    const Line *line = key;
    guint hash = 2166136261U;
    for (gsize i = 0; i < line->length; i++)
        hash = (hash ^ (guchar)line->text[i]) * 16777619U;
    return hash;
}

static gboolean lines_equal(gconstpointer a, gconstpointer b)
{
    const Line *one = a, *other = b;
    return one->length == other->length && memcmp(one->text, other->text, one->length) == 0;
}

static GArray *split_lines(GBytes *bytes)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    gsize length;
    const char *at = text_of_bytes(bytes, &length), *end = at + length;
    while (at < end) {
        Line line = {at};
        while (at < end && !mul_is_line_end(*at))
            at++;
        at += mul_has_prefix(at, end, "\r\n") ? 2 : at < end;
        line.length = at - line.text;
        g_array_append_val(lines, line);
    }
    return lines;
}

/* IDS maps each line seen so far to its id. */
static Side read_side(GBytes *bytes, GHashTable *ids)
{
    GArray *lines = split_lines(bytes);
    Side side = {lines, g_new(int, lines->len + 1), g_new0(guint8, lines->len + 1), (int)lines->len};
    for (int i = 0; i < side.count; i++) {
        Line *line = &g_array_index(lines, Line, i);
        gpointer id;
        if (!g_hash_table_lookup_extended(ids, line, NULL, &id)) {
            id = GUINT_TO_POINTER(g_hash_table_size(ids));
            g_hash_table_insert(ids, line, id);
        }
        side.ids[i] = GPOINTER_TO_INT(id);
    }
    return side;
}

static void clear_side(Side *side)
{
    g_array_unref(side->lines);
    g_free(side->ids);
    g_free(side->kept);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, clear_side)

static void clear_line(gpointer line)
{
    g_free(((MusterDiffLine *)line)->text);
}

static void clear_hunk(gpointer hunk)
{
    g_array_unref(((MusterHunk *)hunk)->lines);
}

static void add_line(MusterHunk *hunk, MusterLineKind kind, Side *before, Side *after)
{
    const Side *side = kind == MUSTER_LINE_ADDED ? after : before;
    Line line = g_array_index(side->lines, Line, side->next);
    while (line.length > 0 && mul_is_line_end(line.text[line.length - 1]))
        line.length--;
    MusterDiffLine added = {kind, .text = g_utf8_make_valid(line.text, line.length)};
    if (kind != MUSTER_LINE_ADDED) {
        added.old_line = ++before->next;
        hunk->old_count++;
    }
    if (kind != MUSTER_LINE_REMOVED) {
        added.new_line = ++after->next;
        hunk->new_count++;
    }
    g_array_append_val(hunk->lines, added);
}

/* How many unchanged lines come next. */
static int count_kept(const Side *before, const Side *after)
{
    int count = 0;
    while (before->kept[before->next + count] && after->kept[after->next + count])
        count++;
    return count;
}

static gboolean ends_after(const Side *before, const Side *after, int kept)
{
    return before->next + kept == before->count && after->next + kept == after->count;
}

/* Starts with LEADING unchanged lines, and takes in every change whose context touches that of the last. */
static MusterHunk read_hunk(Side *before, Side *after, int leading, int context)
{
    MusterHunk hunk = {before->next + 1, 0, after->next + 1, 0,
                       g_array_new(FALSE, FALSE, sizeof(MusterDiffLine))};
    g_array_set_clear_func(hunk.lines, clear_line);
    int kept = leading;
    do {
        for (int i = 0; i < kept; i++)
            add_line(&hunk, MUSTER_LINE_KEPT, before, after);
        while (before->next < before->count && !before->kept[before->next])
            add_line(&hunk, MUSTER_LINE_REMOVED, before, after);
        while (after->next < after->count && !after->kept[after->next])
            add_line(&hunk, MUSTER_LINE_ADDED, before, after);
        kept = count_kept(before, after);
    } while (kept - context <= context && !ends_after(before, after, kept));
    for (int i = 0; i < MIN(kept, context); i++)
        add_line(&hunk, MUSTER_LINE_KEPT, before, after);
    return hunk;
}

GArray *muster_text_diff(GBytes *before_text, GBytes *after_text, int context)
{
    g_return_val_if_fail(context >= 0, NULL);
    g_autoptr(GHashTable) ids = g_hash_table_new(hash_line, lines_equal);
    g_auto(Side) before = read_side(before_text, ids);
    g_auto(Side) after = read_side(after_text, ids);
    mul_match_lines((MulLineIds){before.ids, before.count, before.kept},
                    (MulLineIds){after.ids, after.count, after.kept}, (int)g_hash_table_size(ids));

    GArray *hunks = g_array_new(FALSE, FALSE, sizeof(MusterHunk));
    g_array_set_clear_func(hunks, clear_hunk);
    for (;;) {
        int kept = count_kept(&before, &after), leading = MIN(kept, context);
        if (ends_after(&before, &after, kept))
            return hunks;
        before.next += kept - leading;
        after.next += kept - leading;
        MusterHunk hunk = read_hunk(&before, &after, leading, context);
        g_array_append_val(hunks, hunk);
    }
}

char *muster_text_diff_format(const GArray *hunks)
{
    static const char signs[] = {
        [MUSTER_LINE_KEPT] = ' ', [MUSTER_LINE_REMOVED] = '-', [MUSTER_LINE_ADDED] = '+'};
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < hunks->len; i++) {
        const MusterHunk *hunk = &g_array_index(hunks, MusterHunk, i);
        /* The format numbers an empty range by the line before it. */
        g_string_append_printf(text, "@@ -%d,%d +%d,%d @@\n", hunk->old_line - (hunk->old_count == 0),
                               hunk->old_count, hunk->new_line - (hunk->new_count == 0), hunk->new_count);
        for (guint j = 0; j < hunk->lines->len; j++) {
            const MusterDiffLine *line = &g_array_index(hunk->lines, MusterDiffLine, j);
            g_string_append_printf(text, "%c%s\n", signs[line->kind], line->text);
        }
    }
    return g_string_free(text, FALSE);
}
