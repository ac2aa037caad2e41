/* A crew as an entity spells it. */
#pragma once

#include "engine/force/force-private.h"

#define MAX_CREW_BONUS 99

/* read.c */

typedef enum {
    SKILL_GUNNERY,
    SKILL_PILOTING,
    SKILL_ENERGY,
    SKILL_MISSILE,
    SKILL_BALLISTIC,
    SKILL_COUNT, /* and how far the aerospace set lies from the first */
} Skill;

extern const char *const seat_number_attributes[MUSTER_SEAT_NUMBER_COUNT];
extern const char *const seat_text_attributes[MUSTER_SEAT_TEXT_COUNT];
extern const char *const option_attributes[MUSTER_OPTIONS_COUNT];

void crew_read(MusterCrew *crew, MusterElement *entity, const MusterDesign *design);
/* Whether it is a <pilot> or a <crew>. */
bool element_is_crew(const MusterElement *element);
/* The one that counts, or NULL. */
MusterElement *crew_element(MusterElement *entity);
/* The element that describes a seat, or NULL. */
MusterElement *seat_element(MusterElement *crew, int seat);
/* A person's attribute, which a member inherits from the crew. NULL if it is blank. */
const char *person_get(MusterElement *person, const char *attribute);
/* The same for a skill, where one of the aerospace set falls back on its twin. */
const char *person_skill(MusterElement *person, int field);
/* Whether it has all three role-playing skills of the set that begins at FIRST. */
bool person_has_split_gunnery(MusterElement *person, int first);
/* A regular's, for a MusterSeatNumber up to artillery. */
int default_skill(int field);
/* Whether MegaMek accepts TEXT. If not, the number is untouched. */
bool text_to_skill(const char *text, int *skill);
bool text_to_wounds(const char *text, int *wounds);
MusterCrewKind crew_kind_named(const char *key);
const char *crew_kind_key(MusterCrewKind kind);
int crew_kind_seats(MusterCrewKind kind);
/* The seats whose skills count. */
const MusterSeat *crew_pilot(const MusterCrew *crew);
const MusterSeat *crew_gunner(const MusterCrew *crew);

/* edit.c */

/* Gives an entity a crew of nameless regulars. */
MusterElement *crew_add(MusterElement *entity, MusterCrewKind kind);
/* The unit's crew_element(), which is added if it has none. */
MusterElement *crew_ensure(const Unit *unit);

/* options.c */

unsigned crew_implants(const MusterCrew *crew);
/* An option list with one item changed, added or, for a NULL VALUE, taken out. Caller frees. */
char *options_dup_with(const char *options, const char *name, const char *value);
