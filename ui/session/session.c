#include "config.h"

#include "session/session-private.h"

#include "common/file-names.h"
#include "common/signals.h"

#include <glib/gi18n-lib.h>

enum {
    PROP_BUDGET = 1,
    PROP_WORKING,
    PROP_COUNT
};
static GParamSpec *properties[PROP_COUNT];

enum {
    LIST_CHANGED,
    UNITS_CHANGED,
    PREVIEWED,
    SELECTION_CHANGED,
    TOAST,
    FAILED,
    VIEW_REQUESTED,
    LIST_REQUESTED,
    EVENT_CHANGED,
    EDITION_CHOSEN,
    FACTION_CHANGED,
    SAVED,
    SIGNAL_COUNT,
};
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MusterSession, muster_session, G_TYPE_OBJECT)

static MusterDocument *document_of(MusterSession *self)
{
    return muster_force_document(muster_session_get_force(self));
}

static void dismiss_toast(MusterSession *self)
{
    AdwToast *toast = self->toast;
    g_clear_weak_pointer(&self->toast);
    if (toast)
        adw_toast_dismiss(toast);
}

static void announce_list(MusterSession *self)
{
    gboolean selection_changed = muster_selection_update(&self->selection, self->force);
    self->most_units = MAX(self->most_units, muster_force_unit_count(self->force));
    g_signal_emit(self, signals[LIST_CHANGED], 0);
    if (selection_changed)
        g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

static void force_changed_cb(MusterForce *force, const MusterForceChange *change, gpointer data)
{
    MusterSession *self = data;
    if (self->toast && adw_toast_get_action_name(self->toast) &&
        muster_document_revision(document_of(self)) != self->toast_revision)
        dismiss_toast(self);
    if (change->list)
        announce_list(self);
    else
        g_signal_emit(self, signals[change->preview ? PREVIEWED : UNITS_CHANGED], 0, change);
}

static void release_force(MusterSession *self)
{
    MusterForce *force = g_steal_pointer(&self->force);
    if (!force)
        return;
    muster_force_unwatch(force, self->watch);
    muster_free_aside(force, (GDestroyNotify)muster_force_unref, muster_force_unit_count(force));
}

static void use_library(MusterSession *self, MusterForce *force)
{
    MusterLibrary *library = muster_session_get_library(self);
    if (library != muster_force_library(force))
        muster_force_set_library(force, library);

    MusterEdition edition = muster_force_edition(force);
    if (self->chosen_edition != MUSTER_NO_EDITION)
        edition = self->chosen_edition;
    else if (library)
        edition = muster_library_edition(library);
    if (edition != muster_force_edition(force))
        muster_force_set_edition(force, edition);
}

/* Reads the designs that a force names, so that it can then change library without waiting for the disk. */
static void preload_designs(GTask *task, gpointer source, gpointer library, GCancellable *cancellable)
{
    for (char **name = g_object_get_data(G_OBJECT(task), "names"); *name; name += 2)
        muster_library_resolve(library, name[0], name[1], NULL);
    g_task_return_boolean(task, TRUE);
}

typedef struct {
    MusterLibrary *next, *last; /* widgets hold the designs of the last until they are told */
    gboolean keeps_edition;
} Changeover;

static void changeover_free(gpointer data)
{
    Changeover *changeover = data;
    muster_library_unref(changeover->next);
    g_clear_pointer(&changeover->last, muster_library_unref);
    g_free(changeover);
}

static gboolean change_library(MusterWork *work)
{
    const Changeover *changeover = work->data;
    muster_force_set_library(work->force, changeover->next);
    if (!changeover->keeps_edition)
        muster_force_set_edition(work->force, muster_library_edition(changeover->next));
    return TRUE;
}

static void designs_preloaded_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterSession) self = data;
    MusterLibrary *next = g_task_get_task_data(G_TASK(result));
    if (next != muster_session_get_library(self))
        return;
    MusterLibrary *last = muster_force_library(muster_session_get_force(self));
    Changeover changeover = {muster_library_ref(next), last ? muster_library_ref(last) : NULL,
                             self->chosen_edition != MUSTER_NO_EDITION};
    muster_session_work(self, &(MusterWork){change_library, .whole_list = TRUE,
                                            .data = g_memdup2(&changeover, sizeof changeover),
                                            .free_data = changeover_free});
}

