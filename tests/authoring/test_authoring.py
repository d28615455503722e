"""check, new, generate, the schemas, and the guide that uses them."""

import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

from grader.authoring.schemas import FILES, schema_text
from grader.cli import main
from grader.commands.new_command import KINDS
from grader.kinds import load_kata
from tests.support import ROOT, graded, kata, missing, needs_language, write

COMPILED = {"c-project": "c", "java-suite": "java"}


@pytest.fixture
def warm():
    kata("new", "katas/warm", status=0)
    return Path("katas/warm")


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


@pytest.mark.slow
def test_a_new_kata_passes_and_prints_its_matrix(warm):
    lines = kata("check", warm, status=0).stdout.splitlines()
    assert lines[0] == "warm: 4 cases, no faults."
    assert lines[3].split() == ["starts-at-zero", ".", "1"]
    assert "not empty" in kata("new", warm, status=2).stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind",
    [pytest.param(kind, marks=[pytest.mark.slow] * (kind in COMPILED)) for kind in KINDS[1:]],
)
def test_a_new_kata_of_each_kind_passes_check(kind, capsys):
    needs_language(COMPILED.get(kind, "python"))
    if kind == "java-suite" and not Path("/usr/share/java/junit-jupiter-api.jar").exists():
        missing("needs JUnit: scripts/install-toolchains.sh junit")
    assert main(["new", "made", "--kind", kind]) == main(["check", "made"]) == 0
    assert "Warning" not in capsys.readouterr().out


@pytest.mark.slow
def test_every_fault_is_reported_in_one_run(warm):
    edit(warm / "cases.yaml", "output: 41", "output: 40")
    edit(warm / "cases.yaml", "input: 3 1 8", "input: 3 1 80")
    edit(warm / "kata.yaml", "time_limit", "time_limt")
    edit(warm / "README.md", "```output\n19", "```output\n17")
    edit(warm / "brute_force.py", "[-1]", "[0]")
    with (warm / "traps.yaml").open("a") as traps:
        traps.write(
            "  - {id: twin, hint: h, forms: [{edit: {'= temperatures[0]': '= 0 * 1'}}]}\n"
            "  - {id: stale, hint: h, forms: [{edit: {coldest: x}}]}\n"
            "  - {id: broken, hint: h, forms: [{edit: {'print(': 'print(('}}]}\n"
        )
    solution = (warm / "solution.py").read_text()
    write(".", {"student_templates/warm/python/main.py": solution, "reference/warm/a.py": "pass"})
    write(warm, {"wrong/misses-last/a.py": "print(min(map(int, input().split())))"})
    report = kata("check", warm, status=1).stdout.replace("\\", "/")
    for expected in (
        "cases.yaml:14: case `a single day`: its output disagrees with solution.py: line 1 says",
        "cases.yaml:7: case `the last day is the warmest`: its input is not valid",
        "kata.yaml:6: unknown key `time_limt`",
        "README.md:17: this sample's output is wrong",
        "brute_force.py:1: it disagrees with the expected output on the case `sample`",
        "trap `misses-last`: this form passes every small case",
        "trap `twin`: no visible case tells this form from trap `starts-at-zero`",
        "trap `stale`: `coldest` must occur once in solution.py",
        "trap `broken`: this form is not valid Python",
        "warm/python:1: this starter passes every case",
        "reference/warm/a.py:1: it gets wrong-answer",
        "trap `misses-last`: this program is told of no trap",
    ):
        assert expected in report


@pytest.mark.slow
def test_the_case_that_check_suggests_settles_the_matter(warm):
    with (warm / "traps.yaml").open("a") as traps:
        traps.write("  - {id: twin, hint: h, forms: [{edit: {'(warmest)': '(max(warmest, 0) if len(temperatures) > 1 else warmest)'}}]}\n")  # noqa: E501  # fmt: skip
    report = kata("check", warm, status=1).stdout
    with (warm / "cases.yaml").open("a") as cases:
        cases.write(report.partition("Add this to cases.yaml:\n")[2])
    kata("check", warm, status=0)


@pytest.mark.slow
def test_generate_gives_the_same_bytes_for_a_seed(warm):
    path = warm / "cases.generated.yaml"
    written = []
    for seed in (1, 2, 1):
        kata("generate", warm, "--seed", seed, status=0)
        written.append(path.read_bytes())
    assert written[0] == written[2] != written[1]
    assert "left alone" in kata("generate", warm, "--output", warm / "cases.yaml", status=2).stderr


def test_private_cases_are_hidden_and_add_to_the_public_ones(warm):
    kata("generate", warm, status=0)
    kata("generate", warm, "--seed", 5, "--output", "private/warm.yaml", status=0)
    report = graded(warm, warm / "solution.py", "--cases", "private/warm.yaml", status=0)
    assert [case["hidden"] for case in report["cases"][4:]] == [False] * 3 + [True] * 3
    assert "--seed 5" in kata("generate", warm, "--output", "private/warm.yaml", status=0).stdout
    kata("generate", "dancing", "--output", "private/warm.yaml", status=2)


KATAS = sorted(path.parent.name for path in ROOT.glob("katas/*/model.py"))


@pytest.mark.slow
@pytest.mark.parametrize("name", KATAS)
def test_the_shipped_generated_cases_are_up_to_date(name, tmp_path):
    copy = shutil.copytree(ROOT / "katas" / name, tmp_path / name)
    kata("generate", copy, status=0)
    assert load_kata(copy).hash == load_kata(name).hash


@pytest.mark.parametrize("name", FILES)
def test_the_schemas_are_current_and_accept_the_shipped_files(name):
    text = (ROOT / "schemas" / f"{name}.schema.json").read_text()
    assert text == schema_text(name), "run: python -m grader.authoring.schemas"
    validator = jsonschema.Draft7Validator(json.loads(text))
    files = [*ROOT.glob(f"katas/*/{name}.yaml"), *ROOT.glob(f"grader/**/{name}.yaml")]
    assert files
    for path in files:
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid({"misspelt": 1})


@pytest.mark.parametrize("name", FILES)
def test_every_key_is_documented(name):
    page = "languages.md" if name == "languages" else "kata-files.md"
    text = (ROOT / "docs/reference" / page).read_text(encoding="utf-8")
    keys = set(re.findall(r'"(\w+)": \{\s+"description"', schema_text(name)))
    assert len(keys) > 5
    assert {key for key in keys if not re.search(rf"[` ]{key}[`:]", text)} == set()
