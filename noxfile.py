"""The grader, with set-up: `nox -s grade -- mines` is `kata grade mines`."""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import itertools
import logging
import os
import runpy
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path

import nox

ROOT = Path(__file__).resolve().parent
TABLES = runpy.run_path(str(ROOT / "grader" / "commands" / "__init__.py"))
COMMANDS = TABLES["COMMANDS"]
# A handout has none of these.
CHORES = ["tests", "lint", "bench"] if (ROOT / "tests").is_dir() else []
# The last ESLint that runs on Debian 12's Node.
ESLINT = "eslint@9.39.5", "@eslint/js@9.39.5", "globals@17.15.1"
WITH_BYTECODE = {"PYTHONDONTWRITEBYTECODE": None}
IS_OLD_PYTHON = sys.version_info < (3, 10)
AS_MODULE = Path(sys.argv[0]).name == "__main__.py"
NOX = f"{'py' if os.name == 'nt' else 'python3'} -m nox" if AS_MODULE else "nox"

nox.options.sessions = ["list"]
nox.options.default_venv_backend = "none"


def _(sentence: str, **values: object) -> str:
    """The grader's messages need no library, but an old Python cannot import them."""
    if IS_OLD_PYTHON:
        return sentence.format(**values)
    from grader import messages

    return messages._(sentence, **values)


def require_new_enough() -> None:
    """`nox.needs_version` would not say what to do about it."""
    if IS_OLD_PYTHON or not hasattr(nox, "project"):
        stop(
            _(
                "The grader needs Python 3.10 or newer and nox 2024.4.15 or newer, and this {name} "
                'is older.\n"Setting up" in docs/students.md says how to install a new one.',
                name="Python" if IS_OLD_PYTHON else "nox",
            )
        )


def sessions_asked_for() -> list[str]:
    """The words after `-s`. Those that nox would only call unknown get a way on."""
    own = list(itertools.takewhile(lambda word: word != "--", sys.argv))
    flag = next((n for n, word in enumerate(own) if word in ("-s", "--session", "--sessions")), 0)
    names = list(itertools.takewhile(lambda word: word[:1] != "-", own[flag + 1 :])) if flag else []
    known = [*COMMANDS, *CHORES]
    if names and names[0] not in known:
        stop(no_such_command(names[0], known))
    if not set(names) <= set(known):
        rest = (f'"{word}"' if " " in word else word for word in sys.argv[flag + 2 :])
        meant = " ".join(word for word in rest if word != "--")
        command = f"{NOX} -s {names[0]} -- {meant}"
        stop(_("Put `--` after the command's name: {command}", command=command))
    return names


def no_such_command(word: str, known: list[str]) -> str:
    import difflib

    if close := difflib.get_close_matches(word.lower(), known, n=1, cutoff=0.7):
        advice = _("Did you mean `{name}`?", name=close[0])
        return _("There is no command `{word}`. {suggestion}", word=word, suggestion=advice)
    lines = [
        _("There is no command `{word}`. A student needs these:", word=word),
        *(f"  {name:<7} {_(COMMANDS[name])}" for name in TABLES["FOR_STUDENTS"]),
        _("Type one like this: {command}", command=f"{NOX} -s show -- KATA"),
        _("For the other commands: {command}", command=f"{NOX} -l"),
    ]
    return "\n".join(lines)


def stop(message: str) -> None:
    print(message, file=sys.stderr)
    sys.exit(2)


