"""Which of a submission's other files go with it as data."""

import pytest

from grader import MachineError, SubmissionError
from grader.files import FILE, Item, Tree
from grader.kinds import load_kata
from grader.load.submission import data_files, load_submission, read_submission
from tests.support import DOUBLE, make_kata, write


def loaded(files, named="", kata=None):
    return load_submission(write("work", files) / named, load_kata(kata or make_kata()))


def test_a_folder_s_other_files_are_its_data_byte_for_byte():
    data = {"label.txt": b"\xef\xbb\xbftotal\r\n", "maps/one.bin": b"\0\xff"}
    others = {".env": "", "a.class": "", "a.out": b"\x7fELF", "build/x.txt": "", "old.py~": ""}
    assert loaded({"main.py": DOUBLE, **data, **others}).data == data


def test_a_document_does_not_change_the_hash_unless_the_program_names_it():
    bare = loaded({"main.py": DOUBLE}).hash
    assert loaded({"README.md": "mine", "report.pdf": "%PDF"}).hash == bare
    assert list(loaded({"main.py": "open('README.md')"}).data) == ["README.md"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("open('./a.txt')", ["a.txt"]),
        ("open(f'{here}/a.txt')", ["a.txt"]),
        ("open('data/b.txt')", ["data/b.txt"]),
        ("open(join('data', 'b.txt'))", ["data/b.txt"]),
        ("print('data')  # see 'a.txt'", []),
        ("open('../a.txt')", []),
    ],
)
def test_a_single_file_takes_only_the_neighbours_that_it_names(code, expected):
    assert (
        list(loaded({"main.py": code, "a.txt": "", "data/b.txt": ""}, "main.py").data) == expected
    )


@pytest.mark.parametrize("named", ["", "main.py"])
def test_the_kata_s_own_files_are_never_data(named):
    cases = "cases: [{name: a, input: 1, output: 2, hidden: true}]"
    kata = write("work/k", {"README.md": "# K", "cases.yaml": cases})
    assert loaded({"main.py": "open('k/cases.yaml')"}, named, kata).data == {}


def test_a_file_that_a_case_gives_or_collects_is_not_taken():
    cases = "cases: [{name: a, files: {in.txt: x}, writes: {out.txt: y}}]"
    files = {"main.py": DOUBLE, "in.txt": "", "out.txt": "y", "own.txt": ""}
    assert list(loaded(files, kata=make_kata({"cases.yaml": cases})).data) == ["own.txt"]


def test_what_is_too_large_or_odd_matters_only_if_it_is_named(monkeypatch):
    monkeypatch.setattr(data_files, "MAX_DATA_BYTES", 10)
    work = write("work", {"main.py": DOUBLE, "big.dat": "x" * 11, "small.dat": "x"})
    (work / "link.txt").symlink_to(write(".", {"outside.txt": ""}) / "outside.txt")
    assert list(loaded({}).data) == ["small.dat"]
    with pytest.raises(SubmissionError, match=r"big\.dat, the program's data passes the limit"):
        loaded({"main.py": "open('big.dat')"})


def test_a_file_that_cannot_be_read_is_the_machine_s_fault():
    def refuse():
        raise PermissionError(13, "Permission denied", "main.py")

    with pytest.raises(MachineError, match=r"main\.py: Permission denied"):
        read_submission(Tree.of("work", {"main.py": Item(FILE, 1, refuse)}), load_kata(make_kata()))
