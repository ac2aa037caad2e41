"""Reads the text of the equipment table: sections, entries and their fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

TOKEN = re.compile(r'\+([a-z0-9-]+)(?!\S)|([a-z-]+)=(?:"([^"]+)"|([^\s"]+))(?!\S)|(\S+)')
NUMBER = re.compile(r"-?\d+(\.\d+)?")


class TableError(Exception):
    """A fault in the table. Its text starts with the file and line."""


@dataclass
class Entry:
    """A line of names and the fields under it. Reading a field uses it up, so that strays can be reported."""

    place: str
    names: list[str]
    fields: dict[str, str] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)

    def fault(self, cause: str) -> TableError:
        return TableError(f"{self.place}: {cause}")

    def text(self, key: str, default: str | None = None) -> str:
        value = self.fields.pop(key, default)
        if value is None:
            raise self.fault(f"'{key}' is missing")
        return value

    def words(self, key: str) -> list[str]:
        return [word for word in self.text(key, "").split(",") if word]

    def parse_number(self, key: str, text: str) -> float:
        if not NUMBER.fullmatch(text):
            raise self.fault(f"'{key}' needs a number, not '{text}'")
        return float(text)

    def numbers(self, key: str, count: int, repeat: bool = False, default: str = "0") -> list[float]:
        """COUNT figures joined by slashes. Those left out are 0, or with REPEAT the last one given."""
        values = [self.parse_number(key, part) for part in self.text(key, default).split("/")]
        if len(values) > count:
            raise self.fault(f"'{key}' takes at most {count} figures")
        return values + [values[-1] if repeat else 0.0] * (count - len(values))

    def number(self, key: str, default: str = "0") -> float:
        return self.numbers(key, 1, default=default)[0]

    def whole(self, key: str, value: float, limits: range) -> int:
        if not value.is_integer() or int(value) not in limits:
            raise self.fault(f"'{key}' needs a whole number from {limits[0]} to {limits[-1]}")
        return int(value)

    def integers(self, key: str, count: int, limits: range, repeat: bool = False) -> list[int]:
        return [self.whole(key, value, limits) for value in self.numbers(key, count, repeat)]

    def integer(self, key: str, limits: range, default: int = 0) -> int:
        return self.whole(key, self.number(key, str(default)), limits)

    def index(self, key: str, word: str, vocabulary: list[str]) -> int:
        if word not in vocabulary:
            raise self.fault(f"unknown {key} '{word}'")
        return vocabulary.index(word)

    def choice(self, key: str, vocabulary: list[str], default: str | None = None) -> int:
        return self.index(key, self.text(key, default), vocabulary)

    def finish(self) -> None:
        for key in self.fields:
            raise self.fault(f"'{key}' is not a field of this kind of entry")


def add_fields(entry: Entry, text: str, place: str) -> None:
    given: set[str] = set()
    for flag, key, quoted, bare, stray in TOKEN.findall(text):
        if stray:
            raise TableError(f"{place}: '{stray}' is neither key=value nor +flag")
        if key in given:
            raise TableError(f"{place}: '{key}' is given twice")
        if flag:
            entry.flags.add(flag)
        else:
            given.add(key)
            entry.fields[key] = quoted or bare


def significant_lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            if not line.isascii():
                raise TableError(f"{path}:{number}: names and fields must be ASCII")
            yield f"{path}:{number}", line.rstrip()


def read_entries(path: Path) -> list[Entry]:
    entries: list[Entry] = []
    section = Entry("", [])
    current: Entry | None = None
    for place, line in significant_lines(path):
        if line.startswith("["):
            if not line.endswith("]"):
                raise TableError(f"{place}: the section lacks its closing bracket")
            section, current = Entry(place, []), None
            add_fields(section, line[1:-1], place)
        elif line[0].isspace():
            if current is None:
                raise TableError(f"{place}: fields must follow a line of names")
            add_fields(current, line, place)
        else:
            names = [name.strip() for name in line.split("|")]
            if not all(names):
                raise TableError(f"{place}: a name is empty")
            current = Entry(place, names, dict(section.fields), set(section.flags))
            entries.append(current)
    return entries
