#include "config.h"

#include "views/library/view.h"

#include "browser/filter-panel.h"
#include "common/focus.h"
#include "common/signals.h"
#include "views/library/chip.h"
#include "views/library/detail.h"
#include "views/library/result-list.h"
#include "views/library/side-by-side.h"

#include <glib/gi18n-lib.h>
#include <muster/draw.h>

struct _MusterLibraryView {
    AdwBin parent_instance;

    GtkStack *pages, *outcome, *side;
    GtkWidget *loading, *browsing, *search, *nothing, *side_switcher, *compare;
    AdwBin *comparing;
    GtkScrolledWindow *results, *filters, *details;
    GtkFlowBox *chips;
    GtkInscription *count, *standing;
    GtkDropDown *order;
    GtkToggleButton *descending, *fits;

    MusterBrowser *browser;
    GPtrArray *orders; /* the MusterField of each of the order's choices */
    char *chip_texts;
};

G_DEFINE_FINAL_TYPE(MusterLibraryView, muster_library_view, ADW_TYPE_BIN)

static void show_chips(MusterLibraryView *self, MusterFilter *filter)
{
    g_autoptr(GPtrArray) terms = g_ptr_array_new();
    g_autoptr(GString) texts = g_string_new(NULL);
    const MusterFilterTerm *term = NULL;
    for (guint i = 0; (term = muster_filter_term(filter, i)); i++) {
        if (!muster_browser_is_own_term(term))
            continue;
        g_ptr_array_add(terms, (gpointer)term);
        g_string_append_printf(texts, "%s %s %s\n", term->field->key, term->value, term->summary);
    }
    if (g_strcmp0(texts->str, self->chip_texts) == 0)
        return;
    g_free(self->chip_texts);
    self->chip_texts = g_strdup(texts->str);

    muster_chips_clear(self->chips);
    for (guint i = 0; i < terms->len; i++) {
        term = terms->pdata[i];
        muster_chips_add(self->chips, term->summary, "library.remove-term",
                         g_variant_new("(ss)", term->field->key, term->value));
    }
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->chips)), terms->len > 0);
}

static void show_standing(MusterLibraryView *self)
{
    MusterSession *session = muster_browser_get_session(self->browser);
    const MusterForce *force = muster_session_get_force(session);
    MusterTotals totals = muster_force_own_totals(force);
    int units = totals.scored + totals.unscored, total = totals.bv;
    int budget = muster_session_get_budget(session);
    g_autofree char *count = g_strdup_printf(ngettext("%'d unit", "%'d units", units), units);
    g_autofree char *text = budget == 0       ? g_strdup_printf(_("%s · %'d BV"), count, total)
                            : total <= budget ? g_strdup_printf(_("%s · %'d left"), count, budget - total)
                                              : g_strdup_printf(_("%s · %'d over"), count, total - budget);
    gtk_inscription_set_text(self->standing, text);
}

static void show_count(MusterLibraryView *self, guint count)
{
    const MusterField *figure = muster_browser_get_shown_figure(self->browser);
    g_autofree char *designs = g_strdup_printf(ngettext("%'u design", "%'u designs", count), count);
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    g_autofree char *dated = muster_filter_faction(filter)
                                 ? g_strdup_printf(_("%s in %d"), designs, muster_filter_year(filter))
                                 : NULL;
    g_autofree char *text =
        g_strjoin(" · ", dated ? dated : designs, figure ? muster_field_label(figure) : NULL, NULL);
    gtk_inscription_set_text(self->count, text);
}

static void results_changed_cb(MusterLibraryView *self)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    guint count = muster_browser_get_results(self->browser)->len;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.pick-at-random", count > 0);
    if (!filter) {
        gtk_stack_set_visible_child(self->pages, self->loading);
        return;
    }
    if (gtk_stack_get_visible_child(self->pages) == self->loading)
        gtk_widget_activate_action(GTK_WIDGET(self), "library.browse", NULL);
    show_count(self, count);
    show_chips(self, filter);
    show_standing(self);
    gtk_stack_set_visible_child(self->outcome, count > 0 ? GTK_WIDGET(self->results) : self->nothing);
    gtk_toggle_button_set_active(self->fits, muster_browser_get_fits_budget(self->browser));
}

static void compared_changed_cb(MusterLibraryView *self)
{
    guint count = muster_browser_get_compared(self->browser)->len;
    g_autofree char *label = g_strdup_printf(_("Co_mpare %u"), count);
    gtk_button_set_label(GTK_BUTTON(self->compare), label);
    gtk_widget_set_visible(self->compare, count > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->standing), count == 0);
    if (count == 0 && gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->comparing))
        gtk_widget_activate_action(GTK_WIDGET(self), "library.browse", NULL);
}

