/* Short forms of the calls that make and connect signals. */
#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* A signal that returns nothing and has one ARGUMENT, or none if that is G_TYPE_NONE. */
guint muster_signal_new(gpointer class, const char *name, GType argument);
/* Calls CALLBACK with LISTENER as its first argument, for as long as LISTENER lives. */
void muster_listen(gpointer source, const char *signal, GCallback callback, gpointer listener);
/* Calls HOOK whenever any object of TYPE emits SIGNAL, for the rest of the run. */
void muster_signal_hook(GType type, const char *signal, GSignalEmissionHook hook, gpointer data);

G_END_DECLS
