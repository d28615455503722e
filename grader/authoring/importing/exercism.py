"""An exercise of exercism/problem-specifications, whose canonical data become calls."""

import json
import keyword
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from grader.authoring.importing.formulas import value_of
from grader.authoring.importing.source import CannotImport, Source
from grader.authoring.writing import to_yaml
from grader.kinds.calls.entries import answer_keys
from grader.kinds.calls.signatures import spellings
from grader.load.kata.listing import STUBS
from grader.load.raised import Raised
from grader.load.values import written
from grader.load.yaml.tree import read_text
from grader.places import SHIPPED
from grader.report.markdown import fenced

DATA, ABOUT = "canonical-data.json", "metadata.toml"
STATEMENT = ("introduction.md", "instructions.md", "description.md")
COPYRIGHT = "Copyright (c) 2014, 2019, 2021 Exercism"
CREDITS = (
    "The statement and the cases are from [Exercism](https://github.com/exercism/"
    f"problem-specifications), under the [MIT licence](LICENSE). {COPYRIGHT}."
)
FUNCTION = re.compile(r"\([\w, ]*\) ->")  # As the data write a function that is an argument.
CONDITION = re.compile(r"\w ===? \w|\w >= \w.* && ")  # As they write an answer that is a rule.
LONGEST_EXAMPLE = 300
# What the data's comments, or the statement, say in words.
FREE_ORDER = re.compile(
    r"(?i)\b(in any|in no particular|skip asserting the|regardless of|ignor\w+( the)?) order\b"
    r"|\border(ing)?\b[^.]{0,60}\b((does|do|should) ?n[o']t matter|irrelevant|unimportant"
    r"|is ?n[o']t (important|significant|specified|guaranteed)|unspecified)"
    r"|n[o']t matter [^.]*\b(order|before or after)\b|\bset data structure\b"
)
INTEGER_KEYS = re.compile(r"(?i)\binteger keys\b")
ROUNDED = re.compile(r"(?i)\brounding errors?\b|\btolerance\b")


class Test(NamedTuple):
    name: str
    function: str
    arguments: dict[str, Any]
    expected: Any
    random: bool
    remarks: str  # The comments on it and on the groups that hold it.

    @property
    def call(self) -> str:
        return f"{self.function}({', '.join(map(written, self.arguments.values()))})"

    @property
    def answer(self) -> str:
        fails = isinstance(self.expected, dict) and "error" in self.expected
        return str(Raised("Exception")) if fails else written(self.expected)


def is_exercise(source: Source) -> bool:
    return DATA in source.files or (ABOUT in source.files and "problem.yaml" not in source.files)


def write_exercise(source: Source, folder: Path, notes: list[str]) -> dict[str, Any]:
    """Writes all but kata.yaml, and returns its settings."""
    every, has_formulas = _with_numbers(as_given := _tests(source))
    _refuse_the_unsupported(every)
    tests = [t for t in every if not (t.random or CONDITION.search(written(t.expected)))]
    if not tests:
        raise CannotImport("none of its cases has one fixed answer")
    if len(tests) < len(every):
        notes.append(
            f"Left out for having no fixed answer: {len(every) - len(tests)} of its cases."
        )
    statement = " ".join(" ".join(map(source.text, STATEMENT)).split())
    free = [test for test in tests if FREE_ORDER.search(f"{test.remarks}. {statement}")]
    if nested := [test for test in free if _has_inner_list(test.expected)]:
        notes.append(
            f"Left out, since a list inside the answer may be in any order: {len(nested)} of its "
            "cases."
        )
        if not (tests := [test for test in tests if test not in nested]):
            raise CannotImport("a list inside each of its answers may be in any order")
    functions = _parameters(tests)
    seen: Counter[str] = Counter()
    cases = []
    for test in tests:
        seen[test.name] += 1
        name = test.name if seen[test.name] == 1 else f"{test.name} ({seen[test.name]})"
        group = {"group": test.function} if len(functions) > 1 else {}
        cases.append({"name": name, **group, "call": test.call, **answer_keys(test.answer)})
        if test in free and isinstance(test.expected, list):
            cases[-1]["any_order"] = True
    title = _about(source, "title") or source.name
    files = {
        "cases.yaml": to_yaml({"cases": cases}),
        STUBS: "".join(f"def {name}({given}): ...\n" for name, given in functions.items()),
        "README.md": _readme(source, title, functions, tests),
        "LICENSE": re.sub("Copyright .*", COPYRIGHT, read_text(SHIPPED / "LICENSE"), count=1),
    }
    for name, text in files.items():
        (folder / name).write_bytes(text.encode(errors="replace"))
    settings: dict[str, Any] = {"title": title}
    # The data round their answers, so a right program agrees only to the last digit given.
    places = [len(digits) for test in as_given for digits in _decimals(test.expected)]
    if not places and (has_formulas or any(ROUNDED.search(test.remarks) for test in tests)):
        places = [6]
    if places:
        settings["float_absolute_tolerance"] = 10 ** -min(max(2, *places), 6)
    return settings


