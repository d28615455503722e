"""What is told of functions and classes that are misplaced, raise, or forget to store."""

import pytest

from grader.cli import main
from grader.kinds.calls.own_words import in_own_words
from grader.result import Counterexample
from tests.explain.katas import (
    UNIQUE,
    UNIQUE_CALLS,
)
from tests.explain.support import bare, ids, lead, quick_only, told
from tests.support import needs_language, program

SOLUTION = """\
def count_vowels(text):
    return sum(letter in "aeiou" for letter in text)
def count_words(text):
    return len(text.split())
class Jar:
    def __init__(self, coins):
        self.coins = coins
    def take(self, amount):
        if amount > self.coins:
            raise ValueError("too few")
        self.coins -= amount
        return self.coins
"""
JARS = [f"Jar({coins}).take({amount})" for coins, amount in ((5, 2), (3, 3), (9, 1), (1, 4))]
CALLS = ["count_vowels('tea')", "count_vowels('sky')", "count_words('a b')", *JARS]
VOWELS = "".join(SOLUTION.splitlines(keepends=True)[:2])
ENDLESS = "vowels = ''\nwhile len(vowels) < 5:\n    vowels.join('a')\n"
TAKE = SOLUTION[SOLUTION.index("    def take") :]


def changed(old, new):
    assert old in SOLUTION
    return told(bare(SOLUTION, CALLS, key="call"), SOLUTION.replace(old, new))


def report(capsys, source, calls, *options):
    main(["grade", str(bare(SOLUTION, calls, key="call")), str(program(source)), *options])
    return " ".join(capsys.readouterr().out.split())


def indented(text):
    return "".join(f"    {line}\n" for line in text.splitlines())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (TAKE, TAKE.replace("\n    ", "\n").strip(), "outside the class"),
        (TAKE, indented(TAKE), "inside another function"),
        ("self.coins = coins", "self.take = coins", "a variable with the same name"),
        (VOWELS, f"{VOWELS}count_vowels = 0\n", "a variable with the same name"),
        (VOWELS, f"def main():\n{indented(VOWELS)}", "inside another function"),
        (VOWELS, f"class Text:\n{indented(VOWELS)}", "inside a class"),
        ("def take", "def taken", "It has `taken`: check the spelling"),
    ],
)
def test_why_a_function_is_missing(old, new, reason):
    [finding] = changed(old, new).findings[:1]
    assert finding.id == "missing-function" and reason in finding.message


@pytest.mark.parametrize(
    "instead",
    [
        "",  # `count_words` is alike, and is asked for too.
        "count_vowel = 0\n# count_vowles(text)\n",
        VOWELS.replace("(text)", "(text=unknown)"),
    ],
)
def test_no_reason_is_made_up_for_a_missing_function(instead):
    message = changed(VOWELS, instead).findings[0].message
    assert "no function `count_vowels`." in message
    assert "spelling" not in message and "is written" not in message


@pytest.mark.slow
def test_a_students_own_test_is_not_blamed_for_what_it_leaves_behind():
    counting = """\
found = 0
def count_vowels(text):
    global found
    found += sum(letter in "aeiou" for letter in text)
    return found
print(count_vowels("sea"), "xyz")
"""
    assert ids(changed(VOWELS, counting)) == ["keeps-state"]
    harmless = VOWELS.replace("aeiou", "eiou") + 'print(count_vowels("sea"))\n'
    assert "keeps-state" not in ids(changed(VOWELS, harmless))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("new", "words"),
    [("return ValueError", "has to raise it"), ("raise Exception", "`Exception` is not `ValueE")],
)
def test_the_wrong_way_to_raise(new, words):
    first = changed("raise ValueError", new).findings[0]
    assert first.id == "wrong-exception" and words in first.message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "name", "words"),
    [
        ("raise IndexError('list index out of range')", "crash-raised", "`raise` of its own"),
        ("if len(text) >= 0: raise NotImplementedError", "crash-raised", "not been written"),
        ("if text[9]: raise KeyError(text)", "crash-index", "uses index 9"),
    ],
)
def test_an_exception_of_its_own_is_not_given_the_usual_cause(statement, name, words):
    result = changed("return len(text.split())", statement)
    assert lead(result) == (name, 4) and words in result.findings[0].message


@pytest.mark.slow
def test_the_error_is_shown_to_whoever_is_told_to_read_it(capsys):
    said = report(capsys, SOLUTION.replace("len(text.split())", "int(float('inf'))"), CALLS)
    assert "Read its error message" in said and "cannot convert float infinity" in said


@pytest.mark.slow
def test_code_that_never_lets_a_call_be_made_is_told_first_and_once(capsys):
    said = report(capsys, ENDLESS + SOLUTION.replace('"aeiou"', "vowels"), CALLS[:1], "-v")
    assert said.count("outside your functions") == 1
    assert said.index("outside your functions") < said.index("runs out of time on")


def test_a_number_that_is_none_is_not_spelt_in_python():
    example = Counterexample("f()", "float('-inf')", "float('nan')", "wrong-answer", kind="call")
    assert in_own_words(example, "java")[1:3] == ("-Infinity", "NaN")


NOT_STORED = {
    "python": ("a.py", "\nclass Jar:\n def __init__(self, coins):\n  coins = coins\n def take(self, n):\n  return self.coins - n"),
    "javascript": ("a.js", "class Jar {\n\n constructor(coins) {\n coins = coins; }\n take(n) { return this.coins - n; } }"),
    "java": ("Jar.java", "class Jar {\n int coins;\n Jar(int coins) {\n coins = coins; }\n int take(int n) { return coins - n; } }"),
    "csharp": ("a.cs", "class Jar {\n int coins;\n Jar(int coins) {\n coins = coins; }\n int Take(int n) => coins - n; }"),
    "cpp": ("a.cpp", "struct Jar {\n int coins = 0;\n Jar(int coins) {\n coins = coins; }\n int take(int n) { return coins - n; } };"),
}  # fmt: skip


@pytest.mark.parametrize("language", quick_only(NOT_STORED, "python"))
@pytest.mark.slow
def test_a_value_that_never_reaches_its_object(language):
    needs_language(language)
    name, source = NOT_STORED[language]
    assert lead(told(bare(SOLUTION, JARS[:3], key="call"), source, name)) == ("not-stored", 4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("print(list(dict.fromkeys(items)))", "prints-instead"),
        ("if items: return list(dict.fromkeys(items))", "returns-none"),
        ("return set(items)", "wrong-type"),
        ("return list(dict.fromkeys(items)) or [0]", "when-empty"),
        ("return list(dict.fromkeys(items))[::-1]", "reversed"),
        ("return [x for n, x in enumerate(items) if x not in items[1:n]]", "line"),
    ],
)
def test_the_mistakes_of_functions(body, name):
    assert name in ids(
        told(bare(UNIQUE, UNIQUE_CALLS, key="call"), f"def unique(items):\n    {body}\n")
    )


def test_a_function_that_prints_and_keeps_the_starters_return_is_told_so():
    source = "def unique(items):\n    print(list(dict.fromkeys(items)))\n    return [0]\n"
    assert ids(told(bare(UNIQUE, UNIQUE_CALLS, key="call"), source))[0] == "prints-instead"


@pytest.mark.slow
def test_only_a_function_that_returns_what_sort_gave_is_told_of_sort():
    folder = bare(UNIQUE, UNIQUE_CALLS, key="call")
    found = told(folder, "def unique(items):\n    return items.sort()\n").findings[0]
    assert "`sort`" in found.message and found.line == 2
    assert "sort" not in told(folder, "def unique(items):\n    items.sort()\n").findings[0].message
