"""The Gradescope bundle and the Classroom 50 script, run in the layouts that those sites use."""

import functools
import json
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from grader.errors import UsageError
from grader.hosting import bundles
from grader.hosting.requirements import requirements
from grader.run.sandbox.modes import can_switch_user
from tests.support import (
    DOUBLE,
    ROOT,
    WEEK_WORK,
    kata,
    make_kata,
    make_week,
    needs_language,
    program,
    write,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="both sites grade on Linux")

HALF_RIGHT = "print(2 * abs(int(input())))\n"
LOG = 'echo "${0##*/} $*" >> "$LOG"'
CLASSROOM = {
    "CLASSROOM": "cs1",
    "ASSIGNMENT": "double",
    "ASSIGNMENT_TYPE": "individual",
    "OWNER": "ann",
    "SUBMISSION_TAG": "submit/2030-01-02T03-04-05Z-abcdef0",
    "COMMIT_URL": "https://example.invalid/commit",
    "RELEASE_URL": "https://example.invalid/release",
}


def stand_ins(scripts):
    """An environment in which these commands replace the machine's."""
    folder = write("bin", {name: f"#!/bin/sh\n{text}\n" for name, text in scripts.items()})
    for script in folder.iterdir():
        script.chmod(0o755)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return env | {"PATH": f"{folder}:{env['PATH']}", "LOG": str(Path("log").resolve())}


