"""What is known of a language's mistakes, from the file that its `explain` key names."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from grader.errors import Fault, KataError
from grader.judge.verdicts import SIGFPE, SIGILL, SIGSEGV
from grader.load.languages.table import Language
from grader.load.yaml.shapes import (
    FLAG,
    NAME,
    PATTERN,
    TEXT,
    Entry,
    Field,
    choice,
    list_of,
    map_of,
    number,
    read_file,
    record,
    record_of,
)
from grader.load.yaml.tree import read_text

MERGED = ("find", "env", "files")
RULES = ("crashes", "checks", "warnings", "printed", "slips", "remarks")
LINTER = "linter"  # The key, and the name of the variant that is made from it.
NOWHERE = "(?!)"  # A pattern that never matches.
SIGNALS = {"SIGSEGV": SIGSEGV, "SIGFPE": SIGFPE, "SIGILL": SIGILL}
ONLY_FOR_SLIPS = (
    "repair", "each", "also_match", "also_repair", "answer", "strict", "guess", "variant", "error",
)  # fmt: skip


class Rule(NamedTuple):
    """A crash, a warning or a slip that the guide knows. Its sentences are format strings."""

    id: Annotated[str, Field(NAME, "The finding's id.", required=True)]
    message: Annotated[str, Field(NAME, "What is wrong, in a beginner's words.")]
    explanation: Annotated[str, Field(NAME, "What usually causes that.")] = ""
    advice: Annotated[str, Field(NAME, "How to find out more.")] = ""
    match: Annotated[str, Field(PATTERN, "Matches the error or, for a slip, the source.")] = NOWHERE
    signal: Annotated[str, Field(choice(*SIGNALS), "A crash with this signal matches too.")] = ""
    hides_traps: Annotated[bool, Field(FLAG, "Whether it can look like a trap.")] = False
    repair: Annotated[str | None, Field(TEXT, "Replaces the group `here`, or the match.")] = None
    each: Annotated[str, Field(PATTERN, "Or it replaces each match of this in there.")] = ""
    also_match: Annotated[str, Field(PATTERN, "What else the repair must change.")] = NOWHERE
    also_repair: Annotated[str, Field(TEXT, "Replaces each match of that in the file.")] = ""
    answer: Annotated[str, Field(PATTERN, "It is tried only if a missed answer matches.")] = ""
    strict: Annotated[bool, Field(FLAG, "Whether it must mend every case tried.")] = False
    guess: Annotated[bool, Field(FLAG, "Whether it is told untested, as `likely`.")] = False
    variant: Annotated[str, Field(NAME, "The build that the repaired program needs.")] = ""
    error: Annotated[str, Field(PATTERN, "The slip is real if a crash matches this.")] = NOWHERE

    def repaired(self, match: re.Match[str]) -> str:
        """What a slip's repair makes of its place."""
        new, old = match.expand(self.repair or ""), match.groupdict().get("here", match[0])
        return re.sub(self.each, lambda _part: new, old) if self.each else new

    def values_in(self, text: str, status: int = 0) -> dict[str, object] | None:
        """What fills its sentences, if it matches this text or exit status."""
        if match := re.search(self.match, text, re.MULTILINE):
            numbered = {f"group{n}": group for n, group in enumerate(match.groups(), 1)}
            groups = numbered | match.groupdict()
            values: dict[str, object] = {k: (text or "")[:40] for k, text in groups.items()}
            if (length := groups.get("length")) and length.isdecimal():
                values["last"] = int(length) - 1
            return values
        return {} if status in SIGNALS.get(self.signal, ()) else None


_RULES = list_of(record_of(Rule, like=Field(NAME, "A guide whose entry with this id it copies.")))
_VARIANT = record(
    find=Field(map_of(list_of(NAME)), "Further tools."),
    build=Field(list_of(NAME), "As in languages.yaml."),
    add=Field(NAME, "Further words for the last command of the language's own build."),
    run=Field(NAME, "As in languages.yaml."),
    env=Field(map_of(TEXT), "Further variables."),
    files=Field(map_of(TEXT), "Further files, or others in place of the language's."),
    copy=Field(map_of(NAME), "The same, by their paths from this file."),
)
_MUTANTS = record(
    steps=Field(number(1, 10**9), "About how many steps a program takes in 0.1 s."),
    command=Field(map_of(TEXT), "Patterns of the run command, each with one that starts the host."),
    forks=Field(FLAG, "Whether the host forks, and so cannot change the program's arguments."),
    stays=Field(FLAG, "Whether the host takes one batch after another from standard input."),
    env=Field(map_of(TEXT), "Further variables for the host."),
    query=Field(TEXT, "Tree-sitter captures: loops, the sites of switches, and what to wrap."),
    chosen=Field(
        TEXT, "Code for the edit that is on at `$site`. Without it, the host edits files."
    ),
    cast=Field(map_of(TEXT), "What makes `$new` a `condition`, or a `value` of a `$type`."),
    wrap=Field(map_of(TEXT), "By capture, what to put round the `$old` text, in this `$loop`."),
    rewrite=Field(map_of(TEXT), "Patterns to replace in the switched source."),
)


