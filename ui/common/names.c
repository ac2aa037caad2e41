#include "common/names.h"

void muster_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void gather_texts(GtkWidget *widget, GString *texts)
{
    const char *text = GTK_IS_LABEL(widget)         ? gtk_label_get_text(GTK_LABEL(widget))
                       : GTK_IS_INSCRIPTION(widget) ? gtk_inscription_get_text(GTK_INSCRIPTION(widget))
                                                    : NULL;
    if (text && *text)
        g_string_append_printf(texts, "%s%s", texts->len ? ", " : "", text);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_visible(child) && gtk_widget_get_child_visible(child) && !GTK_IS_POPOVER(child))
            gather_texts(child, texts);
}

static void name_by(gpointer widget, GtkWidget *source)
{
    g_autoptr(GString) texts = g_string_new(NULL);
    gather_texts(source, texts);
    if (texts->len == 0)
        return;
    gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    muster_name(widget, texts->str);
}

void muster_name_by_content(gpointer widget)
{
    name_by(widget, widget);
}

void muster_name_row(gpointer child)
{
    GtkWidget *row = gtk_widget_get_parent(child);
    if (row)
        name_by(row, child);
}
