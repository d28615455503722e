"""A new student goes from an empty folder to 100% in the browser."""

from pathlib import Path

import pytest

from tests.support import graded, needs_language
from tests.web.student import Student, expect
from tests.web.support import Served

pytestmark = pytest.mark.slow

MINES = """\
for field in range(int(input())):
    height, width = map(int, input().split())
    grid = [input() for row in range(height)]
    for row in range(height):
        line = ""
        for column in range(width):
            count = 0
            for near in grid[max(row - 1, 0) : row + 2]:
                count += near[max(column - 1, 0) : column + 2].count("*")
            line += "*" if grid[row][column] == "*" else str(count)
        print(line)
"""
READINGS = """\
public class NAME {
    public static int warmest(int[] readings) {
        int best = readings[0];
        for (int reading : readings) {
            if (reading > best) {
                best = reading;
            }
        }
        return best;
    }
    public static double average(int[] readings) {
        return java.util.Arrays.stream(readings).average().getAsDouble();
    }
    public static int countAbove(int[] readings, int limit) {
        return (int) java.util.Arrays.stream(readings).filter(each -> each > limit).count();
    }
    public static int[] changes(int[] readings) {
        int[] rises = new int[readings.length - 1];
        java.util.Arrays.setAll(rises, day -> readings[day + 1] - readings[day]);
        return rises;
    }
} // The end.
"""


def test_a_whole_program_in_python(context):
    with Served("serve") as served:
        student = Student(context, served.address)
        page, find = student.page, student.find
        expect(page.get_by_role("link", name="Next is pizza")).to_be_visible()
        assert "token" not in page.url
        page.get_by_role("link", name="mines Visit").click()
        expect(find("#statement h1")).to_have_text("Counting mines")
        assert not Path("submissions").exists()
        student.start("Python")
        expect(student.editor).to_contain_text("TODO")

        student.type(MINES.replace("range(width):", "range(width)"))
        expect(student.do("Run").locator(".finding .place")).to_contain_text("range(width)")
        expect(student.do("Grade")).to_contain_text("does not compile")
        expect(student.marked_line("error")).to_contain_text("for column in range(width)")

        # Every score that is shown, and whether the findings were there with it.
        page.evaluate("""() => {
            const output = document.querySelector("#report .output");
            window.seen = [];
            new MutationObserver((changes) => {
                const added = changes.flatMap((change) => [...change.addedNodes]);
                if (added.some((node) => node.querySelector?.("h2"))) {
                    seen.push([output.querySelector("h2").textContent,
                               !!output.querySelector(".finding")]);
                }
            }).observe(output, { childList: true });
        }""")
        student.type(MINES.replace("column + 2", "column + 1"))
        report = student.do("Grade")
        expect(report.locator(".finding").first).to_be_visible()
        score = report.locator("h2").inner_text()
        assert page.evaluate("seen") == [[score, False], [score, True]]
        expect(report.locator("figcaption")).to_contain_text(
            ["Input", "Drawing", "Expected", "Your output"]
        )
        expected, actual = report.locator(".compared mark").all_inner_texts()
        assert int(expected) > int(actual)
        page.reload()
        find("#tab-report").click()
        expect(find("#report h2")).to_have_text(score)
        assert find(".solution").count() == 0

        hints = student.do("Hint")
        expect(hints.locator("h3").first).to_contain_text("Hint 1 of")
        hints.get_by_role("button", name="Next hint").click()
        expect(student.outcome().locator(".hint")).to_have_count(2)

        steps = student.do("Step through")
        expect(student.marked_line("current")).to_contain_text("for field in")
        page.keyboard.press("End")
        expect(steps.locator("[data-part=printed]")).to_contain_text(actual)
        page.keyboard.press("Home")
        page.keyboard.press("ArrowRight")
        expect(student.marked_line("current")).to_contain_text("height, width =")
        expect(steps.locator("tr:has(mark) th")).to_have_text(["height", "width"])
        expect(steps.locator("tr:not(:has(mark)) th")).to_have_text(["field"])
        expect(steps.locator("[data-part=printed]")).to_be_empty()

        student.type(MINES)
        page.keyboard.press("Control+Shift+Enter")
        expect(find("#report h2")).to_have_text("Score: 100%")
        report = student.outcome()
        report.locator(".solution summary").first.click()
        expect(report.locator(".solution .cm-content")).to_contain_text("def is_mine")
        report.get_by_role("button", name="Hint").click()
        expect(student.outcome().locator("h3")).to_have_text("A review of your code")
        student.outcome().get_by_role("link", name="Next is dancing").click()
        expect(find("#welcome")).to_be_visible()
        find(".home").click()
        expect(page.get_by_role("link", name="mines done, 100%")).to_be_visible()
    assert Path("submissions/mines/main.py").read_text() == MINES
    assert graded("mines")["score"] == 100


def test_functions_in_java(context):
    needs_language("java")
    with Served("serve", "readings") as served:
        student = Student(context, served.address)
        student.start("Java")
        expect(student.find("#statement")).to_contain_text("countAbove")
        [file] = Path("submissions/readings").glob("*.java")
        right = READINGS.replace("NAME", file.stem)

        student.type(right.replace("return best;", "return best"))
        expect(student.do("Grade")).to_contain_text("does not compile")
        expect(student.marked_line("error")).to_contain_text("return best")

        student.type(right.replace("best = readings[0]", "best = 0"))
        report = student.do("Grade")
        expect(report.locator(".example")).to_contain_text("warmest(")
        expect(report.locator(".example figure", has_text="It returned")).to_contain_text("0")
        expect(student.do("Hint")).to_contain_text("Hint 1 of")

        steps = student.do("Step through")
        steps.get_by_role("button", name="Forward").click()
        expect(student.marked_line("current")).to_contain_text("int best = 0;")
        expect(steps.locator("tr:has(mark) > *")).to_have_text(["best", "0"])
        steps.get_by_role("button", name="Back").click()
        expect(steps.locator("tr th")).to_have_text(["readings"])

        student.type(right)
        expect(student.do("Grade").locator("h2")).to_have_text("Score: 100%")
    assert file.read_text() == right
