/* Assembles a design. A reader fills in the plain members of `design` and `construction`, adds mounts, slots
 * and text through these functions, and finishes. */
#pragma once

#include "engine/construction/construction.h"
#include <muster/design-reader.h>

#define MOST_STATED_BV 9999999
#define MOST_TONS 1e8

typedef struct {
    MusterDesign design; /* its mounts and mount_count are kept current; its other pointers are not set */
    MusterConstruction construction;

    /* Private */
    GByteArray *sections[SECTION_COUNT];
    GByteArray *slots[MUSTER_MAX_LOCATIONS];
    MusterMount discarded; /* stands for the mounts past the limit */
    bool over_limit;
} DesignBuilder;

/* Starts with no engine, standard plate and structure, and no location. */
void builder_init(DesignBuilder *builder);
void builder_clear(DesignBuilder *builder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DesignBuilder, builder_clear)

/* Appends to a section. Text needs no NUL, and bytes in it that are not UTF-8 are replaced. */
void builder_append(DesignBuilder *builder, DesignSection section, const void *data, gsize size);
/* Replaces a section of text. */
void builder_set_text(DesignBuilder *builder, DesignSection section, const char *text, gsize length);
void builder_add_quirk(DesignBuilder *builder, const char *name, gsize length);
/* Leaves the design unscored, naming what the file says. The first such name is kept. */
void builder_set_unknown(DesignBuilder *builder, const char *text, gsize length);

/* The same plate everywhere, with the barrier rating of its type. */
void builder_set_plate(DesignBuilder *builder, MusterArmorType type, bool clan);
Plate plate_of_type(MusterArmorType type, bool clan);

/* Adds an item that fills no slot yet, and returns its index. A bin starts full. A one-shot launcher's
 * built-in round follows it. Past MUSTER_MAX_MOUNTS this returns MUSTER_NO_MOUNT, which every function here
 * accepts, and finishing fails. */
int builder_add_mount(DesignBuilder *builder, MusterEquipmentId equipment, int location,
                      MusterMountFlags flags);
/* Valid until the next mount is added. */
MusterMount *builder_mount(DesignBuilder *builder, int mount);
/* Appends a slot to a location. */
void builder_add_slot(DesignBuilder *builder, int location, MusterSlot slot);
/* Appends a slot to the mount's own location, holding it alone. */
void builder_add_mount_slot(DesignBuilder *builder, int mount);
/* The same, if the location has fewer than ROOM. MegaMek's locations hold only so many, and a .mul cannot
 * speak of what comes after. */
void builder_offer_slot(DesignBuilder *builder, int mount, int room);
/* The slots of a location so far. Valid until the next one is added. */
const MusterSlot *builder_slots(const DesignBuilder *builder, int location, int *count);

/* Pairs Artemis, Apollo, capacitors, insulators, pulse modules and machine gun arrays with their weapons.
 * Call it once, when every mount and slot is in place. */
void builder_link(DesignBuilder *builder);

/* Works out what scoring needs, and packs the design into one allocation. Fails only past a limit. */
MusterDesign *builder_finish(DesignBuilder *builder, const char *file_name, GError **error);
