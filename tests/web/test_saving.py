"""Work is never lost: other editors, two tabs, Back, a reload, and a server that has stopped."""

import contextlib
import os
import socket
from pathlib import Path

import pytest

from tests.support import make_kata, write
from tests.web.student import Student, eventually, expect
from tests.web.support import Served

pytestmark = pytest.mark.slow

WORK = Path("submissions/double")
MAIN = WORK / "main.py"


@pytest.fixture(autouse=True)
def begun(own_folder):
    make_kata()
    write(WORK, {"main.py": "first = 1\n"})


def kept():
    return [path.read_text() for path in sorted(WORK.glob(".old/*/main.py"))]


def save_elsewhere(text):
    write(".", {"new": text})
    Path("new").replace(MAIN)


def cut_off(student):
    """Its saves do not arrive, so that another's can come first."""
    student.page.route("**/save", lambda route: route.abort())


def test_other_editors_other_tabs_and_leaving_the_page(context):
    with Served("serve", "double") as served:
        one = Student(context, served.address)
        expect(one.editor).to_have_text("first = 1")
        save_elsewhere("outside = 2\n")
        expect(one.editor).to_have_text("outside = 2")
        expect(one.notices).to_contain_text("changed in another tab or editor")

        two = Student(context, served.address)
        two.type("in_two = 3\n")
        expect(one.editor).to_have_text("in_two = 3")
        assert (MAIN.read_text(), kept()) == ("in_two = 3\n", [])

        # Both change it, and each tab is told.
        cut_off(one)
        one.type("in_one = 4\n")
        expect(one.find("#saved")).to_have_text("Not saved")
        two.type("in_two = 5\n")
        two.is_saved()
        one.page.unroute("**/save")
        expect(one.notices).to_contain_text("the other is kept in")
        expect(two.notices).to_contain_text("What you typed here is kept in")
        expect(two.editor).to_have_text("in_one = 4")
        assert (MAIN.read_text(), kept()) == ("in_one = 4\n", ["in_two = 5\n"])
        two.page.close()
        one.notices.get_by_text("Show the version that was kept").click()
        one.notices.get_by_role("button", name="Use that version instead").click()
        expect(one.editor).to_have_text("in_two = 5")
        assert (MAIN.read_text(), kept()[-1]) == ("in_two = 5\n", "in_one = 4\n")

        # An editor that has an old copy open saves over what the page had saved.
        one.type("typed = 6\n")
        one.is_saved()
        save_elsewhere("stale = 7\n")
        expect(one.editor).to_have_text("stale = 7")
        assert kept()[-1] == "typed = 6\n"

        one.type("before_leaving = 8\n")
        one.find(".home").click()
        expect(one.find("h1")).to_have_text("Your track")
        one.page.go_back()
        expect(one.editor).to_have_text("before_leaving = 8")
        one.type("before_reloading = 9\n")
        one.page.reload()
        expect(one.editor).to_have_text("before_reloading = 9")
        assert MAIN.read_text() == "before_reloading = 9\n"

        one.find("[popovertarget=menu]").click()
        one.find("#new-file input").fill("helper.py")
        one.page.keyboard.press("Enter")
        expect(one.find("#files [aria-selected=true]")).to_have_text("helper.py")
        one.type("helps = 10\n")
        one.find("#files").get_by_text("main.py").click()
        one.type("undone = 11\n")
        one.page.keyboard.press("Control+z")
        expect(one.editor).to_have_text("before_reloading = 9")
        one.find("[popovertarget=menu]").click()
        one.page.get_by_role("button", name="Begin again").click()
        expect(one.editor).to_contain_text("TODO")
        expect(one.find("#files button")).to_have_text(["main.py"])
        assert [path.read_text() for path in WORK.glob(".old/*/helper.py")] == ["helps = 10\n"]
        assert kept()[-1] == "before_reloading = 9\n"


def lasting_port():
    """A free one below those that the system hands out, so that it stays free between servers."""
    for port in range(20000 + os.getpid() % 10000, 31000):
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no port is free")


def test_a_server_that_stops(context):
    with Served("serve", "double", port=lasting_port()) as served:
        stays, closes = Student(context, served.address), Student(context, served.address)
        expect(closes.editor).to_have_text("first = 1")
        expect(stays.editor).to_have_text("first = 1")
        served.kill()
    stays.type("while_stopped = 2\n")
    expect(stays.notices).to_contain_text(f"serve double --port {served.port}")
    expect(stays.do("Grade")).to_contain_text("could not be saved")
    with stays.page.expect_download() as download:
        stays.notices.get_by_role("button", name="Download main.py").click()
    assert Path(download.value.path()).read_text() == "while_stopped = 2\n"
    closes.type("in_a_closed_tab = 3\n")
    closes.page.close()

    with Served("serve", "double", port=served.port) as again:
        expect(stays.notices).to_contain_text("Open the new address")
        assert MAIN.read_text() == "first = 1\n"
        context.new_page().goto(again.address.replace("/kata/double", "/"))
        stays.is_saved()
        expect(stays.notices).to_be_empty()
        assert MAIN.read_text() == "while_stopped = 2\n"

        # The closed tab's text is older than the file, so it does not replace it.
        later = Student(context, again.address)
        expect(later.notices).to_contain_text("What you typed here is kept in")
        assert (MAIN.read_text(), kept()) == ("while_stopped = 2\n", ["in_a_closed_tab = 3\n"])
        stays.page.close()
        again.kill()
    later.type("comes_back = 4\n")
    later.page.close()

    with Served("serve", "double", port=served.port) as last:
        back = Student(context, last.address)
        expect(back.notices).to_contain_text("It is back, and saved")
        expect(back.editor).to_have_text("comes_back = 4")
        eventually(lambda: not back.page.evaluate("Object.keys(localStorage).length"))
    assert (MAIN.read_text(), len(kept())) == ("comes_back = 4\n", 1)
