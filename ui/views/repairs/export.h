/* Writes the repair list to a file. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* SUFFIX is "txt", "md" or "csv". */
void muster_repairs_export_choose(MusterSession *session, GtkWidget *parent, const char *suffix);
/* In the format that its name asks for. */
void muster_repairs_export(MusterSession *session, GtkWidget *parent, GFile *file);

G_END_DECLS
