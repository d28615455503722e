"""Compiles repairs of one file in private, as cheaply as the language allows."""

import re
from collections.abc import Generator, Iterator, Sequence

from grader.explain.repairs.rules import RepairRules
from grader.judge.judge import Judge
from grader.load.kata.cases import Data, Input
from grader.load.submission import Submission
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.toolchain import TOOL_LIMITS
from grader.text import decode

SECONDS = 5  # Of CPU time, for all checks together.
LIMITS = TOOL_LIMITS._replace(cpu=3 * SECONDS)
PREFIX = re.compile(r"kata_repair_\d+_")
SILENT = "error"  # Stands for a failure that printed nothing.
END = "\f"  # A command that takes several files prints this after each one's errors.


def checked(
    judge: Judge, source: Submission, name: str, texts: Sequence[str], rules: RepairRules
) -> Generator[str, None, None]:
    """What the rules' `check` says against each text as the file `name`, while the time lasts."""
    files = {**source.language.files, **rules.copy}
    language = source.language._replace(build=(), run=rules.check, files=files, fork={})
    folder, slash, base = name.rpartition("/")
    paths = [f"{folder}{slash}kata_repair_{n}_{base}" for n in range(len(texts))]
    copies = [(path, Data.of(text.encode())) for path, text in zip(paths, texts, strict=True)]
    spent, size = 0.0, int(rules.batch)
    with Program(source._replace(language=language, memory_check=""), judge.sandbox) as program:
        for start in range(0, len(copies), size):
            some = tuple(copies[start : start + size])
            run = program.run(Input.of("")._replace(args=tuple(dict(some)), files=some), LIMITS)
            printed = PREFIX.sub("", decode(run.stdout + run.stderr))
            if size > 1:
                yield from printed.split(END)[:-1]
            elif not run.exceeded:
                yield "" if run.ok else printed or SILENT
            spent += run.seconds
            if spent > SECONDS or run.exceeded or (size > 1 and not run.ok):
                return


def built(judge: Judge, source: Submission, name: str, texts: Sequence[str]) -> Iterator[str]:
    """The same by the kata's whole build, for an error that only this shows, such as a linker's."""
    for text in texts:
        try:
            with judge.start(with_text(source, name, text)):
                printed = ""
        except CompileError as error:
            printed = str(error).strip() or SILENT
        yield printed


def with_text(source: Submission, name: str, text: str) -> Submission:
    return source._replace(files={**source.files, name: text.encode()})
