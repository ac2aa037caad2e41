/* One ammunition bin: its munition and its rounds.
 *
 * Actions: bin.munition, with an equipment id. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_BIN_CARD (muster_bin_card_get_type())
G_DECLARE_FINAL_TYPE(MusterBinCard, muster_bin_card, MUSTER, BIN_CARD, GtkBox)

/* Shows a bin of the current unit, which has a design, or a one-shot launcher's round. */
void muster_bin_card_show(MusterBinCard *self, MusterSession *session, int mount);

G_END_DECLS
