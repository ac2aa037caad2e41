/* A design's equipment by kind, and the damage that formations reckon from it. */
#include <muster/metrics.h>

static uint16_t find_salvo(const MusterStock *stock, int count, const MusterEquipment *weapon)
{
    for (int i = 0; i < count; i++) {
        const MusterEquipment *round = muster_equipment(stock[i].equipment);

        if (round->kind == MUSTER_KIND_AMMO && muster_ammo_feeds(round, weapon))
            return round->damage * (round->rack > 0 ? round->rack : 1);
    }
    return 0;
}

int muster_take_stock(const MusterDesign *design, MusterStock *stock)
{
    int count = 0;

    for (int i = 0; i < design->mount_count; i++) {
        int at = 0;

        while (at < count && stock[at].equipment != design->mounts[i].equipment)
            at++;
        if (at == count)
            stock[count++] = (MusterStock){.equipment = design->mounts[i].equipment};
        stock[at].count++;
    }
    for (int i = 0; i < count; i++) {
        const MusterEquipment *item = muster_equipment(stock[i].equipment);

        if (item->kind == MUSTER_KIND_WEAPON && item->family != MUSTER_AMMO_NONE)
            stock[i].salvo = find_salvo(stock, count, item);
    }
    return count;
}

static int damage_at(const MusterStock *weapon, int range)
{
    const MusterEquipment *item = muster_equipment(weapon->equipment);
    const MusterWeaponProfile *profile;

    if (item->kind != MUSTER_KIND_WEAPON)
        return 0;
    profile = muster_weapon_profile(weapon->equipment);
    if (range > profile->range[2])
        return 0;
    if (item->family != MUSTER_AMMO_NONE)
        return weapon->salvo;
    return profile->damage[(range > profile->range[0]) + (range > profile->range[1])];
}

MusterDamage muster_damage_at_range(const MusterStock *stock, int count, int range)
{
    MusterDamage damage = {0};

    for (int i = 0; i < count; i++) {
        int each = damage_at(&stock[i], range);

        damage.total += each * stock[i].count;
        if (each > damage.best)
            damage.best = each;
    }
    return damage;
}
