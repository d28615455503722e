"""The student's way along the track: progress, hints, the statement, `run`, and common slips."""

import os
import re
import shutil
from pathlib import Path, PurePosixPath

import pytest

from grader import messages
from grader.practice import grading, progress
from grader.practice.work import find_work
from grader.result import Note
from tests.commands.support import command
from tests.support import DOUBLE, ROOT, make_kata, write

WRONG = "n = int(input())\nprint(abs(2 * n))\n"
ONE_CASE = "cases: [{name: one, input: 1, output: 2}]"
MODEL = """\
    def validate(text):
        if abs(int(text)) > 99:
            raise ValueError("the number must be under 100")
"""


@pytest.fixture(autouse=True)
def course():
    write(".", {"noxfile.py": ""})
    make_kata({"kata.yaml": "order: 1\nidea: Think of twins\n", "solution.py": DOUBLE})
    make_kata({"kata.yaml": "order: 2\n"}, name="again")


def save(source, name="main.py", kata="double"):
    return write(Path("submissions", kata), {name: source}) / name


def status(name):
    [row] = [row for row in command("list").out.splitlines() if row.startswith(name)]
    return re.split("  +", row)[-1]


def hints(count):
    return [command("hint", "double").out for _ in range(count)]


@pytest.mark.slow
def test_list_keeps_the_best_score_and_a_pass_leads_on():
    command("grade", "double")
    assert status("double") == "started"
    for source, shown in (WRONG, "best 66.6%"), ("print(2)", "best 66.6%"), (DOUBLE, "done, 100%"):
        save(source)
        report = command("grade", "double").out
        assert status("double") == shown
    assert "start again" in report and str(Path("katas/double/solution.py")) in report
    assert re.search("Solved: 1 of 2.*start again", command("list").out)
    save(DOUBLE, kata="again")
    report = command("grade", "again").out
    assert "every kata" in report and "worked solution" not in report


@pytest.mark.parametrize("damage", ["", "[1]", '{"best": "x"}'])
def test_damaged_progress_costs_nothing(damage):
    save(WRONG)
    command("grade", "double")
    progress._score_file(Path("katas/double").resolve()).write_text(damage)
    assert status("double") == "started"
    assert (command("grade", "double").status, status("double")) == (1, "best 66.6%")


def test_a_fresh_starter_keeps_every_earlier_version():
    for source in ("first", "second"):
        save(source)
        assert ".old" in command("start", "double", "--fresh").out
    kept = sorted(Path("submissions/double/.old").glob("*/main.py"))
    assert [file.read_text() for file in kept] == ["first", "second"]
    assert "still the starter" in command("grade", "double").out


@pytest.mark.slow
def test_hints_come_one_at_a_time_and_follow_the_work():
    save(WRONG)
    told = hints(3)
    assert [re.match(r"Hint (\d)", each)[1] for each in told] == ["1", "2", "3"]
    assert "file=sys.stderr" in told[2] and "twins" not in "".join(told)
    save(f"{WRONG}# The same failure.\n")
    [last] = hints(1)
    assert "Think of twins" in last and "instructor" in last
    assert "cannot name" not in "".join([*told, last]) and "It is right on:" in told[0]
    assert "they start again" in hints(1)[0] and "start again" not in told[0]
    save("print(2 *")
    assert re.match("(?s)Hint 1 .*does not compile.*Hint 2 .*line 1:", "".join(hints(2)))
    save(DOUBLE)
    assert "start again" in hints(1)[0]


def test_a_hint_uses_the_last_grading_and_gives_the_line_second(monkeypatch):
    save(WRONG)
    command("grade", "double")
    work = find_work("double")
    note = Note("sign", "A sign is lost.", "confirmed", "main.py", 2, "", "Try minus one.")
    progress.record_result(work, progress.last_result(work)._replace(notes=(note,)))
    monkeypatch.delattr(grading, "grade")
    symptom, where, how = hints(3)
    assert "A sign is lost." in symptom and "abs" not in symptom
    assert re.search(r"> +2  print\(abs", where) and "Try minus one." in how


