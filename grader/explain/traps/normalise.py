"""Recovering the answers from outputs that have prompts, labels, debug prints or wrong layout."""

import re
from collections.abc import Callable, Iterable, Sequence

from grader.explain.probes.evidence import Evidence
from grader.explain.probes.probe import Probe
from grader.judge.judge import Judge
from grader.numerals import SEPARATE_NUMBER

Normaliser = Callable[[Probe, str], str]


def normalised(judge: Judge, evidence: Evidence) -> Evidence:
    """The evidence, read in whichever way makes most answers right."""
    probes, outcomes = evidence.probes, evidence.outcomes
    # A program may crash only after it has printed every answer.
    finished = {n: each.output for n, each in outcomes.items() if probes[n].cut(each.output)}
    if finished.keys() == outcomes.keys():
        evidence = Evidence(judge, probes, outcomes, finished)
    best = evidence
    run = [probes[index] for index in outcomes]
    for normalise in (*_normalisers(run), _one_sign_for_another(run, evidence.outputs.values())):
        outputs = {
            n: text if text[:1] == "\0" else normalise(probes[n], text)
            for n, text in evidence.outputs.items()
        }
        if outputs != evidence.outputs:
            other = Evidence(judge, probes, outcomes, outputs)
            best = max(best, other, key=lambda each: len(each.parts) - len(each.errors))
    return best


def _one_sign_for_another(probes: Sequence[Probe], outputs: Iterable[str]) -> Normaliser:
    """Such as a dot wherever the answer has a 0."""
    wanted = set("".join(probe.case.answer.text() for probe in probes))
    got = set("".join(text for text in outputs if text[:1] != "\0"))
    extra, missing = "".join(got - wanted), sorted(wanted - got)
    commonest = max(missing, key="".join(p.case.answer.text() for p in probes).count, default="")
    return lambda _, output: output.replace(extra, commonest) if len(extra) == 1 else output


def _normalisers(probes: Sequence[Probe]) -> list[Normaliser]:
    lines = {line for probe in probes for line in probe.case.answer.text().splitlines()}
    symbols = re.escape("".join(sorted({*"".join(lines).replace(" ", ""), *"0123456789-"})))
    words = {word for line in lines for word in line.split()}
    spelling = {word.casefold(): word for word in words}
    widths = {len(line.split()) for line in lines}
    is_grid = not all(word.isalpha() or SEPARATE_NUMBER.fullmatch(word) for word in words)

    def is_answer(word: str) -> bool:
        return bool(re.fullmatch(f"[{symbols}]+", word)) and (
            is_grid or word in words or not re.search(r"[^-\d.]", word)
        )

    def answer_lines(output: str) -> list[str]:
        rows = [line.split() for line in output.splitlines()]
        return [
            " ".join(row) for row in rows if len(row) in widths and row and all(map(is_answer, row))
        ]

    def without_debug_lines(probe: Probe, output: str) -> str:
        return _laid_out(probe, " ".join(answer_lines(output)).split(), output)

    def last_lines(probe: Probe, output: str) -> str:
        kept = output.rstrip().splitlines()[-sum(probe.heights) :]
        return "\n".join(kept) if len(probe.parts) == 1 else output

    def without_labels(probe: Probe, output: str) -> str:
        found = (
            re.sub(r"^(-?\d+)\.0*$", r"\1", word) for word in re.split(r"[\s:,=\[\]()'>?]+", output)
        )
        spelt = (word if word in words else spelling.get(word.casefold(), word) for word in found)
        return _laid_out(probe, list(filter(is_answer, spelt)), output)

    def without_brackets(probe: Probe, output: str) -> str:
        """Line by line, as a wrong answer need not have as many words as the right one."""
        bare = re.sub(r"[,\[\]()']", " ", output)
        return re.sub(r"[^\W\d]+", lambda word: spelling.get(word[0].casefold(), word[0]), bare)

    def without_headings(probe: Probe, output: str) -> str:
        """Such as `Case 3:` or `Board #3`, whose number is no answer."""
        return without_labels(
            probe,
            re.sub(
                r"(?m)^[A-Za-z][A-Za-z ]+#?\d+(:|(?= [a-z]))|^[A-Za-z][A-Za-z ]+#?\d+$(?=\n\W)",
                "",
                output,
            ),
        )

    def without_spaces(probe: Probe, output: str) -> str:
        return _laid_out(
            probe,
            [re.sub(r"[\s,'\[\]]", "", line) for line in output.splitlines() if line.strip()],
            output,
        )

    ways = [without_debug_lines, last_lines, without_brackets, without_labels, without_headings]
    return [*ways, without_spaces]


def _laid_out(probe: Probe, words: list[str], otherwise: str) -> str:
    """The words in the answer's lines, if there are just enough."""
    rows = [line.split() for line in probe.case.answer.text().rstrip().splitlines()]
    if len(words) != sum(map(len, rows)):
        return otherwise
    rest = iter(words)
    return "".join(" ".join(next(rest) for _ in row) + "\n" for row in rows)
