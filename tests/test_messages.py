"""Messages can be found and translated, and the right catalogue is chosen."""

import ast
import functools
import os
import re
import subprocess
import sys

import jinja2
import pytest

from grader import messages
from grader.authoring.extraction import extract
from grader.kinds import load_kata
from grader.load.starters import is_starter, starter_files
from grader.messages import _, ngettext
from grader.po import placeholders
from tests.support import DOUBLE, ROOT, make_kata, program, write

SENTENCES = {"_": 1, "N_": 1, "ngettext": 2}  # How many of each function's arguments are.
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=1; plural=0;\\n"\n\n'


@functools.cache
def extracted():
    return [message for message in extract() if message.id]


@functools.cache
def sources():
    paths = sorted((ROOT / "grader").rglob("*.py"))
    texts = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    return {name: ast.parse(text) for name, text in texts.items() if "grader.messages" in text}


def forms(message):
    return [message.id] if isinstance(message.id, str) else list(message.id)


def message_calls(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") in SENTENCES]


def misuses(tree):
    """The line of each call that cannot be translated or will fail, and why."""
    kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    functions = [node for node in ast.walk(tree) if isinstance(node, kinds)]
    bodies = {f: f.body if isinstance(f.body, list) else [f.body] for f in functions}
    deferred = {call for body in bodies.values() for each in body for call in message_calls(each)}
    marked = {
        node.targets[0].id: node.value.args[0]
        for node in tree.body
        if isinstance(node, ast.Assign)
        and isinstance(node.targets[0], ast.Name)
        and node.value in message_calls(node)
    }
    found = []
    for call in message_calls(tree):
        name = call.func.id
        texts = [marked.get(getattr(a, "id", ""), a) for a in call.args[: SENTENCES[name]]]
        if name != "N_" and call not in deferred:
            found.append((call.lineno, "worded on import"))
        if all(isinstance(text, ast.Constant) for text in texts):
            wanted = set().union(*(placeholders(text.value) for text in texts))
            given = {keyword.arg for keyword in call.keywords}
            wanted -= {"count"} if name == "ngettext" else set()
            if name != "N_" and None not in given and given != wanted:
                found.append((call.lineno, "other placeholders"))
        elif name != "_" or is_built(texts[0]):
            found.append((call.lineno, "built"))
    for function in functions:
        names = [n for n in ast.walk(function) if isinstance(n, ast.Name) and n.id == "_"]
        if {type(each.ctx) for each in names} == {ast.Load, ast.Store}:
            found.append((function.lineno, "`_` is also a variable"))
    return found


def is_built(node):
    """A sentence may be looked up in a table, where `N_` has marked it, but not made."""
    if isinstance(node, ast.IfExp):
        return is_built(node.body) or is_built(node.orelse)
    if isinstance(node, ast.BoolOp):
        return any(map(is_built, node.values))
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", "") in dir(str)
    return isinstance(node, ast.JoinedStr | ast.BinOp | ast.Constant)


def test_every_call_has_a_whole_sentence_and_just_its_placeholders():
    assert len(sources()) > 10
    assert {name: found for name, tree in sources().items() if (found := misuses(tree))} == {}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("def f(): _(f'Line {n}.')", "built"),
        ("def f(): _('Line ' + n)", "built"),
        ("def f(): _('Line %s.' % n)", "built"),
        ("def f(): _('Line {n}.'.format(n=n))", "built"),
        ("def f(): _('Yes.' if n else 'No.')", "built"),
        ("def f(): ngettext('A case.', f'{n} cases.', n)", "built"),
        ("A = N_(B)", "built"),
        ("def f(): _('Line {n}.')", "other placeholders"),
        ("def f(): _('Line {n}.', n=1, m=2)", "other placeholders"),
        ("A = N_('Line {n}.')\ndef f(): _(A, m=1)", "other placeholders"),
        ("def f(): ngettext('{count} {a}.', '{count} {b}.', 1, a=1)", "other placeholders"),
        ("A = _('Line.')", "worded on import"),
        ("def f(a=_('Line.')): pass", "worded on import"),
        ("def f(): a, _ = b; return _('Line.')", "`_` is also a variable"),
        ("def f(): ngettext('A {a}.', '{count} {a}.', 1, a=_(TABLE[n]))", None),
    ],
)
def test_a_misuse_is_noticed(line, reason):
    assert [why for _line, why in misuses(ast.parse(line))] == ([reason] if reason else [])


