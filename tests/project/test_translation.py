"""With every message translated, a student meets no English of the grader's own.

The translation turns each pair of letters into a Korean syllable, so a Latin word that is still
shown must come from the kata, the program, its runtime or a command.
"""

import io
import json
import re
import string
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from wcwidth import wcswidth

from grader import grade, messages
from grader.authoring.extraction import extract
from grader.commands import COMMANDS, FOR_STUDENTS
from grader.kinds.suites.frameworks import frameworks
from grader.load.languages.table import load_languages
from grader.practice.progress import last_result
from grader.practice.work import Work
from grader.report import FORMATS, Options, render
from tests.classroom.support import run_class
from tests.commands.support import command
from tests.support import make_kata, write

pytestmark = pytest.mark.slow

# Every name here is one letter long, so that no English word hides among them.
KATAS = {
    "program": {
        "cases.yaml": """\
            cases:
              - {name: a, group: g, input: 1, output: 2}
              - {name: b, group: g, input: 5, output: 10}
              - {name: c, group: h, input: -3, output: -6}
              - {name: d, group: h, input: 77, output: 154, hidden: true}
        """,
        "kata.yaml": "forbid: [eval]\ntime_limit: 0.3\n",
        "solution.py": "print(2 * int(input()))\n",
    },
    "dialogue": {
        "cases.yaml": """\
            cases:
              - {name: a, input: "1\\n2", output: 3}
              - {name: b, input: "5\\n-2", contains: ["3"]}
        """,
        "kata.yaml": "prompts: ignore\n",
    },
    "calls": {
        "cases.yaml": """\
            cases:
              - {name: a, call: "f([1, 2])", returns: 3}
              - {name: b, call: "f([4])", returns: 4}
              - {name: c, call: "f([])", raises: ValueError}
        """,
    },
    "files": {
        "cases.yaml": """\
            cases:
              - {name: a, args: [x], files: {x: "1"}, writes: {y: "2"}}
              - {name: b, args: [z], exit_status: 1, output: ""}
        """,
    },
}
CALLS = "def f(x):\n    if not x:\n        raise ValueError()\n    return sum(x)\n"
PROGRAMS = [
    ("program", "print(2 * int(input()))"),
    ("program", "print(2 * abs(int(input())))"),
    ("program", "print(int(input()) * 2.0)"),
    ("program", "print('x =', 2 * int(input('? ')))"),
    ("program", "x = int(input())\nprint(2 * x % 100 if x > 0 else 2 * x)"),
    ("program", "print(eval('2 * ' + input()))"),
    ("program", "x = [1]\nprint(x[int(input())])"),
    ("program", "input()\ninput()"),
    ("program", "x = input()"),
    ("program", "print(2 * int(input())"),
    ("program", "while True:\n    pass"),
    ("program", "while True:\n    print(1)"),
    ("dialogue", "print(int(input('x? ')) + int(input('y? ')))"),
    ("dialogue", "print(int(input('x? ')) - int(input('y? ')))"),
    ("dialogue", "print(input('x? ') + 1)"),
    ("dialogue", "print(1"),
    ("calls", CALLS),
    ("calls", CALLS.replace("sum", "len")),
    ("calls", CALLS.replace("return sum(x)", "print(sum(x))")),
    ("calls", CALLS.replace("raise ValueError()", "return 0")),
    ("calls", CALLS.replace("sum(x)", "x[0] + x[1]")),
    ("calls", CALLS.replace("f(x)", "g(x)")),
    ("calls", CALLS.replace("f(x)", "f(x, y)")),
    ("calls", CALLS.replace("return sum(x)", "exit()")),
    ("calls", "def f(x)\n    pass"),
    ("files", "open('y', 'w').write('3')"),
    ("files", "pass"),
]
# What a student types or a file is called, and what Python itself prints.
NOT_OURS = re.compile(
    rf"""(?x)
      kata\ (?:{"|".join(COMMANDS)})\b | kata\ [0-9a-f]{{12}} | --[a-z-]+ | \bPython\b
    | (?:submissions|katas)\b | \b(?:main|solution)\.py\b | README\.md | \w+\.yaml | ^```text
    | Traceback\ \(most.* | File\ ".* | \w+Error\b.* | print\("x\ is",\ x,\ file=sys\.stderr\)
    | \b(?:raises|None)\b | \bargument1\b | ^\ +(?:languages|mylanguage|endings|run):.*
    """,
    re.MULTILINE,
)


def pseudo(text):
    def syllable(letters):
        return chr(
            0xAC00 + sum(53**n * string.ascii_letters.index(c) for n, c in enumerate(letters[0]))
        )

    parts = re.split(r"(\{\{|\}\}|\{[^{}]*\})", text)
    parts[::2] = [re.sub("[A-Za-z]{1,2}", syllable, part) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="module")
def translation():
    catalogue, file = Catalog(locale="ko", fuzzy=False), io.BytesIO()
    for each in filter(lambda message: message.id, extract()):
        catalogue.add(each.id, (pseudo(each.id[1]),) if each.pluralizable else pseudo(each.id))
    write_po(file, catalogue)
    return file.getvalue()


@pytest.fixture(autouse=True)
def translated(translation, own_folder, monkeypatch):
    write("locale", {"ko.po": translation})
    monkeypatch.setenv("KATA_LANG", "ko")
    monkeypatch.setattr("sys.argv", ["kata"])
    messages.forget()
    yield
    messages.forget()


