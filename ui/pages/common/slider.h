/* A slider and a typable figure for one quantity of a unit's condition. It previews while it is held, and
 * makes one undo step when it is let go. */
#pragma once

#include "pages/common/condition-edit.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SLIDER (muster_slider_get_type())
G_DECLARE_FINAL_TYPE(MusterSlider, muster_slider, MUSTER, SLIDER, GtkBox)

typedef struct {
    MusterQuantity quantity;
    const char *label;   /* "Armour" */
    const char *subject; /* "Left Arm", for those who cannot see what it stands under */
    int value, most;
    gboolean counts_harm; /* more is worse */
} MusterSliderState;

/* Shows a quantity of the session's current unit, touching only what differs. Hides it if `most` is 0. */
void muster_slider_show(MusterSlider *self, MusterSession *session, const MusterSliderState *state);

/* A pointer or key has gone down on it, or come up. */
void muster_slider_set_held(MusterSlider *self, gboolean held);

G_END_DECLS
