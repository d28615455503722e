"""Lends a program some of the packages that are installed beside the grader, and no others."""

import os
import re
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from grader import cache
from grader.errors import MachineError
from grader.load.kata.cases import Input
from grader.load.submission import Submission
from grader.messages import _
from grader.run.sandbox.box import Box, Executable
from grader.run.sandbox.modes import Sandbox
from grader.run.toolchain import TOOL_LIMITS, Toolchain
from grader.text import decode

if TYPE_CHECKING:
    from importlib.metadata import Distribution

FOLDER = ".packages"
# Numerical libraries would start a thread for each core, and plotting would look for a screen.
SETTINGS = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MPLBACKEND": "Agg"}


def with_packages(
    program: Executable, source: Submission, toolchain: Toolchain, sandbox: Sandbox
) -> Executable:
    """Raises MachineError unless each of the source's packages can be imported in the sandbox."""
    how = source.language.packages
    if not (source.packages and how.get("path")):
        return program
    installed = [(each, os.stat(each).st_mtime) for each in sys.path[1:] if os.path.isdir(each)]
    key = "packages", source.packages, installed, toolchain.identity(), sandbox.mode
    known = cache.recall(key)
    modules, paths = known or _locate(source.packages)

    links = program.folder / FOLDER
    links.mkdir()
    links.chmod(0o755)
    folders = [f"{{dir}}/{FOLDER}"]
    try:
        for path in paths:
            (links / os.path.basename(path)).symlink_to(path)
    except OSError:  # Windows lets few users make links.
        folders = sorted({os.path.dirname(path) for path in paths})
    search = os.pathsep.join(filter(None, (program.env.get(how["path"]), *folders)))
    env = {**SETTINGS, **program.env, how["path"]: search}
    program = program._replace(env=env, readable=(*program.readable, *paths))

    if not known and how.get("check"):
        with Box(sandbox, program) as box:
            for module in modules:
                command = toolchain.command(how["check"], {"module": [module]})
                if not (run := box.run(Input.of(""), TOOL_LIMITS, command)).ok:
                    reason = decode(run.stderr).strip().rpartition("\n")[2]
                    raise MachineError(
                        _(
                            "The package {name} is installed, but programs cannot import it "
                            "(sandbox: {mode}): {reason}\nNothing was graded. "
                            "Install the grader and the package where every user can read them.",
                            name=module,
                            mode=sandbox.mode,
                            reason=reason,
                        )
                    )
    if not known:
        cache.store(key, [modules, paths])
    return program


def _locate(names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The modules that are named, and the files and folders of those and of all that they need."""
    wanted = {name: _providers(name) for name in names}
    if missing := [name for name in names if not wanted[name]]:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise MachineError(
            _(
                "This kata needs Python packages that this machine lacks: {names}.\n"
                "To install it: {python} -m pip install {packages}",
                names=", ".join(missing),
                python=python,
                packages=shlex.join(missing),
            )
        )
    paths: dict[str, str] = {}
    pending = [each for name in names for each in wanted[name]]
    seen = set()
    while pending:
        distribution = pending.pop()
        if distribution.name not in seen:
            seen.add(distribution.name)
            paths = {**_contents(distribution), **paths}
            for line in distribution.requires or ():
                if not re.search(r"\bextra\s*==", line):
                    pending += _distribution(re.split(r"[^\w.-]", line)[0])
    modules = [name for name in names if name in paths or f"{name}.py" in paths]
    return modules, sorted(paths.values())


def _providers(name: str) -> "list[Distribution]":
    """A package may be named as pip knows it, or as it is imported."""
    from importlib import metadata

    return _distribution(name) or [
        each for each in metadata.distributions() if {name, f"{name}.py"} & set(_contents(each))
    ]


def _distribution(name: str) -> "list[Distribution]":
    """None is found for a requirement that is only for other systems."""
    from importlib import metadata

    return list(metadata.distributions(name=name))[:1]


def _contents(distribution: "Distribution") -> dict[str, str]:
    """Its files and folders at the top of site-packages, by name."""
    tops = {file.parts[0] for file in distribution.files or ()}
    for module in (distribution.read_text("top_level.txt") or "").split():  # Debian lists no files.
        tops |= {module, f"{module}.py"}
    paths = {top: Path(str(distribution.locate_file(top))) for top in tops - {"..", "__pycache__"}}
    return {top: str(path.resolve()) for top, path in paths.items() if path.exists()}
