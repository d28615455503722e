"""Saving a student's files: what is kept when two have changed one, and what cannot be reached."""

import os
from pathlib import Path

import pytest

from grader.errors import UsageError
from grader.practice.editing import MOST_BYTES, Files
from grader.practice.work import Work
from tests.support import make_kata, write

WORK = Path("submissions/double")


@pytest.fixture
def files():
    write(WORK, {"main.py": "disk\n"})
    return Files(Work.on(make_kata()))


def kept():
    return [path.read_bytes() for path in sorted(WORK.glob(".old/*/*"))]


@pytest.mark.parametrize(
    ("text", "seen", "gives_way", "on_disk", "aside"),
    [
        ("page\n", ["older\n", "disk\n"], False, "page\n", []),
        ("page\n", ["disk\n"], True, "page\n", []),
        ("disk\n", ["older\n"], False, "disk\n", []),
        ("page\n", ["older\n"], False, "page\n", [b"disk\n"]),
        ("page\n", ["older\n"], True, "disk\n", [b"page\n"]),
    ],
)
def test_a_text_that_was_not_seen_is_never_lost(files, text, seen, gives_way, on_disk, aside):
    saved = files.save("main.py", text, seen, gives_way)
    assert (files.text("main.py"), kept(), files.names()) == (on_disk, aside, ["main.py"])
    assert [Path(path).read_bytes() for path in [saved.kept_in] if path] == aside


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_windows_keeps_its_line_ends_and_its_mode(files, encoding):
    write(WORK, {"main.py": "é\r\nb\r\n".encode(encoding)})
    (WORK / "main.py").chmod(0o755)
    files.save("main.py", "é\nc\n", [files.text("main.py")])
    assert ((WORK / "main.py").read_bytes(), kept()) == ("é\r\nc\r\n".encode(), [])
    assert os.access(WORK / "main.py", os.X_OK)


@pytest.mark.parametrize("content", [b"caf\xe9", b"a\0b", b"a" * (MOST_BYTES + 1)], ids=len)
def test_what_cannot_be_edited_is_not_read_and_not_lost(files, content):
    write(WORK, {"main.py": content})
    assert files.text("main.py") is None
    files.save("main.py", "page\n", ["disk\n", None])
    assert kept() == [content]


@pytest.mark.parametrize(
    "name",
    ["", "../a.py", "/a.py", "a/../../a.py", ".language", "a/", "C:a", "a\\b", "a\0", "out/a.py"],
)
def test_no_name_leads_out_of_the_work(files, name):
    (WORK / "out").symlink_to(write("outside", {"a.py": "outside\n"}))
    for step in (files.text, files.create, files.put_aside, lambda n: files.save(n, "a", [])):
        with pytest.raises(UsageError):
            step(name)
    assert files.names() == ["main.py"]


def test_nothing_is_kept_through_a_link_or_over_the_limit(files):
    (WORK / ".old").symlink_to(write("outside", {"a.py": ""}))
    for text, seen in (("page\n", []), ("a" * (MOST_BYTES + 1), ["disk\n"])):
        with pytest.raises(UsageError):
            files.save("main.py", text, seen)
    assert (files.text("main.py"), os.listdir("outside")) == ("disk\n", ["a.py"])
