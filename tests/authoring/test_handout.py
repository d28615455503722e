import gzip
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.accuracy import run_set
from grader import grade
from tests.explain.traps.test_naming import KING_SUM, NO_BLOCKING, attacks, traps
from tests.support import ROOT, kata, program, write


@pytest.fixture
def course():
    """A handout of a copy of `dancing` that has a hidden case."""
    shutil.copytree(ROOT / "katas/dancing", "katas/dancing")
    hidden = "cases: [{name: secret name, input: 864 R, hidden: true}]"
    write("katas/dancing", {"cases.hidden.yaml": hidden})
    kata("handout", "course", "dancing", status=0)
    return Path("course").resolve()


def test_a_handout_gives_nothing_away(course):
    files = [path for path in course.rglob("*") if path.is_file()]
    assert {path.name for path in course.glob("katas/dancing/*")} == {
        "README.md",
        "kata.yaml",
        "cases.yaml",
        "hints.json.gz",
        "README.ko.md",
        "hints.ko.json.gz",
        "locale",
    }
    assert not {"solution.py", "model.py", "traps.yaml"} & {path.name for path in files}
    assert {"tasks.json", "devcontainer.json"} <= {path.name for path in files}
    contents = b"".join((gzip.open if p.suffix == ".gz" else open)(p, "rb").read() for p in files)
    for secret in (b"secret name", b"864 R", b"fewest_teams", b"min(size, 2)", b"def colouring"):
        assert secret not in contents


def test_a_handout_names_traps_and_draws_with_its_own_grader(course):
    source = (ROOT / "katas/dancing/wrong/bishop-colours/student.py").read_text()
    write(course, {"submissions/dancing/main.py": source})
    command = [sys.executable, "-X", "utf8", "-m", "grader", "grade", "katas/dancing"]
    report = subprocess.run(command, cwd=course, capture_output=True, encoding="utf-8").stdout
    assert "(bishop-colours)" in report
    assert "Each letter is a team" in report or "one team" in report
    kata("check", cwd=course, status=0)


@pytest.mark.slow
def test_an_update_corrects_a_case_and_leaves_submissions_alone(course):
    mine = {"submissions/dancing/main.py": "mine", "README.md": "ours", "scripts/own.sh": "kept"}
    mine[".github/workflows/grade.yml"] = "edited"
    write(course, mine)
    write("katas/dancing", {"cases.more.yaml": "cases: [{name: added, input: 7 K}]"})
    assert "--update" in kata("handout", "course", status=2).stderr
    kata("handout", "course", "--update", status=0)
    assert {name: (course / name).read_text() for name in mine} == mine
    assert "added" in [case.name for case in grade(course / "katas/dancing", program("pass")).cases]


@pytest.mark.slow
def test_an_update_says_when_an_edit_holds_it_back(course):
    write(course, {"katas/dancing/README.md": "ours"})
    write("katas/dancing", {"README.md": "[a](a.txt) [b](solution.py)", "a.txt": "linked"})
    assert "edited: katas/dancing/README.md" in kata("handout", "course", "--update").stdout
    assert (course / "katas/dancing/README.md").read_text() == "ours"
    assert (course / "katas/dancing/a.txt").exists()
    assert not (course / "katas/dancing/solution.py").exists()
    write("katas/dancing", {"README.md": "no links"})
    kata("handout", "course", "--update", status=0)
    assert not (course / "katas/dancing/a.txt").exists()


@pytest.mark.parametrize("options", [[], ["--update"]])
def test_someone_elses_folder_is_refused(options):
    write("thesis", {"katas/notes.txt": "mine"})
    kata("handout", "thesis", "dancing", *options, status=2)
    assert [path.name for path in Path("thesis").rglob("*")] == ["katas", "notes.txt"]


@pytest.mark.slow
def test_a_handout_names_the_same_traps_as_the_full_kata():
    kata("handout", "course", "dancing", status=0)
    full, stored = (
        run_set("tuning", Path(root, "katas"), "dancing/*.py") for root in (ROOT, "course")
    )
    assert [trial.result.traps for trial in stored] == [trial.result.traps for trial in full]
    assert sum(bool(trial.named) for trial in stored) >= 20


@pytest.mark.slow
def test_a_handout_of_a_kata_with_many_forms_confirms_two_traps():
    kata("handout", "course", "attacks", status=0)
    result = grade("course/katas/attacks", attacks({**NO_BLOCKING, **KING_SUM}))
    assert traps(result) == {"no-blocking": "confirmed", "king-sum": "confirmed"}
