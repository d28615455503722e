"""Help in steps: the symptom, where to look, how to find out, and the idea. Never the fix."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.judge.verdicts import Outcome
from grader.kinds import in_own_words, kind_named
from grader.load.kata.cases import Case, Expected
from grader.load.kata.kata import Kata
from grader.load.submission import Submission
from grader.messages import N_, _, translate
from grader.report import compiling, wording
from grader.report.blocks import Block, Code, Command, Listing, Paragraph, Quotation, Step, Texts
from grader.report.example import Example, Text, example_of
from grader.report.layout import lines_of
from grader.result import Counterexample, Result, Verdict
from grader.text import decode

SYMPTOM, WHERE, HOW = N_("What goes wrong"), N_("Where to look"), N_("How to find out")
HOW_TO_FIND = {
    Verdict.WRONG_ANSWER: N_(
        "Work that input out on paper. Then follow your program through it, one line at a time, "
        "noting each variable. The mistake is where the two first disagree."
    ),
    Verdict.RUNTIME_ERROR: N_(
        "Just before the line that crashes, print each value that it uses. Find the one that is "
        "not what you expected, and follow it back to where it was set."
    ),
    Verdict.TIME_LIMIT: N_(
        "In each loop, print the variables of its condition. If they stop changing, that loop "
        "never ends. If they do change, count how often the innermost loop would run on the "
        "largest input that the statement allows."
    ),
    Verdict.MEMORY_LIMIT: N_(
        "In each loop, print the length of each list that it adds to. Then work out how large "
        "each array is on the largest input that the statement allows."
    ),
    Verdict.OUTPUT_LIMIT: N_(
        "Find the line that prints the repeated text. In the loop round it, print the variables "
        "of the loop's condition, and see which one never changes."
    ),
}
WITH_TRACE = N_(
    "Work this input out on paper. Then read your program's own steps, below. The mistake is "
    "where the two first disagree."
)
OWN_WORDS = N_(
    "Say in your own words how you would solve this on paper, step by step. Then find each of "
    "those steps in your program. Is one missing, or out of order?"
)


class Setting(NamedTuple):
    """What hints need to know beside the program and its result."""

    kata: Kata
    idea: str
    commands: Mapping[str, str]  # `start`, `grade`, `run`, `show`, `try` and `trace`, as typed.
    folder: str  # Goes before the name of a file.
    approach: Sequence[Block] = ()  # From the statement's "How to go about it".

    def offer(self, purpose: str, name: str) -> Command:
        return Command(purpose, self.commands[name], name)


def to_begin(setting: Setting, starter: Submission | None) -> list[Step]:
    opening: list[Block] = [
        Paragraph(_("Nothing is written yet. Read the statement, and begin with paper, not code.")),
        setting.offer(_("For the statement"), "show"),
    ]
    if not starter:
        opening.append(setting.offer(_("For a program to fill in"), "start"))
    first = Step(_("How to begin"), [opening, _worked_by_hand(setting.kata, starter)])
    if setting.kata.hints == "off":
        return [first]

    where: list[Block] = [
        Paragraph(_("Write one small part at a time, beginning with the first place marked TODO."))
    ]
    if starter:
        lines = enumerate(_lines(starter, starter.main), 1)
        marked = [(number, line.strip()) for number, line in lines if "TODO" in line]
        where.append(Paragraph(_("In {file}:", file=setting.folder + starter.main)))
        where.append(Listing(starter.main, marked[:6]))
    else:
        where.append(setting.offer(_("For a program with those places marked"), "start"))
    method = _(
        "Make it right for the simplest input that you can think of, even if it is wrong for all "
        "the others. Then add one rule of the statement at a time, and try it after each."
    )
    how: list[Block] = [
        Paragraph(method),
        setting.offer(_("To type in an input"), "try"),
        setting.offer(_("To be graded"), "grade"),
    ]
    later = [Step(_("Where to write"), [where]), Step(_("How to go on"), [how]), _idea(setting)]
    return [first, *later]


def on_failure(setting: Setting, source: Submission, result: Result) -> list[Step]:
    if result.verdict == Verdict.COMPILE_ERROR:
        return _on_compile_error(setting, source, result)
    names = dict(result.labels)
    result = in_own_words(result).labelled()
    example, findings = result.counterexample, result.findings
    if setting.kata.hints == "off":
        shown = _example(example) if example else Paragraph(_what_happened(result))
        off = _("Your course has turned hints off for this kata, so this is all that can be said.")
        offer = setting.offer(_("To try an input of your own"), "try")
        return [Step(_(SYMPTOM), [[shown], [Paragraph(off), offer]])]
    if not (example or findings):
        return _on_unseen_failure(setting, result)

    if setting.kata.found.alone:  # Its findings are all that there is to say.
        said: list[Block] = [Paragraph(wording.claim(each)) for each in findings]
        steps = [Step(_(SYMPTOM), [said, [_example(example)] if example else []])]
        advice = next((each.advice for each in findings if each.advice), "")
        return steps + [Step(_(HOW), [[Paragraph(advice)]])] * bool(advice)
    told = next((each for each in findings if each.id != "line"), None)  # That is the next step.
    symptom = Paragraph(wording.claim(told) if told else _what_happened(result))
    unexplained: list[Block] = [_example(example)] if example and not told else []
    return [
        Step(_(SYMPTOM), [[symptom], unexplained, _contrast(setting, result, names)]),
        Step(_(WHERE), _where(setting, source, result)),
        Step(_(HOW), _how(setting, source, result)),
        _idea(setting),
    ]


def _worked_by_hand(kata: Kata, starter: Submission | None) -> list[Block]:
    visible = (case for case in kata.cases if case.expected and not case.hidden)
    case = next((case for case in visible if case.plain and case.input.size < 200), None)
    if not case:
        return []
    sample = _sample(case, starter.language.id if starter else None)
    return [
        Paragraph(_("Work this out by hand, and notice the steps that you take.")),
        Texts([Text(_("Given"), sample.input), Text(_("The answer is"), sample.expected)]),
    ]


def _sample(case: Case, language: str | None) -> Counterexample:
    """The case's texts as a report would show them. An answer that it leaves out is empty."""
    answered = case._replace(expected=case.expected or Expected.of(""))
    sample = Outcome(answered, Verdict.PASSED).as_example()
    return kind_named(sample.kind).example_in_own_words(sample, language) if language else sample


