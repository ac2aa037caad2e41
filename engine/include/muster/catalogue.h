/* The equipment catalogue: every weapon, round and fitting, with its figures and all its names.
 * Plain C over constant tables built from data/equipment. Nothing allocates, every pointer is static, and all
 * is safe on any thread. */
#pragma once

#include <muster/ammunition-types.h>
#include <muster/decls.h>
#include <muster/edition.h>
#include <muster/equipment-ids.h>
#include <muster/equipment-traits.h>
#include <muster/equipment-types.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

MUSTER_BEGIN_DECLS

/* An index into the catalogue. It changes between builds, so files and databases hold internal names. */
typedef uint16_t MusterEquipmentId;

typedef enum {
    MUSTER_KIND_NONE,
    MUSTER_KIND_WEAPON,
    MUSTER_KIND_AMMO, /* bombs and coolant pods too */
    MUSTER_KIND_MISC, /* armour and structure too */
} MusterEquipmentKind;

typedef enum {
    MUSTER_TECH_ALL,
    MUSTER_TECH_INNER_SPHERE,
    MUSTER_TECH_CLAN,
} MusterTechBase;

/* Figures that depend on the carrier or the mount's size. The catalogue holds 0 for them. */
typedef enum {
    MUSTER_VARIES_BV = 1 << 0,
    MUSTER_VARIES_TONS = 1 << 1,
    MUSTER_VARIES_COST = 1 << 2,
    MUSTER_VARIES_SLOTS = 1 << 3,
} MusterVaries;

typedef struct {
    uint64_t flags[2]; /* test with muster_equipment_is() */
    double bv;         /* ammunition: of a full bin in edition 0.51; see muster_ammo_bv() */
    double tons, cost;
    double kg_per_shot; /* ammunition */
    uint16_t type;      /* MusterItemType */
    uint16_t year;      /* of its first prototype; 0 if it has always existed */
    uint16_t heat;
    uint16_t rack;              /* missiles in a salvo, or a gun's calibre */
    uint16_t damage;            /* weapons: at short range. Ammunition: of each missile or point of calibre */
    uint16_t shots;             /* ammunition: in a bin of `tons`, in edition 0.51; see muster_ammo_shots() */
    MusterEquipmentId standard; /* ammunition: what it is a munition of, or itself */
    uint16_t profile;           /* private */
    uint8_t kind;               /* MusterEquipmentKind */
    uint8_t tech;               /* MusterTechBase */
    uint8_t level;              /* MusterRulesLevel */
    uint8_t varies;             /* MusterVaries */
    uint8_t family;             /* MusterAmmoFamily, of weapons and ammunition */
    uint8_t munition;           /* MusterMunition */
    uint8_t slots;              /* on a Mek or a suit; for a bomb, the hardpoints that it takes */
    uint8_t vehicle_slots, support_vehicle_slots;
    int8_t to_hit;
} MusterEquipment;

/* Arrays run short, medium, long, extreme. */
typedef struct {
    double strike_damage[4]; /* Alpha Strike, without fire control */
    double strike_aided[4];  /* with Artemis IV, Apollo or a capacitor; zeros if none helps it */
    double strike_burn[4];   /* the heat that it gives its target */
    double infantry_damage;  /* for each trooper */
    float aero_damage[4];
    uint16_t range[4], water_range[4];
    uint16_t damage[3];
    uint16_t explosion;     /* damage when the weapon itself is hit */
    uint16_t capacitor_bv;  /* what a capacitor adds to a PPC that takes one */
    MusterEquipmentId bay;  /* the bay that holds it on large craft */
    MusterEquipmentId ammo; /* its standard round */
    uint8_t minimum_range;
    uint8_t surge_heat;   /* the average that a prototype laser's die adds */
    uint8_t bay_class;    /* MusterBayClass */
    uint8_t strike_class; /* MusterStrikeClass */
    uint8_t strike_heat;  /* where Alpha Strike counts other than its heat */
    uint8_t infantry_range, infantry_crew;
} MusterWeaponProfile;

