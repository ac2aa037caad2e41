#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static char *dup_level(const MusterLance *lance)
{
    if (!lance->camo.file)
        return g_strdup_printf("%s|%d", lance->name, lance->id);
    return g_strdup_printf("%s|%d|%s|%s", lance->name, lance->id, lance->camo.category, lance->camo.file);
}

static void write_chain(MusterElement *entity, const char *chain)
{
    if (*chain) {
        muster_element_set(child_ensure(entity, "Force"), "force", chain);
        return;
    }
    for (MusterElement *element = muster_element_first(entity, "Force"), *next; element; element = next) {
        next = muster_element_next(element, "Force");
        if (!element_prune(element, "force "))
            muster_element_set(element, "force", NULL);
    }
}

void entity_set_lance(MusterElement *entity, const MusterLance *lance)
{
    g_autoptr(GString) chain = g_string_new(NULL);

    for (; lance; lance = lance->parent) {
        g_autofree char *level = dup_level(lance);
        g_string_prepend(g_string_prepend(chain, "||"), level);
    }
    write_chain(entity, chain->str);
}

static gboolean join_lance(MusterForce *force, Unit *unit, gconstpointer lance, GError **error)
{
    if (unit->shown.lance != lance)
        entity_set_lance(unit->element, lance);
    return TRUE;
}

/* MUSTER_NO_LANCE is found, as NULL, if it is OPTIONAL. */
static gboolean find_lance(const MusterForce *force, int id, bool optional, const MusterLance **lance,
                           GError **error)
{
    *lance = muster_force_find_lance(force, id);
    if (*lance || (optional && id == MUSTER_NO_LANCE))
        return TRUE;
    error_refuse(error, MUSTER_ERROR_NOT_FOUND, _("There is no lance with the id %d"), id);
    return FALSE;
}

static gboolean check_lance_name(const char *name, GError **error)
{
    if (text_is_blank(name) || strpbrk(name, "|\\"))
        return error_refuse(error, MUSTER_ERROR_INVALID,
                            _("A lance’s name cannot be blank, or hold a bar or a backslash"));
    return TRUE;
}

gboolean muster_force_set_lance(MusterForce *force, const int *units, int count, int id, GError **error)
{
    const MusterLance *lance = NULL;

    return find_lance(force, id, true, &lance, error) &&
           force_edit_each(force, units, count, _("Change Lance"), join_lance, lance, error);
}

int muster_force_group(MusterForce *force, const int *units, int count, const char *name, int parent,
                       GError **error)
{
    MusterLance lance = {.name = name};

    if (!check_lance_name(name, error) || !find_lance(force, parent, true, &lance.parent, error))
        return MUSTER_NO_LANCE;
    if (!lance_can_hold_another(lance.parent)) {
        error_refuse(error, MUSTER_ERROR_LIMIT, _("Formations are limited to %d levels"),
                     MUSTER_MAX_LANCE_LEVELS);
        return MUSTER_NO_LANCE;
    }
    if (count <= 0) {
        error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("A lance needs at least one unit"));
        return MUSTER_NO_LANCE;
    }
    do
        lance.id++;
    while (muster_force_find_lance(force, lance.id));
    if (!force_edit_each(force, units, count, _("Group into a Lance"), join_lance, &lance, error))
        return MUSTER_NO_LANCE;
    return lance.id;
}

/* Replaces that level of a chain, or takes it out, and leaves the rest as it is spelt. */
static void replace_level(const Unit *unit, int id, const char *replacement)
{
    g_auto(GStrv) levels = g_strsplit(unit->chain, "||", -1);
    g_autoptr(GString) chain = g_string_new(NULL);
    bool found = false;

    for (char **level = levels; *level; level++) {
        g_auto(GStrv) fields = g_strsplit(*level, "|", -1);
        bool matches = lance_level_id(fields) == id;
        found |= matches;
        if (!matches || replacement)
            g_string_append_printf(chain, "%s%s", matches ? replacement : *level, level[1] ? "||" : "");
    }
    if (found)
        write_chain(unit->element, chain->str);
}

/* A NULL LANCE dissolves it. */
static gboolean replace_lance(MusterForce *force, int id, const MusterLance *lance, const char *label,
                              GError **error)
{
    g_autofree char *level = lance ? dup_level(lance) : NULL;
    g_autofree char *number = g_strdup_printf("%d", id);

    muster_force_begin(force, label);
    FOR_EACH_UNIT(unit, force)
    {
        if (unit->chain && strstr(unit->chain, number))
            replace_level(unit, id, level);
    }
    return force_finish(force, TRUE, error);
}

gboolean muster_force_rename_lance(MusterForce *force, int id, const char *name, GError **error)
{
    const MusterLance *lance = NULL;

    if (!check_lance_name(name, error) || !find_lance(force, id, false, &lance, error))
        return FALSE;
    return replace_lance(force, id, &(MusterLance){id, name, lance->camo}, _("Rename Lance"), error);
}

gboolean muster_force_set_lance_camo(MusterForce *force, int id, const MusterCamo *camo, GError **error)
{
    const MusterLance *lance = NULL;
    MusterCamo wanted = camo_normalised(camo);

    if (!find_lance(force, id, false, &lance, error))
        return FALSE;
    if (wanted.file && (strchr(wanted.category, '|') || strchr(wanted.file, '|')))
        return error_refuse(error, MUSTER_ERROR_INVALID, _("The name of a lance’s camo cannot hold a bar"));
    return replace_lance(force, id, &(MusterLance){id, lance->name, wanted}, _("Change Camo"), error);
}

gboolean muster_force_dress_lance(MusterForce *force, int id, const MusterCamo *camo, GError **error)
{
    MusterCamo wanted = camo_normalised(camo);
    bool is_plain = wanted.rotation == 0 && wanted.scale == MUSTER_CAMO_NATURAL_SCALE;
    g_autoptr(GArray) heirs = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(int));
    /* CAMO may be a member's, which the edits replace. */
    g_autofree char *category = g_strdup(wanted.category);
    g_autofree char *file = g_strdup(wanted.file);

    wanted.category = category;
    wanted.file = file;
    FOR_EACH_UNIT(unit, force)
    {
        const MusterLance *lance = unit->shown.lance;
        bool inherits = is_plain;
        for (; lance && lance->id != id; lance = lance->parent)
            inherits = inherits && !lance->camo.file;
        if (lance)
            g_array_append_val(inherits ? heirs : others, unit->shown.index);
    }
    muster_force_begin(force, _("Change Camo"));
    gboolean ok = muster_force_set_lance_camo(force, id, &wanted, error) &&
                  muster_force_set_camo(force, (void *)heirs->data, (int)heirs->len, NULL, error) &&
                  muster_force_set_camo(force, (void *)others->data, (int)others->len, &wanted, error);
    return force_finish(force, ok, error);
}

gboolean muster_force_ungroup(MusterForce *force, int id, GError **error)
{
    const MusterLance *lance = NULL;

    return find_lance(force, id, false, &lance, error) && replace_lance(force, id, NULL, _("Ungroup"), error);
}
