/* C3 and its kin: who may link to whom, and the edits that do it. A unit's own state is its `link`. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

/* The most units that a network of this kind holds. */
int muster_network_limit(MusterNetworkKind kind);

/* The indexes (int) of the units in its network, itself included; empty if it is alone. Caller unrefs. */
GArray *muster_force_network_members(const MusterForce *force, int unit);

/* How many more units could link straight to UNIT. A C3 slave, or a unit whose set does not work, takes none.
 */
int muster_force_free_links(const MusterForce *force, int unit);

/* Whether UNIT can join TARGET: as its subordinate in C3, and as its peer otherwise. The error says why not.
 */
gboolean muster_force_can_link(const MusterForce *force, int unit, int target, GError **error);
/* The indexes (int) of every such target. Caller unrefs. */
GArray *muster_force_link_targets(const MusterForce *force, int unit);

/* What to offer a player who is looking at UNIT. */

/* "Master", "Slave of Atlas AS7-CM". Translated. Caller frees. */
char *muster_force_dup_network_role(const MusterForce *force, const MusterUnit *unit);
/* The unit that a newcomer to its network would link to, or MUSTER_NO_UNIT. */
int muster_unit_network_hub(const MusterUnit *unit);
/* The indexes (int) of the units with C3 equipment outside its network, nearest first. Caller unrefs. */
GArray *muster_force_network_outsiders(const MusterForce *force, const MusterUnit *unit);

typedef struct {
    int other;          /* the outsider that it is about */
    int joiner, target; /* for muster_force_link() */
} MusterLinkOffer;

/* Up to MOST MusterLinkOffers: UNIT joins an outsider, or one that has no link to lose joins it. Caller
 * unrefs. */
GArray *muster_force_link_offers(const MusterForce *force, const MusterUnit *unit, guint most);
/* Why an outsider has no offer. Translated. Caller frees. */
char *muster_force_dup_link_refusal(const MusterForce *force, const MusterUnit *unit,
                                    const MusterUnit *other);
/* The indexes (int) of UNIT and every other unlinked unit of its kind, if they make one network with nothing
 * to choose. Otherwise empty. Caller unrefs. */
GArray *muster_force_evident_network(const MusterForce *force, const MusterUnit *unit);

/* Each of these is one undo step. */

/* UNIT leaves its old network. A master that takes another master becomes a company commander. */
gboolean muster_force_link(MusterForce *force, int unit, int target, GError **error);
/* Makes one network of a selection, choosing the masters, or says why there can be none. */
gboolean muster_force_link_all(MusterForce *force, const int *units, int count, GError **error);
/* Cuts every link to and from them. */
gboolean muster_force_unlink(MusterForce *force, const int *units, int count, GError **error);

MUSTER_END_DECLS
