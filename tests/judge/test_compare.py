import itertools
import random

import pytest

from grader import KataError
from grader.cli import main
from grader.judge.compare import first_difference
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.kata.kata import Comparison
from tests.support import make_kata

LINES, TOKENS, EXACT = (Comparison(mode) for mode in ("lines", "tokens", "exact"))
ROUGHLY = Comparison(absolute=1e-6, relative=1e-6)


def same_output(expected, actual, how):
    return first_difference(expected, actual, how) is None


@pytest.mark.parametrize(
    ("expected", "actual", "how", "difference"),
    [
        (b"a b\nc d\n", b"a  b\nc   x\n", LINES, (2, 5, "x", 2, 3, "d")),
        (b"1\n2\n", b"1\n", LINES, (1, 2, "", 1, 2, "\n")),
        (b"1\n2\n", b"1 3", TOKENS, (1, 3, "3", 2, 1, "2")),
        (b"1.0\n2.0\n", b"1.0000001\n2.1\n", ROUGHLY, (2, 1, "2.1", 2, 1, "2.0")),
        ("é b\n".encode(), "é\tb\n".encode(), EXACT, (1, 2, "\t", 1, 2, " ")),
    ],
)
def test_the_difference_is_the_one_that_counts(expected, actual, how, difference):
    assert first_difference(expected, actual, how) == difference


@pytest.mark.parametrize(
    ("expected", "actual", "right_in"),
    [
        (b"1 2\n3\n", b"1 2\r\n3\r\n", "lines tokens exact"),
        (b"5", b"5\n", "lines tokens exact"),
        (b"1 2\n3\n", b"1   2 \n3", "lines tokens"),
        (b"1\n", b"1\n\n\n", "lines tokens"),
        (b"", b"\n", "lines tokens"),
        (b"1\n2\n", b"1 2\n", "tokens"),
        (b"1\n2\n", b"1\n\n2\n", "tokens"),
        (b"1\n8\n", b"18\n", ""),
        (b"1\n", b"11\n", ""),
        (b"1\n", b"1\n1\n", ""),
        (b"", b"0\n", ""),
        (b"0\n", b"", ""),
        (b"yes\n", b"YES\n", ""),
        (b"2\n", b"2.0\n", ""),
        (b"2\n", b"\x1b[1m2\n", ""),
        (b"2\n", b"2\xff\n", ""),
    ],
)
def test_the_three_modes(expected, actual, right_in):
    modes = [how.mode for how in (LINES, TOKENS, EXACT) if same_output(expected, actual, how)]
    assert modes == right_in.split()


@pytest.mark.parametrize("actual", [b"1.000001", b"0.999999", b"1", b"+1.", b"1e0", b".9999995"])
def test_within_the_tolerance(actual):
    assert same_output(b"1.0", actual, ROUGHLY)


@pytest.mark.parametrize("actual", [b"1.00001", b"nan", b"inf", b"1e999", b"0x1", b"0_1", b"1,0"])
def test_outside_the_tolerance(actual):
    assert not same_output(b"1.0", actual, ROUGHLY)


def test_each_tolerance_can_stand_alone():
    assert same_output(b"1000000", b"1000000.5", Comparison(relative=1e-6))
    assert not same_output(b"1000000", b"1000000.5", Comparison(absolute=1e-6))
    assert not same_output(b"0", b"0.0000001", Comparison(relative=1e-6))


def test_case_and_spaces_on_request():
    assert same_output(b"Yes\n", b"yES\n", Comparison(ignore_case=True))
    assert not same_output(b"a b\n", b"a  b\n", Comparison("tokens", match_spaces=True))


def test_the_modes_agree_with_their_plain_definitions():
    def text():
        return b"".join(rng.choices([b"1", b"2", b" ", b"\n", b"\r\n", b"\t"], k=rng.randrange(5)))

    def rows(output):
        return [line.split() for line in output.rstrip().split(b"\n")]

    rng = random.Random(0)
    for _ in range(5000):
        expected, actual = text(), text()
        assert same_output(expected, actual, TOKENS) == (expected.split() == actual.split())
        assert same_output(expected, actual, LINES) == (rows(expected) == rows(actual))
        assert same_output(expected, actual, EXACT) <= same_output(expected, actual, LINES)


def test_a_tolerance_accepts_what_is_nearer_and_refuses_what_is_further():
    rng = random.Random(1)
    for _ in range(2000):
        wanted, share = rng.uniform(-9, 9) * 10 ** rng.randint(-4, 8), rng.uniform(-2, 2)
        got = wanted + share * 1e-6 * max(1, abs(wanted))
        assert same_output(b"%r" % wanted, b"%r" % got, ROUGHLY) == (abs(share) < 1)


FREE = Comparison(any_order=True)


@pytest.mark.parametrize(
    ("expected", "actual", "how", "difference"),
    [
        (b"a b\nc\n", b"c\n\na  b", FREE, None),
        (b"a b\nc\n", b"c\nb a\n", FREE, (2, 1, "b", 1, 1, "a")),
        (b"a\nb\n", b"b\na\nb\n", FREE, (3, 1, "b", 2, 2, "")),
        (b"a\nb\n", b"b\n", FREE, (1, 2, "", 1, 1, "a")),
        (b"a\nb\n", b"\xef\xbb\xbfB\r\nA\r\n", FREE._replace(ignore_case=True), None),
        (b"a\nb\n", b"b\n\na\n", FREE._replace(mode="exact"), (2, 1, "", 2, 2, "")),
        (b"a\nb\n", b"a b", FREE._replace(mode="tokens"), None),
    ],
)
def test_lines_in_any_order(expected, actual, how, difference):
    assert first_difference(expected, actual, how) == difference


def test_any_order_passes_exactly_when_some_order_does():
    def lines():
        return [b"%d %d" % (rng.randrange(4), rng.randrange(4)) for _ in range(4)]

    rng, how = random.Random(2), Comparison(absolute=1)
    for _ in range(300):
        expected, actual = b"\n".join(lines()), lines()
        orders = map(b"\n".join, itertools.permutations(actual))
        free = same_output(expected, b"\n".join(actual), how._replace(any_order=True))
        assert free == any(same_output(expected, order, how) for order in orders)


ORDERS = """\
cases:
  - {name: unsaid, input: 1, output: "a\\nb"}
  - {name: free, input: 2, output: "a\\nb", any_order: true}
  - {name: fixed, input: 3, output: "a\\nb", any_order: false}
"""


@pytest.mark.parametrize("free", [True, False])
def test_a_case_overrides_the_katas_order_in_a_handout_too(free):
    folder = make_kata({"cases.yaml": ORDERS, "kata.yaml": f"any_order: {free}".lower()})
    assert main(["handout", "course", str(folder)]) == 0
    for kata in map(load_kata, (folder, "course/katas/double")):
        with open_judge(kata, "auto") as judge:
            assert [judge.comparison(case).any_order for case in kata.cases] == [free, True, False]


def test_any_order_is_refused_beside_a_checker():
    files = {"cases.yaml": ORDERS, "kata.yaml": "checker: check.py", "check.py": ""}
    with pytest.raises(KataError, match="case `free`: `any_order` has no effect"):
        load_kata(make_kata(files))