def _contrast(setting: Setting, result: Result, labels: Mapping[str, str]) -> list[Block]:
    """What the report does not show: a small input that goes well, to compare with."""
    if not (example := result.counterexample) or any(n.id == "unwritten" for n in result.notes):
        return []
    passed = {case.name for case in result.cases if case.verdict == Verdict.PASSED}
    small = (case for case in setting.kata.cases if not case.hidden and case.input.size < 80)
    small = (case for case in small if labels.get(case.name, case.name) in passed)
    samples = (_sample(case, result.language) for case in small)
    function = _function_called(example)  # Another function's success says nothing.
    inputs = [
        each.input
        for each in samples
        if 0 < len(each.input.splitlines()) <= 5
        and _shows_its_input(example_of(each))
        and function in ("", _function_called(each))
    ]
    if not inputs:
        return []
    texts = [Text(_("It is right on"), min(inputs, key=len))]
    if result.findings:  # Otherwise it has just been shown.
        texts.append(Text(_("It fails on"), example.input))
    return [Texts(texts), Paragraph(_("What is different about the one that fails?"))]


def _shows_its_input(example: Example) -> bool:
    return bool(example.given or example.values)


def _function_called(example: Counterexample) -> str:
    """The function or method whose answer counts, if the example is of one."""
    last_line = example.input.strip().rpartition("\n")[2] if example_of(example).values else ""
    return "".join(re.findall(r"(\w+)\(", last_line)[:1])


def _printing_line(source: Submission, example: Counterexample) -> int | None:
    """The one line that holds, in quotes, the words with which the wrong output line begins."""
    at = example.difference
    if not (at and example.verdict == Verdict.WRONG_ANSWER and example_of(example).outputs):
        return None
    wrong = "".join(lines_of(example.actual)[at.line - 1 : at.line])
    if not (words := re.match(r"[^\W\d_](?:[^\W\d_]| )+[^\W\d_]", wrong)):
        return None
    lines = enumerate(_lines(source, source.main), 1)
    found = [number for number, line in lines if re.search(rf"[\"'`]{words[0]}\b", line)]
    return found[0] if len(found) == 1 else None


