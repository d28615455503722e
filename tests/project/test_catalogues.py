"""The translations that are shipped are complete and up to date."""

import re
import unicodedata

import pytest

from grader.authoring import catalogues, stamps
from grader.authoring.extraction import extract_kata
from grader.kinds import outline_kata
from grader.load.kata.translation import read_trap_words
from grader.po import fits, read_translations
from grader.report.escaping import encodable
from tests.support import ROOT, write
from tests.test_messages import extracted

KATAS = sorted(path.parent for path in ROOT.glob("katas/*/kata.yaml"))
SHIPPED = sorted(ROOT.glob("grader/locale/*.po"))
MEND = "Run `nox -s messages`, and translate what it leaves."
# The form of these Korean particles depends on how the word before them is read aloud.
PARTICLE = re.compile(
    r"\{\w+(:[^{}]*)?\}[`'\"”)\]]*"
    r"(은|는|을|를|과|와|으?로|이|가|이?[나라면랑든]|고|며|예요|였\w+|여\w*)"
    r"([는도의서써만고]|부터)?(?![가-힣])"
)


def problems(path, template):
    """By kind, the messages that have one."""
    catalogue = catalogues.read_catalogue(path)
    wanted, present = ({each.id for each in some if each.id} for some in (template, catalogue))
    done = [each for each in catalogue if each.id and catalogues.is_translated(each)]
    forms = [(each.id, form) for each in done for form in catalogues.forms_of(each.string)]
    read = read_translations(path).forms
    found = {
        "missing": wanted - {each.id for each in done},
        "stale": (present - wanted) | set(catalogue.obsolete),
        "fuzzy": {each.id for each in done if each.fuzzy},
        "placeholders": {id for id, form in forms if not fits(form, *catalogues.forms_of(id))},
        "particle": {id for id, form in forms if PARTICLE.search(form)},
        "width": {id for id, form in forms if not has_sure_width(form)},
        "misread": {
            each.id
            for each in done
            if read.get(catalogues.forms_of(each.id)[0]) != catalogues.forms_of(each.string)
            and not each.fuzzy
        },
    }
    return {kind: sorted(ids, key=str) for kind, ids in found.items() if ids}


def has_sure_width(text):
    """Some characters take one column or two, as the terminal chooses."""
    shown = encodable(text, "gb18030")  # It has every character, and so only drawings change.
    return not any(unicodedata.east_asian_width(each) == "A" for each in shown)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_the_grader_is_translated(path):
    assert problems(path, extracted()) == {}, MEND


@pytest.mark.parametrize("folder", KATAS, ids=lambda folder: folder.name)
def test_a_kata_is_translated(folder):
    kata = outline_kata(folder)
    for tag in (path.stem for path in SHIPPED):
        assert problems(folder / f"locale/{tag}.po", extract_kata(kata)) == {}, MEND
        traps, faults = folder / f"traps.{tag}.yaml", []
        words = {name: sorted(entry) for name, entry in read_trap_words(traps, faults).items()}
        assert (words, faults) == ({trap.id: ["hint", "title"] for trap in kata.traps}, [])
        assert stamps.is_current(traps) and stamps.is_current(folder / f"README.{tag}.md")


def test_the_guide_is_translated():
    assert "ko" in (path.stem for path in SHIPPED)
    for path in (ROOT / f"docs/students.{each.stem}.md" for each in SHIPPED):
        assert stamps.is_current(path), "Bring it up to date, and run `messages --stamp` on it."


def test_each_kind_of_problem_is_noticed():
    text = r"""
        msgid "Stale."
        msgstr "가"

        #, fuzzy
        msgid "Fuzzy."
        msgstr "가"

        msgid "Line {n}."
        msgstr "{m}번 줄"

        msgid "No `{name}`."
        msgstr "`{name}`이 없습니다."

        msgid "Wait."
        msgstr "잠깐…"

        msgid "Set {name}."
        msgstr "{name} 변수를 "
        "\"정하세요\".\n"
    """
    path = write("locale", {"ko.po": text}) / "ko.po"
    template = [each for each in catalogues.read_catalogue(path) if each.id != "Stale."]
    assert problems(path, [*template, catalogues.Message("New.")]) == {
        "missing": ["New."],
        "stale": ["Stale."],
        "fuzzy": ["Fuzzy."],
        "placeholders": ["Line {n}."],
        "particle": ["No `{name}`."],
        "width": ["Wait."],
    }
