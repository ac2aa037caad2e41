/* The designs of the library that would bring a lance nearer to a formation. */
#include "config.h"

#include "lineup-private.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

typedef struct {
    MusterSuggestion suggestion;
    int distance;
    int strangeness;
    int value_gap;
} Candidate;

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
static int strangeness_of(const MusterEntry *entry, const Character *character)
{
    bool other_family = !(character->families >> entry->family & 1);
    bool other_tech = !(entry->clan ? character->clan : character->inner_sphere);

    return other_family << 3 | other_tech << 2 | (entry->rules_level > character->level) << 1 |
           (entry->year > character->newest);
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

/* Finds the best place for ENTRY. Its distance is the verdict's own if none helps. */
static Candidate place_entry(const MusterLineup *lineup, const MusterVerdict *verdict,
                             const MusterEntry *entry, bool adding)
{
    MusterMember member = muster_formation_member(verdict->formation, entry);
    Candidate best = {{entry, MUSTER_NO_UNIT}, verdict->distance};
    int last = adding ? verdict->count : verdict->count - 1;

    for (int place = last; (member.eligible || member.ideal) && place >= (adding ? last : 0); place--) {
        bool completes;
        int distance = distance_with(verdict, member, place, &completes);
        if (distance < best.distance)
            best = (Candidate){{entry, adding ? MUSTER_NO_UNIT : lineup->units[place], completes}, distance};
    }
    return best;
}

static int compare_candidates(gconstpointer first, gconstpointer second)
{
    const Candidate *a = first, *b = second;

    if (a->distance != b->distance)
        return a->distance - b->distance;
    return a->strangeness != b->strangeness ? a->strangeness - b->strangeness : a->value_gap - b->value_gap;
}

static GArray *list_candidates(const MusterLineup *lineup, const MusterVerdict *verdict, GPtrArray *entries,
                               const MusterEvent *event)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    Character character = character_of(lineup);
    MusterEdition edition = muster_force_edition(lineup->force);
    bool adding =
        muster_formation_shortfall(verdict->formation, verdict->members, verdict->count, verdict->size) > 0;

    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        if (entry->shadowed || !muster_event_may_allow_entry(event, entry))
            continue;
        Candidate candidate = place_entry(lineup, verdict, entry, adding);
        if (candidate.distance == verdict->distance)
            continue;
        int like = adding ? character.mean_bv
                          : muster_force_unit(lineup->force, candidate.suggestion.replaces)->value.bv_fresh;
        candidate.strangeness = strangeness_of(entry, &character);
        candidate.value_gap = abs(entry->bv[edition] - like);
        g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

static bool event_allows(const MusterEvent *event, MusterLibrary *library, const MusterEntry *entry)
{
    if (!event)
        return true;
    const MusterDesign *design = muster_library_load(library, entry, NULL);
    return design && muster_event_allows_design(event, design);
}

GArray *muster_lineup_suggest(const MusterLineup *lineup, const MusterFormation *formation,
                              const MusterEvent *event, const char *text, guint limit)
{
    GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(MusterSuggestion));
    MusterLibrary *library = muster_force_library(lineup->force);
    MusterVerdict verdict = muster_lineup_judge(lineup, formation);

    if (verdict.met || !library)
        return suggestions;
    g_autoptr(GPtrArray) entries = muster_library_search(library, text, 0);
    g_autoptr(GArray) candidates = list_candidates(lineup, &verdict, entries, event);
    g_autoptr(GHashTable) chassis = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < candidates->len && suggestions->len < limit; i++) {
        const MusterSuggestion *suggestion = &g_array_index(candidates, Candidate, i).suggestion;
        bool is_repeat = !*text && g_hash_table_contains(chassis, suggestion->entry->chassis);
        if (is_repeat || !event_allows(event, library, suggestion->entry))
            continue;
        g_hash_table_add(chassis, (gpointer)suggestion->entry->chassis);
        g_array_append_vals(suggestions, suggestion, 1);
    }
    return suggestions;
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
