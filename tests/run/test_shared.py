"""A case that passes in a shared JVM would pass in a fresh one."""

import io
import subprocess
import zipfile
from pathlib import Path

import pytest

import grader
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.kata.cases import Input
from grader.load.languages.table import load_languages
from grader.load.submission import Submission, load_submission
from grader.run import shared
from grader.run.program import Program
from grader.run.sandbox import modes
from grader.run.sandbox.box import MB, Limits, Run
from grader.run.shared import shared_runs, split_runs
from grader.run.toolchain import find_toolchain
from tests.run.test_program import built, given
from tests.support import PROGRAMS, needs_language, use_newest_java, write

LIMITS = Limits(cpu=60, memory=416 * MB, stack=24 * MB)
AWKWARD = (PROGRAMS / "shared/Awkward.java").read_text(encoding="utf-8")
# The scenes of that program, by what a shared JVM must do with them.
ORDINARY = "statics library lambdas records closes unflushed text ends".split()  # noqa: SIM905
FAILING = "crash", "lost byte"
ENDING = "exit", "deep", "caught overflow", "hungry", "enum keys", "array text"
REFUSED = (
    'System.setProperty("a", "b");',
    'System.getProperty("a");',
    'Integer.getInteger("a");',
    "System.setOut(System.err);",
    "System.nanoTime();",
    "Locale.setDefault(Locale.GERMANY);",
    "new Thread().start();",
    "java.util.stream.IntStream.range(0, 2).parallel().sum();",
    "List.of(1).parallelStream();",
    "Runtime.getRuntime();",
    'new java.io.File("a").exists();',
    'new java.io.PrintWriter("a").close();',
    "new java.io.FileOutputStream(java.io.FileDescriptor.out);",
    "System.in.skip(9);",
    '"a".intern();',
    "Math.random();",
    "new Random();",
    "java.math.BigInteger.TEN.isProbablePrime(1);",
    "Set.of(1, 2);",
    "String.class.getClassLoader();",
    "Runnable hidden = System::gc;",
    "class Own extends Error {} new Own().getStackTrace();",
    "new Error().printStackTrace(System.out);",
    "class Own extends ClassLoader {}",
    "abstract class Own implements java.util.random.RandomGenerator {}",
    "class Own { protected void finalize() {} }",
)
NO_MAIN = (  # The launcher refuses these.
    "private static void main(String[] a) {}",
    "public static int main(String[] a) { return 0; }",
    "public static void main(int[] a) {}",
)


@pytest.fixture(autouse=True)
def at_any_speed(monkeypatch):
    monkeypatch.setattr(shared, "LONGEST_CASE", LIMITS.cpu)


def outputs(program, texts, limits=LIMITS):
    """By place. The texts are padded to one size, so that they are run in this order."""
    tasks = [(Input.of(text.ljust(40)), limits) for text in texts]
    return {place: run.stdout for place, run in shared_runs(program, tasks)}


def test_each_case_has_its_own_output_and_is_charged_for_the_start():
    printed = b"aMagain 100 \naMended 110 \nbMfailed 130 \nMended 160 \ncMended 1100 \nd"
    runs = split_runs(Run(0, "", printed, b"", 2, 0), b"M", Limits(cpu=1, memory=0))
    found = [run and (run.stdout, round(run.seconds, 2)) for run in runs]
    assert found == [(b"a", 0.11), None, (b"", 0.13)]


def test_other_commands_than_the_hosts_share_nothing():
    entries = "{pinned: {like: java, find: {javac: [x]}}, own: {like: java, run: java -jar a}}"
    write(".", {"languages.yaml": f"languages: {entries}"})
    by_id = load_languages(Path.cwd()).by_id
    assert by_id["pinned"].host_run.endswith("kata.shared.Host {dir}/program.jar")
    assert not by_id["own"].host_run
    assert not by_id["java"]._replace(build=["make"]).host_run


def compare_both_ways(program):
    scenes = [*ORDINARY, *FAILING, *ORDINARY]
    found = outputs(program, [f"{scene}\n7 é\n" for scene in scenes])
    assert [scenes[place] for place in found] == 2 * ORDINARY
    for scene in ORDINARY:
        fresh = program.run(Input.of(f"{scene}\n7 é\n".ljust(40)), LIMITS)
        assert fresh.ok, fresh.stderr
        assert {found[place] for place in found if scenes[place] == scene} == {fresh.stdout}, scene
    for scene in ENDING:
        assert list(outputs(program, ["ends\n", f"{scene}\n", "ends\n"])) == [0], scene


@pytest.mark.slow
def test_awkward_programs_do_the_same_or_are_left_to_a_fresh_jvm(monkeypatch):
    with built(AWKWARD, "java") as program:
        compare_both_ways(program)
        others = [given("ends\n", args=("a",)), given("ends\n", typed=True), given("", {"a": b""})]
        assert not list(shared_runs(program, [(each, LIMITS) for each in 3 * others]))
        # The case that passes a limit is left out, and another JVM takes the rest.
        three = 3 * ["ends\n"]
        assert list(outputs(program, [*three, "flood\n", *three])) == [0, 1, 2, 4, 5, 6]
        assert not outputs(program, 3 * ["endless\n"], LIMITS._replace(cpu=1))
        # A fresh JVM could not even start in this time.
        assert not outputs(program, three, LIMITS._replace(cpu=0.01))
        monkeypatch.setattr(shared, "MOST_CASES", 3)
        assert list(outputs(program, 2 * three)) == [*range(6)]


