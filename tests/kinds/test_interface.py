"""A kind is one file and one line, and nothing outside kinds/ asks which kind it has."""

import ast
import json
import re

import pytest

from grader import grade
from grader.cli import main
from grader.judge.judge import open_judge
from grader.judge.verdicts import Outcome
from grader.kinds import KINDS, load_kata
from grader.kinds.program import WholeProgram
from grader.result import Verdict
from tests.support import DOUBLE, ROOT, make_kata, program

NAMES = {kind.inputs.name for kind in KINDS} - {""}
MODULES = {path.stem for path in (ROOT / "grader/kinds").iterdir()}
KATA_KEYS = {"prompts"}  # The others are also the names of files and fields.
# This makes calls of its own, and so uses that kind without asking about any.
MAKES_CALLS = {"authoring/importing/exercism.py"}


def questions(source):
    """The lines that import one kind, compare with a kind's name, or read a kind's setting."""

    def texts(node):
        return {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}

    def is_kind(node):
        return re.search(r"(\bkinds?|\.kind\.name|\.inputs\.name)$", ast.unparse(node))

    def asks(node):
        match node:
            case ast.ImportFrom(module, names) if module and module.startswith("grader.kinds"):
                return module != "grader.kinds" or any(each.name in MODULES for each in names)
            case ast.Import(names):
                return any(each.name.startswith("grader.kinds.") for each in names)
            case ast.Compare(left, _, others):
                return any(map(is_kind, (left, *others))) and bool(texts(node) & NAMES)
            case ast.Match(subject, cases):
                return is_kind(subject) and any(texts(each.pattern) & NAMES for each in cases)
            case ast.Constant(value):
                return value in KATA_KEYS
        return False

    return [node.lineno for node in ast.walk(ast.parse(source)) if asks(node)]


def test_nothing_outside_asks_which_kind_it_has():
    package = ROOT / "grader"
    files = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    outside = [name for name in files if not name.startswith(("kinds/", "languages/"))]
    assert len(outside) > 100
    found = {name: questions(files[name].read_text(encoding="utf-8")) for name in outside}
    assert {name for name, lines in found.items() if lines} == MAKES_CALLS
    for page in package.rglob("*.html"):
        assert not re.search(r"""kind *[=!]= *["'](call|test)""", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "source",
    [
        "from grader.kinds import calls",
        "from grader.kinds.suites import running",
        "import grader.kinds.dialogue",
        "example.kind == 'call'",
        "case.input.kind.name in ('test', 'other')",
        "'call' in kata.known_kinds or 'call' in kata.kinds",
        "match given.kind.name:\n    case 'call': pass",
        "kata.settings['prompts']",
    ],
)
def test_such_a_question_is_noticed(source):
    assert questions(source) == [1]


SNIPPETS = """\
cases:
  - {name: twice, snippet: "print(double(2), double(3))", output: 4 6}
  - {name: from the solution, snippet: "print(double(-1))"}
"""


def test_the_manuals_example_is_a_working_kind(monkeypatch, capsys):
    manual = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    module = {}
    exec(re.search(r"(?s)## Adding a kind\n.*?```python\n(.*?)```", manual)[1], module)
    monkeypatch.setattr("grader.kinds.KINDS", [*KINDS, module["Snippet"]])
    right = "def double(n):\n    return 2 * n\n"
    folder = make_kata({"cases.yaml": SNIPPETS, "solution.py": right})
    assert main(["check", str(folder)]) == main(["handout", "course", str(folder)]) == 0
    assert grade("course/katas/double", program(right)).score == 100

    wrong = program(right.replace("2 * n", "n * n"))
    capsys.readouterr()
    assert main(["grade", str(folder), str(wrong), "--format", "json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["score"], report["warnings"]) == (0, [])
    assert "double(" in report["counterexample"]["input"]
    assert main(["run", str(folder), str(wrong), "--case", "twice"]) == 0
    assert capsys.readouterr().out == "4 9\n"


def test_one_run_may_give_many_outcomes(monkeypatch):
    class AllAtOnce(WholeProgram):
        def outcomes(self, program, cases):
            run = program.run(cases[0].input, self.context.limits(program, cases[0]))
            return [Outcome(case, Verdict.PASSED, output=run.stdout.decode()) for case in cases]

    monkeypatch.setattr("grader.kinds.KINDS", [*KINDS, AllAtOnce])
    kata = load_kata(make_kata())
    with open_judge(kata, "auto") as judge, judge.start(judge.load(program(DOUBLE))) as built:
        assert [each.output for each in judge.outcomes(built, kata.cases)] == ["2\n"] * 3
