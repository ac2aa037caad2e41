#include <muster/match.h>

enum {
    BEFORE,
    AFTER,
    SIDE_COUNT
};

typedef struct {
    const MusterIdentity *units;
    int count;
    bool *paired;
    bool *sound; /* it has an id that neither list repeats */
} Side;

/* Beside the design, which every round but the first asks for. */
typedef enum {
    SAME_ID = 1 << 0,
    SAME_CREW_ID = 1 << 1,
    SAME_NAME = 1 << 2,
    SAME_SKILLS = 1 << 3,
} Likeness;

/* The units that are alike. Each array is indexed by whether the id is sound. */
typedef struct {
    GQueue waiting[2];
    int counts[SIDE_COUNT][2];
} Bucket;

typedef struct {
    int counts[SIDE_COUNT];
    int before;
} IdUse;

/* MegaMek writes -1 for no id. */
static const char *real_id(const char *id)
{
    return g_str_equal(id, "-1") ? "" : id;
}

MusterIdentity muster_unit_identity(const MusterUnit *unit)
{
    MusterIdentity identity = {real_id(unit->id), unit->chassis, unit->model, "", "", 0, 0};
    if (unit->design) {
        identity.chassis = unit->design->chassis;
        identity.model = unit->design->model;
    }
    if (unit->crew.seat_count > 0) {
        const MusterSeat *seat = &unit->crew.seats[0];
        identity.crew_id = real_id(seat->texts[MUSTER_SEAT_ID]);
        identity.crew_name = seat->texts[MUSTER_SEAT_NAME];
        identity.gunnery = seat->numbers[MUSTER_SEAT_GUNNERY];
        identity.piloting = seat->numbers[MUSTER_SEAT_PILOTING];
    }
    return identity;
}

const char *muster_match_key(MusterMatchKind kind)
{
    static const char *const keys[] = {NULL, "id", "crew", "design"};
    return keys[kind];
}

static void pair(Side *sides, GArray *matches, int after, MusterMatch match)
{
    sides[BEFORE].paired[match.before] = sides[AFTER].paired[after] = true;
    g_array_index(matches, MusterMatch, after) = match;
}

static void match_ids(Side *sides, GArray *matches)
{
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < sides[side].count; i++) {
            const char *id = sides[side].units[i].id;
            IdUse *use = g_hash_table_lookup(uses, id);
            if (!use) {
                use = g_new0(IdUse, 1);
                use->before = i;
                g_hash_table_insert(uses, (gpointer)id, use);
            }
            use->counts[side]++;
        }
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < sides[side].count; i++) {
            const char *id = sides[side].units[i].id;
            const IdUse *use = g_hash_table_lookup(uses, id);
            sides[side].sound[i] = *id && use->counts[BEFORE] <= 1 && use->counts[AFTER] <= 1;
            if (side == AFTER && sides[side].sound[i] && use->counts[BEFORE])
                pair(sides, matches, i, (MusterMatch){use->before, MUSTER_MATCHED_BY_ID, false});
        }
    }
}

static void bucket_free(gpointer data)
{
    Bucket *bucket = data;
    g_queue_clear(&bucket->waiting[false]);
    g_queue_clear(&bucket->waiting[true]);
    g_free(bucket);
}

/* NULL if the unit is paired already, or lacks an id that LIKENESS asks for. */
static Bucket *bucket_of(GHashTable *buckets, const Side *side, int index, Likeness likeness)
{
    const MusterIdentity *unit = &side->units[index];
    if (side->paired[index] || (likeness & SAME_ID && !*unit->id) ||
        (likeness & SAME_CREW_ID && !*unit->crew_id))
        return NULL;
    /* XML cannot hold the separator. */
    g_autofree char *key = g_strdup_printf(
        "%s\1%s\1%s\1%s\1%s\1%d\1%d", unit->chassis, unit->model, likeness & SAME_ID ? unit->id : "",
        likeness & SAME_CREW_ID ? unit->crew_id : "", likeness & SAME_NAME ? unit->crew_name : "",
        likeness & SAME_SKILLS ? unit->gunnery : 0, likeness & SAME_SKILLS ? unit->piloting : 0);
    Bucket *bucket = g_hash_table_lookup(buckets, key);
    if (!bucket) {
        bucket = g_new0(Bucket, 1);
        g_hash_table_insert(buckets, g_steal_pointer(&key), bucket);
    }
    return bucket;
}

