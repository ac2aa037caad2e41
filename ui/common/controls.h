/* Short forms of the calls that many widgets make on their parts. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void muster_widget_set_css_class(gpointer widget, const char *name, gboolean present);
/* Leaves the label alone, and so costs no layout, if it says that already. Empty or NULL TEXT hides it. */
void muster_label_show(GtkLabel *label, const char *text);
/* While the label is cut short, its tooltip gives the whole text. */
void muster_label_tell_when_cut(GtkLabel *label);
/* The wheel then scrolls the page, wherever the pointer rests. */
void muster_ignore_scrolling(GtkWidget *widget);
/* LABEL is plain text, with no mnemonic. A floating TARGET is consumed. */
void muster_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target);

/* Shows each GtkStringObject on one line, from LEAST to MOST characters wide. Caller unrefs. */
GtkListItemFactory *muster_text_factory_new(PangoEllipsizeMode cut, int least, int most);

G_END_DECLS
