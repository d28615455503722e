"""Ways in which a kata's files could give a wrong mark, or give a hidden case away."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from grader import KataError, grade
from grader.cli import main
from grader.judge.answers import with_answers
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.kata.cases import Case, Data, Expected, Input, InputKind
from tests.support import DOUBLE, DOUBLE_CASES, make_kata, program, write

MODEL = """\
def generate(rng):
    yield {"input": "1"}
    for _ in range(2):
        number = rng.randrange(10**9)
        yield {"name": f"the number {number}", "input": str(number)}
"""
WORDS = {
    "kata.yaml": "checker: checker.py",
    "checker.py": """\
        from pathlib import Path

        def check(given, output, answer):
            known = (Path(__file__).parent / "words.txt").read_text().split()
            return None if output.strip() in known else "That is no word."
        """,
    "words.txt": "2 10 -6",
}


def run(capsys, *arguments):
    status = main(list(map(str, arguments)))
    return status, "".join(capsys.readouterr())


def test_private_cases_have_a_fresh_seed_that_only_their_file_knows(capsys):
    folder = make_kata({"model.py": MODEL, "solution.py": DOUBLE})
    said = "".join(run(capsys, "generate", folder, "--output", name)[1] for name in "ab")
    seeds = {re.search(r"seed (\d+)", Path(name).read_text())[1] for name in "ab"}
    assert len(seeds) == 2 and not any(seed in said for seed in seeds)
    hidden = [case for case in load_kata(folder, [Path("a"), Path("b")]).cases if case.hidden]
    assert len({case.input.key for case in hidden}) == 4  # The public `1` is left out.
    assert not any(re.search(r"\d\d", case.name) for case in hidden)
    assert run(capsys, "check", folder, "--cases", "a", "--cases", "b")[0] == 0


@pytest.mark.parametrize("content", [b"\nmy notes\n", b"\xff\xfe", b"cases: []\n", None])
def test_generate_leaves_alone_what_a_person_wrote(content, capsys):
    folder = make_kata({"model.py": MODEL, "solution.py": DOUBLE})
    if content is None:
        run(capsys, "generate", folder, "--output", "mine")
        content = Path("mine").read_bytes() + b"  - {name: my own, input: 3}\n"
    Path("mine").write_bytes(content)
    status, said = run(capsys, "generate", folder, "--output", "mine")
    assert (status, Path("mine").read_bytes()) == (2, content) and "left alone" in said


def test_check_reports_a_hidden_case_that_is_public_too(capsys):
    write(".", {"more.yaml": "cases:\n  - {name: secret, input: '5 ', output: 10}"})
    status, said = run(capsys, "check", make_kata(), "--cases", "more.yaml")
    assert status == 1 and "more.yaml:2: case `secret`" in said and "`five`" in said


@pytest.mark.parametrize(
    "saved", [b"\xef\xbb\xbfab\ncd\n", b"ab\r\ncd\r\n", "ab\r\ncd\r\n".encode("utf-16")]
)
def test_case_files_as_windows_saves_them(saved):
    cases = "cases: [{name: a, input_file: a.in, output_file: a.in}]"
    folder = make_kata({"cases.yaml": cases, "a.in": saved})
    assert grade(folder, program("print('ab\\ncd')")).score == 100
    assert load_kata(folder).cases[0].input.stdin.read() == b"ab\ncd\n"


@pytest.mark.parametrize(("more", "score"), [("", 100), ("imported: true\ncompare: tokens", 0)])
def test_ignore_case_knows_every_alphabet_but_kattis_does_not(more, score):
    cases = "cases: [{name: a, input: 1, output: SÍ ДА}]"
    folder = make_kata({"cases.yaml": cases, "kata.yaml": f"ignore_case: true\n{more}"})
    assert grade(folder, program("print('sí да')")).score == score


@pytest.mark.parametrize(("settings", "warned"), [("", True), ("match_spaces: true", False)])
def test_check_warns_of_spacing_that_does_not_count(settings, warned, capsys):
    cases = "cases: [{name: a, input: 1, output: 'a  b'}]"
    status, said = run(capsys, "check", make_kata({"cases.yaml": cases, "kata.yaml": settings}))
    assert (status, "match_spaces" in said) == (0, warned)


def test_a_checkers_data_is_in_the_hash_and_the_handout(capsys):
    folder = make_kata(WORDS)
    assert run(capsys, "handout", "course", folder)[0] == 0
    assert grade("course/katas/double", program(DOUBLE)).score == 100
    before = load_kata(folder).hash
    write(folder, {"words.txt": "2 10 -6 7"})
    assert load_kata(folder).hash != before


def test_a_handout_whose_checker_would_not_work_is_refused(capsys):
    checker = WORDS["checker.py"].replace('"words.txt"', '"txt.sdrow"[::-1]')
    status, said = run(capsys, "handout", "course", make_kata({**WORDS, "checker.py": checker}))
    assert status == 2 and "FileNotFoundError" in said and not Path("course").exists()


def test_a_handout_can_say_that_further_cases_will_be_used(capsys):
    run(capsys, "handout", "course", make_kata({"kata.yaml": "further_cases: true"}))
    assert "further cases" in Path("course/katas/double/README.md").read_text()
    assert [n.id for n in grade("course/katas/double", program(DOUBLE)).notes] == ["further-cases"]


@pytest.mark.parametrize("during", [False, True])
def test_a_kata_edited_in_mid_run_gives_no_answer_and_spoils_no_later_run(during):
    solution = f"{DOUBLE}# {during}\n"
    folder = make_kata({"cases.yaml": "cases: [{name: a, input: 77}]", "solution.py": solution})
    kata = load_kata(folder)
    write(folder, {} if during else {"solution.py": "print(0)"})
    with pytest.raises(KataError, match="changed during"), open_judge(kata, "auto") as judge:
        write(folder, {"solution.py": "print(0)"})
        with_answers(judge, kata.cases)
    write(folder, {"solution.py": solution})
    assert grade(folder, program(DOUBLE)).score == 100


def test_a_data_file_edited_in_mid_run_is_not_read():
    folder = make_kata({"cases.yaml": "cases: [{name: a, input_file: a, output: 2}]", "a": "1"})
    [case] = load_kata(folder).cases
    write(folder, {"a": "3"})
    with pytest.raises(KataError, match="changed during"):
        case.input.text()


def altered(value):
    """Each record that differs from this one in a single field, however deep."""
    for name, old in value._asdict().items():
        if isinstance(old, Input | Expected):
            others = list(altered(old))
        elif name in ("files", "writes"):
            others = [(("a", Data.of(b"")),)]
        elif name == "kind":
            others = [InputKind("other")]
        elif name in ("file", "line"):
            others = []
        elif name == "printed" or isinstance(old, Data):
            others = [Data.of(b"other")]
        elif isinstance(old, bool):
            others = [not old]
        else:
            others = [old + 1 if isinstance(old, int | Fraction) else "x" if old == "" else ("x",)]
        yield from (value._replace(**{name: other}) for other in others)


def test_every_field_of_a_case_but_its_place_changes_the_katas_hash(monkeypatch):
    folder, case = make_kata(), Case("", Input.of("1"), Expected.of("2"))

    # The made-up kind of input is in no table.
    monkeypatch.setattr("grader.load.kata.reading._one_language", lambda allowed, *_: allowed)

    def hash_with(case):
        monkeypatch.setattr("grader.load.kata.reading.read_cases", lambda *_: [case])
        return load_kata(folder).hash

    cases = [case, *altered(case)]
    assert len(set(map(hash_with, cases))) == len(cases) > len(Case._fields)
    assert hash_with(case._replace(file=Path("moved"), line=9)) == hash_with(case)


@pytest.mark.slow
def test_a_group_may_be_all_or_nothing_or_need_another():
    cases = DOUBLE_CASES.replace("one,", "one, group: a,").replace("three,", "three, group: a,")
    wrong = program("print(2 * abs(int(input())))")
    for more, score in (("", 75), ("all_or_nothing: a", 50), ("needs: {b: a}", 25)):
        folder = make_kata({"cases.yaml": cases, "kata.yaml": f"groups: {{a: 1, b: 1}}\n{more}"})
        assert grade(folder, wrong).score == score
    with pytest.raises(KataError, match="no group `c`"):
        load_kata(make_kata({"kata.yaml": "groups: {a: 1}\nall_or_nothing: c"}))