/* What armour, structure and armour kits add. */
typedef struct {
    double points_per_ton; /* 0 where it depends on the carrier */
    double kg_per_point;   /* suits and ProtoMeks */
    double damage_divisor; /* armour kits */
    uint8_t code;          /* MusterArmorType or MusterStructureType */
} MusterMaterial;

/* Indexed by id. The entry of MUSTER_NO_EQUIPMENT is all zeros. */
extern const MusterEquipment *const muster_catalogue;

static inline const MusterEquipment *muster_equipment(MusterEquipmentId id)
{
    return &muster_catalogue[id];
}

static inline bool muster_equipment_is(const MusterEquipment *item, MusterEquipmentFlag flag)
{
    return (item->flags[flag / 64] >> (flag % 64)) & 1;
}

/* Ids run from 1 to one less than this. */
int muster_catalogue_size(void);
/* Both are all zeros for an item of another kind. */
const MusterWeaponProfile *muster_weapon_profile(MusterEquipmentId id);
const MusterMaterial *muster_material(MusterEquipmentId id);

/* Names. They are the game's own, and are not translated. */

const char *muster_equipment_name(MusterEquipmentId id);          /* "LRM 20 Ammo" */
const char *muster_equipment_internal_name(MusterEquipmentId id); /* "IS Ammo LRM-20", as a .mul spells it */
/* "Semi-guided", or "Standard": what tells it from the other munitions of its bin. */
const char *muster_munition_name(MusterEquipmentId id);

/* The item that goes by NAME, in any case, or MUSTER_NO_EQUIPMENT. NAME need not end in a zero. */
MusterEquipmentId muster_equipment_find(const char *name, size_t length);
/* The same, then with "Clan " or "IS " in front, as MegaMek reads a design. */
MusterEquipmentId muster_equipment_find_for(const char *name, size_t length, bool clan);

/* Armour and structure, of that tech base if both have the type. MUSTER_NO_EQUIPMENT if there is none. */
MusterEquipmentId muster_armor_of_type(MusterArmorType type, bool clan);
MusterEquipmentId muster_structure_of_type(MusterStructureType type, bool clan);
/* By the name in a .mtf header, less any "(Inner Sphere)": "Ferro-Fibrous", "Standard Armor", "IS Endo
 * Steel". */
MusterEquipmentId muster_armor_find(const char *name, size_t length, bool clan);
MusterEquipmentId muster_structure_find(const char *name, size_t length, bool clan);

/* Ammunition. */

double muster_ammo_bv(MusterEquipmentId ammo, MusterEdition edition);
int muster_ammo_shots(MusterEquipmentId ammo, MusterEdition edition);
/* The standard round of a weapon, such as a one-shot launcher holds, or MUSTER_NO_EQUIPMENT. */
MusterEquipmentId muster_weapon_standard_ammo(MusterEquipmentId weapon);

static inline bool muster_ammo_feeds(const MusterEquipment *ammo, const MusterEquipment *weapon)
{
    return ammo->family == weapon->family && ammo->rack == weapon->rack;
}

/* Who is being armed. */
typedef struct {
    bool clan, mixed_tech;
    bool protomek;
    bool aerospace;
    MusterEdition edition;
} MusterAmmoCarrier;

#define MUSTER_MAX_MUNITIONS 192

/* What a bin built for AMMO may hold, standard rounds first, AMMO among them. Returns how many. */
int muster_ammo_alternatives(MusterEquipmentId ammo, MusterAmmoCarrier carrier,
                             MusterEquipmentId alternatives[MUSTER_MAX_MUNITIONS]);

/* Bombs, in MegaMek's order, which old unit lists number from 0. MUSTER_NO_EQUIPMENT past the last. */
MusterEquipmentId muster_bomb_at(int index);

MUSTER_END_DECLS
