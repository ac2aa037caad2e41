/* What differs between the oldest and the newest GTK and libadwaita that Muster builds against.
 * OWNER is kept alive until its callback has run, and its window is the dialog's parent. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum {
    MUSTER_CHOOSE_FILE,
    MUSTER_CHOOSE_FILES,
    MUSTER_CHOOSE_FOLDER,
    MUSTER_CHOOSE_SAVE,
} MusterChoiceKind;

typedef struct {
    MusterChoiceKind kind;
    const char *title;
    const char *filter_name, *suffix; /* "Unit Lists", "mul"; NULL for any file */
    const char *name;                 /* the name to suggest for saving, or NULL */
    GFile *folder;                    /* where to start, or NULL */
} MusterFileChoice;

/* Called with each chosen file, which is borrowed, or once with NULL if the player cancels. */
typedef void (*MusterChosenFunc)(gpointer owner, GFile *file);

void muster_choose_file(GtkWidget *owner, const MusterFileChoice *choice, MusterChosenFunc chosen);

typedef struct {
    const char *id, *label; /* the label has a mnemonic */
    AdwResponseAppearance appearance;
} MusterResponse;

typedef void (*MusterResponseFunc)(gpointer owner, const char *id);

/* RESPONSES ends with a NULL id; Escape gives the first and Enter the suggested one. NULL RESPONSES is
 * a lone Close button. RESPONDED may be NULL. The texts are plain, never markup. */
void muster_alert(GtkWidget *owner, const char *heading, const char *body, const MusterResponse *responses,
                  MusterResponseFunc responded);

typedef void (*MusterTextFunc)(gpointer owner, const char *text);

/* Asks for one line, such as a name. ENTERED gets it trimmed, and is not called if the player cancels. */
void muster_prompt(GtkWidget *owner, const char *heading, const char *initial, const char *accept_label,
                   MusterTextFunc entered);

/* PROPERTY and the rest are those of libadwaita's About dialog, ending with NULL. */
void muster_show_about(GtkWidget *owner, const char *property, ...) G_GNUC_NULL_TERMINATED;

/* For an item whose child takes the focus in its place. */
void muster_list_item_pass_focus(GtkListItem *item);

/* The colour of the widget's text. */
GdkRGBA muster_widget_color(GtkWidget *widget);

G_END_DECLS
