#include "config.h"

#include "pages/crew/options-row.h"

#include "common/names.h"
#include "common/rows.h"
#include "common/search.h"
#include "common/signals.h"
#include "pages/crew/option-choice.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

/* The item of the edge list that holds the points, and is no trigger. */
#define EDGE_POINTS "edge"

typedef struct {
    MusterOptionsRow *owner;
    MusterOptionList list;
    char *name;
    const MusterOption *option; /* NULL for one that only the file knows */
    AdwActionRow *row;
    GtkCheckButton *check;
    MusterOptionChoice *choice; /* NULL unless it takes a value */
} Item;

struct _MusterOptionsRow {
    AdwExpanderRow parent_instance;

    MusterSession *session;
    MusterOptionList first, last;
    GtkWidget *search, *no_results; /* NULL until it is first unfolded */
    GPtrArray *items;
    gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(MusterOptionsRow, muster_options_row, ADW_TYPE_EXPANDER_ROW)

static void item_free(gpointer data)
{
    g_free(((Item *)data)->name);
    g_free(data);
}

static const char *label_of(MusterOptionList list, const char *name)
{
    const MusterOption *option = muster_option_find(list, name);
    return option ? muster_option_label(option) : name;
}

typedef struct {
    const Item *item;
    char *value, *label;
    gboolean chosen; /* and not just ticked */
} Writing;

static void writing_free(gpointer data)
{
    Writing *writing = data;
    g_free(writing->value);
    g_free(writing->label);
    g_free(writing);
}

static gboolean write_option(MusterWork *work)
{
    const Writing *writing = work->data;
    const Item *item = writing->item;
    muster_force_begin(work->force, writing->label);
    gboolean written =
        item->choice && writing->value
            ? muster_force_give_option(work->force, work->units, work->count, item->list, item->option,
                                       writing->value, writing->chosen, &work->error)
            : muster_force_set_option(work->force, work->units, work->count, item->list, item->name,
                                      writing->value, &work->error);
    muster_force_end(work->force, written);
    return written;
}

static void write_item(Item *item, const char *value, gboolean chosen)
{
    MusterOptionsRow *self = item->owner;
    if (self->refreshing)
        return;
    /* Before earlier work ends, and shows its own value. */
    Writing writing = {
        item, g_strdup(value),
        g_strdup_printf(_("Change %s"), adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self))), chosen};
    muster_session_work(self->session, &(MusterWork){write_option, .owner = self,
                                                     .data = g_memdup2(&writing, sizeof writing),
                                                     .free_data = writing_free});
}

static void toggled_cb(Item *item)
{
    const char *value = item->choice ? muster_option_choice_get_value(item->choice) : "";
    write_item(item, gtk_check_button_get_active(item->check) ? value : NULL, FALSE);
}

static void chosen_cb(Item *item)
{
    write_item(item, muster_option_choice_get_value(item->choice), TRUE);
}

static void add_choice(Item *item)
{
    item->choice = muster_option_choice_new(item->option);
    g_signal_connect_swapped(item->choice, "chosen", G_CALLBACK(chosen_cb), item);
    adw_action_row_add_suffix(item->row, GTK_WIDGET(item->choice));
}

static void ensure_item(MusterOptionsRow *self, MusterOptionList list, const char *name)
{
    for (guint i = 0; i < self->items->len; i++) {
        const Item *item = self->items->pdata[i];
        if (item->list == list && g_str_equal(item->name, name))
            return;
    }
    Item *item = g_new(Item, 1);
    *item = (Item){self,
                   list,
                   g_strdup(name),
                   muster_option_find(list, name),
                   muster_text_row_new(label_of(list, name), NULL),
                   g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL)};
    gtk_widget_add_css_class(GTK_WIDGET(item->row), "option");
    gtk_widget_set_focusable(GTK_WIDGET(item->row), FALSE);
    adw_action_row_add_prefix(item->row, GTK_WIDGET(item->check));
    adw_action_row_set_activatable_widget(item->row, GTK_WIDGET(item->check));
    g_signal_connect_swapped(item->check, "toggled", G_CALLBACK(toggled_cb), item);
    if (item->option && item->option->choices)
        add_choice(item);
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self), GTK_WIDGET(item->row));
    g_ptr_array_add(self->items, item);
}

