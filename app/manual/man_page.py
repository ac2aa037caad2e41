"""A program's manual page, in roff."""
from program_help import Command, Row, Section

ENVIRONMENT = Section("Environment", [
    Row("MUSTER_LIBRARY", "The MegaMek install to use, instead of the saved or discovered one"),
    Row("XDG_CACHE_HOME", "Holds the index of designs, which is safe to delete"),
    Row("XDG_DATA_HOME", "Holds campaigns and tags"),
])
EXIT_STATUS = Section("Exit status", [
    Row("0", "Done"),
    Row("1", "A check found an error, a file is not well-formed, or the request cannot be met"),
    Row("2", "Wrong usage, or a path that cannot be opened"),
])
# Headings that GOption supplies, which say nothing in a manual.
PLAIN_HEADINGS = ("Application Options:", "Help Options:", "Options")


def escape(text: str) -> str:
    plain = text.replace("\\", r"\e").replace("-", r"\-")
    return r"\&" + "".join(c if c.isascii() else rf"\[u{ord(c):04X}]" for c in plain)


def list_rows(rows: list[Row]) -> list[str]:
    return [line for row in rows for line in (".TP", rf"\fB{escape(row.term)}\fR", escape(row.meaning))]


def describe(command: Command, described: list[Row]) -> list[str]:
    lines = []
    for section in sorted(command.sections, key=lambda section: section.heading not in PLAIN_HEADINGS):
        rows = [row for row in section.rows if row not in described and not row.term.startswith("--help-")]
        if section.heading not in PLAIN_HEADINGS and (rows or not section.rows):
            lines += [".PP", escape(section.heading)]
        lines += list_rows(rows)
    return lines


def describe_commands(commands: list[Command]) -> list[str]:
    rows = [[row for section in command.sections for row in section.rows] for command in commands]
    common = [row for row in rows[0] if all(row in others for others in rows)]
    lines = [".PP", "Every command takes these:", *list_rows(common), ".SH COMMANDS"]
    for command in commands:
        lines += [f".SS {escape(command.name)}", rf"\fB{escape(command.usage)}\fR", ".PP",
                  escape(command.summary + "."), *describe(command, common)]
    return lines


def man_page(program: Command, version: str, companion: Command) -> str:
    lines = [f'.TH {program.name.upper()} 1 "" "Muster {version}" "User Commands"', ".nh", ".ad l",
             ".SH NAME", rf"{program.name} \- {program.summary}", ".SH SYNOPSIS", escape(program.usage),
             ".SH OPTIONS", *describe(program, [])]
    if program.commands:
        lines += describe_commands(program.commands)
    for section in [EXIT_STATUS, ENVIRONMENT] if program.commands else [ENVIRONMENT]:
        lines += [f".SH {section.heading.upper()}", *list_rows(section.rows)]
    return "\n".join([*lines, ".SH SEE ALSO", f".BR {companion.name} (1)", ""])
