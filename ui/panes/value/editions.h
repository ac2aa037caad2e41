/* What the selection and the force are worth under each rules edition, with a switch between them. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_EDITIONS (muster_editions_get_type())
G_DECLARE_FINAL_TYPE(MusterEditions, muster_editions, MUSTER, EDITIONS, GtkGrid)

GtkWidget *muster_editions_new(MusterSession *session);

G_END_DECLS
