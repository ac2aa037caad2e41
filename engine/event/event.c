/* Reading, editing and writing an event. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "event-text.h"

#include <glib/gi18n-lib.h>
#include <muster/escape.h>
#include <muster/event.h>
#include <muster/report.h>
#include <muster/safe-write.h>

#define FORMAT 1

struct MusterEvent {
    char *text, *name;
    int values[MUSTER_EVENT_RULE_COUNT];
};

static void event_clear(gpointer data)
{
    MusterEvent *event = data;
    g_free(event->text);
    g_free(event->name);
}

MusterEvent *muster_event_ref(MusterEvent *event)
{
    return g_atomic_rc_box_acquire(event);
}

void muster_event_unref(MusterEvent *event)
{
    g_atomic_rc_box_release_full(event, event_clear);
}

/* Before anything else, since a newer format explains keys that this one lacks. */
static gboolean check_format(const EventText *text, const char *source, GError **error)
{
    int line = event_text_find(text, "format");
    guint64 format = FORMAT;
    if (line &&
        !g_ascii_string_to_unsigned(event_text_line(text, line)->value, 10, 1, G_MAXINT, &format, NULL))
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("format must be %d"), FORMAT);
    else if (format > FORMAT)
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                    _("these rules are in format %d, which needs a newer Muster"), (int)format);
    else
        return TRUE;
    return event_locate_error(error, source, line);
}

static gboolean read_rule(MusterEvent *event, const EventLine *line, GError **error)
{
    g_autoptr(GString) keys = g_string_new("format, name");
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        const char *key = muster_event_rule_info(rule).key;
        if (g_str_equal(key, line->key))
            return muster_event_parse_value(rule, line->value, &event->values[rule], error);
        g_string_append_printf(keys, ", %s", key);
    }
    return error_refuse(error, MUSTER_ERROR_MALFORMED, _("unknown key “%s”; the keys are %s"), line->key,
                        keys->str);
}

static gboolean read_setting(MusterEvent *event, const EventText *text, int number, GError **error)
{
    const EventLine *line = event_text_line(text, number);
    int first = event_text_find(text, line->key);
    if (first != number)
        return error_refuse(error, MUSTER_ERROR_MALFORMED, _("%s is already set on line %d"), line->key,
                            first);
    if (g_str_equal(line->key, "name"))
        event->name = g_strdup(line->value);
    else if (!g_str_equal(line->key, "format"))
        return read_rule(event, line, error);
    return TRUE;
}

/* Returns a rule that contradicts another, or MUSTER_EVENT_RULE_COUNT. */
static MusterEventRule find_contradiction(const int *values, GError **error)
{
    static const struct {
        MusterEventRule low, high;
        const char *message;
    } ranges[] = {
        {MUSTER_EVENT_MIN_UNITS, MUSTER_EVENT_MAX_UNITS,
         N_("the fewest units (%d) is more than the most (%d)")},
        {MUSTER_EVENT_BEST_SKILL, MUSTER_EVENT_WORST_SKILL,
         N_("the best skill (%d) is worse than the worst (%d); lower numbers are better")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++) {
        int low = values[ranges[i].low], high = values[ranges[i].high];
        if (high != MUSTER_EVENT_ANY && low > high) {
            g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _(ranges[i].message), low, high);
            return ranges[i].high;
        }
    }
    return MUSTER_EVENT_RULE_COUNT;
}

static gboolean read_settings(MusterEvent *event, const EventText *text, const char *source, GError **error)
{
    for (int number = 1; number <= (int)text->lines->len; number++)
        if (event_text_line(text, number)->key && !read_setting(event, text, number, error))
            return event_locate_error(error, source, number);
    MusterEventRule wrong = find_contradiction(event->values, error);
    return wrong == MUSTER_EVENT_RULE_COUNT ||
           event_locate_error(error, source, event_text_find(text, muster_event_rule_info(wrong).key));
}

