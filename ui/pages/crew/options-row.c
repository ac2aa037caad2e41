#include "config.h"

#include "pages/crew/options-row.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/rows.h"
#include "common/search.h"
#include "common/signals.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

/* The item of the edge list that holds the points, and is no trigger. */
#define EDGE_POINTS "edge"
#define VALUE_CHARS 18
#define SHORT_CHOICE_CHARS 10
#define WEAPON_CHARS 24

typedef struct {
    MusterOptionsRow *owner;
    MusterOptionList list;
    char *name;
    const MusterOption *option; /* NULL for one that only the file knows */
    AdwActionRow *row;
    GtkCheckButton *check;
    GtkDropDown *choice; /* NULL unless it takes a value */
    GPtrArray *values;   /* of those choices, as a file spells them */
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
    Item *item = data;
    g_ptr_array_unref(item->values);
    g_free(item->name);
    g_free(item);
}

static const char *label_of(MusterOptionList list, const char *name)
{
    const MusterOption *option = muster_option_find(list, name);
    return option ? muster_option_label(option) : name;
}

static const char *value_of(const Item *item)
{
    guint position = item->choice ? gtk_drop_down_get_selected(item->choice) : GTK_INVALID_LIST_POSITION;
    return position < item->values->len ? item->values->pdata[position] : "";
}

typedef struct {
    const Item *item;
    char *value, *label;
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
    muster_force_begin(work->force, writing->label);
    gboolean written = muster_force_set_option(work->force, work->units, work->count, writing->item->list,
                                               writing->item->name, writing->value, &work->error);
    muster_force_end(work->force, written);
    return written;
}

static void write_item(Item *item, const char *value)
{
    MusterOptionsRow *self = item->owner;
    if (self->refreshing)
        return;
    /* Before earlier work ends, and shows its own value. */
    Writing writing = {
        item, g_strdup(value),
        g_strdup_printf(_("Change %s"), adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self)))};
    muster_session_work(self->session, &(MusterWork){write_option, .owner = self,
                                                     .data = g_memdup2(&writing, sizeof writing),
                                                     .free_data = writing_free});
}

static void toggled_cb(Item *item)
{
    write_item(item, gtk_check_button_get_active(item->check) ? value_of(item) : NULL);
}

static void chosen_cb(Item *item)
{
    write_item(item, value_of(item));
}

static void add_choice(Item *item)
{
    g_autoptr(GtkListItemFactory) chosen = muster_text_factory_new(PANGO_ELLIPSIZE_END, -1, VALUE_CHARS);
    int listed_chars = item->option->choices[0] ? SHORT_CHOICE_CHARS : WEAPON_CHARS;
    g_autoptr(GtkListItemFactory) listed =
        muster_text_factory_new(PANGO_ELLIPSIZE_END, listed_chars, listed_chars);
    item->choice = g_object_new(GTK_TYPE_DROP_DOWN, "factory", chosen, "list-factory", listed, "valign",
                                GTK_ALIGN_CENTER, NULL);
    muster_name(item->choice, muster_option_label(item->option));
    g_signal_connect_swapped(item->choice, "notify::selected", G_CALLBACK(chosen_cb), item);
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
                   g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL),
                   .values = g_ptr_array_new_with_free_func(g_free)};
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

static gboolean offers(const Item *item, const GPtrArray *values)
{
    gboolean same = item->values->len == values->len;
    for (guint i = 0; same && i < values->len; i++)
        same = g_str_equal(item->values->pdata[i], values->pdata[i]);
    return same;
}

static void offer(Item *item, const GPtrArray *values)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    g_ptr_array_set_size(item->values, 0);
    for (guint i = 0; i < values->len; i++) {
        const char *value = values->pdata[i];
        g_ptr_array_add(item->values, g_strdup(value));
        gtk_string_list_append(labels, *value ? muster_option_value_label(value) : _("Choose…"));
    }
    gtk_drop_down_set_model(item->choice, G_LIST_MODEL(labels));
}

/* The choices are those for the current unit, and HELD, which is NULL if no crew has the option. */
static void show_choice(Item *item, const char *held)
{
    const MusterUnit *unit = muster_session_get_current(item->owner->session);
    g_autofree const char **usual = muster_option_list_values(item->option, unit ? unit->design : NULL);
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    guint position = 0;
    for (const char **value = usual; *value; value++)
        g_ptr_array_add(values, (gpointer)*value);
    if (held && !g_ptr_array_find_with_equal_func(values, held, g_str_equal, &position)) {
        position = values->len;
        g_ptr_array_add(values, (gpointer)held);
    }
    if (!offers(item, values))
        offer(item, values);
    gtk_drop_down_set_selected(item->choice, position);
    gtk_widget_set_visible(GTK_WIDGET(item->choice), held != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(item->row), values->len > 0);
    if (values->len == 0)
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

static void show_item(Item *item, const Tally *tally, guint crews)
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
        Item *item = self->items->pdata[i];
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
