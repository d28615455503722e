import ast
import re

import pytest

from tests.support import ROOT, kata

LAYERS = [
    "sandbox",
    "load",
    "build",
    "run",
    "judge",
    "diagnose",
    "report",
    "authoring",
    "classroom",
]


@pytest.mark.parametrize("layer", LAYERS)
def test_no_stage_imports_a_later_one_or_prints(layer):
    later = {f"grader.{name}" for name in (*LAYERS[LAYERS.index(layer) + 1 :], "commands")}
    files = [
        path for path in (ROOT / "grader" / layer).rglob("*.py") if "template" not in path.parts
    ]
    assert files
    for path in files:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        assert not later & {".".join(module.split(".")[:2]) for module in modules}, path
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        assert layer == "report" or "print" not in names, path


def test_the_manuals_links_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 30
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_the_track():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    track = re.findall(r"(?m)^\| \[([\w-]+)\]\(katas/\1\) \| (\w+) \| (.*) \|$", readme)
    listed = [re.split(r"  +", line) for line in kata("list").stdout.splitlines()[2:-2]]
    assert [list(row) for row in track] == listed
