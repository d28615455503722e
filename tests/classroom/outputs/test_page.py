"""index.html, as a file and in real Chromium."""

import re
from pathlib import Path

import pytest

from tests.classroom.support import RIGHT_FOR_POSITIVES, column, on_the_page, run_class, text
from tests.support import DOUBLE, kata, make_kata, write
from tests.web.support import chromium

SOLUTION = "n = int(input())\nanswer = 2 * n\nprint(answer)\n"
TRAPS = """\
traps:
  - id: missing-sign
    title: Loses the `-` on diamonds
    hint: Keep the sign.
    forms: [{edit: {"2 * n": "2 * abs(n)"}}]
  - id: one-alone
    title: Leaves one alone
    hint: One is doubled too.
    forms: [{edit: {"print(answer)": "print(1 if n == 1 else answer)"}}]
"""
MARKUP = "</pre></script><img src=x onerror=\"document.title='taken'\"><!--"
ROSTER = """\
id,name,section
ann,Zoë Ash,Monday
bo,Sam Lee,Monday
cy,Sam Lee,Friday
di,,Friday
eve,,Friday
flo,,Monday
gil,,Friday
nil,,Monday
a&lt,,Friday
"""
BOTH_TRAPS = "n = int(input())\nprint(1 if n == 1 else 2 * abs(n))\n"
LONG = """\
def twice(number):
    total = 0
    for step in range(2):
        total = total + number * (step - step + 1)
    while total > 1000000 and step < 5:
        step += 1
    return [total][0 if number > -100 else 1]


print(twice(int(input().strip().split()[0])))
"""
DEEP = "def down(n):\n    return up(n)\ndef up(n):\n    return down(n)\nprint(down(input()))\n"
slow = pytest.mark.slow


def two_katas():
    hidden = "cases: [{name: far below, input: -777, output: -1554, hidden: true, group: secret}]"
    files = {"solution.py": SOLUTION, "traps.yaml": TRAPS, "kata.yaml": "title: Twice over"}
    make_kata(files | {"cases.hidden.yaml": hidden})
    make_kata({"kata.yaml": "title: Once more"}, "again")
    doubles = {"ann": DOUBLE, "bo": BOTH_TRAPS, "cy": RIGHT_FOR_POSITIVES, "di": DEEP}
    doubles |= {"eve": f"print({MARKUP!r})", "flo": LONG, "gil": LONG.replace("total", "both")}
    write("in", {f"{name}/double.py": source for name, source in doubles.items()})
    write("in", {"flo/again.py": LONG, "gil/again.py": LONG, "a&lt/notes.txt": ""})
    write(".", {"roster.csv": ROSTER, "adjust.csv": "student,kata,add\ncy,double,5\n"})
    options = "--roster", "roster.csv", "--adjust", "adjust.csv", "--quick", "--similar"
    run_class(*options, katas=["double", "again"])


def test_the_page_needs_no_network_and_no_text_can_end_its_data():
    make_kata()
    write("in", {"eve.py": f"print({MARKUP!r})"})
    run_class("--quick")
    assert "<img" not in text("index.html") and not re.search('https?:|src="', text("index.html"))
    details = on_the_page()[1]["eve"]
    assert MARKUP in details["works"]["double"]["result"]["example"]["actual"]
    assert "&lt;img" in details["feedback"] and "<img" not in details["feedback"]


@slow
def test_the_page_in_chromium():
    two_katas()
    with chromium() as context:
        page = context.new_page()
        for job in (filtering, causes, a_dispute, copies, on_a_phone):
            page.goto("about:blank")
            page.goto(Path("out/index.html").resolve().as_uri())
            job(page)
            assert page.title() == "Class results: Twice over, Once more"


def listed(page):
    return page.locator("#students tbody td:first-child").all_text_contents()


def filtering(page):
    from playwright.sync_api import expect

    summary, search = page.locator(".kata").first, page.get_by_label("Search")
    page.keyboard.press("Tab")
    expect(search).to_be_focused()
    expect(summary).to_contain_text("7 final marks")
    page.get_by_label("section").select_option("Monday")
    expect(summary).to_contain_text("3 final marks · mean 66.7 · median 75 · 1 missing")
    assert summary.locator(".scores b").all_text_contents() == [
        *[""] * 2,
        "1",
        *[""] * 4,
        "1",
        "",
        "",
        "1",
    ]
    assert set(summary.locator(".cause summary b").all_text_contents()) == {"1"}
    summary.get_by_text("on diamonds").click()
    summary.get_by_text("List them below").click()
    assert listed(page) == ["Sam Lee bo"]
    page.reload()
    expect(page.locator("output")).to_have_text(
        "Showing 1 of 9 students, with: Loses the - on diamonds"
    )
    page.go_back()
    expect(page.locator("#students tbody tr")).to_have_count(4)
    page.get_by_text("Show all").click()

    found = {}
    for words in ("Mon", "ZOE", "missing", "diamonds"):
        search.fill(words)
        found[words] = [name.split()[-1] for name in listed(page)]
    assert found["Mon"] == ["ann", "bo", "flo", "nil"] and found["ZOE"] == ["ann"]
    assert found["diamonds"] == ["bo", "cy"] and "flo" not in found["missing"]
    page.get_by_label("Kata").select_option(label="Once more")
    assert listed(page) == [] and page.locator(".kata h2").all_text_contents() == ["Once more"]
    page.get_by_text("Show all").click()

    page.get_by_label("Mark from").fill("1")
    for _direction in ("up", "down"):
        page.locator("#students th").get_by_text("Twice over").click()
    page.locator("#students").get_by_role("button", name="Zoë Ash").click()
    page.reload()
    expect(page.locator("dialog h2").first).to_have_text("Zoë Ash")
    assert [name.split()[-1] for name in listed(page)] == ["ann", "flo", "gil", "cy", "bo"]
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()


