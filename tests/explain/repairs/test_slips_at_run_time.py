"""Everyday slips that only show when the program runs, each confirmed by running its repair."""

import pytest

from grader import grade
from tests.explain.support import bare, lead, told
from tests.support import make_kata, needs_language, write

HALF = "print(int(input()) // 2)"
READ = "n = int(input())\n"
JAR = READ + "class Jar:\n    def __init__(self, coins):\n        self.coins = coins\n"
READ_JS = 'const n = Number(require("fs").readFileSync(0, "utf8"));\n'
# The id, the line, words of the message, and the program.
PYTHON = [
    ("missing-self", 6, "`self.coins`", JAR + "    def half(self):\n        return coins // 2\nprint(Jar(n).half())"),
    ("missing-self", 5, "`self` first", JAR + "    def half():\n        return self.coins // 2\nprint(Jar(n).half())"),
    ("misspelt-method", 3, "`_init_`", JAR.replace("__", "_") + "print(Jar(n).coins // 2)"),
    ("misspelt-method", 5, "`__str__`", JAR + "    def _str_(self):\n        return str(self.coins // 2)\nprint(Jar(n))"),
    ("never-called", 1, "`split()`", "words = input().split\nprint(int(words[0]) // 2)"),
    ("value-as-index", 3, "`v[x]`", READ + "v = [n]\nfor x in v:\n    print(v[x] // 2)"),
    ("float-division", 3, "`//`", READ + "unit = 0.5 / 0.25 - 0.5 / 1\nhalf = n / 2\nprint(half if unit == 1.5 else 0)"),
    ("text-for-number", 1, "`n` gets text", "n = input()\nif n > 0:\n    print(n // 2)"),
    ("other-language", 2, "`True`", READ + "if true:\n    print(n // 2)"),
    ("misspelt-name", 3, "`half`", READ + "half = n // 2\nprint(hlaf)"),
    ("missing-import", 2, "`from math import floor`", READ + "print(floor(n / 2))"),
    ("crash-index", 3, "index 2, but the last is 0", READ + "grid = [[n]]\nprint(grid[0][len(grid) * 2])"),
]  # fmt: skip
JAVASCRIPT = [
    ("missing-self", 4, "`this.coins`", READ_JS + "class Jar {\n  constructor(c) { this.coins = c; }\n  half() { return coins >> 1; }\n}\nconsole.log(new Jar(n).half());"),
    ("float-division", 2, "`Math.floor(n / 2)`", READ_JS + "console.log(n / 2);"),
]  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "row"), [*(("main.py", r) for r in PYTHON), *(("main.js", r) for r in JAVASCRIPT)]
)
def test_a_slip_leads_at_its_line_in_the_students_own_terms(name, row):
    needs_language("python" if name == "main.py" else "javascript")
    slip, line, words, source = row
    result = told(bare(HALF, ["5", "9", "12"]), source, name)
    assert lead(result) == (slip, line)
    assert words in result.notes[0].message


@pytest.mark.slow
def test_a_syntax_error_in_an_imported_file_gets_its_note():
    folder = make_kata({"cases.yaml": "cases: [{name: a, input: '4', output: '2'}]"})
    files = {
        "main.py": "import halves\nprint(halves.half(int(input())))\n",
        "halves.py": "def half(n)\n    return n // 2\n",
    }
    result = grade(folder, write("work", files))
    assert (*lead(result), result.notes[0].file) == ("missing-colon", 1, "halves.py")