@pytest.mark.slow
def test_the_newest_java_with_an_instance_main():
    use_newest_java()
    main = 'void main() throws Exception { IO.println(++runs); Awkward.play(IO.readln("> ")); }'
    text = AWKWARD.replace("public class", f"int runs;\n{main}\nstatic class")
    java = load_languages(Path.cwd()).named("java")
    source = Submission(java, "Main.java", {"Main.java": text.encode()})
    with Program(source, modes.Sandbox(modes.choose_mode("auto"))) as program:
        compare_both_ways(program)


@pytest.mark.slow
def test_a_program_that_could_keep_state_or_see_the_host_is_not_run():
    start = "public static void main(String[] a) throws Exception"
    bodies = [*(f"{start} {{ {code} }}" for code in ("", *REFUSED)), *NO_MAIN]
    sources = {
        f"P{n}_": f"import java.util.*; class P{n}_ {{ {body} }}" for n, body in enumerate(bodies)
    }
    for package in ("kata.calls", "sun.nio.ch"):
        sources[f"{package}.Calls"] = f"package {package}; class Calls {{ {bodies[0]} }}"
    write(".", {f"{name}.java": text for name, text in sources.items()})
    one_empty_input = "\0\0\0\1M\0\0\0\1\0\0\0\0"
    with built(AWKWARD, "java") as program:
        javac = find_toolchain(program.language, program.sandbox).tools["javac"]
        flags = "-J-XX:TieredStopAtLevel=1", "-nowarn", "-d", "."
        subprocess.run([javac, *flags, *Path().glob("*.java")], check=True)
        for name, text in sources.items():
            with zipfile.ZipFile(jar := io.BytesIO(), "w") as archive:
                archive.writestr("META-INF/MANIFEST.MF", f"Main-Class: {name}\n")
                for path in Path().glob(f"{name.replace('.', '/')}*.class"):
                    archive.write(path)
            case = given(one_empty_input, {"other.jar": jar.getvalue()})
            run = program.run_command(case, LIMITS, [*program.shared_command[:-1], "other.jar"])
            assert (b"Mended" in run.stdout) == (name == "P0_"), text


@pytest.mark.slow
def test_only_passes_are_taken_and_hidden_cases_have_a_jvm_of_their_own(monkeypatch):
    needs_language("java")
    cases = "cases:\n" + "".join(
        f'- {{name: case {n}, input: "sum\\n{n}", output: {n + 1}, hidden: {n > 4}}}\n'.lower()
        for n in range(1, 9)
    )
    write(".", {"Main.java": AWKWARD, "sum/kata.yaml": "time_limit: 30", "sum/cases.yaml": cases})
    run_command, run, batches, alone = Program.run_command, Program.run, [], []

    def in_batch(program, request, *rest):
        batches.append([n for n in range(1, 9) if b"sum\n%d" % n in request.stdin.read()])
        return run_command(program, request, *rest)

    def by_itself(program, request, *rest):
        alone.append(request.stdin.read()[:5])
        return run(program, request, *rest)

    monkeypatch.setattr(Program, "run_command", in_batch)
    monkeypatch.setattr(Program, "run", by_itself)
    monkeypatch.setattr("grader.pipeline.Grading.explain", lambda _self, result, *_rest: result)
    result = grader.grade("sum", "Main.java")
    failed = {each.name: each.verdict for each in result.cases if each.verdict != "passed"}
    assert failed == {"case 2": "wrong-answer", "case 7": "runtime-error"}
    assert batches == [[1, 2, 3, 4], [5, 6, 7, 8]]
    assert set(alone) == {b"sum\n2", b"sum\n7"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("more", "confirmed"),
    [("", ["first", "raises", "second"]), ("static int add(long n) { return 0; }", [])],
)
def test_calls_share_a_jvm_unless_the_method_to_call_is_in_doubt(more, confirmed):
    needs_language("java")
    cases = """cases:
    - {name: first, call: add(1), returns: 1}
    - {name: raises, call: add(0), raises: ValueError}
    - {name: wrong, call: add(2), returns: 3}
    - {name: second, call: add(3), returns: 3}"""
    add = "if (n == 0) throw new IllegalArgumentException(); return total += n;"
    text = f"class Main {{ static int total; static int add(int n) {{ {add} }} {more} }}"
    write(".", {"Main.java": text, "add/kata.yaml": "time_limit: 30", "add/cases.yaml": cases})
    kata = load_kata(Path("add"))
    source = load_submission(Path("Main.java"), kata, None)
    with open_judge(kata, "auto") as judge, judge.start(source) as program:
        passes, _others = judge.confirmed_passes(program, kata.cases)
    assert [each.case.name for each in passes] == confirmed


@pytest.mark.slow
def test_an_exception_whose_own_text_is_faulty_is_still_raised():
    needs_language("java")
    cases = "cases: [{name: raises, call: f(0), raises: ValueError}]"  # Too few to share a JVM.
    faulty = 'public String toString() { return String.format("%d", 1.5); }'
    error = f"class Own extends IllegalArgumentException {{ {faulty} }}"
    text = f"{error} class Main {{ static int f(int n) {{ throw new Own(); }} }}"
    write(".", {"Main.java": text, "f/kata.yaml": "time_limit: 30", "f/cases.yaml": cases})
    assert grader.grade("f", "Main.java").score == 100
