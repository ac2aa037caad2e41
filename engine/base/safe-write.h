#pragma once

#include <muster/safe-write.h>

/* Is asked after the slow part, just before the rename, to leave another program the least time to slip in.
 */
typedef struct {
    gboolean (*allows)(GFile *file, gpointer data, GError **error);
    gpointer data;
} WriteGuard;

/* As muster_safe_write(). GUARD may be NULL. */
gboolean safe_write_guarded(GFile *file, GBytes *bytes, const WriteGuard *guard, GError **error);
