#include "engine/rules/condition.h"
#include "markup.h"

#include <string.h>

void bombs_add(MusterBombLoad *bombs, MusterEquipmentId bomb, int external, int internal)
{
    int at = 0;

    if (external <= 0 && internal <= 0)
        return;
    while (at < MUSTER_MAX_BOMB_KINDS && bombs[at].equipment != MUSTER_NO_EQUIPMENT &&
           bombs[at].equipment < bomb)
        at++;
    if (at == MUSTER_MAX_BOMB_KINDS || bombs[at].equipment != bomb) {
        if (bombs[MUSTER_MAX_BOMB_KINDS - 1].equipment != MUSTER_NO_EQUIPMENT)
            return;
        memmove(&bombs[at + 1], &bombs[at], (MUSTER_MAX_BOMB_KINDS - 1 - at) * sizeof *bombs);
        bombs[at] = (MusterBombLoad){bomb};
    }
    bombs[at].external = (uint16_t)MIN((gint64)bombs[at].external + MAX(external, 0), G_MAXUINT16);
    bombs[at].internal = (uint16_t)MIN((gint64)bombs[at].internal + MAX(internal, 0), G_MAXUINT16);
}

bool design_can_carry_bombs(const MusterDesign *design)
{
    return design->land_air || design->shape == MUSTER_SHAPE_VTOL || design->shape == MUSTER_SHAPE_FIGHTER ||
           design->shape == MUSTER_SHAPE_SMALL_CRAFT;
}

MusterEquipmentId bomb_of(MusterElement *entry)
{
    MusterEquipmentId id = ammunition_named(muster_element_get(entry, "type"));
    return muster_equipment(id)->type == MUSTER_ITEM_BOMB ? id : MUSTER_NO_EQUIPMENT;
}

void bombs_read(MusterCondition *condition, const MusterDesign *design, MusterElement *entity)
{
    if (!design_can_carry_bombs(design))
        return;
    MUSTER_FOR_EACH_CHILD(bombs, entity, "bombs")
    {
        MUSTER_FOR_EACH_CHILD(entry, bombs, "bomb")
        {
            int load = bomb_of(entry) ? attribute_int(entry, "load", 0) : 0;
            bool internal = attribute_flag(entry, "Internal");
            bombs_add(condition->bombs, bomb_of(entry), internal ? 0 : load, internal ? load : 0);
        }
    }
}

static int count_of(const MusterCondition *condition, MusterEquipmentId bomb, bool internal)
{
    MusterBombLoad load = condition_find_bombs(condition, bomb);
    return internal ? load.internal : load.external;
}

/* Entries add up, so the first takes the whole count and the others none. */
static void write_count(MusterElement *entity, MusterEquipmentId bomb, bool internal, int count)
{
    for (MusterElement *bombs = muster_element_first(entity, "bombs"), *next_bombs; bombs;
         bombs = next_bombs) {
        next_bombs = muster_element_next(bombs, "bombs");
        for (MusterElement *entry = muster_element_first(bombs, "bomb"), *next; entry; entry = next) {
            next = muster_element_next(entry, "bomb");
            if (bomb_of(entry) != bomb || attribute_flag(entry, "Internal") != internal)
                continue;
            if (count == 0 && element_prune(entry, "type load Internal "))
                element_prune(bombs, "");
            else
                muster_element_set_int(entry, "load", count);
            count = 0;
        }
    }
    if (count == 0)
        return;
    g_autofree char *load = g_strdup_printf("%d", count);
    muster_element_insert(child_ensure(entity, "bombs"), MUSTER_PLACE_LAST_CHILD, "bomb", "type",
                          muster_equipment_internal_name(bomb), "load", load, "Internal",
                          internal ? "true" : "false", NULL);
}

void bombs_write(MusterElement *entity, const MusterCondition *before, const MusterCondition *after)
{
    MusterEquipmentId bomb;

    for (int i = 0; (bomb = muster_bomb_at(i)) != MUSTER_NO_EQUIPMENT; i++) {
        for (int internal = 0; internal <= 1; internal++) {
            if (count_of(before, bomb, internal) != count_of(after, bomb, internal))
                write_count(entity, bomb, internal, count_of(after, bomb, internal));
        }
    }
}
