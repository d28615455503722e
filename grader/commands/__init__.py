"""One module for each command, with `add_arguments(parser)` and `main(arguments)`."""

# noxfile.py reads this before anything is installed, so this file imports nothing.
COMMANDS = {
    "grade": "Grade a program, and say which mistake it makes.",
    "hint": "Give the next step of help on what your program gets wrong.",
    "show": "Show a kata's statement.",
    "run": "Run a program on one input, and show all that it prints.",
    "start": "Copy a kata's starter into submissions/.",
    "list": "Show the katas in order, and your best scores.",
    "doctor": "Show which languages and which sandbox work on this machine.",
    "check": "Find every fault in a kata.",
    "new": "Create a small working kata to build on.",
    "generate": "Write seeded cases from a kata's model.py.",
    "import": "Make a kata from a Kattis package, Exercism exercise or test files.",
    "handout": "Write a student repository with hints but no solutions.",
    "pr": "Grade the submissions that a pull request changes.",
    "class": "Grade a whole class, and write a gradebook and feedback.",
    "bundle": "Write an autograder for Gradescope or Classroom 50.",
}
FOR_STUDENTS = ("list", "show", "start", "grade", "hint", "run", "doctor")