def environment(session: nox.Session, *extras: str) -> Path:
    """A virtual environment with the grader's needs, installed again only when they change."""
    folder = ROOT / ".nox" / "-".join(["grader", str(sys.implementation.cache_tag), *extras])
    stamp, wanted = folder / "installed.toml", (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(_("Setting up. This happens once, and needs the internet."), file=sys.stderr)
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
    """Run the `kata` command of the session's name."""
    # In nox's own process: starting a second Python would be much of the wait.
    extras = ["web"] if session.name in ("serve", "mark") else []
    if any(word.startswith("--scheduler") for word in session.posargs):
        extras.append("cluster")
    folder = environment(session, *extras)
    scheme = "nt" if os.name == "nt" else "posix_prefix"
    sys.path.insert(1, sysconfig.get_path("purelib", scheme, {"base": str(folder)}))
    os.environ["KATA_NOX"] = NOX
    from grader.cli import main

    os.chdir(session.invoked_from)  # nox starts every session in ROOT, and paths are the user's.
    logging.disable(logging.DEBUG)  # nox would print every library's debugging lines.
    status = main([session.name, *session.posargs])
    os.chdir(ROOT)
    if status:
        if len(ASKED_FOR) > 1:
            session.error(f"exit status {status}")  # Lets the other sessions run.
        sys.exit(status)  # All is said, and nox's own "failed" would read as a crash.


def described(about: str) -> Callable[[nox.Session], None]:
    """`nox -l` shows a function's docstring, so each command needs a function of its own."""

    def command(session: nox.Session) -> None:
        kata(session)

    command.__doc__ = about
    return command


def tests(session: nox.Session) -> None:
    """Run the test suite. `-- --slow` adds the slow tests."""
    extras = ["test", "cluster", "web", "browser"] if "--slow" in session.posargs else ["test"]
    python = python_of(environment(session, *extras))
    session.run(python, "-m", "pytest", "-n", "auto", *session.posargs, env=WITH_BYTECODE)


def lint(session: nox.Session) -> None:
    """Run ruff on all Python, mypy and ESLint on the source, and import-linter on its layers."""
    python = python_of(environment(session, "lint", "cluster", "web", "browser"))
    session.run(python, "-m", "ruff", "check", ".")
    session.run(python, "-m", "ruff", "format", "--check", ".")
    lint_imports = Path(python).with_name("lint-imports")
    session.run(lint_imports, "--no-cache", "--no-logo", external=True)
    eslint(session)
    tools = [*Path().glob("benchmarks/*.py"), *Path().glob("integrations/*/*.py")]
    session.run(python, "-m", "mypy", "grader", "noxfile.py", *map(str, tools))
    # Every kata has a solution.py, and mypy takes only one module of a name at a time.
    for folder in sorted([*Path().glob("katas/*/"), *Path().glob("student_templates/*/python")]):
        session.run(python, "-m", "mypy", *map(str, folder.glob("*.py")), silent=True, log=False)


def eslint(session: nox.Session) -> None:
    folder = ROOT / ".nox" / "eslint"
    install = ["install", "--prefix", str(folder), "--no-audit", "--no-fund", "--ignore-scripts"]
    session.run("npm", *install, *ESLINT, external=True, silent=True)
    modules = folder / "node_modules"
    script, env = modules / "eslint/bin/eslint.js", {"NODE_PATH": str(modules)}
    options = ["--config", ".ci/eslint.config.cjs", "--max-warnings=0"]
    session.run("node", script, *options, "grader", env=env, external=True)


def bench(session: nox.Session) -> None:
    """Measure speed, or after `--`: suites, accuracy, blind, failing, classes, page or marking."""
    name, *rest = session.posargs or ["speed"]
    extras = ["web", "browser"] if name in ("page", "marking") else []
    python = python_of(environment(session, "bench", *extras))
    session.run(python, "-m", f"benchmarks.{name}", *rest, env=WITH_BYTECODE)


sys.path.insert(0, str(ROOT))
sys.dont_write_bytecode = False
require_new_enough()
ASKED_FOR = sessions_asked_for()
# To a beginner, nox's remarks read as errors, and "was successful" as a pass.
logging.getLogger("nox").addFilter(lambda record: "uv binary" not in str(record.msg))
if len(ASKED_FOR) <= 1 and not set(ASKED_FOR) & set(CHORES):
    logging.getLogger("nox").setLevel(logging.WARNING)

for command, about in COMMANDS.items():
    nox.session(name=command)(described(_(about)))
for chore in (tests, lint, bench) if CHORES else ():
    nox.session(chore)
