#include "widgets/ledger.h"

#include "common/controls.h"
#include "common/rows.h"

struct _MusterLedger {
    GtkBox parent_instance;

    GtkWidget *next; /* the row to write next, or NULL if one must be made */
};

G_DEFINE_FINAL_TYPE(MusterLedger, muster_ledger, GTK_TYPE_BOX)

static GtkWidget *add_row(MusterLedger *self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *words = muster_row_label_new();
    gtk_widget_set_hexpand(words, TRUE);
    gtk_box_append(GTK_BOX(row), words);
    /* An inscription's size does not follow its text, so a figure that moves costs no layout. */
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 1.0, "valign", GTK_ALIGN_START, NULL));
    gtk_box_append(GTK_BOX(self), row);
    return row;
}

void muster_ledger_begin(MusterLedger *self)
{
    self->next = gtk_widget_get_first_child(GTK_WIDGET(self));
}

void muster_ledger_add(MusterLedger *self, MusterEntryKind kind, const char *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *figure = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    GtkWidget *row = self->next ? self->next : add_row(self);
    GtkInscription *inscription = GTK_INSCRIPTION(gtk_widget_get_last_child(row));
    self->next = gtk_widget_get_next_sibling(row);
    muster_label_show(GTK_LABEL(gtk_widget_get_first_child(row)), words);
    gtk_inscription_set_text(inscription, figure);
    gtk_inscription_set_min_chars(inscription, MAX(g_utf8_strlen(figure, -1) + 1, 7));
    muster_widget_set_css_class(row, "detail", kind == MUSTER_ENTRY_DETAIL);
    muster_widget_set_css_class(row, "total", kind == MUSTER_ENTRY_TOTAL);
    gtk_widget_set_visible(row, TRUE);
}

void muster_ledger_end(MusterLedger *self)
{
    for (; self->next; self->next = gtk_widget_get_next_sibling(self->next))
        gtk_widget_set_visible(self->next, FALSE);
}

static void muster_ledger_class_init(MusterLedgerClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "ledger");
}

static void muster_ledger_init(MusterLedger *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