static void show_choice(const Item *item, const char *held)
{
    const MusterUnit *unit = muster_session_get_current(item->owner->session);
    muster_option_choice_show(item->choice, unit ? unit->design : NULL, held);
    gboolean possible = muster_option_choice_get_value(item->choice) != NULL;
    gtk_widget_set_sensitive(GTK_WIDGET(item->row), possible);
    if (!possible)
        adw_action_row_set_subtitle(item->row, _("No weapon suits it"));
}

/* How one option stands among the selected crews. */
typedef struct {
    char *first; /* its value for the first crew that has it */
    const MusterCrew *latest;
    guint holders;
    gboolean values_differ;
} Tally;

static void tally_free(gpointer tally)
{
    g_free(((Tally *)tally)->first);
    g_free(tally);
}

static void show_item(const Item *item, const Tally *tally, guint crews)
{
    gboolean some = tally->holders > 0 && tally->holders < crews;
    g_autofree char *share = g_strdup_printf(_("Mixed: %'u of %'u"), tally->holders, crews);
    adw_action_row_set_subtitle(item->row, some ? share : tally->values_differ ? _("Mixed") : "");
    gtk_check_button_set_inconsistent(item->check, some);
    gtk_check_button_set_active(item->check, tally->holders > 0 && !some);
    if (item->choice)
        show_choice(item, tally->first);
}

/* Adds to SUMMARY each option that any of the crews has, and gives it a row if those are made. Returns a
 * Tally for each name. Caller unrefs. */
static GHashTable *gather_list(MusterOptionsRow *self, MusterOptionList list, const GPtrArray *crews,
                               GString *summary)
{
    GHashTable *tallies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, tally_free);
    for (guint i = 0; i < crews->len; i++) {
        g_auto(GStrv) names = muster_crew_dup_option_names(crews->pdata[i], list);
        for (char **name = names; *name; name++) {
            if (list == MUSTER_OPTIONS_EDGE && g_str_equal(*name, EDGE_POINTS))
                continue;
            g_autofree char *value = muster_crew_dup_option(crews->pdata[i], list, *name);
            Tally *tally = g_hash_table_lookup(tallies, *name);
            if (!tally) {
                tally = g_memdup2(&(Tally){g_strdup(value)}, sizeof *tally);
                g_hash_table_insert(tallies, g_strdup(*name), tally);
                g_string_append_printf(summary, "%s%s", summary->len ? " · " : "", label_of(list, *name));
                if (self->search)
                    ensure_item(self, list, *name);
            }
            /* A file may name an option twice. */
            tally->holders += tally->latest != crews->pdata[i];
            tally->latest = crews->pdata[i];
            tally->values_differ |= g_strcmp0(value, tally->first) != 0;
        }
    }
    return tallies;
}

static void show_list(MusterOptionsRow *self, MusterOptionList list, const GPtrArray *crews, GString *summary)
{
    g_autoptr(GHashTable) tallies = gather_list(self, list, crews, summary);
    self->refreshing = TRUE;
    for (guint i = 0; i < self->items->len; i++) {
        const Item *item = self->items->pdata[i];
        const Tally *tally = g_hash_table_lookup(tallies, item->name);
        if (item->list == list)
            show_item(item, tally ? tally : &(Tally){0}, crews->len);
    }
    self->refreshing = FALSE;
}

static gboolean lists_differ(MusterOptionList list, const GPtrArray *crews)
{
    for (guint i = 1; i < crews->len; i++) {
        const MusterCrew *crew = crews->pdata[i], *first = crews->pdata[0];
        if (!g_str_equal(crew->options[list], first->options[list]))
            return TRUE;
    }
    return FALSE;
}

