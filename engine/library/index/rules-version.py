#!/usr/bin/env python3
"""Writes the definition of index_rules_version: a hash of the files in the given folders."""

import argparse
import hashlib
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--depfile", type=Path, required=True)
    parser.add_argument("--machine", required=True, help="the index holds structures as this machine lays them out")
    parser.add_argument("folders", type=Path, nargs="+")
    args = parser.parse_args()

    digest = hashlib.sha256(args.machine.encode())
    watched: list[Path] = []
    for folder in args.folders:
        # Folders are watched too, so that a new file is noticed.
        for path in [folder, *sorted(folder.rglob("*"))]:
            watched.append(path)
            if path.is_file():
                digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())

    args.output.write_text(f'const char index_rules_version[] = "{digest.hexdigest()[:32]}";\n')
    words = (str(path).replace(" ", r"\ ") for path in watched)
    args.depfile.write_text(f"{args.output}: {' '.join(words)}\n")


if __name__ == "__main__":
    main()
