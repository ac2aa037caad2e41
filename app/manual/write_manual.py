"""Writes the manual pages or the shell completion of both programs, from their own help."""
import argparse
from pathlib import Path

from completion import bash_completion, zsh_completion
from man_page import man_page
from program_help import read_command, read_program_of_commands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["man", "bash", "zsh"])
    parser.add_argument("version")
    for path in ("window", "cli", "window_output", "cli_output"):
        parser.add_argument(path, type=Path)
    given = parser.parse_args()

    window = read_command(given.window)
    cli = read_program_of_commands(given.cli, "Value, edit and check MegaMek unit lists")
    for program, companion, output in ((window, cli, given.window_output), (cli, window, given.cli_output)):
        if given.kind == "man":
            text = man_page(program, given.version, companion)
        else:
            text = bash_completion(program) if given.kind == "bash" else zsh_completion(program)
        output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