static void library_changed_cb(MusterSession *self)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    muster_session_reclaim(self);
    for (int i = 0; i < muster_force_unit_count(self->force); i++) {
        const MusterUnit *unit = muster_force_unit(self->force, i);
        g_strv_builder_add_many(names, unit->chassis, unit->model, NULL);
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, designs_preloaded_cb, g_object_ref(self));
    g_task_set_task_data(task, muster_library_ref(muster_session_get_library(self)),
                         (GDestroyNotify)muster_library_unref);
    g_object_set_data_full(G_OBJECT(task), "names", g_strv_builder_end(names), (GDestroyNotify)g_strfreev);
    g_task_run_in_thread(task, preload_designs);
}

static void muster_session_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_BUDGET)
        g_value_set_int(value, MUSTER_SESSION(object)->budget);
    else
        g_value_set_boolean(value, muster_session_is_working(MUSTER_SESSION(object)));
}

static void muster_session_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    muster_session_set_budget(MUSTER_SESSION(object), g_value_get_int(value));
}

static void muster_session_finalize(GObject *object)
{
    MusterSession *self = MUSTER_SESSION(object);
    muster_session_forget_waiting(self);
    g_clear_weak_pointer(&self->toast);
    release_force(self);
    muster_selection_clear(&self->selection);
    g_clear_pointer(&self->event, muster_event_unref);
    g_free(self->faction);
    g_clear_object(&self->holder);
    G_OBJECT_CLASS(muster_session_parent_class)->finalize(object);
}

