#pragma once

#include "session/session.h"

void muster_about_show(MusterSession *session, GtkWidget *window);
