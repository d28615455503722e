"""What tools leave in a folder is not graded, and the student's own files of such names are."""

import pytest

from grader import SubmissionError
from grader.kinds import load_kata
from grader.load.submission import load_submission
from tests.support import DOUBLE, make_kata, write

OTHER = "int main() {}\nprint(input())\nvoid main()\n"


def graded_files(files):
    return sorted(load_submission(write("work", files), load_kata(make_kata())).files)


@pytest.mark.parametrize(
    ("main", "left"),
    [
        (
            "main.py",
            ["env/pyvenv.cfg", "env/Scripts/tool.py", "any/conda-meta/history", "any/a.py"],
        ),
        (
            "main.py",
            ["pyvenv.cfg", "lib/python3.12/site-packages/a.py", "Scripts/activate_this.py"],
        ),
        ("main.py", ["tempCodeRunnerFile.py", "setup.py", "conftest.py", "build/lib/main.py"]),
        ("main.py", ["htmlcov/coverage.js", "main_BACKUP_812.py", "main.py~", "flycheck_main.py"]),
        ("main.cpp", ["mine/CMakeCache.txt", "mine/a.cpp", "CMakeFiles/3/CMakeCCompilerId.c"]),
        ("src/lab/App.java", ["src/module-info.java", "doc/index-all.html", "doc/script.js"]),
        ("main.js", ["eslint.config.mjs", "jest.config.js", "coverage/sorter.js", "dist/main.js"]),
        ("main.ts", ["main.js", "out/main.js", "vite.config.ts"]),
        ("Program.cs", ["Properties/AssemblyInfo.cs", "obj/Debug/a.cs"]),
    ],
)
def test_what_tools_leave_is_left_out(main, left):
    assert graded_files({main: DOUBLE, **dict.fromkeys(left, OTHER)}) == [main]


def test_what_tools_leave_does_not_count_against_the_limit_on_files():
    left = {f"env/{name}": "" for name in ("pyvenv.cfg", *range(1001))}
    assert graded_files({"main.py": DOUBLE, **left}) == ["main.py"]


@pytest.mark.parametrize(
    "files",
    [
        {"build/main.py": DOUBLE},
        {"setup.py": DOUBLE},
        {
            "main.py": "import setup\nfrom dist.metric import f\ninput()",
            "setup.py": "",
            "dist/metric.py": "",
        },
        {"src/App.java": "void main(", "src/build/House.java": ""},
    ],
)
def test_work_with_such_a_name_is_kept(files):
    assert graded_files(files) == sorted(files)


def test_work_inside_a_virtual_environment_is_found():
    files = {"env/pyvenv.cfg": "", "env/main.py": DOUBLE, "env/lib/site-packages/a.py": OTHER}
    assert graded_files(files) == ["env/main.py"]


def test_two_real_programs_are_still_named():
    with pytest.raises(SubmissionError, match="more than one program"):
        graded_files({"main.ts": "a", "other.js": "b"})


def test_files_of_functions_with_no_main_are_one_submission():
    folder = make_kata({"cases.yaml": "cases: [{name: a, call: 'f()', returns: 1}]"})
    files = {"Stack.java": "class Stack {}", "Util.java": "class Util {}"}
    work = write("work", {**files, "UtilTest.java": "class UtilTest {}"})
    assert sorted(load_submission(work, load_kata(folder)).files) == sorted(files)
