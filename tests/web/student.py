"""A student at the workspace. Every step waits for what the page shows, never for time to pass."""

import time

from tests.web.support import PATIENCE


def expect(locator):
    """Playwright's, which the quick tests do not install."""
    from playwright import sync_api

    return sync_api.expect(locator)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Student:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.goto(address)
        self.find = self.page.locator
        self.editor, self.notices = self.find("#editor .cm-content"), self.find("#notices")

    def start(self, language):
        self.find("#first-language").select_option(label=language)
        self.find("#welcome").get_by_role("button", name="Start").click()
        expect(self.editor).to_be_visible()

    def type(self, text):
        """In place of all that is in the editor."""
        expect(self.editor).to_be_visible()
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)
        expect(self.editor).to_contain_text(text.strip().splitlines()[-1].strip())

    def press(self, name):
        self.find(".actions").get_by_role("button", name=name).click()

    def do(self, name):
        """The panel, once the job has ended."""
        self.press(name)
        return self.outcome()

    def outcome(self):
        expect(self.find("#stop")).to_be_hidden()
        return self.find("[role=tabpanel]:visible .output")

    def is_saved(self):
        expect(self.find("#saved")).to_have_text("Saved")

    def marked_line(self, kind):
        return self.find(f".cm-line.marked.{kind}").first
