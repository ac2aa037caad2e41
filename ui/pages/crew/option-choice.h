/* The weapon, range or other value of an ability. It emits "chosen" when the player picks one. */
#pragma once

#include <adwaita.h>
#include <muster/crew.h>
#include <muster/design.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_OPTION_CHOICE (muster_option_choice_get_type())
G_DECLARE_FINAL_TYPE(MusterOptionChoice, muster_option_choice, MUSTER, OPTION_CHOICE, AdwBin)

MusterOptionChoice *muster_option_choice_new(const MusterOption *option);
/* Offers what suits DESIGN, which may be NULL, and selects HELD. It is hidden if that is NULL. */
void muster_option_choice_show(MusterOptionChoice *self, const MusterDesign *design, const char *held);
/* As a file spells it, or NULL if nothing is offered. Borrowed until the next showing. */
const char *muster_option_choice_get_value(MusterOptionChoice *self);

G_END_DECLS