def unmarked(source):
    """The lines with a sentence that no translator would see."""
    nodes, marked = list(ast.walk(tree := ast.parse(source))), set()
    marked |= {node.value for node in nodes if isinstance(node, ast.Expr)}  # Docstrings.
    for node in nodes:  # The keys of a file, and its faults, are described for instructors.
        is_for_staff = getattr(getattr(node, "func", None), "id", "") in ("Field", "Fault")
        if is_for_staff or isinstance(node, ast.Assert):
            marked.update(ast.walk(node))
    marked |= {
        text for call in message_calls(tree) for text in call.args[: SENTENCES[call.func.id]]
    }

    def text(node):
        if isinstance(node, ast.JoinedStr):
            return "".join(text(part) or "X" for part in node.values)
        return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""

    sentence = re.compile(r"(?s)[A-Z`]\S*( \S+){2}.*[.?!:]")
    return [n.lineno for n in nodes if n not in marked and sentence.fullmatch(text(n))]


def test_no_sentence_for_a_student_is_left_unmarked():
    folders = ("explain", "load/submission", "practice", "report", "run", "web/student")
    paths = [path for name in folders for path in (ROOT / "grader" / name).rglob("*.py")]
    paths += [ROOT / "grader" / name for name in ("cli.py", "files.py", "judge/verdicts.py")]
    found = {path.name: unmarked(path.read_text(encoding="utf-8")) for path in paths}
    assert {name: lines for name, lines in found.items() if lines} == {}
    sample = (
        '"A file of ours."\nA = {1: "It is wrong.", 2: N_("It is right.")}\nf(f"{a} is wrong.")'
    )
    assert sorted(unmarked(sample)) == [2, 3]


def test_a_template_gives_each_sentence_just_its_placeholders():
    templates = [path.read_text(encoding="utf-8") for path in ROOT.glob("grader/**/*.jinja")]
    trees = map(jinja2.Environment().parse, templates)
    calls = [call for tree in trees for call in tree.find_all(jinja2.nodes.Call)]
    calls = [call for call in calls if getattr(call.node, "name", "") == "_"]
    assert len(calls) > 5
    for call in calls:
        assert placeholders(call.args[0].value) == {each.key for each in call.kwargs}


@pytest.mark.slow
def test_every_message_has_only_named_placeholders():
    def is_sound(text):
        try:
            return all(map(str.isidentifier, placeholders(text))) and "%(" not in text
        except ValueError:
            return False

    assert [each.id for each in extracted() if not all(map(is_sound, forms(each)))] == []


def test_babel_finds_every_sentence_of_the_python():
    known = {text for message in extracted() for text in forms(message)}
    calls = (call for tree in sources().values() for call in message_calls(tree))
    texts = (text for call in calls for text in call.args[: SENTENCES[call.func.id]])
    assert {text.value for text in texts if isinstance(text, ast.Constant)} - known == set()


def test_babel_finds_sentences_in_templates_and_yaml():
    files = {
        "a.py": "# Translators: a verb.\nngettext('A {count}.', 'B {count}.', 2)",
        "languages/x/starter.jinja": "// {{ _('Comment {name}.', name=f) }}",
        "languages/x/explain.yaml": "slips:\n- {id: a, pattern: b, message: Slip., advice: Try.}",
        "explain/catalogue.yaml": "findings:\n  a: Short.\n  b: {rank: c, message: Long.}",
        "languages.yaml": "x: {install: {linux: get x (or y), macos: get x}, run: Run (x)}",
    }
    found = {each.id: each for each in extract(write("grader", files)) if each.id}
    plural = ("A {count}.", "B {count}.")
    in_yaml = {"Slip.", "Try.", "Short.", "Long.", "get x (or y)"}
    assert set(found) == {plural, "Comment {name}.", *in_yaml}
    assert found["Long."].locations == [("grader/explain/catalogue.yaml", 3)]
    assert found[plural].auto_comments == ["Translators: a verb."]


