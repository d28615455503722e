"""The front door: `nox -s grade -- katas/attacks` is `kata grade katas/attacks`, with set-up."""

import itertools
import os
import sys
import sysconfig
from pathlib import Path

import nox

ROOT = Path(__file__).resolve().parent
COMMANDS = "grade run start list doctor check new generate import handout pr class".split()  # noqa: SIM905
CHORES = ["tests", "lint", "bench"]
WITH_BYTECODE = {"PYTHONDONTWRITEBYTECODE": None}

nox.options.sessions = ["list"]
nox.options.default_venv_backend = "none"


def environment(session: nox.Session, *extras: str) -> Path:
    """A virtual environment with the grader's needs, installed again only when they change."""
    folder = ROOT / ".nox" / "-".join(["grader", str(sys.implementation.cache_tag), *extras])
    stamp, wanted = folder / "installed.toml", (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print("Setting up. This happens once.", file=sys.stderr)
        project = nox.project.load_toml(ROOT / "pyproject.toml")
        lists = project["dependency-groups"] | project["project"]["optional-dependencies"]
        needs = project["project"]["dependencies"] + [need for e in extras for need in lists[e]]
        session.run(sys.executable, "-m", "virtualenv", str(folder), silent=True, log=False)
        session.run(python_of(folder), "-m", "pip", "install", *needs, silent=True, log=False)
        stamp.write_bytes(wanted)
    return folder


def python_of(folder: Path) -> str:
    return str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def kata(session: nox.Session) -> None:
    """Run the `kata` command of this name. `-- --help` lists its options."""
    # In nox's own process: starting a second Python would be much of the wait.
    on_cluster = any(word.startswith("--scheduler") for word in session.posargs)
    folder = environment(session, "cluster") if on_cluster else environment(session)
    scheme = "nt" if os.name == "nt" else "posix_prefix"
    sys.path[:0] = [str(ROOT), sysconfig.get_path("purelib", scheme, {"base": str(folder)})]
    sys.dont_write_bytecode = False
    as_module = Path(sys.argv[0]).name == "__main__.py"
    python = "py" if os.name == "nt" else "python3"
    os.environ["KATA_NOX"] = f"{python} -m nox" if as_module else "nox"
    from grader.cli import main

    os.chdir(session.invoked_from)  # nox starts every session in ROOT, and paths are the user's.
    status = main([session.name, *session.posargs])
    os.chdir(ROOT)
    if status:
        options = itertools.takewhile(lambda word: word != "--", sys.argv)
        if len({*COMMANDS, *CHORES}.intersection(options)) > 1:
            session.error(f"exit status {status}")  # Lets the other sessions run.
        sys.exit(status)  # All is said, and nox's own "failed" would read as a crash.


def tests(session: nox.Session) -> None:
    """Run the test suite. `-- --slow` adds the slow tests."""
    extras = ["test", "cluster"] if "--slow" in session.posargs else ["test"]
    python = python_of(environment(session, *extras))
    session.run(python, "-m", "pytest", "-n", "auto", *session.posargs, env=WITH_BYTECODE)


def lint(session: nox.Session) -> None:
    """Run ruff on all Python, mypy on the source, and import-linter on the grader's layers."""
    python = python_of(environment(session, "lint", "cluster"))
    session.run(python, "-m", "ruff", "check", ".")
    session.run(python, "-m", "ruff", "format", "--check", ".")
    lint_imports = Path(python).with_name("lint-imports")
    session.run(lint_imports, "--no-cache", "--no-logo", external=True)
    tools = [*Path().glob("benchmarks/*.py"), *Path().glob("integrations/*/*.py")]
    session.run(python, "-m", "mypy", "grader", "noxfile.py", *map(str, tools))
    # Every kata has a solution.py, and mypy takes only one module of a name at a time.
    for folder in sorted([*Path().glob("katas/*/"), *Path().glob("student_templates/*/python")]):
        session.run(python, "-m", "mypy", *map(str, folder.glob("*.py")), silent=True, log=False)


def bench(session: nox.Session) -> None:
    """Measure speed, or `-- accuracy`, or `-- classes`."""
    name, *rest = session.posargs or ["speed"]
    python = python_of(environment(session, "bench"))
    session.run(python, "-m", f"benchmarks.{name}", *rest, env=WITH_BYTECODE)


for command in COMMANDS:
    nox.session(name=command)(kata)
if (ROOT / "tests").is_dir():  # A handout has none of these.
    for chore in (tests, lint, bench):
        nox.session(chore)