static void muster_session_class_init(MusterSessionClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = muster_session_get_property;
    object_class->set_property = muster_session_set_property;
    object_class->finalize = muster_session_finalize;

    properties[PROP_BUDGET] =
        g_param_spec_int("budget", NULL, NULL, 0, G_MAXINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    properties[PROP_WORKING] =
        g_param_spec_boolean("working", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, PROP_COUNT, properties);

    signals[LIST_CHANGED] = muster_signal_new(class, "list-changed", G_TYPE_NONE);
    signals[UNITS_CHANGED] = muster_signal_new(class, "units-changed", G_TYPE_POINTER);
    signals[PREVIEWED] = muster_signal_new(class, "previewed", G_TYPE_POINTER);
    signals[SELECTION_CHANGED] = muster_signal_new(class, "selection-changed", G_TYPE_NONE);
    signals[EVENT_CHANGED] = muster_signal_new(class, "event-changed", G_TYPE_NONE);
    signals[EDITION_CHOSEN] = muster_signal_new(class, "edition-chosen", G_TYPE_NONE);
    signals[FACTION_CHANGED] = muster_signal_new(class, "faction-changed", G_TYPE_NONE);
    signals[SAVED] = muster_signal_new(class, "saved", G_TYPE_NONE);
    signals[TOAST] = muster_signal_new(class, "toast", ADW_TYPE_TOAST);
    signals[VIEW_REQUESTED] = muster_signal_new(class, "view-requested", G_TYPE_STRING);
    signals[LIST_REQUESTED] = g_signal_new("list-requested", MUSTER_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 2, G_TYPE_BYTES, G_TYPE_STRING);
    signals[FAILED] = g_signal_new("failed", MUSTER_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void muster_session_init(MusterSession *self)
{
    muster_selection_init(&self->selection);
    self->chosen_edition = MUSTER_NO_EDITION;
}

MusterSession *muster_session_new(MusterLibraryHolder *holder)
{
    MusterSession *self = g_object_new(MUSTER_TYPE_SESSION, NULL);
    self->holder = g_object_ref(holder);
    muster_listen(holder, "changed", G_CALLBACK(library_changed_cb), self);

    g_autoptr(MusterForce) force =
        muster_force_new_empty(muster_session_get_library(self), MUSTER_EDITION_051);
    muster_session_set_force(self, force);
    return self;
}

MusterForce *muster_session_get_force(MusterSession *self)
{
    muster_session_reclaim(self);
    return self->force;
}

void muster_session_set_force(MusterSession *self, MusterForce *force)
{
    muster_session_reclaim(self);
    use_library(self, force);
    dismiss_toast(self);
    release_force(self);
    self->force = muster_force_ref(force);
    self->watch = muster_force_watch(force, force_changed_cb, self);
    /* Keys mean nothing in another force. */
    g_hash_table_remove_all(self->selection.keys);
    announce_list(self);
}

static gboolean change_edition(MusterWork *work)
{
    muster_force_set_edition(work->force, work->number);
    return TRUE;
}

void muster_session_set_edition(MusterSession *self, MusterEdition edition)
{
    self->chosen_edition = (int)edition;
    g_signal_emit(self, signals[EDITION_CHOSEN], 0);
    if (edition != muster_force_edition(muster_session_get_force(self)))
        muster_session_work(self, &(MusterWork){change_edition, .whole_list = TRUE, .number = (int)edition});
}

int muster_session_get_chosen_edition(MusterSession *self)
{
    return self->chosen_edition;
}

MusterLibraryHolder *muster_session_get_holder(MusterSession *self)
{
    return self->holder;
}

MusterLibrary *muster_session_get_library(MusterSession *self)
{
    return muster_library_holder_get_library(self->holder);
}

GSettings *muster_session_get_settings(MusterSession *self)
{
    return muster_library_holder_get_settings(self->holder);
}

GFile *muster_session_get_file(MusterSession *self)
{
    return muster_document_file(document_of(self));
}

GFile *muster_session_dup_folder(MusterSession *self)
{
    GFile *file = muster_session_get_file(self);
    return file ? g_file_get_parent(file) : NULL;
}

char *muster_session_dup_name(MusterSession *self)
{
    GFile *file = muster_session_get_file(self);
    return file ? muster_list_name(file) : g_strdup(muster_document_name(document_of(self)));
}

int muster_session_get_budget(MusterSession *self)
{
    return self->budget;
}

void muster_session_set_budget(MusterSession *self, int budget)
{
    if (self->budget == budget)
        return;
    self->budget = budget;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUDGET]);
}

const char *muster_session_get_faction(MusterSession *self)
{
    return self->faction;
}

void muster_session_set_faction(MusterSession *self, const char *key)
{
    if (g_strcmp0(self->faction, key) == 0)
        return;
    g_free(self->faction);
    self->faction = g_strdup(key);
    g_signal_emit(self, signals[FACTION_CHANGED], 0);
}

MusterEvent *muster_session_get_event(MusterSession *self)
{
    return self->event;
}

void muster_session_set_event(MusterSession *self, MusterEvent *event)
{
    muster_session_reclaim(self);
    g_autoptr(MusterEvent) old = self->event;
    self->event = event ? muster_event_ref(event) : NULL;

    int cap = muster_event_get(event, MUSTER_EVENT_MAX_BV),
        old_cap = muster_event_get(old, MUSTER_EVENT_MAX_BV);
    if (cap != old_cap && (cap != MUSTER_EVENT_ANY || self->budget == old_cap))
        muster_session_set_budget(self, MAX(cap, 0));
    int edition = muster_event_get(event, MUSTER_EVENT_EDITION);
    if (edition != MUSTER_EVENT_ANY && edition != muster_event_get(old, MUSTER_EVENT_EDITION))
        muster_session_set_edition(self, edition);
    g_signal_emit(self, signals[EVENT_CHANGED], 0);
}

const MusterUnit *muster_session_get_current(MusterSession *self)
{
    muster_session_reclaim(self);
    return muster_force_unit(self->force, self->selection.current);
}

int *muster_session_dup_selection(MusterSession *self, int *count)
{
    muster_session_reclaim(self);
    return muster_selection_dup_units(&self->selection, self->force, count);
}

int muster_session_count_selected(MusterSession *self)
{
    muster_session_reclaim(self);
    return (int)g_hash_table_size(self->selection.keys);
}

gboolean muster_session_is_selected(MusterSession *self, const MusterUnit *unit)
{
    return muster_selection_has(&self->selection, unit);
}

void muster_session_select(MusterSession *self, const int *units, int count, int current)
{
    muster_session_reclaim(self);
    if (count > 0 && muster_selection_set(&self->selection, self->force, units, count, current))
        g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

MusterSkills muster_session_get_default_skills(MusterSession *self)
{
    GSettings *settings = muster_session_get_settings(self);
    return (MusterSkills){g_settings_get_int(settings, "default-gunnery"),
                          g_settings_get_int(settings, "default-piloting")};
}

typedef struct {
    const MusterDesign *design;
    MusterSkills skills;
} Recruit;

static void recruit_free(gpointer recruit)
{
    muster_design_unref(((Recruit *)recruit)->design);
    g_free(recruit);
}

/* Its number is the unit to follow, and then the new one. */
static gboolean add_recruit(MusterWork *work)
{
    const Recruit *recruit = work->data;
    muster_force_begin(work->force, _("Add Unit"));
    work->number = muster_force_add(work->force, recruit->design, work->number, &work->error);
    gboolean added = work->number != MUSTER_NO_UNIT &&
                     muster_force_set_skills(work->force, &work->number, 1, MUSTER_EVERY_SEAT,
                                             recruit->skills.gunnery, recruit->skills.piloting, &work->error);
    muster_force_end(work->force, added);
    return added;
}

static void select_recruit(MusterWork *work)
{
    muster_session_select(work->session, &work->number, 1, work->number);
}

void muster_session_add_design(MusterSession *self, const MusterDesign *design, int after)
{
    Recruit recruit = {muster_design_ref(design), muster_session_get_default_skills(self)};
    muster_session_work(self, &(MusterWork){add_recruit, select_recruit, _("Could Not Add the Unit"),
                                            .whole_list = TRUE, .number = after,
                                            .data = g_memdup2(&recruit, sizeof recruit),
                                            .free_data = recruit_free});
}

static gboolean undo_step(MusterWork *work)
{
    return muster_document_undo(muster_force_document(work->force));
}

static gboolean redo_step(MusterWork *work)
{
    return muster_document_redo(muster_force_document(work->force));
}

void muster_session_undo(MusterSession *self)
{
    muster_session_work(self, &(MusterWork){undo_step, .whole_list = TRUE});
}

void muster_session_redo(MusterSession *self)
{
    muster_session_work(self, &(MusterWork){redo_step, .whole_list = TRUE});
}

static G_GNUC_PRINTF(1, 0) AdwToast *toast_new(const char *format, va_list values)
{
    g_autofree char *text = g_strdup_vprintf(format, values);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    return toast;
}

/* It replaces the one before, which would otherwise come back when it was out of date. */
static void show_toast(MusterSession *self, AdwToast *toast)
{
    dismiss_toast(self);
    g_set_weak_pointer(&self->toast, toast);
    self->toast_revision = muster_document_revision(document_of(self));
    g_signal_emit(self, signals[TOAST], 0, toast);
}

void muster_session_toast(MusterSession *self, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autoptr(AdwToast) toast = toast_new(format, values);
    va_end(values);
    show_toast(self, toast);
}

void muster_session_toast_undo(MusterSession *self, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autoptr(AdwToast) toast = toast_new(format, values);
    va_end(values);

    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
    show_toast(self, toast);
}

void muster_session_report(MusterSession *self, const char *heading, const GError *error)
{
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_signal_emit(self, signals[FAILED], 0, heading, error);
}

void muster_session_show(MusterSession *self, const char *name)
{
    g_signal_emit(self, signals[VIEW_REQUESTED], 0, name);
}

void muster_session_open_list(MusterSession *self, GBytes *bytes, const char *name)
{
    g_signal_emit(self, signals[LIST_REQUESTED], 0, bytes, name);
}
