"""The grader's dependencies, for machines that run it from a folder. Run it to print them."""

import ast
import re

from grader.places import SHIPPED


def requirements() -> list[str]:
    """From pyproject.toml. Python 3.10 cannot read TOML, but this list is also Python."""
    project = (SHIPPED / "pyproject.toml").read_text(encoding="utf-8")
    listed = re.search(r"(?ms)^dependencies = (\[.*?^\])", project)
    assert listed
    return list(ast.literal_eval(listed[1]))


if __name__ == "__main__":
    print(*requirements(), sep="\n")