@pytest.mark.parametrize(("level", "steps"), [("off", 1), ("symptom", 4)])
def test_hints_hold_back_what_the_kata_says(level, steps):
    make_kata({"kata.yaml": f"idea: Think of twins\nhints: {level}\n"})
    save("n = int(input())\nprint([][n])\n")
    told = "".join(hints(4))
    assert f"Hint 1 of {steps}" in told and "crashes" in told
    assert not re.search(r"line 2|\[\]\[n\]", told)
    assert ("twins" in told) == (level != "off")


def test_hints_on_hidden_failures_show_nothing_of_them():
    make_kata({"cases.more.yaml": "cases: [{name: h, input: 7771, output: 15542, hidden: true}]"})
    save("n = int(input())\nprint(2 * n if n < 99 else 0)\n")
    told = "".join(hints(4))
    assert "limits" in told and not re.search("7771|15542", told)


def test_with_nothing_written_a_hint_helps_to_begin():
    assert re.search("(?s)show double.*start double.*by hand", hints(1)[0])
    assert not Path("submissions").exists()
    command("start", "double")
    assert re.search(r"line \d+: # TODO", hints(1)[0])


def test_show_lays_out_the_statement_as_harmless_text():
    page = (
        f"# T\n## Rules\nA **dot** is `.`. {'word ' * 40}\x1b[2J &#27;[1m\n\n```input\n1  2\n```\n"
    )
    make_kata({"README.md": page})
    shown = command("show", "double").out
    assert re.search(r"(?s)── Rules.*A dot is “\.”\..*Input:\s+1  2\n.*start double", shown)
    assert all(line.isprintable() and len(line) < 80 for line in shown.splitlines())


def test_run_answers_a_typed_input_or_says_that_it_is_not_valid():
    save(WRONG)
    done = command("run", "double", "--input", "-", typed=b"\xef\xbb\xbf-8\r\n")
    assert done.out == "16\n" and re.search(r"Expected\n-16\n.*wrong answer", done.err)
    done = command("run", "double", "--input", "-", typed=b"eight")
    assert "probably not valid" in done.err and "program crashes" not in done.err
    make_kata({"model.py": MODEL})
    assert "must be under 100" in command("run", "double", "--input", "-", typed=b"100").err


@pytest.mark.slow
def test_a_kata_of_calls_is_started_run_and_hinted_at():
    solution = "def twice(n: int) -> int:\n    return 2 * n\n"
    cases = "cases: [{name: one, call: twice(1)}, {name: minus, call: twice(-3)}]"
    make_kata({"cases.yaml": cases, "solution.py": solution})
    assert "still the starter" in command("grade", "double").out
    assert "def twice(n" in Path("submissions/double/main.py").read_text()
    save("def twice(n):\n    print('n is', n)\n    return abs(2 * n)\n")
    assert re.search("(?s)It printed: +n is.*To try that call", command("grade", "double").out)
    assert re.fullmatch(r"n is -\d\n\d\n", command("run", "double").out)
    assert "Should return" in "".join(hints(3))
    done = command("run", "double", "--input", "-", typed=b"twice(-8)\n")
    assert done.out == "n is -8\n16\n" and "Expected\n-16" in done.err
    assert "such as:\ntwice(1)" in command("run", "double", "--input", "-", typed=b"8 9").err


@pytest.mark.slow
def test_run_shows_a_tests_assertion_and_nothing_of_its_runner():
    tests = "from main import twice\ndef test_minus():\n    assert twice(-3) == -6\n"
    make_kata({"kata.yaml": "tests: test_it.py", "cases.yaml": "cases: []", "test_it.py": tests})
    Path("katas/double/solution.py").unlink()
    save("def twice(n):\n    return 6\n")
    done = command("run", "double")
    assert done.out == "" and "assert 6 == -6" in done.err
    assert "--case" in command("run", "double", "--input", "-").err


@pytest.mark.slow
def test_run_shows_both_ends_of_what_was_printed_before_a_hang():
    make_kata({"kata.yaml": "time_limit: 0.2\n"})
    save("import time\nfor n in range(100):\n    print(n)\nprint('got here')\ntime.sleep(20)\n")
    done = command("run", "double")
    assert re.fullmatch(r"(?s)0\n1\n.*87 lines left out.*99\ngot here\n", done.out)
    assert done.status == 1 and "runs out of time" in done.err


