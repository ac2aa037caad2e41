"""Turns entries of the table into items, in the vocabulary of the public headers."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from table import Entry

BYTE = range(256)
WORD = range(65536)
TECH_BASES = ["all", "is", "clan"]
LEVELS = ["introductory", "standard", "advanced", "experimental", "unofficial"]
EDITIONS = ["0.51", "tw", "core"]
# In the order of MusterVaries.
VARIABLE_FIGURES = ["bv", "tons", "cost", "slots"]

Figure = float | list[float] | list[int]


class Vocabulary:
    """The headers' enumerations as the table spells them, so that a word's index is its value in C."""

    def __init__(self, folder: Path) -> None:
        headers = ["equipment-types.h", "equipment-traits.h", "equipment-ids.h", "ammunition-types.h"]
        text = "".join((folder / header).read_text(encoding="utf-8") for header in headers)

        def words(prefix: str) -> list[str]:
            found: list[str] = re.findall(rf"^    MUSTER_{prefix}_(\w+),", text, re.MULTILINE)
            return [word.lower().replace("_", "-") for word in found if not word.endswith("COUNT")]

        self.types = words("ITEM")
        self.flags = words("IS")
        self.ids = words("ID")
        self.families = words("AMMO")
        self.munitions = words("MUNITION")
        self.bay_classes = words("BAY_CLASS")
        self.strike_classes = words("STRIKE_CLASS")
        self.materials = {"armor": words("ARMOR"), "structure": words("STRUCTURE")}

    def kind_of(self, item_type: str) -> str:
        if item_type in ("ammo", "bomb"):
            return "ammo"
        is_weapon = self.types.index("autocannon") <= self.types.index(item_type) <= self.types.index("other-weapon")
        return "weapon" if is_weapon else "misc"


@dataclass(eq=False)
class Item:
    entry: Entry
    names: list[str]
    display: str
    type: str
    kind: str
    flags: set[str]
    # Members of MusterEquipment, and of the record that its `profile` points to.
    figures: dict[str, float]
    profile: dict[str, Figure] = field(default_factory=dict)
    fixed_id: str = ""
    label: str = ""
    takes: str = ""
    standard: "Item | None" = None
    clip: "Item | None" = None
    # Made by a rule, so its aliases give way to any written name.
    derived: bool = False


def read_flags(entry: Entry, words: Vocabulary) -> set[str]:
    return {words.flags[entry.index("flag", flag, words.flags)] for flag in sorted(entry.flags)}


def read_figures(entry: Entry, words: Vocabulary) -> dict[str, float]:
    varying = [key for key in VARIABLE_FIGURES if entry.fields.get(key) == "varies"]
    for key in varying:
        del entry.fields[key]
    slots = entry.integer("slots", BYTE)
    return {
        "bv": entry.number("bv"),
        "tons": entry.number("tons"),
        "cost": entry.number("cost"),
        "year": entry.integer("year", WORD),
        "heat": entry.integer("heat", WORD),
        "rack": entry.integer("rack", WORD),
        "tech": entry.choice("tech", TECH_BASES, "all"),
        "level": entry.choice("level", LEVELS, "standard"),
        "varies": sum(1 << VARIABLE_FIGURES.index(key) for key in varying),
        "family": entry.choice("ammo", words.families, "none"),
        "slots": slots,
        "vehicle_slots": entry.integer("vehicle-slots", BYTE),
        "support_vehicle_slots": entry.integer("support-slots", BYTE, slots),
        "to_hit": entry.integer("to-hit", range(-128, 128)),
    }


def set_rounds(item: Item, shots: list[int], values: list[float], kg_per_shot: float | None) -> None:
    """SHOTS and VALUES have a figure for each edition."""
    item.profile = {"bv": values, "shots": shots}
    if kg_per_shot is None:
        kg_per_shot = 1000 / shots[0] if shots[0] else 0
    item.figures.update(bv=values[0], shots=shots[0], kg_per_shot=kg_per_shot)


def make_clip(weapon: Item) -> Item:
    """The magazine of an infantry weapon on a small support vehicle."""
    shots, tons = weapon.entry.numbers("clip", 2)
    figures = {key: weapon.figures[key] for key in ("tech", "level", "year", "family")} | {"tons": tons, "slots": 1}
    clip = Item(weapon.entry, [f"{weapon.names[0]} Ammo"], f"{weapon.display} Ammo", "ammo", "ammo", {"explosive"},
                figures, label="Standard")
    set_rounds(clip, [weapon.entry.whole("clip", shots, WORD)] * len(EDITIONS), [0.0] * len(EDITIONS), None)
    return clip


def read_weapon(item: Item, words: Vocabulary) -> None:
    entry = item.entry
    damage = entry.integers("damage", 3, WORD, repeat=True)
    item.figures["damage"] = damage[0]
    item.profile = {
        "strike_damage": entry.numbers("strike", 4),
        "strike_aided": entry.numbers("strike-aided", 4),
        "strike_burn": entry.numbers("strike-burn", 4),
        "strike_heat": entry.integer("strike-heat", BYTE),
        "infantry_damage": entry.number("trooper-damage"),
        "aero_damage": entry.numbers("aero", 4),
        "range": entry.integers("range", 4, WORD),
        "water_range": entry.integers("water", 4, WORD),
        "damage": damage,
        "explosion": entry.integer("explosion", WORD),
        "capacitor_bv": entry.integer("capacitor-bv", WORD),
        "surge_heat": entry.integer("surge-heat", BYTE),
        "minimum_range": entry.integer("minimum", BYTE),
        "bay_class": entry.choice("bay", words.bay_classes, "none"),
        "strike_class": entry.choice("strike-class", words.strike_classes, "standard"),
        "infantry_range": entry.integer("trooper-range", BYTE),
        "infantry_crew": entry.integer("crew", BYTE),
    }
    if "clip" in entry.fields:
        item.clip = make_clip(item)


def read_ammunition(item: Item, words: Vocabulary) -> None:
    entry = item.entry
    if not item.figures["family"]:
        raise entry.fault("'ammo' is missing")
    item.figures["damage"] = entry.integer("damage", WORD)
    item.figures["munition"] = entry.choice("munition", words.munitions, "standard")
    item.label = entry.text("label", None if item.figures["munition"] else "Standard")
    item.takes = entry.text("takes", "")
    set_rounds(item, entry.integers("shots", len(EDITIONS), WORD, repeat=True), [item.figures["bv"]] * len(EDITIONS),
               entry.number("kg") if "kg" in entry.fields else None)


def read_material(item: Item, words: Vocabulary) -> None:
    entry = item.entry
    item.profile = {
        "points_per_ton": entry.number("points-per-ton"),
        "kg_per_point": entry.number("kg-per-point"),
        "damage_divisor": entry.number("divisor"),
        "code": entry.choice(item.type, words.materials[item.type]) if item.type in words.materials else 0,
    }


def read_item(entry: Entry, words: Vocabulary) -> Item:
    item_type = words.types[entry.choice("type", words.types)]
    item = Item(entry, entry.names, entry.text("name", entry.names[0]), item_type, words.kind_of(item_type),
                read_flags(entry, words), read_figures(entry, words))
    if "id" in entry.fields:
        item.fixed_id = words.ids[entry.choice("id", words.ids)]
    if item.kind == "weapon":
        read_weapon(item, words)
    elif item.kind == "ammo":
        read_ammunition(item, words)
    elif item_type in ("armor", "structure", "armor-kit"):
        read_material(item, words)
    entry.finish()
    return item
