"""`forbid` and `require`, checked on the code that a kata's cases can run."""

from grader.errors import Fault, KataError
from grader.judge.rules.reach import reached_words
from grader.judge.rules.uses import Code
from grader.load.kata.kata import Kata
from grader.load.languages.harnesses import rules_for
from grader.load.languages.index import FileIndex
from grader.load.submission import Submission
from grader.load.submission.entry_points import entry_points
from grader.messages import N_, _
from grader.result import Note, Verdict
from grader.text import decode

FORBIDDEN = {
    "loops": N_("This kata does not allow a loop."),
    "recursion": N_("This kata does not allow recursion (a function that calls itself)."),
}
REQUIRED = {
    "loops": N_("This kata asks you to use a loop."),
    "recursion": N_("This kata asks you to use recursion (a function that calls itself)."),
}


def broken_rules(kata: Kata, source: Submission) -> list[Note]:
    """Raises KataError if the rules cannot be checked in the source's language."""
    language = source.language
    if not (query := rules_for(language, kata.languages)):
        message = f"its rules cannot be checked in {language.name}, so no mark was given."
        advice = "List the languages that students may use under `languages`."
        raise KataError(Fault(kata.folder / "kata.yaml", 1, f"{message} {advice}"))
    files = {name: FileIndex(language, query, name, text) for name, text in source.files.items()}
    code = Code(reached_words(files, source, entry_points(kata)), source.files)
    note = Note(Verdict.RULE_BROKEN.value, "", rank=-1)  # These come before any hint.
    notes = []
    for rule in kata.rules.forbid:
        if word := code.first_use(rule, certain=True):
            sentence = FORBIDDEN.get(rule) or N_("This kata does not allow `{name}`.")
            file = word.block.file
            line = decode(source.files[file].split(b"\n")[word.row]).strip()[:200]
            message = _(sentence, name=rule)
            notes.append(note._replace(message=message, file=file, line=word.row + 1, code=line))
    for rule in kata.rules.require:
        if not code.first_use(rule, certain=False):
            sentence = REQUIRED.get(rule) or N_("This kata asks you to use `{name}`.")
            notes.append(note._replace(message=_(sentence, name=rule)))
    if notes:  # One cost covers them all.
        cost = _(
            "That costs {points} of the 100 points.", points=f"{float(kata.rules.rule_cost):g}"
        )
        notes[0] = notes[0]._replace(message=f"{notes[0].message} {cost}")
    return notes
