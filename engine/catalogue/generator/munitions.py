"""Makes the variants of standard rounds that munitions.txt describes, under the names that MegaMek gives them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from items import EDITIONS, LEVELS, TECH_BASES, WORD, Item, Vocabulary, read_flags, set_rounds
from table import Entry


def before_ammo(name: str, word: str) -> str:
    at = name.rfind("Ammo")
    return name if at < 0 else name[:at] + word + name[at:]


# The display name and internal name of a munition, from its standard round and its label.
NAMINGS: dict[str, Callable[[Item, str], tuple[str, str]]] = {
    "missile": lambda base, label: (before_ammo(base.display, f"{label} "), f"{base.names[0]} {label}"),
    "autocannon": lambda base, label: (f"{label} {base.display}", before_ammo(base.names[0], f"{label} ")),
    "arrow": lambda base, label: (before_ammo(base.display, f"{label.removesuffix('-IV')} "),
                                  before_ammo(base.names[0], label)),
    "shell": lambda base, label: (f"{label} {base.display}", f"{label} {base.display}"),
    "grenade": lambda base, label: (base.display.replace("Fragmentation", label),
                                    before_ammo(base.names[0], f"{label} ")),
}

# Stands in place of a naming for what is mixed into the standard round and into each of its munitions.
MIXED = "mixed"

# What each unit of a value stands for, from the standard round's value and rack size and the bin's shots.
VALUE_BASES: dict[str, Callable[[float, float, int], float]] = {
    "bv-per-missile": lambda bv, rack, shots: rack * shots,
    "bv-per-pair": lambda bv, rack, shots: math.ceil(rack / 2) * shots,
    "bv-per-shot": lambda bv, rack, shots: shots,
    "bv-factor": lambda bv, rack, shots: bv,
}


def aliases(base: Item, naming: str, label: str) -> list[str]:
    endings = {
        "missile": [f" {label}", f" - {label}"],
        "autocannon": [f" - {label}"],
        "arrow": [f" - {label}"] + ([" (HO)"] if label == "Homing" else []),
    }.get(naming, [])
    inside = [before_ammo(name, f"{label} ") for name in base.names if "Ammo" in name]
    return [NAMINGS[naming](base, label)[1], *inside] + [name + ending for ending in endings for name in base.names]


@dataclass
class Rule:
    entry: Entry
    naming: str
    flags: set[str]
    groups: list[str]
    plain_groups: list[str]
    plain_editions: list[int]
    figures: dict[str, float]
    shot_factors: list[float]
    value_base: str
    value: float
    value_by_rack: dict[float, float]
    cost: float
    cost_factor: float


def read_rule(entry: Entry, words: Vocabulary) -> Rule:
    value_base = next((key for key in VALUE_BASES if key in entry.fields), "bv-factor")
    namings = [*NAMINGS, MIXED]
    racks = [pair.partition(":") for pair in entry.words("bv-by-rack")]
    rule = Rule(
        entry=entry,
        naming=namings[entry.choice("naming", namings)],
        flags=read_flags(entry, words),
        groups=entry.text("for").split(","),
        plain_groups=entry.words("plain-for"),
        plain_editions=[entry.index("edition", word, EDITIONS) for word in entry.words("plain-bv-in")],
        figures={
            "munition": entry.choice("munition", words.munitions),
            "tech": entry.choice("tech", TECH_BASES, "all"),
            "level": entry.choice("level", LEVELS, "standard"),
            "year": entry.integer("year", WORD),
        },
        shot_factors=entry.numbers("shots", len(EDITIONS), repeat=True, default="1"),
        value_base=value_base,
        value=entry.number(value_base, "1"),
        value_by_rack={entry.parse_number("bv-by-rack", rack): entry.parse_number("bv-by-rack", bv)
                       for rack, _, bv in racks},
        cost=entry.number("cost"),
        cost_factor=entry.number("cost-factor", "1"),
    )
    if min(rule.shot_factors) <= 0:
        raise entry.fault("'shots' must be above 0")
    entry.finish()
    return rule


def value_of(rule: Rule, base: Item, edition: int, shots: int) -> float:
    bv, rack = base.figures["bv"], base.figures["rack"]
    if base.takes in rule.plain_groups or edition in rule.plain_editions:
        return bv
    return rule.value_by_rack.get(rack, round(rule.value * VALUE_BASES[rule.value_base](bv, rack, shots), 3))


def make_variant(rule: Rule, base: Item) -> Item:
    labels = rule.entry.names
    variant = replace(
        base, entry=rule.entry, standard=base, derived=True, takes="", fixed_id="", flags=base.flags | rule.flags,
        names=[name for label in labels for name in aliases(base, rule.naming, label)],
        display=NAMINGS[rule.naming](base, labels[0])[0].replace("(Clan) ", ""),
        label=labels[0].replace("(Clan) ", ""),
        figures=base.figures | rule.figures | {"level": max(rule.figures["level"], base.figures["level"])},
    )
    if base.takes not in rule.plain_groups:
        variant.figures["cost"] = rule.cost or round(base.figures["cost"] * rule.cost_factor, 3)
    shots = [max(1, int(round(base.figures["shots"] * factor, 6))) for factor in rule.shot_factors]
    weighed = base.figures["kg_per_shot"] != 1000 / max(base.figures["shots"], 1)
    set_rounds(variant, shots, [value_of(rule, base, edition, count) for edition, count in enumerate(shots)],
               base.figures["kg_per_shot"] / rule.shot_factors[0] if weighed else None)
    return variant


def make_mixture(rule: Rule, load: Item) -> Item:
    label = rule.entry.names[0]
    latest = {key: max(load.figures[key], rule.figures[key]) for key in ("level", "year")}
    return replace(
        load, entry=rule.entry, standard=load.standard or load, derived=True, takes="", fixed_id="",
        names=[f"{load.names[0]} {label}"], display=before_ammo(load.display, f"{label} "),
        label=f"{load.label} {label}", flags=load.flags | rule.flags,
        figures=load.figures | latest | {"cost": round(load.figures["cost"] * rule.cost_factor, 3)},
    )


def make_munitions(entries: list[Entry], items: list[Item], words: Vocabulary) -> list[Item]:
    rules = [read_rule(entry, words) for entry in entries]
    bases = [item for item in items if item.takes]
    taken = {base.takes for base in bases}
    for rule in rules:
        for group in sorted({*rule.groups, *rule.plain_groups} - taken):
            raise rule.entry.fault(f"no round takes '{group}'")
    variants: list[Item] = []
    for base in bases:
        suited = sorted((rule for rule in rules if base.takes in rule.groups), key=lambda rule: rule.entry.names[0])
        if not suited:
            raise base.entry.fault(f"no munition is for '{base.takes}'")
        made = [make_variant(rule, base) for rule in suited if rule.naming != MIXED]
        variants += made
        variants += [make_mixture(rule, load) for rule in suited if rule.naming == MIXED for load in [base, *made]]
    return variants
