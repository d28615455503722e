import ast
import re

from tests.support import ROOT, kata


def test_only_commands_and_reports_print():
    stages = ("load", "run", "judge", "explain", "authoring", "classroom")
    files = [path for stage in stages for path in (ROOT / "grader" / stage).rglob("*.py")]
    assert len(files) > 40
    for path in (path for path in files if "template" not in path.parts):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert "print" not in {node.id for node in nodes if isinstance(node, ast.Name)}, path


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
