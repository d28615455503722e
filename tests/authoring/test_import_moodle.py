"""`import`, on CodeRunner's questions and VPL's cases that are made here."""

from fractions import Fraction
from html import escape
from pathlib import Path

import pytest

from grader import grade
from grader.authoring.importing import vpl
from grader.authoring.importing.coderunner.export import read_questions
from grader.authoring.importing.coderunner.templates import plan_for
from grader.authoring.importing.copied import coderunner_match, vpl_match
from grader.authoring.importing.source import CannotImport
from grader.cli import main
from grader.judge.compare import first_difference
from grader.kinds import load_kata
from grader.load.kata.kata import Comparison
from tests.support import needs_bubblewrap, program

ECHO = "old = input\ndef input(prompt=''):\n    s = old(prompt)\n    print(s)\n    return s\n"


def tags(**texts):
    return "".join(f"<{tag}><text>{escape(text)}</text></{tag}>" for tag, text in texts.items())


def case(attributes="", **texts):
    return f"<testcase {attributes}>{tags(**texts)}</testcase>"


def question(*cases, name="Q", kind="python3", **texts):
    body = tags(name=name, coderunnertype=kind, **texts)
    return f'<question type="coderunner">{body}<testcases>{"".join(cases)}</testcases></question>'


def export(*questions):
    Path("quiz.xml").write_text(f"<quiz>{''.join(questions)}</quiz>", encoding="utf-8")
    return "quiz.xml"


def plan(**texts):
    return plan_for(read_questions(f"<quiz>{question(**texts)}</quiz>")[0], None)


def test_a_question_keeps_its_marks_and_what_it_hides(capsys):
    cases = (
        case('useasexample="1" mark="2.5"', testcode="print(f(1))", expected="2"),
        case(testcode="print(f(2))", expected="4", display="HIDE"),
        case('testtype="1"', testcode="print(0)", expected="0"),
        case(testcode="# Only a comment.", stdin="a\xa0b", expected="ok"),
    )
    given = question(*cases, allornothing="0", questiontext="<b>Double</b>", answerpreload="def f")
    source = export(given, question(*cases), question(*cases, name="Join", kind="sql"))
    assert main(["import", source, "made"]) == 0
    assert "“Join” is left out" in capsys.readouterr().err
    kata = load_kata("made/q")
    assert [(each.points, each.hidden, each.input.runs_program) for each in kata.cases] == [
        (2.5, False, False),
        (1, True, False),
        (1, False, True),
    ]
    assert list(kata.project.starters.values()) == [b"def f\n"]
    assert not kata.scoring.all_or_nothing
    assert load_kata("made/q-2").scoring.all_or_nothing
    statement = Path("made/q/README.md").read_text(encoding="utf-8")
    assert ("**Double**" in statement, "f(1)" in statement, "f(2)" in statement) == (1, 1, 0)


@pytest.mark.parametrize(
    ("kind", "template", "code", "echoes"),
    [
        ("python3", ECHO + "{{STUDENT_ANSWER}}\n{{TEST.testcode}}", "{testcode}", True),
        ("python3", "{{ STUDENT_ANSWER }}\nprint({{ TEST.extra }})", "print({extra})", False),
        (
            "c_function",
            "#include <math.h>\n{{STUDENT_ANSWER}}\nint main() { {{ TEST.testcode }}; return 0; }",
            "{testcode};",
            False,
        ),
    ],
)
def test_a_plain_template_is_understood(kind, template, code, echoes):
    found = plan(kind=kind, template=template)
    assert (found.code, found.echoes) == (code, echoes)


@pytest.mark.parametrize(
    "template",
    [
        "secret = 3\n{{ STUDENT_ANSWER }}",
        "{{ STUDENT_ANSWER }}\nprint('for' in __student_answer__)",
        "{{ STUDENT_ANSWER }}\nprint({{ QUESTION.parameters.n }})",
        "exec('''{{ STUDENT_ANSWER | e('py') }}''')",
    ],
)
def test_a_template_that_does_more_is_refused(template):
    with pytest.raises(CannotImport, match="template"):
        plan(template=template)


