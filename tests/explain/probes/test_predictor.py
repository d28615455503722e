"""Many programs in one process print what each would print in its own."""

import subprocess
import sys

from grader.explain.probes.predict import Predictor
from grader.explain.probes.predictor import CRASH
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.kata.cases import Input
from tests.support import make_kata

SOURCES = [
    "print(repr(input('Name? ')), repr(input(0)))",
    "import sys; print(input(), sys.stdin.read())",
    "while True:\n    try: print(len(input()))\n    except EOFError: break",
    "import os; print('first'); input(); os.write(1, b'second')",
    "import sys; print('first'); input(); sys.stdout.buffer.write(b'second')",
    "print('first'); input(); print('second', file=open(1, 'w', closefd=False), flush=True)",
    "input(prompt='no')",
]
TEXTS = ["a\nb\n", " a \n\nunended", "one\n", ""]


def printed_alone(source, text):
    command = [sys.executable, "-I", "-S", "-c", source]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    return CRASH if done.returncode else done.stdout


def test_input_behaves_as_in_a_process_of_its_own():
    with open_judge(load_kata(make_kata()), "auto") as judge:
        found = Predictor(judge, []).outputs(SOURCES, list(map(Input.of, TEXTS)))
    assert found == [[printed_alone(source, text) for text in TEXTS] for source in SOURCES]
