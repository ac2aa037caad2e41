#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "keys.h"

#include <glib/gi18n-lib.h>
#include <string.h>

gboolean setting_int(const Setting *setting, int least, int most, int *number, GError **error)
{
    if (!text_to_int(setting->value, number))
        return error_refuse(error, MUSTER_ERROR_INVALID,
                            _("%s must be a whole number from %d to %d, not “%s”"), setting->key, least, most,
                            setting->value);
    return force_check_range(setting->key, *number, least, most, error);
}

static int position_among(const char *value, const char *const *choices)
{
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(value, choices[i]) == 0)
            return i;
    }
    return -1;
}

gboolean setting_choice(const Setting *setting, const char *const *choices, int *position, GError **error)
{
    *position = position_among(setting->value, choices);
    if (*position >= 0)
        return TRUE;
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    error_refuse(error, MUSTER_ERROR_INVALID, _("%s must be one of %s; not “%s”"), setting->key, list,
                 setting->value);
    return FALSE;
}

gboolean setting_flag(const Setting *setting, int *flag, GError **error)
{
    static const char *const words[] = {"no", "yes", "false", "true", "0", "1", NULL};

    if (!setting_choice(setting, words, flag, error))
        return FALSE;
    *flag %= 2;
    return TRUE;
}

bool setting_clears(const Setting *setting)
{
    return position_among(setting->value, (const char *const[]){"", "none", NULL}) >= 0;
}

static const Key *key_at(int position, bool *of_condition)
{
    const Key *const tables[] = {unit_keys, condition_keys};

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        *of_condition = tables[i] == condition_keys;
        for (const Key *key = tables[i]; key->key; key++) {
            if (position-- == 0)
                return key;
        }
    }
    return NULL;
}

gboolean muster_force_key_help(int position, MusterKeyHelp *help)
{
    bool of_condition = false;
    const Key *key = key_at(position, &of_condition);

    if (key)
        *help = (MusterKeyHelp){key->key, key->value, _(key->meaning)};
    return key != NULL;
}

static const Key *find_key(const char *text, bool *of_condition, GError **error)
{
    size_t length = strcspn(text, ".");
    const Key *key;

    for (int i = 0; (key = key_at(i, of_condition)); i++) {
        if (strcspn(key->key, ".[") != length || g_ascii_strncasecmp(key->key, text, length) != 0)
            continue;
        if (key->key[length] == '[' || key->key[length] == text[length])
            return key;
        error_refuse(error, MUSTER_ERROR_INVALID, _("The key “%s” is written %s=%s"), text, key->key,
                     key->value);
        return NULL;
    }
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; (key = key_at(i, of_condition)); i++)
        g_string_append_printf(keys, "%s%s", i ? ", " : "", key->key);
    error_refuse(error, MUSTER_ERROR_INVALID, _("There is no key “%s”; the keys are %s"), text, keys->str);
    return NULL;
}

gboolean muster_force_set(MusterForce *force, int index, const char *key_text, const char *value,
                          GError **error)
{
    bool of_condition = false;
    const Key *key = find_key(key_text, &of_condition, error);
    Unit *unit = key ? force_select_one(force, index, error) : NULL;

    if (!unit || (of_condition && !unit_check_has_design(unit, error)))
        return FALSE;
    const char *dot = strchr(key_text, '.');
    g_autofree MusterCondition *condition = of_condition ? muster_condition_copy(unit->condition) : NULL;
    Setting setting = {force, unit, index, key_text, dot ? dot + 1 : NULL, value, key->field, condition};
    return key->apply(&setting, error) &&
           (!condition || muster_force_set_condition(force, index, condition, error));
}
