"""A parser that answers a mistyped command in two lines, in place of argparse's page of usage."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

from grader.columns import width_of
from grader.console.option_files import expand_option_files
from grader.errors import UsageError
from grader.messages import N_, _, translate
from grader.report.layout import wrap

# argparse's own words. It looks them up through its `_`, which is pointed at the grader's.
ARGPARSE_WORDS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("expected one argument"),
    N_("invalid {type} value: {value}"),
    N_("the following arguments are required: {value}"),
    N_("ignored explicit argument {value}"),
    N_("argument {argument_name}: {message}"),
    N_("invalid choice: {value} (choose from {choices})"),
)
ARGPARSE_FIELD = re.compile(r"%(?:\((\w+)\))?[rs]")
Others = Callable[[], Iterable[tuple[str, argparse.ArgumentParser]]]


class _Formatter(argparse.HelpFormatter):
    """argparse would give a wide character one column."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return wrap(" ".join(text.split()), width)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in self._split_lines(text, width - len(indent)))

    def _format_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None) -> str:
        prefix = _("usage: ") if prefix is None else prefix
        room = "-" * (width_of(prefix) - 1) + " "
        return prefix + super()._format_usage(usage, actions, groups, room).removeprefix(room)


class Parser(argparse.ArgumentParser):
    def __init__(self, typed: str, description: str) -> None:
        vars(argparse)["_"] = _for_argparse
        super().__init__(
            typed, description=description, formatter_class=_Formatter, allow_abbrev=False
        )

    def read(self, words: Sequence[str], others: Others) -> argparse.Namespace:
        """`others` gives the commands, by name, to which a stray option may belong."""
        if self.fromfile_prefix_chars:
            words = list(expand_option_files(words))
        arguments, extra = self.parse_known_intermixed_args(words)
        if extra:
            self.error(_about_extra(extra[0].partition("=")[0], _options(self), others))
        return arguments

    def format_usage(self) -> str:
        """Older Pythons cut the length of the English off this, and show the rest for --help."""
        return "usage: " + super().format_usage().removeprefix(_("usage: "))

    def error(self, message: str) -> NoReturn:
        way_on = _("To see what it takes: {command}", command=f"{self.prog} --help")
        raise UsageError(f"{message[:1].upper()}{message[1:]}\n{way_on}")


def _for_argparse(text: str | None) -> str | None:
    """argparse fills in its placeholders itself, with `%`."""
    sentence = ARGPARSE_FIELD.sub(lambda field: f"{{{field[1] or 'value'}}}", text or "")
    if not text or sentence not in ARGPARSE_WORDS:
        return text
    fields = {field[1] or "value": field[0] for field in ARGPARSE_FIELD.finditer(text)}
    return translate(sentence).replace("%", "%%" if fields else "%").format(**fields)


def _about_extra(word: str, options: list[str], others: Others) -> str:
    import difflib

    if not word.startswith("-"):
        if f"--{word}" in options:
            return _("`{word}` is one word too many. Did you mean `--{word}`?", word=word)
        if "--lang" in options:
            return _(
                "`{word}` is one word too many. For a language, type `--lang {word}`.", word=word
            )
        return _("`{word}` is one word too many.", word=word)
    if name := next((name for name, other in others() if word in _options(other)), None):
        return _(
            "This command has no option `{word}`. It belongs to the command `{name}`.",
            word=word,
            name=name,
        )
    if close := difflib.get_close_matches(word.lower(), options, n=1, cutoff=0.7):
        return _(
            "This command has no option `{word}`. Did you mean `{name}`?", word=word, name=close[0]
        )
    return _("This command has no option `{word}`.", word=word)


def _options(parser: argparse.ArgumentParser) -> list[str]:
    return [*re.findall(r"--\w[\w-]*", parser.format_usage()), "--help"]
