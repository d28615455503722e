"""Every file and command in the guides works as shown. pages.py says how to write them."""

import argparse
import functools
import importlib
import importlib.util
import re
import shlex

import pytest

from grader.commands import COMMANDS
from grader.errors import MachineError
from grader.explain.catalogue import load_catalogue
from grader.run.toolchain import find_toolchain
from grader.web.server import NEEDED
from tests.project.guides import picture, terminal
from tests.project.guides.pages import Command, File, NotRun, code_spans, not_printed, steps_in
from tests.support import ROOT, missing, needs_bubblewrap, needs_language, write

# Each is followed from an empty folder. Pages that are joined by + share one.
GUIDES = [
    "README.md",
    "docs/students.md",
    *(f"docs/{page.name}" for page in sorted(ROOT.glob("docs/students.*.md"))),
    "docs/instructors.md",
    "docs/import.md",
    "docs/writing-katas.md",
    "docs/kinds.md",
    "docs/class.md+docs/marking.md",
    "docs/ci.md",
    "docs/translating.md",
]
PAGES = [page for guide in GUIDES for page in guide.split("+")]
LANGUAGES = {".java": "java", ".c": "c"}


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def follow(page, text):
    for step in steps_in(text):
        if isinstance(step, File):
            needs_language(*(id for end, id in LANGUAGES.items() if step.path.endswith(end)))
            write(".", {step.path: step.text.encode()})
        elif isinstance(step, Command):
            status, output = terminal.run(step.words)
            where = f"{page}:{step.line}: {shlex.join(step.words)} exited with {status}:\n{output}"
            assert status in statuses_of(step), where
            assert not_printed(step.shown, output) == [], where


def statuses_of(command):
    """1 is a low score, or a fault in a kata. A guide that finds a fault must show it."""
    shows_fault = any(re.match(r"\S+:\d+: ", line) for line in command.shown)
    may_fail = {"grade", "pr", "check"} if shows_fault else {"grade", "pr"}
    return (0, 1) if may_fail & set(command.words[:4]) else (0,)


def only_python(language, sandbox):
    """For `doctor`, which otherwise takes a minute to build a program in every language."""
    if language.id != "python":
        raise MachineError(f"{language.name} is not installed.")
    return find_toolchain(language, sandbox)


def without_the_line():
    """The search for the wrong line is slow, and no guide may depend on what it finds."""
    return [each for each in load_catalogue() if not each.name.startswith("source.line")]


@pytest.mark.slow
@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_can_be_followed(guide, monkeypatch):
    needs_bubblewrap()
    if not all(map(importlib.util.find_spec, NEEDED)):
        missing("needs the extra `web`")
    monkeypatch.setattr("grader.commands.doctor_command.find_toolchain", only_python)
    monkeypatch.setattr("grader.explain.diagnosis.load_catalogue", without_the_line)
    if translated := re.search(r"\.(\w+)\.md$", guide):
        monkeypatch.setenv("KATA_LANG", translated[1])
    for page in guide.split("+"):
        follow(page, read(page))


@pytest.mark.slow
def test_the_readmes_picture_is_what_the_grader_prints():
    advice = f"Draw it again: python -m {picture.__name__}"
    assert picture.draw() == picture.PICTURE.read_text(encoding="utf-8"), advice


@pytest.mark.parametrize("page", PAGES)
def test_every_block_is_run_or_says_why_not(page):
    assert any(isinstance(step, Command) for step in steps_in(read(page)))


@functools.cache
def options_of(name):
    parser = argparse.ArgumentParser()
    importlib.import_module(f"grader.commands.{name}_command").add_arguments(parser)
    return set(re.findall(r"--[a-z-]+", parser.format_help()))


def is_unknown(span):
    """Whether it names a command or an option that the grader lacks."""
    words, names = span.split(), COMMANDS
    if arguments := terminal.graders_arguments(words):
        names = [name for name in COMMANDS if name == arguments[0]]
    elif not re.match(r"--\w", span):
        return False
    known = {option for name in names for option in options_of(name)}
    return not names or not set(re.findall(r"--[a-z-]+", span)) <= known


def test_the_commands_and_options_in_sentences_exist():
    spans = {span for page in PAGES for span in code_spans(read(page))}
    assert list(filter(is_unknown, spans)) == []
    assert all(map(is_unknown, ["kata grad", "nox -s show -- a --watch", "--lat 10%"]))


def test_a_page_is_read_as_steps():
    page = """\
`a/b.txt`

```text
1
```

<!-- not run: it needs a site -->
```sh
upload
```

```console
$ kata list "a b"  # Why.
first
...
```

```sh
nox -s list
```

```text
second
```
"""
    assert steps_in(page) == [
        File(3, "a/b.txt", "1\n"),
        NotRun(8, "it needs a site"),
        Command(13, ["kata", "list", "a b"], ["first"]),
        Command(19, ["nox", "-s", "list"], ["second"]),
    ]


@pytest.mark.parametrize("page", ["```yaml\na: 1\n```", "    kata list", "```text\nHello\n```"])
def test_a_block_that_nothing_accounts_for_is_noticed(page):
    with pytest.raises(ValueError, match="line"):
        steps_in(page)


@pytest.mark.parametrize("lines", ["$ kata list\nno such line", "$ kata show no-such-kata"])
def test_a_command_that_does_not_do_as_shown_is_noticed(lines):
    with pytest.raises(AssertionError, match="page:2"):
        follow("page", f"```console\n{lines}\n```")


def test_output_must_have_the_shown_lines_whole_and_in_order():
    output = "Score:   78.3%\nmark,90.5\nof two\n  lines"
    assert not_printed(["Score: 78.3%", "of two lines"], output) == []
    assert not_printed(["mark,90", "mark,9", "lines", "Score"], output) == [
        "mark,90",
        "mark,9",
        "Score",
    ]
