"""Adding and choosing languages, missing tools, `doctor` and the build cache."""

import json
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest

from grader import KataError, SubmissionError, cache, grade
from grader.load.languages.table import load_languages
from grader.run import compiler
from grader.run.sandbox.box import MB, Limits
from tests.language_samples import LANGUAGES, assert_passes, attempt, double, one_case, setting
from tests.support import DOUBLE, ROOT, graded, kata, make_kata, needs_language, program, write

AWK = """\
languages:
  awk:
    endings: [.awk]
    run: awk -f {main}
"""


def own_languages(text):
    write(".", {"languages.yaml": text})


def test_a_language_is_added_in_four_lines():
    own_languages(AWK)
    report = graded(make_kata(), program("{ print 2 * $1 }", "twice.awk"))
    assert (report["language"], report["score"]) == ("awk", 100)


def test_an_override_changes_only_the_keys_given():
    own_languages("languages: {python: {env: {TIMES: 2}, time_factor: 3}}")
    source = "import os\nprint(int(os.environ['TIMES']) * int(input()))"
    assert_passes(attempt("python", source))
    changed = load_languages(Path.cwd()).named("python")
    assert (changed.time_factor, changed.name) == (3, "Python")
    assert changed.env == {**LANGUAGES["python"].env, "TIMES": "2"}


def test_an_edit_to_the_table_takes_effect_at_once():
    for factor in (3, 4):
        own_languages(f"languages: {{c: {{time_factor: {factor}}}}}")
        os.utime("languages.yaml", (factor, factor))
        assert load_languages(Path.cwd()).named("c").time_factor == factor


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{endings: [.x]}", "needs both `endings` and `run`"),
        ("{like: pythn}", "python"),
        ("{like: c, noise: '('}", "not a regular expression"),
        ("{like: c, biuld: make}", "build"),
    ],
)
def test_a_faulty_entry_is_named_with_its_line(entry, message):
    own_languages(f"languages:\n  mine: {entry}\n")
    with pytest.raises(KataError, match=rf"languages\.yaml\D*2.*{message}"):
        load_languages(Path.cwd())


def test_a_runtime_is_told_the_limits():
    limits = Limits(cpu=1, memory=300 * MB)
    filled = limits.fill("{memory} {memory-44} {memory-44:x} {memory-999} {stack} {other}")
    assert filled == "300 256 100 8 7168 {other}"


def test_an_unknown_ending_is_told_how_to_add_a_language():
    done = kata("grade", make_kata(), program("say 2", "main.cray"), status=2)
    assert "languages.yaml" in done.stderr
    assert "endings: [.cray]" in done.stderr


def test_a_kata_may_restrict_its_languages():
    folder = one_case("languages: [c, java]")
    with pytest.raises(SubmissionError, match="must be solved in C, Java, not Python"):
        grade(folder, program(DOUBLE))
    kata("start", folder, "--lang", "python", status=2)


@setting("python2", "cpp03", quick=("python2", "cpp03"))
def test_the_language_given_to_start_is_honoured(language):
    needs_language(language)
    folder = one_case()
    kata("start", folder, "--lang", language, status=0)
    [starter] = Path("submissions/double").glob("main.*")
    # Neither compiles in the language that the ending alone would choose.
    starter.write_text(double(language, "int nullptr;" * (language == "cpp03")))
    report = graded(folder)
    assert (report["language"], report["score"]) == (language, 100)
    assert kata("run", folder, status=0).stdout.split() == ["2"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("run: 'no-such-tool {main}'", "is not installed"),
        ("run: 'awk -f {main}', version: 'false'", "does not run"),
        ("run: 'awk -f {main}', build: 'false', self_test: '{print}'", "own test program"),
        ("run: 'false {main}', self_test: '{print}'", "own test program"),
        ("run: 'awk -f {main}', build: 'true', prepare: 'false', warm: w", "own test program"),
    ],
)
def test_missing_or_broken_tools_are_advice_and_never_a_score(keys, message):
    advice = "install: {linux: get it, macos: get it, windows: get it}"
    own_languages(f"languages: {{mine: {{endings: [.x], {keys}, {advice}}}}}")
    done = kata("grade", one_case(), program("{print 2}", "a.x"), "--format", "json", status=2)
    assert message in done.stderr
    assert "To install it: get it" in done.stderr
    assert "score" not in done.stdout


def test_a_dead_shim_on_the_path_is_passed_over(monkeypatch):
    needs_language("c")
    shims = write("shims", {"gcc": "#!/bin/sh\nexit 127\n"})
    (shims / "gcc").chmod(0o755)
    monkeypatch.setenv("PATH", f"{shims}{os.pathsep}{os.environ['PATH']}")
    assert_passes(attempt("c", double("c")))


