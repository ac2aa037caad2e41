/* A release packs its sprites into atlases, and keeps a map from each former file to its place in one. */
#pragma once

#include <muster/pictures.h>

/* Each gives a table from a sprite's former path to its place, both from the install's root. What precedes a
 * fault in the map is kept. Caller unrefs. */
GHashTable *atlas_read_yaml(GBytes *text);
GHashTable *atlas_read_xml(GBytes *text);

/* Splits a place, "path(x,y-w,h)", and returns the path. Any other text is a path with an empty region.
 * Caller frees. */
char *atlas_split_place(const char *place, MusterAtlasRegion *region);
