/* What the player asks of the generator. It emits "changed" whenever that does. */
#pragma once

#include "session/session.h"

#include <muster/generate.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_GENERATE_FORM (muster_generate_form_get_type())
G_DECLARE_FINAL_TYPE(MusterGenerateForm, muster_generate_form, MUSTER, GENERATE_FORM, GtkBox)

/* It starts from the session's force, budget and event. */
MusterGenerateForm *muster_generate_form_new(MusterSession *session);

/* Fills REQUEST, which borrows from the session and the library, and returns its designs for the caller to
 * unref. NULL until the library has been read. */
GPtrArray *muster_generate_form_read(MusterGenerateForm *self, MusterGenerateRequest *request);
void muster_generate_form_pick_seed(MusterGenerateForm *self);

G_END_DECLS
