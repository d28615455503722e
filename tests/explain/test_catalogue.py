"""The catalogue drives these tests, so that no finding can lack a test or a line in the manual."""

import ast
import re
from fnmatch import fnmatchcase

import pytest

from grader.explain.catalogue import Rank, load_catalogue
from grader.explain.guide import RULES, load_guide
from grader.explain.resolver import word
from grader.load.languages.table import load_languages
from tests.explain.samples import SAMPLES
from tests.explain.support import explainer_named
from tests.support import ROOT

CATALOGUE = load_catalogue()
ENTRIES = [(each, entry) for each in CATALOGUE for entry in each.findings.values()]


def guides_ids():
    guides = map(load_guide, load_languages().by_id.values())
    keys = set(RULES) - {"remarks"}  # Those are no findings, and are in no result.
    return {rule.id for guide in guides for key in keys for rule in getattr(guide, key)}


def names_in(explainers):
    entries = [e for each in explainers for e in (*each.findings.values(), *each.details.values())]
    return {each.name for each in explainers} | {n for e in entries for n in (e.id, e.name)}


def test_every_explainer_and_every_id_has_a_sample():
    assert list(SAMPLES) == [each.name for each in CATALOGUE]
    # Explainers of one module that have the very same entry need only one sample of it.
    sampled = [
        (explainer.partition(":")[0], explainer_named(explainer).findings[name].id, explainer)
        for explainer, samples in SAMPLES.items()
        for name in samples
    ]
    untested = {
        (explainer.name, entry.id)
        for explainer, entry in ENTRIES
        if not any(
            (module, name) == (explainer.name.partition(":")[0], entry.id)
            and explainer_named(other).findings.keys() == explainer.findings.keys()
            for module, name, other in sampled
        )
    }
    assert untested == set() and all(SAMPLES.values())


@pytest.mark.parametrize(
    ("explainer", "name"),
    [
        pytest.param(explainer, name, marks=[pytest.mark.slow] * sample.slow)
        for explainer, samples in SAMPLES.items()
        for name, sample in samples.items()
    ],
)
def test_a_sample_shows_its_finding(explainer, name, unhurried):
    sample, explainer = SAMPLES[explainer][name], explainer_named(explainer)
    seen = []
    for finding in sample.findings(explainer):
        worded = word(explainer, finding)
        assert bool(worded.summary.strip()) == (worded.rank != Rank.UNTOLD)
        if finding.name == name and (not finding.verify or finding.verify()):
            return
        seen.append(finding.name)
    pytest.fail(f"It only shows {seen}.")


def test_the_manual_lists_just_the_ids_that_there_are():
    manual = (ROOT / "docs/findings.md").read_text(encoding="utf-8")
    tables = manual.partition("\n## All findings\n")[2].partition("\n## ")[0]
    lists = re.findall(r"(?m)^\| (`[^|]*) \|", tables)
    listed = set(re.findall(r"`([^`]+)`", " ".join(lists)))
    # An entry with no message takes its id and its sentences from a guide or from the kata.
    assert listed == {entry.id for _, entry in ENTRIES if entry.message} | guides_ids()


def test_every_pattern_names_something_that_it_can_affect():
    everything, unknown = names_in(CATALOGUE) | guides_ids(), set()
    for place, explainer in enumerate(CATALOGUE):
        earlier, later = names_in(CATALOGUE[:place]), names_in(CATALOGUE[place + 1 :])
        for entry in (*explainer.findings.values(), *explainer.details.values()):
            conditions = [n for c in (*entry.needs, *entry.unless) for n in (*c.name, *c.but)]
            # A list that several entries share may name what is only later than some of them.
            for patterns, names in (
                (entry.makes_needless, everything),
                (entry.replaces + entry.demotes + entry.shortens, everything),
                (conditions, earlier),
            ):
                unknown |= {p for p in patterns if not any(fnmatchcase(n, p) for n in names)}
            if entry.makes_needless:
                assert any(fnmatchcase(n, p) for n in later for p in entry.makes_needless), entry
    assert unknown == set()


@pytest.mark.parametrize("module", sorted({each.name.partition(":")[0] for each in CATALOGUE}))
def test_every_name_in_an_explainer_is_in_the_catalogue(module):
    explainers = [each for each in CATALOGUE if each.name.partition(":")[0] == module]
    assert all(callable(each.function) for each in explainers)
    path = ROOT / "grader/explain" / f"{module.replace('.', '/')}.py"
    calls = (
        n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call) and n.args
    )
    firsts = (
        c.args[0] for c in calls if re.search("(Finding|etail|by_rules)$", ast.unparse(c.func))
    )
    choices = [n for f in firsts for n in ([f.body, f.orelse] if isinstance(f, ast.IfExp) else [f])]
    assert {n.value for n in choices if isinstance(n, ast.Constant)} <= names_in(explainers)


def test_a_message_is_one_sentence():
    rules = (
        r
        for g in map(load_guide, load_languages().by_id.values())
        for k in RULES
        for r in getattr(g, k)
    )
    messages = {each.message for each in (*rules, *(entry for _, entry in ENTRIES))} - {
        "",
        "{reason}",
    }
    assert [
        each for each in messages if not each.endswith(".") or re.search(r"\. [A-Z]", each)
    ] == []
