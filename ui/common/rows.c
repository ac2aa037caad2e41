#include "common/rows.h"

#include "common/discard.h"

#define LEAST_ROW_CHARACTERS 10

/* To find its least width, a label with none is laid out a letter to a line, which is most of a row's cost.
 */
static void give_least_width(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        gtk_label_set_width_chars(GTK_LABEL(widget), LEAST_ROW_CHARACTERS);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        give_least_width(child);
}

AdwActionRow *muster_text_row_new(const char *title, const char *subtitle)
{
    /* Given together, the texts would be parsed before the row knew not to. */
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    give_least_width(GTK_WIDGET(row));
    g_object_set(row, "title", title, "subtitle", subtitle, NULL);
    return row;
}

GtkWidget *muster_row_label_new(void)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    give_least_width(label);
    return label;
}

/* With "title-lines" the labels would still wrap, and GTK 4.8 then mismeasures a text of one letter. */
static void ellipsize_labels(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        g_object_set(widget, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        ellipsize_labels(child);
}

void muster_row_keep_to_one_line(AdwActionRow *row)
{
    ellipsize_labels(GTK_WIDGET(row));
}

void muster_list_box_clear(GtkListBox *list)
{
    muster_list_box_discard_rows(list);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}
