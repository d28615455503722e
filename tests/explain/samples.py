"""For each explainer in the catalogue, a sample that shows each of its findings."""

from typing import NamedTuple

from grader.explain.finding import Finding
from tests.explain import katas
from tests.explain.katas import LARGEST, READ_C, TRIPLES, UNIQUE, UNIQUE_CALLS
from tests.explain.support import TRIANGLE, attempt_on, bare, recorded_attempt, shape_of
from tests.support import needs_language


class Recorded(NamedTuple):
    """Rows of an input, its answer and the output. No program is run."""

    rows: list
    source: str = "print(input())"
    calls: bool = False
    slow = False

    def findings(self, explainer):
        with recorded_attempt(self.rows, self.source, calls=self.calls) as attempt:
            yield from explainer.function(attempt)


def outputs(expected, actual, source="print(input())", calls=False):
    """Three rows, in which a digit stands for each `#`."""
    rows = [(f"f({n})", expected.replace("#", n), actual.replace("#", n)) for n in "789"]
    return Recorded(rows, source, calls)


def results(expected, actual):
    return outputs(expected, actual, calls=True)


class Ran(NamedTuple):
    """A program for a kata that has this solution and these inputs."""

    solution: str
    inputs: list
    source: str
    key: str = "input"
    files: dict = {}  # noqa: RUF012
    language: str = "python"
    slow: bool = False

    def findings(self, explainer):
        needs_language(self.language)
        folder = bare(self.solution, self.inputs, key=self.key, **self.files)
        name = {"python": "main.py", "c": "main.c"}[self.language]
        with attempt_on(folder, self.source, name) as attempt:
            yield from explainer.function(attempt, *attempt.failures[: explainer.of_example])


class Starter:
    slow = False

    def findings(self, explainer):
        with recorded_attempt([("1", "2", "")]) as attempt:
            attempt.program.source = attempt.program.source._replace(untouched=True)
            yield from explainer.function(attempt)


class Unbuilt:
    """There is no visible case, so nothing has been compiled."""

    slow = True

    def findings(self, explainer):
        needs_language("c")
        with recorded_attempt([], language="c") as attempt:
            files = {"f.c": b"int f(void) { return 1 }"}
            attempt.program.source = attempt.program.source._replace(main="f.c", files=files)
            yield from explainer.function(attempt)


class Having(NamedTuple):
    """The first input has the property. The others only give the inputs their shape."""

    inputs: list
    slow = False

    def findings(self, explainer):
        shape, inputs = shape_of(*self.inputs, answers=self.inputs)
        for each in shape.properties(inputs[0]):
            yield Finding(f"when-{each.name}", {"value": each.value})


def having(*inputs):
    return Having(list(inputs))


def in_c(body, inputs=("1", "4", "9"), **options):
    source = f'{READ_C}scanf("%d", &n);\n{body} }}'
    return Ran(TRIANGLE, list(inputs), source, language="c", slow=True, **options)


def mistaken(solution, inputs, old, new, **options):
    assert old in solution
    return Ran(solution, inputs, solution.replace(old, new), **options)


def called(body, calls=UNIQUE_CALLS, before=""):
    return Ran(UNIQUE, calls, f"{before}def unique(v):\n    {body}\n", key="call")


def two_faulty_functions():
    both = "def up(n):\n    return n {} 1\ndef down(n):\n    return n {} 1\n"
    calls = [f"{name}({n})" for name in ("up", "down") for n in (3, 5, 8)]
    return Ran(both.format("+", "-"), calls, both.format("*", "*"), key="call")


def two_functions(first):
    """The second is not written."""
    both = "def up(n):\n    return {}\ndef down(n):\n    return {}\n"
    calls = ["up(3)", "down(3)"]
    return Ran(both.format("n + 1", "n - 1"), calls, both.format(first, 0), key="call")


