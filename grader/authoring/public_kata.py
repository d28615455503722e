"""A kata as students get it: its statement, visible cases and stored hints, and no more."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grader import messages
from grader.authoring import catalogues
from grader.authoring.extraction import extract_kata
from grader.authoring.writing import copy_files, to_yaml
from grader.errors import KataError, UsageError
from grader.explain.probes.pool import Pool
from grader.explain.probes.stored import pack, pack_words
from grader.judge.answers import require_sound, with_answers
from grader.judge.judge import open_judge
from grader.judge.kind import Kind
from grader.judge.score import case_weights, plain_number
from grader.kinds import load_kata
from grader.load.kata.cases import Case, Data
from grader.load.kata.kata import FURTHER_CASES, Kata
from grader.load.kata.listing import STORED_HINTS
from grader.load.kata.translation import is_translation
from grader.load.yaml.tree import Node, read_yaml
from grader.messages import _
from grader.places import short, write_atomically

INLINE_BYTES = 1 << 16
ENDINGS = {"input": "in", "output": "ans"}


def write_kata(kata: Kata, target: Path, sandbox_setting: str, jobs: int) -> None:
    """In all its languages, whichever is the instructor's."""
    with messages.speaking(messages.Locale()):
        if kata.parts:
            _write_parts(kata, target, sandbox_setting, jobs)
        elif kata.found.alone:
            _write_alone(kata, target)
        else:
            _write_cases_and_hints(kata, target, sandbox_setting, jobs)
    _write_catalogues(kata, target)


def _write_cases_and_hints(kata: Kata, target: Path, sandbox_setting: str, jobs: int) -> None:
    points = case_weights(kata)
    if not any(points[case.name] for case in kata.cases if not case.hidden):
        raise UsageError(f"{kata.name} has no visible case with points, so nothing to hand out.")
    target.mkdir(parents=True)
    with open_judge(kata, sandbox_setting, jobs) as judge:
        cases = with_answers(judge, kata.cases)
        visible = [case for case in cases if not case.hidden]
        require_sound(judge, visible)  # Students will have nothing to check them against.
        if (kata.folder / STORED_HINTS).exists():
            for path in kata.folder.glob("hints*.json.gz"):
                copy_files(path, target / path.name)
        else:
            _write_hints(Pool(judge, cases, kata.traps), target / STORED_HINTS)

    entries = [
        _entry(case, judge.kind(case.input), target, number)
        for number, case in enumerate(visible, 1)
        if not judge.kind(case.input).judges_itself
    ]
    (target / "cases.yaml").write_bytes(to_yaml({"cases": entries}).encode())
    for kind in kata.kinds:
        for name, content in kind.handout_files(kata._replace(cases=tuple(cases))).items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(content)
    has_settings = (kata.folder / "kata.yaml").exists()
    settings = _plain(read_yaml(kata.folder / "kata.yaml")) if has_settings else {}
    if any(kind.needs_one_language for kind in kata.kinds):  # The solution may have said which.
        settings["languages"] = list(kata.allowed)
    for kind in kata.kinds:
        settings = kind.handout_settings(kata, settings)
    if has_settings or settings:  # Written afresh: comments may give things away.
        public = {key: value for key, value in settings.items() if not key.startswith("solution")}
        public |= {"module": kata.module} if kata.module else {}
        (target / "kata.yaml").write_bytes(to_yaml(public).encode())
    for path in kata.files.public:
        if not path.resolve().is_relative_to(kata.folder):
            raise UsageError(f"{short(path)} must be inside the kata's folder to be handed out.")
        copy_files(path, target / path.relative_to(kata.folder))
    if kata.further_cases:
        _tell_of_further_cases(target / "README.md")
    if kata.checker or kata.validator:
        written = [case for case in visible if not judge.kind(case.input).judges_itself]
        _prove_judge(kata, target, written, sandbox_setting)


def _write_hints(pool: Pool, path: Path) -> None:
    path.write_bytes(pack(pool))
    folder = pool.judge.kata.folder
    for locale in messages.translated_locales():
        traps = folder / "traps.yaml"
        if locale.catalogues_in(folder) or locale.version_of(traps) != traps:
            with messages.speaking(locale):
                messages.with_tag(path, locale.name).write_bytes(pack_words(pool))