def _where(setting: Setting, source: Submission, result: Result) -> list[list[Block]]:
    if at_a_line := list(_line_of_a_finding(setting, source, result)):
        return [at_a_line]
    example, groups = result.counterexample, _groups(result)
    if not example:
        last = _("Look at the part of your program that the last hint describes.")
        return [[*groups, Paragraph(last)]]
    if setting.kata.hints == "line" and (line := _printing_line(source, example)):
        book = source.notebooks.get(source.main)
        file, (cell, line) = (book.name, book.place(line)) if book else (source.main, (None, line))
        place = wording.place(setting.folder + file, line, cell)
        origin = _("The first wrong line of output seems to come from {place}:", place=place)
        follow = _(
            "Work back from there: which lines give it the values that it prints, and which "
            "decide whether it runs?"
        )
        listing = listing_at(source, file, line, cell)
        return [[*groups, Paragraph(origin), listing, Paragraph(follow)]]
    blocks = groups
    if (function := _function_called(example)) and "\n" not in example.input.strip():
        blocks.append(Paragraph(_("Look in `{name}`, and in whatever it calls.", name=function)))
    shown = example_of(example)._replace(advice="", trace=None)
    if not result.findings:  # The first step has shown all but the picture.
        shown = Example("", "", explanation=shown.explanation, drawing=shown.drawing)
    rules = _(
        "Which rules of the statement does this one input need? Look at the lines that you wrote "
        "for those rules, and leave the rest for now."
    )
    return [[*blocks, shown], [Paragraph(rules)]]


def _line_of_a_finding(setting: Setting, source: Submission, result: Result) -> Iterator[Block]:
    finding = next((each for each in result.findings if each.line), None)
    if not (finding and finding.line):
        return
    if finding is not result.findings[0] or finding.id == "line":
        yield Paragraph(wording.claim(finding))
    file, line = finding.file or source.main, finding.line
    place = wording.place(setting.folder + file, line, finding.cell)
    if finding.confidence == "confirmed":
        yield Paragraph(_("Look at {place}:", place=place))
    else:
        yield Paragraph(_("It may be at {place}:", place=place))
    yield listing_at(source, file, line, finding.cell)


def lacks_trace(setting: Setting, result: Result, step: Step) -> bool:
    """Whether this step would show the program's trace, if the result had one."""
    is_missing = bool(result.counterexample and not result.counterexample.trace)
    return is_missing and step.title == _(HOW) and _is_paper_work(setting, result)


def _is_paper_work(setting: Setting, result: Result) -> bool:
    is_advised = bool(result.findings and result.findings[0].advice)
    is_wrong = bool(result.counterexample and result.counterexample.verdict == Verdict.WRONG_ANSWER)
    return setting.kata.hints == "line" and is_wrong and not is_advised


def _how(setting: Setting, source: Submission, result: Result) -> list[list[Block]]:
    example = result.counterexample
    advice = result.findings[0].advice if result.findings else ""
    method = advice or _(HOW_TO_FIND.get((example or result).verdict, OWN_WORDS))
    printing: list[Block] = [
        Paragraph(_("To see a variable, print it to standard error, which is never graded.")),
        Code(translate(source.language.debug_print)),
    ]
    if not example:
        offer = setting.offer(_("To see those prints for an input that you type"), "try")
        return [[Paragraph(method)], [*printing, offer]]
    printing.append(setting.offer(_("To see those prints for this input"), "run"))
    if kind_named(example.kind).judges_itself:  # A framework keeps what is printed.
        printing = []
    texts = _example(example)._replace(heading="", error="")
    if example.trace and _is_paper_work(setting, result):
        method, texts = _(WITH_TRACE), texts._replace(trace=example.trace)
        printing.append(setting.offer(_("To see more steps"), "trace"))
    return [[Paragraph(method)], [texts], printing]


