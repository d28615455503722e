"""A submission with its language's harness round it."""

import re

from grader.load.languages.harnesses import harness_for
from grader.load.submission import Submission
from grader.load.yaml.tree import read_text


def with_harness(source: Submission) -> Submission:
    language, harness = source.language, harness_for(source.language.id)
    ours = {name: read_text(harness.folder / path) for name, path in harness.copy.items()}
    code = b"\n".join(source.files.values())
    more = (words for sign, words in harness.flags_if.items() if re.search(sign.encode(), code))
    if harness.main:
        files = {**source.files, harness.main: ours.pop(harness.main).encode()}
        source = source._replace(main=harness.main, files=files)
    *steps, last = language.build
    start, _, end = language.run.rpartition(" ")
    has_host = language.host_run and harness.host_args
    variant = language._replace(
        files={**language.files, **ours},
        prepare=[*language.prepare, *harness.prepare],
        warm=language.warm or harness.warm,
        build=[
            *harness.before,
            *steps,
            " ".join([last, harness.flags, *more]).strip(),
            *harness.after,
        ],
        run=f"{start} {harness.launch} {end}" if harness.launch else language.run,
        variant_forks=language.forks,
        variant_host_run=f"{language.host_run} {harness.host_args}" if has_host else "",
    )
    return source._replace(language=variant)
