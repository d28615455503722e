"""The loop that gives every test a verdict, with a harness that is only acted."""

import json

import pytest

from grader.kinds.suites import session
from grader.kinds.suites.adapter import Adapter, Files
from grader.kinds.suites.adapter import Test as Listed
from grader.kinds.suites.events import read_events
from grader.kinds.suites.frameworks import Framework
from grader.load.languages.table import load_languages
from grader.load.submission import Submission
from grader.run.memory_errors import LEAK
from grader.run.sandbox.box import Limits, Run
from grader.run.sandbox.streams import Laps


class Acted:
    """Each test does what its name says. `needs` passes only after `passes` in the same run."""

    def __init__(self, *names):
        self.tests, self.runs = [Listed(name, name, "t.py") for name in names], 0
        source = Submission(load_languages().by_id["python"], "a.py", {"a.py": b""})
        adapter, files = Adapter(Framework("x", "X")), Files({"t.py": b""})
        self.session = session.Session(adapter, files, source, self.tests, self.run, Limits(1, 1))

    def run(self, given, limits):
        token, _mode, *left_out = given.stdin.text().splitlines()
        self.runs += 1
        lines, ran = [], []

        def say(event, **fields):
            lines.append(f"\n{token}{json.dumps({'event': event, **fields})}\n")

        def ended(status=0, exceeded="", seconds=0.0):
            return Run(status, exceeded, "".join(lines).encode(), b"", seconds, 0)

        for name in (test.id for test in self.tests if test.id not in left_out):
            say("start", id=name)
            lines.append('\n{"event": "done"}\nguess{"event": "done"}\n')
            does = name.rstrip("0123456789")
            if does in ("loops", "drags"):
                return ended(-9, "cpu", limits.cpu if does == "drags" else 1)
            if does == "hoards" or (does == "tips" and ran):
                return ended(-9, "memory")
            if does in ("exits", "crashes"):
                return ended(-11 if does == "crashes" else 0)
            fails = does == "needs" and "passes" not in ran
            say(
                "end",
                id=name,
                status={"skips": "skipped"}.get(does, "failed" if fails else "passed"),
            )
            ran.append(name)
        say("end", id="canary", status="passed" if "patches" in ran else "failed")
        say("done")
        return ended()

    def verdicts(self):
        return [str(self.session.verdict(test).verdict) for test in self.tests]


@pytest.mark.parametrize(
    ("does", "verdict"),
    [
        ("loops", "time-limit"),
        ("hoards", "memory-limit"),
        ("exits", "runtime-error"),
        ("crashes", "runtime-error"),
        ("skips", "wrong-answer"),
    ],
)
def test_a_test_that_ends_the_run_fails_alone_and_the_shared_state_is_kept(does, verdict):
    assert Acted("passes", does, "needs").verdicts() == ["passed", verdict, "passed"]


def test_a_test_is_not_blamed_for_the_memory_that_earlier_ones_hold():
    assert Acted("passes", "tips").verdicts() == ["passed", "passed"]


def test_a_defeat_shows_even_if_the_last_test_ends_the_run():
    acted = Acted("patches", "exits")
    acted.verdicts()
    assert acted.session.defeats == {"runner"}


def test_no_more_is_run_than_is_asked_for_and_the_total_is_bounded():
    acted = Acted("passes", *(f"loops{n}" for n in range(50)))
    assert (acted.session.verdict(acted.tests[0]).verdict, acted.runs) == ("passed", 1)
    assert (acted.verdicts()[1:], acted.runs) == (["time-limit"] * 50, 51)
    acted = Acted(*(f"drags{n}" for n in range(50)))
    assert (acted.verdicts(), acted.runs) == (["time-limit"] * 50, 4)


def test_what_is_malformed_in_an_event_is_dropped():
    lines = [
        '{"event": "end", "score": NaN, "line": "1", "message": "\\ud800"}',
        '{"id": "a"}',
        "{" * 9999,
        '{"event": "done"',
    ]
    [event] = read_events("".join(f"\nT{line}\n" for line in lines).encode(), "T")
    assert (event.score, event.line, event.message) == (None, 1, "?")


def test_a_mark_restarts_the_clock_even_if_it_comes_in_two_pieces():
    laps = Laps(b"mark", cpu=1, wall=2)
    looks = [(b"ma", 0.9, 0.9), (b"mark", 1.5, 1.5), (b"mark", 2.4, 3.6), (b"mark.", 2.6, 2.6)]
    assert [laps.exceeded(*each) for each in looks] == ["", "", "wall", "cpu"]


class Leaking(Acted):
    """A run ends in a leak if the test `leaks` was in it."""

    def run(self, given, limits):
        run = super().run(given, limits)
        has_leaked = not run.status and "leaks" not in given.stdin.text().splitlines()
        return run._replace(status=LEAK) if has_leaked else run


@pytest.mark.parametrize("last", ["passes2", "crashes"])
def test_a_leak_costs_only_the_test_that_makes_it(last):
    acted = Leaking("passes", "leaks", last)
    acted.session.source = acted.session.source._replace(memory_check="all")
    first, second, third = map(acted.session.verdict, acted.tests)
    assert (first.verdict, second.verdict, second.status) == ("passed", "runtime-error", LEAK)
    assert third.status != LEAK