def _idea(setting: Setting) -> Step:
    approach = [Paragraph(_("Here is one way to go about it:")), *setting.approach]
    sections: list[list[Block]] = [approach if setting.approach else [Paragraph(_(OWN_WORDS))]]
    if setting.idea:
        about = _("This is what the kata teaches, though other parts of it can go wrong too:")
        offer = setting.offer(_("To read the statement again"), "show")
        sections.append([Paragraph(about), Quotation(setting.idea), offer])
    return Step(_("The idea"), sections)


def _on_compile_error(setting: Setting, source: Submission, result: Result) -> list[Step]:
    symptom: list[Block] = [Paragraph(wording.does_not_compile()), Code(result.compiler_output)]
    explained: list[Block] = []
    for note in result.notes[:1]:
        explained.append(Paragraph(wording.claim(note)))
        if note.line and note.code:  # The compiler may have shown a later line.
            explained.append(Listing(note.file or source.main, [(note.line, note.code)]))
    steps = [Step(_(SYMPTOM), [symptom, explained] if explained else [symptom])]
    if setting.kata.hints == "off":
        return steps
    error = compiling.first_error(result)
    if to_mend := list(_line_of_a_finding(setting, source, result)):
        steps.append(Step(_(WHERE), [to_mend]))
    elif error and setting.kata.hints == "line" and error.file not in source.supplied:
        place = wording.place(setting.folder + error.file, error.line, error.cell)
        where: list[Block] = [
            Paragraph(_("Look at {place}:", place=place)),
            listing_at(source, error.file, error.line, error.cell),
            Paragraph(" ".join([_("That is where it was noticed."), compiling.advice(result)])),
        ]
        steps.append(Step(_(WHERE), [where]))
    how = _(
        "Check the spelling and capitals of each name there, that every bracket and quote is "
        "closed, and how the line starts and ends. If you see nothing, turn your newest lines "
        "into comments until it compiles, and bring them back one at a time."
    )
    return [*steps, Step(_(HOW), [[Paragraph(how)]])]


def _on_unseen_failure(setting: Setting, result: Result) -> list[Step]:
    symptom = [_what_happened(result), _("None of the cases that fail can be shown to you.")]
    edges = _(
        "Read the statement's limits again. Unseen cases often lie at their edges: the smallest "
        "and the largest size, zero, negative numbers, and values that are equal."
    )
    where = [*_groups(result), Paragraph(edges), setting.offer(_("To read them"), "show")]
    how = _("Make up an input at each edge, and work out its answer by hand before you try it.")
    return [
        Step(_(SYMPTOM), [[Paragraph(" ".join(symptom))]]),
        Step(_(WHERE), [where]),
        Step(_(HOW), [[Paragraph(how), setting.offer(_("To type in an input"), "try")]]),
        _idea(setting),
    ]


def _what_happened(result: Result) -> str:
    verdict = (result.counterexample or result).verdict
    failing = sum(case.verdict == verdict for case in result.cases)
    return wording.failure_count(verdict, failing, len(result.cases))


def _groups(result: Result) -> list[Block]:
    """What the names of the groups say about which part of the program is at fault."""
    named = [group for group in result.groups if group.name]
    right = ", ".join(f"“{group.name}”" for group in named if group.passed == group.cases)
    wrong = ", ".join(f"“{group.name}”" for group in named if group.passed < group.cases)
    said = _("Every case passes in {right}, but not in {wrong}.", right=right, wrong=wrong)
    return [Paragraph(said)] if right and wrong else []


def _example(example: Counterexample) -> Example:
    """Without what later steps tell."""
    return example_of(example)._replace(advice="", explanation="", drawing="", trace=None)


def listing_at(source: Submission, file: str, line: int, cell: int | None = None) -> Listing:
    """A line of the program with its neighbours."""
    cells = (each for book in source.notebooks.values() if book.name == file for each in book.cells)
    lines = next((each.lines for each in cells if each.number == cell), _lines(source, file))
    numbered = list(enumerate(lines, 1))
    return Listing(file, numbered[max(0, line - 3) : line + 1], line)


def _lines(source: Submission, file: str) -> list[str]:
    return lines_of(decode(source.files.get(file.removeprefix("./"), b"")))
