"""Each folder of the engine or of ui uses only those that their meson.build names before it."""

import os
import re
import unittest
from pathlib import Path

ENGINE = Path(os.environ["MUSTER_ENGINE"])
LAYERS: list[str] = re.findall(r"^subdir\('(.+)'\)", (ENGINE / "meson.build").read_text(), re.MULTILINE)
UI = ENGINE.parent / "ui"
UI_LAYERS: list[str] = re.findall(r"^subdir\('(.+)'\)", (UI / "meson.build").read_text(), re.MULTILINE)
PLAIN_C_LAYERS = ["catalogue", "construction", "rules"]

COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
SHARED_FUNCTION = re.compile(r"^(?!static|typedef)\w[^(=;\n]*\b(\w+)\([^;{]*\)\n\{", re.MULTILINE)
OWN_FUNCTION = re.compile(r"^static[^=;\n]*\b(\w+)\(", re.MULTILINE)


def sources(layer: str) -> list[Path]:
    return sorted((ENGINE / layer).rglob("*.[ch]"))


def code_of(path: Path) -> str:
    return COMMENT_OR_STRING.sub("", path.read_text())


def calls_in(path: Path) -> set[str]:
    code = code_of(path)
    return set(re.findall(r"(?<![.>])\b(\w+)\(", code)) - set(OWN_FUNCTION.findall(code))


class Layers(unittest.TestCase):
    def test_every_folder_is_a_layer(self) -> None:
        self.assertCountEqual([path.name for path in ENGINE.iterdir()], [*LAYERS, "include", "meson.build"])

    def test_includes_run_one_way(self) -> None:
        for place, layer in enumerate(LAYERS):
            for path in sources(layer):
                for folder in re.findall(r'#include "(?:engine/)?([^/"]+)/', path.read_text()):
                    self.assertIn(folder, [*LAYERS[:place + 1], "data"], path)

    def test_ui_includes_run_one_way(self) -> None:
        self.assertCountEqual([path.name for path in UI.iterdir()], [*UI_LAYERS, "meson.build"])
        for place, layer in enumerate(UI_LAYERS):
            for path in (UI / layer).rglob("*.[ch]"):
                for folder in re.findall(r'#include "([^/"]+)/', path.read_text()):
                    self.assertIn(folder, UI_LAYERS[:place + 1], path)

    def test_calls_run_one_way(self) -> None:
        later: set[str] = set()
        for layer in reversed(LAYERS):
            for path in sources(layer):
                self.assertEqual(calls_in(path) & later, set(), path)
            defined = {name for path in sources(layer) for name in SHARED_FUNCTION.findall(code_of(path))}
            self.assertTrue(defined, layer)
            later |= defined

    def test_the_rules_need_no_glib(self) -> None:
        for layer in PLAIN_C_LAYERS:
            for path in sources(layer):
                self.assertEqual([name for name in calls_in(path) if name.startswith("g_")], [], path)
                self.assertNotRegex(path.read_text(), r'#include (<(glib|gio)|"engine/base)', path)


if __name__ == "__main__":
    unittest.main()
