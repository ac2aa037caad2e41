/* The designs of the library that would bring a lance nearer to a formation. */
#include "config.h"

#include "lineup-private.h"

#include "engine/library/index/entry.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* What is asked of a design for each lance, which is a small part of its entry. */
typedef struct {
    const MusterEntry *entry;
    guint64 match;
    int bv[MUSTER_EDITION_COUNT];
    int year;
    guint16 kind;
    guint8 family, level;
    bool clan;
} Recruit;

struct MusterRecruits {
    MusterLibrary *library;
    const MusterFormation *formation;
    const MusterEvent *event;
    bool one_for_a_chassis;
    GArray *recruits;
    GArray *kinds; /* MusterMember: the few ways in which designs differ to the formation, `match` aside */
};

/* Where a design would go, and how near the lance would then be. */
typedef struct {
    bool is_known;
    int replaces;
    bool completes;
    int distance;
    int like; /* the value that it should be near */
} Placing;

/* A whole number that sorts by distance, strangeness, gap in value and position, in that order. */
typedef guint64 Rank;

#define POSITION_BITS 24
#define GAP_BITS 28
#define STRANGENESS_BITS 4

/* What the lance's units are like. */
typedef struct {
    guint families;
    bool clan, inner_sphere;
    int newest, mean_bv;
    MusterRulesLevel level;
} Character;

static Character character_of(const MusterLineup *lineup)
{
    Character character = {0};

    for (int i = 0; i < lineup->count; i++) {
        const MusterEntry *entry = lineup->entries[i];
        if (!entry)
            continue;
        character.families |= 1U << entry->family;
        character.clan |= entry->clan;
        character.inner_sphere |= !entry->clan;
        character.newest = MAX(character.newest, entry->year);
        character.level = MAX(character.level, entry->rules_level);
        character.mean_bv += muster_lineup_unit(lineup, i)->value.bv_fresh / lineup->count;
    }
    return character;
}

/* A bit for each way in which it differs, the gravest highest. */
static int strangeness_of(const Recruit *recruit, const Character *character)
{
    bool other_family = !(character->families >> recruit->family & 1);
    bool other_tech = !(recruit->clan ? character->clan : character->inner_sphere);

    return other_family << 3 | other_tech << 2 | (recruit->level > character->level) << 1 |
           (recruit->year > character->newest);
}

static guint16 intern_kind(GArray *kinds, MusterMember member)
{
    for (guint i = 0; i < kinds->len; i++) {
        const MusterMember *kind = &g_array_index(kinds, MusterMember, i);
        if (kind->meets == member.meets && kind->eligible == member.eligible && kind->ideal == member.ideal &&
            kind->groupable == member.groupable)
            return i;
    }
    return g_array_append_val(kinds, member)->len - 1;
}

MusterRecruits *muster_recruits_new(MusterLibrary *library, const MusterFormation *formation,
                                    const MusterEvent *event, const char *text)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, text, 0);
    GArray *recruits = g_array_new(FALSE, FALSE, sizeof(Recruit));
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(MusterMember));

    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entry_in_turn(entries, i);
        if (entry->shadowed || !muster_event_may_allow_entry(event, entry))
            continue;
        MusterMember member = muster_formation_member(formation, entry);
        if (!member.eligible && !member.ideal)
            continue;
        Recruit recruit = {entry,
                           member.match,
                           .year = entry->year,
                           .kind = intern_kind(kinds, member),
                           .family = entry->family,
                           .level = entry->rules_level,
                           .clan = entry->clan};
        memcpy(recruit.bv, entry->bv, sizeof recruit.bv);
        g_array_append_val(recruits, recruit);
    }
    return g_memdup2(&(MusterRecruits){library, formation, event, !*text, recruits, kinds},
                     sizeof(MusterRecruits));
}

void muster_recruits_free(MusterRecruits *recruits)
{
    g_array_unref(recruits->recruits);
    g_array_unref(recruits->kinds);
    g_free(recruits);
}

/* How near the lance is with MEMBER at PLACE, which is either a unit's or the first vacant one. */
static int distance_with(const MusterVerdict *verdict, MusterMember member, int place, bool *completes)
{
    MusterMember members[MUSTER_MAX_LINEUP_UNITS];
    int count = MAX(verdict->count, place + 1);

    memcpy(members, verdict->members, sizeof members);
    members[place] = member;
    *completes = muster_formation_is_met(verdict->formation, members, count);
    /* Adding is no help once the places left cannot make up for the rest. */
    if (place == verdict->count && muster_formation_shortfall(verdict->formation, members, count,
                                                              verdict->size) == MUSTER_FORMATION_HOPELESS)
        return G_MAXINT;
    return formation_distance(verdict->formation, members, count, verdict->size);
}

/* One lance's look at the recruits. */
typedef struct {
    const MusterRecruits *recruits;
    const MusterLineup *lineup;
    MusterVerdict verdict;
    Character character;
    bool adding;
    Placing *placings; /* of each kind: matching each unit in turn, and then none */
} Search;

/* Finds the best place for MEMBER. Its distance is the verdict's own if none helps. */
static Placing place_member(const Search *search, MusterMember member)
{
    const MusterVerdict *verdict = &search->verdict;
    Placing best = {true, MUSTER_NO_UNIT, .distance = verdict->distance, .like = search->character.mean_bv};
    int last = search->adding ? verdict->count : verdict->count - 1;

    for (int place = last; place >= (search->adding ? last : 0); place--) {
        bool completes;
        int distance = distance_with(verdict, member, place, &completes);
        if (distance >= best.distance)
            continue;
        const MusterUnit *replaced = search->adding ? NULL : muster_lineup_unit(search->lineup, place);
        best = replaced ? (Placing){true, replaced->index, completes, distance, replaced->value.bv_fresh}
                        : (Placing){true, MUSTER_NO_UNIT, completes, distance, best.like};
    }
    return best;
}

