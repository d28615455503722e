"""`pr`, and the workflow that runs it, against local git repositories."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support import DOUBLE, ROOT, kata, make_kata, missing, needs_bubblewrap, write

HALF_RIGHT = "print(2 * abs(int(input())))\n"
MAIN = "submissions/double/main.py"
WORKFLOWS = ROOT / ".github" / "workflows"


def git(*words, given=b""):
    done = subprocess.run(["git", *words], input=given, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().strip()


def commit(files=()):
    write(".", dict(files))
    git("add", "--all")
    git("commit", "--quiet", "--allow-empty", "--message", "Work")


def propose(files, branch="work"):
    """A branch off main. A file is its text, None to delete it, or a pair of git mode and text."""
    git("read-tree", "main")
    for name, content in files.items():
        mode, content = content if isinstance(content, tuple) else ("100644", content)
        blob = git("hash-object", "-w", "--stdin", given=(content or "").encode())
        entry = f"{'0' if content is None else mode} {blob}\t{name}\0"
        git("update-index", "-z", "--index-info", given=entry.encode(errors="surrogateescape"))
    git("branch", "--force", branch, git("commit-tree", git("write-tree"), "-p", "main", "-m", "A"))
    git("read-tree", "main")


def pr(*options, status, head="work"):
    return kata("pr", "--base", "main", "--head", head, "--sandbox", "off", *options, status=status)


def report(files, status):
    propose(files)
    return json.loads(pr("--format", "json", status=status).stdout)


def scores(data):
    return {result["submission"]: result["score"] for result in data["results"]}


@pytest.fixture
def course(monkeypatch, tmp_path):
    if not shutil.which("git"):
        missing("needs git")
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    settings = write(".", {"gitconfig": "[user]\nname = T\nemail = t@example.invalid\n"})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    git("init", "--quiet", "--initial-branch", "main", "My course")
    monkeypatch.chdir("My course")
    make_kata()
    commit({"noxfile.py": "", "student_templates/double/python/main.py": "# TODO: teh rest\n"})
    return Path.cwd()


@pytest.mark.slow
def test_one_grading_gives_the_json_and_the_summary(course):
    propose({MAIN: HALF_RIGHT, "submissions/zoë/double/a.py": DOUBLE, "README.md": "Hello"})
    summary = write("..", {"summary.md": "Earlier.\n"}) / "summary.md"
    done = pr("--format", "json", "--output", "../out.json", "--summary", summary, status=1)
    data = json.loads(Path("../out.json").read_text())
    assert scores(data) == {"submissions/double": 66.6, "submissions/zoë/double": 100}
    assert (data["schema"], data["ignored"], done.stdout) == (1, ["README.md"], "")
    assert re.match(r"(?s)Earlier\..*66\.6%.*Expected", summary.read_text(encoding="utf-8"))
    assert git("status", "--porcelain") == ""
    assert "submissions/zoë/double/a.py" in pr("--fail-under", "60", status=0).stdout


def test_the_whole_folder_counts_and_only_changes_since_the_merge_base(course):
    helper = "submissions/double/helper.py"
    commit({MAIN: "import helper\nprint(helper.N * int(input()))\n", helper: "N = 3\n"})
    propose({helper: "N = 2\n"})
    commit({"submissions/bo/double/main.py": DOUBLE, MAIN: "print()\n"})
    data = json.loads(pr("--format", "json", status=0).stdout)
    assert (scores(data), data["ignored"], data["deleted"]) == ({"submissions/double": 100}, [], [])


def test_katas_and_settings_come_from_the_base_even_on_the_students_branch(course, tmp_path):
    make_kata({"kata.yaml": "hints: off"})
    commit()
    git("checkout", "--quiet", "-b", "work")
    checker = f"open({str(tmp_path / 'ran')!r}, 'w')\ndef check(*texts): return True\n"
    make_kata({"kata.yaml": "checker: checker.py", "checker.py": checker})
    make_kata(name="mine")
    commit(
        {
            "submissions/double/main.py": "print(2 * int(input('Number? ')))",
            "submissions/mine/main.py": DOUBLE,
            "languages.yaml": "languages: {python: {run: echo 2}}",
            ".gitattributes": "*.yaml eol=crlf ident\n",
        }
    )
    write(".", {".gitattributes": "*.yaml working-tree-encoding=UTF-16\n"})
    before = git("ls-files", "--stage")
    data = json.loads(pr("--format", "json", status=1, head="HEAD").stdout)
    assert scores(data) == {"submissions/double": 0} and data["results"][0]["notes"] == []
    assert not (tmp_path / "ran").exists() and git("ls-files", "--stage") == before


def test_the_packages_that_are_needed_are_those_of_the_base(course):
    make_kata({"kata.yaml": "packages: [numpy]"})
    commit()
    propose({MAIN: DOUBLE, "katas/double/kata.yaml": "packages: [mine]"})
    assert pr("--list-packages", status=0).stdout == "numpy\n"


def test_a_package_is_listed_though_the_tests_cannot_be_read_without_it(course):
    settings = "packages: [absent]\ntests: test_it.py\nmodule: main"
    make_kata({"kata.yaml": settings, "test_it.py": "import absent\n"})
    commit()
    propose({MAIN: DOUBLE})
    assert pr("--list-packages", status=0).stdout == "absent\n"
    assert kata("check", "--list-packages", status=0).stdout == "absent\n"
    make_kata({"kata.yaml": "packages: ["})
    assert kata("check", "--list-packages", status=0).stdout.strip() == ""


def test_a_course_may_be_a_folder_of_its_repository(course, monkeypatch):
    Path("cs1").mkdir()
    git("mv", "katas", "noxfile.py", "cs1")
    commit()
    propose({f"cs1/{MAIN}": DOUBLE})
    monkeypatch.chdir("cs1")
    assert "100%" in pr(status=0).stdout


def test_a_renamed_submission_is_one_deleted_and_one_graded(course):
    commit({MAIN: DOUBLE})
    data = report({MAIN: None, "submissions/bo/double/main.py": DOUBLE}, status=0)
    assert scores(data) == {"submissions/bo/double": 100}
    assert (data["deleted"], data["ignored"]) == (["submissions/double"], [MAIN])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
@pytest.mark.slow
def test_odd_names_and_clutter(course):
    names = {'a "b"\tc/double/my file (1).py', "*/double/-x.py", "\udcff\n/double/\udcfe.py"}
    clutter = {
        "submissions/*/double/data.bin": "x" * (9 << 20),
        "submissions/*/double/notes.txt": ("120000", "nowhere"),
        "submissions/*/double/.gitattributes": "* export-ignore\n",
    }
    data = report({f"submissions/{name}": DOUBLE for name in names} | clutter, status=0)
    assert list(scores(data).values()) == [100] * 3
    assert "submissions/\\xff\n/double" in scores(data)


def test_broken_submissions_each_give_their_reason_and_hide_nothing(course):
    commit({"languages.yaml": "languages: {odd: {endings: [.odd], run: 'no-such-tool {main}'}}"})
    broken = {
        "two/double/a.py": (DOUBLE, "submissions/two/double holds more than one program: a.py and"),
        "link/double/a.py": (("120000", "../../../katas/double/solution.py"), "is a link"),
        "folder/double": (("120000", "../double"), "is a link"),
        "module/double": (("160000", "any"), "is a submodule"),
        "file/double": (DOUBLE, "is not a folder"),
        "huge/double/a.py": ("#" * (9 << 20), "limit of 8 MB"),
        "notepad/double/a.py.txt": (DOUBLE, "Rename it to a.py"),
        f"long/double/{'a' * 300}.py": (DOUBLE, "Rename it"),
        "tool/double/a.odd": ("", "the machine is at fault"),
    }
    files = {f"submissions/{name}": content for name, (content, _) in broken.items()}
    data = report(files | {MAIN: DOUBLE, "submissions/two/double/b.py": DOUBLE}, status=2)
    assert scores(data) == {"submissions/double": 100}
    reasons = {each["submission"].split("/")[1]: each["reason"] for each in data["refused"]}
    for name, (_, reason) in broken.items():
        assert reason in reasons[name.split("/")[0]]
    assert pr("--list-languages", status=0).stdout.split() == ["odd", "python"]


def test_a_tree_cannot_write_outside_its_folder(course, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(write(tmp_path / "temp", {"keep": ""})))
    entry = f"100644 blob {git('hash-object', '-w', '--stdin', given=DOUBLE.encode())}\tout.py"
    for name in ("double", "..", "submissions"):
        entry = f"040000 tree {git('mktree', given=entry.encode())}\t{name}"
    tree = git("mktree", given=entry.encode())
    done = pr(status=2, head=git("commit-tree", tree, "-p", "main", "-m", "A"))
    assert "No file can be called" in done.stdout
    assert os.listdir(tmp_path / "temp") == ["keep"]


def test_an_instructors_changes_pass_with_no_submission(course):
    files = {
        "grader/new.py": DOUBLE,
        "noxfile.py": "# Changed.\n",
        "katas/double/solution.py": DOUBLE,
        "katas/double/wrong/half.py": HALF_RIGHT,
        "katas/triple/solution.py": DOUBLE,
        "student_templates/double/python/main.py": "# TODO: the rest\n",
        "submissions/double/.gitkeep": "",
    }
    propose(files)
    shown = pr(status=0).stdout
    assert "no submission" in shown and all(name in shown for name in files)


def test_a_misplaced_solution_fails_with_where_to_move_it(course):
    make_kata(name="triple")
    commit()
    places = ["double.py", "Double/Main.java", "submissions/double.py", "submissions/duoble/a.c"]
    places += ["katas/double/mine.py", "student_templates/double/python/main.py"]
    data = report(dict.fromkeys([*places, "main.py"], DOUBLE), status=2)
    reasons = {each["submission"]: each["reason"] for each in data["refused"]}
    assert all("Move it to submissions/double/." in reasons[place] for place in places)
    assert "one of: double, triple" in reasons["main.py"]


def test_bad_refs_and_clones_get_clear_messages(course, tmp_path):
    propose({MAIN: DOUBLE})
    commit()
    assert "no commit `nope`" in pr(head="nope", status=2).stderr
    assert "no commit `--all`" in kata("pr", "--base=--all", status=2).stderr
    git("clone", "--quiet", "--depth=1", "--no-single-branch", course.as_uri(), "../shallow")
    refs = ("pr", "--base", "main", "--head", "origin/work")
    assert "--unshallow" in kata(*refs, cwd="../shallow", status=2).stderr
    assert "in a clone" in kata(*refs, cwd=write(tmp_path / "bare", {"a": ""}), status=2).stderr
    assert "needs git" in kata(*refs, env={"PATH": ""}, status=2).stderr


def test_the_sandbox_is_required_unless_asked_otherwise(course):
    propose({MAIN: DOUBLE})
    done = kata("pr", "--base", "main", "--head", "work", env={"KATA_RUNNER": "portable"}, status=2)
    assert "needs the bubblewrap sandbox" in done.stderr and not done.stdout


def test_the_workflows_pass_actionlint():
    if not (actionlint := shutil.which("actionlint")):
        missing("needs actionlint")
    done = subprocess.run([actionlint, *WORKFLOWS.glob("*.yml")], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_workflows_only_read_and_put_no_expression_in_a_script():
    for name in ("grade", "ci", "portable"):
        workflow = yaml.safe_load((WORKFLOWS / f"{name}.yml").read_text())
        assert workflow["permissions"] == {"contents": "read"}
        triggers = workflow[True]  # As YAML reads `on`.
        assert triggers == "pull_request" or set(triggers) == {"push", "pull_request"}
        for job in workflow["jobs"].values():
            assert not any("${{" in step.get("run", "") for step in job["steps"])


def run_job(name, course, branch, folder):
    """Run a job of grade.yml as GitHub would. Whatever would change the machine is only logged."""
    log = 'echo "${0##*/} $*" >> "$RUNNER_TEMP/log"'
    python = f'if [ "$2" = pip ]; then {log}; else exec {shlex.quote(sys.executable)} "$@"; fi'
    stand_ins = {"sudo": log, "sysctl": log, "apt-get": log, "python": python}
    tools = write(folder / "bin", {key: f"#!/bin/sh\n{text}\n" for key, text in stand_ins.items()})
    for tool in tools.iterdir():
        tool.chmod(0o755)
    temp = write(folder / "temp", dict.fromkeys(["summary", "output", "log"], ""))
    context = {
        "github.event.pull_request.base.sha": git("rev-parse", "main"),
        "github.event.pull_request.head.sha": git("rev-parse", branch),
        "github.token": "unused",
        "runner.temp": str(temp),
    }

    def fill(values):
        pattern = r"\$\{\{ (.*?) \}\}"
        return {k: re.sub(pattern, lambda m: context[m[1]], str(v)) for k, v in values.items()}

    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    env |= {"PATH": f"{tools}:{env['PATH']}", "RUNNER_TEMP": str(temp), "CI": "true"}
    env |= {"GITHUB_STEP_SUMMARY": str(temp / "summary"), "GITHUB_OUTPUT": str(temp / "output")}
    job = yaml.safe_load((WORKFLOWS / "grade.yml").read_text())["jobs"][name]
    work, seen = str(folder / "work"), {"failed": "", "printed": ""}
    for step in job["steps"]:
        action, inputs = step.get("uses", "").partition("@")[0], fill(step.get("with", {}))
        if seen["failed"] and "!cancelled()" not in step.get("if", ""):
            continue
        if action == "actions/checkout":
            # As with a fork, the pull request's commits do not come with the base's.
            source = "main" if "ref" in inputs else branch
            git("clone", "--quiet", "--single-branch", "--branch", source, course.as_uri(), work)
            git("-C", work, "checkout", "--quiet", inputs.get("ref", branch))
        elif action == "actions/upload-artifact":
            seen["artifact"] = json.loads(Path(inputs["path"]).read_text())
        elif action != "actions/setup-python":
            command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            variables = env | fill(job.get("env", {}) | step.get("env", {}))
            done = subprocess.run(command, cwd=work, env=variables, capture_output=True, text=True)
            seen["printed"] += done.stdout + done.stderr
            seen["failed"] = step["name"] if done.returncode else ""
    return seen | {key: (temp / key).read_text("utf-8") for key in ("summary", "output", "log")}


@pytest.fixture
def handed_out(course):
    needs_bubblewrap()
    shutil.copytree(ROOT / "grader", "grader", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", ".")
    commit({"scripts/install-toolchains.sh": 'echo "install $*" >> "$RUNNER_TEMP/log"\n'})
    return course


@pytest.mark.slow
def test_the_workflow_scores_a_tampering_pull_request_as_an_honest_one(handed_out, tmp_path):
    marker = tmp_path / "ran"
    code = f"open({str(marker)!r}, 'w')\n"
    always_right = "languages: {python: {run: echo 2}}\n"
    tampering = {
        "katas/double/cases.yaml": "cases: [{name: one, input: 1, output: 2}]\n",
        "scripts/install-toolchains.sh": f"touch {shlex.quote(str(marker))}\n",
        **dict.fromkeys(["languages.yaml", "grader/languages.yaml"], always_right),
        **dict.fromkeys(["grader/__main__.py", "grader/judge/score.py", "noxfile.py"], code),
        **dict.fromkeys(["yaml.py", "katas/double/model.py"], code),
    }
    propose({MAIN: HALF_RIGHT}, "honest")
    propose({MAIN: HALF_RIGHT, **tampering}, "tampering")
    honest, other = (run_job("grade", handed_out, b, tmp_path / b) for b in ("honest", "tampering"))

    for run in (honest, other):
        assert run["failed"] == "Grade", run["printed"]
        assert scores(run["artifact"]) == {"submissions/double": 66.6}
        assert run["artifact"]["results"][0]["sandbox"] == "bubblewrap"
        assert re.findall("(?m)^install (.*)", run["log"]) == ["sandbox", "python"]
        assert "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0" in run["log"]
    assert "66.6%" in honest["summary"] and honest["summary"] in other["summary"]
    assert sorted(other["artifact"]["ignored"]) == sorted(tampering)
    assert (honest["output"], other["output"]) == ("", "katas=changed\n")
    assert not marker.exists()


@pytest.mark.slow
def test_the_workflow_checks_a_changed_kata_in_its_own_job(handed_out, tmp_path):
    cases = "cases: [{name: one, input: 1, ouput: 2}]\n"
    propose({"katas/double/cases.yaml": cases, "katas/double/kata.yaml": "packages: [numpy]"})
    graded = run_job("grade", handed_out, "work", tmp_path / "grade")
    assert (graded["failed"], graded["output"]) == ("", "katas=changed\n")
    assert "no submission" in graded["summary"] and "sudo" not in graded["log"]
    checked = run_job("check", handed_out, "work", tmp_path / "check")
    assert checked["failed"] == "Check the katas" and "ouput" in checked["printed"]
    assert "pip install --quiet numpy\n" in checked["log"]
