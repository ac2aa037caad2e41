#include "common/typed-number.h"

#include "common/signals.h"

#include <locale.h>

char *muster_dup_plain_number(const char *typed)
{
    const struct lconv *marks = localeconv();
    g_autofree char *separator =
        g_regex_escape_string(*marks->thousands_sep ? marks->thousands_sep : ",", -1);
    /* A separator groups only if three digits follow, so that "2.5" in German is not 25. */
    g_autofree char *pattern = g_strdup_printf(" |(?<=\\d)(?<!^0)%s(?=\\d{3}(?!\\d))", separator);
    g_autoptr(GRegex) grouping = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *ungrouped = g_regex_replace_literal(grouping, typed, -1, 0, "", 0, NULL);
    GString *plain = g_string_new(ungrouped);

    g_string_replace(plain, marks->decimal_point, ".", 0);
    return g_string_free(plain, FALSE);
}

static double read_text(GtkSpinButton *button)
{
    g_autofree char *plain = muster_dup_plain_number(gtk_editable_get_text(GTK_EDITABLE(button)));
    GtkAdjustment *range = gtk_spin_button_get_adjustment(button);
    double typed = g_ascii_strtod(plain, NULL);
    return CLAMP(typed, gtk_adjustment_get_lower(range), gtk_adjustment_get_upper(range));
}

int muster_spin_button_read(GtkSpinButton *button)
{
    return (int)read_text(button);
}

static int input_cb(GtkSpinButton *button, double *value)
{
    *value = read_text(button);
    return TRUE;
}

void muster_spin_button_accept_grouping(GtkSpinButton *button)
{
    g_signal_connect(button, "input", G_CALLBACK(input_cb), NULL);
}

static void number_typed_cb(GtkSpinButton *button)
{
    GtkAdjustment *range = gtk_spin_button_get_adjustment(button);
    gint64 typed = 0;
    if (g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(button)), 10,
                                 (gint64)gtk_adjustment_get_lower(range),
                                 (gint64)gtk_adjustment_get_upper(range), &typed, NULL))
        gtk_adjustment_set_value(range, (double)typed);
}

static void number_entered_cb(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    gtk_widget_activate_default(GTK_WIDGET(button));
}

void muster_spin_button_make_eager(GtkSpinButton *button)
{
    muster_spin_button_accept_grouping(button);
    g_signal_connect(button, "changed", G_CALLBACK(number_typed_cb), NULL);
    muster_listen(gtk_editable_get_delegate(GTK_EDITABLE(button)), "activate", G_CALLBACK(number_entered_cb),
                  button);
}
