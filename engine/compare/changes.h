/* Collects MusterDeltas. */
#pragma once

#include <muster/compare.h>

/* Where the next changes go, and what they are about. */
typedef struct {
    GPtrArray *changes;
    MusterDeltaKind kind;
    const char *location;
} ChangeNote;

GPtrArray *changes_new(void);

/* Each adds a change if the two differ. The subject is a format. Empty or NULL text reads as "None". */
void note_text(ChangeNote note, const char *before, const char *after, const char *subject, ...)
    G_GNUC_PRINTF(4, 5);
void note_number(ChangeNote note, int before, int after, const char *subject, ...) G_GNUC_PRINTF(4, 5);

const char *yes_or_no(bool yes);

/* All but the links, which need the whole match. */
void note_unit_changes(GPtrArray *changes, const MusterComparison *comparison, const MusterUnit *before,
                       const MusterUnit *after);
