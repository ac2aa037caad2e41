"""The generator refuses a bad equipment table, naming the file and line, and writes nothing."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ENGINE = Path(os.environ["MUSTER_ENGINE"])
ROUND = "Shell Ammo\n    type=ammo ammo=ac shots=10 takes=shells\n"
MUNITION = "Flak\n    naming=autocannon munition=flak for=shells\n"


def run_generator(table: str, munitions: str = "") -> tuple[str, str | None]:
    """Returns the complaint and the C source."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for header in (ENGINE / "include/muster").glob("*.h"):
            # Without the fixed ids, a table of one item is complete.
            (folder / header.name).write_bytes(header.read_bytes().replace(b"MUSTER_ID_", b"UNUSED_"))
        (folder / "table.txt").write_bytes(table.encode())
        (folder / "munitions.txt").write_bytes(munitions.encode())
        result = subprocess.run(
            [sys.executable, "-B", ENGINE / "catalogue/generator/generate.py", "--headers", ".", "--munitions",
             "munitions.txt", "--output", "out.c", "table.txt"],
            cwd=folder, capture_output=True, text=True, check=False)
        return result.stderr.strip(), (folder / "out.c").read_text() if result.returncode == 0 else None


class GeneratorTest(unittest.TestCase):
    def test_bad_items(self) -> None:
        for table, complaint in {
            "# A note\n\nGun\n    type=lazer\n": "3: unknown type 'lazer'",
            "Gun\n    bv=1\n": "1: 'type' is missing",
            "Gun\n    type=laser +shiny\n": "1: unknown flag 'shiny'",
            "Gun\n    type=laser bv=4,5\n": "1: 'bv' needs a number, not '4,5'",
            "Gun\n    type=laser slots=300\n": "1: 'slots' needs a whole number from 0 to 255",
            "Gun\n    type=laser range=1/2/3/4/5\n": "1: 'range' takes at most 4 figures",
            "Gun\n    type=laser shots=3\n": "1: 'shots' is not a field of this kind of entry",
            "Gun\n    type=laser bv=1 bv=2\n": "2: 'bv' is given twice",
            "Gun\n    type=laser heat 3\n": "2: 'heat' is neither key=value nor +flag",
            "[type=laser\nGun\n": "1: the section lacks its closing bracket",
            "[type=laser]\n    bv=1\n": "2: fields must follow a line of names",
            "[type=laser]\nGun |\n": "2: a name is empty",
            "[type=laser]\nGün\n": "2: names and fields must be ASCII",
            "[type=laser]\nGun\nBeam | GUN\n": "3: 'GUN' is already a name at table.txt:2",
            f"[type=laser]\n{'x' * 121}\n": "2: a name is longer than 120 characters",
            ROUND: "1: no munition is for 'shells'",
        }.items():
            with self.subTest(table):
                self.assertEqual(run_generator(table), (f"table.txt:{complaint}", None))

    def test_bad_munitions(self) -> None:
        for munitions, complaint in {
            MUNITION.replace("shells", "shells,bolts"): "1: no round takes 'bolts'",
            MUNITION + "    shots=0\n": "1: 'shots' must be above 0",
            MUNITION + "    plain-bv-in=1985\n": "1: unknown edition '1985'",
            MUNITION + MUNITION: "3: 'Shell Flak Ammo' is already a name at munitions.txt:1",
        }.items():
            with self.subTest(munitions):
                self.assertEqual(run_generator(ROUND, munitions), (f"munitions.txt:{complaint}", None))

    def test_windows_editor_changes_nothing(self) -> None:
        complaint, source = run_generator(ROUND, MUNITION)
        self.assertEqual(complaint, "")
        self.assertIn('"Shell Flak Ammo\\0"', source or "")
        self.assertEqual(run_generator("\ufeff" + ROUND.replace("\n", " \r\n").replace("    ", "\t"), MUNITION),
                         ("", source))


if __name__ == "__main__":
    unittest.main()
