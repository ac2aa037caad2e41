/* The files other than its own that a session's commands read and write. */
#pragma once

#include "common/compat.h"
#include "session/session.h"

G_BEGIN_DECLS

/* FILE is borrowed. */
typedef void (*MusterSessionFileFunc)(MusterSession *session, GtkWidget *parent, GFile *file);
/* Starts in the open list's folder, unless CHOICE has one. CHOSEN is not called if the player cancels. */
void muster_session_choose_file(MusterSession *session, GtkWidget *parent, MusterFileChoice choice,
                                MusterSessionFileFunc chosen);

typedef struct {
    gboolean (*write)(gpointer data, GFile *file, GError **error); /* on a worker thread */
    gpointer data;                                                 /* taken */
    GDestroyNotify free_data;
    const char *done;    /* the toast, with "%s" for the file's name */
    const char *heading; /* of the alert if it fails */
} MusterExport;

/* Writes FILE to its end, even if the last window closes meanwhile. */
void muster_session_export(MusterSession *session, GFile *file, const MusterExport *export);

G_END_DECLS
