/* The player's tags on the selected design. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_TAG_EDITOR (muster_tag_editor_get_type())
G_DECLARE_FINAL_TYPE(MusterTagEditor, muster_tag_editor, MUSTER, TAG_EDITOR, GtkBox)

GtkWidget *muster_tag_editor_new(MusterBrowser *browser);
/* A design must be selected. */
void muster_tag_editor_refresh(MusterTagEditor *self);

G_END_DECLS
