"""Which files of a download are a student's program for a kata."""

import zipfile
from pathlib import Path

import pytest

from grader.classroom.course import Course
from grader.classroom.intake import archives
from grader.classroom.intake.download import find_uploads
from grader.classroom.intake.enrolment import enrol
from grader.classroom.intake.work import load_work
from grader.errors import SubmissionError
from grader.files import Tree
from grader.kinds import load_kata
from tests.classroom.support import OTHER, USES_HELPER, column, run_class, taken_in, text, zipped
from tests.support import DOUBLE, make_kata, write

CLONE = {
    "ann/noxfile.py": OTHER,
    "ann/languages.yaml": "not: [yaml",
    "ann/katas/double/solution.py": OTHER,
    "ann/grader/__main__.py": OTHER,
}
UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"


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


@pytest.mark.parametrize("files", [CLONE, {**CLONE, "ann/submissions/triple/a.py": DOUBLE}])
def test_nothing_else_is_mistaken_for_the_program(files):
    assert handed_in(files) == {"ann": None}


def test_helpers_get_their_names_back_and_neighbours_stay_apart():
    main = "import helper, bo\ninput()\n"
    files = {"lee_1_2_main-1.py": main, "lee_1_3_helper-1.py": "", "ann.py": main, "bo.py": DOUBLE}
    found = handed_in(files)
    assert set(found["lee_1"]) == {"main.py", "helper.py"} and set(found["ann"]) == {"ann.py"}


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


@pytest.mark.parametrize(
    ("files", "student"),
    [
        ({"all/ann.zip": zipped({"a.py": DOUBLE})}, "ann"),
        ({"ann.zip": zipped({"a.py": OTHER}), "ann/a.py": DOUBLE}, "ann"),
        ({"ann/a.py": DOUBLE, "ann/old.zip": "damaged", "notes.txt": ""}, "ann"),
        ({"lee_1_2_hw-1.zip": zipped({"hw/a.py": DOUBLE, "__MACOSX/hw/._a.py": "x"})}, "lee_1"),
        ({"lee_1_2_hw.zip": zipped({"inner.zip": zipped({"a.py": DOUBLE})})}, "lee_1"),
        (
            {"lee_1_2_r.zip": zipped({"r/noxfile.py": "", "r/submissions/double/a.py": DOUBLE})},
            "lee_1",
        ),
        ({f"lee_1_2_a-1-{UUID}.py": DOUBLE, "lee_1_text.html": ""}, "lee_1"),
        ({"LATE_anon_Xy12z_9_a-2-1.py": DOUBLE}, "anon_Xy12z"),
        ({"Zoë Li_7_assignsubmission_file/a.zip": zipped({"a.py": DOUBLE})}, "Zoë Li_7"),
        ({"5-90 - Sam Lee - Feb 1, 2027 926 PM - a.py": DOUBLE, "index.html": ""}, "Sam Lee_5"),
        (
            {
                "5-90 - Sam Lee - Jan 31, 2027 1159 PM/old.py": OTHER,
                "5-90 - Sam Lee - Feb 1, 2027 926 AM/a.py": DOUBLE,
                "5-90 - Sam Lee - Feb 1, 2027 101 PM/report.pdf": "",
            },
            "Sam Lee_5",
        ),
        (
            {
                "Lab_1_s1_attempt_2027-02-01-09-00-00_old.py": OTHER,
                "Lab_1_s1_attempt_2027-02-01-10-00-00_a.py": DOUBLE,
                "Lab_1_s1_attempt_2027-02-01-10-00-00.txt": "Name: S",
            },
            "s1",
        ),
    ],
)
def test_layouts_in_a_zip(files, student):
    assert taken_in(files)[0] == {student: {"a.py": DOUBLE}}


def test_a_helper_may_have_another_katas_name():
    main = USES_HELPER.replace("helper", "knight")
    found, _ = taken_in({"lee_1_2_double.py": main, "lee_1_3_knight.py": "N = 2"})
    assert set(found["lee_1"]) == {"double.py", "knight.py"}


