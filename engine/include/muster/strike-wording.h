/* The parts of an Alpha Strike card, in words. */
#pragma once

#include <glib.h>
#include <muster/alpha-strike.h>

MUSTER_BEGIN_DECLS

/* All four are static. Keys are stable, for JSON, and labels are translated. */
const char *muster_strike_arc_key(MusterStrikeArcSide arc);
const char *muster_strike_arc_label(MusterStrikeArcSide arc);
const char *muster_strike_battery_key(MusterStrikeBattery battery);
const char *muster_strike_battery_label(MusterStrikeBattery battery);

/* Whether a battery is worth listing: it is the standard one, or does damage in some arc. */
gboolean muster_strike_card_uses(const MusterStrikeCard *card, MusterStrikeBattery battery);

/* "3/3/0*", with a fourth figure if TO_EXTREME. Caller frees. */
char *muster_strike_dup_damage(const MusterStrikeDamage *damage, gboolean to_extreme);
/* "52 points", translated. Caller frees. */
char *muster_strike_dup_points(int points);

MUSTER_END_DECLS