@pytest.mark.parametrize("text", ['<!DOCTYPE q [<!ENTITY a "b">]><quiz/>', "<quiz>", "<pom/>", ""])
def test_xml_that_is_no_export_is_refused(text):
    with pytest.raises(CannotImport):
        read_questions(text)


def test_outputs_are_compared_as_coderunner_does():
    trimmed = Comparison(match_spaces=True, trims=True)
    assert not first_difference(b"* *\n*", b"* *  \n*\n\n", trimmed)
    assert first_difference(b"*  *", b"* *", trimmed)
    assert first_difference(b" *", b"*", trimmed)
    assert coderunner_match.is_right("NearEqualityGrader", b"A b\nc", b"\na   B\n\nc \n")
    assert not coderunner_match.is_right("NearEqualityGrader", b"a\nb", b"a b")
    assert coderunner_match.is_right("RegexGrader", b"^b.*d$\n", b"a\nb\nd\n")


@pytest.mark.slow
def test_input_is_echoed_for_programs_and_for_test_code(capsys):
    needs_bubblewrap()
    right = "def ask():\n    print('Hi', input('Name? '))\nask()\n"
    cases = [case(testcode=code, stdin="Al", expected="Name? Al\nHi Al") for code in ("", "ask()")]
    source = export(
        question(*cases, kind="python3_w_input", answer=right),
        question(*cases, name="No echo", answer=right),
    )
    assert main(["import", source, "made"]) == 0
    assert "“No echo” is left out" in capsys.readouterr().err
    assert grade("made/q", program(right)).score == 100
    assert grade("made/q", program(right.replace("Name? ", "Name?"))).score == 0


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ("3 4.5", "x=3, y=4.50001", "3.0 4.5"),
        ("* 7", "1 2 makes 7\n", "7 8"),
        ("5", "It is 5", "It is 5."),
        ("Hello, world", "Say: HELLO world!", "hello world again"),
        ('"a b"', "a b\n", "a  b"),
        ('*"end"', "the end\n", "end."),
        ("/^[[:digit:]]+ a.b$/", "12 a\nb", "12 a-b\n"),
        ("/^yes$/im", "no\nYES\n", "eyes\n"),
        (r"/[\d]/", "\\", "1"),
    ],
)
def test_outputs_are_compared_as_vpl_does(rule, right, wrong):
    assert vpl_match.fits(rule, right)
    assert not vpl_match.fits(rule, wrong)


def test_vpls_values_run_on_until_the_next_tag():
    text = "Case = a\nInput = 1\nx=2\nOutput=3\n4\noutput=/5/\nGrade reduction = 20%\n"
    first, second = vpl.read_tests(f"{text}case=b\ninput end=END\ninput=output=\n9END\noutput=1\n")
    assert (first.tags["input"], first.outputs) == ("1\nx=2\n", ["3\n4", "/5/"])
    assert (first.tags["gradereduction"], second.tags["input"]) == ("20%", "output=\n9")


def test_reductions_that_cannot_be_kept_are_named():
    notes = []
    vpl.add_points([{}, {}], [Fraction(3, 4), Fraction(3, 4)], notes)
    assert "150%" in notes[0]


@pytest.mark.parametrize(
    ("text", "line"),
    [("case=a\noutput=/(/", 1), ("case=a\nouptut=1", 2), ("output end=X\noutput=1", 2)],
)
def test_a_wrong_vpl_file_is_refused_with_its_line(text, line, capsys):
    Path(vpl.NAME).write_text(text, encoding="utf-8")
    assert main(["import", vpl.NAME, "made"]) == 2
    assert f"line {line} " in capsys.readouterr().err
    assert not Path("made").exists()


@pytest.mark.slow
def test_vpls_reductions_give_vpls_marks():
    text = "".join(
        f"case={n}\ninput={n}\noutput=none\noutput={2 * n}\ngrade reduction={cost}%\n"
        for n, cost in ((1, 100), (2, 30), (3, 10))
    )
    Path(vpl.NAME).write_text(text, encoding="utf-8")
    assert main(["import", vpl.NAME, "made"]) == main(["check", "made"]) == 0
    for failing, score in ((0, 100), (1, 0), (2, 70), (3, 90)):
        source = f"n = int(input())\nprint('Twice is', 2 * n + (n == {failing}))"
        assert grade("made", program(source)).score == score
