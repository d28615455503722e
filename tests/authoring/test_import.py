"""`import`, on packages made here. Submissions must pass or fail as their folders say."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest

from grader.authoring.importing.timing import best_limit, derived_limit
from grader.cli import main
from grader.kinds import load_kata
from grader.load.kata.kata import Comparison
from grader.pipeline import grade
from tests.support import DOUBLE, kata, needs_bubblewrap, needs_language, program, write

VERDICTS = {
    "accepted": "passed",
    "wrong_answer": "wrong-answer",
    "partially_accepted": "wrong-answer",
    "run_time_error": "runtime-error",
    "time_limit_exceeded": "time-limit",
}
DATA = {
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "2\n",
    "data/secret/big.in": "21\n",
    "data/secret/big.ans": "42\n",
}
NEW = "problem_format_version: 2025-09\n"
# These take any multiple of the input.
MULTIPLES = """\
import sys
given, words = int(open(sys.argv[1]).read()), sys.stdin.read().split()
open(sys.argv[3] + "judgemessage.txt", "w").write("seen")
right = len(words) == 1 and words[0].isdigit() and int(words[0]) % given == 0
sys.exit(42 if right and words[0] not in sys.argv[4:] else 43)
"""
MULTIPLES_CPP = """\
#include <fstream>
#include <iostream>
#include "codes.h"
int main(int, char **argv) {
    long given, got;
    std::ifstream(argv[1]) >> given;
    return std::cin >> got && got % given == 0 ? RIGHT : WRONG;
}
"""
MULTIPLES_JAVA = """\
import java.util.Scanner;
public class Judge {
    public static void main(String[] args) throws Exception {
        long given = new Scanner(new java.io.File(args[0])).nextLong();
        Scanner output = new Scanner(System.in);
        System.exit(output.hasNextLong() && output.nextLong() % given == 0 ? 42 : 43);
    }
}
"""
ANY_MULTIPLE = {
    "submissions/accepted/triple.py": "print(3 * int(input()))\n",
    "submissions/wrong_answer/next.py": "print(int(input()) + 1)\n",
}


def package(files=None):
    return write("package", {**DATA, **(files or {})})


def imported(source, *options):
    assert main(["import", str(source), "made", *options]) == 0
    return load_kata("made")


def assert_sorted_by_folder(source):
    programs = sorted(source.glob("submissions/*/*"))
    assert programs
    for path in programs:
        assert grade("made", path).verdict == VERDICTS[path.parent.name], path


def assert_refused(source, words, capsys, *options):
    before = sorted(os.listdir())
    assert main(["import", str(source), "katas/made", *options]) == 2
    assert words in capsys.readouterr().err
    assert sorted(os.listdir()) == before


def busy_on_the_secret_case(seconds):
    loop = f"while n == 21 and time.process_time() < {seconds}: pass"
    return f"import time\nn = int(input())\n{loop}\nprint(2 * n)\n"


@pytest.mark.slow
def test_a_legacy_package(capsys):
    needs_bubblewrap()
    source = package(
        {
            "problem.yaml": """\
                source: Village Cup
                license: cc by-sa
                validator_flags: float_tolerance 1E-3
                limits: {memory: 300}
                """,
            "LICENSE": "Share alike.\n",
            "problem_statement/problem.sv.tex": "Dubbla.",
            "problem_statement/solution.tex": "Multiply by two.",
            "problem_statement/problem.en.tex": r"""
                \problemname{Twice}
                % a private remark
                Print \emph{twice $n_1~x$}, 100\% right.
                \section*{Input}
                \begin{itemize}
                  \item The word \texttt{go}.
                \end{itemize}
                \begin{tabular}{|l|l|} \hline Part & Size \\ \hline 1 & $9$ \\ \end{tabular}
                """,
            "submissions/accepted/a_mislabelled.py": "print(0)\n",
            "submissions/accepted/near.py": "print(2.0001 * int(input()))\n",
            "submissions/accepted/other.unknown": "?",
        }
    )
    made = imported(source)
    assert "a_mislabelled.py does not pass here: wrong-answer" in capsys.readouterr().err
    assert (made.title, made.imported, made.solution.name) == ("Twice", True, "near.py")
    assert (made.limits.memory_limit, made.limits.output_limit) == (300, 8)
    assert made.comparison == Comparison("tokens", True, False, 0.001, 0.001)
    assert [(c.name, c.hidden) for c in made.cases] == [("sample/1", False), ("secret/big", True)]
    readme = Path("made/README.md").read_text()
    for part in ("*twice $n_1~x$*, 100% right", "## Input", "- The word `go`", "Village Cup"):
        assert part in readme
    assert "| Part | Size |\n| --- | --- |\n| 1 | $9$ |\n" in readme
    assert "```input\n1\n```" in readme
    assert "remark" not in readme and "42" not in readme
    assert sorted(os.listdir("made/statement")) == ["problem.en.tex", "problem.sv.tex"]
    assert Path("made/LICENSE").read_text() == "Share alike.\n"
    assert grade("made", program("print(2.1 * int(input()))")).verdict == "wrong-answer"
    kata("check", "made", status=0)


@pytest.mark.slow
def test_a_2025_package_with_a_validator_constants_and_arguments():
    needs_bubblewrap()
    source = package(
        {
            "problem.yaml": NEW
            + "name: {de: Vielfache, en: Multiples}\nconstants: {right: 42}\n"
            + "credits: {authors: [{name: The Jury}]}\nlimits: {time_limit: 2.5}\n",
            "statement/problem.en.md": "Not {{right}}. ![plot](plot.png)\n{{nextsample}}\n",
            "output_validator/__init__.py": "",
            "output_validator/__main__.py": MULTIPLES.replace("42", "{{right}}"),
            "data/sample/1.out": "7\n",
            "data/secret/test_group.yaml": 'output_validator_args: ["84"]\n',
            "data/secret/deep/er/five.in": "5\n",
            "data/secret/deep/er/five.ans": "10\n",
            "data/secret/deep/er/five.yaml": 'output_validator_args: ["25"]\n',
            "data/invalid_input/bad.in": "x\n",
            "submissions/wrong_answer/banned_by_group.py": "print(4 * int(input()))\n",
            "submissions/wrong_answer/banned_by_case.py": "print(5 * int(input()))\n",
            "submissions/run_time_error/crash.py": "1 / 0\n",
            **ANY_MULTIPLE,
        }
    )
    made = imported(source)
    assert (made.title, made.limits.time_limit, len(made.cases)) == ("Multiples", 2.5, 3)
    readme = Path("made/README.md").read_text()
    for part in ("Not 42. ![plot](statement/plot.png)", "```text\n7\n```", "The Jury"):
        assert part in readme
    assert_sorted_by_folder(source)
    kata("check", "made", status=0)


@pytest.mark.slow
def test_subtasks_keep_their_scores_links_and_own_flags():
    needs_bubblewrap()
    source = write(
        "package",
        {
            "problem.yaml": "type: scoring\n",
            "data/sample/1.in": "1\n",
            "data/sample/1.ans": "2\n",
            "data/secret/testdata.yaml": "on_reject: continue\n",
            "data/secret/g1/testdata.yaml": "accept_score: 30\ngrader_flags: min\n",
            "data/secret/g1/a.in": "2\n",
            "data/secret/g1/a.ans": "4\n",
            "data/secret/g2/testdata.yaml": """\
                accept_score: 70
                grader_flags: min
                output_validator_flags: float_absolute_tolerance 0.5
                """,
            "data/secret/g2/b.in": "50\n",
            "data/secret/g2/b.ans": "100.25\n",
            "submissions/accepted/double.py": DOUBLE,
            "submissions/partially_accepted/small.py": "print(min(4, 2 * int(input())))\n",
            "submissions/wrong_answer/near.py": "print(2 * int(input()) + 0.25)\n",
        },
    )
    for ending in ("in", "ans"):
        (source / f"data/secret/g2/a.{ending}").symlink_to(f"../g1/a.{ending}")
    made = imported(source)
    assert made.scoring.groups == {"sample": 0, "secret/g1": 30, "secret/g2": 70}
    assert len(made.cases) == 4 and len(list(Path("made/data").rglob("*.in"))) == 3
    assert_sorted_by_folder(source)
    kata("check", "made", status=0)


@pytest.mark.slow
@pytest.mark.parametrize("settings", ["", NEW + "limits: {time_limit: 10}"])
def test_the_limit_falls_until_slow_submissions_fail(settings):
    needs_bubblewrap()
    source = package(
        {
            "problem.yaml": settings,
            "submissions/accepted/double.py": DOUBLE,
            "submissions/time_limit_exceeded/slow.py": busy_on_the_secret_case(0.8),
            "submissions/time_limit_exceeded/slower.py": busy_on_the_secret_case(2),
        }
    )
    imported(source)
    assert_sorted_by_folder(source)


@pytest.mark.slow
def test_the_limit_rises_for_a_slow_accepted_submission_which_is_not_the_reference():
    needs_bubblewrap()
    source = package(
        {
            ".timelimit": "0.3\n",
            "submissions/accepted/a_slow.py": busy_on_the_secret_case(0.5),
            "submissions/accepted/quick.py": DOUBLE,
            "submissions/time_limit_exceeded/slow.py": busy_on_the_secret_case(5),
        }
    )
    assert imported(source).solution.name == "quick.py"
    assert_sorted_by_folder(source)


def test_the_arithmetic_of_limits():
    assert derived_limit(0.01, 5, 1) == 1
    assert derived_limit(0.5, 5, 1) == 3
    assert derived_limit(0.3, 2, 0.25) == 0.75
    assert derived_limit(8, 5, 1) == 16
    assert best_limit(2.55, [0.1, 1], [9]) == 2.55
    assert best_limit(5, [0.1, 1], [4.5]) == 3
    assert best_limit(1, [0.1, 2], []) == 4
    assert 2 < best_limit(10, [0.1, 2], [3]) < 3
    assert best_limit(1, [0.01], [0.02]) == 1  # No usable limit tells these apart.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "files"),
    [
        ("cpp", {"v/check.cc": MULTIPLES_CPP, "v/codes.h": "enum { RIGHT = 42, WRONG };\n"}),
        ("java", {"v/Judge.java": MULTIPLES_JAVA}),
        ("python2", {"v.py": "#!/usr/bin/env python2\n" + MULTIPLES}),
        ("python2", {"v.py": "print 'hello'\n" + MULTIPLES}),
        # As Python 3, this one fails only when it has something to reject.
        ("python2", {"v.py": MULTIPLES.replace("43", "long(43)")}),
        (
            None,
            {
                "v/check.cc": MULTIPLES_CPP,
                "v/codes.h": "",
                "v/build": "#!/bin/sh\nc++ -DRIGHT=0 -DWRONG=1 check.cc -o check\n",
                "v/run": '#!/bin/sh\n"$(dirname "$0")/check" "$@" && exit 42\nexit 43\n',
            },
        ),
        (None, {"v/run": 'exec python3 check.py "$@"\n', "v/check.py": MULTIPLES}),
    ],
)
def test_validators_of_every_kind(language, files):
    needs_bubblewrap()
    needs_language(language or "cpp")
    files = {f"output_validators/{name}": text for name, text in files.items()}
    source = package({"problem.yaml": "validation: custom\n", **files, **ANY_MULTIPLE})
    assert imported(source).validator.language == language
    assert_sorted_by_folder(source)


@pytest.mark.slow
def test_a_python_2_solution_becomes_the_reference():
    needs_bubblewrap()
    needs_language("python2")
    made = imported(package({"submissions/accepted/old.py": "print(2 * input())\n"}))
    assert made.solution_language == "python2"
    kata("check", "made", status=0)


def test_without_a_passing_solution_there_is_no_reference(capsys):
    needs_bubblewrap()
    files = {"domjudge-problem.ini": "name = 'Twice'\ntimelimit='3'\nspecial_run=''\n"}
    made = imported(package({**files, "submissions/accepted/no.py": "print(0)\n"}))
    assert (made.solution, made.title, made.limits.time_limit) == (None, "Twice", 3)
    assert "no reference" in capsys.readouterr().err
    assert grade("made", program(DOUBLE)).verdict == "passed"


def test_a_legacy_validator_is_used_only_when_asked_for(capsys):
    made = imported(package({"problem.yaml": "", "output_validators/v.py": MULTIPLES}))
    assert made.validator is None
    assert "validation: custom" in capsys.readouterr().err


def test_a_validator_that_crashes_on_nonsense_gets_a_warning(capsys):
    needs_bubblewrap()
    made = imported(package({"output_validator/v.py": "int(input())\nexit(42)\n"}))
    assert made.validator.language == "python"
    assert "stop grading with an error" in capsys.readouterr().err


def test_nothing_runs_without_a_sandbox(capsys):
    marker = Path("ran").resolve()
    source = package({"submissions/accepted/a.py": f"open({str(marker)!r}, 'w')\n{DOUBLE}"})
    assert imported(source, "--sandbox", "off").solution is None
    assert not marker.exists()
    write(source, {"output_validator/v.py": MULTIPLES})
    assert_refused(source, "only runs in a sandbox", capsys, "--sandbox", "off")


def test_a_plain_folder_is_kept_byte_for_byte():
    files = {"a.in": b"1\r\n\xff ", "a.out": b"7\r\n", "more/010.in": b"", "more/010.ans": b"0"}
    made = imported(write("tests", files))
    assert [
        (case.name, case.input.stdin.read(), case.answer.output.read()) for case in made.cases
    ] == [
        ("a", b"1\r\n\xff ", b"7\r\n"),
        ("more/010", b"", b"0"),
    ]
    counter = program("import sys\nprint(len(sys.stdin.buffer.read()) * 7 // 5)\n")
    assert grade("made", counter).verdict == "passed"
    kata("check", "made", status=0)


@pytest.mark.parametrize("base", [".", "package"])
def test_an_archive_with_or_without_a_top_folder(base):
    source = package({"problem.yaml": "validator_flags: case_sensitive space_change_sensitive"})
    archive = shutil.make_archive("twice", "zip", source if base == "." else ".", base)
    made = imported(Path(archive).rename("twice.kpp"))
    assert (made.title, len(made.cases)) == ("twice", 2)
    assert made.comparison == Comparison("tokens", False, True)


def test_no_link_is_followed_out(capsys):
    private = write("private", {"text": "private\n"}) / "text"
    source = package({"statement/problem.en.md": "Double it.\n"})
    (source / "statement/picture.png").symlink_to(private)
    (source / "statement/loop").symlink_to(".")
    imported(source)
    assert os.listdir("made/statement") == ["problem.en.md"]
    (source / "data/secret/more").symlink_to(private.parent)
    assert_refused(source, "data/secret/more is a link out", capsys)

    with zipfile.ZipFile("linked.zip", "w") as archive:
        link = zipfile.ZipInfo("a.in")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, str(private))
        archive.writestr("a.out", "1\n")
    assert_refused("linked.zip", "a.in is a link out", capsys)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"problem.yaml": "validation: custom interactive"}, "interactive"),
        ({"problem.yaml": NEW + "type: [scoring, interactive]"}, "interactive"),
        ({"domjudge-problem.ini": "special_run='talk'"}, "interactive"),
        ({"problem.yaml": NEW + "type: multi-pass"}, "multi-pass"),
        ({"problem.yaml": NEW + "type: submit-answer"}, "submit-answer"),
        ({"problem.yaml": "type: scoring\nvalidation: custom score"}, "gives scores"),
        ({"problem.yaml": NEW + "type: scoring", "output_validator/v.py": "'score.txt'"}, "scores"),
        ({"data/testdata.yaml": "grading: custom"}, "custom grader"),
        ({"include/cpp/driver.cpp": ""}, "included code"),
        ({"static_validator/v.py": ""}, "static validator"),
        ({"data/secret/big.files/map.txt": ""}, "read files"),
        ({"data/secret/big.yaml": "args: [-x]"}, "command-line arguments"),
        ({"problem.yaml": "validation: custom"}, "holds none"),
        ({"output_validators/a/v.py": "", "output_validators/b/v.py": ""}, "several output"),
        ({"data/secret/lone.in": ""}, "lone.in has no .ans"),
        ({"problem.yaml": "problem_format_version: 2099-01"}, "2099-01"),
        ({"problem.yaml": "name: a\n\tb: ["}, "problem.yaml:2 is not valid YAML"),
        ({"problem.yaml": "- a list"}, "key: value"),
        ({"problem.yaml": "limits: {memory: lots}"}, "memory limit"),
        ({"problem.yaml": "limits: {time_limit: 99999}"}, "time_limit"),
        ({"problem.yaml": "validator_flags: float_tolerance"}, "needs a number"),
        ({"problem.yaml": "validator_flags: sloppy"}, "`sloppy`"),
        ({"problem.yaml": NEW + "languages: [cobol]"}, "cobol"),
    ],
)
def test_what_cannot_carry_over_is_refused_by_name(files, words, capsys):
    assert_refused(package(files), words, capsys)


@pytest.mark.parametrize("name", ["v.py", "v.unknown"])
def test_a_validator_that_never_gives_a_verdict_is_refused(name, capsys):
    needs_bubblewrap()
    source = package({f"output_validator/{name}": "print('fine')\n"})
    assert_refused(source, "output validator does not work", capsys)


def test_bad_sources_and_targets(capsys):
    write(".", {"empty/notes.txt": "", "broken.zip": "not a zip", "taken/work.txt": "mine"})
    assert_refused("nowhere", "no such folder", capsys)
    write("contest", {"a/problem.yaml": "", "a/data/secret/1.in": "", "a/data/secret/1.ans": ""})
    assert_refused("contest", "Name one, such as a", capsys)
    assert_refused("empty", "no test cases", capsys)
    assert_refused("broken.zip", "zip archive", capsys)
    assert "not empty" in kata("import", package(), "taken", status=2).stderr
    assert os.listdir("taken") == ["work.txt"]


@pytest.mark.slow
def test_a_java_reference_starts_under_the_usual_memory_limit():
    needs_bubblewrap()
    needs_language("java")
    code = "System.out.println(2 * new java.util.Scanner(System.in).nextInt());"
    text = f"public class Twice {{ public static void main(String[] args) {{ {code} }} }}\n"
    made = imported(package({"submissions/accepted/Twice.java": text}))
    assert (made.solution_language, made.limits.memory_limit) == ("java", 2048)
    kata("check", "made", status=0)


def scoring_package(problem, **settings):
    """Three cases in the group `a` and one in `b`. The keywords name folders under data/."""
    files = {"problem.yaml": problem + "type: scoring\n"}
    for name, number in {"a/x/1": 1, "a/x/2": 2, "a/y/3": 3, "b/4": 4}.items():
        files |= {
            f"data/secret/{name}.in": f"{number}\n",
            f"data/secret/{name}.ans": f"{2 * number}",
        }
    folders = {"top": "secret", "a": "secret/a", "b": "secret/b", "y": "secret/a/y"}
    settings = {"top": "on_reject: continue"} | settings
    files |= {f"data/{folders[key]}/testdata.yaml": text for key, text in settings.items()}
    return write("package", files)


@pytest.mark.parametrize(
    ("problem", "settings", "score"),
    [
        ("", {"a": "grading: {accept_score: 30, grader_flags: min}", "b": "accept_score: 70"}, 70),
        ("", {"a": "grading: {accept_score: 10}", "b": "accept_score: 70"}, 90),
        ("", {"y": "accept_score: 7"}, 30),
        ("", {"a": "grader_flags: avg"}, 75),
        ("", {"top": ""}, 50),
        ("grading: {on_reject: grade}\n", {"top": ""}, 75),
        ("", {"top": "", "a": "grader_flags: always_accept"}, 75),
        ("", {"top": "grader_flags: min", "b": "accept_score: 70"}, 0),
        (NEW, {"a": "max_score: 30", "b": "max_score: 70"}, 70),
        (NEW, {"a": "max_score: 30\nscore_aggregation: sum", "b": "max_score: 70"}, 90),
        (NEW, {"a": "max_score: 30", "b": "scoring: {score: 70, require_pass: secret/a}"}, 0),
        (NEW, {"top": "score_aggregation: pass-fail", "a": "max_score: 3", "b": "max_score: 7"}, 0),
    ],
)
def test_a_scoring_problem_scores_as_kattis_would(problem, settings, score):
    imported(scoring_package(problem, **settings), "--sandbox", "off")
    assert grade("made", program("n = int(input())\nprint(0 if n == 3 else 2 * n)")).score == score


@pytest.mark.parametrize(
    ("problem", "settings", "words"),
    [
        ("", {"y": "grading: {reject_score: 1}"}, "reject_score"),
        ("", {"a": "grader_flags: max"}, "grader_flags"),
        ("", {"top": "grader_flags: avg"}, "on_reject"),
        ("", {"top": "grader_flags: min", "a": "grader_flags: sum"}, "partial scores"),
        ("", {"top": "", "a": "grader_flags: accept_if_any_accepted"}, "accept_if_any_accepted"),
        (NEW, {"a": "max_score: 3\nrequire_pass: secret/c", "b": "max_score: 7"}, "require_pass"),
        (NEW, {"a": "max_score: 3"}, "secret/b no highest score"),
    ],
)
def test_scoring_that_a_kata_cannot_follow_is_refused_by_name(problem, settings, words, capsys):
    assert_refused(scoring_package(problem, **settings), words, capsys)


@pytest.mark.parametrize(
    ("root", "wrong", "score"),
    [("", 0, 0), ("grader_flags: always_accept", 0, 100), ("", 2, 25), ("", 3, 50), ("", 4, 75)],
)
def test_judging_breaks_at_the_first_failure_in_the_order_of_names(root, wrong, score):
    files = {"problem.yaml": "type: scoring", "data/testdata.yaml": root}
    for number, name in enumerate(["sample/a", "secret/a", "secret/a-b", "secret/b/c", "secret/c"]):
        files |= {f"data/{name}.in": f"{number}\n", f"data/{name}.ans": "yes\n"}
    imported(write("package", files), "--sandbox", "off")
    assert grade("made", program(f"print('no' if input() == '{wrong}' else 'yes')")).score == score


def test_spacing_that_the_comparison_ignores_is_warned_of(capsys):
    imported(package({"data/secret/big.ans": b"  42\n"}), "--sandbox", "off")
    assert "match_spaces" in capsys.readouterr().err