static MusterEvent *parse(const char *data, gsize size, const char *source, GError **error)
{
    if (size > MUSTER_MAX_EVENT_BYTES) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT, _("%s: event rules can be at most %d KiB"),
                    source, MUSTER_MAX_EVENT_BYTES / 1024);
        return NULL;
    }
    g_autoptr(EventText) text = event_text_read(data, size, source, error);
    if (!text || !check_format(text, source, error))
        return NULL;
    g_autoptr(MusterEvent) event = g_atomic_rc_box_new0(MusterEvent);
    event->text = g_strndup(data, size);
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++)
        event->values[rule] = MUSTER_EVENT_ANY;
    return read_settings(event, text, source, error) ? g_steal_pointer(&event) : NULL;
}

MusterEvent *muster_event_parse(GBytes *text, const char *source, GError **error)
{
    gsize size = g_bytes_get_size(text);
    return parse(text_of_bytes(text, NULL), size, source, error);
}

MusterEvent *muster_event_new(void)
{
    static const char text[] = "# Event rules for Muster\n[Event]\nformat=" G_STRINGIFY(FORMAT) "\n";
    return parse(text, strlen(text), "", NULL);
}

MusterEvent *muster_event_load(GFile *file, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autoptr(GString) data = g_string_sized_new(MUSTER_MAX_EVENT_BYTES + 1);
    gsize size = 0;
    if (!stream || !g_input_stream_read_all(G_INPUT_STREAM(stream), data->str, MUSTER_MAX_EVENT_BYTES + 1,
                                            &size, NULL, error))
        return NULL;
    g_autofree char *source = g_file_get_parse_name(file);
    return parse(data->str, size, source, error);
}

gboolean muster_event_save(const MusterEvent *event, GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(event->text, strlen(event->text));
    return muster_check_export_name(file, error) && muster_safe_write(file, bytes, error);
}

gboolean muster_event_check_file(const MusterEvent *event, GFile *file, GError **error)
{
    g_autoptr(MusterEvent) kept = muster_event_load(file, NULL);
    if (kept ? g_str_equal(kept->text, event->text) : !g_file_query_exists(file, NULL))
        return TRUE;
    g_autofree char *name = g_file_get_parse_name(file);
    return error_refuse(
        error, MUSTER_ERROR_CHANGED,
        _("Another program changed %s. Open it again, or save these rules under another name."), name);
}

const char *muster_event_text(const MusterEvent *event)
{
    return event->text;
}

const char *muster_event_name(const MusterEvent *event)
{
    return event->name ? event->name : "";
}

const char *muster_event_title(const MusterEvent *event)
{
    return *muster_event_name(event) ? event->name : _("Unnamed event");
}

int muster_event_get(const MusterEvent *event, MusterEventRule rule)
{
    return event ? event->values[rule] : MUSTER_EVENT_ANY;
}

MusterEdition muster_event_edition(const MusterEvent *event, MusterEdition fallback)
{
    int edition = muster_event_get(event, MUSTER_EVENT_EDITION);
    return edition == MUSTER_EVENT_ANY ? fallback : (MusterEdition)edition;
}

static gboolean check_range(MusterEventRule rule, int value, GError **error)
{
    MusterEventRuleInfo info = muster_event_rule_info(rule);
    if (value == MUSTER_EVENT_ANY || (value >= info.min && value <= info.max))
        return TRUE;
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s cannot be %d"), info.key, value);
}

MusterEvent *muster_event_edit(const MusterEvent *event, const char *name,
                               const int values[MUSTER_EVENT_RULE_COUNT], GError **error)
{
    g_autoptr(EventText) text = event_text_read(event->text, strlen(event->text), "", NULL);
    if (!g_str_equal(name, muster_event_name(event))) {
        g_autoptr(GString) plain = g_string_new(NULL);
        muster_append_plain(plain, name);
        event_text_set(text, "name", *g_strstrip(plain->str) ? plain->str : NULL);
    }
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        if (values[rule] == event->values[rule])
            continue;
        if (!check_range(rule, values[rule], error))
            return NULL;
        g_autofree char *spelt = muster_event_dup_value(rule, values[rule]);
        event_text_set(text, muster_event_rule_info(rule).key,
                       values[rule] == MUSTER_EVENT_ANY ? NULL : spelt);
    }
    if (find_contradiction(values, error) != MUSTER_EVENT_RULE_COUNT)
        return NULL;
    g_autofree char *edited = event_text_dup(text);
    return parse(edited, strlen(edited), _("Event rules"), error);
}
