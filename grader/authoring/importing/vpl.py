"""The vpl_evaluate.cases of Moodle's Virtual Programming Lab."""

import math
import re
import warnings
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from grader.authoring.importing.copied import vpl_match
from grader.authoring.importing.drafts import (
    Imported,
    copy_helper,
    saved,
    slug,
    unique,
    write_cases,
    write_text,
)
from grader.authoring.importing.source import CannotImport, Source, listed
from grader.report.markdown import fenced

NAME = "vpl_evaluate.cases"
VALIDATOR = "vpl_match.py"
MOST_MB, LONGEST_OUTPUT, MOST_VARIATIONS = 16, 30_000, 100
SECONDS_IN_ALL = 20  # VPL shares these among the cases.
BLOCKS = ("input", "output")  # Their values go on until the next tag.
TAGS = re.compile(
    r"case|(in|out)put(end)?|multilineend|gradereduction|programtorun|programarguments|variation"
    r"|expectedexitcode|timelimit|casetitleformat|(fail|pass|error|timeout)mark"
    r"|(fail(output|exitcode)?|pass|timeout|finalreport)message"
)
DIFFERENCES = (
    "Unlike VPL, the kata fails a program that ends with an error or an exit status that is not "
    "expected, and does not read standard error."
)


class Test(NamedTuple):
    line: int
    tags: dict[str, str]  # By their letters alone, as in `gradereduction`.
    outputs: list[str]


def cases_file(source: Source) -> str:
    """Its name, if the source is one or holds one."""
    alone = [name for name in source.files if name.endswith(".cases") and len(source.files) == 1]
    return next((n for n in source.files if n.rpartition("/")[2] == NAME), "".join(alone))


def import_cases(source: Source, folder: Path, notes: list[str]) -> list[Imported]:
    name = cases_file(source)
    if source.files[name].size > MOST_MB << 20:
        raise CannotImport(f"it passes the limit of {MOST_MB} MB")
    tests = read_tests(source.text(name))
    if scripts := [each for each in source.files if each != name and each != "README.md"]:
        notes.append(f"Only the cases are imported. Left out: {listed(scripts)}.")
    unfit = {
        "run another program": [test for test in tests if test.tags.get("programtorun")],
        "expect nothing": [t for t in tests if not (t.outputs or "expectedexitcode" in t.tags)],
    }
    for reason, some in unfit.items():
        if lines := [test.line for test in some]:
            notes.append(
                f"Left out, as they {reason}: the cases at lines {listed(map(str, lines))}."
            )
            tests = [test for test in tests if test.line not in lines]
    if not tests:
        raise CannotImport("it has no case that runs the student's program and expects an output")
    notes.append(DIFFERENCES)
    if any(re.search("message|mark", tag) for test in tests for tag in test.tags):
        notes.append("Its own messages are left out. A case with a `fail message` is hidden.")
    variations = list(dict.fromkeys(filter(None, map(_variation, tests))))
    if len(variations) > MOST_VARIATIONS:
        raise CannotImport(f"it passes the limit of {MOST_VARIATIONS} variations")
    places = unique([slug(each) for each in variations], "-{}") if variations else [""]
    made = []
    for variation, place in zip(variations or [""], places, strict=True):
        own = [test for test in tests if _variation(test) in ("", variation)]
        (folder / place).mkdir(exist_ok=True)
        settings = _write_kata(own, source.text("README.md"), folder / place, notes)
        made.append(Imported(saved(settings, folder / place), subfolder=place))
    notes[:] = dict.fromkeys(notes)
    return made


def read_tests(text: str) -> list[Test]:
    tests, usual = [Test(1, {}, [])], {}
    for line, tag, value in _entries(text):
        if tag == "case":
            if len(tests) == 1 and not (
                tests[0].outputs or tests[0].tags.keys() & {"case", "input"}
            ):
                usual = tests.pop().tags  # What comes before the first case holds for all.
            tests.append(Test(line, dict(usual), []))
        if tag == "output":
            tests[-1].outputs.append(value)
        else:
            tags = tests[-1].tags
            tags[tag] = tags.get(tag, "") + value if tag == "input" else value.strip()
    return [test for test in tests if test.outputs or test.tags.keys() & {"case", "input"}]


def _entries(text: str) -> Iterator[tuple[int, str, str]]:
    """Each tag, with its line and its value."""
    lines, row = text.removesuffix("\n").split("\n"), 0
    ends: dict[str, str] = {}
    while row < len(lines):
        line, start = lines[row], (row := row + 1)
        name, equals, value = line.partition("=")
        if not (tag := _tag(line)):
            if equals and not line.lstrip().startswith("#"):
                raise CannotImport(f"line {row} has `{name[:40]}=`, which is no tag of VPL's")
        elif tag.endswith("end"):
            ends[tag.removesuffix("end")] = value.strip()
        elif tag in BLOCKS or tag.endswith("message"):
            end = ends.pop("multiline", "") or ends.get(tag, "")  # The first serves only once.
            parts = [value.removeprefix(" ")]
            while row < len(lines) and (
                end not in parts[-1]
                if end
                else _tag(lines[row]) in ("", "input" * (tag == "input"))
            ):
                parts.append(lines[row])
                row += 1
            if end not in parts[-1]:
                raise CannotImport(f"the value at line {start} is never ended by `{end}`")
            whole = "\n".join(parts)
            yield start, tag, whole.partition(end)[0] if end else whole + "\n" * (tag == "input")
        else:
            yield start, tag, value


def _tag(line: str) -> str:
    letters = re.sub("[^a-z]", "", line.partition("=")[0].lower())
    is_tag = "=" in line and TAGS.fullmatch(letters) and not line.lstrip().startswith("#")
    return letters if is_tag else ""


