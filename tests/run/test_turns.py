"""One run may answer several jobs, and is limited all the while."""

import sys

import pytest

from grader.load.kata.cases import Input
from grader.run.sandbox import modes
from grader.run.sandbox.box import HOST_PYTHON, MB, Box, Executable, Limits

pytestmark = pytest.mark.skipif(modes.is_portable(), reason="needs the Linux runner")
COUNTER = """
import sys
for count, line in enumerate(sys.stdin, 1):
    while line == "loop\\n": pass
    print(count, len(line), end="#", flush=True)
    if line == "leave\\n": break
"""
LIMITS = Limits(60, 256 * MB, lap_mark=b"#", lap=30, in_turns=True)


@pytest.fixture
def box(tmp_path):
    command = HOST_PYTHON, "-I", "-S", "-c", COUNTER
    with modes.contained("auto", ()) as sandbox:
        program = Executable(tmp_path, command, readable=(sys.base_prefix,))
        tmp_path.chmod(0o755)
        with Box(sandbox, program) as made:
            yield made


def test_a_run_goes_on_until_a_job_needs_one_of_its_own(box):
    def printed(text, limits=LIMITS):
        return bytes(box.run(Input.of(text), limits).stdout)

    assert printed("a\n") == b"1 2#"
    assert printed("a" * 299_999 + "\n") == b"2 300000#"
    assert printed("a\nb\n", LIMITS._replace(in_turns=False)) == b"1 2#2 2#"
    assert printed("a\n") == b"1 2#"
    assert box.run(Input.of("loop\n"), LIMITS._replace(lap=0.05)).exceeded in ("cpu", "wall")
    assert printed("a\n") == b"1 2#"


def test_a_run_that_ends_between_turns_does_not_answer_a_later_job(box):
    assert box.run(Input.of("leave\n"), LIMITS).stdout == b"1 6#"
    plain = LIMITS._replace(in_turns=False)
    assert box.run(Input.of("ab\n"), plain).stdout == b"1 3#"
    assert box.run(Input.of("abc\n"), plain).stdout == b"1 4#"