class Guide(NamedTuple):
    innermost_last: Annotated[bool, Field(FLAG, "Whether a crash is in its last frame.")] = False
    reads: Annotated[str, Field(PATTERN, "Matches code that reads the input.")] = ""
    prints: Annotated[str, Field(PATTERN, "Matches code that prints.")] = ""
    gives_nothing: Annotated[str, Field(PATTERN, "Matches a use of a void method.")] = NOWHERE
    implied: Annotated[Mapping[str, str], Field(map_of(TEXT), "Replaced before parsing.")] = {}
    crashes: Annotated[Sequence[Rule], Field(_RULES, "The first that matches is told.")] = ()
    checks: Annotated[Sequence[Rule], Field(_RULES, "What sanitizers and Valgrind print.")] = ()
    warnings: Annotated[Sequence[Rule], Field(_RULES, "The compiler's, if worth telling.")] = ()
    printed: Annotated[Sequence[Rule], Field(_RULES, "What no program means to print.")] = ()
    slips: Annotated[Sequence[Rule], Field(_RULES, "Mistakes that show in the source.")] = ()
    linter: Annotated[Mapping[str, Any], Field(_VARIANT, "A build that prints warnings.")] = {}
    remarks: Annotated[Sequence[Rule], Field(_RULES, "Its warnings, most useful first.")] = ()
    indexing: Annotated[Mapping[str, str], Field(map_of(TEXT), "How to learn an index.")] = {}
    repairs: Annotated[str, Field(TEXT, "A file of repairs, by its path from this one.")] = ""
    variants: Annotated[Mapping[str, Language], Field(map_of(_VARIANT), "Other builds.")] = {}
    build_seconds: Annotated[float, Field(number(0, 60), "About how long a build takes.")] = 0
    edits: Annotated[str, Field(NAME, "The file that says what the search may change.")] = ""
    mutants: Annotated[Mapping[str, Any], Field(_MUTANTS, "How edits are built and run.")] = {}


GUIDE = record_of(Guide, like=Field(NAME, "Another such file, which this one adds to."))


def load_guide(language: Language) -> Guide:
    fields = dict(_read(Path(language.explain))) if language.explain else {}
    variants = {}
    for name, changes in _builds(fields).items():
        added: dict[str, Any] = {
            key: {**getattr(language, key), **changes.get(key, {})} for key in MERGED
        }
        if changes.get("add"):
            added["build"] = [*language.build[:-1], f"{language.build[-1]} {changes['add']}"]
        variants[name] = language._replace(
            **{k: v for k, v in (changes | added).items() if k != "add"}
        )
    return Guide(**{**fields, "variants": variants})


def _builds(fields: Mapping[str, Any]) -> dict[str, Any]:
    linter = {LINTER: fields[LINTER]} if fields.get(LINTER) else {}
    return {**fields.get("variants", {}), **linter}


@functools.cache
def _read(path: Path, including: tuple[Path, ...] = ()) -> dict[str, Any]:
    """`including` are the guides whose `like` has led here."""
    if path in including:
        raise KataError(Fault(path, 1, "`like` leads back to this file, in a circle."))

    def other(name: str) -> dict[str, Any]:
        return _read((path.parent / name).resolve(), (*including, path.resolve()))

    faults: list[Fault] = []
    own = dict(read_file(path, GUIDE, faults))
    if faults:
        raise KataError(*faults)
    for variant in _builds(own).values():
        copies = {new: read_text(path.parent / old) for new, old in variant.pop("copy", {}).items()}
        variant["files"] = {**variant.get("files", {}), **copies}
    if own.get("repairs"):
        own["repairs"] = str((path.parent / own["repairs"]).resolve())
    if "edits" in own:
        own["edits"] = str(path.parent / own["edits"])
    for key in own.keys() & RULES:
        own[key] = [_rule(entry, key, path, other) for entry in own[key]]
    inherited = other(own.pop("like")) if "like" in own else {}
    for key in inherited.keys() & own.keys():
        if isinstance(own[key], list):
            own[key] = own[key] + inherited[key]
        elif isinstance(own[key], dict) and own[key]:
            own[key] = inherited[key] | own[key]
    return inherited | own


def _rule(entry: Entry, key: str, path: Path, other: Callable[[str], dict[str, Any]]) -> Rule:
    fields = {name: value for name, value in entry.items() if name != "like"}
    if key != "slips" and (misplaced := [name for name in ONLY_FOR_SLIPS if name in fields]):
        raise KataError(
            Fault(path, entry.lines[misplaced[0]], f"only a slip has `{misplaced[0]}`.")
        )
    if "like" in entry:
        others: list[Rule] = other(entry["like"]).get(key, [])
        if not (copied := next((each for each in others if each.id == entry["id"]), None)):
            raise KataError(
                Fault(path, entry.line, f"{entry['like']} has no `{entry['id']}` in `{key}`.")
            )
        rule = copied._replace(**fields)
    elif "message" in fields and fields.keys() & ("match", "signal"):
        rule = Rule(**fields)
    else:
        raise KataError(Fault(path, entry.line, "this entry needs `match` and `message`."))
    sentences: dict[str, Any] = {}
    for name in fields.keys() & ("message", "explanation", "advice"):
        is_format = key != "slips" and name != "advice"
        sentences[name] = (
            _numbers_named(fields[name]) if is_format else _escaped(fields[name], rule)
        )
    return rule._replace(**sentences)


def _numbers_named(sentence: str) -> str:
    """`{1}` gets a name, as every placeholder has one."""
    return re.sub(r"(?<!\{)\{(\d+)", r"{group\1", sentence)


def _escaped(sentence: str, rule: Rule) -> str:
    """A brace is just a brace, unless it encloses the name of one of the rule's groups."""
    names = "|".join(re.findall(r"\(\?P<(\w+)>", rule.match)) or NOWHERE
    return re.sub(rf"(\{{(?:{names})\}})|[{{}}]", lambda found: found[1] or found[0] * 2, sentence)
