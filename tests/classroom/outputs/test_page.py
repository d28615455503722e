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

from grader import cache
from grader.classroom.marks import executor
from tests.classroom.support import RIGHT_FOR_POSITIVES, column, run_class
from tests.support import DOUBLE, kata, make_kata, missing, write

TRAPS = """\
traps:
  - id: missing-two
    title: Squared instead of doubled
    hint: Multiply by two.
    forms:
      - edit: {"2 * int(input())": "int(input()) ** 2"}
"""
MARKUP = "</pre></template><script>document.title='taken'</script>"
ROSTER = "id,name,section\nann,Zoë Ash,A\nbo,,A\ncy,,B\ndi,,B\neve,,B\na&lt,,B\nnil,,A\n"
# The page is in a frame as wide as a phone, which a headless window cannot be.
PROBE = """<iframe src="out/index.html" width="390" height="700"></iframe><script>
const frame = document.querySelector("iframe");
const loaded = () => new Promise((resolve) => (frame.onload = resolve));
const one = (selector) => frame.contentDocument.querySelector(selector);
const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
const order = () => all("tbody tr:not([hidden]) button").map((button) => button.textContent);
const overflows = (element) => element.scrollWidth > element.clientWidth;
function choose(name, value) {
  one(`[name=${name}]`).value = value;
  one(`[name=${name}]`).dispatchEvent(new Event("input"));
  return order();
}
function press(element, kind, clientX) {
  element.dispatchEvent(new MouseEvent(kind, { bubbles: true, clientX, clientY: 1 }));
}
loaded().then(async () => {
  const seen = { title: frame.contentDocument.title };
  const heading = all("th button")[1];
  heading.click(); seen.up = order();
  heading.click(); seen.down = order();
  all("details").forEach((each) => (each.open = true));
  one("[data-name=eve] button").click();
  seen.feedback = one("dialog[open]").textContent;
  seen.overflows = all("html, section, dialog, dialog pre").some(overflows);
  press(one("dialog pre"), "pointerdown", 100); press(one("dialog"), "click", 1);
  seen.open = [one("dialog").open];
  press(one("dialog"), "pointerdown", 1); press(one("dialog"), "click", 1);
  seen.open.push(one("dialog").open);
  seen.searched = ["ZOE", "missing", "squared instead"].map((text) => choose("text", text));
  one("#clear").click();
  seen.filtered = [choose("group1", "B"), choose("least", 1), choose("status", "passed")];
  one("[data-title^='double: Squared']").click();
  seen.focus = frame.contentDocument.activeElement.textContent;
  frame.contentWindow.location.reload();
  await loaded();
  seen.trapped = [order(), one("output").value];
  document.body.textContent = JSON.stringify(seen);
});
</script>"""


def graded_page():
    make_kata({"solution.py": DOUBLE, "traps.yaml": TRAPS})
    write("in", {"ann.py": DOUBLE, "bo.py": RIGHT_FOR_POSITIVES, "di.py": "print(int(input())**2)"})
    write("in", {"cy.py": "print(abs(int(input()) * 2))", "eve.py": f"print({MARKUP!r})"})
    write(".", {"in/a&lt/notes.txt": "", "roster.csv": ROSTER})
    run_class("--roster", "roster.csv", "--quick")
    return Path("out/index.html").read_text("utf-8")


def without_notes(monkeypatch):
    """As for mistakes that no explainer knows."""
    real = executor.grade_loaded

    def grade(*arguments, quick):
        result = real(*arguments, quick=quick)
        wrong = result.counterexample and not result.traps and result.counterexample.actual
        return result._replace(notes=(), unexplained=cache.digest(wrong) if wrong else "")

    monkeypatch.setattr(executor, "grade_loaded", grade)


def causes(page):
    """Each cause's title and count, with its part of the page."""
    found = re.findall(
        r'(?s)<details class="cause">.*?<span>(.*?)</span>.*?<b>(\d+)(.*?)</details', page
    )
    return {(title, int(count)): rest for title, count, rest in found}


def test_the_page_needs_no_network_and_shows_students_text_as_text():
    page = graded_page()
    assert MARKUP not in page and markupsafe.escape(MARKUP) in page and "a&amp;lt" in page
    assert not re.search(r"https?:|src=|href=", page)


def test_a_group_of_unexplained_students_becomes_a_trap_that_check_accepts(monkeypatch):
    without_notes(monkeypatch)
    group = causes(graded_page())["Wrong answers that fit no trap", 2]
    given, expected, actual, lines = re.findall(r"<pre>(.*?)</pre>", group, re.S)
    assert (given, expected, actual) == ("-3", "-6", "6") and "Read bo.py by bo" in group
    make_kata({"traps.yaml": TRAPS + lines, lines.split()[-1]: RIGHT_FOR_POSITIVES})
    kata("check", "double", status=0)
    run_class()
    traps = column("double traps")
    assert traps["di"] == "missing-two" and traps["bo"] == traps["cy"] == lines.split()[2]


def test_crashes_and_compile_errors_are_ranked_each_by_its_own_error(monkeypatch):
    without_notes(monkeypatch)
    make_kata({"solution.py": DOUBLE})
    write(
        "in", {"a.py": "print(input() - 1)", "b.py": "print([][int(input())])", "c.py": "print(("}
    )
    write("in", {"d.py": "x = [1]\nprint(x[9 + int(input())])"})
    run_class("--quick")
    found = causes(Path("out/index.html").read_text("utf-8"))
    crashes = [(title, count) for title, count in found if title.startswith("Crashes")]
    assert crashes == [("Crashes: IndexError", 2), ("Crashes: TypeError", 1)]
    assert any(title.startswith("Does not compile") for title, _ in found)
    assert not any("traps.yaml" in rest or "gives</h4>" in rest for rest in found.values())


@pytest.mark.slow
def test_the_page_in_chromium():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    browser = next(filter(None, found), None) or missing("needs Chromium")
    graded_page()
    make_kata({"solution.py": DOUBLE, "traps.yaml": TRAPS}, "again")
    write("again", {"bo.py": "print(int(input())**2)"})
    run_class("--submissions", "again", "--quick", katas=["again"])
    run_class("--roster", "roster.csv", "--quick")
    probe = write(".", {"probe.html": PROBE}) / "probe.html"
    command = [browser, "--headless", f"--user-data-dir={Path('profile').resolve()}"]
    command += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    command += ["--allow-file-access-from-files", "--virtual-time-budget=60000"]
    command += ["--disable-quic", "--no-first-run", "--dump-dom", probe.as_uri()]
    command += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200).stdout
    seen = json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.S)[1]))
    assert seen["title"] == "Class results: double, again"
    assert seen["up"] == ["a&lt", "nil", "di", "eve", "bo", "cy", "ann"]
    assert seen["down"] == ["ann", "bo", "cy", "di", "eve", "a&lt", "nil"]
    assert f"print({MARKUP!r})" in seen["feedback"] and "one, five, minus three" in seen["feedback"]
    assert "section: B" in seen["feedback"] and not seen["overflows"]
    assert seen["open"] == [True, False]
    assert seen["searched"] == [["ann"], ["nil"], ["bo", "di"]]
    assert seen["filtered"] == [["cy", "di", "eve", "a&lt"], ["cy"], []]
    assert seen["focus"] == "Students"
    assert seen["trapped"] == [["di"], "Showing 1 of 7, with double: Squared instead of doubled"]