static GPtrArray *list_crews(MusterSession *session)
{
    int count = 0;
    g_autofree int *units = muster_session_dup_selection(session, &count);
    GPtrArray *crews = g_ptr_array_new();
    for (int i = 0; i < count; i++) {
        const MusterCrew *crew = &muster_force_unit(muster_session_get_force(session), units[i])->crew;
        if (crew->seat_count > 0)
            g_ptr_array_add(crews, (gpointer)crew);
    }
    return crews;
}

static void refresh(gpointer widget)
{
    MusterOptionsRow *self = widget;
    g_autoptr(GPtrArray) crews = list_crews(self->session);
    g_autoptr(GString) summary = g_string_new(NULL);
    gboolean mixed = FALSE;
    for (MusterOptionList list = self->first; list <= self->last; list++) {
        show_list(self, list, crews, summary);
        mixed |= lists_differ(list, crews);
    }
    g_autofree char *subtitle = g_markup_printf_escaped(mixed && summary->len ? _("Mixed: %s") : "%s",
                                                        summary->len ? summary->str : _("None"));
    adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self), subtitle);
}

static void search_cb(MusterOptionsRow *self)
{
    g_auto(GStrv) words = muster_search_words(gtk_editable_get_text(GTK_EDITABLE(self->search)));
    gboolean any = FALSE;
    for (guint i = 0; i < self->items->len; i++) {
        const Item *item = self->items->pdata[i];
        g_autofree char *searchable = g_strjoin(" ", label_of(item->list, item->name), item->name, NULL);
        g_autofree char *folded = muster_search_fold(searchable);
        gboolean matches = muster_search_matches(folded, words);
        gtk_widget_set_visible(GTK_WIDGET(item->row), matches);
        any |= matches;
    }
    gtk_widget_set_visible(self->no_results, !any);
}

static void unfolded_cb(MusterOptionsRow *self)
{
    if (self->search || !adw_expander_row_get_expanded(ADW_EXPANDER_ROW(self)))
        return;
    self->search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), "search-delay", 0, NULL);
    muster_name(self->search, _("Search"));
    muster_listen(self->search, "search-changed", G_CALLBACK(search_cb), self);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", self->search, "activatable", FALSE,
                                  "focusable", FALSE, NULL);
    gtk_widget_add_css_class(row, "search-row");
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self), row);
    self->no_results = g_object_new(ADW_TYPE_ACTION_ROW, "title", _("No Results Found"), "visible", FALSE,
                                    "sensitive", FALSE, NULL);
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self), self->no_results);

    for (MusterOptionList list = self->first; list <= self->last; list++)
        for (const MusterOption *option = muster_options(list); option->name; option++)
            ensure_item(self, list, option->name);
    refresh(self);
}

static void muster_options_row_finalize(GObject *object)
{
    MusterOptionsRow *self = MUSTER_OPTIONS_ROW(object);
    g_object_unref(self->session);
    g_ptr_array_unref(self->items);
    G_OBJECT_CLASS(muster_options_row_parent_class)->finalize(object);
}

static void muster_options_row_class_init(MusterOptionsRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_options_row_finalize;
}

static void muster_options_row_init(MusterOptionsRow *self)
{
    self->items = g_ptr_array_new_with_free_func(item_free);
    g_signal_connect(self, "notify::expanded", G_CALLBACK(unfolded_cb), NULL);
}

GtkWidget *muster_options_row_new(MusterSession *session, const char *title, MusterOptionList first,
                                  MusterOptionList last)
{
    MusterOptionsRow *self = g_object_new(MUSTER_TYPE_OPTIONS_ROW, "title", title, NULL);
    self->session = g_object_ref(session);
    self->first = first;
    self->last = last;
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT, refresh);
    return GTK_WIDGET(self);
}