/* Recruits of one kind that match the same unit go to the same place, so it is found once. */
static const Placing *placing_of(const Search *search, const Recruit *recruit)
{
    int count = search->verdict.count, twin = 0;

    while (twin < count && search->verdict.members[twin].match != recruit->match)
        twin++;
    Placing *placing = &search->placings[recruit->kind * (count + 1) + twin];
    if (!placing->is_known) {
        MusterMember member = g_array_index(search->recruits->kinds, MusterMember, recruit->kind);
        member.match = recruit->match;
        *placing = place_member(search, member);
    }
    return placing;
}

/* Returns how many recruits would help. */
static guint rank_recruits(const Search *search, Rank *ranks)
{
    const GArray *recruits = search->recruits->recruits;
    MusterEdition edition = muster_force_edition(search->lineup->force);
    guint count = 0;

    for (guint i = 0; i < recruits->len; i++) {
        const Recruit *recruit = &g_array_index(recruits, Recruit, i);
        const Placing *placing = placing_of(search, recruit);
        if (placing->distance == search->verdict.distance)
            continue;
        Rank rank = (Rank)placing->distance << STRANGENESS_BITS | strangeness_of(recruit, &search->character);
        rank = rank << GAP_BITS | MIN(abs(recruit->bv[edition] - placing->like), (1 << GAP_BITS) - 1);
        ranks[count++] = rank << POSITION_BITS | i;
    }
    return count;
}

static void sift_down(Rank *heap, guint count, guint at)
{
    Rank sinking = heap[at];

    for (guint child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (sinking <= heap[child])
            break;
        heap[at] = heap[child];
    }
    heap[at] = sinking;
}

/* Removes the best from a heap of COUNT, and returns its position. */
static guint take_best(Rank *heap, guint count)
{
    Rank best = heap[0];

    heap[0] = heap[count - 1];
    sift_down(heap, count - 1, 0);
    return best & ((1 << POSITION_BITS) - 1);
}

static bool event_allows(const MusterEvent *event, MusterLibrary *library, const MusterEntry *entry)
{
    if (!event)
        return true;
    const MusterDesign *design = muster_library_load(library, entry, NULL);
    return design && muster_event_allows_design(event, design);
}

/* Only the first few of thousands are wanted, so they are drawn from a heap and not sorted. */
static void draw_suggestions(const Search *search, GArray *suggestions, guint limit)
{
    const MusterRecruits *all = search->recruits;
    g_autoptr(GHashTable) chassis = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree Rank *heap = g_new(Rank, all->recruits->len + 1);
    guint count = rank_recruits(search, heap);

    for (guint parent = count / 2; parent > 0; parent--)
        sift_down(heap, count, parent - 1);
    for (; count > 0 && suggestions->len < limit; count--) {
        const Recruit *recruit = &g_array_index(all->recruits, Recruit, take_best(heap, count));
        const MusterEntry *entry = recruit->entry;
        bool is_repeat = all->one_for_a_chassis && g_hash_table_contains(chassis, entry->chassis);
        if (is_repeat || !event_allows(all->event, all->library, entry))
            continue;
        const Placing *placing = placing_of(search, recruit);
        g_hash_table_add(chassis, (gpointer)entry->chassis);
        g_array_append_vals(suggestions, &(MusterSuggestion){entry, placing->replaces, placing->completes},
                            1);
    }
}

GArray *muster_recruits_suggest(const MusterRecruits *recruits, const MusterLineup *lineup, guint limit)
{
    GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(MusterSuggestion));
    MusterVerdict verdict = muster_lineup_judge(lineup, recruits->formation);

    if (verdict.met)
        return suggestions;
    g_autofree Placing *placings = g_new0(Placing, (gsize)recruits->kinds->len * (verdict.count + 1));
    bool adding =
        muster_formation_shortfall(verdict.formation, verdict.members, verdict.count, verdict.size) > 0;
    draw_suggestions(&(Search){recruits, lineup, verdict, character_of(lineup), adding, placings},
                     suggestions, limit);
    return suggestions;
}

GArray *muster_lineup_suggest(const MusterLineup *lineup, const MusterFormation *formation,
                              const MusterEvent *event, const char *text, guint limit)
{
    MusterLibrary *library = muster_force_library(lineup->force);

    if (!library || muster_lineup_judge(lineup, formation).met)
        return g_array_new(FALSE, FALSE, sizeof(MusterSuggestion));
    g_autoptr(MusterRecruits) recruits = muster_recruits_new(library, formation, event, text);
    return muster_recruits_suggest(recruits, lineup, limit);
}

gboolean muster_lineup_follow(const MusterLineup *lineup, const MusterSuggestion *suggestion,
                              MusterSkills skills, GError **error)
{
    /* Those who watch the force may free both as soon as it changes. */
    MusterForce *force = lineup->force;
    int replaced = suggestion->replaces, last = lineup->units[lineup->count - 1];
    bool adding = replaced == MUSTER_NO_UNIT;
    const MusterDesign *design = muster_library_load(muster_force_library(force), suggestion->entry, error);

    if (!design)
        return FALSE;
    muster_force_begin(force, adding ? _("Add Unit") : _("Replace Unit"));
    int unit = muster_force_add(force, design, adding ? last : replaced, error);
    gboolean done =
        unit != MUSTER_NO_UNIT &&
        muster_force_set_skills(force, &unit, 1, MUSTER_EVERY_SEAT, skills.gunnery, skills.piloting, error) &&
        (adding || muster_force_remove(force, &replaced, 1, error));
    muster_force_end(force, done);
    return done;
}
