"""What a question's type and template do with an answer and a test. No template is ever run."""

import functools
import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.authoring.importing.coderunner.export import Question, Test
from grader.authoring.importing.source import CannotImport, listed
from grader.load.yaml.tree import read_text

LONGEST_TEMPLATE = 4000
TWIG = re.compile(r"\{\{|\{%")
# In order: what becomes a placeholder, and what only joins the tests into one program.
SIMPLIFIED = {
    r"(?m)^__student_answer__ = \"\"\"\{\{[^{}\n]*\}\}\"\"\"$": "",
    r"\{\{ ?STUDENT_ANSWER( ?\| ?replace\(\{'public class ': 'class '\}\))? ?\}\}": "ANSWER",
    r"\{\{ ?\w+\.(testcode|extra) ?\}\}": r"{\1}",
    r"(?s)\{% ?if not loop\.last ?%\}.{0,200}?\{% ?endif ?%\}": "",
    r"\{% ?(for \w+ in TESTCASES|endfor) ?%\}": "",
    r"(?m)^.{0,40}\bSEPARATOR\b[ =]*\"#<ab@\d+#@>#\";?$": "",
}


class Plan(NamedTuple):
    languages: Sequence[str]
    code: str = ""  # A test's code, with `{testcode}` and `{extra}` to fill in.
    echoes: bool = False  # Whether input is printed as it is read.
    heading: str = ""  # Lines that come before the answer.
    rules: Mapping[str, list[str]] = {}
    left_out: Sequence[str] = ()

    def code_of(self, test: Test) -> str:
        """Empty if the test runs the answer as a whole program."""
        parts = {"testcode": test.testcode, "extra": test.extra}
        code = re.sub(r"\{(testcode|extra)\}", lambda found: parts[found[1]], self.code)
        comment = table()["languages"][self.languages[0]]["comment"]
        return code.strip("\n").rstrip() if re.sub(rf"{comment}|[\s{{}};]", "", code) else ""


@functools.cache
def table() -> dict[str, Any]:
    return dict(yaml.safe_load(read_text(Path(__file__).with_name("types.yaml"))))


def inherited(question: Question, prototype: Question | None, tag: str) -> str:
    return question[tag].strip() or (prototype[tag].strip() if prototype else "")


def plan_for(question: Question, prototype: Question | None) -> Plan:
    """Raises CannotImport if its meaning cannot be kept."""
    name = question["coderunnertype"].strip()
    if (ui := inherited(question, prototype, "uiplugin").lower()) not in ("", "ace", "none"):
        raise CannotImport(f"its answer is not typed as code, but in the `{ui}` editor")
    known = table()["types"].get(name)
    if not (known or prototype):
        raise CannotImport(f"its type `{name}` is neither supported nor defined in the export")
    template = question["template"].strip() if known else inherited(question, prototype, "template")
    if template or not known:
        language = inherited(question, prototype, "language") or (known or {}).get("language", "")
        plan = _from_template(template, _language_id(language))
        strict = (known or {}).get("strict")
    else:
        plan, strict = _from_type(known, question), known.get("strict")
    warnings = ["failing on a compiler's warning"] if strict else []
    return plan._replace(left_out=[*plan.left_out, *warnings])


def _language_id(name: str) -> str:
    name = name.strip(" *").lower()
    for language, facts in table()["languages"].items():
        if name in (language, *facts["names"]):
            return str(language)
    raise CannotImport(f"its language `{name}` cannot be imported")


def _from_type(known: dict[str, Any], question: Question) -> Plan:
    if "choices" in known:
        choices = question["acelang"].strip() or known["choices"]
        return Plan([_language_id(each) for each in choices.split(",")])
    rules: dict[str, list[str]] = {}
    left_out = [known["left_out"]] if "left_out" in known else []
    for key, value in _parameters(question).items() if "parameters" in known else ():
        meaning = known["parameters"].get(key)
        if isinstance(meaning, str) and isinstance(value, list):
            rules.setdefault(meaning, []).extend(map(str, value))
        elif isinstance(meaning, dict):
            known = known | meaning if value else known
        else:
            left_out.append(f"the parameter `{key}`")
    if "for" in rules.get("forbid", ()):
        left_out.append("the exception for comprehensions, which `forbid: [for]` also forbids")
    code, echoes = known.get("code", ""), known.get("echoes", False)
    return Plan([known["language"]], code, echoes, rules=rules, left_out=left_out)


def _parameters(question: Question) -> dict[str, Any]:
    try:
        return dict(json.loads(question["templateparams"].strip() or "{}"))
    except (ValueError, TypeError, RecursionError) as error:
        raise CannotImport("its template parameters are made by a program") from error


def _from_template(template: str, language: str) -> Plan:
    facts = table()["languages"][language]
    refusal = "its template does more than run the answer and then the test's code"
    if len(template) > LONGEST_TEMPLATE:
        raise CannotImport(refusal)
    for pattern, replacement in SIMPLIFIED.items():
        template = re.sub(pattern, replacement, template)
    template, echoes = re.subn(facts.get("echo", "(?!)"), "", template)
    lines = [line.rstrip() for line in template.splitlines()]
    lines = [line for line in lines if not re.fullmatch(rf"\s*({facts['comment']})?", line)]
    heading = []
    while lines and re.fullmatch(facts.get("imports", "(?!)"), lines[0]):
        heading.append(lines.pop(0))
    rest = "\n".join(lines)
    found = re.fullmatch(facts.get("frame", "(?!)"), rest, re.DOTALL)
    body = textwrap.dedent(found["body"]).strip() if found else ""
    if not (found or rest == "ANSWER") or TWIG.search(body) or re.search("(?i)student_ans", body):
        raise CannotImport(refusal)
    if "ANSWER" in body:
        raise CannotImport(refusal)
    needed = heading if facts.get("needs_imports") or not body else []
    left_out = [f"its template's lines {listed(needed)}, now in the starter"] if needed else []
    start = "".join(f"{line}\n" for line in needed)
    return Plan([language], body, bool(echoes), start, left_out=left_out)
