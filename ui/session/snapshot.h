/* The open list as it is now, for a worker to read while the player's own goes on changing. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

typedef struct MusterSnapshot MusterSnapshot;

MusterSnapshot *muster_snapshot_take(MusterSession *session);
void muster_snapshot_free(MusterSnapshot *snapshot);
/* A force that no other thread knows of. NAME is as for muster_document_new(). Caller unrefs. */
MusterForce *muster_snapshot_read(const MusterSnapshot *snapshot, const char *name, GError **error);

G_END_DECLS
