/* Keys that one widget answers to, beside those of its class. A TRIGGER is like "<Control>z". */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* WIDGET owns it. */
GtkShortcutController *muster_keys_new(gpointer widget, GtkPropagationPhase phase);
void muster_keys_add_action(GtkShortcutController *keys, const char *trigger, const char *action);
/* ARGUMENT may be NULL. A floating one is consumed. */
void muster_keys_add_func(GtkShortcutController *keys, const char *trigger, GtkShortcutFunc func,
                          GVariant *argument);
/* The arrow and page keys of a list. STEP's argument is the number of rows to move by. */
void muster_keys_add_steps(GtkShortcutController *keys, int page, GtkShortcutFunc step, gpointer data);

G_END_DECLS
