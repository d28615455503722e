"""`mark`, in real Chromium."""

import http.client
import shutil
from pathlib import Path

import pytest

from tests.classroom.support import ROSTER, column, run_class, text, uploaded
from tests.support import DOUBLE, ROOT, make_kata, write
from tests.web.support import Served, chromium

pytestmark = pytest.mark.slow
SIGNLESS = "n = int(input())\nprint(2 * abs(n))\n"
OPTIONS = (*ROSTER, "--quick", "--rubric", "style=20", "--due", "2027-02-01", "--late", "10%")
OPTIONS += ("--adjust", "adjust.csv")


def graded_class():
    make_kata({"solution.py": DOUBLE})
    write("in", {"ann.py": SIGNLESS, "bo.py": f"{SIGNLESS}# Mine.\n", "cy.py": DOUBLE})
    write(
        ".",
        {"roster.csv": "id\nann\nbo\ncy\ndi\n", "adjust.csv": "student,handed_in\ncy,2027-02-02"},
    )
    run_class(*OPTIONS)


def opened(context, served, student=""):
    page = context.new_page()
    page.goto(served.address + (student and f"#student={student}"))
    return page


def settled(page):
    """Once every save is answered and the files have followed."""
    page.get_by_text("All saved. The gradebook, upload and feedback are up to date.").wait_for()


def test_staff_mark_a_class_by_keyboard():
    from playwright.sync_api import expect

    graded_class()
    with Served("mark", "out") as served, chromium() as context:
        page = opened(context, served)
        keys, who, final = page.keyboard, page.locator(".who h2"), page.locator(".sums dd").last
        assert "token" not in page.url
        page.get_by_role("button", name="3 to mark").click()
        for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):  # Past the three headings.
            keys.press(key)
        expect(who).to_have_text("ann")
        for key in ("c", "ArrowDown", "Enter"):
            keys.press(key)
        keys.type("Why `abs`? <b>")
        keys.press("Tab")
        keys.type("-5\n")
        expect(page.locator(".code .comment")).to_contain_text("5% Why abs? <b>")
        expect(page.locator(".composer")).to_have_count(0)
        keys.type("r25\n")
        expect(page.locator(".tools")).to_contain_text("must be a number from 0 to 20")
        expect(page.locator("[name=style]")).to_be_focused()
        keys.press("Control+a")
        keys.type("15\n")
        expect(who).to_have_text("bo")
        expect(page.locator("[name=style]")).to_be_focused()

        page.locator(".line").nth(1).click()
        page.locator(".saved").get_by_role("button").click()
        page.get_by_text("Change all 2").first.click()
        page.get_by_label("Points of 100").fill("-10")
        page.get_by_text("Change everywhere").click()
        expect(page.locator(".code .comment b")).to_contain_text("10%")
        page.locator(".line").first.click()
        keys.type("Seen on a forum")
        page.locator(".composer").get_by_label("Private").check()
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.locator(".comment .tag")).to_have_text("private")
        page.get_by_label("Override").fill("70")
        keys.press("Alt+ArrowDown")
        expect(who).to_have_text("cy")
        page.locator("[name=style]").fill("20")
        keys.press("Tab")
        expect(final).to_have_text("90%")
        page.get_by_label("Extension").fill("2d")
        keys.press("Enter")
        expect(final).to_have_text("100%")
        page.get_by_role("button", name="Close").click()
        expect(page.locator("output")).to_contain_text("Showing 0 of 4")

        page.get_by_text("Show all").click()
        page.locator(".cause summary").click()
        page.get_by_text("Give one comment to these 2 students").click()
        keys.type("See the notes on signs.\n")
        expect(page.locator(".composer")).to_have_count(0)
        page.locator("#students").get_by_role("button", name="di").click()
        page.get_by_label("Excused").check()
        expect(final).to_have_text("excused")
        settled(page)
    assert column() == {"ann": "58.3", "bo": "70", "cy": "100", "di": "EX"}
    assert uploaded("double") == ["58.3", "70", "100", "EX"]
    ann, bo = text("feedback/ann.md"), text("feedback/bo.md")
    assert "line 2:\n\n```text\nprint(2 * abs(n))\n```\n\nWhy `abs`?" in ann and "Why `abs`?" in bo
    assert (
        "notes on signs" in ann and "notes on signs" in bo and "forum" not in bo + text("mail.csv")
    )


