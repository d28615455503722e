"""Running many mutants on a few inputs, in one process of the sandbox.

The language's runner reads a line `STEPS INPUTS MUTANTS`, then each input and each mutant as a line
with its length followed by its bytes. For each mutant and input it prints `ok`, `crash` or `loop`
with a length, then that many bytes: the output or, after `loop`, the lines of the loops that were
still going round after STEPS turns, each with its number of turns.

Where the guide has a `switch`, all changes are compiled into one program, and a mutant is sent as
the numbers of its changes. Otherwise it is a whole source. For a call, the input and the output are
the harness's.
"""

import functools
import io
import re
from collections import defaultdict
from collections.abc import Sequence

from grader.explain.attempt import Attempt
from grader.explain.finding import Place
from grader.explain.observations import is_right_alone, observation
from grader.explain.probes.predict import request_text
from grader.explain.source.files import read_sources
from grader.explain.source.mutants.changes import Change, Syntax
from grader.load.kata.cases import Case, Data, Input
from grader.load.languages.harnesses import harness_for
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB, Run
from grader.text import decode

MOST = 900  # Changes, divided by the square of the language's time factor.
FEW_STEPS, MANY_STEPS = 100_000, 5_000_000
Edit = tuple[int, int, str]
Mutant = tuple[int, ...]  # The numbers of its changes. With none, it is the program as written.


