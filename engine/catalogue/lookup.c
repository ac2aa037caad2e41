/* Finds an item by any of its names. */
#include "tables.h"

#include <endian.h>
#include <string.h>
#include <strings.h>

#define EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* A name being put together, in whole words so that it is folded and hashed eight letters at a time. */
typedef struct {
    size_t length;
    uint64_t words[CATALOGUE_LONGEST_NAME / 8 + 1];
} Key;

static void key_append(Key *key, const char *text, size_t length)
{
    if (key->length + length <= CATALOGUE_LONGEST_NAME)
        memcpy((char *)key->words + key->length, text, length);
    key->length += length;
}

static uint64_t lower_case(uint64_t letters)
{
    uint64_t ascii = letters & EVERY_BYTE(0x7f);
    uint64_t from_a = ascii + EVERY_BYTE(0x80 - 'A');
    uint64_t past_z = ascii + EVERY_BYTE(0x7f - 'Z');

    return letters | (from_a & ~past_z & ~letters & EVERY_BYTE(0x80)) >> 2;
}

/* The same hash as name_hash() in generator/emit.py. */
static size_t key_fold_and_hash(Key *key)
{
    uint64_t hash = 0;

    memset((char *)key->words + key->length, 0, 8);
    for (size_t i = 0; i * 8 < key->length; i++) {
        key->words[i] = lower_case(key->words[i]);
        hash = (hash ^ (hash >> 32) ^ le64toh(key->words[i])) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return hash >> (64 - CATALOGUE_BUCKET_BITS);
}

static inline MusterEquipmentId find_joined(const char *prefix, const char *name, size_t length,
                                            const char *suffix)
{
    Key key;

    if (length == 0 || length > CATALOGUE_LONGEST_NAME)
        return MUSTER_NO_EQUIPMENT;
    key.length = 0;
    key_append(&key, prefix, strlen(prefix));
    key_append(&key, name, length);
    key_append(&key, suffix, strlen(suffix));
    if (key.length > CATALOGUE_LONGEST_NAME)
        return MUSTER_NO_EQUIPMENT;

    for (size_t at = key_fold_and_hash(&key);; at++) {
        const CatalogueBucket *bucket = &catalogue_buckets[at % (1 << CATALOGUE_BUCKET_BITS)];

        if (bucket->id == MUSTER_NO_EQUIPMENT ||
            (bucket->length == key.length &&
             memcmp(catalogue_keys + bucket->key, key.words, key.length) == 0))
            return bucket->id;
    }
}

static const char *tech_prefix(bool clan)
{
    return clan ? "Clan " : "IS ";
}

MusterEquipmentId muster_equipment_find(const char *name, size_t length)
{
    return find_joined("", name, length, "");
}

MusterEquipmentId muster_equipment_find_for(const char *name, size_t length, bool clan)
{
    MusterEquipmentId id = muster_equipment_find(name, length);

    return id != MUSTER_NO_EQUIPMENT ? id : find_joined(tech_prefix(clan), name, length, "");
}

/* Headers give a material with or without its tech base and its SUFFIX, and "Standard" names two. */
static MusterEquipmentId find_material(MusterItemType type, const char *name, size_t length, bool clan,
                                       const char *suffix)
{
    const char *prefixes[] = {tech_prefix(clan), "", tech_prefix(!clan)};
    size_t suffix_length = strlen(suffix);

    while (length > 0 && name[length - 1] == ' ')
        length--;
    if (length > suffix_length && strncasecmp(name + length - suffix_length, suffix, suffix_length) == 0)
        length -= suffix_length;

    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        MusterEquipmentId id = find_joined(prefixes[i], name, length, "");

        if (catalogue_items[id].type != type)
            id = find_joined(prefixes[i], name, length, suffix);
        if (catalogue_items[id].type == type)
            return id;
    }
    return MUSTER_NO_EQUIPMENT;
}

MusterEquipmentId muster_armor_find(const char *name, size_t length, bool clan)
{
    return find_material(MUSTER_ITEM_ARMOR, name, length, clan, " Armor");
}

MusterEquipmentId muster_structure_find(const char *name, size_t length, bool clan)
{
    return find_material(MUSTER_ITEM_STRUCTURE, name, length, clan, " Structure");
}
