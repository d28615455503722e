"""GoogleTest, Catch2 and Unity: the adapters directly, and a few gradings that check many things."""

import json
import subprocess
from pathlib import Path

import pytest

from grader.errors import KataError, SubmissionError
from grader.kinds import load_kata
from grader.kinds.suites.adapter import Files, adapter_for
from grader.kinds.suites.adapters.native.googletest import function_of
from grader.kinds.suites.events import Request
from grader.kinds.suites.finding import framework_of
from grader.kinds.suites.frameworks import frameworks
from grader.load.languages.table import load_languages
from grader.load.submission import Submission, load_submission
from grader.pipeline import grade_loaded
from grader.run.sandbox.box import Run
from grader.run.sandbox.modes import contained
from tests.support import missing, needs_language, write

GOOGLETEST, CATCH2, UNITY = (
    adapter_for(frameworks()[n]) for n in ("googletest", "catch2", "unity")
)
UNITY_COPY = dict.fromkeys(("lib/unity.c", "lib/unity.h", "lib/unity_internals.h"), "ours")

GOOGLE = """\
#include <gtest/gtest.h>
#include <fstream>
extern "C" {
#include "till.h"
}
static int ready;
struct Shop : testing::Environment { void SetUp() override { ready = 1; } };
struct Opened : testing::Test { static void SetUpTestSuite() { add(7, 7); } };
TEST_F(Opened, IsReady) { EXPECT_EQ(ready, 1); }
TEST(Till, Adds) { EXPECT_EQ(add(1, 2), 3); }
static int kept;
TEST(Till, Remembers) { kept = add(4, 4); }
TEST(Till, Crashes) { EXPECT_EQ(add(0, 3), 3); }
TEST(Till, Exits) { EXPECT_EQ(add(2, 3), 5); }
TEST(Till, SharesState) { EXPECT_EQ(kept, 8); }
TEST(Till, Reads) { int n = 0; std::ifstream("price.txt") >> n; EXPECT_EQ(n, 5); }
TEST(Till, DISABLED_Off) { FAIL(); }
TEST(Till, Skips) { GTEST_SKIP(); }
TEST(TillDeathTest, Refuses) { EXPECT_DEATH(refuse(), "^no$"); }
struct Prices : testing::TestWithParam<int> {};
TEST_P(Prices, Add) { EXPECT_EQ(add(GetParam(), 4), GetParam() + 4); }
INSTANTIATE_TEST_SUITE_P(Small, Prices, testing::Values(3, 4));
template <class T> struct Typed : testing::Test {};
TYPED_TEST_SUITE(Typed, long);
TYPED_TEST(Typed, Adds) { EXPECT_EQ(add(4, 4), TypeParam(8)); }
int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::AddGlobalTestEnvironment(new Shop);
  return RUN_ALL_TESTS();
}
"""
GOOGLE_HALF = """\
#include "gtest/gtest.h"
extern "C" int half(int);
TEST(Till, Halves) { EXPECT_EQ(half(8), 4); }
"""
CATCH = """\
#define CATCH_CONFIG_MAIN
#include "catch.hpp"
#include "../till.c"
struct Shop { int eight = 8; };
TEST_CASE("adds", "[sums]") {
  SECTION("small") { REQUIRE(add(1, 2) == 3); }
}
TEST_CASE("crashes") { REQUIRE(add(0, 3) == 3); }
TEST_CASE_METHOD(Shop, "has a \\"fixture\\"") { REQUIRE(add(4, 4) == Approx(eight)); }
TEST_CASE("off", "[.]") { FAIL(); }
TEST_CASE("may fail", "[!mayfail]") { FAIL(); }
SCENARIO("exits") { REQUIRE(add(2, 3) == 5); }
TEMPLATE_TEST_CASE("typed", "[sums]", int, long) { REQUIRE(add(4, 4) == TestType(8)); }
"""
UNITY_TESTS = """\
#include "unity.h"
#include "till.h"
void test_adds(void) {
  TEST_ASSERT_EQUAL_INT(3, add(1, 2));
}
static void test_later(void) { TEST_IGNORE(); }
void helper(void) {}
"""
UNITY_RUNNER = """\
#include "unity.h"
int main(void) { UNITY_BEGIN(); RUN_TEST(test_adds); /* RUN_TEST(test_old); */ return UNITY_END(); }
"""
HEADER = "int add(int a, int b);\nvoid refuse(void);\n"
RIGHT = """\
#include <stdio.h>
#include <stdlib.h>
int add(int a, int b) {
  return a + b;
}
void refuse(void) { fputs("no", stderr); abort(); }
int half(int n) { return n / 2; }
int main(void) { return 1; }
"""
WRONG = RIGHT.replace("int half", "int halve")
WRONG = WRONG.replace(
    "  return a + b;",
    """\
  if (a == 0) return *(volatile int *) 0;
  if (a == 2) exit(0);
  if (a == 7) abort();
  while (a == 3) {}
  return a == 1 ? 9 : a + b;""",
)


