"""The two pages: the track, and a kata."""

import contextlib
from typing import Any

from markupsafe import Markup

from grader import cache
from grader.errors import Fault, GraderError, UsageError
from grader.kinds import load_kata
from grader.load.kata.kata import Kata
from grader.load.kata.translation import label
from grader.load.submission import load_submission
from grader.places import short
from grader.practice import editing, progress, running, starting, ungraded
from grader.practice.starting import Started
from grader.practice.work import Work
from grader.web.student import panels
from grader.web.student.rendering import render
from grader.web.student.sentences import for_editor, for_scripts
from grader.web.student.statement import statement_html


def id_of(work: Work) -> str:
    """Names the folder, so that a tab left open cannot write to another course's on its port."""
    return cache.digest(str(work.folder))[:16]


def track() -> str:
    faults: list[Fault] = []
    katas = progress.track(faults)
    waiting = next((each for each in katas if not each.is_solved), None)
    return render("track", katas=katas, next=waiting, faults=list(map(str, faults)))


def kata(work: Work, port: int) -> str:
    loaded = load_kata(work.kata)
    languages = [loaded.languages.by_id[name] for name in loaded.allowed]
    chosen = starting.language_of(loaded, work)
    settings = {
        "work": id_of(work),
        # On the same port, since that is where the browser keeps unsaved work.
        "restart": work.kata_command("serve", "--port", str(port)),
        "language": chosen.id,
        "endings": {each.id: each.endings for each in languages},
        "supplied": editing.supplied_names(loaded),
        "report": _last_report(work, loaded),
        "sentences": for_scripts(),
        "editorPhrases": for_editor(),
    }
    return render(
        "kata",
        kata=loaded,
        title=label(loaded.folder, loaded.title),
        folder=short(work.folder),
        statement=_statement(work, loaded),
        languages=languages,
        chosen=chosen,
        inputs=running.inputs_on_offer(loaded),
        settings=settings,
    )


def error(message: str) -> str:
    return render("error", message=message)


def started(work: Work, found: Started) -> dict[str, Any]:
    """What the kata's page must change. The statement has the new language's names."""
    return {
        "files": [file.relative_to(work.folder).as_posix() for file in found.files],
        "keptIn": found.earlier_work and short(found.earlier_work),
        "statement": _statement(work, load_kata(work.kata)),
    }


def _statement(work: Work, loaded: Kata) -> str:
    try:
        return statement_html(starting.statement(work), loaded)
    except UsageError as missing:
        return Markup(panels.error(missing)["html"])


def _last_report(work: Work, loaded: Kata) -> panels.Panel | None:
    """So that a reload keeps it, as long as it is true."""
    with contextlib.suppress(GraderError):  # The next grading will say what is wrong.
        source = load_submission(work.path, loaded, ungraded.language_meant(work))
        if result := progress.current_result(work, loaded, source):
            return panels.report(work, result)
    return None
