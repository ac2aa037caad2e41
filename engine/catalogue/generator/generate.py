"""Checks the equipment table and turns it into C."""

import argparse
import sys
from pathlib import Path

from emit import LONGEST_NAME, emit
from items import Item, Vocabulary, read_item
from munitions import make_munitions
from table import TableError, read_entries


def index_names(items: list[Item]) -> dict[str, Item]:
    """Every name in lower case, with its item."""
    owners: dict[str, Item] = {}
    for item in items:
        for name in item.names[:1] if item.derived else item.names:
            if name.lower() in owners:
                raise item.entry.fault(f"'{name}' is already a name at {owners[name.lower()].entry.place}")
            owners[name.lower()] = item
    for item in items:
        for name in item.names:
            if len(name) > LONGEST_NAME:
                raise item.entry.fault(f"a name is longer than {LONGEST_NAME} characters")
            owners.setdefault(name.lower(), item)
    return owners


def put_fixed_ids_first(items: list[Item], words: Vocabulary, header: Path) -> list[Item]:
    fixed: dict[str, Item] = {}
    for item in items:
        if item.fixed_id and fixed.setdefault(item.fixed_id, item) is not item:
            raise item.entry.fault(f"id '{item.fixed_id}' is already at {fixed[item.fixed_id].entry.place}")
    for word in words.ids:
        if word not in fixed:
            raise TableError(f"{header}: no entry has id={word}")
    return [fixed[word] for word in words.ids] + [item for item in items if not item.fixed_id]


def generate(headers: Path, munitions: Path, tables: list[Path]) -> str:
    words = Vocabulary(headers)
    items = [read_item(entry, words) for table in tables for entry in read_entries(table)]
    items += [item.clip for item in items if item.clip] + make_munitions(read_entries(munitions), items, words)
    owners = index_names(items)
    return emit(put_fixed_ids_first(items, words, headers / "equipment-ids.h"), owners, words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headers", type=Path, required=True, help="the folder of the public headers")
    parser.add_argument("--munitions", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("tables", type=Path, nargs="+")
    arguments = parser.parse_args()
    try:
        source = generate(arguments.headers, arguments.munitions, arguments.tables)
    except TableError as error:
        sys.exit(str(error))
    arguments.output.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main()
