#include "config.h"

#include "views/check/listing.h"

#include "common/pace.h"

#include <glib/gi18n-lib.h>
#include <muster/text-diff.h>

#define LINES_AROUND 2
#define MAX_CHANGED_LINES 200
#define MAX_LINE_BYTES 1500
#define LINES_IN_A_FRAME 6
/* With no least width, a label is measured a letter to a line. */
#define LEAST_CHARACTERS 24
/* Longer texts are compared by a worker. */
#define QUICK_BYTES 200000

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
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", readable, "xalign", 0.0F, "hexpand", TRUE, "wrap", TRUE,
                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_CHARACTERS, NULL);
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

typedef struct {
    GBytes *saved, *present;
    GArray *hunks;
    GPtrArray *lines; /* of all those */
    GWeakRef listing;
} Changes;

static void changes_free(gpointer data)
{
    Changes *changes = data;

    g_bytes_unref(changes->saved);
    g_bytes_unref(changes->present);
    g_array_unref(changes->hunks);
    g_ptr_array_unref(changes->lines);
    g_weak_ref_clear(&changes->listing);
    g_free(changes);
}

static void find_changes(Changes *changes)
{
    changes->hunks = muster_text_diff(changes->saved, changes->present, 0);
    changes->lines = g_ptr_array_new();
    for (guint i = 0; i < changes->hunks->len; i++) {
        const GArray *lines = g_array_index(changes->hunks, MusterHunk, i).lines;
        for (guint j = 0; j < lines->len; j++)
            g_ptr_array_add(changes->lines, &g_array_index(lines, MusterDiffLine, j));
    }
}

static gboolean list_change(gpointer listing, guint position)
{
    const GPtrArray *lines = ((const Changes *)g_object_get_data(listing, "changes"))->lines;
    int count = (int)(lines->len - position);

    if (count > 0 && position < MAX_CHANGED_LINES) {
        add_change(listing, lines->pdata[position]);
        return TRUE;
    }
    g_autofree char *rest =
        g_strdup_printf(ngettext("and %'d more line", "and %'d more lines", count), count);
    if (count > 0)
        gtk_box_append(listing, gtk_label_new(rest));
    g_object_set_data(listing, "changes", NULL);
    return FALSE;
}

/* Takes CHANGES. */
static void list_changes(Changes *changes)
{
    g_autoptr(GObject) listing = g_weak_ref_get(&changes->listing);

    if (!listing) {
        changes_free(changes);
        return;
    }
    g_object_set_data_full(listing, "changes", changes, changes_free);
    muster_pace(listing, list_change, 0, LINES_IN_A_FRAME);
}

static void find_in_thread(GTask *task, gpointer source, gpointer changes, GCancellable *cancellable)
{
    find_changes(changes);
    g_task_return_boolean(task, TRUE);
}

static void found_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    list_changes(g_task_get_task_data(G_TASK(result)));
}

GtkWidget *muster_listing_new_changes(MusterDocument *document)
{
    GtkWidget *listing = listing_new();
    Changes *changes = g_new0(Changes, 1);

    changes->saved = muster_document_dup_saved_source(document);
    changes->present = muster_document_dup_source(document);
    g_weak_ref_init(&changes->listing, listing);
    if (g_bytes_get_size(changes->saved) + g_bytes_get_size(changes->present) <= QUICK_BYTES) {
        find_changes(changes);
        list_changes(changes);
        return listing;
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, found_cb, NULL);
    g_task_set_task_data(task, changes, NULL);
    g_task_run_in_thread(task, find_in_thread);
    return listing;
}
