"""A site is one module and one line."""

import ast
import re

from grader.classroom.intake import download
from grader.classroom.sites.table import MODULES, SITES
from tests.classroom.support import column, run_class
from tests.support import DOUBLE, ROOT, make_kata, write


def test_the_manuals_example_grades_a_class(monkeypatch):
    manual = (ROOT / "docs" / "extending.md").read_text("utf-8")
    module = {}
    exec(re.search(r"(?s)## Adding a site.*?```python\n(.*?)```", manual)[1], module)
    monkeypatch.setattr(download, "SITES", [module["SITE"], *SITES])
    make_kata()
    write("in", {"ann@2027-02-01T21.26@a.py": "", "ann@2027-02-02T09.00@b.py": DOUBLE})
    run_class("--due", "2027-02-01", "--late", "10%")
    assert column() == {"ann": "90"}


def test_no_code_outside_a_sites_module_names_it():
    paths = list((ROOT / "grader" / "classroom").rglob("*.py"))
    assert len(paths) > len(MODULES)
    for path in (path for path in paths if path.name != "table.py"):
        code = ast.unparse(ast.parse(path.read_text("utf-8"))).lower()
        assert {name for name in MODULES if name in code} <= {path.stem}, path
