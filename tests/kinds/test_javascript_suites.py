"""Jest and node:test: the adapter's rules directly, and gradings that each check many things."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from grader.kinds import load_kata
from grader.kinds.suites.adapter import Files, adapter_for
from grader.kinds.suites.adapters.javascript import PLAN, put_plainly, shared_names
from grader.kinds.suites.adapters.javascript_imports import imports
from grader.kinds.suites.events import Event
from grader.kinds.suites.finding import framework_of
from grader.kinds.suites.frameworks import frameworks
from grader.load.kata.kata import Uses
from grader.load.languages.table import load_languages
from grader.load.submission import Submission, load_submission
from grader.pipeline import grade_loaded
from grader.run.sandbox.modes import contained
from tests.support import kata, missing, needs_language, write

JEST = adapter_for(frameworks()["jest"])

TILL = """\
import { rate } from "./tax";

export let opened = 0;
export class Till {
  cents = 0;
  constructor() { opened++; }
  add(price) { this.cents += price; }
}
export function twice(n) {
  return 2 * n;
}
export const later = (ring) => setTimeout(ring, 60_000);
export const taxed = (price) => price * rate();
export const receipt = async () => ({ paid: [true] });
export class Drawer {}
"""
TAX = "export const rate = () => 2;\n"
JEST_TESTS = """\
import { describe, expect, jest, test } from "@jest/globals";
import { Drawer, later, opened, receipt, taxed, Till, twice } from "../src/till.js";
import { rate } from "../src/tax";
import { FIVE } from "./helpers";

jest.mock("../src/tax");

