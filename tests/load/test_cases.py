"""An instructor's YAML, as people really type and save it."""

import random
from fractions import Fraction

import pytest
import yaml

from grader import KataError, grade
from grader.authoring.writing import to_yaml
from grader.kinds import load_kata
from grader.load.yaml.tree import read_yaml
from tests.support import DOUBLE, DOUBLE_CASES, kata, make_kata, program, write


def cases(text):
    return load_kata(make_kata({"cases.yaml": text})).cases


def fault(text, name="cases.yaml"):
    with pytest.raises(KataError) as caught:
        load_kata(make_kata({name: text}))
    [found] = caught.value.faults
    assert found.file.name == name
    return found.line, found.message


@pytest.mark.parametrize("text", ["010", "no", "1.10", "1e3", "null", "12:30", "~", "0x1F", "-0"])
def test_a_value_is_the_text_as_typed(text):
    [case] = cases(f"cases:\n  - name: a\n    input: {text}\n    output: {text}\n")
    assert (case.input.text(), case.answer.text()) == (f"{text}\n", text)


def test_an_input_file_is_passed_byte_for_byte():
    data = b"2 N\r\n\xff"
    text = "cases:\n  - {name: a, input_file: data/a.in, output: 1}\n"
    [case] = load_kata(make_kata({"cases.yaml": text, "data/a.in": data})).cases
    assert case.input.stdin.read() == data


CLEAN = "cases:\n  - name: a\n    input: |\n      1\n      2\n    output: 3\n"


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        b"\xef\xbb\xbf" + CLEAN.encode(),
        f"# 한글\n---\n{CLEAN}...\n",
        f"---\n{CLEAN}---\n",
        CLEAN.replace("3", "3  # the sum").rstrip(),
        CLEAN.replace("name: a", "name: &n a").replace("output: 3", "<<: {output: 3, name: *n}"),
    ],
)
def test_a_file_as_saved_reads_like_a_clean_one(variant):
    clean = load_kata(make_kata({"cases.yaml": CLEAN})).hash
    assert load_kata(make_kata({"cases.yaml": variant})).hash == clean


@pytest.mark.parametrize(
    ("entry", "line", "words"),
    [
        ("input: 1\n    output: 2\n    output: 3", 5, "given twice"),
        ("input: 1\n    output: 2\n  - name: a\n    input: 1\n    output: 2", 5, "already used"),
        ("input: 1\n    ouput: 2", 4, "Did you mean `output`?"),
        ("imput: 1\n    output: 2", 3, "Did you mean `input`?"),
        ("input: *k**\n    output: 2", 3, "in quotes"),
        ("input: *k\n    output: 2", 3, "in quotes"),
        ("input: 1\n\toutput: 2", 4, "Indent with spaces"),
        ("input: [1, 2]\n    output: 2", 3, "in quotes"),
        ("input: !x 1\n    output: 2", 3, "in quotes"),
        ("input:\n      1\n      2\n    output: 2", 3, "Write `|`"),
        ("input: >\n      1\n      2\n    output: 2", 3, "Write `|`"),
        ("input: #.#\n    output: 2", 3, "starts a comment"),
        ("input: 1\n    output: 2\n    points: -1", 5, "number from 0"),
        ("input: 1\n    output: 2\n    points: .nan", 5, "number from 0"),
        ("input: 1\n    output: 2\n    hidden: maybe", 5, "true or false"),
        ("input_file: gone.in\n    output: 2", 3, "cannot read `gone.in`"),
        ("output: 2", 2, "needs an `input`"),
        ("input: 1\xa02\n    output: 2", 3, "no-break space"),
        ("input:\xa01\n    output: 2", 3, "no-break space"),
        ("input: 1", 2, "no solution.py"),
        ("input: 1\x07\n    output: 2", 3, "control character"),
    ],
)
def test_a_mistake_is_named_with_its_line(entry, line, words):
    found_line, message = fault(f"cases:\n  - name: a\n    {entry}\n")
    assert found_line == line
    assert words in message


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [("```yaml\n", "```\n", 1), ("\n~~~yaml\n", "~~~\n", 2), ("", "```\n", 3)],
)
def test_a_pasted_markdown_fence_is_named(before, after, line):
    found_line, message = fault(f"{before}cases:\n  - {{name: a, input: 1, output: 2}}\n{after}")
    assert found_line == line and "Markdown fence" in message


def test_a_fence_may_be_a_cases_text():
    [case] = cases("cases:\n  - name: a\n    output: 1\n    input: |\n      ```\n")
    assert case.input.text() == "```\n"


@pytest.mark.parametrize("text", ["", "cases: []\n", "cases:\n", "# nothing yet\n"])
def test_no_cases_is_an_error(text):
    assert "nothing to grade" in fault(text)[1]


