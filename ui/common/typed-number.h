/* Numbers as a person types them: grouped and pointed like the figures around the entry. */
#pragma once

#include <gtk/gtk.h>

/* TYPED with no spaces or grouping, and a full stop as its decimal point. Caller frees. */
char *muster_dup_plain_number(const char *typed);

/* The whole number that its text now says. Its value lags behind until the typing ends. */
int muster_spin_button_read(GtkSpinButton *button);
/* Without this it takes "6,000" for 6. */
void muster_spin_button_accept_grouping(GtkSpinButton *button);
/* It is then as wide as its text, and at least DIGITS wide. */
void muster_spin_button_fit_text(GtkSpinButton *button, int digits);
/* Its value then follows each keystroke, and Enter presses the window's default button. */
void muster_spin_button_make_eager(GtkSpinButton *button);
