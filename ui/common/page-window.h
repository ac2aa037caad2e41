#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows PAGE under a header bar, in a modal window over PARENT's that Escape closes. */
void muster_page_window_show(GtkWidget *parent, const char *title, GtkWidget *page);

G_END_DECLS