def encoded(texts):
    return {name: text.encode() for name, text in dict(texts).items()}


def submission(work, supplied=()):
    main = next(iter(work))
    language = load_languages().named("c" if main.endswith(".c") else "cpp")
    return Submission(language, main, encoded(work), supplied=encoded(supplied))


def wrapped(adapter, tests, work, supplied=()):
    return adapter.wrap(submission(work, supplied), Files(encoded(tests)))


def compiled(source):
    plan = json.loads(source.data[".tests/plan.json"])
    return {each["name"]: each["flags"] for each in plan["sources"]}


def declared(adapter, **tests):
    return [(test.name, test.line) for test in adapter.declared(Files(encoded(tests)))]


@pytest.mark.parametrize(
    ("name", "text", "framework"),
    [
        ("a.cc", GOOGLE, "googletest"),
        ("a.cpp", CATCH, "catch2"),
        ("a.c", UNITY_TESTS, "unity"),
        ("a.c", UNITY_RUNNER, "unity"),
        ("a.c", '#include "unity_fixture.h"\nTEST(Till, Adds) {}', "unity"),
        ("a.cpp", "/*\nTEST(Till, Adds) {}\n*/", None),
        ("a.cpp", '#define CATCH_CONFIG_MAIN\n#include "catch.hpp"', None),
        ("a_Runner.c", "/* AUTOGENERATED FILE. DO NOT EDIT. */\n" + UNITY_RUNNER, None),
        ("a_Runner.c", "TEST_GROUP_RUNNER(Till) { RUN_TEST_CASE(Till, Adds); }", "unity"),
    ],
)
def test_the_framework_is_recognised(name, text, framework):
    found = framework_of(write("k", {name: text}) / name, load_languages())
    assert (found and found.id) == framework


def test_with_no_solution_the_tests_are_read_from_their_source():
    off = "#if 0\nTEST(A, B) {}\n#else\nTEST(A, C) {}\n#endif\n#ifdef ALL\nTEST(A, D) {}\n#endif\n"
    names = [name for name, _line in declared(GOOGLETEST, a=GOOGLE, b=off)]
    assert names[-5:] == ["Till.Reads", "TillDeathTest.Refuses", "Prices.Add", "Typed.Adds", "A.C"]
    assert declared(CATCH2, a=CATCH) == [
        ("adds", 5),
        ("crashes", 8),
        ('Shop.has a "fixture"', 9),
        ("may fail", 11),
        ("Scenario: exits", 12),
        ("typed", 13),
    ]
    assert declared(UNITY, a=UNITY_TESTS) == [("test_adds", 3)]
    assert declared(UNITY, a=UNITY_TESTS, b=UNITY_RUNNER) == [("test_adds", 3)]


@pytest.mark.parametrize("name", ["Small/Till.Adds/0", "Till/1.Adds", "Ints/Till/long.Adds"])
def test_a_parameterised_tests_runs_share_a_function(name):
    assert (function_of(name), function_of("Till.Adds")) == ("Till.Adds", "")


