/* What the files of the campaign store share. Rows travel as GVariant tuples. */
#pragma once

#include "engine/force/force-private.h"

#include <muster/debrief.h>

/* Kind, title, time, MegaMek version, edition, rules version, value, value undamaged and units unscored. */
#define FACTS_TYPE "(isxsssiii)"
#define FACTS_COLUMNS "kind, title, time, megamek_version, edition, rules_version, bv, bv_whole, unscored"
/* Unit id, name, crew, fate, value, wounds and kills. */
#define APPEARANCE_TYPE "(sssiiii)"
#define APPEARANCE_COLUMNS "unit, name, crew, fate, bv, wounds, kills"
/* All of an entry: its facts, force, result (empty if it has none) and appearances. */
#define STAGE_TYPE "(" FACTS_TYPE "ayaya" APPEARANCE_TYPE ")"

enum {
    PART_FACTS,
    PART_FORCE,
    PART_RESULT,
    PART_APPEARANCES,
};

/* store.c */

typedef enum {
    STORE_READ,
    STORE_WRITE,
} StoreAccess;

/* Every use of the store lies between these. The first failure is kept, and makes later queries do nothing.
 */
void store_begin(MusterStore *store, StoreAccess access);
/* Commits, or rolls back and reports that failure. */
gboolean store_end(MusterStore *store, GError **error);
bool store_is_sound(const MusterStore *store);
void store_refuse(MusterStore *store, MusterError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
void store_report_damage(MusterStore *store, const char *cause);

/* VALUES is NULL, or a tuple to bind in which inner tuples are flattened; a floating one is consumed. */

/* An array of ROW_TYPE, which is empty after a failure. Caller unrefs. */
GVariant *store_query(MusterStore *store, const char *row_type, const char *sql, GVariant *values);
/* The first column of the first row, or 0. */
int store_query_int(MusterStore *store, const char *sql, GVariant *values);
void store_run(MusterStore *store, const char *sql, GVariant *values);

/* reading.c: all inside a transaction, which they fail if what is asked for is missing. */

char *campaign_dup_name(MusterStore *store, int id);
int campaign_latest(MusterStore *store, int id);
/* Empty for the result of an entry that has none, and after a failure. Caller unrefs. */
GBytes *campaign_dup_bytes(MusterStore *store, int id, int number, MusterStageFile file);
/* Arrays of FACTS_TYPE and of APPEARANCE_TYPE, in order. Caller unrefs. */
GVariant *campaign_dup_facts(MusterStore *store, int id);
GVariant *campaign_dup_appearances(MusterStore *store, int id, int number);
/* The force of an entry, or NULL after a failure. Caller unrefs. */
MusterForce *campaign_dup_force(MusterStore *store, int id, int number, MusterLibrary *library,
                                MusterEdition edition);

/* writing.c: all inside a transaction. */

int campaign_named(MusterStore *store, const char *name); /* 0 if there is none */
int campaign_insert(MusterStore *store, const char *name);
/* STAGE is a STAGE_TYPE, which is consumed if floating. FINGERPRINT is that of its result, or empty. */
void campaign_append(MusterStore *store, int id, GVariant *stage, const char *fingerprint);

/* stage.c */

/* Caller frees each. */
char *dup_rules_version(void);
/* The same for two files that differ only in layout, comments or encoding. */
char *dup_fingerprint(MusterDocument *document);
/* Trimmed and on one line. NULL, with an error, if it is blank or too long. */
char *dup_tidy_name(const char *name, GError **error);

MusterForce *force_from_bytes(GBytes *bytes, MusterLibrary *library, MusterEdition edition, GError **error);
MusterForce *force_copy(const MusterForce *force, GError **error);
void appearance_add(GVariantBuilder *appearances, const char *id, const MusterUnit *unit, MusterFate fate,
                    int kills);
/* A floating STAGE_TYPE, scored now. It ends APPEARANCES, and leaves FORCE repaired. RESULT may be NULL. */
GVariant *stage_new(MusterStageKind kind, const char *title, MusterForce *force, GBytes *result,
                    GVariantBuilder *appearances);

static inline bool fate_is_gone(MusterFate fate)
{
    return fate == MUSTER_FATE_LOST || fate == MUSTER_FATE_LEFT;
}

/* readiness.c */

/* The set of its machines' ids, which it owns. FORCE may be NULL. Caller unrefs. */
GHashTable *force_collect_ids(const MusterForce *force);

/* carry.c */

/* The force that follows a debrief whose questions are answered. APPEARANCES gets its units, then the lost.
 * Caller unrefs. */
MusterForce *carry_forward(const MusterDebrief *debrief, GVariantBuilder *appearances, GError **error);
