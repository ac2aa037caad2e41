#pragma once

#include "panes/roster/roster.h"
#include "window/notice-bar.h"
#include "window/views.h"
#include "window/window.h"

struct _MusterWindow {
    AdwApplicationWindow parent_instance;

    AdwWindowTitle *title;
    GtkWidget *open_button, *edit_buttons, *undo_button, *redo_button, *top_switcher, *bottom_switcher;
    GtkMenuButton *menu_button;
    MusterNoticeBar *notice_bar;
    AdwToastOverlay *toasts;
    GtkStack *states;
    AdwBin *welcome, *editor;
    AdwStatusPage *loading, *failed;
    GtkProgressBar *progress;

    MusterSession *session;
    MusterStorage *storage;
    GMenu *recent_menu;
    GFile *first_folder; /* where a list that was made from another is first offered for saving, or NULL */
    guint update_source, present_source, realize_source;
    gboolean verdict_wanted; /* even if the list that is opening has no error */
    gboolean narrow, close_after_save, choices_recalled;
    gboolean limits_set_aside; /* the list's own, while it has borrowed rules */

    /* NULL until a list is opened. */
    MusterRoster *roster;
    AdwViewStack *views;
    GtkWidget *value;
};

/* Brings the header bar, actions and panes up to date before the next frame. */
void muster_window_queue_update(MusterWindow *self);

/* window-editor.c */
void muster_window_build_editor(MusterWindow *self);
void muster_window_update_editor(MusterWindow *self);
void muster_window_show_page(MusterWindow *self, const char *name);

/* window-focus.c */
/* For a list that has just opened. */
void muster_window_focus_start(MusterWindow *self);
void muster_window_focus_view(MusterWindow *self);
void muster_window_focus_next_pane(MusterWindow *self, gboolean backwards);
void muster_window_add_page_keys(MusterWindow *self, const MusterPage *pages);

/* window-actions.c */
void muster_window_init_actions(MusterWindow *self);
void muster_window_update_actions(MusterWindow *self);

/* window-choices.c */
void muster_window_init_choices(MusterWindow *self);
/* For a list that is made from PARENT's. */
void muster_window_inherit_choices(MusterWindow *self, MusterWindow *parent);
void muster_window_choose_edition(MusterWindow *self, const char *key);

/* window-opening.c */
void muster_window_init_opening(MusterWindow *self);
void muster_window_choose_files(MusterWindow *self);

/* window-saving.c */
void muster_window_save(MusterWindow *self);
void muster_window_save_as(MusterWindow *self);
/* If not, it asks the player, and closes the window itself when that is settled. */
gboolean muster_window_may_close(MusterWindow *self);
