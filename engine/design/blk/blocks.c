#include "config.h"

#include "blocks.h"

#include "engine/design/fault.h"
#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define LONGEST_QUOTE 80

/* Records a fault in the line that holds AT, or in the whole file if that is NULL. */
static G_GNUC_PRINTF(3, 4) void blk_fail(BlkFile *file, const char *at, const char *format, ...)
{
    va_list arguments;

    if (file->error != NULL)
        return;
    va_start(arguments, format);
    file->error = design_fault_new(file->name, file->whole, at, format, arguments);
    va_end(arguments);
}

void blk_exceed(BlkFile *file, const char *at, const char *format, int limit)
{
    if (file->error != NULL)
        return;
    blk_fail(file, at, format, limit);
    file->error->code = MUSTER_ERROR_LIMIT;
}

void blk_reject(BlkFile *file, const char *tag, Slice text)
{
    g_autofree char *quoted = g_strndup(text.text, MIN(text.length, LONGEST_QUOTE));

    blk_fail(file, text.text, _("“%s” is not a possible value for <%s>"), quoted, tag);
}

bool blk_next_line(BlkLines *lines, Slice *line)
{
    while (lines->next < lines->end) {
        const char *end = memchr(lines->next, lines->line_end, lines->end - lines->next);

        *line = slice_trim(slice_between(lines->next, end != NULL ? end : lines->end));
        lines->next = end != NULL ? end + 1 : lines->end;
        if (line->length > 0 && line->text[0] != '#')
            return true;
    }
    return false;
}

/* The entry of the index that holds TAG, or the free one where it belongs. */
static uint8_t *index_entry(BlkFile *file, Slice tag)
{
    guint hash = 0;

    for (gsize i = 0; i < tag.length; i++)
        hash = hash * 31 + (tag.text[i] | ('a' - 'A'));
    for (;; hash++) {
        uint8_t *entry = &file->index[hash % sizeof file->index];

        if (*entry == 0 || slice_equal(file->blocks[*entry - 1].tag, tag))
            return entry;
    }
}

static void open_block(BlkFile *file, Slice tag, const char *body)
{
    uint8_t *entry = index_entry(file, tag);

    if (*entry != 0)
        return;
    if (file->block_count == BLK_MAX_TAGS) {
        blk_exceed(file, tag.text, _("the file has more than the limit of %d kinds of block"), BLK_MAX_TAGS);
        return;
    }
    file->blocks[file->block_count++] = (BlkBlock){tag, body, NULL};
    *entry = file->block_count;
}

static void close_block(BlkFile *file, Slice tag, const char *end)
{
    int place = *index_entry(file, tag);

    if (place != 0 && file->blocks[place - 1].end == NULL)
        file->blocks[place - 1].end = end;
}

/* Descriptions hold lines of HTML, which begin and end like a tag and are none. */
static bool is_tag(Slice line)
{
    return line.text[0] == '<' && line.length > 2 && line.length <= BLK_MAX_TAG_LENGTH + strlen("</>") &&
           memchr(line.text, '>', line.length) == line.text + line.length - 1;
}

static bool is_half_an_opening_tag(Slice line)
{
    return line.length > 0 && line.text[0] == '<' && memchr(line.text, '>', line.length) == NULL &&
           memchr(line.text, '/', line.length) == NULL;
}

void blk_open(BlkFile *file, const char *name, const char *text, gsize length)
{
    BlkLines lines = {text, text + length, memchr(text, '\n', length) != NULL ? '\n' : '\r'};
    Slice line = {text, 0};

    memset(file, 0, offsetof(BlkFile, blocks));
    file->name = name;
    file->whole = (Slice){text, length};
    file->line_end = lines.line_end;
    while (file->error == NULL && blk_next_line(&lines, &line)) {
        if (!is_tag(line))
            continue;
        if (line.text[1] == '/')
            close_block(file, (Slice){line.text + 2, line.length - 3}, line.text);
        else
            open_block(file, (Slice){line.text + 1, line.length - 2}, lines.next);
    }
    if (is_half_an_opening_tag(line))
        blk_fail(file, line.text, _("the file ends in the middle of a tag"));
}

static const BlkBlock *find_block(BlkFile *file, const char *tag)
{
    int place = *index_entry(file, slice_of(tag));
    const BlkBlock *block = place != 0 ? &file->blocks[place - 1] : NULL;

    if (block != NULL && block->end == NULL) {
        blk_fail(file, block->tag.text, _("<%s> is never closed"), tag);
        return NULL;
    }
    return block;
}

bool blk_has(BlkFile *file, const char *tag)
{
    return find_block(file, tag) != NULL;
}

BlkLines blk_lines(BlkFile *file, const char *tag)
{
    const BlkBlock *block = find_block(file, tag);

    return block != NULL ? (BlkLines){block->body, block->end, file->line_end}
                         : (BlkLines){file->whole.text, file->whole.text};
}

Slice blk_text(BlkFile *file, const char *tag)
{
    BlkLines lines = blk_lines(file, tag);
    Slice line;

    return blk_next_line(&lines, &line) ? line : (Slice){lines.end, 0};
}

const char *blk_required(BlkFile *file, const char *tag)
{
    const BlkBlock *block = find_block(file, tag);

    if (block == NULL)
        blk_fail(file, NULL, _("there is no <%s> block"), tag);
    else if (blk_text(file, tag).length == 0)
        blk_fail(file, block->tag.text, _("<%s> is empty"), tag);
    return tag;
}

int blk_integer(BlkFile *file, const char *tag, int fallback, int least, int most)
{
    Slice text = blk_text(file, tag);
    int value;

    if (slice_to_integer(text, &value) && value >= least && value <= most)
        return value;
    if (text.length > 0)
        blk_reject(file, tag, text);
    return fallback;
}

double blk_number(BlkFile *file, const char *tag, double fallback, double most)
{
    Slice text = blk_text(file, tag);
    double value;

    if (slice_to_number(text, &value) && value >= 0 && value <= most)
        return value;
    if (text.length > 0)
        blk_reject(file, tag, text);
    return fallback;
}

void blk_check_integer(BlkFile *file, const char *tag, int least, int most)
{
    blk_integer(file, tag, least, least, most);
}

bool blk_boolean(BlkFile *file, const char *tag, bool fallback)
{
    return blk_has(file, tag) ? slice_is(blk_text(file, tag), "true") : fallback;
}

int blk_integers(BlkFile *file, const char *tag, int *values, int fewest, int room)
{
    BlkLines lines = blk_lines(file, blk_required(file, tag));
    const char *first = lines.next;
    Slice line;
    int count = 0;

    for (; blk_next_line(&lines, &line); count++) {
        if (count < room &&
            (!slice_to_integer(line, &values[count]) || values[count] < 0 || values[count] > BLK_MOST_COUNT))
            blk_reject(file, tag, line);
    }
    if (count < fewest || count > room)
        blk_fail(file, first,
                 g_dngettext(GETTEXT_PACKAGE, "<%s> has %d figure, and this kind of unit needs from %d to %d",
                             "<%s> has %d figures, and this kind of unit needs from %d to %d", count),
                 tag, count, fewest, room);
    return file->error == NULL ? count : 0;
}
