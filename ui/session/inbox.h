/* What reaches the main thread from outside it: calls over D-Bus, a screen reader's among them, and the
 * results of tasks and portals. Any of them may ask for a force, so they wait while a worker has one, and the
 * main loop goes on drawing. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Before anything is exported on a bus. From then on, it is the main thread's default context. */
void muster_inbox_open(void);

/* These nest. Nothing is lost meanwhile, and the order is kept. */
void muster_inbox_hold(void);
void muster_inbox_release(void);

/* What is begun between these two ends even while the inbox is held. */
void muster_inbox_begin_bypass(void);
void muster_inbox_end_bypass(void);

G_END_DECLS
