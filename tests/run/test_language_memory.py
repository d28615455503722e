"""Memory and stack: a kata's limit means the same in every language."""

import re

from tests.language_samples import HOARDS, MAIN, assert_passes, attempt, double, setting

TIGHT = "memory_limit: 16"  # As in survivor.


@setting()
def test_200_mb_more_is_over_a_tight_limit(language):
    source = double(language, HOARDS[language].replace("MB", "200"))
    assert attempt(language, source, settings=TIGHT).verdict == "memory-limit"


@setting(*MAIN, quick=("c",))
def test_most_of_the_default_limit_can_be_used(language):
    result = attempt(language, double(language, HOARDS[language].replace("MB", "230")))
    assert_passes(result)
    assert result.cases[0].memory_mb >= 230


@setting("java", "csharp", "javascript", quick=())
def test_a_limit_of_a_gigabyte_can_be_used(language):
    source = double(language, HOARDS[language].replace("MB", "900"))
    assert_passes(attempt(language, source, settings="{memory_limit: 1024, time_limit: 20}"))


@setting("java", "csharp", "javascript", quick=())
def test_short_lived_objects_do_not_count_against_a_tight_limit(language):
    churn = {
        "java": "String[] kept = new String[50000];"
        'for (int i = 0; i < 4000000; i++) kept[i % 50000] = i + " " + n;'
        'for (int i = 0; i < 9000; i++) new java.util.Scanner("1 " + i).nextInt();',
        "csharp": "var kept = new string[50000];"
        'for (int i = 0; i < 6000000; i++) kept[i % 50000] = i + " " + n;'
        "for (int i = 0; i < 100; i++) Array.Fill(new int[1000000], 1);",
        "javascript": "const kept = [];"
        'for (let i = 0; i < 4e6; i++) kept[i % 50000] = { i, text: i + " " + n };',
    }
    settings = "{memory_limit: 16, time_limit: 10}"
    assert_passes(attempt(language, double(language, churn[language]), settings=settings))


@setting("python", "java", "csharp", "javascript", "cpp", "rust")
def test_a_runtimes_refusal_to_allocate_is_the_memory_limit(language):
    too_much = {
        "python": "bytearray(n << 60)",
        "java": "long[] all = new long[n << 30];",
        "csharp": "Console.Write(new long[n << 30].GetHashCode());",
        "javascript": "new ArrayBuffer(n * 2 ** 50);",
        "cpp": 'printf("%p", new char[(long long) n << 60]);',
        "rust": 'print!("{:p}", vec![0u8; (n as usize) << 60].as_ptr());',
    }
    result = attempt(language, double(language, too_much[language]))
    assert result.verdict == "memory-limit"
    assert result.cases[0].memory_mb < 100


RECURSION = {
    "c": "int down(int n) { volatile int one = 1; return n ? down(n - 1) + one : 0; }",
    "java": "class D { static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; } }",
    "csharp": "int down(int n) => n == 0 ? 0 : down(n - 1) + 1;",
    "javascript": "function down(n) { return n ? down(n - 1) + 1 : 0; }",
}
RECURSION |= {"cpp": RECURSION["c"], "typescript": RECURSION["javascript"]}


def recursing(language, depth):
    call = f"if ({'D.' * (language == 'java')}down(n * {depth}) != {depth}) throw null;"
    if language in ("c", "cpp"):
        return f"{RECURSION[language]}\n" + double(language, call.replace("throw null", "return 1"))
    return double(language, call) + RECURSION[language]


@setting(*RECURSION)
def test_deep_recursion_passes(language):
    depth = 3_000_000 if language in ("c", "cpp") else 150_000
    assert_passes(attempt(language, recursing(language, depth)))


@setting(*RECURSION)
def test_endless_recursion_is_a_crash_with_a_short_report(language):
    result = attempt(language, recursing(language, -1))
    assert result.verdict == "runtime-error"
    assert re.search("(?i)stack|recursion", result.counterexample.error)
    assert len(result.counterexample.error.splitlines()) < 15
