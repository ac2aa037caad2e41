#include "config.h"

#include "browser/browser-private.h"

#include "common/signals.h"
#include "session/entry-load.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE(MusterBrowser, muster_browser, G_TYPE_OBJECT)

enum {
    RESULTS_CHANGED,
    SELECTION_CHANGED,
    COMPARED_CHANGED,
    DESIGN_LOADED,
    SIGNAL_COUNT
};
static guint signals[SIGNAL_COUNT];

static void apply_settings(MusterBrowser *self)
{
    const MusterForce *force = muster_session_get_force(self->session);
    MusterSkills skills = muster_session_get_default_skills(self->session);
    int budget = muster_session_get_budget(self->session);
    g_autofree char *skill = g_strdup_printf("%d/%d", skills.gunnery, skills.piloting);
    g_autofree char *order =
        g_strconcat(self->descending ? "-" : "", self->order ? self->order->key : "name", NULL);
    g_autofree char *left = g_strdup_printf("%d", (int)MAX(budget - muster_force_own_totals(force).bv, 0));

    self->fits_budget = self->fits_budget && budget > 0;
    muster_filter_set_edition(self->filter, muster_force_edition(force));
    muster_filter_set_text(self->filter, self->text);
    muster_filter_add(self->filter, "skill", skill, NULL);
    muster_filter_remove(self->filter, "sort", NULL);
    muster_filter_remove(self->filter, "fits", NULL);
    if (self->order || self->descending)
        muster_filter_add(self->filter, "sort", order, NULL);
    if (self->fits_budget)
        muster_filter_add(self->filter, "fits", left, NULL);
}

/* Only when a rule changes, so that the player may drop its term. Returns whether one has. */
static gboolean take_event_terms(MusterBrowser *self)
{
    const MusterEvent *event = muster_session_get_event(self->session);
    int year = muster_event_get(event, MUSTER_EVENT_MAX_YEAR);
    int types = muster_event_get(event, MUSTER_EVENT_TYPES);
    gboolean changed = year != self->heeded_year || types != self->heeded_types;
    if (year != self->heeded_year) {
        g_autofree char *years = g_strdup_printf(":%d", year);
        muster_filter_remove(self->filter, "year", NULL);
        if (year != MUSTER_EVENT_ANY)
            muster_filter_add(self->filter, "year", years, NULL);
    }
    if (types != self->heeded_types) {
        muster_filter_remove(self->filter, "type", NULL);
        for (MusterFamily family = 0; types != MUSTER_EVENT_ANY && family < MUSTER_FAMILY_COUNT; family++)
            if (types & 1 << family)
                muster_filter_add(self->filter, "type", muster_family_key(family), NULL);
    }
    self->heeded_year = year;
    self->heeded_types = types;
    return changed;
}

static const char *faction_key(MusterBrowser *self)
{
    const MusterFaction *faction = muster_filter_faction(self->filter);
    return faction ? faction->key : NULL;
}

/* Returns whether that changes the filter. An install that lacks the faction is left unfiltered. */
static gboolean take_faction(MusterBrowser *self)
{
    const char *wanted = muster_session_get_faction(self->session), *before = faction_key(self);
    if (g_strcmp0(wanted, before) == 0)
        return FALSE;
    if (!wanted || !muster_filter_add(self->filter, "faction", wanted, NULL))
        muster_filter_remove(self->filter, "faction", NULL);
    return faction_key(self) != before;
}

static void give_faction(MusterBrowser *self, const char *changed_key)
{
    if (self->heeds_list && g_str_equal(changed_key, "faction"))
        muster_session_set_faction(self->session, faction_key(self));
}

static void run(MusterBrowser *self, gboolean afresh);

typedef struct {
    MusterLibrary *library;
    int year;
} Reading;

static void reading_free(gpointer data)
{
    muster_library_unref(((Reading *)data)->library);
    g_free(data);
}

static void read_tables(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Reading *reading = data;
    muster_availability_census_free(
        muster_availability_census(muster_library_availability(reading->library), reading->year));
    g_task_return_boolean(task, TRUE);
}

static void tables_read_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterBrowser) self = data;
    const Reading *reading = g_task_get_task_data(G_TASK(result));
    self->reading_tables = FALSE;
    if (reading->library == self->library)
        self->year_at_hand = reading->year;
    run(self, TRUE);
}

/* Whether the filter needs tables that may be unread. If so they are read, and then it is run. */
static gboolean awaits_tables(MusterBrowser *self)
{
    if (!self->filter || !muster_filter_faction(self->filter) ||
        muster_filter_year(self->filter) == self->year_at_hand)
        return FALSE;
    if (!self->reading_tables) {
        Reading reading = {muster_library_ref(self->library), muster_filter_year(self->filter)};
        g_autoptr(GTask) task = g_task_new(NULL, NULL, tables_read_cb, g_object_ref(self));
        g_task_set_task_data(task, g_memdup2(&reading, sizeof reading), reading_free);
        g_task_run_in_thread(task, read_tables);
        self->reading_tables = TRUE;
    }
    return TRUE;
}

