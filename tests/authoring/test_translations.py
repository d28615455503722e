"""A course adds a language of its own, and students get it by every way that feedback takes."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from grader import grade, messages
from grader.authoring import catalogues, stamps
from grader.authoring.check_translations import doubtful_translations, faulty_translations
from grader.authoring.extraction import extract_kata
from grader.classroom.by_hand.session import Session
from grader.kinds import load_kata
from grader.load.comments import comments_in, with_comments
from grader.load.kata.translation import translated_traps
from grader.load.starters import is_starter, starter_files
from tests.classroom.support import RIGHT_FOR_POSITIVES, on_the_page, run_class, text
from tests.commands.support import command
from tests.support import DOUBLE, kata, make_kata, program, write


def po(translations):
    return "".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in translations.items())


ENGLISH = {
    "README.md": "# Doubling\n\n```input\n1\n```\n```output\n2\n```\n",
    "kata.yaml": "title: Doubling\n",
    "cases.yaml": """\
        cases:
          - {name: one, group: up, input: 1, output: 2}
          - {name: below, group: down, input: -3, output: -6}
          - {name: secret, group: down, input: -77, output: -154, hidden: true}
    """,
    "solution.py": DOUBLE,
    "traps.yaml": """\
        traps:
          - {id: sign, title: Lost sign, hint: Keep it., forms: [{edit: {"* int": "* abs(0) + 2 * abs(int", "())": "()))"}}]}
    """,  # noqa: E501
    "model.py": """\
        from grader.kit import _

        def explain(part):
            return _("Twice {n}.", n=part.strip())
    """,
}
NAMES = {"Doubling": "Doubler", "down": "bas", "below": "dessous", "secret": "caché"}
FRENCH = {
    "README.fr.md": ENGLISH["README.md"].replace("Doubling", "Le double"),
    "traps.fr.yaml": "sign: {title: Signe perdu, hint: Gardez-le.}\n",
    "locale/fr.po": po({**NAMES, "Twice {n}.": "Deux fois {n}.", "Read it.": "Lisez-le."}),
}
OF_COURSE = {
    "Your program": "Votre programme",
    "Final mark": "Note finale",
    "No submission.": "Aucun travail.",
    "Late": "En retard",
    "Expected": "Attendu",
}
TOLD = "Doubler", "Signe perdu", "Gardez-le.", "Deux fois -", "bas", "Attendu"


@pytest.fixture
def course():
    write("locale", {"fr.po": po(OF_COURSE)})
    yield make_kata(ENGLISH | FRENCH)
    messages.forget()


def french():
    return messages.speaking(messages.locale_named("fr"))


def test_no_translation_changes_a_katas_hash_or_is_public_but_its_statement(course):
    before = load_kata(make_kata(ENGLISH, "plain"))
    write(course, {"README.ta.md": "For staff."})
    with french():
        after = load_kata(course)
    assert (after.hash, after.code_hash) == (before.hash, before.code_hash)
    assert [path.name for path in after.files.public] == ["README.fr.md", "README.md"]


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("sign: {title: A}", "A"),
        ("traps: {sign: {title: A}}", "A"),
        ("traps: [{id: sign, title: A}]", "A"),
        ("other: {title: A}", "Lost sign"),
        ("sign: [", "Lost sign"),
        ("[1, 2]", "Lost sign"),
    ],
)
def test_english_stands_in_for_what_a_traps_file_lacks(course, words, title):
    write(course, {"traps.fr.yaml": words})
    with french():
        [trap] = translated_traps(course, load_kata(course).traps)
    assert (trap.title, trap.hint) == (title, "Keep it.")


def test_faults_and_doubts_are_found(course):
    def found(check):
        return [(each.file.name, each.line) for each in check(load_kata(course))]

    for name in ("README.fr.md", "traps.fr.yaml"):
        stamps.stamp(course / name)
    write(course, {"README.md": ENGLISH["README.md"].replace("\n\n", "\n\n\n")})
    assert found(faulty_translations) == found(doubtful_translations) == []

    traps = ENGLISH["traps.yaml"].replace("Keep", "Mind")
    write(course, {"README.md": "New.", "traps.yaml": traps, "README.de.md": "Neu."})
    doubts = [name for name, _line in found(doubtful_translations)]
    assert doubts == ["README.de.md", "README.fr.md", "traps.fr.yaml"]

    traps = "sign: {titel: A}\nsing: {hint: B}"
    write(course, {"README.fr.md": " ", "traps.fr.yaml": traps, "locale/fr.po": po({"{n}": "n"})})
    places = [("README.fr.md", 1), ("traps.fr.yaml", 1), ("traps.fr.yaml", 2), ("fr.po", 1)]
    assert found(faulty_translations) == places


def test_an_update_keeps_every_translation_and_then_changes_nothing(course):
    path, template = course / "locale/fr.po", extract_kata(load_kata(course))
    once = catalogues.as_bytes(catalogues.updated(catalogues.read_catalogue(path), template))
    path.write_bytes(once)
    again = catalogues.read_catalogue(path)
    assert catalogues.as_bytes(catalogues.updated(again, template)) == once
    assert {each.id for each in again if not each.string} == {"one", "up"}
    assert again.obsolete["Read it."].string == "Lisez-le."
    assert again["Twice {n}."].locations == [("model.py", None)]


def test_a_starters_comments_are_translated_and_it_is_still_the_starter(course):
    write("student_templates/double/python", {"main.py": "# Read it.\r\nn = 0\r\n"})
    with french():
        [starter] = starter_files(load_kata(course), "python").values()
    assert starter == b"# Lisez-le.\r\nn = 0\r\n"
    assert is_starter(load_kata(course), "python", starter)
    assert not is_starter(load_kata(course), "python", starter.replace(b"0", b"1"))


def test_only_comments_are_taken_for_comments():
    comments = '"""One a."""\n  # Two b.\nx; // Three c\n(* Four d. *)\n'
    code = "#include <a b>\nx = a // b + c\n# type: (a) -> b\n{ a; b; }\n"
    assert comments_in(comments + code) == ["One a.", "Two b.", "Three c", "Four d."]
    assert with_comments(comments, str.upper) == comments.upper().replace("X;", "x;")


@pytest.mark.parametrize("words", ["class a --submissions b --out c", "pr --base a", "bundle"])
def test_a_language_without_a_catalogue_is_refused(course, words):
    done = command(*words.split(), "--feedback-language=de")
    assert done.status == 2 and "no translation for `de`" in done.err and "fr" in done.err


@pytest.mark.slow
def test_a_student_reads_it_and_scripts_see_no_difference(course):
    write("submissions/double", {"main.py": RIGHT_FOR_POSITIVES})
    english = grade("double", sandbox="off")
    with french():
        result = grade("double", sandbox="off")
        report = command("grade", "double", "--sandbox=off", "--verbose").out
        assert "Le double" in command("show", "double").out and "Doubler" in command("list").out
        assert command("run", "double", "--sandbox=off", "--case=dessous").out == "6\n"
    assert [each for each in (*TOLD, "dessous") if each not in report] == []
    assert result.to_json().keys() == english.to_json().keys()
    assert (result.title, result.groups) == (english.title, english.groups)
    assert [case[:4] for case in result.cases] == [case[:4] for case in english.cases]

    write(course, {"README.fr.md": FRENCH["README.fr.md"].replace("2", "3")})
    assert "README.fr.md:3" in command("check", "double", "--sandbox=off").out


@pytest.mark.slow
def test_a_handout_has_it_without_secrets_and_can_start_another(course):
    assert command("handout", "handout", "double", "--sandbox=off").status == 0
    files = filter(Path.is_file, Path("handout/katas").rglob("*"))
    content = b"".join(path.read_bytes() for path in files)
    assert [w for w in ("secret", "caché", "Gardez", "Deux fois") if w.encode() in content] == []
    source = program(RIGHT_FOR_POSITIVES).resolve()
    env = {"KATA_LANG": "fr", "PYTHONPATH": "."}
    done = kata("grade", "double", source, "--sandbox=off", "--verbose", cwd="handout", env=env)
    assert [each for each in TOLD if each not in done.stdout] == []

    kata("messages", "de", cwd="handout", env=env, status=0)
    assert "Final mark" in catalogues.read_catalogue(Path("handout/locale/de.po"))
    assert "below" in catalogues.read_catalogue(Path("handout/katas/double/locale/de.po"))


@pytest.mark.slow
def test_a_gradescope_bundle_speaks_it(course):
    command("bundle", "gradescope", "double", "--output=a.zip", "--feedback-language=fr")
    with zipfile.ZipFile("a.zip") as archive:
        archive.extractall("source")
    upload = write("upload", {"main.py": RIGHT_FOR_POSITIVES}).resolve()
    words = [sys.executable, "grade_submission.py", upload, "results.json", "--sandbox=off"]
    subprocess.run(words, cwd="source", check=True)
    output = json.loads(Path("source/results.json").read_bytes())["output"]
    assert [each for each in TOLD if each not in output and each != "bas"] == []


@pytest.mark.slow
def test_a_class_is_reworded_for_students_alone_and_mark_keeps_its_language(course, monkeypatch):
    def for_staff():
        return text("gradebook.csv"), text("changes.csv"), on_the_page()[0]

    write("in", {"ann/main.py": RIGHT_FOR_POSITIVES, "bo/main.py": DOUBLE, "cy/notes.txt": "a"})
    write(".", {"roster.csv": "id\nann\nbo\ncy\ndi\n"})
    options = "--roster=roster.csv", "--rubric=style=20"
    run_class(*options)
    before = for_staff()
    run_class(*options, "--feedback-language=fr")
    assert for_staff() == before and "Lost sign" in str(before)
    assert [each for each in TOLD if each not in text("feedback/ann.md")] == []
    assert "Aucun travail." in text("feedback/di.md")

    out, _elsewhere = Path("out").resolve(), monkeypatch.chdir("in")
    session = Session(out)
    field = {"name": "style", "text": "15", "was": ""}
    version = session.details("bo")["works"]["double"]["version"]
    session.edit("double", "set_field", {"student": "bo", "version": version, **field})
    session.rewriter.wait()
    feedback = (out / "feedback/bo.md").read_text("utf-8")
    assert "Votre programme" in feedback and "Note finale" in feedback and "95%" in feedback