def test_another_encoding_is_named():
    assert "Save it as UTF-8" in fault(f"# café\n{CLEAN}".encode("cp1252"))[1]


def test_a_byte_order_mark_may_choose_utf_16():
    assert [case.input for case in cases(CLEAN.encode("utf-16"))] == [
        case.input for case in cases(CLEAN)
    ]


def test_a_newer_format_asks_for_an_update():
    line, message = fault("novelty: 1\nformat: 2\n", "kata.yaml")
    assert line == 2
    assert "Update the grader" in message


def test_an_alias_bomb_is_refused():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    assert "limit of 1,000,000 values" in fault("\n".join(["a0: &a0 [x]", *levels]))[1]


def test_deep_nesting_is_refused():
    assert "limit of 32 levels" in fault("cases: " + "[" * 5000 + "]" * 5000)[1]


def test_a_huge_file_is_refused():
    assert "limit of 32 MB" in fault(b"#" * (33 << 20))[1]


def test_the_command_gives_one_message_and_exit_2():
    folder = make_kata({"cases.yaml": DOUBLE_CASES.replace("output: 10", "ouput: 10")})
    done = kata("grade", folder, program(DOUBLE), status=2)
    assert "cases.yaml:3: unknown key `ouput`" in done.stderr
    assert done.stdout == ""


def test_every_cases_file_is_read_and_more_can_be_added():
    folder = make_kata({"cases.more.yaml": "cases: [{name: more, input: 2, output: 4}]"})
    extra = write("private", {"x.yaml": "cases: [{name: extra, input: 3, output: 6}]"}) / "x.yaml"
    result = grade(folder, program(DOUBLE), cases=[extra])
    assert [case.name for case in result.cases] == ["one", "five", "minus three", "more", "extra"]
    assert result.kata_hash != load_kata(folder).hash


def test_points_are_exact():
    first, second = cases(
        "cases:\n- {name: a, input: 1, output: 2, points: 0.1}\n"
        "- {name: b, input: 1, output: 2, points: 0.2}\n"
    )
    assert first.points + second.points == Fraction(3, 10)


def random_text(rng):
    pieces = [
        "\n",
        " ",
        "\t",
        "#",
        ": ",
        "*",
        "&a",
        "- ",
        "'",
        '"',
        "\\",
        "010",
        "no",
        "é",
        "한",
        "|",
    ]
    return "".join(rng.choices(pieces, k=rng.randrange(8)))


def test_any_text_survives_writing_and_reading():
    rng = random.Random(1)
    texts = [random_text(rng) + "\n" for _ in range(500)]
    entries = [
        {"name": f"c{n}", "input": text, "output": text[:-1]} for n, text in enumerate(texts)
    ]
    read = cases(to_yaml({"cases": entries}).encode())
    assert [(case.input.text(), case.answer.text()) for case in read] == [
        (t, t[:-1]) for t in texts
    ]


def test_the_reader_agrees_with_pyyaml_on_random_documents(tmp_path):
    def tree(depth):
        kind = rng.randrange(3) if depth else 0
        if kind == 1:
            return [tree(depth - 1) for _ in range(rng.randrange(4))]
        return {random_text(rng): tree(depth - 1) for _ in range(3)} if kind else random_text(rng)

    def plain(node):
        if isinstance(node.value, dict):
            return {key: plain(child) for key, child in node.value.items()}
        return (
            [plain(child) for child in node.value] if isinstance(node.value, list) else node.value
        )

    rng = random.Random(2)
    for _ in range(150):
        document = {"top": tree(3)}
        text = yaml.safe_dump(document, default_flow_style=rng.choice([True, False]))
        assert plain(read_yaml(write(tmp_path, {"x.yaml": text.encode()}) / "x.yaml")) == document


def test_a_damaged_file_loads_or_gives_a_fault_with_a_real_line():
    rng = random.Random(3)
    refused = 0
    for _ in range(300):
        at = rng.randrange(len(CLEAN))
        text = CLEAN[:at] + rng.choice([random_text(rng), "{", "[", "? ", "%"]) + CLEAN[at + 1 :]
        try:
            assert cases(text.encode())
        except KataError as error:
            refused += 1
            assert all(1 <= each.line <= text.count("\n") + 1 for each in error.faults)
    assert refused > 100


@pytest.mark.parametrize("place", ["more.yaml", "katas/double/cases.final.yaml"])
def test_a_further_case_is_hidden_wherever_its_file_lies_unless_it_says_otherwise(place):
    folder = make_kata()
    more = "cases: [{name: a, input: 7, output: 14}, {name: b, input: 8, output: 16, hidden: no}]"
    files = [write(".", {place: more}) / place]
    assert [c.name for c in load_kata(folder, files).cases if c.hidden] == ["a"]
