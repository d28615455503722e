"""What the tests of `class` share."""

import contextlib
import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from grader.classroom.course import Course
from grader.classroom.intake.download import find_uploads, open_download
from grader.classroom.intake.enrolment import enrol
from grader.classroom.intake.roster import read_roster
from grader.classroom.intake.work import load_work
from grader.cli import main
from grader.kinds import load_kata
from tests.support import DOUBLE, ROOT, make_kata, write

RIGHT_FOR_POSITIVES = "print(2 * abs(int(input())))\n"
SLOWLY_RIGHT = "import time\ntime.sleep(0.2)\nprint(2 * int(input()))\n"
FOLDERS = ("--submissions", "in", "--out", "out")
OTHER = "print(input())\n"
USES_HELPER = "import helper\nprint(helper.N * int(input()))\n"
CANVAS = """\
Student,ID,SIS User ID,Section,Quiz (1),{},Current Score
    Points Possible,,,,5,{},(read only)
"Ash, Ann",1,,A,4,{},80
"Birch, Bo",2,,B,3,{},60
"""
ROSTER = ("--roster", "roster.csv")


def run_class(*arguments, katas=("double",), sandbox="off", status=0):
    """In this process, which is several times quicker."""
    words = ["class", *katas, *FOLDERS, "--sandbox", sandbox, *arguments]
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        ended = main(words)
    done = subprocess.CompletedProcess(
        words, ended, *(s.buffer.getvalue().decode() for s in (out, err))
    )
    assert ended == status, done.stdout + done.stderr
    return done


def zipped(files, method=zipfile.ZIP_DEFLATED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return archive.getvalue()


def text(name):
    return Path("out", name).read_text("utf-8-sig")


def on_the_page():
    """The overview, and each student's details by their id."""
    blocks = re.findall(r'<script type="application/json"[^>]*>(.*)</script>', text("index.html"))
    overview, *details = map(json.loads, blocks)
    return overview, {s["id"]: own for s, own in zip(overview["students"], details, strict=True)}


def start_class(*arguments):
    command = [sys.executable, "-m", "grader", "class", "double", *FOLDERS, *arguments]
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job ignores Ctrl-C, and would hand that down.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen(command, env=env, **pipes)
    finally:
        signal.signal(signal.SIGINT, before)


def sheet(name="gradebook.csv"):
    with Path("out", name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def column(heading="double"):
    return {row["student"]: row[heading] for row in sheet()}


def moves():
    return [tuple(row.values())[:5] for row in sheet("changes.csv")]


def results():
    return sorted(Path("out").glob("results/*/*.json"))


def wait_until(condition, process):
    deadline = time.monotonic() + 200
    while not condition():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.02)


def taken_in(files, roster=None, katas=("double",)):
    """Each student's files for the first kata, and the enrolment, from the download as a zip."""
    make_kata(name="knight")
    course = Course.around([load_kata(make_kata(name=name)) for name in katas])
    write(".", {"all.zip": zipped(files), "roster.csv": roster or ""})
    with open_download(Path("all.zip")) as tree:
        uploads = find_uploads(tree, course)
        found = enrol(uploads, roster and read_roster(Path("roster.csv")))
        works = {
            s.name: load_work(tree, s.uploads, course.graded[0], course) for s in found.students
        }
    sources = {who: work.submission.files for who, work in works.items() if work.submission}
    return {who: {n: t.decode() for n, t in own.items()} for who, own in sources.items()}, found


def canvas(heading="double (7)", most="20.00", ann="", bo=""):
    make_kata()
    write("in", {"ash_1_10_a.py": RIGHT_FOR_POSITIVES, "birch_LATE_2_11_a.py": DOUBLE})
    write(".", {"roster.csv": CANVAS.format(heading, most, ann, bo)})


def uploaded(heading="double (7)"):
    return [row[heading] for row in sheet("upload.csv")]


def roster_of(content):
    return read_roster(write(".", {"roster.csv": content}) / "roster.csv")


def returned():
    """The files of feedback.zip."""
    with zipfile.ZipFile("out/feedback.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}
