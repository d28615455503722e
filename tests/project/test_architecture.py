"""The rules of docs/architecture.md. Each is also shown some code that breaks it."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

from grader.commands import COMMANDS
from tests.support import ROOT, kata, missing, write

MAY_PRINT = ("cli.py", "commands/", "console/", "report/terminal.py")
# These run in processes of their own, whose streams are pipes.
OWN_PROCESS = (
    "authoring/importing/copied/",
    "authoring/template/",
    "explain/probes/predictor.py",
    "hosting/requirements.py",
    "languages/",
    "load/kata/script_host.py",
    "run/sandbox/launcher.py",
    "run/sandbox/starting.py",
)
PRINTERS = re.compile(
    r"""(?x) (builtins\.)?(print|input) | pprint\.pp(rint)? | traceback\.print_\w+
    | sys\.(__)?std(out|err)(__)? | warnings\.warn | rich\.(print|console\.Console)
    | grader\.report\.terminal\.(show|say|warn|ask|complain|clear|status_line)"""
)
LAYERS, SIBLINGS = "No stage imports a later one", "No circle among siblings"
STREAM_FILES = (1, 2, "/dev/stdout", "/dev/stderr", "/dev/tty")


def printing(source):
    """The lines that write to the user's terminal, under whatever name."""
    kinds = ast.Import, ast.ImportFrom, ast.AnnAssign, ast.Call, ast.Attribute, ast.Name
    nodes, names = [node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds)], {}
    for node in nodes:
        if isinstance(node, ast.Import):
            names |= {each.asname: each.name for each in node.names if each.asname}
        elif isinstance(node, ast.ImportFrom):
            names |= {each.asname or each.name: f"{node.module}.{each.name}" for each in node.names}
    fields = {node.target for node in nodes if isinstance(node, ast.AnnAssign)}

    def full_name(node):
        if isinstance(node, ast.Attribute):
            return f"{full_name(node.value)}.{node.attr}"
        return names.get(node.id, node.id) if isinstance(node, ast.Name) else ""

    def prints(node):
        if isinstance(node, ast.Call) and full_name(node.func) in ("open", "os.write", "os.fdopen"):
            return any(getattr(first, "value", None) in STREAM_FILES for first in node.args[:1])
        return node not in fields and PRINTERS.fullmatch(full_name(node))

    return sorted({node.lineno for node in nodes if prints(node)})


def files_that_print(package):
    paths = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    return {
        name: lines
        for name, path in paths.items()
        if not name.startswith(MAY_PRINT + OWN_PROCESS)
        and (lines := printing(path.read_text(encoding="utf-8")))
    }


def test_only_commands_print():
    assert files_that_print(ROOT / "grader") == {}
    assert [name for name in MAY_PRINT + OWN_PROCESS if not (ROOT / "grader" / name).exists()] == []


@pytest.mark.parametrize(
    "source",
    [
        "print(1)",
        "list(map(print, 'ab'))",
        "import sys; sys.stdout.write('a')",
        "import sys as system; system.stderr.buffer.write(b'a')",
        "from sys import stdout as out; out.write('a')",
        "import json, sys; json.dump(1, sys.__stdout__)",
        "import os; os.write(2, b'a')",
        "open('/dev/stdout', 'w')",
        "import traceback; traceback.print_exc()",
        "from grader.report.terminal import say; say('a')",
        "from grader.report import terminal; terminal.warn('a')",
    ],
)
def test_printing_is_noticed_in_any_folder_but_the_commands(source):
    files = ["classroom/sites/a.py", "new_stage/a.py", "pipeline.py", "report/table.py"]
    package = write("grader", dict.fromkeys([*files, "commands/a.py"], source))
    assert files_that_print(package) == {name: [1] for name in files}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "broken"),
    [
        ({}, []),
        ({"judge/a.py": "import grader.report"}, [LAYERS, SIBLINGS]),
        ({"new_stage.py": ""}, [LAYERS]),
        (
            {
                "report/a.py": "import grader.report.b",
                "report/b.py": "def later():\n    import grader.report.a",
            },
            [SIBLINGS],
        ),
    ],
)
def test_import_linter_refuses_a_wrong_import(files, broken):
    command = shutil.which("lint-imports", path=Path(sys.executable).parent)
    if not command:
        missing("needs import-linter")
    shutil.copytree(ROOT / "grader", "grader", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", ".")
    write("grader", files)
    done = subprocess.run([command, "--no-cache"], capture_output=True, encoding="utf-8")
    assert re.findall(r"(?m)^(.*) BROKEN", done.stdout) == broken
    assert done.returncode == bool(broken), done.stdout


def circles(package):
    """import-linter looks among siblings only, and so not between a package and its modules."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = ((a, b) for a in graph.modules for b in graph.find_modules_directly_imported_by(a))
    return sorted((a, b) for a, b in imports if a < b and graph.chain_exists(b, a))


def test_no_module_imports_one_that_imports_it(monkeypatch, tmp_path):
    assert circles("grader") == []
    write("sample", {"__init__.py": "def f():\n    import sample.a", "a.py": "import sample"})
    monkeypatch.syspath_prepend(tmp_path)
    assert circles("sample") == [("sample", "sample.a")]


def broken_links(page):
    """Those to a file that is not there, or to a heading that the file lacks."""

    def anchors(path):
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    broken = []
    for link in re.findall(r"\]\((?!http)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


def test_the_manuals_links_lead_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
    assert len(pages) > 5
    assert {page: links for page in pages if (links := broken_links(page))} == {}


def test_the_reference_lists_just_the_commands_that_there_are():
    reference = (ROOT / "docs/reference/commands.md").read_text(encoding="utf-8")
    tables = reference.partition("## Commands for students")[2].partition("## Options")[0]
    assert sorted(re.findall(r"(?m)^\| `(\w+)", tables)) == sorted(COMMANDS)


def test_a_broken_link_is_noticed():
    links = ["b.md", "b.md#a-kata-s", "b.md#a-katas-files", "#top", "#end", "c.md", "https://c/d"]
    page = "# Top\n" + " ".join(f"[here]({link})" for link in links)
    folder = write(".", {"a.md": page, "b.md": "## A kata's `files`\n"})
    assert broken_links(folder / "a.md") == ["b.md#a-kata-s", "#end", "c.md"]


def test_the_readme_lists_the_track():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    track = re.findall(r"(?m)^\| \[([\w-]+)\]\(katas/\1\) \| (\w+) \| (.*) \|$", readme)
    listed = [re.split(r"  +", line) for line in kata("list").stdout.splitlines()[2:-2]]
    assert [list(row) for row in track] == listed
    assert sorted(row[0] for row in track) == sorted(path.name for path in ROOT.glob("katas/*/"))
