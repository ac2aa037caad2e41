/* Everything that the player can ask for by menu or key. To add a command, add a line to the table in
 * commands.c: its action, menu item, shortcut and line in the shortcuts window all follow from that. */
#pragma once

#include "session/session.h"

typedef enum {
    MUSTER_MENU_NONE,
    /* The sections of the main menu, in order. */
    MUSTER_MENU_NEW,
    MUSTER_MENU_SAVE,
    MUSTER_MENU_EXPORT,
    MUSTER_MENU_BUILD,
    MUSTER_MENU_CHECK,
    MUSTER_MENU_MATCH,
    MUSTER_MENU_APP,
    /* Those of the menu for the selected units. */
    MUSTER_MENU_UNITS,
    MUSTER_MENU_CONDITION,
    MUSTER_MENU_NETWORK,
    MUSTER_MENU_ORDER,
    MUSTER_MENU_LANCE,
} MusterMenuSection;

typedef enum {
    MUSTER_NEEDS_NOTHING,
    MUSTER_NEEDS_FORCE, /* a well-formed list, even an empty one */
    MUSTER_NEEDS_UNIT,
} MusterNeeds;

typedef struct {
    const char *action; /* with its prefix */
    const char *label;  /* untranslated, with a mnemonic */
    MusterMenuSection section;
    /* "<Control>d", or NULL. One without a modifier works only in the roster. */
    const char *shortcut;
    /* If set, the window makes a "win." action of it, which is enabled when its needs are met. */
    void (*run)(MusterSession *session, GtkWidget *window);
    MusterNeeds needs;
} MusterCommand;

/* Ends with a NULL action. */
extern const MusterCommand muster_commands[];

/* The sections from FIRST to LAST, some as submenus. Caller unrefs. */
GMenuModel *muster_commands_dup_menu(MusterMenuSection first, MusterMenuSection last);

/* These come after the focused widget's own keys, so that Ctrl+Z in a text field undoes the typing. */
void muster_commands_add_shortcuts(GtkWidget *widget, gboolean is_roster);

void muster_commands_add_actions(GtkApplicationWindow *window, MusterSession *session);
void muster_commands_enable(GActionMap *actions, MusterNeeds met);
