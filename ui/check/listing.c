#include "config.h"

#include "check/listing.h"

#include <glib/gi18n-lib.h>
#include <muster/text-diff.h>

#define LINES_AROUND 2
#define MAX_CHANGED_LINES 200
#define MAX_LINE_BYTES 1500

static GtkWidget *listing_new(void)
{
    GtkWidget *listing = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(listing, "listing");
    gtk_widget_set_overflow(listing, GTK_OVERFLOW_HIDDEN);
    return listing;
}

static char *dup_readable(const char *text, gsize length)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)MIN(length, MAX_LINE_BYTES));
    GString *readable = g_string_new(valid);

    g_string_replace(readable, "\t", "  ", 0);
    return g_string_free(g_string_append(readable, length > MAX_LINE_BYTES ? "…" : ""), FALSE);
}

/* A NULL CSS_CLASS is a line that is only there for context. */
static void add_line(GtkWidget *listing, int number, char sign, const char *text, gsize length,
                     const char *css_class)
{
    g_autofree char *margin = g_strdup_printf("%4d %c", number, sign), *readable = dup_readable(text, length);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *gutter = g_object_new(GTK_TYPE_LABEL, "label", margin, "yalign", 0.0F, NULL);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", readable, "xalign", 0.0F, "hexpand", TRUE,
                                    "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_attributes(GTK_LABEL(label), attributes);
    if (!css_class) {
        gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
        gtk_label_set_wrap(GTK_LABEL(label), FALSE);
    }
    gtk_widget_add_css_class(line, css_class ? css_class : "dim-label");
    gtk_box_append(GTK_BOX(line), gutter);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(listing), line);
}

GtkWidget *muster_listing_new_around(MusterDocument *document, int line)
{
    g_autoptr(GBytes) source = muster_document_dup_source(document);
    GtkWidget *listing = listing_new();
    gsize length = 0;
    const char *text = g_bytes_get_data(source, &length);

    for (gsize start = 0, number = 1; start < length && (int)number <= line + LINES_AROUND; number++) {
        gsize end = start;
        while (end < length && text[end] != '\n' && text[end] != '\r')
            end++;
        if ((int)number >= line - LINES_AROUND)
            add_line(listing, (int)number, (int)number == line ? '>' : ' ', text + start, end - start,
                     (int)number == line ? "marked" : NULL);
        start = end + (end + 1 < length && text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
    }
    return listing;
}

static void add_change(GtkWidget *listing, const MusterDiffLine *line)
{
    if (line->kind == MUSTER_LINE_REMOVED)
        add_line(listing, line->old_line, '-', line->text, strlen(line->text), "removed");
    else
        add_line(listing, line->new_line, '+', line->text, strlen(line->text), "added");
}

GtkWidget *muster_listing_new_changes(MusterDocument *document)
{
    g_autoptr(GBytes) saved = muster_document_dup_saved_source(document);
    g_autoptr(GBytes) present = muster_document_dup_source(document);
    g_autoptr(GArray) hunks = muster_text_diff(saved, present, 0);
    GtkWidget *listing = listing_new();
    int count = 0;

    for (guint i = 0; i < hunks->len; i++) {
        const GArray *lines = g_array_index(hunks, MusterHunk, i).lines;
        for (guint j = 0; j < lines->len; j++) {
            if (count++ < MAX_CHANGED_LINES)
                add_change(listing, &g_array_index(lines, MusterDiffLine, j));
        }
    }
    if (count > MAX_CHANGED_LINES) {
        count -= MAX_CHANGED_LINES;
        g_autofree char *rest =
            g_strdup_printf(ngettext("and %'d more line", "and %'d more lines", count), count);
        gtk_box_append(GTK_BOX(listing), gtk_label_new(rest));
    }
    return listing;
}
