"""A kata's own `build` and `run` commands, in place of its language's."""

import re
import shlex
import shutil
from collections.abc import Sequence

from grader.errors import MachineError
from grader.load.kata.project import Project, fits, is_glob
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.messages import _

# How make and the shell say that a tool is absent, and linkers that a library is.
NO_TOOL = re.compile(
    r"(?m)^(?:\S*make(?:\[\d+\])?|\S*sh(?:: (?:line )?\d+)?): (?P<name>[\w/][\w/.+-]*): "
    r"(?:No such file or directory|(?:[Cc]ommand )?not found)"
)
# What make says of its own steps, and the compilers' commands that it repeats.
ECHOED = (
    r"^make(\[\d+\])?: (\*\*\* \[.*\] Error|Entering|Leaving)"
    r"|^(g?cc|[cg]\+\+|clang(\+\+)?|javac) +[-\w]"
)
NO_LIBRARY = re.compile(r"(?m)^\S*ld\S*: (?:cannot find|library not found for) (-l[\w+.-]+)")


def as_program(source: Submission, project: Project) -> Submission:
    """As it is built to be run whole: from any supplied driver, and by the kata's commands."""
    if not (project.submit or project.supplied or project.build or project.run):
        return source
    language, build, run = source.language, project.build, project.run
    is_compiled_variant = language.is_variant and not language.is_interpreted
    if source.is_foreign:
        build, run = (), ""
    elif is_compiled_variant and run.startswith("./") and not source.compiler_flags:
        # An explainer's variant has flags of its own, for which the kata's commands have no place.
        build, run = (), f"{language.run} {run.partition(' ')[2]}"
    if source.driver and language.is_interpreted and not build:
        own = [step.replace("{main}", shlex.quote(source.main)) for step in language.build]
        source = source._replace(language=language._replace(build=[*own, *language.build]))
    source = source._replace(main=source.driver or source.main)
    return with_commands(source if build else source.without_other_programs(), build, run)


def with_commands(source: Submission, build: Sequence[str], run: str) -> Submission:
    """Either may be empty, which keeps the language's. Raises MachineError if a tool is absent."""
    language = source.language
    run = run and _with_options(run, language.original)
    for command in filter(None, (*build, run)):
        tool = shlex.split(command)[0]
        if not (tool.startswith(("./", "{")) or tool in language.find or shutil.which(tool)):
            raise _absent(tool)
    names = sorted({*source.supplied, *source.data, *source.files})
    variant = language._replace(
        build=[_expanded(step, names) for step in build] or language.build,
        run=run or language.run,
        noise="|".join(filter(None, (language.noise, ECHOED if build else ""))),
    )
    return source._replace(language=variant)


def require_tools(printed: str, path: str) -> None:
    """Raises MachineError if a build failed for want of a tool or a library on this machine."""
    for found in NO_TOOL.finditer(printed):
        is_local = "/" in found["name"] and not found["name"].startswith("/")
        is_file = found["name"].lower().endswith(("makefile", ".mk"))
        if not (is_local or is_file or shutil.which(found["name"], path=path)):
            raise _absent(found["name"])
    if library := NO_LIBRARY.search(printed):
        raise MachineError(
            _(
                "This kata is linked with `{library}`, and this machine lacks that library. No "
                "mark was given. Install it, or put its source in the kata's supplied/ folder.",
                library=library[1],
            )
        )


def _with_options(run: str, language: Language) -> str:
    """The language's own runtime keeps its options, which fit it to the limits."""
    tool, _space, rest = run.partition(" ")
    usual = re.fullmatch(r"(\S+) (.*?) (\{main\}|-jar \S+)", language.run)
    if usual and tool.rstrip("3") == usual[1]:
        return f"{usual[1]} {usual[2]} {rest}"
    return run


def _absent(tool: str) -> MachineError:
    return MachineError(
        _(
            "This kata needs `{tool}`, which is not installed on this machine. No mark was given."
            "\nTo install it on Debian or Ubuntu: {command}",
            tool=tool,
            command=f"sudo apt-get install {tool.rpartition('/')[2]}",
        )
    )


def _expanded(command: str, names: Sequence[str]) -> str:
    """A word such as `*.c` stands for the files that it fits, as it would in a shell."""

    def files(word: re.Match[str]) -> str:
        pattern = word[0].removeprefix("./")
        found = [name for name in names if is_glob(pattern) and fits(name, pattern)]
        return shlex.join(f"./{n}" if n[0] in "-@+" else n for n in found) or word[0]

    return re.sub(r"""'[^']*'|"[^"]*"|(?<!\S)[\w./*?-]+(?!\S)""", files, command)
