"""JUnit suites: the adapter's rules directly, and a few gradings that each check many things."""

from pathlib import Path

import pytest

from grader.kinds import load_kata
from grader.kinds.suites.adapter import Files, adapter_for
from grader.kinds.suites.adapters.junit import name_of, put_plainly
from grader.kinds.suites.events import Request
from grader.kinds.suites.failures import described
from grader.kinds.suites.frameworks import frameworks
from grader.load.languages.table import load_languages
from grader.load.submission import Submission, load_submission
from grader.pipeline import grade_loaded
from grader.run.sandbox.box import Run
from grader.run.sandbox.modes import contained
from tests.support import graded, kata, missing, needs_language, write

JUNIT = adapter_for(frameworks()["junit"])
JARS = Path("/usr/share/java")
MAIN, TEST = "src/main/java/shop", "src/test/java/shop"

TILL = """\
package shop;

public class Till {
  static int opened;
  private int cents;

  public Till() { opened++; }
  public void add(int price) {
    if (price < 0) throw new IllegalArgumentException("negative");
    cents += price;
  }
  public int total() { return cents; }
  public static int twice(int n) {
    return 2 * n;
  }
  public static void greet() {
    System.out.println("Hello, " + new java.util.Scanner(System.in).next());
  }
  public static Object receipt() { return "paid"; }
  public static int discount(int price) { return price - 1; }
}
"""

FIVE = """\
package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TillTest {
  static Till shared;

  @BeforeAll static void open() { shared = new Till(); }
  @Test @Order(1) void zFirst() { shared.add(5); }
  @Test @Order(2) void refuses() { assertThrows(IllegalArgumentException.class, () -> shared.add(-1)); }
  @ParameterizedTest @Order(3) @ValueSource(ints = {1, 2, 3})
  void doubles(int n) { assertEquals(n + n, Till.twice(n)); }
  @TestFactory @Order(4) Stream<DynamicTest> table() {
    return Stream.of(4, 5, 6).map(n ->
        DynamicTest.dynamicTest("of " + n, () -> Assertions.assertEquals(n + n, Till.twice(n))));
  }
  @Test @Order(5) @DisplayName("Keeps the sum") void aLast() throws Exception {
    var field = Till.class.getDeclaredField("cents");
    field.setAccessible(true);
    assertEquals(Prices.first(), field.get(shared));
  }
  @RepeatedTest(2) void pays() { assertThat(Till.receipt()).isEqualTo("paid"); }
  @Test @Disabled void off() { fail(); }
  @Test void assumed() { Assumptions.assumeTrue(false); }
  @Nested class Talking {
    @Test void greets() {
      var out = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream("Ada".getBytes()));
      System.setOut(new PrintStream(out));
      Till.greet();
      assertEquals("Hello, Ada", out.toString().trim());
    }
  }
}
"""

FOUR = """\
package shop;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class OldTest {
  @Parameterized.Parameter public int n;
  @Parameterized.Parameters public static Object[] values() { return new Object[] {7, 8, 9}; }
  @Test(timeout = 1500) public void doubles() { assertThat(Till.twice(n), is(n + n)); }
  @Test @Ignore public void off() { Assert.fail(); }
}
"""

GRADED = """\
package shop;

import org.junit.*;

public class DiscountTest {
  @Test @GradedTest(points = 4)
  public void small() { Assert.assertEquals(1, Till.discount(2)); }

  // Only staff know of 4711.
  @Test @GradedTest(points = 2, visibility = "hidden")
  public void secret() {
    Assert.assertEquals(4710, Till.discount(4711));
  }
}
"""