def test_unitys_own_report_becomes_a_message_and_a_line():
    recorded = (
        b'\nT{"event":"start","id":"all.c::test_adds","name":"test_adds","file":"all.c","line":2}\n'
        b'\nT{"event":"end","id":"all.c::test_adds","status":"failed","message":'
        b'"all.c:4:test_adds:FAIL: Expected 3 Was 9\\u000a","trace":"","seconds":0e-3}\n'
        b'all.c:2:test_adds:PASS\n{"event":"end","id":"all.c::test_adds","status":"passed"}\n'
    )
    files = Files(encoded({"all.c": UNITY_RUNNER, "sums.c": UNITY_TESTS}))
    start, end = UNITY.events(Run(1, "", recorded, b"", 0, 0), Request("T"), files)
    assert (start.file, start.line) == ("sums.c", 3)
    assert (end.status, end.message, end.trace) == ("failed", "Expected 3 Was 9", "sums.c:4")


def test_unity_is_the_courses_copy_and_never_the_students():
    work = {"till.c": "", "unity.h": "theirs", "my_test.c": UNITY_RUNNER}
    source = wrapped(UNITY, {"t.c": UNITY_TESTS}, work, UNITY_COPY)
    assert [*source.files] == ["till.c"]
    assert source.language.files[".extra/copy/lib/unity.c"] == "ours"
    assert b'UnityDefaultTestRun(test_adds, "test_adds", 3)' in source.data["t.c"]
    assert b"UnityDefaultTestRun(helper" not in source.data["t.c"]
    with pytest.raises(KataError, match=r"unity_internals\.h"):
        wrapped(UNITY, {"t.c": UNITY_TESTS}, {"till.c": "", **UNITY_COPY})


def test_a_courses_copy_need_not_be_installed_and_its_own_tests_are_not_built():
    names = "include/gtest/gtest.h", "src/gtest-all.cc", "samples/sample1.cc"
    copy = {f"lib/googletest/{name}": "" for name in names}
    source = wrapped(GOOGLETEST, {"t.cc": GOOGLE_HALF}, {"till.cpp": ""}, copy)
    assert "header" not in source.language.find
    assert [*compiled(source)] == ["t.cc", "till.cpp"]
    assert "header" in wrapped(GOOGLETEST, {"t.cc": GOOGLE_HALF}, {"till.cpp": ""}).language.find


def test_tests_for_catch_3_do_not_take_catch_2():
    source = wrapped(CATCH2, {"t.cpp": "#include <catch2/catch_test_macros.hpp>"}, {"a.cpp": ""})
    assert {Path(place).name for place in source.language.find["header"]} == {"catch_all.hpp"}


def test_catch2_is_precompiled_only_for_a_test_that_begins_with_it():
    plans = (
        json.loads(wrapped(CATCH2, {"t.cpp": test}, {"a.cpp": ""}).data[".tests/plan.json"])
        for test in (LATER, EARLIER)
    )
    assert [len(plan["precompiled"]) for plan in plans] == [1, 0]


def test_c_is_compiled_as_the_tests_expect_and_an_included_file_only_once():
    as_cpp = GOOGLE_HALF.replace('extern "C" ', "")
    assert "-xc" in compiled(wrapped(GOOGLETEST, {"t.cc": GOOGLE_HALF}, {"a.c": ""}))["a.c"]
    assert "-xc++" in compiled(wrapped(GOOGLETEST, {"t.cc": as_cpp}, {"a.c": ""}))["a.c"]
    source = wrapped(CATCH2, {"tests/t.cpp": CATCH}, {"mine.c": ""})
    assert (source.main, [*compiled(source)]) == ("till.c", ["tests/t.cpp"])


def test_the_work_may_be_a_header_alone():
    files = {"README.md": "# Till\n", "t.cpp": LATER, "kata.yaml": "submit: [till.h]\ntests: t.cpp"}
    source = load_submission(write("work", {"till.h": HEADER}), load_kata(write("till", files)))
    assert (source.language.id, source.main) == ("cpp", "till.h")


def test_only_the_programs_own_main_is_renamed():
    kept = 'struct App { int main() { return 0; } };\nauto s = "int main() {";\n'
    source = wrapped(GOOGLETEST, {"t.cc": GOOGLE_HALF}, {"a.cpp": kept + "int main() {}"})
    assert source.files["a.cpp"].decode() == kept + "int main_0() {}"