@pytest.fixture
def speak(monkeypatch):
    """Sets the environment, in a course that has translated one sentence a few times."""
    for name in ("ko", "pt", "pt_BR"):
        write("locale", {f"{name}.po": f'msgid "Yes."\nmsgstr "{name}"'})

    def choose(**variables):
        for name in ("KATA_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        messages.forget()

    yield choose
    messages.forget()


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "KATA_LANG": "en"}, "en"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C", "LANGUAGE": "ko"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "pt_PT@euro"}, "pt"),
        ({"LANG": "en_GB", "LANGUAGE": "fi:ko:en"}, "ko"),
        ({"LANG": "ko_KR", "LANGUAGE": "en:ko"}, "en"),
        ({"LANG": "C", "KATA_LANG": "pt-br"}, "pt_BR"),
        ({"KATA_LANG": "KO"}, "ko"),
        ({"KATA_LANG": "fi"}, "en"),
        ({"KATA_LANG": "../locale/ko"}, "en"),
    ],
)
def test_the_choice_of_language(speak, variables, chosen):
    speak(**variables)
    assert messages.language() == chosen
    assert _("Yes.") == ("Yes." if chosen == "en" else chosen)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_catalogue_as_an_editor_saves_it(speak, encoding):
    entry = 'msgid "A case."\nmsgid_plural "{count:,} cases."\nmsgstr[0] "사례 {count}개."\n'
    write("locale", {"ko.po": (HEADER + entry).replace("\n", "\r\n").encode(encoding)})
    speak(KATA_LANG="ko")
    said = [ngettext("A case.", "{count:,} cases.", n) for n in (1, 2)]
    assert said == ["사례 1개.", "사례 2개."]
    assert (_("Not there."), _("")) == ("Not there.", "")


@pytest.mark.parametrize("wrong", ["", "줄", "{m}", "{n} {", "{n.real}", "{n:s}", "{n} {0}"])
def test_english_stands_in_for_a_faulty_translation(speak, wrong):
    write("locale", {"ko.po": f'msgid "Line {{n}}."\nmsgstr "{wrong}"\n\nmsgid "A"\nmsgstr "가"'})
    speak(KATA_LANG="ko")
    assert (_("Line {n}.", n=1), _("A")) == ("Line 1.", "가")


@pytest.mark.parametrize("content", [b"Yes means yes", b"\xb0\xa1"])
def test_a_catalogue_that_cannot_be_read_is_named(speak, caplog, content):
    write("locale", {"ko.po": content})
    speak(KATA_LANG="ko")
    assert _("Yes.") == "Yes."
    assert "ko.po cannot be read" in caplog.text


def test_an_english_report_needs_neither_babel_nor_wcwidth():
    cases = "cases:\n" + "".join(
        f"- {{name: {g}, group: {g}, input: 1, output: 2}}\n" for g in "ab"
    )
    words = ["grade", str(make_kata({"cases.yaml": cases})), str(program(DOUBLE)), "--sandbox=off"]
    script = f"import sys, grader.cli; grader.cli.main({words}); print(*sys.modules)"
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, encoding="utf-8")
    imported = printed.splitlines()[-1].split()
    assert "100%" in printed and "grader.report.tables" in imported
    assert not {"babel", "wcwidth"} & set(imported)


@pytest.mark.parametrize("language", ["python", "java", "c"])
def test_a_starter_is_untouched_whatever_the_language_of_its_comments(speak, language):
    kata = load_kata(make_kata({"cases.yaml": "cases: [{name: a, call: twice(1), returns: 2}]"}))
    write("locale", {"ko.po": 'msgid "your code goes here."\nmsgstr "여기에 쓰세요."'})
    speak(KATA_LANG="ko")
    [starter] = starter_files(kata, language).values()
    assert "TODO: 여기에 쓰세요.\n".encode() in starter
    speak(KATA_LANG="en")
    assert is_starter(kata, language, starter.replace(b"\n", b"\r\n"))
    assert not is_starter(kata, language, starter.replace(b".\n", b".\n    return 2;\n"))
