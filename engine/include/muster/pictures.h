/* Where an install keeps its camos, portraits and sprites. It gives files and regions, never pixels.
 * Any thread may use it; the first call of each kind reads the disk. No name reaches outside the install's
 * picture folders. */
#pragma once

#include <gio/gio.h>
#include <muster/design.h>

MUSTER_BEGIN_DECLS

/* Categories as a .mul spells them. Any other is a folder, such as "Clans/Wolf/". */
#define MUSTER_CATEGORY_GENERAL "-- General --" /* the top folder */
#define MUSTER_CATEGORY_NO_CAMO "-- No Camo --"
#define MUSTER_CATEGORY_COLOUR "-- Colour Camo --" /* the file name is a colour's key */

/* The size of sprites and camos. */
#define MUSTER_SPRITE_WIDTH 84
#define MUSTER_SPRITE_HEIGHT 72

typedef struct MusterPictures MusterPictures;

typedef enum {
    MUSTER_PICTURE_CAMO,
    MUSTER_PICTURE_PORTRAIT,
    MUSTER_PICTURE_KIND_COUNT,
} MusterPictureKind;

typedef struct {
    const char *category, *name; /* what a .mul should hold: "Clans/Wolf/" and "Alpha Galaxy.jpg" */
    GFile *file;
} MusterPicture;

typedef struct {
    const char *key;     /* as in a .mul */
    const char *label;   /* for people: "Clans / Wolf" */
    GPtrArray *pictures; /* MusterPicture, by name; never empty */
} MusterPictureCategory;

/* Part of an atlas. A width of 0 is the whole picture. */
typedef struct {
    int x, y, width, height;
} MusterAtlasRegion;

typedef struct {
    const char *key;   /* as in a .mul: "OLIVE_DRAB" */
    const char *label; /* untranslated: see muster_colour_label() */
    guint32 rgb;
} MusterColour;

/* ROOT is an install's root, or NULL for the samples. A library has one already: muster_library_pictures().
 */
MusterPictures *muster_pictures_new(const char *root);
MusterPictures *muster_pictures_ref(MusterPictures *pictures);
void muster_pictures_unref(MusterPictures *pictures);

/* The MusterPictureCategory of each folder that holds pictures, by name, the top folder first. It includes
 * the player's user directory, and not the plain colours. All of it belongs to PICTURES. */
const GPtrArray *muster_pictures_categories(MusterPictures *pictures, MusterPictureKind kind);

/* The file that a .mul's category and name stand for, or NULL. It lists no folder. Caller unrefs. */
GFile *muster_pictures_find(MusterPictures *pictures, MusterPictureKind kind, const char *category,
                            const char *name);

/* The design's own sprite, else its chassis's, else the default for its type and weight.
 * A NULL DESIGN is an unknown unit. NULL if the install lacks the picture that it names. Caller unrefs. */
GFile *muster_pictures_find_sprite(MusterPictures *pictures, const MusterDesign *design,
                                   MusterAtlasRegion *region);

/* MegaMek's plain colours, in its order. Static. */
const MusterColour *muster_colours(guint *count);
/* By key, name or number, as MegaMek reads them. NULL if there is none. */
const MusterColour *muster_colour_find(const char *text);
const char *muster_colour_label(const MusterColour *colour); /* translated */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterPictures, muster_pictures_unref)

MUSTER_END_DECLS
