"""Runs, dialogues and other kinds of kata on the page, and what it must not show."""

from pathlib import Path

import psutil
import pytest

from tests.support import DOUBLE, DOUBLE_CASES, kata, make_kata, write
from tests.web.student import Student, eventually, expect
from tests.web.support import Served

pytestmark = pytest.mark.slow

HTML = "<img src=x onerror=document.title=1><b>bold</b>"


def texts(panel):
    """Each box's text, by its label."""
    labels = panel.locator("figcaption").all_inner_texts()
    boxes = panel.locator("figure pre").all_text_contents()
    return dict(zip(labels, map(str.strip, boxes), strict=True))


def sleepers(served):
    """The student's programs that have got as far as naming themselves."""
    below = psutil.Process(served.process.pid).children(recursive=True)
    return [each for each in below if each.is_running() and name_of(each) == "sleeper"]


def name_of(process):
    try:
        return process.name() if process.status() != psutil.STATUS_ZOMBIE else ""
    except psutil.NoSuchProcess:
        return ""


def test_inputs_stopping_and_what_stays_text_or_unseen(context):
    secret = "  - {name: unseen, input: 7654321, output: 15308642, hidden: true}\n"
    make_kata(
        {
            "README.md": f"# Double\n\nSay {HTML}.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n",
            "cases.yaml": DOUBLE_CASES + secret,
            "kata.yaml": "hints: off\ntime_limit: 300\n",
            "solution.py": f"{DOUBLE}# The worked solution.\n",
        }
    )
    heard = []
    context.on("page", lambda page: page.on("websocket", listen))

    def listen(socket):
        socket.on("framereceived", lambda frame: heard.append(frame))

    with Served("serve", "double") as served:
        student = Student(context, served.address)
        student.start("Python")
        expect(student.find("#statement")).to_contain_text(HTML)
        expect(student.find("#statement td")).to_have_text(["1", "2"])

        student.type(f"import sys\nprint({HTML!r}, input())\nprint({HTML!r}, file=sys.stderr)\n")
        student.find("#tab-run").click()
        assert "unseen" not in student.find("#source").inner_text()
        student.find("#source").select_option(label="five")
        assert texts(student.do("Run")) == {
            "Input (the case “five”)": "5",
            "Expected": "10",
            "Your output": f"{HTML} 5",
            "Debug prints and errors": HTML,
        }
        student.find("#source").select_option("input")
        student.find("#typed textarea").fill("21")
        assert texts(student.do("Run"))["Expected"] == "42"
        assert texts(student.do("Grade"))["Your output"].startswith(HTML)
        assert student.find(".finding, .marked, main img, main b").count() == 0
        expect(student.do("Hint")).to_contain_text("turned hints off")
        student.page.reload()
        shown = student.page.content() + "".join(heard)
        assert "Your output" in "".join(heard)
        assert not any(word in shown for word in ("7654321", "15308642", "worked solution"))

        student.type(
            "import ctypes, time\nctypes.CDLL(None).prctl(15, b'sleeper')\ntime.sleep(400)\n"
        )
        student.press("Run")
        eventually(lambda: sleepers(served))
        [sleeper] = sleepers(served)
        student.press("Stop")
        expect(student.outcome()).to_contain_text("You stopped it.")
        eventually(lambda: not name_of(sleeper))

        student.type(DOUBLE)
        expect(student.do("Grade").locator("h2")).to_have_text("Score: 100%")
        assert "# The worked solution." in student.find(".solution").text_content()


def test_a_dialogue_a_suite_and_parts_in_a_handout(context, monkeypatch):
    write("katas/two", {"README.md": "# Two\n", "kata.yaml": "includes: {a: 1, b: 1}\n"})
    for part in "ab":
        make_kata(name=f"two/{part}")
    kata("new", "katas/tip", "--kind", "dialogue", status=0)
    kata("new", "katas/account", "--kind", "tests", status=0)
    account = Path("katas/account/solution.py").read_text()
    kata("handout", "out", "katas/tip", "katas/account", "katas/two", status=0)
    monkeypatch.chdir("out")
    asks = 'bill = float(input("Bill? "))\ntip = float(input(f"Tip on {bill}? "))\n'
    write("submissions/tip", {"main.py": asks + 'print(f"Total: {bill * (1 + tip / 100):.2f}")\n'})

    with Served("serve", "tip", root=Path.cwd()) as served:
        student = Student(context, served.address)
        keys, find = student.page.keyboard, student.find
        student.editor.click()
        for key in ("Escape", "Tab", "Tab", "Tab", "Tab", "Tab"):
            keys.press(key)
        expect(find("#tab-statement")).to_be_focused()
        keys.press("ArrowRight")
        find("#source").select_option("dialogue")
        keys.press("Control+Enter")
        for question, answer in (("Bill?", "20"), ("Tip on 20.0?", "15")):
            expect(find(".dialogue pre")).to_contain_text(question)
            keys.type(f"{answer}\n")
        run = student.outcome()
        expect(run.locator("h3")).to_contain_text("Finished")  # A handout knows no answer.
        assert texts(run)["The conversation"] == "Bill? 20\nTip on 20.0? 15\nTotal: 23.00"

        student.page.goto(f"{served.origin}/kata/account")
        student.start("Python")
        student.type(account)
        assert find("#source [value=input]").count() == 0
        expect(student.do("Run").locator("h3")).to_contain_text("Right")
        expect(student.do("Grade").locator("h2")).to_have_text("Score: 100%")
        assert find(".solution").count() == 0

        write("submissions/two", {"a/main.py": DOUBLE, "b/main.py": "print('b', input())\n"})
        student.page.goto(f"{served.origin}/kata/two")
        find("#files").get_by_text("b/main.py").click()
        find("#tab-run").click()
        find("#source").select_option("input")
        assert texts(student.do("Run"))["Your output"] == "b 1"
        student.type("print('b'\n")
        find("#files").get_by_text("a/main.py").click()
        student.do("Grade")
        expect(student.marked_line("error")).to_have_text("print('b'")