SMALL = ["1", "4", "9", "40"]
MANY = [str(n) for n in range(-12, 24)]
DOUBLE = "n = int(input())\nprint(2 * n)"
NO_SIGN = {"traps.yaml": "traps: [{id: sign, hint: Sign., forms: [{edit: {2 * n: 2 * abs(n)}}]}]"}
PARTS = {
    **NO_SIGN,
    "model.py": "def split(text):\n    return [n + '\\n' for n in text.split()]",
}
EACH = "for n in map(int, open(0)):\n    print(2 * n)"
ADDS_UP = "last = 0\nfor n in map(int, open(0)):\n    print(2 * abs(n) + last)\n    last = 1"
LINES = [f"{n}\n{-n - 1}\n{n + 7}" for n in range(6)] + ["-5", "-7", "-8", "-9", "3", "4"]
COUNTED = ["1\n5", "2\n9\n4", "3\n3\n8\n1", "4\n7\n7\n2\n6"]
ECHO_EACH = "for _ in range(int(input())):\n    print(input())"
SUMS = "n = int(input())\ntotal, i = 0, 1\n\nwhile i <= n:\n    j = 1\n\n\n    while j <= n:\n        total += i * j\n        j += 1\n    i += 1\nprint(total)"
TIES = "a, b, c = map(int, input().split())\nm = 0\nif a >= b and a >= c: m = a\nif b >= a and b >= c: m = b\nif c >= a and c >= b: m = c\nprint(m)"
ONE_TURN = "for c in input():\n    print(c)\n    break"
BOARDS = ["2 3\n#..\n...\n", "3 3\n...\n.#.\n...\n", "1 2\n.#\n"]
CHECKS_MEMORY = {"settings": "memory_errors: fail"}
YES_NO = ["yes", "no", "yes", "no", "yes", "no"]
WARMEST = "def warmest(r: list[int]) -> int:\n    return max(r)\n"
OVERRUN = "int warmest(int *r, int n) { int b = r[0];\nfor (int i = 0; i <= n; i++) if (r[i] > b) b = r[i];\nreturn b; }"


def answers(yes, no):
    return Recorded([(str(n), a, yes if a == "yes" else no) for n, a in enumerate(YES_NO)])