def test_a_quick_typists_digits_stay_in_their_own_boxes():
    graded_class()
    run_class(*OPTIONS, "--rubric", "tests=20")
    with Served("mark", "out") as served, chromium() as context:
        page = opened(context, served, "cy")
        page.locator("[name=style]").focus()
        page.keyboard.type("1\n2\n")
        page.locator(".who h2", has_text="di").wait_for()
        settled(page)
    assert '"fields": {"style": "1", "tests": "2"}' in text("marking/double.json")


def test_two_tabs_a_kill_and_a_regrade_lose_nothing():
    from playwright.sync_api import expect

    graded_class()
    with chromium() as context:
        with Served("mark", "out") as served:
            one, other = opened(context, served, "ann"), opened(context, served, "ann")
            other.locator("[name=style]").fill("11")  # Typed, and not yet left.
            one.locator("[name=style]").fill("12")
            one.keyboard.press("Tab")
            expect(other.locator(".sums")).to_contain_text("+12%")
            other.locator("[name=style]").press("Enter")
            expect(other.locator(".tools")).to_contain_text("changed to “12” in another tab")
            with other.expect_response("**/status"):  # A poll waits for every save before it.
                pass
            assert '"style": "12"' in text("marking/double.json")
            other.locator("[name=style]").fill("12")
            other.keyboard.press("Tab")
            expect(other.locator("[aria-invalid=true]")).to_have_count(0)
            other.close()

            one.locator(".line").nth(1).click()
            one.keyboard.type("The sign is lost.\n")
            expect(one.locator(".code .comment")).to_have_count(1)
            served.kill()
        assert "The sign is lost." in text("marking/double.json")
        one.get_by_label("Comment to the student").fill("Typed while it was down.")
        expect(one.locator("#saving")).to_contain_text("Not saved: “Typed while it was down.”")

        with Served("mark", "out", port=served.port) as served:
            opened(context, served)
            settled(one)
            assert "Typed while it was down." in text("feedback/ann.md")
            write("in", {"ann.py": f"# Mended.\n# And longer.\n{DOUBLE}"})
            run_class(*OPTIONS)
            expect(one.locator(".source")).to_contain_text("# Mended.")
            expect(one.locator(".comment")).to_contain_text(
                "handed in earlierann.py, line 2: print(2 * abs(n))The sign is lost."
            )
            expect(one.locator(".code .comment")).to_have_count(0)
            expect(one.locator(".sums dd").last).to_have_text("92%")


def test_the_second_release_opens_behind_the_guards():
    from playwright.sync_api import expect

    shutil.copytree(ROOT / "tests/released/2/course/marks", "out")
    with Served("mark", "out") as served, chromium() as context:
        page = opened(context, served)
        page.get_by_label("Section").select_option("A")
        expect(page.locator(".kata")).to_contain_text("2 final marks · mean 77.9")
        page.locator("#students").get_by_role("button", name="Ash, Ann").click()
        expect(page.locator(".sums dd")).to_have_text(["10.67", "+3", "-0.5", "13.17 of 20"])
        expect(page.locator(".source")).to_contain_text("abs(")

        token = served.address.partition("?")[2]
        for method, path, headers in (
            ("GET", "/details?student=1", {}),
            ("GET", f"/?{token}", {"Host": "elsewhere.example"}),
            ("POST", f"/edit?{token}", {"Origin": "http://elsewhere.example"}),
        ):
            connection = http.client.HTTPConnection("127.0.0.1", served.port)
            connection.request(method, path, headers=headers)
            assert connection.getresponse().status == 403
            connection.close()
    assert not Path("out/marking").exists()
