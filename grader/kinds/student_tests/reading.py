"""Reading a kata that has `student_tests`. Its wrong programs become its only cases."""

import re
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.kinds.student_tests.programs import Subject, right_program, wrong_programs
from grader.kinds.suites.frameworks import Framework, frameworks
from grader.load.kata.case_entry import NOTHING
from grader.load.kata.cases import Case, Expected, Input, InputKind
from grader.load.kata.formats import Rules, Scoring
from grader.load.kata.kata import FoundCases, Kata
from grader.load.kata.settings import Settings

KEY = "student_tests"
INPUTS = InputKind("student tests")
OWN_PROGRAM = "your tests on your own program"


class Task(NamedTuple):
    framework: Framework
    main: str  # The file that the tests import.
    right: Subject | None = None  # A handout has none.
    wrong: tuple[Subject, ...] = ()
    for_programs: Kata | None = None  # The kata without `student_tests`, if it has cases.


def find_cases(settings: Settings, solution: Path | None) -> FoundCases:
    name, by_id = settings.keys[KEY], settings.languages.by_id
    able = [each for each in frameworks().values() if each.student_tests]
    able = [each for each in able if not any(each.id in other.also for other in able)]
    endings = {by_id[each.languages[0]].endings[0]: each for each in able}
    stem, ending = Path(name).stem, Path(name).suffix
    module = settings.keys.get("module") or re.sub(r"^tests?_|_tests?$", "", stem)
    if ending not in endings or not re.fullmatch(r"\w+\.\w+", name):
        example = f"test_words{min(endings)}"
        settings.complain(KEY, f"`{KEY}` needs a file's name with no folder, such as {example}.")
        return FoundCases()
    if module == stem or not module.isidentifier():
        settings.complain(KEY, "name what the tests import, as in `module: words`.")
        return FoundCases()
    for other in settings.keys.keys() & {"tests", "hidden_tests"}:
        advice = "To mark both, make each a part under `includes`."
        settings.complain(other, f"a kata has `{other}` or `{KEY}`, not both. {advice}")
    task = _with_programs(Task(endings[ending], module + ending), settings, solution)
    cases = [
        _case(f"wrong program {number}", cache.digest(sorted(each.files.items())), number)._replace(
            hidden=True, file=each.path, line=each.line
        )
        for number, each in enumerate(task.wrong, 1)
    ]
    return FoundCases(
        cases=cases or [_case(OWN_PROGRAM, "", 0)],
        module=module,
        solution=task.right and task.right.path,
        packages=task.framework.packages,
        languages=task.framework.languages,
        alone=True,
        remake=_remade,
        own=task,
    )


def _with_programs(task: Task, settings: Settings, solution: Path | None) -> Task:
    if settings.keys.get("unmarked"):
        return task
    if not (solution := solution or settings.folder / task.main).exists():
        settings.complain(KEY, "the student's tests need a solution to pass on. Add solution.py.")
    elif right := right_program(solution, task.main, settings):
        known = len(settings.faults)
        task = task._replace(right=right, wrong=tuple(wrong_programs(right, task.main, settings)))
        if not task.wrong and len(settings.faults) == known:
            advice = "Add forms to traps.yaml, or programs to wrong/."
            settings.complain(KEY, f"the student's tests need wrong programs to catch. {advice}")
    return task


def _case(name: str, digest: str, number: int) -> Case:
    return Case(name, Input(NOTHING, kind=INPUTS, address=(digest, number)), Expected.of(""))


def _remade(kata: Kata) -> Kata:
    """Its own cases, rules and traps are about programs, and so earn a student's tests nothing."""
    task, name = kata.found.own, kata.settings[KEY]
    assert isinstance(task, Task)
    ours = tuple(kind for kind in kata.kinds if kind.inputs == INPUTS)
    if others := tuple(case for case in kata.cases if case.input.kind != INPUTS):
        kinds = tuple(kind for kind in kata.kinds if kind not in ours)
        project = kata.project._replace(submit=())
        plain = kata._replace(cases=others, kinds=kinds, found=FoundCases(), project=project)
        task = task._replace(for_programs=plain)
    submit = (name, *kata.project.submit, *([] if task.right else [task.main]))
    public = [path for path in kata.files.public if path not in kata.files.marking]
    return kata._replace(
        cases=tuple(c._replace(points=Fraction(bool(task.right))) for c in kata.found.cases),
        kinds=ours,
        traps=(),
        rules=Rules(),
        scoring=Scoring(),
        solution=None,
        checker=None,
        validator=None,
        project=kata.project._replace(submit=tuple(dict.fromkeys(submit)), main=name),
        files=kata.files._replace(public=public),
        found=kata.found._replace(own=task, remake=None),
    )