static int count_candidates(const Bucket *bucket, int side, bool for_sound)
{
    return bucket->counts[side][false] + (for_sound ? 0 : bucket->counts[side][true]);
}

/* The queue with the earliest unit that may be paired with one whose id is SOUND or not. It may be empty. */
static GQueue *next_queue(Bucket *bucket, bool sound)
{
    GQueue *unsound_ids = &bucket->waiting[false], *sound_ids = &bucket->waiting[true];
    if (sound || !sound_ids->head)
        return unsound_ids;
    if (!unsound_ids->head)
        return sound_ids;
    return GPOINTER_TO_INT(sound_ids->head->data) < GPOINTER_TO_INT(unsound_ids->head->data) ? sound_ids
                                                                                             : unsound_ids;
}

static void match_alike(Side *sides, GArray *matches, Likeness likeness)
{
    g_autoptr(GHashTable) buckets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, bucket_free);
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < sides[side].count; i++) {
            Bucket *bucket = bucket_of(buckets, &sides[side], i, likeness);
            if (bucket)
                bucket->counts[side][sides[side].sound[i]]++;
            if (bucket && side == BEFORE)
                g_queue_push_tail(&bucket->waiting[sides[side].sound[i]], GINT_TO_POINTER(i));
        }
    }
    MusterMatchKind kind = likeness & ~SAME_ID ? MUSTER_MATCHED_BY_CREW : MUSTER_MATCHED_BY_DESIGN;
    for (int i = 0; i < sides[AFTER].count; i++) {
        Bucket *bucket = bucket_of(buckets, &sides[AFTER], i, likeness);
        GQueue *queue = bucket ? next_queue(bucket, sides[AFTER].sound[i]) : NULL;
        if (!queue || !queue->head)
            continue;
        int before = GPOINTER_TO_INT(g_queue_pop_head(queue));
        bool ambiguous = count_candidates(bucket, BEFORE, sides[AFTER].sound[i]) > 1 ||
                         count_candidates(bucket, AFTER, sides[BEFORE].sound[before]) > 1;
        pair(sides, matches, i, (MusterMatch){before, kind, ambiguous});
    }
}

GArray *muster_match_units(const MusterIdentity *before, int before_count, const MusterIdentity *after,
                           int after_count)
{
    static const Likeness rounds[] = {
        SAME_CREW_ID, SAME_ID | SAME_NAME | SAME_SKILLS, SAME_NAME | SAME_SKILLS, SAME_NAME, SAME_ID, 0,
    };
    gsize total = (gsize)before_count + (gsize)after_count;
    g_autofree bool *paired = g_new0(bool, total + 1);
    g_autofree bool *sound = g_new0(bool, total + 1);
    Side sides[SIDE_COUNT] = {
        {before, before_count, paired, sound},
        {after, after_count, paired + before_count, sound + before_count},
    };
    GArray *matches = g_array_sized_new(FALSE, FALSE, sizeof(MusterMatch), (guint)after_count);
    for (int i = 0; i < after_count; i++)
        g_array_append_vals(matches, &(MusterMatch){MUSTER_NO_UNIT, MUSTER_MATCHED_NOT, false}, 1);
    match_ids(sides, matches);
    for (gsize i = 0; i < G_N_ELEMENTS(rounds); i++)
        match_alike(sides, matches, rounds[i]);
    return matches;
}
