#include "support/window/unit-pages.h"

#include "dialogs/wear/dialog.h"
#include "pages/damage/slot-table.h"
#include "paint/words.h"
#include "panes/value/panel.h"
#include "widgets/bar-chart.h"

static GtkWidget *seen(gpointer widget)
{
    g_assert_nonnull(widget);
    return widget;
}

MusterWindow *test_pages_open(const char *page, const char *entities)
{
    g_autofree char *text = g_strconcat("<unit>\n", entities, "</unit>\n", NULL);
    MusterWindow *window = test_window_ready(test_window_open_text("pages.mul", text));
    test_pages_show(window, page);
    return window;
}

MusterWindow *test_pages_open_on_install(const char *page, const char *entities)
{
    g_autofree char *root = test_corpus_path("installs/0.50");
    if (!root)
        return NULL;
    g_setenv("MUSTER_LIBRARY", root, TRUE);
    return test_pages_open(page, entities);
}

void test_pages_show(MusterWindow *window, const char *page)
{
    muster_session_show(muster_window_get_session(window), page);
    test_wait_for_frame(window);
}

const MusterUnit *test_pages_unit(MusterWindow *window)
{
    return muster_session_get_current(muster_window_get_session(window));
}

int test_pages_undo_all(MusterWindow *window)
{
    int steps = 0;
    while (muster_document_undo(muster_force_document(test_window_force(window))))
        steps++;
    return steps;
}

static gboolean is_card_titled(GtkWidget *widget, gconstpointer title)
{
    return gtk_widget_has_css_class(widget, "tile") && test_find_text(widget, title);
}

GtkWidget *test_pages_card(MusterWindow *window, const char *title)
{
    test_wait_for_frame(window);
    GtkWidget *holder = test_find_text(seen(test_find(window, is_card_titled, title)), title);
    while (!test_find_type(holder, MUSTER_TYPE_SLIDER))
        holder = gtk_widget_get_parent(holder);
    return holder;
}

static gboolean is_slider_labelled(GtkWidget *widget, gconstpointer label)
{
    return MUSTER_IS_SLIDER(widget) && test_find_text(widget, label);
}

MusterSlider *test_pages_slider(MusterWindow *window, const char *title, const char *label)
{
    return MUSTER_SLIDER(seen(test_find(test_pages_card(window, title), is_slider_labelled, label)));
}

GtkRange *test_slider_range(MusterSlider *slider)
{
    return test_find_type(slider, GTK_TYPE_SCALE);
}

void test_slider_type(MusterSlider *slider, const char *text)
{
    GtkEditable *entry = test_find_type(slider, GTK_TYPE_ENTRY);
    gtk_editable_set_text(entry, text);
    g_signal_emit_by_name(entry, "activate");
}

GtkWidget *test_pages_slot(MusterWindow *window, const char *name)
{
    test_wait_for_frame(window);
    return gtk_widget_get_parent(seen(test_find_text(test_find_type(window, MUSTER_TYPE_SLOT_TABLE), name)));
}

int test_pages_figure(MusterWindow *window)
{
    GtkInscription *figure = test_find_class(test_find_type(window, MUSTER_TYPE_VALUE_PANEL), "figure");
    const char *text = gtk_inscription_get_text(figure);
    return g_ascii_isdigit(*text) ? (int)g_ascii_strtoll(text, NULL, 10) : -1;
}

const MusterBars *test_pages_bars(MusterWindow *window)
{
    GtkWidget *chart = seen(test_find_type(window, MUSTER_TYPE_BAR_CHART));
    const MusterBars *bars = muster_bar_chart_get_bars(MUSTER_BAR_CHART(chart));
    int sum = 0;
    for (int i = 0; i < bars->count; i++)
        sum += bars->rows[i].value;
    g_autofree char *expected = muster_signed_text(sum);
    GtkInscription *change = test_find_type(gtk_widget_get_prev_sibling(chart), GTK_TYPE_INSCRIPTION);
    g_assert_cmpstr(gtk_inscription_get_text(change), ==, expected);
    return bars;
}

gpointer test_wear_open(void)
{
    test_click("Wear…");
    return test_await_type(NULL, MUSTER_TYPE_WEAR_DIALOG);
}

gpointer test_wear_part(gpointer dialog, const char *id)
{
    return gtk_widget_get_template_child(dialog, MUSTER_TYPE_WEAR_DIALOG, id);
}
