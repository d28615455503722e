"""A kata that names the student's files and supplies its own."""

from pathlib import Path

import pytest

from grader.errors import KataError, MachineError, MissingFile, SeveralPrograms
from grader.hosting.bundles import languages_for
from grader.kinds import load_kata
from grader.load.kata.project import command_problem, fits
from grader.load.languages.table import load_languages
from grader.load.starters import starter_files
from grader.load.submission import load_submission
from grader.run.commands import as_program, require_tools
from tests.support import make_kata, write

DEEP = "src/main/java/Sum.java"
C_PROJECT = {
    "supplied/driver.c": '#include "sum.h"\nint main(void) { return sum(); }\n',
    "supplied/include/sum.h": "int sum(void);\n",
    "supplied/library.c": "int helper(void) { return 0; }\n",
    "supplied/libold.a": "",
    "supplied/sum.o": "",
    "supplied/tests/test_sum.c": "int main(void) { return 0; }\n",
}


def loaded(settings, work, files=None, named=""):
    kata = load_kata(make_kata({"kata.yaml": settings, **(files or {})}))
    return kata, load_submission(write("work", work) / named, kata)


@pytest.mark.parametrize(
    ("submit", "work", "taken"),
    [
        (DEEP, {"Sum.java": "a", "Other.java": "b"}, {DEEP: b"a"}),
        (DEEP, {f"lab/{DEEP}": "a", "Sum.java": "b"}, {DEEP: b"a"}),
        ("sum.c", {"Sum.C": "a", "notes.c": "b"}, {"sum.c": b"a"}),
        ("sum.c, b.c", {"lee_12_34_sum-1.c": "a", "b (2).c": "b"}, {"sum.c": b"a", "b.c": b"b"}),
        ("sum.c", {"homework.c": "a"}, {"sum.c": b"a"}),
        ("bin/setup.py", {"bin/setup.py": "a", "other.py": "b"}, {"bin/setup.py": b"a"}),
        ("'src/**/*.java'", {"Sum.java": "a"}, {"src/Sum.java": b"a"}),
        ("'src/*.java'", {"lab/src/A.java": "a", "lab/B.java": "b"}, {"src/A.java": b"a"}),
        ("src/", {"src/a/A.java": "a", "B.java": "b"}, {"src/a/A.java": b"a"}),
    ],
)
def test_submitted_files_are_put_where_the_kata_has_them(submit, work, taken):
    source = loaded(f"submit: [{submit}]", work)[1]
    assert source.files == taken
    assert len(source.left_out) == len(work) - len(taken)


def test_a_file_that_is_named_is_graded_whatever_lies_beside_it():
    work = {"sum.py": "old", "second try.py": "new", "words.txt": ""}
    source = loaded("submit: [sum.py, words.txt]", work, named="second try.py")[1]
    assert (source.files, source.data) == ({"sum.py": b"new"}, {"words.txt": b""})


@pytest.mark.parametrize(
    ("work", "error"),
    [
        ({"driver.c": "a"}, MissingFile),
        ({"one.c": "a", "two.c": "b"}, MissingFile),
        ({"a/sum.c": "a", "b/sum.c": "b"}, SeveralPrograms),
    ],
)
def test_nothing_is_guessed_in_place_of_a_file(work, error):
    with pytest.raises(error, match=r"sum\.c"):
        loaded("submit: [sum.c]", work, C_PROJECT)


@pytest.mark.parametrize("settings", ["submit: [sum.c]", "title: Sum"])
def test_supplied_files_replace_copies_and_are_built_with_the_students(settings):
    work = {"sum.c": "int sum(void) { return 0; }", "driver.c": "changed", "sum.h": "changed"}
    kata, source = loaded(settings, work, {**C_PROJECT, "supplied/Makefile": ""})
    assert (list(source.files), source.data, source.left_out) == (["sum.c"], {}, ())
    program = as_program(source, kata.project)
    assert (program.main, program.helpers) == ("driver.c", ["sum.c", "library.c"])
    assert (program.libraries, program.header_folders) == (["libold.a"], [".", "include"])


def test_a_supplied_copy_of_a_submitted_file_is_only_its_starter():
    kata, source = loaded("submit: [sum.py]", {"sum.py": "mine"}, {"supplied/sum.py": "stub"})
    assert (source.files, source.supplied) == ({"sum.py": b"mine"}, {})
    assert starter_files(kata, "python") == {"sum.py": b"stub"}


@pytest.mark.parametrize(
    ("more", "main"), [("", "Stats.java"), ("main: Drawing.java", "Drawing.java")]
)
def test_a_supplied_program_does_not_take_over_from_the_students(more, main):
    start = "void main(String[] a) { new Grid(); }"
    work = {"Grid.java": "class Grid {}", "Stats.java": f"class Stats {{ {start} }}"}
    supplied = {"supplied/Drawing.java": f"class Drawing {{ {start} }}"}
    kata, source = loaded(f"submit: [Grid.java, Stats.java]\n{more}", work, supplied)
    assert as_program(source, kata.project).main == main


def test_supplied_files_are_public_and_part_of_the_hash():
    before = load_kata(make_kata({"supplied/bin/data": "1"}))
    assert before.folder / "supplied/bin/data" in before.files.public
    assert load_kata(make_kata({"supplied/bin/data": "2"})).hash != before.hash


@pytest.mark.parametrize(
    "line", ["submit: [../a.c]", "build: make && ./a", "run: ./a < in", 'run: "\'"', "main: b.c"]
)
def test_bad_settings_are_told_with_their_line(line):
    with pytest.raises(KataError, match=r"kata\.yaml:2: "):
        load_kata(make_kata({"kata.yaml": f"title: Sum\n{line}"}))


def test_a_makefiles_tools_are_installed_with_the_languages():
    kata = load_kata(make_kata({"kata.yaml": "submit: a.c", "supplied/Makefile": "CC = clang"}))
    assert languages_for([kata], []) == ["c", "clang", "make", "python"]


def test_globs_and_commands():
    assert [fits("a/b.c", each) for each in ("*.c", "**/*.c", "a", "a/[ab].c")] == [0, 1, 1, 1]
    assert not command_problem("make CFLAGS='-DA=$(B) -g' all")
    kata, source = loaded("build: cc *.c '*.h'", {"sum.c": "", "my part.c": ""})
    assert as_program(source, kata.project).language.build == ["cc 'my part.c' sum.c '*.h'"]


@pytest.mark.parametrize(
    "printed",
    ["make: clang: No such file or directory", "/bin/sh: 1: clang: not found",
     "/usr/bin/ld: cannot find -lcs50: No such file or directory"],
)  # fmt: skip
def test_a_missing_tool_is_the_machines_fault(printed):
    with pytest.raises(MachineError):
        require_tools(printed, "")
    require_tools(f"sum.c:1:2: error: #error {printed}", "")


def test_copy_adds_to_a_languages_own_files():
    write(".", {"languages.yaml": "languages: {c: {copy: {a.h: a.h}}}", "a.h": "int a;"})
    files = load_languages(Path.cwd()).by_id["c"].files
    assert files == {**load_languages().by_id["c"].files, "a.h": "int a;"}
