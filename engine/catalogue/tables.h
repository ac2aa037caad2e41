/* The constant tables that generator/generate.py writes. They hold offsets, never pointers. */
#pragma once

#include <muster/catalogue.h>

#define CATALOGUE_LONGEST_NAME 120
#define CATALOGUE_BUCKET_BITS 15

/* Offsets into catalogue_text. */
typedef struct {
    uint32_t display, internal, munition;
} CatalogueNames;

typedef struct {
    double bv[MUSTER_EDITION_COUNT];
    uint16_t shots[MUSTER_EDITION_COUNT];
} CatalogueRounds;

typedef struct {
    uint32_t key; /* an offset into catalogue_keys, which are in lower case */
    uint16_t length;
    MusterEquipmentId id; /* MUSTER_NO_EQUIPMENT in an empty bucket */
} CatalogueBucket;

#pragma GCC visibility push(hidden)

extern const int catalogue_size;
extern const MusterEquipment catalogue_items[];
extern const CatalogueNames catalogue_names[];
extern const char catalogue_text[];

/* An item's `profile` indexes the one for its kind. Each starts with an empty row. */
extern const MusterWeaponProfile catalogue_weapons[];
extern const CatalogueRounds catalogue_rounds[];
extern const MusterMaterial catalogue_materials[];

extern const CatalogueBucket catalogue_buckets[1 << CATALOGUE_BUCKET_BITS];
extern const char catalogue_keys[];

/* By type, then Inner Sphere or Clan. */
extern const MusterEquipmentId catalogue_armor[MUSTER_ARMOR_TYPE_COUNT][2];
extern const MusterEquipmentId catalogue_structure[MUSTER_STRUCTURE_TYPE_COUNT][2];

extern const int catalogue_bomb_count;
extern const MusterEquipmentId catalogue_bombs[];

#pragma GCC visibility pop

static inline int catalogue_profile(MusterEquipmentId id, MusterEquipmentKind kind)
{
    return catalogue_items[id].kind == kind ? catalogue_items[id].profile : 0;
}
