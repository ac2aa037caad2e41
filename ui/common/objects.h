/* Short forms of GObject and GTK calls that many types make. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A signal that returns nothing and has one ARGUMENT, or none if that is G_TYPE_NONE. */
guint muster_signal_new(gpointer class, const char *name, GType argument);

/* Calls CALLBACK with LISTENER as its first argument, for as long as LISTENER lives. */
void muster_listen(gpointer source, const char *signal, GCallback callback, gpointer listener);

void muster_widget_set_css_class(gpointer widget, const char *name, gboolean present);

/* Leaves the label alone, and so costs no layout, if it says that already. Empty or NULL TEXT hides it. */
void muster_label_show(GtkLabel *label, const char *text);

/* The wheel then scrolls the page, wherever the pointer rests. */
void muster_ignore_scrolling(GtkWidget *widget);

/* Its value then follows each keystroke, and Enter presses the window's default button. */
void muster_spin_button_make_eager(GtkSpinButton *button);

/* A row whose texts are plain, and never read as markup. */
AdwActionRow *muster_text_row_new(const char *title, const char *subtitle);
/* Cuts its title and subtitle short instead of wrapping them. */
void muster_row_keep_to_one_line(AdwActionRow *row);

/* Removes every row, and leaves the placeholder. */
void muster_list_box_clear(GtkListBox *list);

/* LABEL is plain text, with no mnemonic. A floating TARGET is consumed. */
void muster_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target);

G_END_DECLS
