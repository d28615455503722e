"""How test code is built with a submission: each language's code.yaml and code.jinja.

The template is given `cases`, each with its `name`, its `body` and the `imports` that it begins
with; `main`, the submission's main file; `usual`, which is false on a second try without the usual
headers; and whatever the language's `host` script finds out. `file(name)` begins a file. The text
for one that exists goes at its end, or where the script has put `HERE`.
"""

import functools
import re
import runpy
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from grader.errors import Fault, KataError
from grader.kinds.calls.building import with_harness
from grader.load.languages.harnesses import FOLDER
from grader.load.submission import Submission
from grader.load.yaml.shapes import FLAG, NAME, PATTERN, TEXT, Field, map_of, read_file, record_of
from grader.load.yaml.tree import read_text

PREFIX = "kata_case_"  # With a number, it names a case's function or file.
HERE = b"\0kata\0"
NEW_FILE = "\0file\0"


class Template(NamedTuple):
    folder: Path
    missing: Annotated[str, Field(PATTERN, "Finds, in an error, a name that is not defined.")]
    comment: Annotated[str, Field(TEXT, "What begins a comment.")] = "//"
    template: Annotated[str, Field(NAME, "Writes the files that hold the cases.")] = "code.jinja"
    host: Annotated[str, Field(NAME, "A Python file whose `prepare` makes room for them.")] = ""
    main: Annotated[str, Field(NAME, "The one of those files that is built as the main one.")] = ""
    imports: Annotated[str, Field(PATTERN, "Matches a line that cannot be in a function.")] = "(?!)"
    copy: Annotated[Mapping[str, str], Field(map_of(NAME), "As in calls.yaml.")] = {}
    flags: Annotated[str, Field(TEXT, "A template of words to add to the build.")] = ""
    loads: Annotated[
        bool, Field(FLAG, "Whether the harness for calls loads the program and starts the case.")
    ] = False
    compiles: Annotated[bool, Field(FLAG, "Whether a case can make the build fail.")] = True
    malformed: Annotated[
        str, Field(PATTERN, "If it cannot: matches the error of a case whose syntax is wrong.")
    ] = "(?!)"
    library: Annotated[str, Field(TEXT, "Names that test code often uses, and may mistype.")] = ""
    clash: Annotated[
        str, Field(PATTERN, "Matches an error that the usual headers may have caused.")
    ] = ""


class Snippet(NamedTuple):
    name: str
    imports: str
    body: str


@functools.cache
def languages_with_templates() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/code.yaml"))


@functools.cache
def template_for(language_id: str) -> Template:
    faults: list[Fault] = []
    settings = read_file(FOLDER / language_id / "code.yaml", record_of(Template), faults)
    if faults:
        raise KataError(*faults)
    return Template(FOLDER / language_id, **settings)


def with_cases(source: Submission, codes: Mapping[int, str], usual: bool = True) -> Submission:
    """What is built to run any one of these pieces of test code, which are by their numbers."""
    template = template_for(source.language.id)
    files, facts = dict(source.files), {}
    if template.host:
        files, facts = _script(template.folder / template.host)(source, "\n".join(codes.values()))
    cases = [_snippet(number, code, template) for number, code in codes.items()]
    facts |= {"cases": cases, "main": source.main, "usual": usual}
    text = _render(read_text(template.folder / template.template), facts)
    for part in text.split(NEW_FILE)[1:]:
        name, _, content = part.partition("\0")
        own = files.get(name, HERE)
        files[name] = (own if HERE in own else own + b"\n" + HERE).replace(HERE, content.encode())
    source = source._replace(files=files, main=template.main or source.main)
    source = with_harness(source) if template.loads else source
    language = source.language
    ours = {name: read_text(template.folder / path) for name, path in template.copy.items()}
    *steps, last = language.build
    variant = language._replace(
        files={**language.files, **ours},
        build=[*steps, f"{last} {_render(template.flags, facts)}".strip()],
    )
    return source._replace(language=variant)


def _snippet(number: int, code: str, template: Template) -> Snippet:
    pattern = re.compile(template.imports, re.MULTILINE)
    imports = "\n".join(line[0] for line in pattern.finditer(code))
    return Snippet(f"{PREFIX}{number}", imports, pattern.sub("", code))


def _render(text: str, facts: Mapping[str, Any]) -> str:
    if "{" not in text:
        return text
    return str(_compiled(text).render(facts, file=lambda name: f"{NEW_FILE}{name}\0"))


@functools.cache
def _compiled(text: str) -> Any:
    import jinja2

    return jinja2.Template(text, trim_blocks=True, keep_trailing_newline=True)


@functools.cache
def _script(path: Path) -> Any:
    return runpy.run_path(str(path))["prepare"]