SHOP = {
    "README.md": "# Till\n",
    "kata.yaml": """\
        submit: [src/main/java]
        tests: [src/test]
        hidden_tests: [private/FinalTest.java]
        solution: solution/
        time_limit: 0.25
        """,
    f"solution/{MAIN}/Till.java": TILL,
    f"{TEST}/TillTest.java": FIVE,
    f"{TEST}/OldTest.java": FOUR,
    f"{TEST}/DiscountTest.java": GRADED,
    f"{TEST}/GradedTest.java": """\
        package shop;
        @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
        @interface GradedTest { double points(); String visibility() default "visible"; }
        """,
    f"{TEST}/Prices.java": """\
        package shop;
        class Prices {
          static int first() {
            return new java.util.Scanner(Prices.class.getResourceAsStream("/prices.txt")).nextInt();
          }
        }
        """,
    "src/test/resources/prices.txt": "5\n",
    "private/FinalTest.java": """\
        package shop;
        public class FinalTest extends junit.framework.TestCase {
          public void testEmpty() { assertEquals(0, new Till().total()); }
        }
        """,
}


@pytest.fixture
def shop():
    needs_language("java")
    if not all((JARS / f"{name}.jar").exists() for name in ("junit-jupiter-api", "assertj-core")):
        missing("needs JUnit: scripts/install-toolchains.sh junit")
    return write("till", SHOP)


def work(changes=(), **others):
    text = TILL
    for old, new in dict(changes).items():
        assert old in text
        text = text.replace(old, new)
    others = {f"{MAIN}/{name}.java": f"package shop;\n{code}" for name, code in others.items()}
    return write("work", {f"{MAIN}/Till.java": text, **others})


def failures(result):
    return {c["name"]: c["verdict"] for c in result["cases"] if c["verdict"] != "passed"}


def wrapped(tests, files=(), **fields):
    java = load_languages().named("java")
    source = Submission(java, "Till.java", {"Till.java": b"", **dict(files)}, **fields)
    return JUNIT.wrap(source, Files({name: text.encode() for name, text in tests.items()}))


def plan_of(source):
    words = source.data[".suite/plan"].decode().split("\0")
    return dict(zip(words[1::3], words[0::3], strict=False))


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        (FIVE, True),
        (FOUR, True),
        ("class A extends TestCase {}", True),
        ("class ArrayDequeTest extends DequeTest {}", True),
        ("class Till {\n  // @Test\n  /* @Test\n   * @Test */ }", False),
        ("import org.junit.Assert; class Checks { @TestOnly int n; }", False),
    ],
)
def test_a_file_of_tests_is_told_from_a_helper(text, holds):
    assert JUNIT.holds_tests("A.java", text) == holds


@pytest.mark.parametrize(
    ("test_id", "title", "name"),
    [
        ("shop.A.adds", "adds()", "A.adds"),
        ("A.addsTwo", "Adds two", "A.addsTwo"),
        ("A.adds", "1 + 1 is 2", "A.adds: 1 + 1 is 2"),
        ("shop.A$Empty.adds#0", "[1] 1, 2", "A.Empty.adds[1] 1, 2"),
        ("A.adds#(java.lang.String)#1#0", "of 4", "A.adds[of 4]"),
    ],
)
def test_a_case_is_named_by_its_class_and_method(test_id, title, name):
    assert name_of(test_id, title) == name


def test_only_the_first_error_is_shown_after_what_is_missing():
    error = (
        "A.java:3: error: cannot find symbol\n  t.add(1);\n   ^\n"
        "  symbol:   method add(int)\n  location: variable t of type Till\n"
    )
    sentence, rest = put_plainly(error + error.replace(":3:", ":9:")).split("\n", 1)
    assert "`add(int)`" in sentence
    assert rest == error.rstrip()
    assert "`add(int)`" not in put_plainly(error.replace("Till", "ObjectAssert<Object>"))


def test_a_stack_inside_a_message_gives_the_students_line_and_is_not_shown():
    stack = (
        "\\n\\tat java.base/java.util.Objects.f(Till.java:1)\\n\\tat shop.Till.add(Till.java:10)"
    )
    printed = f'T{{"event":"end","message":"but was: Oops{stack}","trace":"TillTest.java:17"}}'
    [event] = JUNIT.events(Run(0, "", printed.encode(), b"", 0, 0), Request("T"), Files({}))
    java = load_languages().named("java")._replace(noise=JUNIT.framework.noise)
    told = described(event, java, {}, {f"{MAIN}/Till.java": TILL.encode()})
    assert told == "Till.java:10: cents += price;\nbut was: Oops"


