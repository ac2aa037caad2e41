"""A program's completion for bash and zsh."""
import re
from shlex import quote

from program_help import Command, Option

FILE_VALUES = {"FILE", "OUT", "OUT.pdf", "REPORT", "RULES", "TABLE"}
CHOICES = re.compile(r"[a-z0-9.-]+(\|[a-z0-9.-]+)+", re.ASCII)

BASH = r"""# bash completion for @NAME@, generated from its help.
@FUNCTION@() {
    local word=$2 option=$3 command= words= values=
    # Bash splits --option=value into three words.
    if [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 1]} word=
    fi
    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}

    case $command in
@CASES@
    esac

    case $values in
    /file) compopt -o default 2>/dev/null ;;
    /folder) compopt -o dirnames 2>/dev/null ;;
    /other) ;;
    ?*) mapfile -t COMPREPLY < <(compgen -W "$values" -- "$word") ;;
    *)
        [[ $word == -* ]] || compopt -o default 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
        ;;
    esac
    [[ ${COMPREPLY[0]-} != *[=.] ]] || compopt -o nospace 2>/dev/null
}
complete -F @FUNCTION@ @NAME@
"""

ZSH_COMMANDS = """local -a commands=(
@COMMANDS@
)
if ((CURRENT == 2)); then
  _describe command commands
  return
fi
shift words
((CURRENT--))
case $words[1] in
@CASES@
esac"""


def actions(command: Command) -> list[str]:
    return list(dict.fromkeys(row.term.split()[0] for section in command.sections if section.heading == "Actions:"
                              for row in section.rows))


def keys(command: Command, option: Option) -> list[str]:
    """The start of each key in a section such as "Keys for --set"."""
    terms = (row.term for section in command.sections if section.heading.startswith(f"Keys for {option.names[-1]}")
             for row in section.rows)
    return [re.split(r"(?<=[=.])", re.sub(r"\[.*?\]", "", term))[0] for term in terms]


def choices(option: Option) -> list[str]:
    return option.value.split("|") if CHOICES.fullmatch(option.value) else []


def bash_values(command: Command, option: Option) -> str:
    if option.value in FILE_VALUES:
        return "/file"
    if option.value == "DIR":
        return "/folder"
    return " ".join(choices(option) or keys(command, option)) or "/other"


def bash_case(pattern: str, command: Command) -> str:
    options = " ".join(name for option in command.options() for name in option.names)
    first_words = " ".join([each.name for each in command.commands] or actions(command))
    lines = [f"    {pattern})", f"        [[ $word != -* ]] || words={quote(options)}"]
    if first_words:
        lines += [f"        [[ $word == -* ]] || ((COMP_CWORD > 2)) || words={quote(first_words)}"]
    by_values: dict[str, list[str]] = {}
    for option in command.options():
        if option.value:
            by_values.setdefault(bash_values(command, option), []).extend(option.names)
    lines += ["        case $option in",
              *(f"        {' | '.join(names)}) values={quote(values)} ;;" for values, names in by_values.items()),
              "        esac", "        ;;"]
    return "\n".join(lines)


def bash_completion(program: Command) -> str:
    cases = [bash_case(command.name, command) for command in program.commands] + [bash_case("*", program)]
    return (BASH.replace("@CASES@", "\n".join(cases)).replace("@NAME@", program.name)
            .replace("@FUNCTION@", "_" + program.name.replace("-", "_")))


def zsh_escape(text: str) -> str:
    return re.sub(r"([\[\]:\\])", r"\\\1", text)


def zsh_action(command: Command, option: Option) -> str:
    if option.value in FILE_VALUES:
        return "_files"
    if option.value == "DIR":
        return "_files -/"
    if choices(option):
        return f"({' '.join(choices(option))})"
    return "{compadd -S '' " + " ".join(keys(command, option)) + "}" if keys(command, option) else " "


def zsh_arguments(command: Command) -> str:
    specs = []
    for option in command.options():
        value = f":{zsh_escape(option.value)}:{zsh_action(command, option)}" if option.value else ""
        specs += [f"*{name}{'=' if value and name.startswith('--') else ''}[{zsh_escape(option.meaning)}]{value}"
                  for name in option.names]
    if actions(command):
        specs.append(f"1:action:({' '.join(actions(command))})")
    return " \\\n  ".join(["_arguments", *map(quote, specs), "'*:file:_files'"])


def zsh_completion(program: Command) -> str:
    body = zsh_arguments(program)
    if program.commands:
        listing = (quote(f"{command.name}:{command.summary}") for command in program.commands)
        cases = (f"{command.name})\n{zsh_arguments(command)}\n  ;;" for command in program.commands)
        body = ZSH_COMMANDS.replace("@COMMANDS@", "\n".join(listing)).replace("@CASES@", "\n".join(cases))
    return f"#compdef {program.name}\n# Generated from its help.\n{body}\n"
