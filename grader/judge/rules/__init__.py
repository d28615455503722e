"""`forbid` and `require`, checked on the code that a kata's cases can run."""

from grader.errors import Fault, KataError
from grader.judge.rules.reach import reached_words
from grader.judge.rules.uses import Code
from grader.load.kata.formats import Rule, rules_in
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
    "": N_("This kata does not allow `{name}`."),
}
REQUIRED = {
    "loops": N_("This kata asks you to use a loop."),
    "recursion": N_("This kata asks you to use recursion (a function that calls itself)."),
    "": N_("This kata asks you to use `{name}`."),
}
FORBIDDEN_IN_FUNCTION = {
    "loops": N_("This kata does not allow a loop in `{function}`, or in what that calls."),
    "recursion": N_("This kata does not allow recursion in `{function}`, or in what that calls."),
    "": N_("This kata does not allow `{name}` in `{function}`, or in what that calls."),
}
REQUIRED_IN_FUNCTION = {
    "loops": N_("This kata asks you to use a loop in `{function}`."),
    "recursion": N_(
        "This kata asks you to use recursion (a function that calls itself) in `{function}`."
    ),
    "": N_("This kata asks you to use `{name}` in `{function}`."),
}


def broken_rules(kata: Kata, source: Submission) -> list[Note]:
    """Raises KataError if the rules cannot be checked in the source's language."""
    language = source.language
    if not (query := rules_for(language, kata.languages)):
        message = f"its rules cannot be checked in {language.name}, so no mark was given."
        advice = "List the languages that students may use under `languages`."
        raise KataError(Fault(kata.folder / "kata.yaml", 1, f"{message} {advice}"))
    files = {name: FileIndex(language, query, name, text) for name, text in source.files.items()}
    entry = entry_points(kata)
    forbid, require = rules_in(kata.rules.forbid), rules_in(kata.rules.require)
    scopes: dict[str, Code | None] = {"": Code(reached_words(files, source, entry), source.files)}
    note = Note(Verdict.RULE_BROKEN.value, "", rank=-1)  # These come before any hint.
    notes = []
    for name in dict.fromkeys(rule.function for rule in (*forbid, *require) if rule.function):
        whole = Code([word for index in files.values() for word in index.words], source.files)
        scopes[name] = whole.within(name)
        # A function that the cases call costs those cases until it is written, and no more.
        if not (scopes[name] or entry.names_it(name.rpartition(".")[2])):
            message = _("This kata asks you to write a function `{function}`.", function=name)
            notes.append(note._replace(message=message))
    for rule in forbid:
        if (code := scopes[rule.function]) and (word := code.first_use(rule.word, certain=True)):
            file, message = word.block.file, _worded(rule, FORBIDDEN, FORBIDDEN_IN_FUNCTION)
            line = decode(source.files[file].split(b"\n")[word.row]).strip()[:200]
            notes.append(note._replace(message=message, file=file, line=word.row + 1, code=line))
    for rule in require:
        if (code := scopes[rule.function]) and not code.first_use(rule.word, certain=False):
            notes.append(note._replace(message=_worded(rule, REQUIRED, REQUIRED_IN_FUNCTION)))
    if notes:  # One cost covers them all.
        cost = _(
            "That costs {points} of the 100 points.", points=f"{float(kata.rules.rule_cost):g}"
        )
        notes[0] = notes[0]._replace(message=f"{notes[0].message} {cost}")
    return notes


def _worded(rule: Rule, anywhere: dict[str, str], in_function: dict[str, str]) -> str:
    sentences = in_function if rule.function else anywhere
    return _(sentences.get(rule.word, sentences[""]), name=rule.word, function=rule.function)
