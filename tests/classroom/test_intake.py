"""Layouts of submissions, and rosters as people save them."""

from pathlib import Path

import pytest

from grader.classroom.course import Course
from grader.classroom.intake.download import Upload, find_uploads
from grader.classroom.intake.enrolment import enrol
from grader.classroom.intake.roster import read_roster
from grader.classroom.intake.work import load_work
from grader.errors import SubmissionError, UsageError
from grader.files import Tree
from grader.kinds import load_kata
from tests.support import DOUBLE, make_kata, write

OTHER = "print(input())\n"
CLONE = {
    "ann/noxfile.py": OTHER,
    "ann/languages.yaml": "not: [yaml",
    "ann/katas/double/solution.py": OTHER,
    "ann/grader/__main__.py": OTHER,
}


def handed_in(files, alone=True, name="double"):
    """Each student's files for the kata, or None."""
    triple, kata = load_kata(make_kata(name="triple")), load_kata(make_kata(name=name))
    course, tree = (
        Course.around([kata] if alone else [kata, triple]),
        Tree.on_disk(write("in", files)),
    )
    students = enrol(find_uploads(tree, course), None).students
    works = {s.name: load_work(tree, s.uploads, kata, course).submission for s in students}
    return {who: work and dict(work.files) for who, work in works.items()}


@pytest.mark.parametrize(
    ("files", "student", "main"),
    [
        ({"ann/a.py": DOUBLE}, "ann", "a.py"),
        ({"ann/src/a.py": DOUBLE}, "ann", "src/a.py"),
        ({"ann/Double/a.py": DOUBLE, "ann/triple/a.py": OTHER}, "ann", "a.py"),
        ({"ann/double.py": DOUBLE, "ann/triple.py": OTHER, "ann/double": ""}, "ann", "double.py"),
        ({**CLONE, "ann/submissions/double/a.py": DOUBLE}, "ann", "a.py"),
        ({**CLONE, "ann/a.py": DOUBLE}, "ann", "a.py"),
        ({"ann.py": DOUBLE}, "ann", "ann.py"),
        ({"ann_double.py": DOUBLE, "ann_triple.py": OTHER}, "ann", "ann_double.py"),
        ({"lee_LATE_123_456_double-1.py": DOUBLE}, "lee_123", "double.py"),
        ({"lee_123_99_a.py": OTHER, "lee_123_100_a-2.py": DOUBLE}, "lee_123", "a.py"),
        ({"lee_123_4_my_1_2_try.py": DOUBLE, "lee_123_5_b.pdf": ""}, "lee_123", "my_1_2_try.py"),
        ({"Sam Lee_7_assignsubmission_file_/a.py": DOUBLE}, "Sam Lee_7", "a.py"),
        ({"Sam Lee_7_assignsubmission_file_a.py": DOUBLE}, "Sam Lee_7", "a.py"),
    ],
)
def test_layouts(files, student, main):
    assert handed_in(files) == {student: {main: DOUBLE.encode()}}


@pytest.mark.parametrize("files", [CLONE, {"ann/triple/a.py": DOUBLE}])
def test_nothing_else_is_mistaken_for_the_program(files):
    assert handed_in(files) == {"ann": None}


def test_helpers_get_their_names_back_and_neighbours_stay_apart():
    main = "import helper, bo\ninput()\n"
    files = {"lee_1_2_main-1.py": main, "lee_1_3_helper-1.py": "", "ann.py": main, "bo.py": DOUBLE}
    found = handed_in(files)
    assert set(found["lee_1"]) == {"main.py", "helper.py"} and set(found["ann"]) == {"ann.py"}


def test_a_number_in_the_katas_name_is_not_a_resubmission():
    found = handed_in({"lee_1_2_lab-1.py": DOUBLE, "kim_3_4_lab-1-2.py": DOUBLE}, False, "lab-1")
    assert found["lee_1"] == found["kim_3"] == {"lab-1.py": DOUBLE.encode()}


