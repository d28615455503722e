"""Which language a submission is in."""

from posixpath import splitext

from grader.errors import SeveralPrograms, SubmissionError, suggestion
from grader.files import FILE, Tree
from grader.load.kata.kata import Kata
from grader.load.languages.table import Language, named_first
from grader.load.starters import is_starter
from grader.load.submission.file_choice import defines_what_is_called
from grader.load.submission.sources import SourceReader, ending
from grader.messages import _
from grader.text import decode

LANGUAGE_FILE = ".language"  # Written by `start --lang`.
NEW_LANGUAGE = """\
  languages:
    mylanguage:
      endings: [{ending}]
      run: its-interpreter {{main}}"""


def choose_language(
    reader: SourceReader, names: list[str], kata: Kata, language_id: str | None, file: str
) -> tuple[Language, list[str]]:
    """Also gives those of the names that are its sources. `file` is the one that a user named."""
    table, tree = kata.languages.by_id, reader.tree
    path = tree.place(file) if file else tree.label
    recorded = recorded_language(tree, kata)
    if language_id:
        candidates = [kata.languages.named(language_id)]
    else:
        candidates = [table[name] for name in (*recorded, *kata.allowed, *table)]

    found: dict[str, list[str]] = {}
    for name in names:
        fitting = [each for each in candidates if ending(name) in each.endings]
        if fitting and not (recorded or language_id):
            permitted = (each for each in fitting if each.id in kata.allowed)
            fitting[:0] = named_first(permitted, [reader.read(name)])
        if fitting or (language_id and file):
            found.setdefault((fitting or candidates)[0].id, []).append(name)
    if not found and kata.project.submit:  # The work may be all in headers, as templates are.
        for each in candidates:
            if headers := [name for name in names if ending(name) in each.headers]:
                return each, headers
    if not found:
        raise SubmissionError(_why_nothing_to_grade(path, names, candidates, language_id))

    # An untouched starter never stands in the way of real work.
    work = {
        key: real
        for key, files in found.items()
        if (real := [name for name in files if not is_starter(kata, key, reader.read(name))])
    }
    choices = work or found
    keys = [key for key in recorded if key in choices]
    keys = keys or [key for key in choices if key in kata.allowed] or list(choices)
    compiled = {
        splitext(name)[0] + end
        for key in keys
        for name in choices[key]
        for end in table[key].leaves
    }
    keys = [key for key in keys if not compiled.issuperset(choices[key])]
    if len(keys) > 1 and work:
        contents = {key: {name: reader.read(name) for name in choices[key]} for key in keys}
        keys = [k for k in keys if defines_what_is_called(contents[k], table[k], kata)] or keys
        if len(keys) > 1:
            raise SeveralPrograms(path, [choices[key][0] for key in keys])
    language = table[keys[0]]
    if language.id not in kata.allowed:
        message = _(
            "{kata} must be solved in {allowed}, not {language}.",
            kata=kata.name,
            allowed=", ".join(table[name].name for name in kata.allowed),
            language=language.name,
        )
        raise SubmissionError(message)
    return language, found[language.id]


def recorded_language(tree: Tree, kata: Kata) -> list[str]:
    """The id in the folder's LANGUAGE_FILE, if it has one."""
    if (item := tree.find(LANGUAGE_FILE)).kind != FILE:
        return []
    name = decode(item.read(100)).strip()
    if name not in kata.languages.by_id:
        message = _(
            "{path} names the unknown language `{name}`. {suggestion}",
            path=tree.place(LANGUAGE_FILE),
            name=name,
            suggestion=suggestion(name, kata.languages.by_id),
        )
        raise SubmissionError(message)
    return [name]


def _why_nothing_to_grade(
    path: str, names: list[str], languages: list[Language], chosen: str | None
) -> str:
    endings = {each for language in languages for each in language.endings}
    for name in names:
        if ending(meant := name.rpartition(".")[0]) in endings:
            return _(
                "{name} has `{ending}` after its real ending. Rename it to {meant} "
                "(Windows hides the last ending until you turn on View > File name extensions).",
                name=name,
                ending=ending(name),
                meant=meant,
            )
    if chosen:
        return _(
            "{path} has no {language} file ({endings}).",
            path=path,
            language=languages[0].name,
            endings=", ".join(sorted(endings)),
        )
    if not names:
        return _("{path} has no program in it yet. `start` puts a starter there.", path=path)
    name = next((name for name in names if ending(name) not in (".md", ".txt", "")), names[0])
    return _(
        "No language is known for {name}. `doctor` lists the languages.\n"
        "To add a language, put this in languages.yaml at the top of the repository:\n{entry}",
        name=name,
        entry=NEW_LANGUAGE.format(ending=ending(name) or ".ending"),
    )
