"""A notebook as a submission."""

import json

import pytest

from grader import grade
from grader.errors import SubmissionError
from grader.kinds import load_kata
from grader.load.notebook import read_notebook
from grader.load.submission import load_submission
from tests.support import graded, kata, make_kata, program, write


def notebook(*cells, language="python"):
    """A cell of text comes first."""
    code = [{"cell_type": "code", "source": each.splitlines(keepends=True)} for each in cells]
    every = [{"cell_type": "markdown", "source": "# Lab"}, *code]
    return json.dumps({"cells": every, "metadata": {"kernelspec": {"language": language}}})


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("%matplotlib inline\n!pip install a \\\n  b\nfiles = !ls\nlen?\nx = 1", "\n\n\n\n\nx = 1"),
        ("if x:\n    !ls", "if x:\n    pass"),
        ("%%bash\nls", "\n"),
        ("%%time\nx = 1", "\nx = 1"),
        ("  x = 1\n  y = 2", "x = 1\ny = 2"),
        ("x = '(' # '(\n!ls", "x = '(' # '(\n"),
        ("x = (7\n  % 2\n  != 1)", None),
        ("x = 7 \\\n% 2", None),
        ('x = """\n!\n%d"""\ny = x != 1', None),
    ],
)
def test_only_ipythons_own_lines_are_left_out(cell, code):
    read = read_notebook("a.ipynb", notebook(cell).encode(), "a.ipynb")
    assert read.code.decode() == f"{code or cell}\n"


@pytest.mark.parametrize(
    ("settings", "others", "main", "is_notebook"),
    [
        ("", {}, "lab.py", True),
        ("", {"helper.py": "x = 1"}, "lab.py", True),
        ("", {"main.py": "x = 1", "damaged.ipynb": "{"}, "main.py", False),
        ("", {"lab.py": "x = 1"}, "lab.py", False),
        ("submit: [lab.ipynb]", {"lab.py": "x = 1", "damaged.ipynb": "{"}, "lab.py", True),
        ("submit: [double.py]", {}, "double.py", True),
    ],
)
def test_a_notebook_gives_way_to_a_program(settings, others, main, is_notebook):
    work = write("work", {"lab.ipynb": notebook("import helper\ninput()"), **others})
    source = load_submission(work, load_kata(make_kata({"kata.yaml": settings})))
    assert (source.main, main in source.notebooks) == (main, is_notebook)
    assert (b"import helper" in source.files[main]) == is_notebook


@pytest.mark.parametrize(
    "content",
    ["{", "[]", '{"cells": [1]}', '{"worksheets": []}', "[" * 9999, notebook("1", language="R")],
    ids=range(6),
)
def test_what_is_no_python_notebook_is_refused_by_name(content):
    with pytest.raises(SubmissionError, match=r"lab\.ipynb"):
        load_submission(program(content, "lab.ipynb"), load_kata(make_kata()))


def test_errors_count_lines_within_a_cell():
    folder, first = make_kata(), "%time\nn = int(input())"
    crash = grade(folder, program(notebook(first, "\nprint(n // 0)"), "lab.ipynb"), jobs=1)
    finding = crash.findings[0]
    assert (crash.file, finding.file, finding.cell, finding.line) == ("lab.ipynb",) * 2 + (3, 2)
    assert '"lab.ipynb", cell 3, line 2' in crash.counterexample.error
    broken = grade(folder, program(notebook(first, "if n:\nprint(n)"), "lab.ipynb"), jobs=1)
    assert '"lab.ipynb", cell 3, line 2' in broken.compiler_output
    assert "on cell 3, line 1" in broken.compiler_output


@pytest.mark.slow
def test_the_commands_take_a_notebook():
    make_kata({"kata.yaml": "submit: [lab.ipynb]"})
    kata("start", "double", status=0)
    assert graded("double")["notes"][0]["id"] == "starter"
    write("submissions/double", {"lab.ipynb": notebook("n = int(input())", "print(n // 0)")})
    for command in ("grade", "run"):
        done = kata(command, "double", status=1)
        assert "cell 3, line 1" in done.stdout + done.stderr
    write("uploads", {"lee_1_2_Lab-1.ipynb": notebook("print(2 * int(input()))")})
    kata("class", "double", "--submissions", "uploads", "--out", "out", "--jobs", 1, status=0)
    [result] = write("out", {}).glob("results/*/double.json")
    assert '"score": 100' in result.read_text()