def test_with_several_katas_a_file_must_name_one():
    with pytest.raises(SubmissionError, match="does not say which kata"):
        handed_in({"lee_1_2_main.py": DOUBLE}, alone=False)


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("ann", "outside"),
        ("ann.py", "outside/double/a.py"),
        ("lee_1_2_a.py", "outside/double/a.py"),
        ("ann/a.py", "outside/double/a.py"),
        ("ann/submissions", "outside"),
        ("ann/submissions/double", "outside/double"),
        ("ann/double", "in/bo"),
    ],
)
def test_links_out_are_not_followed(link, target):
    write(".", {"outside/double/a.py": DOUBLE, "in/bo/a.py": DOUBLE})
    Path("in", link).parent.mkdir(parents=True, exist_ok=True)
    Path("in", link).symlink_to(Path(target).resolve())
    with pytest.raises(SubmissionError, match="link out of"):
        handed_in({})


def test_file_names_are_safe_and_distinct():
    names = ["Lee", "lee", "../x", "..", "a/b", "a:b", "CON", "가" * 200, "Zoë"]
    students = enrol([Upload(str(n), name) for n, name in enumerate(names)], None).students
    files = [student.file_name for student in students]
    assert len({file.casefold() for file in files}) == len(names) and files[-1] == "Zoë"
    assert not any("/" in f or f[0] == "." or f == "CON" or len(f.encode()) > 200 for f in files)


def matched(roster, folders):
    kata = load_kata(make_kata())
    write(".", {"roster.csv": roster.encode() if isinstance(roster, str) else roster})
    tree = Tree.on_disk(write("in", {f"{name}/a.py": "" for name in folders}))
    uploads = find_uploads(tree, Course.around([kata]))
    students = enrol(uploads, read_roster(Path("roster.csv"))).students
    return {student.name: [each.entry for each in student.uploads] for student in students}


@pytest.mark.parametrize(
    "roster",
    [
        "id\n007\n8\n",
        "\ufeffid,name\r\n007,Lee\r\n8,Kim\r\n",
        "name;id\nLee, Sam;007\nKim, Min;8\n",
        "sep=;\nname;id\nLee;007\n;\n\nKim;8",
        "name\tid\nLee\t007\nKim\t8\n",
        "Class list,\n\nName , Student ID\nLee , 007 \nKim , 8\n",
        "id,name\n007,Lee\n8,Kim\n007,Lee\n",
        "quiz,id\n100,007\n7,8\n",
        "id,name,\n007\n8,Kim,,\n",
    ],
)
def test_rosters_as_people_save_them(roster):
    assert matched(roster, ["7"]) == {"007": ["7"], "8": []}


@pytest.mark.parametrize(
    ("roster", "folder"),
    [
        ("username\nZoë\n", "zoe\u0308"),
        ("username\nann\n", "double-ann"),
        ("Email address\nann@example.org\n", "ann"),
        ("First name,Last name,ID number\nSam,Lee,5\n", "Sam Lee_7_assignsubmission_file"),
    ],
)
def test_other_ways_to_name_a_student(roster, folder):
    assert [len(own) for own in matched(roster, [folder]).values()] == [1]


@pytest.mark.parametrize(
    ("roster", "message"),
    [
        ("id,name\n7,Lee\n7,Kim\n", r"roster.csv:3: `7` is also on line 2"),
        ("id,name\n7,Zoë\n".encode("cp1252"), "CSV UTF-8"),
        ("id,name\n7,Lee\n".encode("utf-16-le"), "CSV UTF-8"),
        ('id,name\n7,"Lee\n8,Kim\n', "not a CSV file"),
        ("", "needs a row of headings"),
        ("7,Lee\n8,Kim\n", "Add a row of headings"),
    ],
)
def test_rosters_that_cannot_be_trusted(roster, message):
    with pytest.raises(UsageError, match=message):
        matched(roster, ["7"])
