"""The product as it reaches users: a fresh clone through nox, a wheel, and a git URL."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support import ROOT, missing

pytestmark = pytest.mark.slow


def run(*command, cwd=None, status=0):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, cwd=cwd)
    assert done.returncode == status, done.stdout + done.stderr
    return done


@pytest.fixture
def clone(tmp_path):
    ignored = shutil.ignore_patterns(
        ".git", ".nox", ".*_cache", ".venv", "__pycache__", "submissions"
    )
    return shutil.copytree(ROOT, tmp_path / "My Katas", ignore=ignored)


def installed(*requirements):
    """The folder of scripts in a new environment."""
    venv.create("env", with_pip=True)
    scripts = Path("env", "Scripts" if os.name == "nt" else "bin").resolve()
    run(scripts / "python", "-m", "pip", "install", *requirements)
    return scripts


def test_a_fresh_clone_needs_only_nox(clone):
    nox = installed("nox") / "nox"
    first = run(nox, "-s", "grade", "--", "katas/attacks", cwd=clone)
    assert "Setting up" in first.stderr
    assert "nox -s grade -- katas/attacks" in first.stdout
    shutil.copy(clone / "katas/attacks/wrong/king-sum/student.py", clone / "submissions/attacks")
    second = run(nox, "-s", "grade", "--", "attacks", "--format", "json", cwd=clone, status=1)
    assert [trap["id"] for trap in json.loads(second.stdout)["traps"]] == ["king-sum"]
    assert second.stderr == run(nox, "-s", "show", "--", "attacks", cwd=clone).stderr == ""

    slip = run(nox, "-s", "grade", "attacks", "--verbose", cwd=clone, status=2)
    assert "nox -s grade -- attacks --verbose" in slip.stderr
    assert "Did you mean `list`?" in run(nox, "-s", "lsit", cwd=clone, status=2).stderr
    described = re.findall(r"-> (.*)", run(nox, "-l", cwd=clone).stdout)
    assert len(set(described)) == len(described) > 12
    run(nox.with_name("python"), "-m", "pip", "install", "nox==2024.3.2")
    assert "nox 2024.4.15 or newer" in run(nox, "-s", "list", cwd=clone, status=2).stderr


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_grader_works_in_an_empty_folder(source, clone, tmp_path):
    if source == "wheel":
        run(
            sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone
        )  # By way of an sdist.
        [requirement] = tmp_path.glob("dist/*.whl")
    else:
        if not shutil.which("git"):
            missing("needs git")
        identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
        for words in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
            run("git", *words, cwd=clone)
        requirement = f"git+{clone.rename(tmp_path / 'repository').as_uri()}"
    kata = installed(requirement) / "kata"
    before = {path: path.stat().st_mtime_ns for path in Path("env").rglob("*")}
    assert any(path.name == "py.typed" and path.parent.name == "grader" for path in before)

    empty = tmp_path / "empty"
    empty.mkdir()
    run(kata, "start", "attacks", cwd=empty)
    assert "starter" in run(kata, "grade", "attacks", cwd=empty, status=1).stdout
    shutil.copy(ROOT / "katas/attacks/wrong/king-sum/student.py", empty / "submissions/attacks")
    assert "(king-sum)" in run(kata, "grade", "attacks", cwd=empty, status=1).stdout
    run(kata, "new", "mine", cwd=empty)
    run(kata, "handout", "course", "dancing", cwd=empty)
    for name in (
        ".github/workflows/grade.yml",
        "docs/students.md",
        "docs/students.ko.md",
        "noxfile.py",
        ".gitignore",
    ):
        assert (empty / "course" / name).is_file()
    assert {path: path.stat().st_mtime_ns for path in Path("env").rglob("*")} == before
