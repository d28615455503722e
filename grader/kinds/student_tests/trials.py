"""Running a student's tests on one program after another, each in a sandbox of its own."""

from collections.abc import Mapping
from typing import NamedTuple

from grader import cache
from grader.judge.context import Context
from grader.kinds.student_tests.disguise import disguised
from grader.kinds.student_tests.programs import Subject
from grader.kinds.suites.adapter import Adapter, Files
from grader.kinds.suites.session import Session, Tested
from grader.load.kata.cases import Case, Input
from grader.load.submission import Submission
from grader.result import Verdict
from grader.run.program import Program
from grader.run.sandbox.box import MB

PRINTED_BYTES = 16 * MB


class Trial(NamedTuple):
    passed: int  # Tests.
    failures: Mapping[str, Tested]  # By the names of tests, or of what failed before them.


class Trials(NamedTuple):
    adapter: Adapter
    context: Context
    work: Submission  # Its main file has the tests.
    main: str  # The file that they import.

    def on(self, subject: Subject, turn: int) -> Trial:
        """Each turn has another disguise, which is the same on every machine."""
        seed = cache.digest(self.work.hash, sorted(subject.files.items()), turn)
        return self.on_files({n: disguised(text, seed) for n, text in subject.files.items()})

    def on_files(self, program: Mapping[str, bytes]) -> Trial:
        """It stops after the first run in which anything fails."""
        work, framework = self.work, self.adapter.framework
        helpers = {n: text for n, text in work.files.items() if n != work.main and n not in program}
        module = self.main.rpartition(".")[0]
        files = Files({work.main: work.files[work.main]}, helpers, module)
        supplied = {name: text for name, text in work.supplied.items() if name not in program}
        source = work._replace(main=self.main, files=program, supplied=supplied)
        packages = self.context.kata.packages
        wrapped = self.adapter.wrap(source, files)._replace(packages=packages)
        with Program(wrapped, self.context.sandbox) as built:
            usual = self.context.limits(built, Case("", Input.of(""), None))
            limits = usual._replace(
                cpu=usual.cpu + framework.extra_seconds,
                memory=usual.memory + int(framework.extra_mb * MB),
                output=usual.output + PRINTED_BYTES,
            )
            session = Session(self.adapter, files, source, (), built.run, limits)
            session.finish(until=lambda: bool(_failures(session)))
        passed = sum(each.verdict == Verdict.PASSED for each in session.verdicts.values())
        return Trial(passed, _failures(session))

    def catch(self, wrong: Subject) -> bool:
        """The same test must fail twice, as one that fails by chance seldom does."""
        first = self.on(wrong, 0).failures
        return bool(first and first.keys() & self.on(wrong, 1).failures.keys())


def _failures(session: Session) -> dict[str, Tested]:
    found = {**session.broken, **session.verdicts, **session.fatal}
    return {
        session.begun[key].name if key in session.begun else key: each
        for key, each in found.items()
        if each.verdict != Verdict.PASSED and each.end.status != "skipped"
    }
