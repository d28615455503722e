"""A right answer, with which `check` tests the cases."""

import sys

if len(sys.argv) != 3:
    sys.exit(2)
with open(sys.argv[1]) as sales, open(sys.argv[2], "w") as report:
    print("total", sum(int(line.split(",")[1]) for line in sales), file=report)
