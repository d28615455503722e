"""Every shipped language gives the same scores and hints, and messages that a student can use."""

import re

import pytest

from grader import grade
from grader.run.compiler import without_noise
from tests.language_samples import (
    COMMENTS,
    CRASHES,
    LANGUAGES,
    MAIN,
    assert_passes,
    attempt,
    double,
    file_name,
    one_case,
    setting,
)
from tests.support import PROGRAMS, ROOT, graded, needs_language, write

FOUNDING = ("attacks", "dancing", "survivor")


def worked_solution(name, language):
    if language == "python":
        return ROOT / "katas" / name / "solution.py"
    [path] = (ROOT / "reference" / name).glob(file_name(language, "*"))
    return path


def test_the_table_has_the_twenty_settings_in_order():
    assert " ".join(LANGUAGES) == (
        "python javascript typescript java csharp cpp c go rust pascal haskell ruby php scheme "
        "ocaml perl asm python2 cpp03 cpp11"
    )
    for language in LANGUAGES.values():
        assert set(language.install) == {"linux", "macos", "windows"}, language.id
        assert language.self_test and language.version and language.entry, language.id
        assert language.time_factor >= 1 and language.memory_allowance <= 170, language.id
    assert LANGUAGES["python"].time_factor == 1


OF_ONE_LANGUAGE = "languages", "kinds/suites/adapters"  # A test framework has its language.


def test_the_grader_names_no_language():
    # `C` and `go` are everyday words too, so those count only as a string of their own.
    others = [each for each in LANGUAGES.values() if each.id != "python"]
    words = {word for each in others for word in (each.id, each.name)}
    short = {word for word in words if word.lower() in ("c", "go", "scheme", "assembly")}
    # Locales, what browsers are told that the grader's own pages load, and an editor's button.
    other_senses = re.compile(r'"C", "POSIX"|text/javascript|N_\("go"\)')
    anywhere = "|".join(map(re.escape, words - short))
    pattern = rf"(?i:(?<![\w.-])({anywhere})(?![\w+#]))|(?<!\w)[\"']({'|'.join(short)})[\"']"
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in (ROOT / "grader").rglob("*.py")
        if not any(path.is_relative_to(ROOT / "grader" / each) for each in OF_ONE_LANGUAGE)
        for line in path.read_text(encoding="utf-8").splitlines()
        if re.search(pattern, other_senses.sub("", line))
    ]
    assert found == []


@setting(*MAIN, quick=("c",))
@pytest.mark.parametrize("name", FOUNDING)
def test_worked_solutions_score_100(name, language):
    needs_language(language)
    result = grade(name, worked_solution(name, language))
    assert_passes(result)
    assert result.language == language


@setting(*MAIN, quick=())
@pytest.mark.parametrize("name", FOUNDING)
def test_starters_build_and_read_the_input(name, language):
    needs_language(language)
    result = grade(name, ROOT / "student_templates" / name / language)
    assert result.score < 100
    assert {case.verdict for case in result.cases} <= {"passed", "wrong-answer"}
    assert [note.id for note in result.notes] == ["starter"]


@setting()
def test_generic_starters_build_and_read_the_input(language):
    needs_language(language)
    result = grade(one_case(), ROOT / "student_templates/generic" / language, language=language)
    assert result.verdict == "wrong-answer"
    assert [note.id for note in result.notes] == ["starter"]


@setting(*(each for each in LANGUAGES if each not in MAIN), quick=("asm",))
def test_dancing_passes_in_the_other_settings(language):
    needs_language(language)
    assert_passes(grade("dancing", PROGRAMS / "dancing" / language, language=language))


@setting(*MAIN, quick=("c",))
def test_one_mistake_gets_one_hint(language):
    needs_language(language)
    result = grade("attacks", PROGRAMS / "knight_sum" / language)
    assert [(trap.id, trap.confidence) for trap in result.traps] == [("knight-sum", "confirmed")]


@setting()
@pytest.mark.parametrize("sandbox", ["auto", "off"])
def test_a_downloaded_file_with_korean_comments_passes_in_the_c_locale(language, sandbox):
    needs_language(language)
    source = "\ufeff" + double(language, COMMENTS[language].format("두 배로 만든다"))
    name = "main (1)" + LANGUAGES[language].endings[0].upper()
    path = write("My Katas/é", {name: source.replace("\n", "\r\n").encode()}) / name
    options = ["--lang", language, "--sandbox", sandbox]
    report = graded(one_case(), path, *options, env={"LC_ALL": "C", "PYTHONUTF8": "0"})
    assert report["score"] == 100, report
    assert [each.name for each in path.parent.iterdir()] == [name]


@setting(*(each for each in LANGUAGES if each not in ("go", "cpp03", "cpp11")))
def test_a_name_that_looks_like_an_option_passes(language):  # Go itself refuses such a name.
    assert_passes(attempt(language, double(language), file_name(language, "-é")))


@setting()
def test_a_compile_error_starts_with_the_students_file(language):
    result = attempt(language, double(language, "oops ) oops"))
    assert result.verdict == "compile-error"
    assert file_name(language, "mine") in "".join(result.compiler_output.splitlines()[:2])
    assert not re.search(r"/(scratch|program|tmp)", result.compiler_output)


@setting(*MAIN)
def test_a_program_that_no_longer_compiles_is_not_run_from_the_cache(language):
    assert_passes(attempt(language, double(language)))
    assert attempt(language, double(language, "oops ) oops")).verdict == "compile-error"


@setting(*CRASHES)
def test_a_crash_names_the_file_and_line(language):
    result = attempt(language, double(language, CRASHES[language]))
    assert result.verdict == "runtime-error"
    name, report = re.escape(file_name(language, "mine")), result.counterexample.error
    assert re.search(rf'{name}(:|:line |",? line | line )3\b|line 3 of {name}', report), report
    assert not re.search(r"/(scratch|program|usr)/|node:|java\.base|at System\.", report), report


@setting("python", "python2", "java", "csharp", "haskell", "ocaml")
def test_reading_past_the_input_gets_a_note(language):
    again = {
        "python": "input()",
        "python2": "raw_input()",
        "java": "keys.nextInt();",
        "csharp": "int.Parse(Console.ReadLine());",
        "haskell": "_ <- getLine",
        "ocaml": "ignore (read_int ());",
    }
    result = attempt(language, double(language, again[language]))
    assert [note.id for note in result.notes] == ["end-of-input"]


def test_noise_takes_whole_lines_and_may_span_them():
    language = LANGUAGES["python"]._replace(noise=r"inner.*(\n  .*)*|^$")
    text = "first\nan inner frame\n  its source\n\nlast\ninner"
    assert without_noise(text, language) == "first\nlast\n"
    assert without_noise(text, language._replace(noise="")) == text


@setting("cpp")
def test_an_error_in_a_library_template_starts_at_the_students_line(language):
    source = "#include <algorithm>\nstruct P {} all[3];\nint main() { std::sort(all, all + 3); }"
    first, second, *_ = attempt(language, source).compiler_output.splitlines()
    assert "mine.cpp:3" in first + second
    assert "error" in first + second


@setting("c")
def test_warnings_do_not_come_before_the_error(language):
    source = "int main() {\n  char *p = 5;\n  return oops;\n}\n"
    output = attempt(language, source).compiler_output
    assert "mine.c:3" in output
    assert "mine.c:2" not in output
