"""Classroom 50's entry script. Its bundle is a handout with this file added at the top.

It starts in the student's checkout, from which it takes the submissions and nothing else.
"""

import importlib.metadata
import importlib.util
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

BUNDLE = Path(os.environ.get("CLASSROOM50_BUNDLE_DIR") or Path(__file__).parent).resolve()
RESULT, FEEDBACK = "result.json", "release-body.md"


def main() -> int:
    """Any status but 0 tells Classroom 50 of a fault that is not the student's."""
    checkout = Path.cwd().resolve()
    for name in (RESULT, FEEDBACK):
        (checkout / name).unlink(missing_ok=True)  # The student may have committed one.
    os.chdir(BUNDLE)  # Away from the student's katas/ and languages.yaml.
    with tempfile.TemporaryDirectory() as packages:
        sys.path[:0] = [str(BUNDLE), packages]
        from grader.hosting.requirements import requirements

        if not install(requirements(), packages):
            return 2
        from grader import GraderError
        from grader.hosting.bundles import SETTINGS, locale_of
        from grader.messages import speaking
        from grader.report.terminal import warn

        file = BUNDLE / SETTINGS  # A handout with this script copied into it has none.
        settings = json.loads(file.read_bytes()) if file.exists() else {}
        try:
            with speaking(locale_of(settings)):
                grade_checkout(checkout, packages, settings.get("points"))
        except GraderError as error:
            warn(str(error))
            return 2
    return 0


def install(needs: Sequence[str], folder: str) -> bool:
    missing = [need for need in needs if not is_installed(re.split(r"[^\w.-]", need)[0])]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder]
    done = not missing or subprocess.run([*pip, *missing]).returncode == 0
    importlib.invalidate_caches()
    return done


def is_installed(name: str) -> bool:
    """A package may be named as pip knows it, or as it is imported."""
    known = importlib.metadata.distributions(name=name)
    return any(True for _ in known) or bool(name.isidentifier() and importlib.util.find_spec(name))


def grade_checkout(checkout: Path, packages: str, total: float | None) -> None:
    from grader import SubmissionError, UsageError, grade, report
    from grader.judge.score import case_weights
    from grader.kinds import load_kata, outline_kata
    from grader.load.kata.lookup import kata_folders
    from grader.load.submission import load_submission
    from grader.messages import _
    from grader.places import write_atomically
    from grader.report import classroom50

    katas = kata_folders()
    if not katas:
        raise UsageError("The bundle has no katas/. Write it with `kata bundle`.")
    assignment = os.environ.get("ASSIGNMENT", "")
    names = [assignment] if assignment in katas else list(katas)
    is_handout = any((checkout / name).exists() for name in ("katas", "submissions"))
    results, refused = [], []
    for name in names:
        folder = checkout / "submissions" / name if is_handout or len(names) > 1 else checkout
        kata = outline_kata(katas[name])
        install(kata.packages, packages)  # Grading reports a failure.
        try:
            if not Path(os.path.realpath(folder)).is_relative_to(checkout):
                raise SubmissionError(_("That is a link. Commit your own files there."))
            ids = {each.language.id for each in load_submission(folder, kata).programs}
            set_up(*ids, *(tool for each in kata.programs for tool in each.found.tools))
            results.append(grade(kata.folder, folder, sandbox="auto"))
        except SubmissionError as error:
            reason = str(error).replace(f"{checkout}{os.sep}", "")
            points = sum(case_weights(load_kata(kata.folder)).values())
            refused.append(report.Refusal(name, reason, float(points)))
    options = report.Options(refused=refused)
    write_atomically(checkout / RESULT, classroom50.render(results, options, total).encode())
    write_atomically(checkout / FEEDBACK, report.render("markdown", results, options).encode())


def set_up(*tools: str) -> None:
    """Only on GitHub's throwaway machines. Grading reports whatever is still missing."""
    if os.environ.get("RUNNER_ENVIRONMENT") == "github-hosted" and sys.platform == "linux":
        subprocess.run(["bash", "scripts/install-toolchains.sh", "sandbox", *tools])
        subprocess.run("sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0", shell=True)


if __name__ == "__main__":
    sys.exit(main())
