#include "support/window/spoken.h"

#include <stdio.h>

#define NEVER_SAID "\1"

/* The backend gives up a value only as its complaint that it is not the expected one. */
static char *dup_property(gpointer widget, GtkAccessibleProperty property)
{
    return gtk_test_accessible_has_property(widget, property)
               ? gtk_test_accessible_check_property(widget, property, NEVER_SAID)
               : g_strdup("");
}

/* The names of the widgets at the other end of RELATION, which the backend lists as "GtkLabel<0x1234>". */
static char *dup_related(gpointer widget, GtkAccessibleRelation relation)
{
    g_autofree char *list = gtk_test_accessible_has_relation(widget, relation)
                                ? gtk_test_accessible_check_relation(widget, relation, widget, widget, NULL)
                                : NULL;
    GString *names = g_string_new(NULL);
    gpointer other = NULL;
    for (const char *at = list; at && (at = strchr(at, '<')) && sscanf(at++, "<%p>", &other) == 1;) {
        g_autofree char *name = GTK_IS_LABEL(other) ? g_strdup(gtk_label_get_text(other))
                                                    : dup_property(other, GTK_ACCESSIBLE_PROPERTY_LABEL);
        g_string_append_printf(names, "%s%s", names->len ? " " : "", name);
    }
    return g_string_free(names, FALSE);
}

static char *dup_spoken(gpointer widget, GtkAccessibleRelation relation, GtkAccessibleProperty property)
{
    g_autofree char *related = dup_related(widget, relation);
    return *related ? g_steal_pointer(&related) : dup_property(widget, property);
}

char *test_spoken_name(gpointer widget)
{
    /* The button that takes the focus speaks for the menu button around it. */
    if (GTK_IS_BUTTON(widget) && GTK_IS_MENU_BUTTON(gtk_widget_get_parent(widget)))
        return dup_property(gtk_widget_get_parent(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
    return dup_spoken(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY, GTK_ACCESSIBLE_PROPERTY_LABEL);
}

char *test_spoken_description(gpointer widget)
{
    return dup_spoken(widget, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}
