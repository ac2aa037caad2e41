/* Numbered lines of a file's own text. */
#pragma once

#include <gtk/gtk.h>
#include <muster/document.h>

/* LINE, marked, between its neighbours. */
GtkWidget *muster_listing_new_around(MusterDocument *document, int line);
/* What saving the document would change in its file. */
GtkWidget *muster_listing_new_changes(MusterDocument *document);
