#include "common/typed-number.h"

#include "common/signals.h"

#include <locale.h>

#define MOST_CHARS 9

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

static void fit_text_cb(GtkEditable *button, gpointer least)
{
    int length = (int)g_utf8_strlen(gtk_editable_get_text(button), -1);
    int width = CLAMP(length, GPOINTER_TO_INT(least), MOST_CHARS);
    gtk_editable_set_width_chars(button, width);
    gtk_editable_set_max_width_chars(button, width);
}

void muster_spin_button_fit_text(GtkSpinButton *button, int digits)
{
    g_signal_connect(button, "changed", G_CALLBACK(fit_text_cb), GINT_TO_POINTER(digits));
    fit_text_cb(GTK_EDITABLE(button), GINT_TO_POINTER(digits));
}

/* FALSE while the text is no whole number within the range. */
static gboolean read_whole(GtkSpinButton *button, gint64 *number)
{
    g_autofree char *plain = muster_dup_plain_number(gtk_editable_get_text(GTK_EDITABLE(button)));
    GtkAdjustment *range = gtk_spin_button_get_adjustment(button);
    return g_ascii_string_to_signed(plain, 10, (gint64)gtk_adjustment_get_lower(range),
                                    (gint64)gtk_adjustment_get_upper(range), number, NULL);
}

static void number_typed_cb(GtkSpinButton *button)
{
    gint64 typed = 0;
    if (read_whole(button, &typed))
        gtk_adjustment_set_value(gtk_spin_button_get_adjustment(button), (double)typed);
}

/* Text that says the value already is not rewritten under the player's cursor. */
static gboolean output_cb(GtkSpinButton *button)
{
    gint64 typed = 0;
    return read_whole(button, &typed) && typed == (gint64)gtk_spin_button_get_value(button);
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
    g_signal_connect(button, "output", G_CALLBACK(output_cb), NULL);
    muster_listen(gtk_editable_get_delegate(GTK_EDITABLE(button)), "activate", G_CALLBACK(number_entered_cb),
                  button);
}
