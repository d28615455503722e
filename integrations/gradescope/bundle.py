"""`kata bundle gradescope` as it was first spelt, with the defaults that it had then."""

import sys

from grader.cli import main

if __name__ == "__main__":
    defaults = ["--output", "autograder.zip", "--visibility", "visible"]
    sys.exit(main(["bundle", "gradescope", *defaults, *sys.argv[1:]]))