describe("Till", () => {
  let till, rounds = 0;
  beforeAll(() => { till = new Till(); });
  beforeEach(() => { rounds++; });
  test("adds", () => { till.add(FIVE); });
  describe("twice", () => {
    test.each([1, 2, 3, 4])("doubles %i", (n) => expect(twice(n)).toBe(n + n));
  });
  test("keeps the sum", () => expect([till.cents, opened, rounds > 1]).toEqual([5, 1, true]));
  test.skip("is off", () => expect(1).toBe(2));
  test.todo("is to come");
});
describe("Drawer", () => {
  const drawer = new Drawer();
  test("opens", () => expect(drawer).toBeTruthy());
});
test("rings", () => {
  jest.useFakeTimers();
  const ring = jest.fn();
  later(ring);
  jest.runAllTimers();
  expect(ring).toHaveBeenCalledWith();
});
test("is taxed", () => {
  rate.mockReturnValue(3);
  expect(taxed(2)).toBeEven();
});
test("pays", () => expect(receipt()).resolves.toEqual({ paid: [expect.any(Boolean)] }));
test("prints", async () => expect(await receipt()).toMatchSnapshot());
"""
SNAPSHOT = "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`{}`] = `{}`;\n"
SHOP = {
    "kata.yaml": """
        submit: [src/*.js]
        tests: test
        hidden_tests: test/final.test.ts
        solution: solution
        time_limit: 0.5
        """,
    "solution/src/till.js": TILL,
    "solution/src/tax.js": TAX,
    "src/till.js": "// A starter, which must not take the place of the student's file.",
    "jest.config.js": "export default { setupFilesAfterEnv: ['<rootDir>/setup'], bail: 1 };",
    "setup.js": "expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => 'odd' }) });",
    "test/helpers.js": "export const FIVE = 5;\nexpect.addEqualityTesters([() => undefined]);",
    "test/till.test.js": JEST_TESTS,
    "test/__snapshots__/till.test.js.snap": SNAPSHOT.format(
        "prints 1", '\n{\n  "paid": [\n    true,\n  ],\n}\n'
    ),
    "test/final.test.ts": """
        const { twice } = require("../src/till");
        for (const n of [4711, 4712] as number[]) it.only(`big ${n}`, () => expect(twice(n)).toBe(2 * n));
        it.only("snaps", () => expect(twice(4713)).toMatchSnapshot());
        it("is not focused", () => {});
        """,
    "test/__snapshots__/final.test.ts.snap": SNAPSHOT.format("snaps 1", 9426),
}

SUMS = """\
export function twice(n) {
  return 2 * n;
}
export const half = async (n) => n / 2;
export const zero = () => 0;
export default class Sum {}
"""
NODE_TESTS = """\
import assert from "node:assert/strict";
import test, { beforeEach, describe, it } from "node:test";
import Sum, { half, twice, zero } from "../lib/sums.js";

describe("twice", () => {
  let rounds = 0;
  beforeEach(() => { rounds++; });
  for (const n of [1, 2, 3, 4, 5]) it(`doubles ${n}`, () => assert.equal(twice(n), n + n));
  it("shares", () => assert.ok(rounds > 1));
  it.skip("is off", () => assert.fail());
  it.todo("is to come");
});
test("halves", async (t) => {
  await t.test("four", async () => assert.equal(await half(4), 2));
  await t.test("six", async () => assert.equal(await half(6), 3));
});
test.only("calls back", (t, done) => { twice(0); setImmediate(done); });
test("is zero", () => assert.equal(zero(), 0));
test("is made", () => assert.ok(new Sum()));
"""
NODE_KATA = {
    "kata.yaml": "tests: test\ntime_limit: 0.25\n",
    "lib/sums.js": SUMS,
    "test/a.test.js": NODE_TESTS,
    "test/b.test.js": """
        import { test } from "node:test";
        import assert from "node:assert";
        import { twice } from "../lib/sums.js";
        test("is even", () => assert.deepEqual([twice(7)], [14]));
        """,
}


@pytest.fixture
def with_jest():
    needs_language("javascript")
    if not Path("/opt/kata/jest/node_modules/jest").exists():
        missing("needs Jest: scripts/install-toolchains.sh jest")


def changed(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def graded(folder, work, sandbox="auto"):
    """With no search for the line to mend, which would run the suite many times."""
    loaded = load_kata(folder)
    with contained(sandbox, loaded.secrets) as box:
        return grade_loaded(loaded, load_submission(work, loaded), box, 1, quick=True).for_student()


def failures(result):
    return {
        case.name: case.verdict.value for case in result.cases if case.verdict.value != "passed"
    }


def wrapped(tests, files, module="", **fields):
    files = {name: text.encode() for name, text in files.items()}
    source = Submission(load_languages().named("javascript"), next(iter(files)), files, **fields)
    suite = Files({name: text.encode() for name, text in tests.items()}, module=module)
    source = JEST.wrap(source, suite)
    return source, json.loads(source.data[PLAN])


@pytest.mark.parametrize(
    ("text", "framework"),
    [
        (JEST_TESTS, "jest"),
        (NODE_TESTS, "node-test"),
        ("const { it } = require('node:test');\nit(function sums() {});", "node-test"),
        ("cases.forEach((c) => test(c.name, () => {}));", "jest"),
        ("test.each`\n a \n`('x', () => {});", "jest"),
        ("// import 'node:test';\nit('works', () => {});", "jest"),
        ("import { it } from 'vitest';\nit('works', () => {});", None),
        ("function test(name, body) {}\ntest('works', () => {});", None),
        ("/a/.test('a');\n// test('works', () => {});", None),
        ("exports.shared = (make) => { it('works', () => {}); };", None),
    ],
)
def test_a_files_framework_is_told_from_its_text(text, framework):
    found = framework_of(write("k", {"checks.js": text}) / "checks.js", load_languages())
    assert (found and found.id) == framework


def test_imports_are_read_with_the_names_that_they_take():
    text = """import A, { b as c,\n d } from './x'; import * as e from "./y"; import './z';
        const { f, g: h } = require('./w'); jest.mock('./m'); // require('./no')"""
    assert list(imports(text.encode())) == [
        ("./x", ["default", "b", "d"]),
        ("./y", []),
        ("./z", []),
        ("./w", ["f", "g"]),
        ("./m", []),
    ]


def test_a_test_takes_its_helpers_settings_and_own_snapshot():
    folder = write("k", {**SHOP, "src/__mocks__/tax.js": "", "src/tax.js": "", "other.js": ""})
    found = JEST.companions(folder / "test/till.test.js", folder)
    assert {path.relative_to(folder).as_posix() for path in found} == {
        *("jest.config.js", "setup.js", "test/helpers.js", "test/__snapshots__/till.test.js.snap"),
        *("src/till.js", "src/tax.js", "src/__mocks__/tax.js"),
    }


def test_the_students_module_is_the_import_that_is_no_helper():
    folder = write("k", {"test/a.js": "require('./shared'); require('../src/words');"})
    write(folder, {"test/shared.js": ""})
    assert JEST.tested_module([folder / "test/a.js"], None) == "words"
    write(folder, {"test/shared.js": "require('../src/more');"})
    assert JEST.tested_module([folder / "test/a.js"], None) is None


@pytest.mark.parametrize("place", ["test/sum.js", "src/latest.js", "lib/test-scores.js"])
def test_a_solution_where_the_tests_look_for_the_program_is_not_their_helper(place):
    name = Path(place).stem
    files = {f"test/{name}.test.js": f"require('../{place}'); it('a', () => {{}});", place: ""}
    folder = write("k", {**files, "kata.yaml": "tests: [test]"})
    settings = SimpleNamespace(folder=folder, keys={})
    tests = [folder / f"test/{name}.test.js"]
    assert JEST.tested_module(tests, None) == name
    assert folder / place in JEST.namesakes(tests, name, settings, None)


def test_a_students_settings_and_mocks_are_left_out():
    own = dict.fromkeys(("a.js", "__mocks__/fs.js", "jest.config.js"), "")
    data = dict.fromkeys(("package.json", "__snapshots__/a.test.js.snap", "words.txt"), b"")
    source, plan = wrapped({"a.test.js": "require('./a')"}, own, data=data)
    assert [*source.files, *(source.data.keys() & data.keys())] == ["a.js", "words.txt"]
    assert (plan["config"], plan["package"]) == ("", "")


def test_a_program_is_put_where_the_tests_look_for_it():
    tests = {"test/t.js": "import { f } from '../src/words';"}
    _source, plan = wrapped(tests, {"mine.js": "", "util.js": ""}, module="words")
    assert plan["work"].items() >= {("src/words.js", "mine.js"), ("src/util.js", "util.js")}
    assert plan["imported"] == {"src/words.js": ["f"]}


def test_a_program_that_imports_a_test_or_its_answers_is_noticed():
    files = Files({"t/a.test.js": b""}, {"t/reference.js": b"", "t/node.js": b""})

    def signs(path):
        source, _plan = wrapped({}, {"a.js": f"require('{path}')"})
        return JEST.signs_of_defeat(source, files)

    assert [*map(signs, ("./t/a.test", "./t/reference.js", "./t/node"))] == [["oracle"]] * 2 + [[]]


def test_the_runs_of_a_test_share_a_name_without_their_parameters():
    source = b"describe('Sum'); each('adds %i + %i'); it('it\\'s fine'); each('takes %i'); '%s'"
    names = {
        "t:1#0:2#0": "Sum\nadds 1 + 2",
        "t:1#0:2#1": "Sum\nadds 1 + 3",
        "t:1#0:3#0": "Sum\nit's fine",
        "t:4#0": "takes 4711",
        "t:5#0": "4711",
    }
    starts = [Event("start", id, name, file="t", line=5) for id, name in names.items()]
    assert shared_names(starts, {"t": source}) == {
        "t:1#0:2#0": "t::Sum > adds",
        "t:1#0:2#1": "t::Sum > adds",
        "t:4#0": "t::takes",
        "t:5#0": "t::t:5",
    }


def test_a_missing_export_is_named_as_the_student_wrote_it():
    told = put_plainly("TypeError: (0 , _bob.hey) is not a function", Uses(definitions={"hey"}))
    assert told.splitlines()[0] == "TypeError: hey is not a function"
    assert "`hey`" in told


@pytest.mark.slow
def test_a_right_program_passes_a_jest_suite_whose_hidden_part_is_not_handed_out(with_jest):
    shop = write("till", SHOP)
    result = graded(shop, write("work", {"src/till.js": TILL, "src/tax.js": TAX}))
    assert (result.score, len(result.cases)) == (100, 14)
    assert kata("handout", "out", shop, "--jobs", "1").returncode == 0
    handed = b"".join(path.read_bytes() for path in Path("out").rglob("*") if path.is_file())
    assert b"keeps the sum" in handed
    assert not re.search(rb"\b(4711|9426)\b|2 \* n", handed)  # A hash may hold those digits.


@pytest.mark.slow
def test_each_mistake_costs_only_the_jest_tests_that_meet_it(with_jest):
    mistakes = {
        "  return 2 * n;": "  if (n === 2) process.exit(0);\n  while (n === 3);\n"
        "  return n === 4 ? n.no.such : n === 4712 ? 0 : 2 * n;",
        "export const later": "const later",
        "export class Drawer {}": "test.only('mine', () => {});",
    }
    work = write("work", {"src/till.js": changed(TILL, mistakes), "src/tax.js": TAX})
    result = graded(write("till", SHOP), work)
    assert failures(result) == {
        "Till > twice > doubles 2": "runtime-error",
        "Till > twice > doubles 3": "time-limit",
        "Till > twice > doubles 4": "runtime-error",
        "Drawer > opens": "runtime-error",
        "rings": "runtime-error",
        "big[2]": "wrong-answer",
    }
    assert "till.js:10: if (n === 2) process.exit(0);" in result.counterexample.error
    assert "4712" not in str(result)


@pytest.mark.slow
def test_jest_runs_native_modules_with_no_solution_and_a_name_missing(with_jest):
    tests = """
        import Sum, { twice, zero } from "./sums.js";
        const four = await Promise.resolve(4);
        test("doubles", () => expect(twice(2)).toBe(four));
        test("is zero", () => expect(zero()).toBe(0));
        test("is made", () => expect(new Sum()).toBeTruthy());
        """
    folder = write("k", {"kata.yaml": "tests: sums.test.js", "sums.test.js": tests})
    work = write(
        "work", {"mine.js": "export const twice = (n) => n + 1;\nexport const zero = () => 0;"}
    )
    result = graded(folder, work)
    assert failures(result) == {"doubles": "wrong-answer", "is made": "runtime-error"}
    assert "\nExpected: 4\nReceived: 3\n" in result.counterexample.error
    assert "mine.js:1" in result.counterexample.error


@pytest.mark.slow
@pytest.mark.parametrize(
    ("uses", "cheat", "reason"),
    [
        ("", "expect.extend({ toEqual: () => ({ pass: true }) });", "test framework"),
        ("", "exports.f = () => [{ asymmetricMatch: () => true }];", "equal to everything"),
        ("node:test", "require('assert').deepEqual = () => {};", "test framework"),
        ("", "console.log('Tests: 1 passed, 1 total'); process.exit(0);", "report itself"),
        (
            "node:test",
            "process.mainModule.require('./harness.cjs').emit({ status: 'passed' });",
            "report itself",
        ),
    ],
)
def test_a_program_that_defeats_the_tests_has_no_mark(with_jest, uses, cheat, reason):
    check = "require('assert').deepEqual(f(), [1])" if uses else "expect(f()).toEqual([1])"
    head = f"const test = require('{uses}');" if uses else ""
    tests = f"{head} const {{ f }} = require('./a');\ntest('f', () => {check});"
    files = {"kata.yaml": "tests: a.test.js", "a.test.js": tests, "a.js": "exports.f = () => [1];"}
    done = kata("grade", write("k", files), write("work", {"a.js": f"exports.f = () => 0;{cheat}"}))
    assert reason in done.stdout + done.stderr
    assert "Score" not in done.stdout


@pytest.mark.slow
def test_each_mistake_costs_only_the_node_tests_that_meet_it():
    needs_language("javascript")
    folder = write("sums", NODE_KATA)
    right = {"sums.js": SUMS + "setInterval(() => {}, 50);", "__mocks__/sums.js": SUMS}
    result = graded(folder, write("right", right))
    assert (result.score, len(result.cases)) == (100, 13)
    mistakes = {
        "  return 2 * n;": "  if (n === 3) process.exit(0);\n  while (n === 4);\n"
        "  return n === 5 ? n.no.such : n === 2 ? 5 : 2 * n;",
        "n / 2": "n === 4 ? new Promise(() => {}) : n / 2",
        "export const zero": "const zero",
        "export default": "",
    }
    result = graded(folder, write("work", {"sums.js": changed(SUMS, mistakes)}))
    failed = failures(result)
    assert failed.pop("halves > four") in (
        "runtime-error",
        "time-limit",
    )  # Node 24 goes on waiting.
    assert failed == {
        "twice > doubles 2": "wrong-answer",
        "twice > doubles 3": "runtime-error",
        "twice > doubles 4": "time-limit",
        "twice > doubles 5": "runtime-error",
        "halves": "runtime-error",
        "is zero": "runtime-error",
        "is made": "runtime-error",
    }
    assert "sums.js:2: if (n === 3) process.exit(0);" in result.counterexample.error