def run(*command, status=0, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert done.returncode == status and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done


@pytest.fixture
def root():
    """Stands for /autograder, which is open to all users, as pytest's folders are not."""
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    if can_switch_user() and not os.path.exists("/usr/bin/python3"):
        pytest.skip("as root, needs a Python that every user can run")
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def build_image(root, *options):
    said = kata("bundle", "gradescope", "double", "--output", "autograder.zip", *options, status=0)
    with zipfile.ZipFile("autograder.zip") as archive:
        archive.extractall(root / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    Path(shutil.copy(root / "source" / "run_autograder", root)).chmod(0o755)
    assert (root / "source" / "scripts" / "install-toolchains.sh").is_file()
    write(root / "source", {"scripts/install-toolchains.sh": LOG})
    python = f'if [ "$2" = pip ]; then {LOG}; else exec {shlex.quote(sys.executable)} "$@"; fi'
    venv = f"mkdir -p $3/bin && cp {shlex.quote(str(Path('bin/in-venv').resolve()))} $3/bin/python"
    env = stand_ins({"apt-get": LOG, "python3": venv, "in-venv": python})
    run("bash", root / "source" / "setup.sh", env=env | {"AUTOGRADER_ROOT": str(root)})
    shutil.rmtree("bin")
    return said.stdout


def submit(root, files, status=0):
    shutil.rmtree(root / "submission", ignore_errors=True)
    write(root / "submission", files)
    env = stand_ins({"bwrap": "echo 'No permissions to create a namespace' >&2; exit 1"})
    env["AUTOGRADER_ROOT"] = str(root)
    done = run(root / "run_autograder", cwd=root, env=env, status=status)
    return json.loads((root / "results" / "results.json").read_text()), done.stderr


@pytest.mark.slow
def test_gradescope_grades_with_private_cases(root):
    make_kata()
    private = "cases: [{name: far, input_file: ../data/in, output: -1554, points: 2}]"
    write("staff", {"exam/final.yaml": private, "data/in": "-777\n"})
    said = build_image(
        root, "--cases", "staff/exam/final.yaml", "--lang", "c", "--visibility", "visible"
    )
    assert "Autograder Points to 5." in said
    assert "install-toolchains.sh c python\n" in Path("log").read_text()

    results, _ = submit(root, {"main (1).py": HALF_RIGHT})
    assert (results["score"], results["output_format"]) == (2, "text")
    assert [test["status"] for test in results["tests"]] == ["passed"] * 2 + ["failed"] * 2
    assert {test["visibility"] for test in results["tests"]} == {"visible"}
    assert "Expected:    -6" in results["output"] and not re.search("-777|1554", str(results))
    whole_repository = {"submissions/double/main.py": DOUBLE, "other.py": HALF_RIGHT}
    assert submit(root, whole_repository)[0]["score"] == 5


def test_gradescope_holds_back_hidden_cases_and_scales_the_points(root):
    make_kata()
    write(".", {"final.yaml": "cases: [{name: far, input: -777, output: -1554}]"})
    said = build_image(root, "--cases", "final.yaml", "--points", "20")
    assert "Autograder Points to 20." in said and "when you publish" in said
    right, _ = submit(root, {"main.py": DOUBLE})
    wrong, _ = submit(root, {"main.py": "n = int(input())\nprint(2 * n if n > -9 else 0)"})
    assert (right["score"], wrong["score"]) == (20, 15) and right["output"] == wrong["output"]
    assert [(test["score"], test["visibility"]) for test in wrong["tests"][2:]] == [
        (5, "visible"),
        (0, "after_published"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings", ["groups: {all: 100}\nall_or_nothing: [all]", "forbid: [sorted]\nrule_cost: 10"]
)
def test_gradescope_shows_nothing_early_that_hidden_cases_decide(root, settings):
    final = "cases: [{name: far, input: -777, output: -1554}]"
    make_kata({"kata.yaml": settings, "cases.final.yaml": final})
    build_image(root, "--cases", "katas/double/cases.final.yaml")
    seen, scores = [], []
    for limit in (-999, -9):
        source = f"[n] = sorted([int(input())])\nprint(2 * n if n > {limit} else 0)"
        results, _ = submit(root, {"main.py": source})
        seen.append(
            [results["output"], *(t for t in results["tests"] if t["visibility"] == "visible")]
        )
        scores.append(results["score"])
        assert sum(test["score"] for test in results["tests"]) == pytest.approx(
            scores[-1], abs=0.01
        )
    assert seen[0] == seen[1] and len(seen[0]) == 4
    assert scores[0] > scores[1]


def test_classroom50_refuses_a_bundle_that_the_site_would_not_fetch():
    write("handout", {"data": random.Random(1).randbytes(10 << 20)})
    with pytest.raises(UsageError, match="10 MiB"):
        bundles.classroom50(Path("handout"), {})


@pytest.mark.slow
def test_gradescope_grades_several_katas(root):
    make_kata()
    make_kata({"kata.yaml": "hints: off"}, "again")
    build_image(root, "again")
    assert "--target" not in Path("log").read_text()
    assert submit(root, {"double.py": DOUBLE, "again/a.py": HALF_RIGHT})[0]["score"] == 5
    results, _ = submit(root, {"again.py": "print(2 * int(input('Number? ')))"})
    assert "`double` in its name" in results["output"] and "prompt" not in results["output"]
    assert sum(test["max_score"] for test in results["tests"]) == 6


@pytest.mark.slow
def test_gradescope_gives_zero_for_the_students_fault_and_no_score_for_ours(root):
    make_kata()
    write(".", {"languages.yaml": "languages: {odd: {endings: [.odd], run: no-such-tool}}"})
    build_image(root)
    results, _ = submit(root, {"a.py": DOUBLE, "b.py": DOUBLE})
    assert results["score"] == 0 and "a.py and b.py" in results["output"]

    results, log = submit(root, {"a.odd": ""}, status=2)
    assert results.keys() == {"output", "output_format"} and "not installed" in log
    write(root / "source", {"katas/double/cases.yaml": "cases: [{name: secret}]"})
    assert submit(root, {"a.py": DOUBLE}, status=2)[0] == results
    shutil.rmtree(root / "source" / "venv")
    assert submit(root, {"a.py": DOUBLE}, status=127)[0] == results


def test_on_gradescope_a_program_reaches_neither_the_cases_nor_the_results(root):
    if not can_switch_user():
        pytest.skip("needs root, as on Gradescope")
    make_kata()
    build_image(root)
    write(root, {"metadata.json": "{}"})
    source = f"""\
        import os
        os.chdir({str(root)!r})
        paths = ["source/katas/double/cases.yaml", "results/results.json", "metadata.json"]
        print(0 if any(os.access(path, os.R_OK) for path in paths) else 2 * int(input()))
    """
    results, log = submit(root, {"main.py": source})
    assert results["score"] == 3 and "Sandbox: user" in log


def test_gradescope_installs_the_katas_packages_where_programs_can_read_them(root):
    make_kata({"kata.yaml": "packages: [numpy]"})
    build_image(root)
    assert "--target ../packages numpy\n" in Path("log").read_text()


def test_classroom50_adds_up_what_a_broken_rule_leaves():
    make_kata({"kata.yaml": "forbid: [int]\nrule_cost: 30"})
    result = json.loads(kata("grade", "double", program(DOUBLE), "--format", "classroom50").stdout)
    assert (result["score"], result["max-score"]) == (2100, 3000)


def test_the_bundle_refuses_bad_input():
    bundle = functools.partial(kata, "bundle", "gradescope", "--output", "autograder.zip")
    make_kata({"cases.yaml": "cases: [{name: a, input_file: ../in, output: 2}]", "../in": "1"})
    assert "inside the kata's folder" in bundle("double", status=2).stderr
    assert "no cases file" in bundle("double", "--cases", "nope.yaml", status=2).stderr
    assert "Did you mean `java`" in bundle("double", "--lang", "jav", status=2).stderr
    assert not Path("autograder.zip").exists()
    write(".", {"autograder.zip": "mine", "more.yaml": "cases: [{name: b, input: 1, output: 2}]"})
    assert "is no bundle" in bundle("double", status=2).stderr
    public = ("bundle", "classroom50", "double", "--cases", "more.yaml", "--output", "a.zip")
    assert "are public" in kata(*public, status=2).stderr


@pytest.fixture
def classroom():
    needs_language("python")
    kata("bundle", "classroom50", make_kata(), "--output", "bundle.zip", status=0)
    shutil.unpack_archive("bundle.zip", "bundle")
    script = Path("bundle/autograder.py")
    write("bundle", {"scripts/install-toolchains.sh": LOG})

    def push(files, status=0, **variables):
        checkout = write("checkout", files)
        env = stand_ins({"sudo": LOG}) | CLASSROOM | {"RUNNER_ENVIRONMENT": "self-hosted"}
        run(sys.executable, script.resolve(), cwd=checkout, env=env | variables, status=status)
        return None if status else json.loads((checkout / "result.json").read_text())

    return push


@pytest.mark.slow
def test_classroom50_grades_with_the_bundle_alone(classroom):
    tampering = {
        "noxfile.py": "",
        "katas/double/cases.yaml": "cases: [{name: one, input: 1, output: 2}]",
        "languages.yaml": "languages: {python: {run: echo 2}}",
        "grader/__init__.py": "raise SystemExit(9)",
    }
    result = classroom({"submissions/double/main.py": HALF_RIGHT, **tampering})
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", result.pop("datetime"))
    assert result.pop("tests")[2] == {
        "test-name": "minus three",
        "passed": False,
        "score": 0,
        "max-score": 1,
    }
    keys = ("classroom", "assignment", "assignment_type", "owner", "submission", "commit")
    assert result == dict(zip((*keys, "release"), CLASSROOM.values(), strict=True)) | {
        "schema": "classroom50/result/v1",
        "review": CLASSROOM["COMMIT_URL"],
        "score": 2,
        "max-score": 3,
    }
    assert "66.6%" in Path("checkout/release-body.md").read_text(encoding="utf-8")
    assert not Path("log").exists()


@pytest.mark.slow
def test_classroom50_sets_up_a_hosted_runner_and_grades_a_bare_repository(classroom):
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    Path("bundle/bundle.json").unlink()  # As when the script is copied into a handout.
    variables = {"RUNNER_ENVIRONMENT": "github-hosted", "ASSIGNMENT": "week-1"}
    assert classroom({"main.py": DOUBLE}, **variables)["score"] == 3
    assert Path("log").read_text().startswith("install-toolchains.sh sandbox python\nsudo sysctl")


@pytest.mark.slow
def test_classroom50_marks_the_parts_that_need_no_solution(classroom):
    shutil.rmtree("bundle/katas")
    done = kata("bundle", "classroom50", make_week(), "--output", "bundle.zip", status=0)
    assert "`words`" in done.stdout
    shutil.unpack_archive("bundle.zip", "bundle")
    assert not any("count" in path.read_text() for path in Path("bundle/katas").rglob("*.py"))
    result = classroom({**WEEK_WORK, "double.py": HALF_RIGHT}, ASSIGNMENT="week")
    assert [test["passed"] for test in result["tests"]] == [True, True, False, True]
    assert (result["score"], result["max-score"]) == (2666, 4000)


@pytest.mark.slow
def test_classroom50_scales_the_points(classroom):
    kata("bundle", "classroom50", "double", "--points", "20", "--output", "bundle.zip", status=0)
    shutil.unpack_archive("bundle.zip", "bundle")
    result = classroom({"main.py": HALF_RIGHT})
    assert (result["score"], result["max-score"]) == (13, 20)


@pytest.mark.slow
def test_classroom50_tells_the_students_fault_from_ours(classroom):
    result = classroom({"submissions/README.md": ""})
    assert (result["score"], result["max-score"]) == (0, 3)
    assert "no file or folder" in Path("checkout/release-body.md").read_text(encoding="utf-8")
    Path("checkout/submissions/double").symlink_to(write("elsewhere", {"main.py": DOUBLE}))
    assert classroom({})["score"] == 0

    write("bundle", {"katas/double/cases.yaml": "cases: []"})
    classroom({"result.json": '{"score": 3}'}, status=2)
    assert not Path("checkout/result.json").exists()


def test_the_requirements_are_those_of_the_project():
    tomllib = pytest.importorskip("tomllib")
    assert (
        requirements()
        == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    )
