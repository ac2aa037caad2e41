/* The blocks of a .blk file: lines between <Tag> and </Tag>. As in MegaMek, tags match in any case, the first
 * block of a name wins, blocks may overlap, and blank lines and # comments do not count.
 *
 * The first fault is kept in the file and later calls return their fallbacks, so a reader needs no check of
 * its own until it has finished. Tags are passed in lower case. */
#pragma once

#include "engine/design/slice.h"
#include <stdint.h>

#define BLK_MAX_TAGS 255
#define BLK_MAX_TAG_LENGTH 63
/* Low enough that the figures of all locations sum in an int. */
#define BLK_MOST_COUNT 9999999

typedef struct {
    Slice tag;
    const char *body, *end; /* END is NULL until the closing tag is found */
} BlkBlock;

typedef struct {
    const char *name;
    Slice whole;
    char line_end;
    GError *error;

    int block_count;
    uint8_t index[2 * (BLK_MAX_TAGS + 1)]; /* a hash table of places in `blocks`, counted from 1 */
    BlkBlock blocks[BLK_MAX_TAGS];
} BlkFile;

typedef struct {
    const char *next, *end;
    char line_end;
} BlkLines;

/* NAME and TEXT must outlive the file. Whoever opens it takes `error`. */
void blk_open(BlkFile *file, const char *name, const char *text, gsize length);
/* Records that a LIMIT, which FORMAT takes, is passed in the line that holds AT, or in the whole file. */
void blk_exceed(BlkFile *file, const char *at, const char *format, int limit);
/* Records that TEXT is not something that the block TAG may hold. */
void blk_reject(BlkFile *file, const char *tag, Slice text);

/* A block that is opened and never closed is a fault once it is asked for. */
bool blk_has(BlkFile *file, const char *tag);
/* Records a fault unless the block holds a line. Returns TAG. */
const char *blk_required(BlkFile *file, const char *tag);

/* None if the block is absent. */
BlkLines blk_lines(BlkFile *file, const char *tag);
/* Lines come trimmed. */
bool blk_next_line(BlkLines *lines, Slice *line);

/* The first line, or an empty text or FALLBACK if there is none. A figure outside its bounds is a fault. */
Slice blk_text(BlkFile *file, const char *tag);
int blk_integer(BlkFile *file, const char *tag, int fallback, int least, int most);
double blk_number(BlkFile *file, const char *tag, double fallback, double most);
/* For a figure that no rule reads: records a fault if it is there and is not a number in the range. */
void blk_check_integer(BlkFile *file, const char *tag, int least, int most);
bool blk_boolean(BlkFile *file, const char *tag, bool fallback);
/* Reads from FEWEST to ROOM whole numbers up to BLK_MOST_COUNT, and returns how many. 0 on a fault. */
int blk_integers(BlkFile *file, const char *tag, int *values, int fewest, int room);
