"""Writes items as the constant C tables that tables.h declares."""

import struct
from collections.abc import Iterable, Mapping

from items import TECH_BASES, Figure, Item, Vocabulary

KINDS = ["none", "weapon", "ammo", "misc"]
# These, and name_hash(), must agree with tables.h and lookup.c.
LONGEST_NAME = 120
BUCKET_BITS = 15
MULTIPLIER = 0x9E3779B97F4A7C15


def name_hash(name: str) -> int:
    data = name.encode()
    value = 0
    for (word,) in struct.iter_unpack("<Q", data + bytes(-len(data) % 8)):
        value = ((value ^ (value >> 32) ^ word) * MULTIPLIER) % 2**64
    return value >> (64 - BUCKET_BITS)


def literal(value: Figure | str) -> str:
    if isinstance(value, list):
        return "{" + ", ".join(literal(part) for part in value) + "}"
    return str(value)


def record(members: Mapping[str, Figure | str]) -> str:
    return "{" + ", ".join(f".{key} = {literal(value)}" for key, value in members.items() if value) + "}"


def array(declaration: str, rows: Iterable[str]) -> str:
    return f"const {declaration} = {{\n" + "".join(f"    {row},\n" for row in rows) + "};\n"


class Pool:
    """Distinct rows of one table, the first of them empty."""

    def __init__(self) -> None:
        self.rows = {"{}": 0}

    def add(self, members: Mapping[str, Figure]) -> int:
        return self.rows.setdefault(record(members), len(self.rows))


class Text:
    """Strings packed end to end and found by offset, which spares the loader a relocation for each."""

    def __init__(self) -> None:
        self.offsets = {"": 0}
        self.size = 1

    def add(self, text: str) -> int:
        if text not in self.offsets:
            self.offsets[text] = self.size
            self.size += len(text) + 1
        return self.offsets[text]

    def definition(self, name: str) -> str:
        escaped = (text.replace("\\", "\\\\").replace('"', '\\"').replace("?", "\\?") for text in self.offsets)
        return f"const char {name}[] =\n" + "\n".join(f'    "{text}\\0"' for text in escaped) + ";\n"


def standard_round(weapon: Item, rounds: list[Item]) -> Item | None:
    def mismatch(ammo: Item) -> tuple[bool, ...]:
        suit_weapon = "for-battle-armor" in weapon.flags and "for-mek" not in weapon.flags
        return (("for-battle-armor" in ammo.flags) != suit_weapon, ammo.figures["munition"] != 0,
                ammo.figures["tech"] not in (0, weapon.figures["tech"]), ammo.figures["tech"] != weapon.figures["tech"])

    if weapon.type == "infantry-weapon":
        return weapon.clip
    fitting = [ammo for ammo in rounds if ammo.figures["family"] == weapon.figures["family"]
               and ammo.figures["rack"] == weapon.figures["rack"]]
    return min(fitting, key=mismatch) if fitting else None


def bay_of(weapon: Item, bays: list[Item]) -> Item | None:
    same_class = [bay for bay in bays if bay.profile["bay_class"] == weapon.profile["bay_class"]]
    same_scale = [bay for bay in same_class if ("sub-capital" in bay.flags) == ("sub-capital" in weapon.flags)]
    return next(iter(same_scale or same_class), None)


def emit_items(items: list[Item], ids: dict[Item | None, int], words: Vocabulary) -> list[str]:
    text = Text()
    pools = {kind: Pool() for kind in KINDS}
    rounds = [item for item in items if item.kind == "ammo" and not item.derived and "munition" in item.figures]
    bays = [item for item in items if item.type == "bay"]
    bits = {flag: 1 << bit for bit, flag in enumerate(words.flags)}
    rows, names = ["{}"], ["{}"]
    for item in items:
        profile = item.profile
        if item.kind == "weapon":
            profile = profile | {"bay": ids[bay_of(item, bays)], "ammo": ids[standard_round(item, rounds)]}
        flags = sum(bits[flag] for flag in item.flags)
        rows.append(record({
            "flags": f"{{{flags % 2**64:#x}, {flags >> 64:#x}}}",
            "type": words.types.index(item.type),
            "kind": KINDS.index(item.kind),
            "standard": ids[item.standard or item] if item.kind == "ammo" else 0,
            "profile": pools[item.kind].add(profile),
            **item.figures,
        }))
        names.append(literal([text.add(item.display), text.add(item.names[0]), text.add(item.label)]))
    return [
        f"const int catalogue_size = {len(rows)};\n",
        array("MusterEquipment catalogue_items[]", rows),
        array("CatalogueNames catalogue_names[]", names),
        array("MusterWeaponProfile catalogue_weapons[]", pools["weapon"].rows),
        array("CatalogueRounds catalogue_rounds[]", pools["ammo"].rows),
        array("MusterMaterial catalogue_materials[]", pools["misc"].rows),
        text.definition("catalogue_text"),
    ]


def emit_lookup(owners: dict[str, Item], ids: dict[Item | None, int]) -> list[str]:
    """Open addressing. Written names go in first, so the ones that designs use are found in one probe."""
    keys = Text()
    buckets: dict[int, str] = {}
    if len(owners) > 2**BUCKET_BITS * 3 // 4:
        raise OverflowError("too many names: raise BUCKET_BITS here and in tables.h")
    for name, item in owners.items():
        bucket = name_hash(name)
        while bucket in buckets:
            bucket = (bucket + 1) % 2**BUCKET_BITS
        buckets[bucket] = literal([keys.add(name), len(name), ids[item]])
    rows = (f"[{bucket}] = {row}" for bucket, row in sorted(buckets.items()))
    return [array(f"CatalogueBucket catalogue_buckets[1 << {BUCKET_BITS}]", rows), keys.definition("catalogue_keys")]


def emit_materials(items: list[Item], ids: dict[Item | None, int], words: Vocabulary, material: str) -> str:
    rows = []
    for code in range(len(words.materials[material])):
        made = [item for item in items if item.type == material and item.profile["code"] == code]
        by_tech = {TECH_BASES[int(item.figures["tech"])]: ids[item] for item in made}
        rows.append(literal([by_tech.get(tech, max(by_tech.values(), default=0)) for tech in ("is", "clan")]))
    return array(f"MusterEquipmentId catalogue_{material}[][2]", rows)


def emit(items: list[Item], owners: dict[str, Item], words: Vocabulary) -> str:
    ids: dict[Item | None, int] = {item: index for index, item in enumerate([None, *items])}
    bombs = [str(ids[item]) for item in items if item.type == "bomb"]
    return "\n".join([
        '/* Generated from data/equipment. */\n#include "catalogue/tables.h"\n',
        *emit_items(items, ids, words),
        *emit_lookup(owners, ids),
        *(emit_materials(items, ids, words, material) for material in words.materials),
        f"const int catalogue_bomb_count = {len(bombs)};\n",
        array("MusterEquipmentId catalogue_bombs[]", [*bombs, "MUSTER_NO_EQUIPMENT"]),
    ])
