"""What only shows on a real terminal or in an editor: keys, the passing line, and problems."""

import json
import os
import re
import select
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands.support import command
from tests.support import DOUBLE, ROOT, kata, make_kata, program, write


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_watch_keeps_the_finding_on_a_small_screen_and_obeys_keys():
    import termios

    def next_screen(end=b"q quit.\r\n"):
        seen = b""
        while not seen.endswith(end):
            assert select.select([screen], [], [], 120)[0], seen
            seen += os.read(screen, 9999)
        return seen.decode().split("\x1b[2J")

    write(".", {"noxfile.py": "", "submissions/double/main.py": "int(input())\n"})
    make_kata({"kata.yaml": "order: 1\n", "README.md": "".join(f"Rule {n}\n\n" for n in range(10))})
    make_kata(name="again")
    screen, terminal = os.openpty()
    before = termios.tcgetattr(terminal)
    env = {**os.environ, "PYTHONPATH": str(ROOT), "TERM": "xterm", "LINES": "9", "COLUMNS": "80"}
    words = [sys.executable, "-m", "grader", "grade", "double", "--watch"]
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    with subprocess.Popen(words, env=env, **streams) as watcher:
        try:
            passing, page = next_screen()
            assert re.search(r"\rScore: 0%\. Looking for the cause[^\r]*\r +\r", passing)
            assert "prints nothing" in page and "Score: 0%" in page and page.count("\n") < 9
            os.write(screen, b"h")
            assert "Hint 1 of" in next_screen()[-1]
            os.write(screen, b"s")
            first = next_screen(b"q stops --")[-1]
            assert "Rule 1" in first and "Rule 9" not in first and first.count("\n") < 9
            os.write(screen, b"q")
            assert "Rule 9" not in next_screen()[-1]
            os.write(screen, b"s")
            next_screen(b"q stops --")
            write(".", {"submissions/double/main.py": "int(input())\nprint(2)\n"})
            while "Since the last run" not in next_screen()[-1]:  # No key ends the statement.
                pass
            os.write(screen, b"n")
            assert "not solved yet" in next_screen()[-1]
            os.write(screen, b"n")
            assert "Watching again" in next_screen()[-1]
            os.write(screen, b"q")
            assert watcher.wait(60) == 0
        finally:
            watcher.kill()
    assert termios.tcgetattr(terminal) == before
    os.close(screen)
    os.close(terminal)


def test_a_bare_run_says_that_it_did_not_use_a_pipe():
    words = [sys.executable, "-m", "grader", "run", make_kata(), program(DOUBLE)]
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    piped = subprocess.run(words, input=b"8\n", capture_output=True, env=env)
    assert piped.stdout.split() == [b"2"] and b"add `--input -`" in piped.stderr
    assert "--input" not in kata(*words[3:]).stderr


def test_the_editors_tasks_work_on_the_open_file_and_mark_its_line():
    make_kata()
    folder = write("submissions/double", {"main.py": "n = int(input())\nprint(2 * n\n"})
    said = {}
    for task in json.loads((ROOT / ".vscode/tasks.json").read_bytes())["tasks"]:
        assert task["windows"]["args"] == ["-m", "nox", *task["args"]]
        _, name, _, *words = (w.replace("${fileDirname}", str(folder)) for w in task["args"])
        done = command(name, *words)
        assert "does not compile" in done.out + done.err
        said[name] = task["problemMatcher"], (done.out + done.err).splitlines()
    matcher, lines = said["grade"]
    pattern = matcher["pattern"]
    [found] = filter(None, (re.match(pattern["regexp"], line) for line in lines))
    assert (Path(found[pattern["file"]]), found[pattern["line"]]) == (folder / "main.py", "2")
