"""An output validator that compares as CodeRunner's RegexGrader or NearEqualityGrader does."""

import re
import sys
from pathlib import Path


def simplified(text: bytes) -> list[bytes]:
    lines = (re.sub(rb"  +", b" ", line.rstrip()).lower() for line in text.split(b"\n"))
    return [line for line in lines if line]


def is_right(grader: str, expected: bytes, output: bytes) -> bool:
    if grader == "RegexGrader":
        return bool(re.search(expected.rstrip(), output, re.MULTILINE | re.DOTALL))
    return simplified(expected) == simplified(output)


if __name__ == "__main__":
    answer = Path(sys.argv[2]).read_bytes()
    sys.exit(42 if is_right(sys.argv[4], answer, sys.stdin.buffer.read()) else 43)