def test_doctor_reports_what_is_missing_in_both_formats():
    gone = "{find: {gone: [no-such-tool]}}"
    entries = "".join(f"  {name}: {gone}\n" for name in LANGUAGES if name != "python")
    own_languages(AWK + entries)
    # Only shipped places are searched, and no version manager is asked.
    options = {"env": {"PATH": os.defpath}, "status": 0}
    report = json.loads(kata("doctor", "--format", "json", **options).stdout)
    assert report["schema"] == 1
    assert report["sandbox"] in ("bubblewrap", "user", "none")
    assert [each["id"] for each in report["languages"]] == [*LANGUAGES, "awk"]
    assert [each["id"] for each in report["languages"] if each["available"]] == ["python", "awk"]
    table = kata("doctor", **options).stdout
    assert re.search(r"^python +Python +3\.\d+\.\d+ +passed$", table, re.MULTILINE)
    assert re.search(r"^java +Java +missing$", table, re.MULTILINE)
    assert LANGUAGES["java"].install_advice in table


@pytest.mark.slow
def test_every_self_test_passes():
    needs_language(*LANGUAGES)
    report = json.loads(kata("doctor", "--format", "json", status=0).stdout)
    assert [each for each in report["languages"] if each["self_test"] != "passed"] == []


@pytest.fixture
def builds(monkeypatch):
    """The commands of each build that really ran, starting from an empty cache."""
    monkeypatch.setenv("KATA_CACHE", "cache")
    ran, real = [], compiler._compile

    def counted(commands, *rest):
        ran.append(commands)
        return real(commands, *rest)

    monkeypatch.setattr(compiler, "_compile", counted)
    return ran


def test_a_build_is_repeated_only_when_its_source_or_flags_change(builds):
    assert_passes(attempt("python", DOUBLE))
    assert_passes(attempt("python", DOUBLE))
    assert len(builds) == 1
    assert attempt("python", "print(3)").verdict == "wrong-answer"
    assert len(builds) == 2
    own_languages("languages: {python: {build: 'python -S -O .compile.py {main}'}}")
    assert_passes(attempt("python", DOUBLE))
    assert len(builds) == 3


def test_a_changed_header_is_built_again_but_prepared_once(builds):
    main = '#include "times.h"\n' + double("c").replace("2 * n", "TIMES * n")
    assert_passes(attempt("c", {"main.c": main, "times.h": "#define TIMES 2"}))
    assert attempt("c", {"times.h": "#define TIMES 3"}).counterexample.actual == "3\n"
    # Any later builds are the explainers' own.
    assert ["main.c" in commands[0] for commands in builds[:3]] == [False, True, True]
    assert sorted(os.listdir("work")) == ["main.c", "times.h"]


def test_a_changed_tool_is_built_with_again(builds):
    tool = write("tools", {"check": "#!/bin/sh\n"}) / "check"
    tool.chmod(0o755)
    own_languages(AWK + f"    build: check\n    find: {{check: ['{tool}']}}\n")
    path = program("{ print 2 }", "a.awk")
    assert_passes(grade(one_case(), path, sandbox="off"))
    tool.write_text("#!/bin/sh\nexit 1\n")
    assert grade(one_case(), path, sandbox="off").verdict == "compile-error"


def test_graders_may_share_a_cache_while_it_is_pruned(monkeypatch):
    needs_language("c")
    monkeypatch.setenv("KATA_CACHE", "cache")
    cache.store("something", 1)
    folder, path = one_case(), program(double("c"), "main.c")
    with ThreadPoolExecutor(4) as pool:
        reports = [pool.submit(graded, folder, path) for _ in range(4)]
        while wait(reports, timeout=0.05).not_done:
            cache.prune(0)
    assert [report.result()["score"] for report in reports] == [100] * 4


def test_pruning_drops_the_builds_used_longest_ago(builds):
    old, new = DOUBLE + "#" * 200_000, DOUBLE + "#" * 200_001
    assert_passes(attempt("python", old))
    for entry in Path("cache").glob("*/*"):
        os.utime(entry, (1, 1))
    assert_passes(attempt("python", new))
    cache.prune(350_000)
    assert_passes(attempt("python", new))
    assert len(builds) == 2
    assert_passes(attempt("python", old))
    assert len(builds) == 3


def test_the_install_script_knows_every_language():
    bash, script = shutil.which("bash"), ROOT / "scripts/install-toolchains.sh"
    usage = subprocess.run([bash, script, "--help"], capture_output=True, text=True, check=True)
    assert " ".join(re.findall(r"languages: +(.*)", usage.stdout)).split() == list(LANGUAGES)
    unknown = subprocess.run([bash, script, "cray"], capture_output=True, text=True)
    assert unknown.returncode == 2
    assert "unknown language 'cray'" in unknown.stderr