static void text_changed_cb(MusterLibraryView *self)
{
    /* Typing in the list reaches the search, but a space would not. */
    if (gtk_widget_is_focus(gtk_scrolled_window_get_child(self->results)))
        gtk_text_grab_focus_without_selecting(
            GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(self->search))));
    muster_browser_set_text(self->browser, gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

static void stop_search_cb(MusterLibraryView *self)
{
    gtk_editable_delete_text(GTK_EDITABLE(self->search), 0, -1);
}

static void direction_changed_cb(MusterLibraryView *self)
{
    gboolean descending = gtk_toggle_button_get_active(self->descending);
    gtk_button_set_icon_name(GTK_BUTTON(self->descending),
                             descending ? "go-down-symbolic" : "go-up-symbolic");
    muster_browser_set_order(self->browser, self->orders->pdata[gtk_drop_down_get_selected(self->order)],
                             descending);
}

/* A figure starts from its highest. */
static void order_changed_cb(MusterLibraryView *self)
{
    if (!self->browser)
        return;
    gtk_toggle_button_set_active(self->descending, gtk_drop_down_get_selected(self->order) > 0);
    direction_changed_cb(self);
}

static void fits_toggled_cb(MusterLibraryView *self)
{
    MusterSession *session = muster_browser_get_session(self->browser);
    gboolean fits = gtk_toggle_button_get_active(self->fits);
    if (fits == muster_browser_get_fits_budget(self->browser))
        return;
    if (muster_session_get_budget(session) == 0)
        muster_session_toast(session, "%s", _("Set a budget first, beside the force’s total"));
    muster_browser_set_fits_budget(self->browser, fits);
}

static void picked_cb(MusterLibraryView *self)
{
    gtk_stack_set_visible_child(self->side, GTK_WIDGET(self->details));
}

static void add_selected(MusterLibraryView *self)
{
    const MusterEntry *entry = muster_browser_get_selected(self->browser);
    if (entry)
        muster_browser_add_to_force(self->browser, entry);
}

static void add_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    add_selected(MUSTER_LIBRARY_VIEW(widget));
}

/* Ready for the next name to be typed over this one. */
static void search_activated_cb(MusterLibraryView *self)
{
    add_selected(self);
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}

static void pick_at_random_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterLibraryView *self = MUSTER_LIBRARY_VIEW(widget);
    const GPtrArray *results = muster_browser_get_results(self->browser);
    g_autoptr(MusterDraw) draw = muster_draw_new(results, 1, g_random_int(), NULL);
    guint position = 0;
    if (!draw || !g_ptr_array_find((GPtrArray *)results, draw->entries->pdata[0], &position))
        return;
    gtk_stack_set_visible_child(self->pages, self->browsing);
    gtk_widget_activate_action(gtk_scrolled_window_get_child(self->results), "list.pick", "i", (int)position);
}

static void remove_term_action(GtkWidget *widget, const char *action, GVariant *term)
{
    g_autofree char *key = NULL, *value = NULL;
    g_variant_get(term, "(ss)", &key, &value);
    muster_browser_remove_term(MUSTER_LIBRARY_VIEW(widget)->browser, key, value);
}

static void clear_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    muster_browser_clear_terms(MUSTER_LIBRARY_VIEW(widget)->browser);
}

static void reset_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    stop_search_cb(MUSTER_LIBRARY_VIEW(widget));
    clear_action(widget, action, parameter);
}

/* What is typed next is a new search. */
static gboolean enter_search(MusterLibraryView *self)
{
    if (!muster_focus_enter(self->search))
        return FALSE;
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
    return TRUE;
}

static void browse_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterLibraryView *self = MUSTER_LIBRARY_VIEW(widget);
    if (!muster_browser_get_filter(self->browser))
        return;
    gtk_stack_set_visible_child(self->pages, self->browsing);
    if (gtk_widget_get_mapped(widget))
        enter_search(self);
}

static void compare_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterLibraryView *self = MUSTER_LIBRARY_VIEW(widget);
    if (!adw_bin_get_child(self->comparing))
        adw_bin_set_child(self->comparing, muster_side_by_side_new(self->browser));
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->comparing));
    gtk_widget_child_focus(GTK_WIDGET(self->comparing), GTK_DIR_TAB_FORWARD);
}