class Mutants:
    def __init__(self, attempt: Attempt, syntax: Syntax) -> None:
        self.attempt, self.syntax, self.source = attempt, syntax, syntax.source
        self.code = attempt.guide.code
        self.program: Program | None = None
        self.seconds = 0.0
        inputs = (each.case.input.text() for each in attempt.outcomes if each.case.small)
        changes = syntax.changes(set(re.findall(r"[^\d\s\\'\"]", "".join(inputs))))
        if is_right_alone(attempt):  # A variable is not reset, or an overrun reads old data.
            changes = [c for c in changes if c.moved_from is not None or "\n" in c.new or c.kind]
        if "switch" in self.code:
            self._sites = {change: self._site(change) for change in changes}
            changes = [change for change in changes if self._sites[change]]
        most = int(MOST / attempt.program.language.time_factor**2)
        self.changes: dict[int, Change] = dict(enumerate(changes[:most], 1))

    def build(self) -> None:
        if "switch" not in self.code:  # The runner loads each mutant, and makes any call itself.
            self.program = self.attempt.builder.build("mutants", harness=False)
        for _ in range(4 if "switch" in self.code else 0):
            text = self._switched()
            try:
                files, harness = {self.source.name: text.encode()}, self.attempt.of_calls
                self.program = self.attempt.builder.build("mutants", files, harness)
                return
            except CompileError as error:  # Each mutant has a line of its own, so errors name them.
                lines = dict(enumerate(text.split("\n"), 1))
                named = re.findall(rf"{re.escape(self.source.name)}:(\d+):", error.whole)
                marks = (re.match(r"/\*(\d+)\*/", lines.get(int(line), "")) for line in named)
                bad = {int(mark[1]) for mark in marks if mark}
                if not self.changes:
                    return
                if not bad:  # A change to a whole statement can upset another line.
                    bad = {n for n, c in self.changes.items() if ";" in c.new} or set(self.changes)
                self.changes = {n: c for n, c in self.changes.items() if n not in bad}

    def place(self, number: int) -> Place:
        change = self.changes[number]
        return self.source.place(change.start if change.moved_from is None else change.moved_from)

    def can_join(self, *numbers: int) -> bool:
        """Of two changes to one site, only one could be switched on."""
        one, other = (self.changes[number] for number in numbers)
        if "switch" in self.code:
            return self._sites[one] != self._sites[other]
        return one.start != other.start and (one.end <= other.start or other.end <= one.start)

    def passes(self, case: Case, status: str, output: bytes) -> bool:
        if self._is_harnessed(case):
            run = Run(0, "", output, b"", 0, 0)
            kind = self.attempt.judge.kind(case.input)
            output = kind.answer_in(run, case, self.attempt.program.language)
        for prompt in self._prompts:
            output = re.sub(re.escape(prompt) + rb"\n?", b"", output)
        return status == "ok" and not self.attempt.judge.objection(case, output)

    @functools.cached_property
    def _prompts(self) -> list[bytes]:
        """In a dialogue, the strings that the program prints and that never count as output."""
        outcomes, text = self.attempt.outcomes, self.source.text
        said = "".join(each.conversation for each in outcomes)
        counted = "".join(each.output + each.case.answer.text() for each in outcomes if said)
        strings = {text[each.start + 1 : each.stop - 1] for each in self.source.strings}
        strings = {each.removesuffix("\\n") for each in strings if len(each) > 3}
        prompts = (each for each in strings if each in said and each.strip() not in counted)
        return sorted(map(str.encode, prompts), key=lambda each: (-len(each), each))

    def loop_on(self, case: Case) -> Place | None:
        """The loop that never ends. Of those still running, it has the fewest iterations."""
        [[(status, turns)]] = self.run([()], [case], FEW_STEPS * 4, 2) or [[("", b"")]]
        headers = {node.start_point.row + 1 for node in self.syntax.nodes["loop"]}
        pairs = re.findall(rb"(\d+) (\d+)", turns) if status == "loop" else []
        loops = [(int(count), int(line)) for line, count in pairs if int(line) in headers]
        return Place(self.source.name, min(loops)[1]) if loops else None

    def run(
        self, mutants: Sequence[Mutant], cases: Sequence[Case], steps: int, seconds: float
    ) -> list[list[tuple[str, bytes]]]:
        """Each mutant's status and output on each case, for as many as had their turn in time."""
        assert self.program
        items = [*map(self._request, cases), *(self._written(each).encode() for each in mutants)]
        batch = b"%d %d %d\n" % (steps, len(cases), len(mutants))
        batch += b"".join(b"%d\n%s" % (len(item), item) for item in items)
        limits = self.attempt.judge.limits(self.program, cases[0])
        limits = limits._replace(cpu=seconds, output=32 * MB, memory=limits.memory + 256 * MB)
        # The batch is no call, so a harnessed program must not choose a build by it.
        run = Program.run(self.program, Input(Data.of(batch)), limits)
        self.seconds += run.seconds
        self.attempt.budget.spend_from_total(run.seconds)
        reply, results = io.BytesIO(run.stdout), []
        while header := re.fullmatch(rb"(ok|crash|loop) (\d{1,8})\n", reply.readline()):
            results.append((decode(header[1]), reply.read(int(header[2]))))
        rows = [results[n : n + len(cases)] for n in range(0, len(results), len(cases))]
        return [row for row in rows if len(row) == len(cases)][: len(mutants)]

    def _is_harnessed(self, case: Case) -> bool:
        language = self.attempt.program.language
        return case.input.kind.returns_value and not harness_for(language.id).native

    def _request(self, case: Case) -> bytes:
        if not self._is_harnessed(case):
            return request_text(case.input).encode()
        kind = self.attempt.judge.kind(case.input)
        return kind.request(case.input, self.attempt.program.source).stdin.read()

    def _written(self, mutant: Mutant) -> str:
        if "switch" in self.code:
            return " ".join(map(str, mutant))
        changes = (self.changes[number] for number in mutant)
        return self._edited([(change.start, change.end, change.new) for change in changes])

    def _switched(self) -> str:
        by_site = defaultdict(list)
        for number, change in self.changes.items():
            by_site[self._sites[change]].append((number, change))
        edits = []
        for site, changes in by_site.items():
            assert site
            kind, start, end = site
            text, choices = self.source.text, ""
            for number, change in changes:
                new = text[start : change.start] + change.new + text[change.end : end]
                choice = (
                    self.code[kind]
                    .replace("$number", str(number))
                    .replace("$new", new.replace("\n", " "))
                )
                choices += f"\n/*{number}*/{choice}\n"
            old = text[start:end] or ";"
            both = f"{{{choices}{old}}}" if kind == "switch" else f"({choices}({old}))"
            edits.append((start, end, both))
        return self._edited(edits)

    def _site(self, change: Change) -> tuple[str, int, int] | None:
        """The outermost statement or expression that can be switched and that holds the change."""
        if change.start == change.end:
            return "switch", change.start, change.end
        nodes = self.syntax.nodes
        around = (
            (kind, *node.byte_range)
            for kind in ("switch", "choose")
            for node in nodes[kind]
            if node.start_byte <= change.start and change.end <= node.end_byte
        )
        return min(around, key=lambda site: site[1] - site[2], default=None)

    def _edited(self, edits: list[Edit]) -> str:
        """The source with these edits, and with each loop counting its turns."""
        text, spans = self.source.text, [(start, end) for start, end, _ in edits]
        for body in self.syntax.nodes["body"]:
            if body.parent and not any(
                a < body.start_byte and body.end_byte <= b for a, b in spans
            ):
                turn = self.code["turn"].replace("$line", str(body.parent.start_point.row + 1))
                edits = [
                    *edits,
                    (body.start_byte, body.start_byte, "{" + turn),
                    (body.end_byte, body.end_byte, "}"),
                ]
        for start, end, new in sorted(
            edits, key=lambda edit: (edit[0], edit[1], edit[2] != "}"), reverse=True
        ):
            text = text[:start] + new + text[end:]
        for pattern, new in self.attempt.guide.rewrite.items():
            text = re.sub(pattern, new, text)
        return text


@observation
def prepare_mutants(attempt: Attempt) -> Mutants | None:
    """The entry file's mutants. None if the language, or this program, does not allow it."""
    sources, program = read_sources(attempt), attempt.program
    if not (
        sources and sources[0].name == program.source.main and "mutants" in attempt.guide.variants
    ):
        return None
    is_started_elsewhere = program.source.driver or attempt.kata.project.run
    if is_started_elsewhere and "switch" not in attempt.guide.code:
        return None  # Its runner would load the file as if that were the whole program.
    mutants = Mutants(attempt, Syntax(sources[0], program.language, attempt.guide))
    mutants.build()
    return mutants if mutants.program else None
