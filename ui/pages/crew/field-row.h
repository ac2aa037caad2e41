/* The row that shows one field of the selection and edits it. */
#pragma once

#include "pages/crew/fields.h"

typedef struct MusterFieldRow MusterFieldRow;

/* It lives as long as its widget, and SESSION must too. */
MusterFieldRow *muster_field_row_new(MusterSession *session, const MusterCrewField *field);
GtkWidget *muster_field_row_widget(const MusterFieldRow *self);

/* Hides the row if no selected unit has the field. Returns what it shows. */
MusterSpread muster_field_row_show(MusterFieldRow *self, int seat);