static void run(MusterBrowser *self, gboolean afresh)
{
    if (self->filter && self->heeds_list) {
        afresh |= take_event_terms(self);
        afresh |= take_faction(self);
    }
    if (awaits_tables(self))
        return;
    const MusterEntry *before = self->selected;
    guint found = 0;
    g_ptr_array_set_size(self->results, 0);
    if (self->filter) {
        apply_settings(self);
        g_ptr_array_extend_and_steal(self->results, muster_filter_run(self->filter, 0));
    }
    if (afresh || !self->selected)
        self->selected = self->results->len > 0 ? self->results->pdata[0] : NULL;
    self->position = g_ptr_array_find(self->results, self->selected, &found) ? (int)found : -1;
    g_signal_emit(self, signals[RESULTS_CHANGED], 0, afresh);
    if (self->selected != before)
        g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

typedef struct {
    MusterLibrary *library;
    MusterFilter *filter;
    MusterTags *tags;
    GError *tags_error;
} Opening;

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_clear_pointer(&opening->filter, muster_filter_free);
    g_clear_pointer(&opening->tags, muster_tags_unref);
    g_clear_error(&opening->tags_error);
    muster_library_unref(opening->library);
    g_free(opening);
}

static void open_filter(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Opening *opening = data;
    opening->filter = muster_filter_new(opening->library, muster_library_edition(opening->library));
    opening->tags = muster_tags_open(opening->library, &opening->tags_error);
    muster_filter_skip_shadowed(opening->filter);
    if (opening->tags)
        muster_filter_set_tags(opening->filter, opening->tags);
    muster_filter_prepare(opening->filter);
    g_task_return_boolean(task, TRUE);
}

static void filter_opened_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterBrowser) self = data;
    Opening *opening = g_task_get_task_data(G_TASK(result));
    if (opening->library != self->library || self->filter)
        return;
    self->filter = g_steal_pointer(&opening->filter);
    self->tags = g_steal_pointer(&opening->tags);
    run(self, TRUE);
    muster_session_report(self->session, _("Could Not Read Your Tags"), opening->tags_error);
}

static void open_library(MusterBrowser *self, MusterLibrary *library)
{
    /* The old entries must last until every listener has let go of them. */
    g_autoptr(MusterLibrary) old = self->library;
    self->library = muster_library_ref(library);
    self->year_at_hand = 0;
    self->heeded_year = self->heeded_types = MUSTER_EVENT_ANY;
    g_clear_pointer(&self->filter, muster_filter_free);
    g_clear_pointer(&self->tags, muster_tags_unref);
    g_hash_table_remove_all(self->designs);
    g_ptr_array_set_size(self->compared, 0);
    run(self, TRUE);
    g_signal_emit(self, signals[COMPARED_CHANGED], 0);

    Opening *opening = g_new0(Opening, 1);
    opening->library = muster_library_ref(library);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, filter_opened_cb, g_object_ref(self));
    g_task_set_task_data(task, opening, opening_free);
    g_task_run_in_thread(task, open_filter);
}

void muster_browser_refresh(MusterBrowser *self)
{
    MusterLibrary *library = muster_session_get_library(self->session);
    if (library && library != self->library)
        open_library(self, library);
    else
        run(self, FALSE);
}

static void faction_changed_cb(MusterBrowser *self)
{
    if (self->filter && take_faction(self))
        run(self, TRUE);
}

void muster_browser_heed_list(MusterBrowser *self)
{
    self->heeds_list = TRUE;
    muster_listen(self->session, "faction-changed", G_CALLBACK(faction_changed_cb), self);
}

MusterSession *muster_browser_get_session(MusterBrowser *self)
{
    return self->session;
}

MusterLibrary *muster_browser_get_library(MusterBrowser *self)
{
    return self->library;
}

MusterFilter *muster_browser_get_filter(MusterBrowser *self)
{
    return self->filter;
}

const GPtrArray *muster_browser_get_results(MusterBrowser *self)
{
    return self->results;
}

void muster_browser_set_text(MusterBrowser *self, const char *text)
{
    g_free(self->text);
    self->text = g_strdup(text);
    run(self, TRUE);
}

void muster_browser_set_order(MusterBrowser *self, const MusterField *figure, gboolean descending)
{
    self->order = figure;
    self->descending = descending;
    run(self, TRUE);
}

const MusterField *muster_browser_get_shown_figure(MusterBrowser *self)
{
    static const char *const always_shown[] = {"bv", "tons", "year", "walk", "run", "jump", NULL};
    const MusterField *shown =
        self->order && !g_strv_contains(always_shown, self->order->key) ? self->order : NULL;
    const MusterFilterTerm *term = NULL;
    for (guint i = 0; !shown && self->filter && (term = muster_filter_term(self->filter, i)); i++) {
        const MusterField *figure = muster_filter_term_figure(term);
        shown = figure && !g_strv_contains(always_shown, figure->key) ? figure : NULL;
    }
    return shown;
}

