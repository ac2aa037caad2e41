/* The table that names each design's sprite: mekset.txt and the files that it includes. */
#pragma once

#include <glib.h>
#include <muster/design.h>

typedef struct Mekset Mekset;

/* The text of a file of the table, or NULL. */
typedef GBytes *(*MeksetReadFunc)(const char *name, gpointer data);

Mekset *mekset_new(void);
void mekset_free(Mekset *mekset);

/* Adds the file called NAME. Later lines override earlier ones, and a line that makes no sense is skipped. */
void mekset_add(Mekset *mekset, const char *name, MeksetReadFunc read, gpointer data);

/* Each is a picture's name below the sprite folder, as the table spells it, or NULL. It belongs to MEKSET. */
const char *mekset_exact(const Mekset *mekset, const char *name);
const char *mekset_chassis(const Mekset *mekset, const char *chassis);
const char *mekset_default(const Mekset *mekset, const MusterDesign *design);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mekset, mekset_free)
