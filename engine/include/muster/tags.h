/* The player's own tags on designs, such as "owned". They are kept in $XDG_DATA_HOME/muster/tags.json by the
 * designs' names, so that they outlast an install. One thread at a time may use them. */
#pragma once

#include <muster/library.h>

MUSTER_BEGIN_DECLS

/* The tag behind "I own this miniature". */
#define MUSTER_TAG_OWNED "owned"

typedef struct MusterTags MusterTags;

/* Reads the file, if there is one, and follows LIBRARY's renamings. A file that is damaged, or is from a
 * later Muster, is an error and is never written over. */
MusterTags *muster_tags_open(MusterLibrary *library, GError **error);
MusterTags *muster_tags_ref(MusterTags *tags);
void muster_tags_unref(MusterTags *tags);

/* The design's tags, or NULL. They belong to TAGS, until these next change. */
const char *const *muster_tags_of(const MusterTags *tags, const MusterEntry *entry);

/* Puts TAG on each MusterEntry, or takes it off, and saves. What other programs changed meanwhile is kept.
 * A tag has no comma or control character, and its case does not matter. */
gboolean muster_tags_set(MusterTags *tags, const GPtrArray *entries, const char *tag, gboolean present,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterTags, muster_tags_unref)

MUSTER_END_DECLS
