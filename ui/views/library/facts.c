#include "config.h"

#include "views/library/facts.h"

#include "common/unit-summary.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>

#define MOST_PLACES 3

const MusterFact muster_facts[] = {
    {"bv", -1},
    {"pv", -1},
    {"cost", -1},
    {"availability", 1},
    {"tons", 0, MUSTER_FACT_IN_SUMMARY},
    {"walk", 1, MUSTER_FACT_IN_SUMMARY},
    {"run", 1, MUSTER_FACT_IN_SUMMARY},
    {"jump", 1, MUSTER_FACT_IN_SUMMARY},
    {"armor", 1},
    {"armor-pct", 1},
    {"firepower", 1},
    {"range", 1},
    {"heat"},
    {"dissipation"},
    {"heat-efficiency", 1},
    {"squad"},
    {"troop-space", 1},
    {"bays"},
    {"doors"},
    {"year", 0, MUSTER_FACT_IN_SUMMARY},
    {"role", 0, MUSTER_FACT_IN_BACKGROUND},
    {"class", 0, MUSTER_FACT_IN_BACKGROUND},
    {"config", 0, MUSTER_FACT_IN_BACKGROUND},
    {"tech", 0, MUSTER_FACT_IN_BACKGROUND},
    {"level", 0, MUSTER_FACT_IN_BACKGROUND},
    {"source", 0, MUSTER_FACT_IN_BACKGROUND},
    {"mul-id", 0, MUSTER_FACT_IN_BACKGROUND},
    {"quirk", 0, MUSTER_FACT_IN_BACKGROUND},
    {NULL},
};

char *muster_facts_dup_name(const MusterEntry *entry)
{
    return g_strchomp(g_strjoin(" ", entry->chassis, entry->model, NULL));
}

char *muster_facts_dup_summary(const MusterEntry *entry)
{
    g_autofree char *design = muster_summarise_design(entry->family, entry->tons, entry->movement);
    return g_strdup_printf("%s · %d", design, entry->year);
}

char *muster_facts_dup_offer(MusterSession *session, const MusterEntry *entry)
{
    const MusterEvent *event = muster_session_get_event(session);
    g_autofree char *summary = muster_facts_dup_summary(entry);
    if (!event || muster_event_may_allow_entry(event, entry))
        return g_steal_pointer(&summary);
    return g_strdup_printf("%s · %s", _("Not allowed at the event"), summary);
}

char *muster_facts_dup_text(MusterFilter *filter, const char *key, const MusterEntry *entry)
{
    char *text = muster_filter_dup_text(filter, muster_field_find(key, NULL), entry);
    return text ? text : g_strdup("—");
}

gboolean muster_facts_has(MusterFilter *filter, const MusterField *field, const MusterEntry *entry)
{
    g_autofree char *text = muster_filter_dup_text(filter, field, entry);
    return text &&
           (muster_filter_figure(filter, field, entry) != 0 || g_str_equal(field->key, "heat-efficiency"));
}

void muster_facts_show_sprite(MusterBrowser *browser, GtkWidget *sprite, const MusterEntry *entry)
{
    const MusterDesign *design = muster_browser_peek_design(browser, entry);
    gtk_widget_set_opacity(sprite, design != NULL);
    if (design)
        muster_sprite_view_show(MUSTER_SPRITE_VIEW(sprite),
                                muster_session_get_holder(muster_browser_get_session(browser)), design, NULL);
}

/* Standard armour and structure go without saying. */
static gboolean is_listed(const MusterMount *mount, MusterEquipmentKind kind)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);
    gboolean is_plain = (item->type == MUSTER_ITEM_ARMOR || item->type == MUSTER_ITEM_STRUCTURE) &&
                        muster_material(mount->equipment)->code == 0;
    return item->kind == kind && !(mount->flags & MUSTER_MOUNT_BUILT_IN) && item->type != MUSTER_ITEM_BAY &&
           item->type != MUSTER_ITEM_INFANTRY_ATTACK && !is_plain;
}

static void write_item(MusterLedger *ledger, const MusterDesign *design, MusterEquipmentId id,
                       gboolean with_places)
{
    MusterEquipmentKind kind = muster_equipment(id)->kind;
    g_autoptr(GPtrArray) places = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    int count = 0, rounds = 0;
    /* Its mount names only one of the places that it lies in. */
    with_places &= !muster_equipment_is(muster_equipment(id), MUSTER_IS_SPREADABLE);
    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        if (mount->equipment != id || !is_listed(mount, kind))
            continue;
        const char *place = muster_location_key(design, mount->location);
        count++;
        rounds += mount->shots;
        if (with_places && place && !g_ptr_array_find(places, place, NULL))
            g_ptr_array_add(places, (gpointer)place);
    }
    if (count == 0)
        return;

    const char *name = muster_equipment_name(id);
    g_autofree char *where =
        places->len > 0 && places->len <= MOST_PLACES ? g_strjoinv(", ", (GStrv)places->pdata) : NULL;
    g_autofree char *words = kind == MUSTER_KIND_AMMO ? g_strdup_printf("%s (%'d)", name, rounds)
                             : count > 1              ? g_strdup_printf("%d × %s", count, name)
                                                      : g_strdup(name);
    muster_ledger_add(ledger, kind == MUSTER_KIND_WEAPON ? MUSTER_ENTRY_PLAIN : MUSTER_ENTRY_DETAIL, words,
                      "%s", where ? where : "");
}

void muster_facts_write_loadout(MusterLedger *ledger, const MusterDesign *design, gboolean with_places)
{
    g_autofree MusterStock *stock = g_new(MusterStock, design->mount_count);
    int count = muster_take_stock(design, stock);
    muster_ledger_begin(ledger);
    for (MusterEquipmentKind kind = MUSTER_KIND_WEAPON; kind <= MUSTER_KIND_MISC; kind++) {
        for (int i = 0; i < count; i++) {
            if (muster_equipment(stock[i].equipment)->kind == kind)
                write_item(ledger, design, stock[i].equipment, with_places);
        }
    }
    muster_ledger_end(ledger);
}
