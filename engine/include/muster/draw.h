/* Designs picked at random from a search's results. */
#pragma once

#include <muster/library.h>

MUSTER_BEGIN_DECLS

typedef struct {
    GPtrArray *entries; /* each MusterEntry in the order drawn; they belong to their library */
    guint matches;      /* how many there were to draw from */
    guint32 seed;
} MusterDraw;

/* Up to COUNT different entries of RESULTS, each as likely as another, passing over those that a .mul cannot
 * name. The same results, in the same order, and the same seed give the same draw. MUSTER_ERROR_IMPOSSIBLE if
 * there is none to draw. Caller frees. */
MusterDraw *muster_draw_new(const GPtrArray *results, guint count, guint32 seed, GError **error);
void muster_draw_free(MusterDraw *draw);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterDraw, muster_draw_free)

MUSTER_END_DECLS
