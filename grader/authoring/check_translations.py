"""What is wrong with a kata's or a course's translations. Grading only falls back to English."""

from collections.abc import Iterator
from pathlib import Path

from grader import messages
from grader.authoring import catalogues, stamps
from grader.errors import Fault, KataError, UsageError, suggestion
from grader.load.kata.kata import Kata
from grader.load.kata.translation import is_translation, read_trap_words
from grader.load.yaml.tree import read_text
from grader.po import fits, read_translations


def statements_of(kata: Kata) -> list[Path]:
    """The translated ones."""
    return [path for path in _translations(kata, "README.*.md") if path in kata.files.public]


def faulty_translations(kata: Kata) -> list[Fault]:
    faults, known = [], [trap.id for trap in kata.traps]
    for path in statements_of(kata):
        try:
            if not read_text(path).strip():
                faults.append(Fault(path, 1, "it is empty. Write the statement, or remove it."))
        except KataError as error:
            faults += error.faults
    for path in _translations(kata, "traps.*.yaml"):
        for name, entry in read_trap_words(path, faults).items():
            if name not in known and not kata.found.alone:
                advice = suggestion(name, known) if known else "Remove this file."
                faults.append(Fault(path, entry.line, f"there is no trap `{name}`. {advice}"))
    own = sorted(kata.folder.glob("locale/*.po"))
    return faults + [fault for path in own for fault in faults_in_catalogue(path)]


def doubtful_translations(kata: Kata) -> Iterator[Fault]:
    for path in (*_translations(kata, "README.*.md"), *_translations(kata, "traps.*.yaml")):
        tag = path.suffixes[0][1:]
        if not messages.locale_named(tag):
            yield Fault(path, 1, f"no student gets this, as the course has no locale/{tag}.po.")
            continue
        try:
            if stamps.is_stamped(path) and not stamps.is_current(path):
                advice = "Bring it up to date, and then run `messages --stamp` on it."
                yield Fault(path, 1, f"the English has changed since it was translated. {advice}")
        except (KataError, UsageError):
            continue  # That is one of the faults.
        words = read_trap_words(path, []) if path.suffix == ".yaml" else {}
        if words and (left := [t.id for t in kata.traps if "hint" not in words.get(t.id, ())]):
            yield Fault(path, 1, f"students get the English hint of: {', '.join(left)}.")


def _translations(kata: Kata, pattern: str) -> list[Path]:
    return [path for path in sorted(kata.folder.glob(pattern)) if is_translation(path, kata.folder)]


def faults_in_catalogue(path: Path) -> Iterator[Fault]:
    try:
        read_translations(path)
        catalogue = catalogues.read_catalogue(path)
    except (ValueError, UsageError) as error:
        yield Fault(path, 1, f"it cannot be read: {error}")
        return
    for message in (each for each in catalogue if each.id and not each.fuzzy):
        english = catalogues.forms_of(message.id)
        if not all(fits(form, *english) for form in catalogues.forms_of(message.string) if form):
            problem = f"the translation of “{english[0]}” must have the same placeholders."
            yield Fault(path, message.lineno or 1, problem)
