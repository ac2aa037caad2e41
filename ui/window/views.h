/* What a window can show. To add a view or a unit page, add a line to a table in views.c. */
#pragma once

#include "session/session.h"

typedef enum {
    MUSTER_WITH_ROSTER = 1 << 0, /* beside it, where there is room */
    MUSTER_WITH_VALUE = 1 << 1,
} MusterCompanions;

typedef struct {
    const char *name;                           /* for muster_session_show() */
    const char *title;                          /* untranslated */
    GtkWidget *(*make)(MusterSession *session); /* called when it is first shown */
    const char *icon;
    MusterCompanions companions;
    gboolean needs_units; /* so it has nothing true to say of a file that cannot be read */
} MusterPage;

/* Each ends with a NULL name. */
extern const MusterPage muster_views[];
extern const MusterPage muster_unit_pages[];

extern const MusterPage muster_value_pane;

/* NULL if PAGES has none of that name. */
const MusterPage *muster_page_find(const MusterPage *pages, const char *name);

/* A placeholder that makes the page's widget when it is first shown. */
GtkWidget *muster_page_new(const MusterPage *page, MusterSession *session);

/* "<Alt>1" for the first of muster_views, "<Control>1" for the first of muster_unit_pages. Caller frees. */
char *muster_page_dup_shortcut(const MusterPage *pages, const MusterPage *page);