static void refresh(gpointer widget)
{
    muster_browser_refresh(MUSTER_LIBRARY_VIEW(widget)->browser);
}

static void mapped_cb(MusterLibraryView *self)
{
    if (gtk_widget_get_mapped(self->search))
        enter_search(self);
}

/* A page's mnemonic leads into the page. */
static gboolean side_mnemonic_cb(MusterLibraryView *self, gboolean cycling, GtkToggleButton *button)
{
    gtk_toggle_button_set_active(button, TRUE);
    muster_focus_enter(
        gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(gtk_stack_get_visible_child(self->side))));
    return GDK_EVENT_STOP;
}

static void list_orders(MusterLibraryView *self)
{
    GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(self->order));
    g_ptr_array_add(self->orders, NULL);
    gtk_string_list_append(labels, _("Name"));
    const MusterField *field = NULL;
    for (guint i = 0; (field = muster_field_at(i)); i++) {
        if (field->kind != MUSTER_FIELD_FIGURE)
            continue;
        g_ptr_array_add(self->orders, (gpointer)field);
        gtk_string_list_append(labels, muster_field_label(field));
    }
}

static gboolean muster_library_view_grab_focus(GtkWidget *widget)
{
    return enter_search(MUSTER_LIBRARY_VIEW(widget));
}

static void muster_library_view_finalize(GObject *object)
{
    MusterLibraryView *self = MUSTER_LIBRARY_VIEW(object);
    g_object_unref(self->browser);
    g_ptr_array_unref(self->orders);
    g_free(self->chip_texts);
    G_OBJECT_CLASS(muster_library_view_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/library/view.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, pages);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, outcome);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, side);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, side_switcher);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, loading);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, browsing);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, search);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, nothing);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, compare);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, comparing);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, results);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, filters);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, details);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, chips);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, count);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, standing);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, order);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, descending);
    gtk_widget_class_bind_template_child(widget_class, MusterLibraryView, fits);
    gtk_widget_class_bind_template_callback(widget_class, text_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, stop_search_cb);
    gtk_widget_class_bind_template_callback(widget_class, order_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, direction_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, fits_toggled_cb);
}

static void muster_library_view_class_init(MusterLibraryViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_library_view_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_library_view_finalize;
    bind_template(widget_class);
    gtk_widget_class_install_action(widget_class, "library.add", NULL, add_action);
    gtk_widget_class_install_action(widget_class, "library.remove-term", "(ss)", remove_term_action);
    gtk_widget_class_install_action(widget_class, "library.clear", NULL, clear_action);
    gtk_widget_class_install_action(widget_class, "library.reset", NULL, reset_action);
    gtk_widget_class_install_action(widget_class, "library.browse", NULL, browse_action);
    gtk_widget_class_install_action(widget_class, "library.compare", NULL, compare_action);
    gtk_widget_class_install_action(widget_class, "library.pick-at-random", NULL, pick_at_random_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_r, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "library.pick-at-random", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "library.browse", NULL);
}

static void muster_library_view_init(MusterLibraryView *self)
{
    self->orders = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    list_orders(self);
    for (GtkWidget *button = gtk_widget_get_first_child(self->side_switcher); button;
         button = gtk_widget_get_next_sibling(button))
        g_signal_connect_swapped(button, "mnemonic-activate", G_CALLBACK(side_mnemonic_cb), self);
    g_signal_connect_after(self, "map", G_CALLBACK(mapped_cb), NULL);
}

GtkWidget *muster_library_view_new(MusterSession *session)
{
    MusterLibraryView *self = g_object_new(MUSTER_TYPE_LIBRARY_VIEW, NULL);
    self->browser = muster_browser_new(session);
    muster_browser_heed_list(self->browser);

    GtkWidget *list = muster_result_list_new(self->browser);
    gtk_scrolled_window_set_child(self->results, list);
    gtk_scrolled_window_set_child(self->filters, muster_filter_panel_new(self->browser));
    gtk_scrolled_window_set_child(self->details, muster_detail_new(self->browser));
    muster_result_list_take_keys(MUSTER_RESULT_LIST(list), self->search);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), list);
    muster_listen(list, "picked", G_CALLBACK(picked_cb), self);
    muster_listen(self->browser, "results-changed", G_CALLBACK(results_changed_cb), self);
    muster_listen(self->browser, "compared-changed", G_CALLBACK(compared_changed_cb), self);
    muster_session_follow(session, GTK_WIDGET(self),
                          MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_BUDGET | MUSTER_FOLLOW_EVENT, refresh);
    return GTK_WIDGET(self);
}
