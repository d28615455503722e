"""The failing input that is shown."""

import json

import pytest

from grader import grade
from grader.explain.finding import Focus, Place
from grader.explain.inputs.example import examples
from grader.explain.source.subjects import aimed_at_its_function
from tests.explain.katas import LARGEST, READ_C, UNIQUE, UNIQUE_CALLS
from tests.explain.support import TRIANGLE, attempt_on, bare, ids, lead, told
from tests.support import kata, make_kata, needs_language, program


@pytest.mark.slow
def test_an_input_is_shrunk_along_its_shape_with_a_solution_in_any_language():
    needs_language("c")
    solution = (
        READ_C
        + 'int v, s = 0; scanf("%d", &n); while (n--) scanf("%d", &v), s += v;\nprintf("%d\\n", s); }'
    )
    folder = bare(solution, ["1\n4", "6\n8 31 -30 1 2 9", "3\n0 2 2", "2\n7 1"], ending="c")
    example = told(
        folder, "input()\nprint(sum(abs(int(n)) for n in input().split()))"
    ).counterexample
    assert (example.input, example.expected) == ("2\n1 -1\n", "0\n")


@pytest.mark.slow
def test_a_call_is_shrunk_and_its_traps_are_named_in_a_handout_too():
    traps = "traps: [{id: sorts, hint: Order., forms: [{edit: {'list(': 'sorted('}}]}]"
    folder = bare(
        UNIQUE, [*UNIQUE_CALLS, "unique([9, 3, 9, 8])"], key="call", **{"traps.yaml": traps}
    )
    source = "def unique(items):\n    return sorted(set(items))\n"
    result = told(folder, source)
    assert (ids(result), result.counterexample.input) == (["sorts"], "unique([2, 1])")
    kata("handout", "course", folder, status=0)
    assert ids(told("course/katas/double", source)) == ["sorts"]


def test_the_example_shows_what_the_finding_says():
    source = "n = int(input())\nprint(None if n > 9 else -1)"
    result = told(bare(TRIANGLE, ["1", "30", "12"]), source)
    assert (ids(result)[0], result.counterexample.actual) == ("prints-none", "None\n")


@pytest.mark.slow
def test_the_example_crashes_on_the_line_that_is_named():
    source = "a, b, c = map(int, input().split())\nassert a != 1 or b == 2\nassert 3 not in (a, b, c)\nprint(max(a, b, c))"
    result = told(bare(LARGEST, ["1 2 3", "16 2 1", "4 14 2", "1 2 0"]), source)
    assert lead(result)[1] == 3 and "line 3" in result.counterexample.error


@pytest.mark.slow
def test_a_wrong_answer_is_not_shrunk_into_a_crash():
    folder = bare("print(sum(map(int, input().split())))", ["5 9 40 2", "0", "3 -3"])
    source = "v = list(map(int, input().split()))\nprint(sum(v[:3]) if len(v) != 2 or v[0] == 3 else v[9])"
    example = told(folder, source).counterexample
    assert (example.verdict, example.case, len(example.input.split())) == ("wrong-answer", "", 4)


@pytest.mark.slow
def test_arguments_and_files_are_shrunk_and_run_again():
    solution = """\
        import sys
        lines = open(sys.argv[2]).read().split()[: int(sys.argv[1])]
        print(*map(str.upper, lines), sep="\\n", file=open("out.txt", "w"))
    """
    cases = [
        {
            "name": f"c{count}",
            "args": [count, "in.txt"],
            "files": {"in.txt": "\n".join(words)},
            "writes": {"out.txt": "\n".join(words[:count]).upper()},
        }
        for count, words in ((3, ["one", "two", "six", "ten"]), (1, ["hi"]), (5, ["a", "dog"]))
    ]
    folder = make_kata({"solution.py": solution, "cases.yaml": json.dumps({"cases": cases})})
    path = program(solution.replace("str.upper", "lambda w: w if w == 'two' else w.upper()"))
    made_up = grade(folder, path).counterexample.made_up
    assert made_up.args == ("1", "in.txt")
    assert (made_up.files, made_up.writes) == ((("in.txt", "two"),), (("out.txt", "TWO\n"),))
    kata("grade", folder, path)
    assert "Arguments: 1 in.txt" in kata("run", folder, path).stderr


@pytest.mark.slow
def test_a_dialogue_is_shrunk_though_its_solution_asks_questions():
    solution = """\
        total = 0
        while (n := int(input("Number: "))) != 0:
            total += n
        print("Total", total)
    """
    rows = [[4, 17, -3, 8, 25], [6], [], [-9, 2]]
    cases = [
        {"name": f"c{n}", "input": "\n".join(map(str, [*row, 0])), "output": f"Total {sum(row)}"}
        for n, row in enumerate(rows)
    ]
    files = {"kata.yaml": "prompts: ignore", "cases.yaml": json.dumps({"cases": cases})}
    folder = make_kata({"solution.py": solution, **files})
    example = told(folder, solution.replace("+= n", "+= abs(n)")).counterexample
    assert (example.input, example.expected) == ("-9\n0\n", "Total -9\n")


@pytest.mark.slow
def test_the_example_calls_the_function_that_the_finding_is_in():
    calls = ["up(1)", "up(2)", "down(30)", "down(40)"]
    folder = bare(
        "def up(n):\n    return n + 1\ndef down(n):\n    return n - 1\n", calls, key="call"
    )
    source = "def up(n):\n    return 7\ndef down(n):\n    return 7\n"
    with attempt_on(folder, source) as attempt:
        for line, name in ((2, "up"), (4, "down")):
            focus = aimed_at_its_function(attempt, Focus(place=Place("main.py", line)))
            *_, last = examples(attempt, focus)
            assert last.failure.case.input.code.startswith(name)
