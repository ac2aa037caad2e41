#pragma once

#include "session/session.h"

#include <muster/check.h>

/* Asks where to put the report on CHECKED, as a file ending in SUFFIX, and writes it. The session says what
 * they were checked against, and tells the player how it went. Takes its own references. */
void muster_export_report(GtkWidget *owner, MusterSession *session, GPtrArray *checked, const char *suffix);

/* A button for the action "check.export", which takes the suffix. */
GtkWidget *muster_export_button_new(void);
