/* The portrait, name and callsign of one seat of the selected crews. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_IDENTITY (muster_identity_get_type())
G_DECLARE_FINAL_TYPE(MusterIdentity, muster_identity, MUSTER, IDENTITY, GtkBox)

/* The session must have a current unit. */
void muster_identity_show(MusterIdentity *self, MusterSession *session, int seat);

G_END_DECLS
