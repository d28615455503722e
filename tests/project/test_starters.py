"""Each worked solution is its language's starter with the TODOs filled in.

`check` requires that every worked solution scores 100 and that no starter does.
"""

import re
import textwrap

import pytest

from grader import grade
from grader.kinds import load_kata
from grader.load.starters import is_starter, starter_files
from tests.language_samples import MAIN
from tests.project.test_katas import KATAS
from tests.support import ROOT, write

# A TODO, with the lines that stand in for the student's code until the paragraph or block ends.
HOLE = re.compile(r"(?m)^( *)(?:#|//) TODO.*\n(?:\1\S.*\n)*")
# Helpers, fields and imports may be added after these lines.
ROOM = re.compile(r"(?m)^(?:|#include .*|import .*|.*class .*\{|\{|public:)\n")


def is_filled_in(starter, solution):
    """Whether all the rest of the starter is there, in order, with nothing put inside it."""
    text, at = code_of(solution), 0
    for piece in HOLE.sub("\n", starter).split("\n\n"):
        for part in filter(None, map(code_of, pieces_of(piece + "\n"))):
            if (at := text.find(part, at)) < 0:
                return False
            at += len(part)
    return True


def pieces_of(text):
    return ROOM.sub(lambda line: line[0] + "\0", text).split("\0")


def code_of(text):
    text = re.sub(r'(?s)""".*?"""|(//|# )[^\n]*', "", text)
    return "".join(re.sub(r"class (Solution|Program)\b", "class Main", text).split())


@pytest.mark.parametrize("name", KATAS)
def test_each_worked_solution_is_the_starter_filled_in(name):
    kata = load_kata(name)
    for language in (each for each in MAIN if each in kata.allowed):
        [(file, starter)] = starter_files(kata, language).items()
        own = ROOT / "student_templates" / name / language
        assert own.is_dir() or kata.cases[0].input.kind.returns_value, language
        assert HOLE.search(starter.decode()) and is_starter(kata, language, starter), language
        if language != "python":
            [solution] = ROOT.glob(f"reference/{name}/*.{file.partition('.')[2]}")
            assert is_filled_in(starter.decode(), solution.read_text("utf-8")), language


def test_a_solution_that_reads_in_another_way_is_no_filling():
    starter = "int f() {\n    // TODO: it.\n    return 0;\n}\n\nint main() {\n    read();\n}\n"
    filled = "int g();\n" + starter.replace("return 0", "return g()")
    assert is_filled_in(starter, filled)
    assert not is_filled_in(starter, filled.replace("read();", "skip(); read();"))


# Python's solutions are written for traps to be planted in. So each TODO is filled here: with
# these lines, or else with a call of the solution's function of the same name.
PYTHON = {
    "islands": ["sizes = solution.island_sizes(grid)\nreturn len(sizes), max(sizes, default=0)"],
    "queens": ["q = []\nreturn [n + 1 for n in q] if solution.can_finish(board, q) else None"],
    "piggy-bank": [
        "self.cents = 0",
        "self.cents += amount",
        "return self.cents",
        "enough = amount <= self.cents\nself.cents -= amount * enough\nreturn enough",
        "return max(self.goal - self.cents, 0)",
    ],
    "pizza": [
        'while not 1 <= guests <= 50:\n    print("That will not work.")\n    guests = int(input())',
        "pizzas = (guests * each + 7) // 8\nleft_over = 8 * pizzas - guests * each",
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", KATAS)
def test_each_python_starter_scores_100_once_it_is_filled_in(name):
    kata = load_kata(name)
    starter, fillings = starter_files(kata, "python")["main.py"].decode(), [*PYTHON.get(name, ())]

    def filled(hole):
        if name in PYTHON:
            return textwrap.indent(fillings.pop(0) + "\n", hole[1])
        function, parameters = re.findall(r"def (\w+)\((.*)\)", starter[: hole.start()])[-1]
        arguments = ", ".join(re.findall(r"(\w+):", parameters))
        return f"{hole[1]}return solution.{function}({arguments})\n"

    files = {"main.py": HOLE.sub(filled, starter)}
    if "solution." in files["main.py"]:
        files = {"main.py": f"import solution\n{files['main.py']}"}
        files["solution.py"] = kata.solution.read_bytes()
    assert grade(name, write("work", files) / "main.py").score == 100