def _tests(source: Source) -> list[Test]:
    if DATA not in source.files:
        raise CannotImport(f"it has no {DATA}, so no cases")
    try:
        found = list(_leaves(json.loads(source.text(DATA)), [], ""))
        replaced = {case["reimplements"] for _, _, case in found if "reimplements" in case}
        return [
            Test(
                name,
                _identifier(case["property"]),
                {
                    _identifier(key): _integer_keys(value)
                    if INTEGER_KEYS.search(remarks)
                    else value
                    for key, value in case["input"].items()
                },
                case["expected"],
                "random" in case.get("scenarios", ()),
                remarks,
            )
            for name, remarks, case in found
            if case.get("uuid") not in replaced
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise CannotImport(f"its {DATA} is not in Exercism's format ({error!r:.80})") from error


def _leaves(node: Any, path: list[str], remarks: str) -> Iterator[tuple[str, str, Any]]:
    remarks = " ".join(" ".join([remarks, *node.get("comments", ())]).split())
    if path and "cases" not in node:
        yield ": ".join(path), remarks, node
        return
    for case in node["cases"]:
        yield from _leaves(case, [*path, " ".join(case["description"].split())], remarks)


def _integer_keys(value: Any) -> Any:
    """JSON can only write them as strings."""
    if isinstance(value, dict) and all(re.fullmatch(r"-?[0-9]+", key) for key in value):
        return {int(key): each for key, each in value.items()}
    return value


def _has_inner_list(value: Any) -> bool:
    """Whether an object holds a list of several items, whose order `any_order` does not free."""
    if isinstance(value, list):
        return len(value) == 1 and _has_inner_list(value[0])
    inner = value.values() if isinstance(value, dict) else ()
    return any(
        (isinstance(each, list) and len(each) > 1) or _has_inner_list(each) for each in inner
    )


def _with_numbers(tests: list[Test]) -> tuple[list[Test], bool]:
    """With numbers for placeholders such as "pi/4", if the data have no other text."""

    def converted(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(converted, value))
        if isinstance(value, dict) and "error" not in value:
            return {key: converted(each) for key, each in value.items()}
        if type(value) in (int, float):
            numbers.append(value)
        return value_of(value) if isinstance(value, str) else value

    numbers: list[float] = []
    try:
        new = [
            t._replace(arguments=converted(t.arguments), expected=converted(t.expected))
            for t in tests
        ]
    except ValueError:
        return tests, False
    return (new, new != tests) if numbers else (tests, False)


def _identifier(name: str) -> str:
    snake = re.sub(r"\W|^(?=\d)|^$", "_", spellings(name)["snake"], flags=re.ASCII)
    return f"{snake}_" if keyword.iskeyword(snake) else snake


def _refuse_the_unsupported(tests: list[Test]) -> None:
    answers: dict[str, str] = {}
    for test in tests:
        given = written(test.arguments)
        reasons = {
            "takes a function, written in no real language": FUNCTION.search(given),
            "is a script of operations, with its answers among them": (
                test.expected in ({}, None) and re.search(r"'(expect\w*|should_succeed)': ", given)
            ),
            "names files that the data do not hold": "files" in test.arguments,
            "repeats a call with another answer": (
                not test.random and answers.setdefault(test.call, test.answer) != test.answer
            ),
        }
        if reason := next((reason for reason, holds in reasons.items() if holds), None):
            raise CannotImport(f"its case `{test.name}` {reason}")


def _parameters(tests: list[Test]) -> dict[str, str]:
    """Each function's, as Python writes them. The last may be left out by some cases."""
    functions = {}
    for name in dict.fromkeys(test.function for test in tests):
        lists = sorted((list(test.arguments) for test in tests if test.function == name), key=len)
        if any(each != lists[-1][: len(each)] for each in lists):
            raise CannotImport(f"its cases give `{name}` different arguments, in no one order")
        optional = [f"{each}=None" for each in lists[-1][len(lists[0]) :]]
        functions[name] = ", ".join([*lists[0], *optional])
    return functions


def _decimals(value: Any) -> Iterator[str]:
    if isinstance(value, float):
        yield repr(value).partition(".")[2]
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _decimals(each)


def _about(source: Source, key: str) -> str:
    found = re.search(rf'(?m)^{key} *= *"(.*)"', source.text(ABOUT))
    return found[1].replace('\\"', '"') if found else ""


def _readme(source: Source, title: str, functions: dict[str, str], tests: list[Test]) -> str:
    parts = [f"# {title}"]
    for name in STATEMENT:
        text = re.sub(r"(?m)^(`{3,})(in|out)put\b", r"\1text", source.text(name))
        parts.append(re.sub(r"^# ", "## ", text).strip())
    parts.append("## What to write")
    for name, given in functions.items():
        own = [test for test in tests if test.function == name]
        parts.append(f"Write the function `{name}({given})`, which returns its answer.")
        if any(Raised.read(test.answer) for test in own):
            parts[-1] += " Where the input is not allowed, it raises an exception."
        examples = (f"{test.call}\n# {test.answer}" for test in own)
        if short := [each for each in examples if len(each) <= LONGEST_EXAMPLE]:
            parts.append(fenced("\n".join(short[:3])))
    origin = _about(source, "source")
    parts += [
        "## Credits",
        CREDITS + (f" Exercism gives its source as: {origin}" if origin else ""),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