SAMPLES = {
    "source.starter": {"starter": Starter()},
    "repairs.unbuilt": {"unbuilt": Unbuilt()},
    "source.unwritten": {
        "unwritten": two_functions("n + 1"),
        "unwritten/later": two_functions("n + 2"),
    },
    "runtime.memory_errors": {
        "memory-misuse": in_c("volatile int v[2]; v[n] = 1;", ["2"])._replace(files=CHECKS_MEMORY),
        "memory-leak": in_c("char *volatile p = __builtin_malloc(n);", ["2"])._replace(files=CHECKS_MEMORY),
    },
    "source.slips": {"slip": Ran("print(int(input()) ** 2)", SMALL, "print(int(input()) ^ 2)")},
    "output.unresponsive": {
        "no-output": outputs("#", ""),
        "no-output/no-print": outputs("#", "", source="input()"),
        "echo": outputs("#", "f(#)"),
        "constant": outputs("#", "0"),
    },
    "runtime.unsteady": {"unsteady": Ran(TRIANGLE, ["1"], "import os\nprint(os.urandom(9))")},
    "traps.exact": {"trap": mistaken(DOUBLE, MANY[8:16], "2 * n", "abs(n + n)", files=NO_SIGN)},
    "output.return_values:missing_function": {
        "missing-function": Ran(UNIQUE, UNIQUE_CALLS[:1], "def uniqe(v): pass", key="call"),
    },
    "output.return_values": {
        "prints-instead": called("print(list(dict.fromkeys(v)))"),
        "returns-none/always": results("#", "None"),
        "returns-none/always/unnamed": Recorded([("[f(1)][0]", "1", "None")], calls=True),
        "returns-none/sometimes": Recorded([("f(1)", "1", "1"), ("f(2)", "2", "None")], calls=True),
        "returns-none/in-place": outputs("[#]", "None", "def f(v):\n    return v.sort()", True),
        "wrong-type": results("[#]", "<map object>"),
        "wrong-type/set": results("[#]", "{#}"),
        "wrong-exception/returned": Ran(
            "def f():\n    raise ValueError", ["f()"], "def f():\n    return ValueError()", "call"
        ),
        "changes-argument": called("v[:] = set(v); return v", ["v = [1, 1]\nunique(v)\nv"]),
        "keeps-state": called("s.extend(v); return s", ["unique([4])\nunique([5])"], "s = []\n"),
    },
    "output.garbage": {
        "past-the-alphabet": outputs("a#c", "{#c"),
        "stray-byte": outputs("#", "#\\x93"),
        "stray-byte/nul": outputs("#", "#\0"),
        "stray-byte/eof": outputs("#", "#\\xff"),
        "stray-byte/backspace": outputs("#", "#\b"),
        "printed": outputs("#", "None"),
    },
    "output.few_answers:two_answers": {"two-answers": answers("yes\nno", "no")},
    "output.prompt": {"prompt": mistaken(TRIANGLE, ["1", "4"], "input()", "input('Number? ')")},
    "output.formatting": {
        "one-line/no-last-break": outputs("#\n", "#"),
        "letter-case": outputs("mean #", "Mean #"),
        "number-format": outputs("#.50", "#.5"),
        "number-format/padding": outputs("0#", "#"),
        "signed-zero": outputs("# 0.0", "# -0.0"),
        "symbol/stray": outputs("#", "#,"),
        "symbol/for-space": outputs("# 1", "#_1"),
        "symbol/slash-n": outputs("#\n", "#/n"),
        "symbol/misplaced": outputs("well done #!!", "well done #!"),
        "extra-output": outputs("#", "Result:\n#"),
        "extra-output/always": outputs("#", "Result: 1#"),
        "wording": outputs("a leap year", "a leep year"),
        "wording/around-numbers": outputs("mean #", "average #"),
        "wording/full-stop": outputs("#.", "#"),
        "wording/prompt": outputs("Give me a number: #", "Number please: 1#"),
        "missing-text": outputs("1 to #", "2 3#"),
    },
    "reading.end_of_input": {"end-of-input": Ran(TRIANGLE, ["1"], "input()\ninput()")},
    "reading.unread:never_reads": {"unread/never": Ran(TRIANGLE, ["1"], "print(3)")},
    "reading.rearranged": {
        "reads-otherwise/value-a-line": Ran(LARGEST, TRIPLES, "print(max(int(input()) for _ in 'abc'))"),
        "reads-otherwise/one-line": Ran("print(max(map(int, open(0))))", [t.replace(" ", "\n") for t in TRIPLES], LARGEST),
        "reads-otherwise/no-count": Ran("print(sum(map(int, [*open(0)][1:])))", COUNTED, "print(sum(map(int, open(0))))"),
    },
    "repairs.crashes": {"repaired-crash": Ran(TRIANGLE, ["1"], "print(int(true))")},
    "runtime.crash": {
        "known-crash": Ran(TRIANGLE, ["1"], "print(1 / 0)"),
        "crash": Ran(TRIANGLE, ["1"], "print(int(1e999))"),
        "crash-raised": Ran(TRIANGLE, ["1"], "raise KeyError(1)"),
        "crash-raised/unwritten": Ran(TRIANGLE, ["1"], "raise NotImplementedError"),
        "no-output/no-print": Ran(TRIANGLE, ["2"], "exit(int(input()))"),
    },
    "runtime.looping": {
        "waits": Ran(TRIANGLE, ["1"], "import time\ntime.sleep(9)", slow=True),
        "too-slow": Ran("print(input())", ["5", "9000000000"], "print(sum(1 for _ in range(int(input()))))"),
        "reads-for-ever": Ran(TRIANGLE, ["1"], "import sys\nwhile sys.stdin.readline() != '0\\n':\n    pass", slow=True),
        "endless-loop": Ran(TRIANGLE, ["1"], "while input:\n    pass", slow=True),
        "long-loop": Ran("print(0)", ["123456", "123457"], "n = int(input())\nwhile n % 2:\n    pass\nprint(0)", slow=True),
    },
    "inputs.carry_over": {
        "carry-over": Ran(ECHO_EACH, COUNTED, "s = []\nfor _ in range(int(input())):\n    s += input()\n    print(max(s))"),
    },
    "output.few_answers:substituted": {
        "opposite": answers("no", "yes"),
        "wording": answers("yes", "nope"),
    },
    "output.few_answers:missing_answer": {"missing-answer": answers("no", "no")},
    "reading.unread:fractions": {
        "unread/fractions": mistaken("print(2 * float(input()))", ["1.5", "4.25", "9.1"], "float(input())", "int(float(input()))", slow=True)
    },
    "source.line": {
        "line/value": mistaken(TRIANGLE, SMALL, "n + 1", "n - 1"),
        "ties": mistaken(TIES, ["1 2 3", "6 2 1", "4 4 2", "7 9 9", "8 3 8"], ">=", ">", slow=True),
    },
    "source.line:in_one_function": {"line/in-function": two_faulty_functions()},
    "source.line:two_changes": {"line/two-changes": mistaken(SUMS, SMALL, "<=", "<", slow=True)},
    "source.line:borrowed": {
        "line/value": mistaken(TRIANGLE, SMALL, "(n + 1) // 2", "(n - 3) // 5", slow=True)
    },
    "reading.unread": {"unread/last-word": mistaken(LARGEST, TRIPLES, "split()", "split()[:2]")},
    "output.relations": {
        "value-missing": outputs("2 # 3", "# 3"),
        "value-extra": outputs("# 3", "1 # 3"),
        "zero-missing": outputs("0 # 3", "# 3"),
        "no-output/on-failures": outputs("#", ""),
        "reversed": outputs("1 2 #", "# 2 1"),
        "transposed": outputs("1 2\n3 #", "1 3\n2 #"),
        "order": outputs("1 2 #", "2 1 #"),
        "sign": outputs("#", "-#"),
        "whole-division": outputs("#.5", "#"),
        "not-whole": outputs("#", "#.5"),
        "overflow": Recorded([(str(n), str(2**32 + n), str(n)) for n in range(3)]),
        "last-missing": outputs("1 2 #", "1 2"),
        "first-missing": outputs("# 1 2", "1 2"),
        "last-extra": outputs("1 2", "1 2 #"),
        "first-extra": outputs("1 2", "# 1 2"),
        "stops-early": outputs("1 2 3 #", "1 2"),
        "goes-on": outputs("1 2", "1 2 3 #"),
        "repeats": outputs("1 #", "# 1 # 1 1"),
        "steps-printed": outputs("#", "1 2 #"),
        "rows-long": outputs("1 2\n3 #", "1 2 4\n3 # 5"),
        "rows-short": outputs("1 2 4\n3 # 5", "1 2\n3 #"),
        "lines-between": outputs("1\n#", "1\n2\n3\n#"),
        "too-many-values": outputs("#", "1 2"),
    },
    "output.relations:of_returned_values": {
        "value-missing": results("[2, #, 3]", "[#, 3]"),
        "value-extra": results("[#, 3]", "[1, #, 3]"),
        "zero-missing": results("[0, #, 3]", "[#, 3]"),
        "reversed": results("'ab#'", "'#ba'"),
        "transposed": results(r"'12\n3#'", r"'13\n2#'"),
        "order": results("[1, 2, #]", "[2, 1, #]"),
        "sign": results("#", "-#"),
        "whole-division": results("#.5", "#"),
        "not-whole": results("#", "#.5"),
        "overflow": Recorded([(f"f({n})", str(2**32 + n), str(n)) for n in range(3)], calls=True),
        "last-missing": results("[1, 2, #]", "[1, 2]"),
        "first-missing": results("[#, 1, 2]", "[1, 2]"),
        "last-extra": results("[1, 2]", "[1, 2, #]"),
        "first-extra": results("[1, 2]", "[#, 1, 2]"),
        "stops-early": results("[1, 2, 3, #]", "[1, 2]"),
        "goes-on": results("[1, 2]", "[1, 2, 3, #]"),
        "repeats": results("[1, #]", "[#, 1, #, 1, 1]"),
    },
    "output.unresponsive:sometimes_nothing": {
        "sometimes-nothing": Recorded([("1", "1", ""), ("2", "2", "5")]),
    },
    "traps.likely:beneath_a_slip": {
        "trap": Ran(DOUBLE, MANY[6:18], "n = int(input())\nprint(2 * abs(n) + 3 * ((n ^ 2) - n * n))", files={**NO_SIGN, "model.py": "def probes(rng):\n    return map(str, range(-5, 5))"}),
    },
    "traps.likely:only_mistake": {
        "trap": mistaken(DOUBLE, MANY, "2 * n", "2 * (abs(n) if n < -3 else n)", files=NO_SIGN),
        "something-else": Ran(EACH, LINES, ADDS_UP, files=PARTS, slow=True),
    },
    "traps.likely": {
        "trap": mistaken(DOUBLE, MANY, "2 * n", "'It is', 2 * abs(n)", files=NO_SIGN),
        "something-else": mistaken(DOUBLE, MANY, "2 * n", "2 * abs(n) + (n > 9)", files=NO_SIGN),
    },
    "source.one_turn": {
        "one-turn": outputs("#", "f", ONE_TURN),
        "one-turn/guess": outputs("#", "f", ONE_TURN),
    },
    "runtime.sanitizers:beside_a_trap": {
        "memory-error": Ran(WARMEST, ["warmest([-3, -1])"], OVERRUN.replace("return b", "return b + 1"), "call", language="c", slow=True),
    },
    "runtime.sanitizers": {
        "memory-error": in_c('printf("%d", n * 2147483647 * 2);', ["4"]),
        "warning": in_c('printf("%f", n);'),
        "warning/guess": in_c('printf("%f", n);'),
    },
    "runtime.sanitizers:with_valgrind": {
        "memory-error": in_c('int v[9]; v[n] += 7; printf("%d", v[n]);', ["1", "4"]),
    },
    "inputs.properties": {
        "when-tie/numbers": Ran(LARGEST, TRIPLES, "v = input().split()\nprint(max(map(int, v)) if len(set(v)) == 3 else 99)"),
        "when-empty/list": having("f([])"),
        "when-large/the-number": having("3000000000", "6"),
        "when-multiple": having("1900", "6"),
        "when-negative/all": having("-1 -2", "6 3"),
        "when-not-square/wide": having(*BOARDS),
        "when-one/input": having("1\n5\n", "3\n1 2 3\n", "2\n4 4\n"),
        "when-order/2-1": having("f(1, 2)"),
        "when-parity/odd": having("7", "6"),
        "when-several": having(*COUNTED[::-1]),
        "when-zero/a-number": having("3 0", "6 3"),
    },
    "inputs.character": {
        "when-symbol": mistaken("print(input().replace('&', ' and '))", ["a b", "one, two", "so: this&that?"], " and ", "+"),
    },
    "output.error_patterns": {
        "wrong-at-edge/first-column": Ran(katas.FLIP.format(katas.FLIPPED), katas.GRIDS, katas.FLIP.format(f"row[:1] + {katas.FLIPPED}[1:]"), slow=True),
        "one-value/2": Recorded([(str(n), f"1 {n}", f"1 {n + 2}") for n in range(9)]),
        "off-by-one/less": Recorded([(str(n), str(n + 1), str(n)) for n in range(9)]),
    },
    "inputs.carry_over:in_the_example": {
        "carry-over/part": Ran(EACH, ["1\n2"], ADDS_UP, files={"model.py": PARTS["model.py"]}),
    },
}  # fmt: skip