def english(text, *allowed):
    """The lines that have a word which is in none of the `allowed` texts."""
    known = set(re.findall("[A-Za-z]+", " ".join(allowed)))
    lines = NOT_OURS.sub("", text).splitlines()
    return sorted({line for line in lines if set(re.findall("[A-Za-z]{2,}", line)) - known})


def said(*words, **options):
    done = command(*words, **options)
    assert re.search("[가-힣]", done.out + done.err), done
    return done.out + done.err


def set_up(kind, source=None):
    make_kata({"README.md": "# K\n", **KATAS[kind]}, "k")
    if source:
        write("submissions/k", {"main.py": source + "\n"})


def test_english_is_noticed():
    assert english(f"{pseudo('Line {n} is wrong.')}\nkata hint k\nprint(x)", "print") == []
    assert english(pseudo("It is {what}.").format(what="empty"), "print") != []


@pytest.mark.parametrize(("kind", "source"), PROGRAMS)
def test_reports_hints_and_runs_with_the_marks_and_findings_of_english(kind, source):
    set_up(kind, source)
    words = "k", "--sandbox=off"
    pages = [said("grade", *words, at_terminal=True)]
    result = last_result(Work.on(Path("katas/k").resolve()))
    pages.append(render("table", [result], Options(verbose=True)))
    pages += [said("hint", *words, at_terminal=True) for _ in range(5)]
    assert [line for line in "".join(pages).splitlines() if wcswidth(line) >= 80] == []
    pages += [said("run", *words), said("run", *words, "--input=-", typed=b"7\n")]
    pages.append(render("markdown", [result], Options()).replace("\\", ""))
    gradescope = json.loads(render("gradescope", [result], Options()))
    pages += [gradescope["output"], *(test["output"] for test in gradescope["tests"])]
    assert english("\n".join(pages), source) == []
    with messages.speaking(messages.Locale()):
        assert outcome(grade("k", sandbox="off", may_skip=True)) == outcome(result)


def outcome(result):
    findings = [(each.id, each.line) for each in result.notes]
    return result.score, [case.verdict for case in result.cases], findings


@pytest.mark.parametrize("kind", ["program", "dialogue", "calls"])
def test_beginning_a_kata(kind):
    set_up(kind)
    pages = [said("list"), said("show", "k"), *(said("hint", "k") for _ in range(4))]
    pages += [said("start", "k"), said("start", "k"), said("grade", "k", "--sandbox=off")]
    pages += [said("hint", "k", "--sandbox=off") for _ in range(4)]
    starter = Path("submissions/k/main.py").read_text(encoding="utf-8")
    code = re.sub(r'#.*|""".*', "", starter)
    assert english("\n".join([*pages, starter]), code, "TODO ValueError") == []


def names():
    """Of the languages and the commands."""
    languages = load_languages().by_id.values()
    return [*COMMANDS, *(f"{each.id} {each.name}" for each in languages)]


def test_doctor(monkeypatch):
    monkeypatch.setenv("PATH", "")  # So that most languages are missing.
    page = said("doctor", "--sandbox=off")
    advice = [each.install.values() for each in load_languages().by_id.values()]
    advice += [each.tools.get("install", {}).values() for each in frameworks().values()]
    rows = [text for each in frameworks().values() for text in (each.name, each.installer) if text]
    commands = [text for texts in advice for text in texts if "(" not in text and text[0].islower()]
    assert english(page, "none", *names(), *commands, *rows) == []


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "q"),
        ({}, "grade"),
        ({}, "grade q"),
        ({}, "grade k q.py"),
        ({}, "grade k --q"),
        ({}, "grade k --jobs=q"),
        ({}, "grade k --format=q"),
        ({}, "grade k --lang"),
        ({}, "grade k --verbose=q"),
        ({}, "start"),
        ({}, "serve --port=q"),
        ({}, "run k"),
        ({}, "start k --lang=q"),
        ({"main.py": "print(1)"}, "run k --case=q"),
        ({"main.py": "print(1)"}, "run k --case=d"),
        ({"main.py": "print(1)"}, "run k --input=q"),
        ({"main.py": "print(1)"}, "grade k --output=submissions/k/main.py"),
        ({"main.py": "print(1)"}, "grade k --watch --format=json"),
        ({"main.py": ""}, "grade k"),
        ({"main.py": b"\0\1\2"}, "grade k"),
        ({"main.py": b"#" * 2_000_000}, "grade k"),
        ({"q.q": "1"}, "grade k"),
        ({"q.py": "print(1)", "r.py": "print(2)"}, "grade k"),
    ],
    ids=lambda value: value if isinstance(value, str) else " ".join(value),
)
def test_common_errors(files, words):
    set_up("program")
    write("submissions/k", files)
    assert english(said(*words.split()), words, "py", *FORMATS, *names()) == []


@pytest.mark.parametrize("name", FOR_STUDENTS)
def test_help(name):
    page = said(name, "--help")
    assert f" kata {name} " in page.splitlines()[0]
    assert max(map(wcswidth, page.splitlines())) < 80
    page = re.sub(r"\{[\w,]+\}|\b[A-Z]+\b", "", page)
    assert english(page, "kata attacks auto .old", *FORMATS) == []


def test_feedback_for_a_class():
    set_up("program")
    sources = [source for kind, source in PROGRAMS[:10]]
    write("in", {f"s{n}/main.py": source for n, source in enumerate(sources)} | {"t/q.q": "1"})
    run_class("--points=20", katas=["k"])
    pages = [path.read_text(encoding="utf-8") for path in Path("out/feedback").iterdir()]
    assert len(pages) > len(sources)
    assert english("\n".join(pages).replace("\\", ""), *sources) == []
