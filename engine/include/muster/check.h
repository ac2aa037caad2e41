/* Checking a force: all that is wrong with its file, what MegaMek would do about it, and the fixes. */
#pragma once

#include <muster/force.h>
#include <muster/report.h>

MUSTER_BEGIN_DECLS

typedef enum {
    MUSTER_SEVERITY_ERROR,   /* the file's fault: MegaMek refuses it, drops a unit or ignores a value, or the
                                load is impossible */
    MUSTER_SEVERITY_WARNING, /* doubtful, but it loads */
    MUSTER_SEVERITY_NOTE,    /* a gap of Muster's or of the library at hand; it never fails a file */
    MUSTER_SEVERITY_COUNT,
} MusterSeverity;

const char *muster_severity_key(MusterSeverity severity);   /* "error": stable, for JSON */
const char *muster_severity_label(MusterSeverity severity); /* translated */

typedef struct {
    const char *label; /* translated: "Set gunnery to 8" */
    bool safe;         /* there is nothing to choose, so muster_check_fix_all() applies it */
} MusterFix;

/* All of it belongs to its MusterFindings. Text is translated and plain, never markup. */
typedef struct {
    MusterSeverity severity;
    const char *code;      /* stable: "skill-range" */
    int line;              /* from 1; 0 if it is about no line */
    int unit;              /* MUSTER_NO_UNIT if it is about the whole file */
    const char *unit_name; /* NULL without a unit */
    const char *message;
    const char *effect;            /* what MegaMek would do; NULL where that is beside the point */
    const MusterFix *const *fixes; /* the best first; only the first can be safe */
    int fix_count;
} MusterFinding;

/* "Atlas AS7-D, line 4". Caller frees. */
char *muster_finding_dup_place(const MusterFinding *finding);
/* The labels of its fixes on one line, or NULL if it has none. Caller frees. */
char *muster_finding_dup_fixes(const MusterFinding *finding);

/* What one check found, in the order of the file. It outlives its force, and any thread may read it. */
typedef struct MusterFindings MusterFindings;

MusterFindings *muster_findings_ref(MusterFindings *findings);
void muster_findings_unref(MusterFindings *findings);
int muster_findings_count(const MusterFindings *findings);
const MusterFinding *muster_findings_get(const MusterFindings *findings, int position);
int muster_findings_count_severity(const MusterFindings *findings, MusterSeverity severity);
bool muster_findings_pass(const MusterFindings *findings); /* none is an error */
/* How many have a safe fix. */
int muster_findings_count_fixable(const MusterFindings *findings);
/* "2 errors, 1 warning", or "No problems". Caller frees. */
char *muster_findings_dup_summary(const MusterFindings *findings);

/* Further rules, such as an event's. FUNC gets each well-formed force, on the thread that checks it. */
typedef struct {
    void (*func)(MusterFindings *findings, const MusterForce *force, gconstpointer data);
    gconstpointer data;
} MusterExtraCheck;

/* For an extra check. The line is that of UNIT, which may be MUSTER_NO_UNIT. CODE is static. */
void muster_findings_add(MusterFindings *findings, const MusterForce *force, MusterSeverity severity,
                         const char *code, int unit, const char *format, ...) G_GNUC_PRINTF(6, 7);

/* EXTRA may be NULL. Caller unrefs. */
MusterFindings *muster_check_force(MusterForce *force, const MusterExtraCheck *extra);

/* The same check in parts, so that other work can go on between them. The force must not change, even by a
 * preview, while it is continued. EXTRA is copied, and its data must last as long as the run. */
typedef struct MusterCheckRun MusterCheckRun;

MusterCheckRun *muster_check_run_new(MusterForce *force, const MusterExtraCheck *extra);
/* Makes up to that many VISITS, of which each unit needs two. NULL until it is complete, and then the
 * findings, once. Caller unrefs. */
MusterFindings *muster_check_run_continue(MusterCheckRun *run, int visits);
void muster_check_run_free(MusterCheckRun *run);

/* One undo step. FIX is one of FINDINGS, which must be of FORCE as it is now, or it is MUSTER_ERROR_CHANGED.
 */
gboolean muster_check_fix(MusterForce *force, const MusterFindings *findings, const MusterFix *fix,
                          GError **error);
/* Applies every safe fix, and those of the findings that they bring to light, as one undo step.
 * Returns how many, or -1. */
int muster_check_fix_all(MusterForce *force, GError **error);

/* Many files. */

typedef struct {
    GFile *file;
    char *name;               /* for people: the path from the folder that was given, or the file's name */
    MusterFindings *findings; /* never NULL */
    bool unreadable;          /* it could not be opened; its one finding says why */
    int unit_count;
    MusterTotals totals;
} MusterCheckedFile;

/* "4 units, 5,959 BV"; empty if it has none. Caller frees. */
char *muster_checked_file_dup_figures(const MusterCheckedFile *checked);

/* Checks each GFile of FILES, and for a folder every .mul below it in the order of their names. Blocks; safe
 * on any thread. Returns MusterCheckedFiles, which the array owns, or NULL if cancelled. Caller unrefs. */
GPtrArray *muster_check_files(const GPtrArray *files, MusterLibrary *library, MusterEdition edition,
                              const MusterExtraCheck *extra, MusterProgressFunc progress,
                              gpointer progress_data, GCancellable *cancellable, GError **error);
/* The same for one open force, whose `file` may be NULL. Caller unrefs. */
GPtrArray *muster_check_list_force(MusterForce *force, MusterFindings *findings);
/* "9 of 12 files pass". Caller frees. */
char *muster_check_dup_tally(const GPtrArray *checked);

/* One report on MusterCheckedFiles. BASIS says what they were checked against. Caller frees. */
char *muster_check_dup_report(const GPtrArray *checked, const char *basis, MusterReportFormat format);
/* Writes it in the format of the file's extension: .md, .csv, and text for any other. */
gboolean muster_check_write_report(const GPtrArray *checked, const char *basis, GFile *file, GError **error);
/* The designs, rules and event that were checked against. EVENT is a name, or NULL. Caller frees. */
char *muster_check_dup_basis(const MusterLibrary *library, MusterEdition edition, const char *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterCheckRun, muster_check_run_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterFindings, muster_findings_unref)

MUSTER_END_DECLS
