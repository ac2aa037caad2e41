#include "config.h"

#include "dialogs/event/rule-row.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/rows.h"
#include "common/typed-number.h"

#include <glib/gi18n-lib.h>

#define NUMBER_CHARS 6

struct MusterRuleRow {
    MusterEventRule rule;
    MusterEventRuleInfo info;
    void (*changed)(gpointer listener);
    gpointer listener;
    gboolean setting;

    GtkWidget *widget;
    GtkSwitch *toggle;
    GtkSpinButton *number;
    GtkCheckButton *checks[]; /* one for each choice of a set */
};

static const char *const hints[MUSTER_EVENT_RULE_COUNT] = {
    [MUSTER_EVENT_MAX_BV] = N_("Counted with skills and force bonuses"),
    [MUSTER_EVENT_BEST_SKILL] = N_("Lower numbers are better"),
    [MUSTER_EVENT_MAX_SKILL_GAP] = N_("Between gunnery and piloting"),
};

static void changed_cb(MusterRuleRow *row)
{
    if (row->info.kind == MUSTER_EVENT_SET) {
        g_autofree char *label = muster_event_dup_value_label(row->rule, muster_rule_row_get(row));
        adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(row->widget), label);
    }
    row->changed(row->listener);
}

static void watch(MusterRuleRow *row, gpointer control, const char *signal)
{
    g_signal_connect_swapped(control, signal, G_CALLBACK(changed_cb), row);
}

static void add_control(MusterRuleRow *row, gpointer control, const char *signal)
{
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    muster_name(control, row->info.label);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row->widget), control);
    watch(row, control, signal);
}

/* The player who switches a limit on goes on to type it. */
static void switched_cb(MusterRuleRow *row)
{
    if (!row->setting && gtk_switch_get_active(row->toggle))
        gtk_widget_grab_focus(GTK_WIDGET(row->number));
}

static void build_switch(MusterRuleRow *row)
{
    row->widget =
        GTK_WIDGET(muster_text_row_new(row->info.label, hints[row->rule] ? _(hints[row->rule]) : ""));
    row->toggle = g_object_new(GTK_TYPE_SWITCH, "can-focus", FALSE, NULL);
    if (row->info.kind == MUSTER_EVENT_NUMBER) {
        row->number = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(
            row->info.min, row->info.max, row->rule == MUSTER_EVENT_MAX_BV ? 100 : 1));
        gtk_spin_button_set_value(row->number, row->info.usual);
        muster_spin_button_accept_grouping(row->number);
        muster_spin_button_fit_text(row->number, NUMBER_CHARS);
        g_object_bind_property(row->toggle, "active", row->number, "visible", G_BINDING_SYNC_CREATE);
        g_signal_connect_swapped(row->toggle, "notify::active", G_CALLBACK(switched_cb), row);
        muster_ignore_scrolling(GTK_WIDGET(row->number));
        add_control(row, row->number, "value-changed");
    }
    add_control(row, row->toggle, "notify::active");
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row->widget), GTK_WIDGET(row->toggle));
}

static void build_choice(MusterRuleRow *row)
{
    g_autoptr(GtkStringList) choices = gtk_string_list_new((const char *[]){_("Any"), NULL});
    for (int choice = 0; choice < row->info.choice_count; choice++)
        gtk_string_list_append(choices, muster_event_choice_label(row->rule, choice));
    row->widget = g_object_new(ADW_TYPE_COMBO_ROW, "title", row->info.label, "model", choices, NULL);
    watch(row, row->widget, "notify::selected");
}

static void build_set(MusterRuleRow *row)
{
    const int margin = 6;
    row->widget = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", row->info.label, "subtitle", _("Any"), NULL);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "margin-top", margin,
                                 "margin-bottom", margin, "margin-start", margin, "margin-end", margin, NULL);
    for (int choice = 0; choice < row->info.choice_count; choice++) {
        GtkWidget *check = gtk_check_button_new_with_label(muster_event_choice_label(row->rule, choice));
        row->checks[choice] = GTK_CHECK_BUTTON(check);
        gtk_grid_attach(grid, check, choice % 2, choice / 2, 1, 1);
        watch(row, check, "toggled");
    }
    adw_expander_row_add_row(
        ADW_EXPANDER_ROW(row->widget),
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "focusable", FALSE, NULL));
}

MusterRuleRow *muster_rule_row_new(MusterEventRule rule, void (*changed)(gpointer listener),
                                   gpointer listener)
{
    MusterEventRuleInfo info = muster_event_rule_info(rule);
    MusterRuleRow *row = g_malloc0(sizeof *row + (gsize)info.choice_count * sizeof(gpointer));
    *row = (MusterRuleRow){rule, info, changed, listener};
    if (info.kind == MUSTER_EVENT_SET)
        build_set(row);
    else if (info.kind == MUSTER_EVENT_CHOICE)
        build_choice(row);
    else
        build_switch(row);
    gtk_widget_set_name(row->widget, info.key);
    g_object_set_data_full(G_OBJECT(row->widget), "rule-row", row, g_free);
    return row;
}

GtkWidget *muster_rule_row_widget(const MusterRuleRow *row)
{
    return row->widget;
}

int muster_rule_row_get(const MusterRuleRow *row)
{
    if (row->info.kind == MUSTER_EVENT_CHOICE)
        return (int)adw_combo_row_get_selected(ADW_COMBO_ROW(row->widget)) + MUSTER_EVENT_ANY;
    if (row->info.kind == MUSTER_EVENT_SET) {
        int bits = 0;
        for (int choice = 0; choice < row->info.choice_count; choice++)
            bits |= gtk_check_button_get_active(row->checks[choice]) << choice;
        return bits ? bits : MUSTER_EVENT_ANY;
    }
    if (!gtk_switch_get_active(row->toggle))
        return MUSTER_EVENT_ANY;
    return row->number ? gtk_spin_button_get_value_as_int(row->number) : 1;
}

void muster_rule_row_set(MusterRuleRow *row, int value)
{
    gboolean set = value != MUSTER_EVENT_ANY;
    row->setting = TRUE;
    if (row->info.kind == MUSTER_EVENT_CHOICE)
        adw_combo_row_set_selected(ADW_COMBO_ROW(row->widget), (guint)(value - MUSTER_EVENT_ANY));
    for (int choice = 0; row->info.kind == MUSTER_EVENT_SET && choice < row->info.choice_count; choice++)
        gtk_check_button_set_active(row->checks[choice], set && value & 1 << choice);
    if (row->number && set)
        gtk_spin_button_set_value(row->number, value);
    if (row->toggle)
        gtk_switch_set_active(row->toggle, set);
    row->setting = FALSE;
}
