"""How one language is traced: its trace.yaml, and the query trace.scm beside it.

The query's captures say what each piece of the source is.

    function                A function, which has a `function.body` and may have a `function.name`.
    label                   The name that is given to the nameless function after it.
    function.type           The pieces of the type that it returns.
    function.opening        What must stay first in its body, such as a call of `super`.
    function.method         It has an object, unless some `function.static` has its name.
    function.value          A body that is one expression.
    statement               Its step comes when it has run.
    statement.quiet         The same, but only if it prints or changes something.
    jump                    It never ends in the ordinary way, so its step comes before it.
    result                  The expression that a `return` gives. That statement is also a `jump`.
    test                    A condition.
    operand                 An expression that is a step on the same terms as a quiet statement.
    round                   A body whose start is a step of the line above, as in a for-each loop.
    round.true              The same, where that line's condition must have been true.
    loop                    Its rounds, or those of its `loop.test`, are counted for folding.
    body                    A statement that needs braces once there are probes beside it.
    skip                    Nothing in it gets a probe.
    wrap.NAME               It is put into the template NAME.

variables.py has the captures for variables. A template may use `$site`, `$frame`, `$variables`,
`$code` and `$newline`. events.py says what the probes must print.
"""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

from grader.errors import Fault, KataError
from grader.load.languages.harnesses import FOLDER
from grader.load.languages.table import Language
from grader.load.yaml.shapes import FLAG, NAME, TEXT, Field, map_of, read_file, record_of

_TEXTS = map_of(TEXT)


class Dialect(NamedTuple):
    folder: Path
    templates: Annotated[Mapping[str, str], Field(_TEXTS, "The probes' code.")] = {}
    copy: Annotated[Mapping[str, str], Field(_TEXTS, "The probes' library, for the build.")] = {}
    sources: Annotated[Mapping[str, str], Field(_TEXTS, "The same, compiled as a source.")] = {}
    env: Annotated[Mapping[str, str], Field(_TEXTS, "Further variables.")] = {}
    rewrite: Annotated[Mapping[str, str], Field(_TEXTS, "Patterns to replace before parsing.")] = {}
    script: Annotated[str, Field(NAME, "Python that describes the program's own types.")] = ""
    unset: Annotated[str, Field(TEXT, "The value of a variable that was never set.")] = ""
    closures: Annotated[bool, Field(FLAG, "Whether a probe may name outer variables.")] = False
    definite_assignment: Annotated[
        bool, Field(FLAG, "Whether naming a variable that may be unset is an error.")
    ] = False

    @property
    def query(self) -> Path:
        return self.folder / "trace.scm"


_SETTINGS = record_of(Dialect, like=Field(NAME, "Another such file, whose templates it adds to."))


def dialect_for(language: Language) -> Dialect | None:
    """A language that is `like` another has that one's tracer, unless it has its own folder."""
    homes = [FOLDER / language.id, *([Path(language.explain).parent] if language.explain else [])]
    path = next((home / "trace.yaml" for home in homes if home.is_dir()), None)
    return _read(path) if path and path.is_file() and language.grammar else None


@functools.cache
def _read(path: Path) -> Dialect:
    faults: list[Fault] = []
    settings = dict(read_file(path, _SETTINGS, faults))
    if faults:
        raise KataError(*faults)
    if like := settings.pop("like", ""):
        settings["templates"] = {**_read(path.parent / like).templates, **settings["templates"]}
    return Dialect(path.parent, **settings)