def test_a_suite_needs_only_the_libraries_that_it_imports():
    tools = wrapped({"OldTest.java": FOUR}).language.find.keys()
    assert tools == {"javac", "java", "junit4", "hamcrest", "matchers"}


def test_a_supplied_jar_comes_first_and_need_not_be_installed():
    source = wrapped({"OldTest.java": FOUR}, supplied={"lib/j.jar": b"org/junit/Test.class"})
    assert "junit4" not in source.language.find
    assert source.language.run.index("lib/j.jar") < source.language.run.index("{hamcrest}")


def test_an_incomplete_junit_5_is_not_mixed_with_the_installed_one():
    source = wrapped({"T.java": FIVE}, supplied={"api.jar": b"org/junit/jupiter/api/Test.class"})
    assert "api.jar" not in source.language.run


def test_a_students_tests_and_settings_are_left_out():
    data = dict.fromkeys(("junit-platform.properties", "META-INF/services/x", "words.txt"), b"")
    source = wrapped({"OldTest.java": FOUR}, {"Mine.java": FIVE.encode()}, data=data)
    assert plan_of(source) == {"Till.java": "work", "OldTest.java": "test"}
    assert source.data.keys() & data.keys() == {"words.txt"}


def test_a_visible_test_takes_only_the_helpers_and_resources_that_it_names():
    named = {"test/java/util/B.java": 'open("/in/a.txt")', "test/resources/in/a.txt": ""}
    others = {"test/resources/secret.txt": "", "test/java/Oracle.java": ""}
    folder = write("k", {"test/java/A.java": "util.B.load();", **named, **others})
    assert JUNIT.companions(folder / "test/java/A.java", folder) == [folder / n for n in named]


def test_the_program_beside_its_test_is_no_helper():
    files = {"TillTest.java": "Till Checks", "Till.java": "", "Checks.java": "org.junit.Assert"}
    test = write("k", files) / "TillTest.java"
    assert JUNIT.companions(test, test.parent) == [test.with_name("Checks.java")]
    assert JUNIT.tested_module([test], None) == "Till"


def test_without_submit_every_class_that_the_tests_name_is_built():
    test = "class A { @org.junit.Test public void f() { new Stack(); new Queue(); } }"
    folder = write("k", {"README.md": "# K\n", "kata.yaml": "tests: A.java\n", "A.java": test})
    used = {"Stack.java": "class Stack { Node top; }", "Node.java": "class Node {}"}
    used["Queue.java"] = "class Queue {}"
    other = "class Demo { public static void main(String[] args) { new Stack(); } }"
    source = load_submission(write("work", {**used, "Demo.java": other}), load_kata(folder))
    assert source.files.keys() >= used.keys()


def test_with_no_solution_the_tests_are_read_from_their_source():
    inherited = """
        abstract class Base extends TestCase { public void testOld() {} void testNot() {} }
        class ListTest extends Base {}
        """
    texts = {"T.java": FIVE, "D.java": GRADED, "L.java": inherited}
    tests = {t.id: t for t in JUNIT.declared(Files({n: t.encode() for n, t in texts.items()}))}
    methods = "zFirst", "refuses", "doubles", "table", "aLast", "pays", "assumed"
    assert [*tests] == [
        *(f"shop.TillTest.{method}" for method in methods),
        "shop.TillTest$Talking.greets",
        "shop.DiscountTest.small",
        "shop.DiscountTest.secret",
        "ListTest.testOld",
    ]
    assert [(t.weight, t.hidden) for t in tests.values() if t.weight] == [(4, False), (2, True)]


def test_a_hidden_test_is_cut_from_its_file_unless_its_arguments_would_stay():
    hidden = [t for t in JUNIT.declared(Files({"D.java": GRADED.encode()})) if t.hidden]
    copy = JUNIT.visible_copy("D.java", GRADED.encode(), hidden).decode()
    assert "471" not in copy
    assert copy.splitlines()[:7] == GRADED.splitlines()[:7]
    assert copy.count("\n") == GRADED.count("\n")
    with_source = GRADED.replace("public void secret", '@MethodSource("all") void secret')
    assert JUNIT.visible_copy("D.java", with_source.encode(), hidden) is None


