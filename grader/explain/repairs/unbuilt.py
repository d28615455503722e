"""A syntax error under a kata whose tests are all hidden, so that nothing visible is built."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.repairs import checker
from grader.explain.repairs.compile_errors import find_repair
from grader.explain.repairs.diagnostics import diagnostics
from grader.explain.repairs.rules import load_rules
from grader.text import decode

MOST_FILES = 3


def explain(attempt: Attempt) -> Iterator[Finding]:
    """The student's files are checked alone. Other errors may only be for want of the tests."""
    source = attempt.program.source
    if attempt.outcomes or source.language.is_interpreted or not attempt.guide.repairs:
        return
    rules = load_rules(attempt.guide.repairs)
    for name in list(source.files)[:MOST_FILES]:
        texts = [decode(source.files[name])]
        printed = "".join(checker.checked(attempt.judge, source, name, texts, rules))
        errors = diagnostics(printed, source.files)
        if errors and rules.pattern("{syntax}").search(errors[0].text):
            if found := find_repair(attempt.judge, source, printed, rules, ()):
                yield found.as_finding("unbuilt", source.language.name)
            return
