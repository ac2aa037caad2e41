/* The row that edits one rule, in whichever form its values need. */
#pragma once

#include <adwaita.h>
#include <muster/event.h>

G_BEGIN_DECLS

typedef struct MusterRuleRow MusterRuleRow;

/* It lives as long as its widget. CHANGED is called with LISTENER after each change of value. */
MusterRuleRow *muster_rule_row_new(MusterEventRule rule, void (*changed)(gpointer listener),
                                   gpointer listener);
GtkWidget *muster_rule_row_widget(const MusterRuleRow *row);
int muster_rule_row_get(const MusterRuleRow *row);
void muster_rule_row_set(MusterRuleRow *row, int value);

G_END_DECLS