def causes(page):
    from playwright.sync_api import expect

    def example_of(title):
        cause = page.locator(".cause", has=page.locator("summary", has_text=title))
        if cause.get_attribute("open") is None:
            cause.locator("summary").click()
        expect(cause.locator(".example")).to_be_visible()
        return cause, [each.strip() for each in cause.locator(".boxes pre").all_text_contents()]

    cause, _example = example_of("on diamonds")
    expect(cause.locator(".names")).to_contain_text("Sam Lee (bo), Sam Lee (cy)")
    expect(cause).to_contain_text("For example, Sam Lee (cy)")
    page.get_by_label("section").select_option("Monday")  # Its one student has both traps.
    assert example_of("on diamonds")[1] == ["-3", "-6", "6"]
    assert example_of("Leaves one alone")[1] == ["1", "2", "1"]
    assert "`" not in page.locator("main").inner_text()


def a_dispute(page):
    from playwright.sync_api import expect

    view = page.locator("dialog")
    page.locator("#students tr", has_text="cy").get_by_role("button").click()
    expect(view.locator(".sums")).to_have_text("Your program50%Added by staff+5%Final mark55%")
    rows = view.locator(".figures tbody tr").all_inner_texts()
    assert rows == ["Other cases\t2 of 3\t2 of 3", "secret\t0 of 1\t0 of 1", "All\t2 of 4\t2 of 4"]
    hidden = view.locator(".case", has_text="far below")
    hidden.locator("summary").click()
    assert hidden.locator("pre").all_inner_texts() == ["-777\n", "-1554\n", "1554\n"]
    view.get_by_text("The feedback, as it is sent").click()
    expect(view.locator(".feedback")).to_contain_text("Keep the sign.")
    assert "-777" not in view.locator(".feedback").inner_text()

    page.keyboard.press("j")
    expect(view.locator(".who h2")).to_have_text("di")
    view.locator(".case summary").first.click()
    expect(view.locator(".case .error").first).to_contain_text("RecursionError")
    page.keyboard.press("j")
    expect(view.locator(".source")).to_contain_text("</pre></script><img")
    page.keyboard.press("Escape")
    expect(page.locator("#students").get_by_role("button", name="eve")).to_be_focused()


def copies(page):
    from playwright.sync_api import expect

    renamed, same = page.locator(".copies").all()
    expect(renamed.locator("p").first).to_have_text("1 pair")
    expect(same.locator("li")).to_have_text("100%flo and gil identical")
    renamed.get_by_role("button").click()
    view = page.locator("dialog")
    expect(view).to_contain_text("4 of 10 lines differ")
    assert view.locator(".marked .number").all_text_contents() == list("22445577")
    assert view.locator("h3 b").all_text_contents() == ["75", "75"]


def on_a_phone(page):
    def faults():
        return page.evaluate("""() => [
            ...[...document.querySelectorAll("html, section, dialog")].filter(
                (each) => each.scrollWidth > each.clientWidth),
            ...[...document.querySelectorAll("button, summary, select, input")].filter(
                (each) => each.offsetHeight && Math.min(each.offsetHeight, each.offsetWidth) < 44),
        ].map((each) => each.outerHTML.slice(0, 80))""")

    page.set_viewport_size({"width": 390, "height": 700})
    for summary in page.locator(".cause > summary").all():
        summary.click()
    assert faults() == []
    page.locator("#students").get_by_role("button", name="eve").click()
    page.locator(".sums").wait_for()
    assert faults() == []


@slow
def test_an_unnamed_group_becomes_a_trap_that_check_accepts():
    odd = "n = int(input())\nprint({5: 11}.get(n, 2 * n))\n"
    make_kata({"solution.py": DOUBLE})
    write("in", {"ann.py": odd, "bo.py": f"{odd}# Mine.\n", "cy.py": odd.replace("11", "12")})
    run_class("--quick")
    with chromium() as context:
        page = context.new_page()
        page.goto(Path("out/index.html").resolve().as_uri())
        titles = page.locator(".cause summary").all_text_contents()
        assert [title.partition(": ")[2] for title in titles] == [
            "gives 11, not 10, for 52",  # Each ends in its count.
            "gives 12, not 10, for 51",
        ]
        page.locator(".cause summary").first.click()
        lines = page.locator(".trap").text_content()
        assert "Read ann.py by ann" in page.locator(".cause").first.text_content()
    make_kata({"traps.yaml": f"traps:\n{lines}\n", lines.split()[-1]: odd})
    kata("check", "double", status=0)
    run_class("--quick")
    assert column("double traps")["ann"] == column("double traps")["bo"] == lines.split()[2]
