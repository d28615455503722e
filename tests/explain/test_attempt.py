"""An attempt holds no hidden case, and its observations are made once."""

import gc
import json
import types

import pytest

from grader import grade
from grader.explain import diagnosis
from grader.explain.observations import observation
from grader.judge.judge import Judge
from tests.explain.support import recorded_attempt
from tests.support import make_kata, program

SECRET_INPUT, SECRET_ANSWER = "7654321", "15308642"
TRAPS = "traps: [{id: thrice, hint: Thrice., forms: [{edit: {2 *: 3 *}}]}]"
KINDS = {
    "program": ("input", "{}", "print(2 * int(input()))", ""),
    "dialogue": ("input", "{}", "print(2 * int(input()))", "prompts: ignore"),
    "call": ("call", "double({})", "def double(n):\n    return 2 * n", ""),
}


def texts_reached(root):
    """Every text and number that attributes, items, closures and bound methods lead to.

    Modules, classes and a function's globals are the grader's code, which holds no kata.
    """
    seen, pending = {}, [root]
    while pending:
        each = pending.pop()
        if id(each) in seen or isinstance(each, types.ModuleType | type):
            continue
        seen[id(each)] = each
        if isinstance(each, str | bytes | int):
            yield repr(each)
        elif isinstance(each, types.FunctionType):
            pending += [each.__closure__, each.__defaults__, each.__kwdefaults__, each.__dict__]
        else:  # A dictionary whose keys are all strings does not list them as referents.
            pending += [*gc.get_referents(each), *(each if isinstance(each, dict) else ())]


def secrets_in(root):
    texts = list(texts_reached(root))
    return [secret for secret in (SECRET_INPUT, SECRET_ANSWER) if any(secret in t for t in texts)]


@pytest.fixture
def attempts(monkeypatch):
    """What is reachable from each attempt, after all the explainers have filled its caches."""
    found, diagnosed = [], diagnosis._diagnosed

    def spy(result, attempt, warnings):
        result = diagnosed(result, attempt, warnings)
        found.append((secrets_in(attempt), [each.case.name for each in attempt.outcomes]))
        return result

    monkeypatch.setattr(diagnosis, "_diagnosed", spy)
    return found


def graded(kind, sandbox="auto"):
    key, written, solution, settings = KINDS[kind]
    cases = [{"name": f"c{n}", key: written.format(n)} for n in (1, 4)]
    cases.append({"name": "h", key: written.format(SECRET_INPUT), "hidden": True})
    cases[-1]["returns" if key == "call" else "output"] = int(SECRET_ANSWER)
    files = {"cases.yaml": json.dumps({"cases": cases}), "solution.py": solution}
    folder = make_kata({**files, "kata.yaml": settings, "traps.yaml": TRAPS})
    result = grade(folder, program(solution.replace("2 *", "5 *")), sandbox=sandbox, reveal=True)
    assert result.warnings == () and SECRET_INPUT in result.revealed[0].input


@pytest.mark.parametrize(
    ("kind", "sandbox"), [*((kind, "auto") for kind in KINDS), ("call", "off")]
)
def test_nothing_that_an_attempt_leads_to_holds_a_hidden_case(attempts, kind, sandbox):
    graded(kind, sandbox)
    assert attempts == [([], ["c1", "c4"])]


def test_a_hidden_case_that_only_a_closure_keeps_would_be_found(attempts, monkeypatch):
    only_for = Judge.only_for

    def leaky(judge, cases):
        narrowed = only_for(judge, cases)
        narrowed.origin = lambda: judge
        return narrowed

    monkeypatch.setattr(Judge, "only_for", leaky)
    graded("program")
    assert attempts[0][0] == [SECRET_INPUT, SECRET_ANSWER]


def test_an_observation_is_made_once_for_each_attempt_and_argument():
    calls = []
    observe = observation(lambda attempt, name: calls.append(name))
    with recorded_attempt([]) as one, recorded_attempt([]) as other:
        for attempt, name in (one, "a"), (one, "b"), (one, "a"), (other, "a"):
            observe(attempt, name)
    assert calls == ["a", "b", "a"]
