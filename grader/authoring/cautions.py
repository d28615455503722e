"""What may be meant, but often gives wrong marks: `check` and `import` warn of it."""

import difflib
import re
from collections.abc import Iterator, Sequence

from grader.errors import Fault
from grader.judge.compare import comparison_from
from grader.load.kata.cases import Case, Data, Input
from grader.load.kata.formats import rules_in
from grader.load.kata.kata import Kata
from grader.load.kata.project import SUPPLIED
from grader.load.languages.harnesses import rules_for

SPACING = re.compile(rb"(?m)^[ \t]+\S|\S(?: [ \t]+|\t[ \t]*)\S")
LONGEST = 1 << 20  # Bytes. A longer input is compared by its hash alone.


def ignored_spacing(kata: Kata, cases: Sequence[Case]) -> Iterator[Fault]:
    """The first case whose expected output is indented or aligned, though spaces do not count."""
    if kata.checker or kata.validator:
        return
    for case in cases:
        flags = case.validator_args
        how = kata.comparison if flags is None else comparison_from(flags)
        if how.mode == "exact" or how.match_spaces:
            continue
        if not case.input.kind.returns_value and SPACING.search(case.answer.output.read()):
            yield case.fault(
                "its output holds spacing that the comparison ignores, so a program with other "
                "spaces passes. If they matter, put `match_spaces: true` in kata.yaml."
            )
            return


def doubtful_rules(kata: Kata) -> Iterator[Fault]:
    rules, known, path = (
        [rule.word for rule in (*rules_in(kata.rules.forbid), *rules_in(kata.rules.require))],
        kata.languages,
        kata.folder / "kata.yaml",
    )
    for rule in rules:
        for meant in set(difflib.get_close_matches(rule, ("loops", "recursion"), 1, 0.75)) - {rule}:
            yield Fault(path, 1, f"the rule `{rule}` is only that word. Did you mean `{meant}`?")
    unable = [
        name
        for name in kata.allowed
        if rules and name in known.by_id and not rules_for(known.by_id[name], known)
    ]
    if unable:
        message = f"its rules cannot be checked in {', '.join(unable)}, so those get no mark."
        yield Fault(path, 1, f"{message} Set `languages`.")


def unused_solution(kata: Kata) -> Iterator[Fault]:
    for path in () if kata.solution else sorted(kata.folder.glob("[Ss]olution.*")):
        if path.suffix in kata.languages.endings:
            message = f"nothing uses it. Put `solution: {path.name}` in kata.yaml."
            yield Fault(path, 1, f"{message} Students then get more findings.")


def doubtful_project(kata: Kata) -> Iterator[Fault]:
    project, path = kata.project, kata.folder / "kata.yaml"
    if (project.supplied or project.build or project.run) and not kata.solution:
        message = "without a `solution`, nothing proves that its supplied files and commands work."
        yield Fault(path, 1, message)
    # An import has chosen its globs to fit only the student's files.
    for name in (n for n in project.starters if n not in project.submit and not kata.imported):
        message = "a glob under `submit` fits it, so a student's copy is used in its place."
        advice = f'If that is not meant, add "!{name}" to `submit`.'
        yield Fault(kata.folder / SUPPLIED / name, 1, f"{message} {advice}")


def hidden_but_public(cases: Sequence[Case]) -> Iterator[Fault]:
    public = {key_ignoring_end(case.input): case for case in cases if not case.hidden}
    for case in cases:
        if case.hidden and (twin := public.get(key_ignoring_end(case.input))):
            message = f"it is hidden, but its input is public too, as the case `{twin.name}`."
            yield case.fault(f"{message} Change it or remove it.")


def key_ignoring_end(given: Input) -> str:
    """The same for inputs that differ only in the white space at their end."""
    if given.size > LONGEST:
        return given.key
    return given._replace(stdin=Data.of(given.stdin.read().rstrip())).key