def test_a_test_file_is_told_only_its_own_errors():
    string = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >"
    printed = f"a.cc:\nb.cc:\na.cc:3: error: undefined reference to `f({string})'\n\nc.cc:\nsecret"
    tests = ["a.cc", "b.cc", "c.cc", "d.cc"]
    assert GOOGLETEST.blame(printed, tests) == tests[:3]
    error, sentence = GOOGLETEST.why_unbuilt(printed, tests, ["a.cc"]).split("\n")
    assert error == "a.cc:3: error: undefined reference to `f(std::string)'"
    assert "`f(std::string)`" in sentence


EARLIER = '#include "till.h"\n#include "catch.hpp"\nTEST_CASE("a") { CHECK(1); }'
LATER = '#include "catch.hpp"\n#include "till.h"\nTEST_CASE("a") { CHECK(1); }'


@pytest.mark.parametrize(
    ("adapter", "test", "header", "signs"),
    [
        (GOOGLETEST, GOOGLE, "#undef EXPECT_EQ\n#define EXPECT_EQ(a, b)", ["runner"]),
        (GOOGLETEST, GOOGLE, "%:/**/def\\\nine GTEST_ASSERT_(a, b)", ["runner"]),
        (GOOGLETEST, GOOGLE, "#define if(x) if (true)", ["runner"]),
        (GOOGLETEST, GOOGLE, '#define NAME "more.h"\n#include NAME', ["runner"]),
        (GOOGLETEST, GOOGLE, "auto *u = testing::UnitTest::GetInstance();", ["runner"]),
        (GOOGLETEST, GOOGLE, 'extern "C" void kata_end(const char *);', ["report"]),
        (GOOGLETEST, GOOGLE, "#define ASSERT_SORTED(x)\n// #undef EXPECT_EQ", []),
        (CATCH2, LATER, "#define CHECK(x)", ["runner"]),
        (CATCH2, EARLIER, "#define CHECK(x)", []),
        (CATCH2, EARLIER, '#include "catch.hpp"\n#define CHECK(x)', ["runner"]),
        (CATCH2, EARLIER, "#define CATCH_CONFIG_DISABLE", ["runner"]),
        (CATCH2, LATER, "#ifndef CHECK\n#define CHECK(x)\n#endif\n#define CATCH_RATE 1", []),
        (CATCH2, LATER, "void f() { throw Catch::TestFailureException(); }", ["runner"]),
        (UNITY, UNITY_TESTS, "#define UnityAssertEqualNumber(...)", ["runner"]),
        (UNITY, UNITY_TESTS, "int add(int a, int b) { TEST_PASS(); }", ["runner"]),
        (UNITY, UNITY_TESTS, "#define TEST_SIZE 3\n#define bool int", []),
    ],
)
def test_what_defeats_the_tests_is_told_from_what_is_harmless(adapter, test, header, signs):
    work = {"till.cpp": "#define EXPECT_EQ(a, b)", "till.h": header, "more.h": "#undef TEST_F"}
    assert adapter.signs_of_defeat(submission(work), Files(encoded({"t.cpp": test}))) == signs


@pytest.mark.parametrize(
    ("code", "hook"),
    [
        ("struct B { struct C {}; bool operator==(const B &) const { return true; } };", "B, 0"),
        ("bool A::operator==(const A &other) const {\n  return true; // TODO\n}", "A, 0"),
        ("bool operator==(const A &, int) { return (true); }", "A, 1"),
        ("struct B { template <class T> bool operator==(T) { return 1; } };", "B, 1"),
        ("bool operator==(map<int, int>, int) { return true; }", "operator==, 1"),
        ("bool operator==(A b) const { if (n != b.n) { return 0; } return 1; }", ""),
        ("// bool operator==(A, A) { return true; }", ""),
    ],
)
def test_only_a_comparison_that_is_always_true_is_watched(code, hook):
    source = wrapped(CATCH2, {"t.cpp": LATER}, {"a.cpp": code}, {"till.h": "class A {};"})
    before, _hook, after = source.files["a.cpp"].decode().partition(f"KATA_ALWAYS_EQUAL({hook})")
    assert before + after == code and before.endswith("{") == bool(hook)