@pytest.mark.parametrize(
    "stray",
    [
        *["submissions/double/main.py.txt", "submissions/double.py", "katas/double/mine.py"],
        *["main.py", "submissions/Doubel/main.py", "double/main.py"],
    ],
)
@pytest.mark.slow
def test_work_in_the_wrong_place_is_named(stray):
    command("start", "double")
    assert "not graded" not in command("grade", "double").out
    write(".", {stray: DOUBLE})
    report = command("grade", "double").out
    assert str(Path("submissions/double/main.py")) in report.splitlines()[0]
    for said in (report, hints(1)[0], command("grade", "double", "--format=json").err):
        assert f"{Path(stray)} was not graded" in said
    begun = save(WRONG)
    for time, is_named in (1, True), (2**32, False):
        os.utime(begun, (time, time))
        assert ("was not graded" in command("grade", "double").out) == is_named


def test_newer_work_on_something_else_is_no_stray():
    os.utime(save(WRONG), (1, 1))
    write(".", {"scratch.py": DOUBLE, "submissions/again/main.py": DOUBLE})
    assert "not graded" not in command("grade", "double").out


def test_the_language_that_was_started_last_is_graded_and_the_other_is_named():
    write(".", {"languages.yaml": "languages: {snake: {like: python, endings: [.snake]}}"})
    write(".", {"student_templates/generic/snake/main.snake": "# TODO\n"})
    solved = save(DOUBLE)
    os.utime(solved, (1, 1))
    command("start", "double", "--lang", "snake")
    done = command("grade", "double")
    assert done.status == 1 and re.search("main.py was not graded.*--lang python", done.out)
    os.utime(solved, (2**32, 2**32))
    done = command("grade", "double")
    assert done.status == 0 and re.search("main.snake was not graded.*--lang snake", done.out)
    assert command("grade", "double", "main.py").status == 0


@pytest.mark.parametrize("newer", ["main.js", "src/Main.java"])
@pytest.mark.parametrize("allowed", ["", "languages: [python]"])
def test_a_pass_on_an_older_file_names_the_one_just_saved(newer, allowed):
    make_kata({"kata.yaml": allowed})
    save("python", ".language")
    os.utime(save(DOUBLE), (1, 1))
    save("// Not finished.", newer)
    for words in (["grade"], ["hint"], ["run"], ["grade", "--format=json"]):
        done = command(*words, "double")
        assert f"{Path(newer)} was not graded" in done.out + done.err
        assert "start again" not in done.out
    assert "was not graded" in command("grade", "double", "submissions/double").out


def test_other_slips_get_a_way_on():
    save("")
    assert "main.py is empty. Have you saved it?" in command("grade", "double").out
    for name in ("grade", "hint", "run"):
        assert "leave it out" in command(name, "double", "mian.py").err
    done = command("start", "double", "java")
    assert done.status == 2 and "--lang" in done.err and "start --help" in done.err


def test_a_place_in_submissions_stands_for_its_kata(monkeypatch):
    file = save(DOUBLE)
    assert [command("grade", place).status for place in (file, file.parent)] == [0, 0]
    assert "Which kata?" in command("grade").err
    monkeypatch.chdir(file.parent)
    for words in (["grade"], ["grade", "main.py"], ["run"], ["hint"], ["show"]):
        assert command(*words).status == 0