def _tell_of_further_cases(statement: Path) -> None:
    versions = {messages.with_tag(statement, e.name): e for e in messages.translated_locales()}
    for path, locale in ({statement: messages.Locale()} | versions).items():
        if path == statement or path.exists():
            with messages.speaking(locale), path.open("ab") as file:
                heading = _("Marking")
                file.write(f"\n## {heading}\n\n{_(FURTHER_CASES)}\n".encode())


def _write_catalogues(kata: Kata, target: Path) -> None:
    """Without hidden cases' names, and without the model's sentences, which are in the hints."""
    visible = tuple(case for case in kata.cases if not case.hidden)
    for path in kata.folder.glob("locale/*.po"):
        messages_of_kata = extract_kata(kata._replace(cases=visible), with_model=False)
        public = catalogues.only(catalogues.read_catalogue(path), messages_of_kata)
        write_atomically(target / "locale" / path.name, catalogues.as_bytes(public))


def _write_alone(kata: Kata, target: Path) -> None:
    target.mkdir(parents=True)
    for path in kata.files.public:
        copy_files(path, target / path.relative_to(kata.folder))
    for name, content in kata.kinds[0].handout_files(kata).items():
        (target / name).write_bytes(content)


def _write_parts(kata: Kata, target: Path, sandbox_setting: str, jobs: int) -> None:
    for part in kata.parts:
        write_kata(part, target / part.name, sandbox_setting, jobs)
    settings = _plain(read_yaml(kata.folder / "kata.yaml"))
    (target / "kata.yaml").write_bytes(to_yaml(settings).encode())
    for path in kata.files.public:
        if not (copy := target / path.relative_to(kata.folder)).exists():
            copy_files(path, copy)


def extra_files(kata: Kata) -> list[str]:
    """What a handout takes beyond the statement, the licence, the checker and the tests."""
    of_parts = [f"{part.name}/{name}" for part in kata.parts for name in extra_files(part)]
    usual = (
        kata.folder / "README.md",
        kata.checker,
        kata.validator and kata.validator.path,
        *(case.file for case in kata.cases),
    )
    return of_parts + [
        path.relative_to(kata.folder).as_posix()
        for path in kata.files.public
        if not (path in usual or path.match("LICEN[CS]E*") or is_translation(path, kata.folder))
    ]


def _prove_judge(kata: Kata, target: Path, cases: Sequence[Case], sandbox_setting: str) -> None:
    """The copy has only the files that the checker is seen to use, which may be too few."""
    trials = [(case, output) for case in cases for output in (case.answer.output.read(), b"")]

    def verdicts(of: Kata) -> list[object]:
        with open_judge(of, sandbox_setting) as judge:
            return [judge.objection(case, output) for case, output in trials]

    wanted = verdicts(kata)
    try:
        problem = "" if verdicts(load_kata(target)) == wanted else "it judges differently"
    except KataError as error:
        problem = error.faults[0].message
    if problem:
        raise UsageError(
            f"{kata.name}'s checker does not work in the handout: {problem}\n"
            "A file goes with it only if the checker imports it, or opens it by a path written out."
        )


def _entry(case: Case, kind: Kind, folder: Path, number: int) -> dict[str, Any]:
    def data(key: str, content: Data) -> dict[str, str]:
        if isinstance(content.source, bytes) and content.size <= INLINE_BYTES:
            text = content.text()
            if text.encode() == content.source and "\xa0" not in text:
                return {key: text}
        name = f"data/{number}.{ENDINGS[key]}"
        (folder / "data").mkdir(exist_ok=True)
        (folder / name).write_bytes(content.read())
        return {f"{key}_file": name}

    def file(content: Data) -> str | dict[str, str]:
        if not content.is_exact:
            return content.text()
        name = f"data/{content.digest[:12]}.bin"
        (folder / "data").mkdir(exist_ok=True)
        (folder / name).write_bytes(content.read())
        return {"from": name}

    entry: dict[str, Any] = {
        "name": case.name,
        "group": case.group or None,
        "points": plain_number(case.points),
        "large": case.large,
        "any_order": case.any_order,
        "validator_args": None if case.validator_args is None else list(case.validator_args),
    }
    given = {key: value for key, value in entry.items() if value is not None}
    for key, files in (("files", case.input.files), ("writes", case.answer.writes)):
        given |= {key: {name: file(content) for name, content in files}} if files else {}
    return given | kind.write(case, data)


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(child) for key, child in node.value.items()}
    return list(map(_plain, node.value)) if isinstance(node.value, list) else node.value