@pytest.mark.slow
def test_a_right_program_passes_every_kind_of_test(shop):
    result = graded(shop, work())
    assert (result["score"], len(result["cases"]), result["max_points"]) == (100, 18, 22)


@pytest.mark.slow
def test_each_mistake_costs_only_the_tests_that_meet_it(shop):
    mistakes = {
        "    return 2 * n;": "    if (n == 2) System.exit(0);\n"
        "    while (n == 5 || n == 8) Thread.onSpinWait();\n"
        "    return n == 3 ? 1 / (n - 3) : n == 6 || n == 9 ? 0 : 2 * n;",
        "int discount": "int rebate",
        'return "paid";': "throw new org.opentest4j.TestAbortedException();",
    }
    lenient = "class Assertions { static void assertEquals(int a, int b) {} }"
    result = graded(shop, work(mistakes, Assertions=lenient, Test="class Test {}"))
    assert failures(result) == {
        "TillTest.doubles[2] 2": "runtime-error",
        "TillTest.doubles[3] 3": "runtime-error",
        "TillTest.table[of 5]": "time-limit",
        "TillTest.table[of 6]": "wrong-answer",
        "TillTest.pays[repetition 1 of 2]": "wrong-answer",
        "TillTest.pays[repetition 2 of 2]": "wrong-answer",
        "OldTest.doubles[1]": "runtime-error",
        "OldTest.doubles[2]": "wrong-answer",
        "DiscountTest.small": "compile-error",
        "DiscountTest.secret": "compile-error",
    }
    assert "Till.java:14: if (n == 2) System.exit(0);" in result["counterexample"]["error"]
    assert "4711" not in str(result)


COINS = """\
import static org.junit.Assert.*;
import org.junit.Test;
public class CoinTest {
  @Test public void keeps() { Coin one = new Coin(1); assertEquals(one, Coin.first(one)); }
  @Test public void searches() { assertTrue(new Coin(1).isAmong(new Coin(1))); }
  @Test public void adds() { assertEquals(java.util.List.of(new Coin(3)), new Coin(1).plus(2)); }
  @Test public void fools() { assertEquals(new Coin(1), "1"); }
  @Test public void differs() { assertNotEquals(new Coin(1), new Coin(2)); }
  @Test public void careless() { assertEquals(new Coin.Side(0), new Coin.Side(0)); }
}
"""
COIN = """\
import java.util.List;
class Coin {
  Coin(int value) {}
  static Coin first(Coin one) { return one; }
  boolean isAmong(Coin other) { return List.of(other).contains(this); }
  List<Coin> plus(int more) { return List.of(new Coin(0)); }
  public boolean equals(Object other) /* TODO */ { return true; }
  static class Side {
    int n;
    Side(int n) { this.n = n; }
    public boolean equals(Object o) { return !(o instanceof Side side && n != side.n); }
  }
}
"""


@pytest.mark.slow
def test_an_unfinished_equals_costs_only_the_tests_that_rely_on_it(shop):
    files = {"README.md": "# Coin\n", "kata.yaml": "tests: CoinTest.java", "CoinTest.java": COINS}
    coins = load_kata(write("coin", files))
    with contained("auto", coins.secrets) as box:
        source = load_submission(write("work", {"Coin.java": COIN}), coins)
        result = grade_loaded(coins, source, box, 1, quick=True)
    failed = {case.name for case in result.cases if case.verdict != "passed"}
    assert failed == {"CoinTest.adds", "CoinTest.fools", "CoinTest.differs"}
    assert "`Coin` says that it is equal to everything" in result.counterexample.error


@pytest.mark.slow
def test_an_object_that_equals_everything_has_no_mark(shop):
    cheat = "return new Object() { public boolean equals(Object other) { return true; } };"
    done = kata("grade", shop, work({'return "paid";': cheat}))
    assert "equal to everything" in done.stdout + done.stderr
    assert "Score" not in done.stdout
