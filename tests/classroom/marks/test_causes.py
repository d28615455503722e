"""Which students are grouped under one cause."""

from grader.classroom.marks.causes import causes_of
from grader.result import CaseResult, Counterexample, FoundTrap, Note, Result, Verdict

WRONG = Verdict.WRONG_ANSWER


def failing(*findings, actual="7", verdict=WRONG, error="", compiler=""):
    example = Counterexample("3\n", "6\n", actual, verdict, error=error)
    case = CaseResult("three", verdict, 0, 1, 0, 0, "", False, failure=example)
    ranked = [each._replace(rank=rank) for rank, each in enumerate(findings)]
    result = Result(
        "double", "python", "none", verdict, 0, 0, 1, (case,), (), "", "", "a.py", "", ""
    )
    return result._replace(
        traps=tuple(each for each in ranked if isinstance(each, FoundTrap)),
        notes=tuple(each for each in ranked if isinstance(each, Note)),
        counterexample=example,
        compiler_output=compiler,
    )


def titles(result):
    return [cause.title for cause in causes_of(result)]


def test_a_line_alone_groups_only_those_who_answer_alike():
    line = Note("line", "One small change to this line passes every case.", line=2)
    first, same, other = (causes_of(failing(line, actual=text)) for text in ("7", "7\n", "9"))
    assert first == same and len(first) == 1 and first[0].key != other[0].key
    assert first[0].title.endswith("gives `7`, not `6`, for `3`")
    assert other[0].title.endswith("gives `9`, not `6`, for `3`")


def test_a_title_is_in_no_one_students_terms():
    one, other = (
        failing(Note("crash-name", f"`{name}` is unknown.")) for name in ("totl", "cuont")
    )
    assert causes_of(one) == causes_of(other)
    assert titles(one) == ["Uses a name that is misspelt or not defined"]


def test_one_mistake_is_one_cause_however_many_findings_it_has():
    views = Note("line", ""), Note("whole-division", ""), Note("sign", ""), Note("when-large", "")
    assert [cause.id for cause in causes_of(failing(*views))] == ["whole-division"]
    traps = [FoundTrap(name, "confirmed", "", name.title()) for name in ("squared", "halved")]
    assert (
        titles(failing(*traps, *views)) == titles(failing(*views, *traps)) == ["Squared", "Halved"]
    )


def test_a_compile_error_goes_by_its_note():
    note = Note("missing-colon", "A line that starts with `if` must end with `:`.")
    unbuilt = failing(note, verdict=Verdict.COMPILE_ERROR, compiler="SyntaxError: invalid syntax")
    assert titles(unbuilt) == ["Does not compile: missing colon"]


def test_a_broken_rule_does_not_hide_why_cases_fail():
    causes = causes_of(failing(Note("rule-broken", "")))
    assert [cause.kind for cause in causes] == ["note", "alike"]


def test_unexplained_crashes_and_compile_errors_go_by_their_errors():
    crash = failing(verdict=Verdict.RUNTIME_ERROR, error="  line 2\nKeyError: 'x'")
    unbuilt = failing(verdict=Verdict.COMPILE_ERROR, compiler="a.c:3:1: error: `x' undeclared")
    assert titles(crash) + titles(unbuilt) == [
        "Crashes: KeyError",
        "Does not compile: a name undeclared",
    ]
