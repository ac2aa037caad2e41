"""Reads what a program says about itself, in the layout of GOption's help."""
from __future__ import annotations

import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

OPTION = re.compile(r"(?:(-\w), )?(--[\w-]+)(?:=(.+))?")


@dataclass
class Row:
    term: str
    meaning: str


@dataclass
class Section:
    """A heading and its rows, or with no rows a paragraph."""

    heading: str
    rows: list[Row]


@dataclass
class Option:
    names: list[str]
    value: str
    meaning: str


@dataclass
class Command:
    """A program, or one of its commands."""

    name: str
    usage: str
    summary: str
    sections: list[Section] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)

    def options(self) -> list[Option]:
        matches = ((OPTION.fullmatch(row.term), row) for section in self.sections for row in section.rows)
        return [Option([name for name in match.group(1, 2) if name], match[3] or "", row.meaning)
                for match, row in matches if match]


def ask(program: Path, *words: str) -> list[Section]:
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", "GSETTINGS_BACKEND": "memory"}
    text = subprocess.run([program.resolve(), *words], env=environment, check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout
    sections = []
    for block in re.split(r"\n{2,}", text.strip("\n")):
        lines = block.splitlines()
        cells = (re.split(r" {2,}", line.strip(), maxsplit=1) for line in lines if line.startswith(" "))
        sections.append(Section(" ".join(line for line in lines if not line.startswith(" ")),
                                [Row(cell[0], "".join(cell[1:])) for cell in cells]))
    return sections


def read_command(program: Path, *words: str) -> Command:
    usage, summary, *sections = ask(program, *words, "--help-all")
    return Command(words[-1] if words else program.name, usage.rows[0].term, summary.heading.rstrip("."), sections)


def read_program_of_commands(program: Path, summary: str) -> Command:
    usage, listing, *_ = ask(program, "--help")
    options = Section("Options", [Row("-h, --help", "List the commands"), Row("--version", "Print the version")])
    return Command(program.name, usage.heading.removeprefix("Usage: "), summary, [options],
                   [read_command(program, row.term) for row in listing.rows])
