#pragma once

#include "session/session.h"

void muster_shortcuts_show(MusterSession *session, GtkWidget *window);