gboolean muster_browser_add_term(MusterBrowser *self, const char *key, const char *value, GError **error)
{
    if (!muster_filter_add(self->filter, key, value, error))
        return FALSE;
    give_faction(self, key);
    run(self, TRUE);
    return TRUE;
}

void muster_browser_remove_term(MusterBrowser *self, const char *key, const char *value)
{
    muster_filter_remove(self->filter, key, value);
    give_faction(self, key);
    run(self, TRUE);
}

gboolean muster_browser_is_own_term(const MusterFilterTerm *term)
{
    return !g_strv_contains((const char *const[]){"sort", "skill", "fits", NULL}, term->field->key);
}

void muster_browser_clear_terms(MusterBrowser *self)
{
    for (guint i = 0; self->filter && muster_field_at(i); i++) {
        muster_filter_remove(self->filter, muster_field_at(i)->key, NULL);
        give_faction(self, muster_field_at(i)->key);
    }
    muster_browser_set_fits_budget(self, FALSE);
}

void muster_browser_set_fits_budget(MusterBrowser *self, gboolean fits)
{
    self->fits_budget = fits;
    run(self, TRUE);
}

gboolean muster_browser_get_fits_budget(MusterBrowser *self)
{
    return self->fits_budget;
}

const MusterEntry *muster_browser_get_selected(MusterBrowser *self)
{
    return self->selected;
}

int muster_browser_get_position(MusterBrowser *self)
{
    return self->position;
}

void muster_browser_select(MusterBrowser *self, int position)
{
    if (self->results->len == 0)
        return;
    self->position = CLAMP(position, 0, (int)self->results->len - 1);
    self->selected = self->results->pdata[self->position];
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

static void design_loaded_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterBrowser) self = data;
    const MusterEntry *entry = NULL;
    const MusterDesign *design = muster_entry_load_finish(result, &entry, NULL);
    if (!design || !g_hash_table_contains(self->designs, entry))
        return;
    g_hash_table_insert(self->designs, (gpointer)entry, (gpointer)design);
    g_signal_emit(self, signals[DESIGN_LOADED], 0);
}

const MusterDesign *muster_browser_peek_design(MusterBrowser *self, const MusterEntry *entry)
{
    if (!g_hash_table_contains(self->designs, entry)) {
        g_hash_table_insert(self->designs, (gpointer)entry, NULL);
        muster_entry_load(self->library, entry, design_loaded_cb, g_object_ref(self));
    }
    return g_hash_table_lookup(self->designs, entry);
}

void muster_browser_add_to_force(MusterBrowser *self, const MusterEntry *entry)
{
    muster_entry_add_to_force(self->session, self->library, entry);
}

const GPtrArray *muster_browser_get_compared(MusterBrowser *self)
{
    return self->compared;
}

void muster_browser_set_compared(MusterBrowser *self, const MusterEntry *entry, gboolean compared)
{
    g_ptr_array_remove(self->compared, (gpointer)entry);
    if (compared)
        g_ptr_array_add(self->compared, (gpointer)entry);
    if (self->compared->len > MUSTER_MOST_COMPARED) {
        const MusterEntry *oldest = g_ptr_array_remove_index(self->compared, 0);
        muster_session_toast(self->session, _("%s %s has left the comparison to make room"), oldest->chassis,
                             oldest->model);
    }
    g_signal_emit(self, signals[COMPARED_CHANGED], 0);
}

static void muster_browser_finalize(GObject *object)
{
    MusterBrowser *self = MUSTER_BROWSER(object);
    g_clear_pointer(&self->filter, muster_filter_free);
    g_clear_pointer(&self->tags, muster_tags_unref);
    g_clear_pointer(&self->library, muster_library_unref);
    g_hash_table_unref(self->designs);
    g_ptr_array_unref(self->results);
    g_ptr_array_unref(self->compared);
    g_free(self->text);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_browser_parent_class)->finalize(object);
}

static void muster_browser_class_init(MusterBrowserClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_browser_finalize;
    signals[RESULTS_CHANGED] = muster_signal_new(class, "results-changed", G_TYPE_BOOLEAN);
    signals[SELECTION_CHANGED] = muster_signal_new(class, "selection-changed", G_TYPE_NONE);
    signals[COMPARED_CHANGED] = muster_signal_new(class, "compared-changed", G_TYPE_NONE);
    signals[DESIGN_LOADED] = muster_signal_new(class, "design-loaded", G_TYPE_NONE);
}

static void muster_browser_init(MusterBrowser *self)
{
    self->designs = g_hash_table_new(NULL, NULL);
    self->results = g_ptr_array_new();
    self->compared = g_ptr_array_new();
    self->position = -1;
}

MusterBrowser *muster_browser_new(MusterSession *session)
{
    MusterBrowser *self = g_object_new(MUSTER_TYPE_BROWSER, NULL);
    GSettings *settings = muster_session_get_settings(session);
    self->session = g_object_ref(session);
    muster_listen(settings, "changed::default-gunnery", G_CALLBACK(muster_browser_refresh), self);
    muster_listen(settings, "changed::default-piloting", G_CALLBACK(muster_browser_refresh), self);
    return self;
}