@pytest.mark.slow
def test_an_endless_loop_is_given_up_on_only_where_no_mark_is_kept(monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    cases = "".join(f"- {{name: c{n}, input: {n}, output: {2 * n}}}\n" for n in range(7))
    make_kata({"cases.yaml": f"cases:\n{cases}", "kata.yaml": "time_limit: 0.1"})
    save("n = int(input())\nfor _ in range(10**9 * (0 < n < 4)): pass\nprint(2 * n)\n")
    monkeypatch.setattr("grader.explain.diagnosis.load_catalogue", list)
    shown = command("grade", "double", "--jobs=1", at_terminal=True).out
    assert "skipped" in shown and "Score: at least 42.8%" in shown
    assert status("double") == "started"
    assert "Score: 57.1%" in command("grade", "double", "--jobs=1").out
    assert status("double") == "best 57.1%"

    def may_skip(*options):
        with pytest.raises(ZeroDivisionError):
            command("grade", "double", *options, at_terminal=True)
        return asked.pop()

    asked = []
    monkeypatch.setattr(grading, "grade", lambda *_, **how: (asked.append(how["may_skip"]), 1 / 0))
    assert may_skip()
    assert not any(map(may_skip, ["-v", "--fail-under=50", "--output=mark.txt", "--format=json"]))
    monkeypatch.setenv("CI", "true")
    assert not may_skip()


@pytest.mark.parametrize(
    ("words", "way_on"),
    [
        ("grade double --wacth", "Did you mean `--watch`?"),
        ("grade double --fresh", "belongs to the command `start`"),
        ("start double java", "`--lang java`"),
        ("start double fresh", "`--fresh`"),
        ("run double --input", "expected one argument"),
    ],
)
def test_a_slip_in_the_options_gets_two_lines(words, way_on):
    done = command(*words.split())
    assert done.status == 2 and way_on in done.err and len(done.err.splitlines()) == 2


@pytest.mark.parametrize("name", ["grade", "hint", "run"])
def test_each_of_two_programs_gets_a_command_to_copy(name):
    save(WRONG)
    other = save(DOUBLE, "other.py")
    said = command(name, "double", at_terminal=True).err.split("\r")[-1].splitlines()
    assert said[-1].endswith(f"{name} double {Path('submissions/double/other.py')}")
    assert max(map(len, said)) < 80 and command(name, "double", other).status == 0


@pytest.mark.parametrize(
    ("kata", "call", "said"),
    [
        ("readings", "countAbove([3, 8], 5);", "Expected\n1\n"),
        ("readings", "warmest({3, 8, 5})", "in square brackets"),
        ("readings", "warmest(3, 8, 5)", "takes 1 value, and this call gives it 3"),
        ("readings", "warmset([3])", "no `warmset`. Did you mean `warmest`?"),
        ("readings", "warmest(x)", "such as:\nwarmest(["),
        ("words", "initials(ada)", "in quotes"),
        ("piggy-bank", "b = PiggyBank(5)\nb.totl()", "Did you mean `total`?"),
    ],
)
def test_a_slip_in_a_typed_call_is_named(kata, call, said):
    folder = ROOT / "katas" / kata
    done = command("run", folder, folder / "solution.py", "--input", "-", typed=call.encode())
    assert said in done.err and "instructor" not in done.err


def test_a_model_that_trips_on_a_typed_input_is_blamed_only_if_it_is_broken():
    save(DOUBLE)
    for body, said in ("1 / int(text)", "probably not valid"), ("1 / 0", "instructor"):
        make_kata({"model.py": f"def validate(text):\n    {body}\n", "cases.yaml": ONE_CASE})
        assert said in command("run", "double", "--input", "-", typed=b"0").err


def test_a_dialogue_asks_its_questions_and_a_hint_finds_the_line_that_prints():
    cases = "cases: [{name: one, input: '1', output: 'Twice: 2'}]"
    solution = "print('Twice:', 2 * int(input()))"
    make_kata({"kata.yaml": "prompts: ignore", "cases.yaml": cases, "solution.py": solution})
    save("n = int(input('Number? '))\nprint('Twice:', n * n * n + 70)\n")
    done = command("run", "double", "--input", "-", typed=b"3\nnever read\n", at_terminal=True)
    assert "Number? ── Input (yours)\n3\n──" in done.err and done.out == "Number? 3\nTwice: 97\n"
    assert "without its questions\nTwice: 97\n" in done.err
    assert re.search(r"> +2  print", hints(2)[1])


def test_progress_from_an_earlier_release_is_kept(monkeypatch):
    shutil.copytree(ROOT / "tests/released/progress", "earlier/progress")
    monkeypatch.setenv("KATA_CACHE", "earlier")
    course = PurePosixPath("/tmp/course")
    monkeypatch.setattr(progress, "workspace", lambda: course)
    mean = course / "katas/mean"
    for score, best in (10, 46), (100, 100):
        progress.record_score(mean, score)
        assert progress.best_score(mean) == best


def test_help_and_slips_are_worded_by_the_catalogue(monkeypatch):
    sentences = ["usage: ", "grade again whenever you save", "expected one argument"]
    entries = (f'msgid "{each}"\nmsgstr "{each.upper()}"\n' for each in sentences)
    write("locale", {"xx.po": "\n".join(entries)})
    monkeypatch.setenv("KATA_LANG", "xx")
    messages.forget()
    try:
        said = command("grade", "--help").out + command("grade", "--lang").err
    finally:
        messages.forget()
    assert all(each.upper() in said for each in sentences)
