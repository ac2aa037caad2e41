/* The ids by which one entity names another. */
#pragma once

#include "engine/force/force-private.h"

/* references.c */

typedef enum {
    ID_UNIT,    /* externalId */
    ID_NETWORK, /* c3UUID */
    ID_GAME,
    ID_KIND_COUNT,
} IdKind;

typedef struct {
    const char *wrapper, *name; /* the wrapper is NULL for a child of the entity */
    const char *attribute;      /* NULL if the id is the text */
    IdKind kind;
} Reference;

/* The elements that name another unit, ending with a NULL name. */
extern const Reference references[];
/* Caller frees. */
char *reference_dup_id(const Reference *reference, MusterElement *element);

/* Maps ids to others. An id that maps to NULL is gone. */
typedef struct {
    GHashTable *tables[ID_KIND_COUNT];
    bool closed; /* so are those that it lacks */
} IdMap;

void id_map_init(IdMap *map);
void id_map_clear(IdMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(IdMap, id_map_clear)
/* Copies both. A blank FROM is passed over. */
void id_map_add(IdMap *map, IdKind kind, const char *from, const char *to);
void id_map_forget(IdMap *map, IdKind kind, const char *id);
/* NULL for the ways of having no id. */
const char *id_or_null(const char *id);
/* A unit's own id of that kind, or NULL. */
const char *unit_id(const Unit *unit, IdKind kind);
/* Rewrites or removes what an entity says of others. */
void references_rewrite(MusterElement *entity, const IdMap *map);
/* The same for the passengers of its bays alone. */
void references_rewrite_bays(MusterElement *entity, const IdMap *map);

/* renewal.c */

typedef struct {
    IdMap ids; /* from those of the originals to those of their copies */
    GHashTable *taken[ID_KIND_COUNT];
    int last_game_id;
} Renewal;

void renewal_init(Renewal *renewal, const MusterForce *force);
void renewal_clear(Renewal *renewal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Renewal, renewal_clear)
/* A positive one that nothing has or names. */
int renewal_take_game_id(Renewal *renewal);
/* Keeps the game id of a unit that is still to be copied from being given out. */
void renewal_expect(Renewal *renewal, const Unit *unit);
/* Replaces those of the copy's own ids that the force already uses. */
void renewal_renew(Renewal *renewal, MusterElement *copy);
