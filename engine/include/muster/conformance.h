/* Compares a library's battle values with a table of figures from elsewhere. */
#pragma once

#include <muster/library.h>

MUSTER_BEGIN_DECLS

typedef struct {
    int line;
    char *file;
    char *value;
} MusterTableRow;

/* The MusterTableRows of tab-separated text whose heading names `file` and COLUMN. Rows in which COLUMN is
 * blank are left out. NAME is for messages. Caller unrefs the array, which owns its rows. */
GArray *muster_figure_table_read(const char *name, GBytes *text, const char *column, GError **error);

typedef struct {
    const MusterEntry *entry;
    int expected;
    const char *reason; /* from the register, or NULL */
} MusterDifference;

typedef struct {
    char *trait;            /* what its designs have in common, or NULL for those that share nothing */
    int compared;           /* designs in the table that have the trait */
    GPtrArray *differences; /* MusterDifference */
} MusterCluster;

typedef struct {
    int compared, exact, registered;
} MusterAgreement;

typedef struct {
    MusterAgreement families[MUSTER_FAMILY_COUNT];
    GPtrArray *differences; /* every MusterDifference, in the table's order */
    GArray *clusters;       /* MusterCluster: the unregistered ones, most telling trait first */
    GPtrArray *missing;     /* files in the table that the library lacks */
    GPtrArray *needless;    /* files in the register that do not differ */
} MusterConformance;

/* FIGURES holds the rows of a `bv` column, and REASONS, which may be NULL, those of a `reason` column. Both,
 * and the library, must outlive the result. NAME is what messages call the figures. */
MusterConformance *muster_conformance_new(MusterLibrary *library, MusterEdition edition, const char *name,
                                          GArray *figures, GArray *reasons, GError **error);
void muster_conformance_free(MusterConformance *conformance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterConformance, muster_conformance_free)

MUSTER_END_DECLS
