"""Help in steps: the symptom, where to look, how to find out, and the idea. Never the fix."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from grader.load.kata.cases import as_text
from grader.load.kata.kata import Kata
from grader.load.submission import Submission
from grader.report import compiling, wording
from grader.report.escaping import printable
from grader.report.example import comparison, drawing
from grader.report.layout import WIDTH, beside, excerpt, fill, fits, indented, lines_of
from grader.report.own_words import code_in_own_words, result_in_own_words
from grader.result import Counterexample, Result, Verdict

SYMPTOM, WHERE, HOW, IDEA = "What goes wrong", "Where to look", "How to find out", "The idea"
HINTS_OFF = "Your course has turned hints off for this kata, so this is all that can be said."
HOW_TO_FIND = {
    Verdict.WRONG_ANSWER: "Work that input out on paper. Then follow your program through it, one "
    "line at a time, noting each variable. The mistake is where the two first disagree.",
    Verdict.RUNTIME_ERROR: "Just before the line that crashes, print each value that it uses. "
    "Find the one that is not what you expected, and follow it back to where it was set.",
    Verdict.TIME_LIMIT: "In each loop, print the variables of its condition. If they stop "
    "changing, that loop never ends. If they do change, count how often the innermost loop would "
    "run on the largest input that the statement allows.",
    Verdict.MEMORY_LIMIT: "In each loop, print the length of each list that it adds to. Then work "
    "out how large each array is on the largest input that the statement allows.",
    Verdict.OUTPUT_LIMIT: "Find the line that prints the repeated text. In the loop round it, "
    "print the variables of the loop's condition, and see which one never changes.",
}
FOLLOW_BACK = (
    "Work back from there: which lines give it the values that it prints, and which decide "
    "whether it runs?"
)
NO_IDEA = (
    "Say in your own words how you would solve this on paper, step by step. Then find each of "
    "those steps in your program. Is one missing, or out of order?"
)


class Step(NamedTuple):
    title: str
    lines: list[str]  # Printable.


class Setting(NamedTuple):
    kata: Kata
    idea: str
    commands: Mapping[str, str]  # As the student types them.
    folder: str  # Goes before the name of a file.

    def offer(self, purpose: str, command: str) -> str:
        return printable(f"{purpose}: {self.commands[command]}")


def to_begin(setting: Setting, starter: Submission | None) -> list[Step]:
    first = fill("Nothing is written yet. Read the statement, and begin with paper, not code.")
    first.append(setting.offer("For the statement", "show"))
    if not starter:
        first.append(setting.offer("For a program to fill in", "start"))
    visible = (case for case in setting.kata.cases if case.expected and not case.hidden)
    if case := next((case for case in visible if case.plain and case.input.size < 200), None):
        texts = [case.input.text(), case.answer.text()]
        if starter and case.input.call:
            texts = [code_in_own_words(text, starter.language.id) for text in texts]
        given = ["Given:", *excerpt(texts[0], 10, WIDTH)]
        answer = ["The answer is:", *excerpt(texts[1], 10, WIDTH)]
        first += ["", *fill("Work this out by hand, and notice the steps that you take.")]
        first += beside(given, answer) if fits(beside(given, answer)) else given + answer
    if setting.kata.hints == "off":
        return [Step("How to begin", first)]

    where = fill("Write one small part at a time, beginning with the first place marked TODO.")
    if starter:
        lines = as_text(starter.files[starter.main]).splitlines()
        marked = [(number, line) for number, line in enumerate(lines, 1) if "TODO" in line]
        where.append(printable(f"In {setting.folder}{starter.main}:"))
        where += indented(f"line {number}: {line.strip()}" for number, line in marked[:6])
    else:
        where.append(setting.offer("For a program with those places marked", "start"))
    how = fill(
        "Make it right for the simplest input that you can think of, even if it is wrong for all "
        "the others. Then add one rule of the statement at a time, and try it after each."
    )
    how += [setting.offer("To type in an input", "try"), setting.offer("To be graded", "grade")]
    steps = [Step("How to begin", first), Step("Where to write", where), Step("How to go on", how)]
    return [*steps, _idea(setting)]


def on_failure(setting: Setting, source: Submission, result: Result) -> list[Step]:
    if result.verdict == Verdict.COMPILE_ERROR:
        return _on_compile_error(setting, source, result)
    result = result_in_own_words(result)
    example, findings = result.counterexample, result.findings
    if setting.kata.hints == "off":
        shown = _example(example) if example else fill(_what_happened(result))
        shown += ["", *fill(HINTS_OFF), setting.offer("To try an input of your own", "try")]
        return [Step(SYMPTOM, shown)]
    if not (example or findings):
        return _on_unseen_failure(setting, result)

    told = next((each for each in findings if each.id != "line"), None)  # That is the next step.
    symptom = fill(wording.claim(told) if told else _what_happened(result))
    if example and not told:
        symptom += ["", *_example(example)]
    return [
        Step(SYMPTOM, symptom + _contrast(setting, result)),
        Step(WHERE, _where(setting, source, result)),
        Step(HOW, _how(setting, source, result)),
        _idea(setting),
    ]


def _contrast(setting: Setting, result: Result) -> list[str]:
    """What the report does not show: a small input that goes well, to compare with."""
    passed = {case.name for case in result.cases if case.verdict == Verdict.PASSED}
    example = result.counterexample
    inputs = [
        code_in_own_words(case.input.call, result.language)
        if case.input.call
        else case.input.text()
        for case in setting.kata.cases
        if case.name in passed and not (case.hidden or case.input.test) and case.input.size < 80
    ]
    if example and example.kind == "call":  # Another function's success says nothing.
        inputs = [text for text in inputs if _called(text) == _called(example.input)]
    inputs = [text for text in inputs if 0 < len(text.splitlines()) <= 5]
    if not (example and inputs):
        return []
    right = ["It is right on:", *excerpt(min(inputs, key=len), 5, WIDTH)]
    wrong = ["It fails on:", *excerpt(example.input, 5, WIDTH)] if result.findings else []
    both = beside(right, wrong) if fits(beside(right, wrong)) else right + wrong
    return ["", *both, "What is different about the one that fails?"]


def _called(call: str) -> str:
    """The function or method whose answer counts."""
    return "".join(re.findall(r"(\w+)\(", call.strip().rpartition("\n")[2])[:1])


def _printing_line(source: Submission, example: Counterexample) -> int | None:
    """The one line that holds, in quotes, the words with which the wrong output line begins."""
    if not (example.difference and example.verdict == Verdict.WRONG_ANSWER) or example.kind:
        return None
    wrong = "".join(lines_of(example.actual)[example.difference.line - 1 :][:1])
    if not (words := re.match(r"[A-Za-z][A-Za-z ]+[A-Za-z]", wrong)):
        return None
    lines = lines_of(as_text(source.files[source.main]))
    found = [n for n, line in enumerate(lines, 1) if re.search(rf"[\"'`]{words[0]}\b", line)]
    return found[0] if len(found) == 1 else None


def _where(setting: Setting, source: Submission, result: Result) -> list[str]:
    example, lines = result.counterexample, []
    if finding := next((each for each in result.findings if each.line), None):
        if finding is not result.findings[0] or finding.id == "line":
            lines += fill(wording.claim(finding))
        opening = "Look at" if finding.confidence == "confirmed" else "It may be at"
        file = finding.file or source.main
        lines.append(printable(f"{opening} {setting.folder}{file}, line {finding.line}:"))
        return lines + _round(source, file, finding.line or 1)
    lines += fill(_groups(result))
    if not example:
        return lines + fill("Look at the part of your program that the last hint describes.")
    if setting.kata.hints == "line" and (line := _printing_line(source, example)):
        place = f"{setting.folder}{source.main}, line {line}"
        lines += fill(f"The first wrong line of output seems to come from {place}:")
        lines += _round(source, source.main, line)
        return lines + fill(FOLLOW_BACK)
    if example.kind == "call" and "\n" not in example.input.strip() and _called(example.input):
        lines += fill(f"Look in `{_called(example.input)}`, and in whatever it calls.")
    lines += [*(_example(example) if result.findings else []), *drawing(example), ""]
    return lines + fill(
        "Which rules of the statement does this one input need? Look at the lines that you wrote "
        "for those rules, and leave the rest for now."
    )


def _how(setting: Setting, source: Submission, result: Result) -> list[str]:
    example = result.counterexample
    advice = result.findings[0].advice if result.findings else ""
    lines = fill(advice or HOW_TO_FIND.get(example.verdict if example else result.verdict, NO_IDEA))
    if example:
        lines += ["", *comparison(example, 4, packed=True)]
    lines += ["", *fill("To see a variable, print it to standard error, which is never graded.")]
    lines += indented([source.language.debug_print])
    if example:
        return [*lines, setting.offer("To see those prints for this input", "run")]
    return [*lines, setting.offer("To see those prints for an input that you type", "try")]


def _idea(setting: Setting) -> Step:
    if not setting.idea:
        return Step(IDEA, fill(NO_IDEA))
    about = "This is what the kata teaches, though other parts of it can go wrong too:"
    lines = [*fill(NO_IDEA), "", about, *fill(setting.idea, "  ")]
    return Step(IDEA, [*lines, setting.offer("To read the statement again", "show")])


def _on_compile_error(setting: Setting, source: Submission, result: Result) -> list[Step]:
    messages = indented(excerpt(result.compiler_output, 8, 200))
    steps = [Step(SYMPTOM, [wording.DOES_NOT_COMPILE, *messages])]
    if (error := compiling.first_error(result)) and setting.kata.hints == "line":
        file, line, _ = error
        where = [printable(f"Look at {setting.folder}{file}, line {line}:")]
        where += _round(source, file, line)
        where += fill(f"That is where it was noticed. {compiling.advice(result)}")
        steps.append(Step(WHERE, where))
    how = fill(
        "Check the spelling and capitals of each name there, that every bracket and quote is "
        "closed, and how the line starts and ends. If you see nothing, turn your newest lines "
        "into comments until it compiles, and bring them back one at a time."
    )
    return steps if setting.kata.hints == "off" else [*steps, Step(HOW, how)]


def _on_unseen_failure(setting: Setting, result: Result) -> list[Step]:
    symptom = f"{_what_happened(result)} None of the cases that fail can be shown to you."
    where = (
        "Read the statement's limits again. Unseen cases often lie at their edges: the smallest "
        "and the largest size, zero, negative numbers, and values that are equal."
    )
    how = "Make up an input at each edge, and work out its answer by hand before you try it."
    return [
        Step(SYMPTOM, fill(symptom)),
        Step(WHERE, [*fill(f"{_groups(result)} {where}"), setting.offer("To read them", "show")]),
        Step(HOW, [*fill(how), setting.offer("To type in an input", "try")]),
        _idea(setting),
    ]


def _what_happened(result: Result) -> str:
    verdict = result.counterexample.verdict if result.counterexample else result.verdict
    count = sum(case.verdict == verdict for case in result.cases)
    cases = f" on {count} of {wording.counted(len(result.cases), 'case')}" if count else ""
    return f"{wording.WHAT_HAPPENED.get(verdict, 'Your program fails')}{cases}."


def _groups(result: Result) -> str:
    """What the names of the groups say about which part of the program is at fault."""
    named = [group for group in result.groups if group.name]
    right = ", ".join(f"“{group.name}”" for group in named if group.passed == group.cases)
    wrong = ", ".join(f"“{group.name}”" for group in named if group.passed < group.cases)
    return f"Every case passes in {right}, but not in {wrong}." if right and wrong else ""


def _example(example: Counterexample) -> list[str]:
    lines = [*fill(wording.example_heading(example)), *indented(wording.crash_lines(example))]
    return lines + comparison(example, 5, packed=True)


def _round(source: Submission, file: str, line: int) -> list[str]:
    """A line of the program with its neighbours."""
    text = lines_of(as_text(source.files.get(file.removeprefix("./"), b"")))
    numbered = [f"{'>' if n == line else ' '} {n:>3}  {each}" for n, each in enumerate(text, 1)]
    return excerpt("\n".join(numbered[max(0, line - 3) : line + 1]), 4, WIDTH)