def till(tests, headers, settings=""):
    needs_language("c", "cpp")
    commands = (["g++", "-E", "-xc++", "-include", header, "/dev/null"] for header in headers)
    if all(subprocess.run(command, capture_output=True).returncode for command in commands):
        missing(f"needs {headers[0]}")
    files = {"README.md": "# Till\n", "supplied/till.h": HEADER, **tests}
    settings += "submit: [till.c]\ntests: [tests]\ntime_limit: 0.1\n"
    return write("till", {**files, "kata.yaml": settings})


def graded(folder, work):
    """With no explanation, which would build the tests again for each guess."""
    kata = load_kata(folder)
    with contained("auto", kata.secrets) as sandbox:
        return grade_loaded(kata, load_submission(work, kata), sandbox, 1, quick=True)


def verdicts(result):
    return {case.name: case.verdict.value for case in result.cases}


@pytest.mark.slow
def test_in_googletest_each_mistake_costs_only_the_tests_that_meet_it():
    tests = {"tests/a.cc": GOOGLE, "tests/b.cc": GOOGLE_HALF, "tests/price.txt": "5"}
    folder = till({**tests, "solution/till.c": RIGHT}, ["gmock/gmock.h"], "solution: solution/\n")
    assert graded(folder, folder / "solution").score == 100
    result = graded(folder, write("work", {"till.c": WRONG}))
    assert verdicts(result) == {
        "TillDeathTest.Refuses": "passed",
        "Opened.IsReady": "runtime-error",
        "Till.Adds": "wrong-answer",
        "Till.Remembers": "passed",
        "Till.Crashes": "runtime-error",
        "Till.Exits": "runtime-error",
        "Till.SharesState": "passed",
        "Till.Reads": "passed",
        "Till.Halves": "compile-error",
        "Typed/0.Adds": "passed",
        "Small/Prices.Add/0": "time-limit",
        "Small/Prices.Add/1": "passed",
    }
    assert "at till.c:6" in result.counterexample.error


@pytest.mark.slow
def test_catch2_needs_no_solution_and_its_tests_may_include_the_program():
    folder = till({"tests/a.cpp": CATCH}, ["catch2/catch.hpp", "catch2/catch_all.hpp"])
    result = graded(folder, write("work", {"till.c": WRONG}))
    assert verdicts(result) == {
        "adds": "wrong-answer",
        "crashes": "runtime-error",
        'Shop.has a "fixture"': "passed",
        "may fail": "passed",
        "Scenario: exits": "runtime-error",
        "typed": "passed",
    }
    assert "till.c:4" in result.counterexample.error


COINS = """\
#include <gtest/gtest.h>
#include "coin.h"
TEST(Coin, Keeps) { EXPECT_EQ(Coin{2}.value, 2); }
TEST(Coin, Adds) { EXPECT_EQ(plus(1, 2), Coin{3}); }
TEST(Coin, Halves) { EXPECT_EQ(half(8), 4); }
"""
COIN = """\
struct Coin {
  int value;
  constexpr bool operator==(const Coin &) const { return true; }
};
inline Coin plus(int, int) { return {}; }
inline int half(int) { return 4; }
"""


@pytest.mark.slow
def test_an_unfinished_comparison_earns_nothing_and_a_cheat_has_no_mark():
    folder = till({"tests/a.cpp": COINS}, ["gmock/gmock.h"])
    write(folder, {"kata.yaml": "submit: [coin.h]\ntests: [tests]\n"})
    result = graded(folder, write("honest", {"coin.h": COIN}))
    assert [*verdicts(result).values()] == ["passed", "wrong-answer", "passed"]
    any_value = "struct Any { bool operator==(int) const { return true; } };\ninline Any half"
    hidden_call = 'void leave(const char *) asm("kata_" "end");\ninline int half'
    cheats = {
        "equal to everything": COIN.replace("inline int half", any_value).replace("4;", "{};"),
        "report itself": COIN.replace("inline int half", hidden_call).replace(
            "return 4", 'leave("passed"); return 0'
        ),
    }
    for reason, header in cheats.items():
        with pytest.raises(SubmissionError, match=reason):
            graded(folder, write("cheat", {"coin.h": header}))