def test_one_zip_may_hold_several_katas():
    files = {"lee_1_2_week.zip": zipped({"week/double.py": DOUBLE, "week/knight.py": OTHER})}
    assert taken_in(files, katas=["double", "knight"])[0] == {"lee_1": {"double.py": DOUBLE}}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.zip", b"not a zip", "not a readable zip"),
        ("a.zip", zipped({"a.py": DOUBLE}, zipfile.ZIP_STORED).replace(b"2 *", b"3 *"), "damaged"),
        ("a.zip", zipped({"../a.py": DOUBLE}), "No file can be called"),
        ("a.zip", zipped({"a.py": DOUBLE, "big": "0" * (2 << 20)}), "limit of 1 MB"),
        ("a.zip", zipped({str(n): "" for n in range(11)}), "10 files"),
        ("a.zip", zipped({"b.zip": zipped({"c.zip": zipped({"a.py": DOUBLE})})}), "2 nested"),
        ("a.zip", zipped({"a/" * 2000 + "a.txt": ""}), "limit"),
        ("a.rar", b"Rar!", "Hand in a zip"),
    ],
    ids=range(8),
)
def test_a_bad_archive_is_unusable_with_the_reason(name, content, reason, monkeypatch):
    monkeypatch.setattr(archives, "MOST_MB", 1)
    monkeypatch.setattr(archives, "MOST_FILES", 10)
    with pytest.raises(SubmissionError, match=reason):
        taken_in({f"lee_1_2_{name}": content})


def test_a_download_that_is_no_zip_is_an_error():
    make_kata()
    write(".", {"all.zip": "<html>Please log in"})
    assert "not a readable zip" in run_class("--submissions", "all.zip", status=2).stderr


def test_work_that_has_another_katas_name_and_passes_nothing_is_listed_and_never_a_zero():
    make_kata()
    make_kata(name="knight")
    write("in", {"s1.py": DOUBLE, "s1_knight.py": OTHER, "s2/knight.py": OTHER})
    assert "s2/knight.py" in run_class().stdout
    assert column("double status") == {"s1": "passed", "s2": "missing"}
    assert text("unmatched.txt") == "s1_knight.py\ns2/knight.py\n"


def test_a_folder_for_another_kata_is_listed_and_a_document_decides_nothing():
    make_kata()
    make_kata(name="knight")
    write("in", {"ann/knight/a.py": OTHER, "bo/src/a.py": DOUBLE, "bo/knight.pdf": ""})
    run_class()
    assert column() == {"ann": "", "bo": "100"} and text("unmatched.txt") == "ann/knight\n"


@pytest.mark.parametrize(
    "files",
    [
        {"ann/knight.py": DOUBLE},
        {"ann/words.py": DOUBLE},
        {"ann/knight/a.py": DOUBLE},
        {"ann_knight.py": DOUBLE},
        {"ann/knight.py": USES_HELPER, "ann/helper.py": "N = 2"},
        {"ann/a.py": USES_HELPER.replace("helper", "knight"), "ann/knight.py": "N = 2"},
        {"ann/my_double.py": DOUBLE, "ann/my_knight.py": OTHER},
        {"ann_1_2_knight.zip": zipped({"knight/knight.py": DOUBLE})},
    ],
)
def test_a_kata_that_is_not_being_graded_claims_no_file(files):
    make_kata()
    make_kata(name="knight")
    write("in", files)
    run_class()
    assert list(column().values()) == ["100"]


def test_a_shipped_katas_name_means_nothing_in_another_course():
    make_kata()
    write("in", {"ann/words.py": OTHER, "bo_life.py": DOUBLE})
    run_class()
    assert column() == {"ann": "0", "bo_life": "100"}


def test_a_student_is_told_only_of_files_that_no_kata_read():
    make_kata()
    make_kata(name="triple")
    write("in", {"ann/double/a.py": DOUBLE, "bo/double.py": DOUBLE, "cy/tripel/a.py": ""})
    write("in", {"cy/dubble/a.py": DOUBLE})
    run_class(katas=["double", "triple"])
    notes = column("triple note")
    assert notes["ann"] == notes["bo"] == "No submission." and "cy/tripel" in notes["cy"]


def test_data_and_packages_go_with_a_program_that_is_picked_by_its_name():
    kata, other = load_kata(make_kata()), load_kata(make_kata(name="triple"))
    files = {"double.py": "import maths\ninput()", "triple.py": OTHER, "n.txt": "2"}
    write("in/ann", {**files, "maths/__init__.py": "", "data/m.txt": "", "old/a.py": OTHER})
    tree, course = Tree.on_disk(Path("in")), Course.around([kata, other])
    work = load_work(tree, find_uploads(tree, course), kata, course).submission
    assert set(work.files) == {"double.py", "maths/__init__.py"}
    assert set(work.data) == {"n.txt", "data/m.txt"}


def test_a_folder_that_cannot_be_read_is_the_machines_fault(monkeypatch):
    make_kata()
    write("in", {"ann/a.py": DOUBLE, "bo/a.py": DOUBLE})
    real = Path.iterdir

    def iterdir(folder):
        if folder.name == "ann":
            raise PermissionError(13, "Permission denied", str(folder))
        return real(folder)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert "ann: Permission denied" in run_class(status=2).stderr
    assert column("double status") == {"ann": "not-graded", "bo": "passed"}
