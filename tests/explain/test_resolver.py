"""Which findings are told, given what the explainers observe."""

import pytest

from grader.explain.catalogue import load_catalogue, parse_catalogue
from grader.explain.finding import Detail, Finding, Place
from grader.explain.guide import Rule
from grader.explain.resolver import Resolver
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input
from grader.result import Verdict

HERE, ELSEWHERE = Place("main.py", 3), Place("main.py", 9)
CRASH = Outcome(Case("", Input.of(""), None), Verdict.RUNTIME_ERROR)


def resolved(catalogue, observed):
    """The resolver, and the explainers that it asked."""
    resolver, asked = Resolver(), []
    for explainer in catalogue:
        if resolver.wants(explainer):
            asked.append(explainer.name)
            resolver.offer(explainer, observed.get(explainer.name, []))
    return resolver, asked


def two(first, second, a=Finding("a"), b=Finding("b")):  # noqa: B008
    catalogue = parse_catalogue(
        f"- {{explainer: one, findings: {{a: {{message: A., explanation: Why., {first}}}}}}}\n"
        f"- {{explainer: two, findings: {{b: {{message: B., {second}}}}}}}"
    )
    resolver, asked = resolved(catalogue, {"one": [a], "two": [b]})
    return " ".join(each.message for each in resolver.told()), "two" in asked


@pytest.mark.parametrize(
    ("first", "second", "a", "b", "told", "is_asked"),
    [
        ("", "", {}, {}, "A. Why. B.", True),
        ("", "rank: cause", {}, {}, "B. A. Why.", True),
        ("makes_needless: [b]", "", {}, {}, "A. Why.", False),
        ("makes_needless: [tw*]", "", {"confidence": "likely"}, {}, "A. Why.", False),
        ("", "makes_needless: [a]", {}, {}, "A. Why. B.", True),
        ("", "", {"complete": True}, {}, "A. Why.", False),
        ("rank: untold, makes_needless: [b]", "", {}, {}, "", False),
        ("", "always: true", {"complete": True}, {}, "A. Why. B.", True),
        ("", "replaces: [a]", {}, {}, "B.", True),
        ("", "replaces: [a]", {}, {"confidence": "likely"}, "A. Why. B.", True),
        ("", "shortens: [a]", {}, {}, "A. B.", True),
        ("rank: cause", "rank: line, demotes: [a]", {"place": ELSEWHERE}, {"place": HERE}, "B. A. Why.", True),
        ("rank: cause", "rank: line, demotes: [a]", {"place": HERE}, {"place": HERE}, "A. Why. B.", True),
        ("", "unless: [{}]", {}, {}, "A. Why.", False),
        ("", "unless: [{but: [a]}]", {}, {}, "A. Why. B.", True),
        ("", "unless: [{rank: cause}]", {}, {}, "A. Why. B.", True),
        ("rank: cause", "unless: [{rank: cause}]", {}, {}, "A. Why.", False),
        ("", "unless: [{verdict: [runtime-error]}]", {"failure": CRASH}, {}, "A. Why.", False),
        ("", "unless: [{verdict: [time-limit]}]", {"failure": CRASH}, {}, "A. Why. B.", True),
        ("", "unless: [{has_place: true}]", {}, {}, "A. Why. B.", True),
        ("", "unless: [{same_line: true}]", {"place": HERE}, {"place": HERE}, "A. Why.", True),
        ("", "unless: [{same_line: true}]", {"place": HERE}, {"place": ELSEWHERE}, "A. Why. B.", True),
        ("", "needs: [{name: [a], confidence: confirmed}]", {}, {}, "A. Why. B.", True),
        ("", "needs: [{name: [a], confidence: confirmed}]", {"confidence": "likely"}, {}, "A. Why.", False),
        ("", "needs: [{in_span: true}]", {"place": HERE}, {"span": (HERE, ELSEWHERE)}, "A. Why. B.", True),
        ("", "needs: [{in_span: true}]", {"place": ELSEWHERE}, {"span": (HERE, HERE)}, "A. Why.", True),
        ("", "", {}, {"verify": lambda: False}, "A. Why.", True),
    ],
)  # fmt: skip
def test_each_key_of_an_entry(first, second, a, b, told, is_asked):
    assert two(first, second, Finding("a", **a), Finding("b", **b)) == (told, is_asked)


ALTERNATIVES = """
- explainer: one
  findings:
    a: {message: A., makes_needless: [b]}
- explainer: two
  several: %s
  advice: Try.
  findings:
    b: B.
    c: {message: "C has {count}.", explanation: Why.}
    c/other: Other C.
  details:
    more: {message: "And {count}.", explanation: Also., rank: cause}
"""


@pytest.mark.parametrize(
    ("several", "told"),
    [("false", ["A.", "C has 2. Why."]), ("true", ["A.", "C has 2. Why.", "Other C. Why."])],
)
def test_an_explainers_first_finding_that_is_not_needless_is_told(several, told):
    offered = [Finding("b", verify=pytest.fail), Finding("c", {"count": 2}), Finding("c/other")]
    resolver, _ = resolved(
        parse_catalogue(ALTERNATIVES % several), {"one": [Finding("a")], "two": offered}
    )
    assert [each.message for each in resolver.told()] == told


def test_a_detail_adds_sentences_and_sets_the_rank():
    found = Finding("c/other", details=(Detail("more", {"count": 3}),))
    resolver, _ = resolved(
        parse_catalogue(ALTERNATIVES % "false"), {"one": [Finding("a")], "two": [found]}
    )
    first = resolver.told()[0]
    assert (first.id, first.summary, first.explanation, first.advice) == (
        "c",
        "Other C. And 3.",
        "Why. Also.",
        "Try.",
    )


def shipped(observed):
    resolver, asked = resolved(load_catalogue(), observed)
    return [each.id for each in resolver.told()], asked


def test_an_unsteady_program_is_not_run_for_what_needs_a_steady_one():
    told, asked = shipped({"runtime.unsteady": [Finding("unsteady")]})
    costly = (
        "traps.",
        "source.line",
        "inputs.",
        "reading.unread",
        "reading.rearranged",
        "output.rel",
    )
    assert told == ["unsteady"] and [name for name in asked if name.startswith(costly)] == []
    assert "runtime.sanitizers" in asked


def test_the_starter_needs_no_other_explainer():
    assert shipped({"source.starter": [Finding("starter", complete=True)]}) == (
        ["starter"],
        ["source.starter"],
    )


def test_of_two_findings_with_one_id_the_one_with_a_line_is_told():
    found = Finding("memory-error", place=HERE, rule=Rule("overflow", "Too large."))
    resolver, _ = resolved(
        load_catalogue(), {"output.relations": [Finding("overflow")], "runtime.sanitizers": [found]}
    )
    assert [(each.id, each.finding.place) for each in resolver.told()] == [("overflow", HERE)]


@pytest.mark.parametrize(("line", "confidence"), [(HERE, "confirmed"), (ELSEWHERE, "likely")])
def test_a_loop_that_runs_once_is_sure_only_with_a_line_inside_it(line, confidence):
    loop = [Finding("one-turn", span=(HERE, HERE)), Finding("one-turn/guess", confidence="likely")]
    observed = {
        "source.line": [Finding("line", confidence="likely", place=line)],
        "source.one_turn": loop,
    }
    resolver, _ = resolved(load_catalogue(), observed)
    assert [each.finding.confidence for each in resolver.told() if each.id == "one-turn"] == [
        confidence
    ]
