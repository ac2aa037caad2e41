/* One unit after a match: its crew, value, diagram and bars, and repairs to tick off.
 *
 * Signals
 *   kept-changed   the player chose to keep this salvage, or not to */
#pragma once

#include "views/repairs/salvage.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_REPAIR_CARD (muster_repair_card_get_type())
G_DECLARE_FINAL_TYPE(MusterRepairCard, muster_repair_card, MUSTER, REPAIR_CARD, GtkBox)

MusterRepairCard *muster_repair_card_new(MusterSession *session);
/* RANKED puts the most valuable repairs first; otherwise they go by location. Keeps neither pointer. */
void muster_repair_card_show(MusterRepairCard *self, const MusterReview *review, const MusterUnit *unit,
                             gboolean ranked);
/* Whether it last showed that unit, as it now is. */
gboolean muster_repair_card_is_of(MusterRepairCard *self, const MusterUnit *unit);

G_END_DECLS
