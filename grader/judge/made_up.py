"""A made-up case as plain data, so that it can be stored and run again."""

from collections.abc import Iterable, Sequence

from grader.load.kata.cases import Case, Data, Expected, Input, InputKind
from grader.result import MadeUp


def as_record(case: Case) -> MadeUp:
    given, answer = case.input, case.answer
    return MadeUp(
        given.kind.name,
        given.code,
        given.stdin.text(),
        given.args,
        _texts(given.files),
        None if answer.unchecked else answer.output.text(),
        answer.printed and answer.printed.text(),
        _texts(answer.writes),
    )


def as_case(record: MadeUp, kind: InputKind) -> Case:
    writes, printed = _files(record.writes), record.printed
    given = Input(
        _data(record.stdin), tuple(record.args), _files(record.files), tuple(dict(writes))
    )
    answer = Expected(
        _data(record.output or ""),
        unchecked=record.output is None,
        printed=None if printed is None else _data(printed),
        writes=writes,
    )
    return Case("", given._replace(kind=kind, code=record.code), answer)


def _data(text: str) -> Data:
    return Data.of(text.encode())


def _texts(files: Iterable[tuple[str, Data]]) -> tuple[tuple[str, str], ...]:
    return tuple((name, data.text()) for name, data in files)


def _files(texts: Iterable[Sequence[str]]) -> tuple[tuple[str, Data], ...]:
    return tuple((name, _data(text)) for name, text in texts)