def _variation(test: Test) -> str:
    return test.tags.get("variation", "").lower()


def _write_kata(tests: list[Test], about: str, folder: Path, notes: list[str]) -> dict[str, Any]:
    names = [test.tags.get("case") or f"Test {n}" for n, test in enumerate(tests, 1)]
    cases = [_case(*pair, notes) for pair in zip(unique(names), tests, strict=True)]
    scoring = add_points(cases, [_reduction(test, tests, notes) for test in tests], notes)
    write_cases(cases, folder)
    copy_helper(VALIDATOR, folder)
    if not about.strip():
        notes.append("It has no statement. Write one in README.md.")
        about = f"# {folder.name}\n\nRead from standard input, and print to standard output.\n"
        for case in [case for case in cases if not case.get("hidden") and "output" in case][:1]:
            given, wanted = (fenced(case[key].rstrip()) for key in BLOCKS)
            about += f"\n## Example\n\nInput:\n\n{given}\n\nOutput:\n\n{wanted}\n"
    write_text(folder / "README.md", about)
    limits = [_number(test, "timelimit") for test in tests if "timelimit" in test.tags]
    seconds = float(max(limits, default=max(2, SECONDS_IN_ALL // len(tests))))
    return {"validator": VALIDATOR, "time_limit": min(max(seconds, 0.1), 3600), **scoring}


def _case(name: str, test: Test, notes: list[str]) -> dict[str, Any]:
    case: dict[str, Any] = {"name": name, "input": test.tags.get("input", "")}
    quoted = re.findall(r"""'([^']*)'?|"([^"]*)"?|([^ ]+)""", test.tags.get("programarguments", ""))
    case |= {"args": ["".join(word) for word in quoted]} if quoted else {}
    case |= {"hidden": True} if test.tags.keys() & {"failmessage", "failoutputmessage"} else {}
    if "expectedexitcode" in test.tags:
        case["exit_status"] = abs(int(_number(test, "expectedexitcode")))
        if test.outputs:
            notes.append("A case with both an output and an exit code now needs both to be right.")
        elif not case["exit_status"]:
            return case | {"matches": "^"}
    for rule in test.outputs:
        if len(rule) > LONGEST_OUTPUT or "\0" in rule:
            raise CannotImport(
                f"the output of the case at line {test.line} is too long, or no text"
            )
        if vpl_match.kind_of(rule) == "pattern":
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")
                    vpl_match.compiled(rule)
            except (re.error, RecursionError, OverflowError) as error:
                message = f"the case at line {test.line} has a wrong regular expression: {error}"
                raise CannotImport(message) from error
    if test.outputs:
        case |= {"output": vpl_match.shown(test.outputs[0]), "validator_args": test.outputs}
    return case


def _number(test: Test, tag: str) -> Fraction:
    if not (found := re.fullmatch(r"([-+]?\d{0,9}\.?\d{1,9})\.? *%?", test.tags[tag])):
        raise CannotImport(f"the case at line {test.line} needs a number, not `{test.tags[tag]}`")
    return Fraction(found[1])


def _reduction(test: Test, tests: list[Test], notes: list[str]) -> Fraction:
    """As a share of the whole grade."""
    if "gradereduction" not in test.tags:
        return Fraction(1, len(tests))
    if (amount := _number(test, "gradereduction")) < 0:
        raise CannotImport(f"the case at line {test.line} has a negative grade reduction")
    if test.tags["gradereduction"].endswith("%"):
        return amount / 100
    whole = _whole_grade(tests)
    notes.append(f"The file does not give the activity's grade, which is taken to be {whole}.")
    return amount / whole


def _whole_grade(tests: list[Test]) -> Fraction:
    """The sum of the reductions, if each case has one in points. Otherwise 10 or 100."""
    given = [test for test in tests if not test.tags.get("gradereduction", "%").endswith("%")]
    amounts = [_number(test, "gradereduction") for test in given]
    if len(given) == len(tests) and sum(amounts) > 0 and not {10, 100} & set(amounts):
        return sum(amounts, Fraction())
    is_hundred = max(amounts) > 10 or sum(amounts) == 100
    return Fraction(100 if is_hundred else 10)


def add_points(
    cases: list[dict[str, Any]], reductions: list[Fraction], notes: list[str]
) -> dict[str, Any]:
    """Gives each case its points, and returns the settings for those that cost the whole grade."""
    rest = sum((each for each in reductions if each < 1), Fraction())
    has_essential = any(each >= 1 for each in reductions)
    if not (rest or has_essential):
        raise CannotImport("none of its cases reduces the grade")
    if not math.isclose(rest, 1, abs_tol=0.005) and (rest > 1 or not has_essential):
        notes.append(
            f"Its grade reductions add up to {float(rest):.0%}. They are scaled to 100%, so a "
            "program that fails some cases gets another mark than VPL gives."
        )
    for case, reduction in zip(cases, reductions, strict=True):
        case |= {"group": "essential" if reduction >= 1 else "others"} if has_essential else {}
        if reduction < 1 and len(set(reductions)) > 1:
            case["points"] = round(float(100 * reduction), 6)
    if not has_essential:
        return {}
    share = round(float(100 * min(rest, Fraction(1))), 6)
    if all(each >= 1 for each in reductions):
        return {"groups": {"essential": 100}, "all_or_nothing": ["essential"]}
    return {
        "groups": {"essential": round(100 - share, 6), "others": share},
        "all_or_nothing": ["essential"],
        "needs": {"others": ["essential"]},
    }
