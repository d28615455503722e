"""index.html, as text and in a browser."""

import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import markupsafe
import pytest

from tests.class_support import RIGHT_FOR_POSITIVES, column, run_class
from tests.support import DOUBLE, make_kata, missing, write

TRAPS = """\
traps:
  - id: squared
    title: Squared instead of doubled
    hint: Multiply by two.
    forms:
      - edit: {"2 * int(input())": "int(input()) ** 2"}
"""
MARKUP = "</pre></template><script>document.title='taken'</script>"
PROBE = """<script>
const names = () => [...document.querySelectorAll("tbody tr:not([hidden]) button")];
const order = () => names().map((button) => button.textContent);
const seen = {title: document.title};
const heading = document.querySelectorAll("th button")[1];
heading.click(); seen.up = order();
heading.click(); seen.down = order();
names().find((button) => button.textContent === "eve").click();
seen.feedback = document.querySelector("dialog[open]").textContent;
document.querySelector("[data-find]").click(); seen.trapped = order();
const box = document.querySelector("input");
box.value = "ANN"; box.dispatchEvent(new Event("input")); seen.found = order();
document.body.textContent = JSON.stringify(seen);
</script>"""


def graded_page():
    make_kata({"solution.py": DOUBLE, "traps.yaml": TRAPS})
    write("in", {"ann.py": DOUBLE, "bo.py": RIGHT_FOR_POSITIVES, "di.py": "print(int(input())**2)"})
    write("in", {"cy.py": "print(abs(int(input()) * 2))", "eve.py": f"print({MARKUP!r})"})
    write("in", {"a&lt/notes.txt": ""})
    run_class()
    return Path("out/index.html").read_text("utf-8")


def test_a_group_of_unexplained_students_becomes_a_trap():
    page = graded_page()
    assert MARKUP not in page and markupsafe.escape(MARKUP) in page and "a&amp;lt" in page
    assert not re.search(r"https?:|src=|href=", page)
    group = re.search(r"2 students</b> bo, cy<.*?</details>", page, re.S)[0]
    given, expected, actual, lines = re.findall(r"<pre>(.*?)</pre>", group, re.S)
    assert (given, expected, actual) == ("-3", "-6", "6")
    make_kata({"traps.yaml": TRAPS + lines, lines.split()[-1]: RIGHT_FOR_POSITIVES})
    run_class()
    traps = column("double traps")
    assert traps["di"] == "squared" and traps["bo"] == traps["cy"] == lines.split()[2]


@pytest.mark.slow
def test_the_page_in_chromium():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    browser = next(filter(None, found), None) or missing("needs Chromium")
    probed = write(".", {"probed.html": (graded_page() + PROBE).encode()}) / "probed.html"
    command = [browser, "--headless", f"--user-data-dir={Path('profile').resolve()}"]
    command += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    command += ["--disable-quic", "--no-first-run", "--dump-dom", probed.as_uri()]
    command += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200).stdout
    seen = json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.S)[1]))
    assert seen["title"] == "Class results: double"
    assert seen["up"] == ["a&lt", "di", "eve", "bo", "cy", "ann"]
    assert seen["down"] == ["ann", "bo", "cy", "di", "eve", "a&lt"]
    assert MARKUP in seen["feedback"]
    assert seen["trapped"] == ["di"] and seen["found"] == ["ann"]
