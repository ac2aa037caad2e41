/* Finds a design's sprite among loose files and atlases. */
#pragma once

#include <muster/pictures.h>

typedef struct Sprites Sprites;

/* ROOTS are the GFiles that may hold data/images, the first overriding the rest. Reads their tables. */
Sprites *sprites_new(GPtrArray *roots);
void sprites_free(Sprites *sprites);

/* As muster_pictures_find_sprite(), for one thread at a time. */
GFile *sprites_find(Sprites *sprites, const MusterDesign *design, MusterAtlasRegion *region);
