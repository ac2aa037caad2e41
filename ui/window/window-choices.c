/* What the player chose for a list and a .mul has no place for: its budget, edition, faction and event rules.
 * They are kept in the settings, by the list's URI. */
#include "window/window-private.h"

#include "common/signals.h"
#include "dialogs/event/event-file.h"
#include "session/recent.h"

static GVariant *recall(MusterWindow *self, const char *key)
{
    GFile *list = muster_storage_get_location(self->storage);
    return list ? muster_recent_recall(muster_session_get_settings(self->session), key, list) : NULL;
}

static char *recall_text(MusterWindow *self, const char *key)
{
    g_autoptr(GVariant) value = recall(self, key);
    return value ? g_variant_dup_string(value, NULL) : NULL;
}

static void remember(MusterWindow *self, const char *key, GVariant *value)
{
    muster_recent_remember(muster_session_get_settings(self->session), key,
                           muster_storage_get_location(self->storage), value);
}

static void remember_text(MusterWindow *self, const char *key, const char *text)
{
    remember(self, key, text ? g_variant_new_string(text) : NULL);
}

static void remember_choices(MusterWindow *self)
{
    MusterSession *session = self->session;
    if (!self->choices_recalled || !muster_storage_get_location(self->storage))
        return;
    remember_text(self, "factions", muster_session_get_faction(session));
    /* Checking an entry against an organiser's rules leaves its own as they were. */
    if (self->limits_set_aside || muster_event_file_is_borrowed(session))
        return;

    int budget = muster_session_get_budget(session), edition = muster_session_get_chosen_edition(session);
    GFile *source = NULL;
    const MusterEvent *event = muster_event_file_get_lasting(session, &source);
    g_autofree char *uri = source ? g_file_get_uri(source) : NULL;
    remember(self, "budgets", budget > 0 ? g_variant_new_int32(budget) : NULL);
    remember_text(self, "editions", edition == MUSTER_NO_EDITION ? NULL : muster_edition_key(edition));
    remember_text(self, "event-rules", event ? muster_event_text(event) : NULL);
    remember_text(self, "event-files", uri);
}

/* Each only if the event, which may be NULL, does not set it. */
static void recall_budget_and_edition(MusterWindow *self, const MusterEvent *event)
{
    g_autoptr(GVariant) budget = recall(self, "budgets");
    g_autofree char *edition = recall_text(self, "editions");
    if (muster_event_get(event, MUSTER_EVENT_MAX_BV) == MUSTER_EVENT_ANY)
        muster_session_set_budget(self->session, budget ? MAX(g_variant_get_int32(budget), 0) : 0);
    if (edition && muster_event_get(event, MUSTER_EVENT_EDITION) == MUSTER_EVENT_ANY)
        muster_window_choose_edition(self, edition);
}

/* Rules that the window was given before the list opened stand, but not in place of its own. Those come
 * first, as they set a budget and edition that the player may have changed since. */
static void recall_limits(MusterWindow *self)
{
    const MusterEvent *given = muster_session_get_event(self->session);
    g_autofree char *rules = recall_text(self, "event-rules"), *uri = recall_text(self, "event-files");
    g_autoptr(GFile) source = uri ? g_file_new_for_uri(uri) : NULL;

    self->choices_recalled = FALSE;
    if (rules && given)
        muster_event_file_treat_as_borrowed(self->session);
    else if (rules)
        muster_event_file_restore(self->session, GTK_WIDGET(self), rules, source);
    recall_budget_and_edition(self, given);
    self->choices_recalled = TRUE;
}

static void storage_changed_cb(MusterWindow *self)
{
    if (self->choices_recalled || muster_storage_get_state(self->storage) != MUSTER_STORAGE_OPEN)
        return;
    g_autofree char *faction = recall_text(self, "factions");
    if (faction)
        muster_session_set_faction(self->session, faction);
    recall_limits(self);
    remember_choices(self);
}

static void event_changed_cb(MusterWindow *self)
{
    gboolean given_back = self->limits_set_aside && !muster_session_get_event(self->session);
    self->limits_set_aside = muster_event_file_is_borrowed(self->session);
    if (given_back && self->choices_recalled)
        recall_limits(self);
    else
        remember_choices(self);
}

void muster_window_choose_edition(MusterWindow *self, const char *key)
{
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++)
        if (g_str_equal(muster_edition_key(edition), key))
            muster_session_set_edition(self->session, edition);
}

void muster_window_inherit_choices(MusterWindow *self, MusterWindow *parent)
{
    int edition = muster_session_get_chosen_edition(parent->session);
    if (edition != MUSTER_NO_EDITION)
        muster_session_set_edition(self->session, edition);
    muster_session_set_faction(self->session, muster_session_get_faction(parent->session));
    self->first_folder = muster_session_dup_folder(parent->session);
}

void muster_window_init_choices(MusterWindow *self)
{
    static const char *const changes[] = {"notify::budget", "edition-chosen", "faction-changed", "saved"};
    muster_event_file_keep_with_list(self->session);
    muster_listen(self->storage, "changed", G_CALLBACK(storage_changed_cb), self);
    muster_listen(self->session, "event-changed", G_CALLBACK(event_changed_cb), self);
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++)
        muster_listen(self->session, changes[i], G_CALLBACK(remember_choices), self);
}
