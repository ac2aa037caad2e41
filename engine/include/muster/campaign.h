/* Campaigns: a force kept through its matches, as a numbered series of entries in one SQLite store.
 * Every call that takes a store blocks on the disk. Each write is one transaction, and any number of threads
 * or programs may use the same file, each through a store of its own. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAX_CAMPAIGN_NAME 200 /* characters, in an entry's title too */
#define MUSTER_MAX_CAMPAIGN_FILE_BYTES (256 * 1024 * 1024)
#define MUSTER_CAMPAIGN_SUFFIX "muster-campaign"
#define MUSTER_NO_FIGURE (-1)

typedef struct MusterStore MusterStore;

/* A NULL PATH is the player's own, under XDG_DATA_HOME. A missing store is made. One that is damaged, or from
 * a newer Muster, gives MUSTER_ERROR_STORE here or later, and is never written to. */
MusterStore *muster_store_open(const char *path, GError **error);
void muster_store_free(MusterStore *store);
char *muster_store_dup_default_path(void); /* caller frees */

/* Stores hold these two by number: add to the end only. */
typedef enum {
    MUSTER_STAGE_START,
    MUSTER_STAGE_RECORD, /* after repairs or refits */
    MUSTER_STAGE_RESULT,
    MUSTER_STAGE_KIND_COUNT,
} MusterStageKind;

typedef enum {
    MUSTER_FATE_JOINED,
    MUSTER_FATE_KEPT, /* through a recording */
    MUSTER_FATE_FOUGHT,
    MUSTER_FATE_SAT_OUT,
    MUSTER_FATE_SALVAGED,
    MUSTER_FATE_RECOVERED, /* the force's own wreck */
    MUSTER_FATE_LOST,
    MUSTER_FATE_LEFT,
    MUSTER_FATE_COUNT,
} MusterFate;

/* The keys are stable, for JSON. */
const char *muster_stage_key(MusterStageKind kind);
const char *muster_fate_key(MusterFate fate);
const char *muster_fate_label(MusterFate fate); /* translated */

/* One entry. Its figures are those of the force that it left behind, as scored on the day. */
typedef struct {
    int number; /* from 1 */
    MusterStageKind kind;
    char *title;
    gint64 time;           /* seconds since 1970 */
    char *megamek_version; /* of the library; empty if that had none */
    char *edition;         /* a muster_edition_key() */
    char *rules_version;
    int bv, bv_whole; /* the second is the same force with no damage */
    int unscored;     /* units left out of those */

    /* Whether today's MegaMek version, edition or rules version is another. If so, the same bytes were scored
     * again, and these may differ from the figures above. */
    bool dated;
    int bv_today, unscored_today;

    int units, kills;
    int fates[MUSTER_FATE_COUNT];
} MusterStage;

/* What one entry says of one unit. */
typedef struct {
    const MusterStage *stage;
    char *name, *crew;
    MusterFate fate;
    int bv; /* MUSTER_NO_FIGURE if it is unscored or gone */
    int wounds, kills;
} MusterAppearance;

typedef struct {
    char *id;
    GPtrArray *appearances; /* MusterAppearance, oldest first; never empty */
    const MusterAppearance *latest;
    int matches, kills;
    bool serving;
} MusterCareer;

/* A reading of the store, which owns all that it points to. */
typedef struct {
    int id;
    char *name;
    GPtrArray *stages;  /* MusterStage, oldest first; never empty */
    GPtrArray *careers; /* MusterCareer, in the order of joining */
} MusterCampaign;

typedef struct {
    int id;
    char *name;
    int entries, matches;
    int bv;      /* at the latest entry */
    gint64 time; /* of that */
} MusterCampaignSummary;

/* MusterCampaignSummary, the latest used first. Caller unrefs the array, which owns them. */
GPtrArray *muster_store_list(MusterStore *store, GError **error);
/* The id of the campaign that a person named, or numbered as "#2". 0 on failure. */
int muster_store_find(MusterStore *store, const char *name, GError **error);

/* LIBRARY and EDITION are today's, against which entries are dated. Caller frees. */
MusterCampaign *muster_campaign_load(MusterStore *store, int id, MusterLibrary *library,
                                     MusterEdition edition, GError **error);
void muster_campaign_free(MusterCampaign *campaign);

#define MUSTER_LATEST_STAGE 0

typedef enum {
    MUSTER_STAGE_FORCE_FILE,
    MUSTER_STAGE_RESULT_FILE, /* as MegaMek wrote it; only a result has one */
} MusterStageFile;

/* The exact bytes that were stored. Caller unrefs. */
GBytes *muster_campaign_dup_file(MusterStore *store, int id, int number, MusterStageFile file,
                                 GError **error);

/* MegaMek returns a unit under its externalId, so each needs one of its own. */
int muster_force_count_missing_ids(const MusterForce *force);
/* Gives those units fresh ones, as one undo step. */
gboolean muster_force_give_ids(MusterForce *force, GError **error);
/* Whether it is a plain list with a machine in it. Ids are not looked at. */
gboolean muster_force_check_recordable(const MusterForce *force, GError **error);

/* FORCE must be recordable, with a library and no missing id. Returns the campaign's id, or 0 on failure. */
int muster_campaign_start(MusterStore *store, const char *name, MusterForce *force, GError **error);
/* The same needs. TITLE may be NULL. A force that has not changed is refused. */
gboolean muster_campaign_record(MusterStore *store, int id, const char *title, MusterForce *force,
                                GError **error);
gboolean muster_campaign_rename(MusterStore *store, int id, const char *name, GError **error);
/* These two are final. NUMBER must be the latest entry, and not the first. */
gboolean muster_campaign_delete(MusterStore *store, int id, GError **error);
gboolean muster_campaign_drop_stage(MusterStore *store, int id, int number, GError **error);

/* A whole campaign as one file. Caller unrefs. */
GBytes *muster_campaign_pack(MusterStore *store, int id, GError **error);
/* Checks all of such a file, then adds it as a new campaign, numbering its name if that is taken. SOURCE is
 * what messages call it. Returns the id, or 0 on failure. */
int muster_campaign_unpack(MusterStore *store, GBytes *bytes, const char *source, GError **error);
int muster_campaign_unpack_file(MusterStore *store, GFile *file, GError **error);

/* Words, all translated. Caller frees. */

char *muster_stage_dup_date(const MusterStage *stage);
/* "3 came back, 8 sat out, 1 lost, 2 kills" */
char *muster_stage_dup_summary(const MusterStage *stage);
/* Its edition, rules version and MegaMek version. */
char *muster_stage_dup_scoring(const MusterStage *stage);
/* That and what today's rules give, or NULL unless the entry is dated. */
char *muster_stage_dup_today(const MusterStage *stage);
/* Why FORCE may be the wrong list to record next, or NULL. */
char *muster_campaign_dup_caution(const MusterCampaign *campaign, const MusterForce *force);
/* "Came back, 1 kill, 2 wounds" */
char *muster_appearance_dup_summary(const MusterAppearance *appearance);
/* "2 matches, 1 kill" */
char *muster_career_dup_summary(const MusterCareer *career);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterStore, muster_store_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterCampaign, muster_campaign_free)

MUSTER_END_DECLS
