"""The options that several commands take."""

import argparse
from pathlib import Path

from grader import messages, report
from grader.messages import _
from grader.run.sandbox.modes import SETTINGS


def add_kata(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kata", metavar="KATA", help=_("a kata's folder or name, such as attacks"))


def add_current_kata(parser: argparse.ArgumentParser) -> None:
    about = _("a kata's folder or name, such as attacks (default: the one whose folder you are in)")
    parser.add_argument("kata", metavar="KATA", nargs="?", help=about)


def add_work(parser: argparse.ArgumentParser) -> None:
    add_current_kata(parser)
    about = _("a file or a folder (default: submissions/KATA)")
    parser.add_argument("submission", metavar="SUBMISSION", nargs="?", type=Path, help=about)
    add_language(parser)


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="ID", help=_("the language; `doctor` lists them"))


def add_sandbox(parser: argparse.ArgumentParser, default: str = "auto") -> None:
    about = _("how to contain programs (default: {default})", default=default)
    parser.add_argument("--sandbox", choices=SETTINGS, default=default, help=about)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    about = _("programs to run at once (default: one a core, up to 8)")
    parser.add_argument("--jobs", metavar="N", type=_count, help=about)


def add_cases(parser: argparse.ArgumentParser) -> None:
    about = _("a further file of cases, which are hidden unless they say otherwise")
    parser.add_argument(
        "--cases", metavar="FILE", type=Path, action="append", default=[], help=about
    )


def add_report(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = _("one of {formats} (default: table)", formats=", ".join(report.FORMATS))
    add("--format", metavar="FORMAT", choices=report.FORMATS, default="table", help=about)
    add("--output", metavar="FILE", type=Path, help=_("write the report to a file"))
    add("--verbose", "-v", action="store_true", help=_("show every case and every finding"))
    about = _("exit with 1 under this score (default: 100)")
    add("--fail-under", metavar="PERCENT", type=_percent, default=100, help=about)


def add_feedback_language(parser: argparse.ArgumentParser) -> None:
    about = "the language of what students read, such as ko (default: your own)"
    default = messages.users_locale()
    add = parser.add_argument
    add("--feedback-language", metavar="LANG", type=_locale, default=default, help=about)


def _locale(text: str) -> messages.Locale:
    if not (locale := messages.locale_named(text)):
        known = ", ".join([messages.ENGLISH, *(e.name for e in messages.translated_locales())])
        advice = f"Choose from: {known}. The command `messages` starts a new one."
        raise argparse.ArgumentTypeError(f"there is no translation for `{text}`. {advice}")
    return locale


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError(_("must be a whole number from 1 to 256"))
    return int(text)


def _percent(text: str) -> float:
    number = text.removesuffix("%")
    if not number.replace(".", "", 1).isdecimal() or float(number) > 100:
        raise argparse.ArgumentTypeError(_("must be a number from 0 to 100"))
    return float(number)
