"""One module for each command, with `add_arguments(parser)` and `main(arguments)`."""


def N_(sentence: str) -> str:
    """As in grader.messages. noxfile.py reads this file before that can be imported."""
    return sentence


COMMANDS = {
    "grade": N_("Grade a program, and say which mistake it makes."),
    "hint": N_("Give the next step of help on what your program gets wrong."),
    "show": N_("Show a kata's statement."),
    "run": N_("Run a program on one input, and show all that it prints."),
    "start": N_("Copy a kata's starter into submissions/."),
    "list": N_("Show the katas in order, and your best scores."),
    "serve": N_("Open the katas in your browser, with an editor."),
    "doctor": N_("Show which languages and which sandbox work on this machine."),
    "check": N_("Find every fault in a kata."),
    "new": N_("Create a small working kata to build on."),
    "generate": N_("Write seeded cases from a kata's model.py."),
    "import": N_("Make a kata from a project with tests, or from another grader's files."),
    "handout": N_("Write a student repository with hints but no solutions."),
    "messages": N_("Start or update the .po files that translate a course."),
    "pr": N_("Grade the submissions that a pull request changes."),
    "class": N_("Grade a whole class, and write a gradebook and feedback."),
    "mark": N_("Mark a graded class in the browser: rubric points and comments on lines."),
    "bundle": N_("Write an autograder for Gradescope or Classroom 50."),
}
FOR_STUDENTS = ("list", "show", "start", "grade", "hint", "run", "serve", "doctor")
