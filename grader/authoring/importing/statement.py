"""A README.md that can be read without LaTeX: the statement, its samples and its credits."""

import re
from typing import Any

from grader.authoring.importing.package import Package
from grader.report.markdown import fenced
from grader.text import decode

FOLDERS = ("statement", "problem_statement")
CREDITS = ("author", "credits", "source", "source_url", "license", "rights_owner", "embargo_until")
MOST_SAMPLES = 10
SAMPLE_BYTES = 4000
ARGUMENT = r"\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
VERBATIM = r"(?s)\\begin\{(?:verbatim|lstlisting)\}\n?(.*?)\\end\{(?:verbatim|lstlisting)\}"
TABLE = rf"(?s)\\begin\{{tabular\}}{ARGUMENT}(?P<rows>.*?)\\end\{{tabular\}}"
# Code and formulas pass through untouched: Markdown viewers draw `$x$` as LaTeX does.
UNTOUCHED = r"(?s)(\n```text\n.*?\n```\n|(?<!\\)\$\$.*?\$\$|(?<!\\)\$(?:\\.|[^$\\])*\$)"
LATEX = {
    rf"\\(?:label|[vh]space\*?){ARGUMENT}": "",
    r"\\begin\{(Input|Output)\}": r"\n## \1\n",
    rf"\\(?:sub)*section\*?{ARGUMENT}": r"\n## \1\n",
    rf"\\illustration(?:\[.*?\])?{ARGUMENT * 3}": r"\n![](statement/\2)\n\3\n",
    rf"\\includegraphics(?:\[.*?\])?{ARGUMENT}": r"![](statement/\1)",
    r"``|''": '"',
    rf"\\(?:emph|textit|caption){ARGUMENT}": r"*\1*",
    rf"\\textbf{ARGUMENT}": r"**\1**",
    rf"\\texttt{ARGUMENT}|\{{\\tt\s+([^{{}}]*)\}}": r"`\1\2`",
    rf"\\href{ARGUMENT * 2}": r"[\2](\1)",
    rf"\\url{ARGUMENT}": r"<\1>",
    r"\\item\b\s*": "- ",
    rf"\\begin\{{(?:tabular|wrapfigure|minipage)\}}(?:\[.*?\])?(?:{ARGUMENT})+": "",
    r"\\(?:begin|end)\{(?:Input|Output|itemize|enumerate|center|figure|wrapfigure|minipage|"
    r"tabular|table|quote|document)\}(?:\[.*?\])?": "",
    r"\\(?:noindent|centering|hline|newpage|(?:small|med|big)skip)\b": "",
    r"\\(?:nextsample|remainingsamples)\b": "",
    r"\\l?dots\b(?:\{\})?": "...",
    r"\\\\": "  ",
    r"\\([%&#_])": r"\1",
    r"~|\\[, ]": " ",
    r"(?m)^[ \t]+": "",
}


def title_of(package: Package) -> str:
    name = package.about.get("name")
    if isinstance(name, dict):
        name = name.get("en") or next(iter(name.values()), "")
    typed = re.search(rf"\\problemname{ARGUMENT}", package.source.text(_statement(package)))
    title = _listed(name) or (typed[1] if typed and "\\" not in typed[1] else "")
    return " ".join(title.split()) or package.source.name


def readme(package: Package) -> str:
    name = _statement(package)
    text = package.source.text(name)
    if name.endswith(".tex"):
        for key, value in package.source.constants.items():
            text = text.replace(f"\\constant{{{key}}}", value)
        text = _from_latex(text)
    else:
        text = re.sub(r"\{\{(nextsample|remainingsamples)\}\}", "", text)
        text = re.sub(r"(?m)^(`{3,})(in|out)put\b", r"\1text", text)  # Those mark our samples.
        if "/" in name:
            text = re.sub(r"(!\[[^\]\n]*\]\()(?!\w+:)", r"\1statement/", text)
    parts = [] if text.startswith("# ") else [f"# {title_of(package)}"]
    parts.append(text.strip() or "Read from standard input, and print to standard output.")
    places = [p for p in originals(package).values() if re.search(r"\.(tex|md|pdf|html|txt)$", p)]
    if links := [f"[{p}]({p})" for p in places if p.startswith("statement/problem")]:
        parts.append(f"The original statement: {', '.join(links)}.")
    parts += _samples(package)
    given = [key for key in CREDITS if key in package.about]
    lines = [
        f"- {key.replace('_', ' ').capitalize()}: {_listed(package.about[key])}" for key in given
    ]
    return "\n\n".join([*parts, *(["## Credits", "\n".join(lines)] if lines else [])]) + "\n"


def originals(package: Package) -> dict[str, str]:
    """The statement's files, and where they go. Some contests keep their solution slides there."""
    source = package.source
    names = [name for folder in FOLDERS for name in source.under(folder) if "/" in name]
    names += [name for name in source.files if re.fullmatch(r"problem\.(pdf|html|txt)", name)]
    tails = {name: name.split("/", 1)[-1] for name in names}
    return {n: f"statement/{tail}" for n, tail in tails.items() if not tail.startswith("solution")}


def _statement(package: Package) -> str:
    """English before other languages, then Markdown before LaTeX."""
    names = [n for n in originals(package) if re.fullmatch(r"\w+/problem[\w.-]*\.(md|tex)", n)]
    names.sort(key=lambda name: (name.count(".") > 1 and ".en" not in name, name.endswith("tex")))
    return names[0] if names else "README.md" if package.plain else ""


def _from_latex(text: str) -> str:
    pieces = re.split(VERBATIM, re.sub(rf"\\problemname(?:{ARGUMENT})?", "", text))
    pieces[::2] = [re.sub(r"(?m)^[ \t]*%.*\n?|(?<!\\)%.*", "", piece) for piece in pieces[::2]]
    pieces[::2] = [re.sub(r"(?<!\\)\\[][]", "$$", piece) for piece in pieces[::2]]
    pieces[1::2] = [f"\n{fenced(code.rstrip())}\n" for code in pieces[1::2]]
    pieces = re.split(UNTOUCHED, "".join(pieces).replace("\0", ""))
    text, kept = "\0".join(pieces[::2]), iter(pieces[1::2])
    text = re.sub(TABLE, _table, text)
    for pattern, replacement in LATEX.items():

        def replace(match: re.Match[str], replacement: str = replacement) -> str:
            new = match.expand(replacement)
            return new + "\0" * (match[0].count("\0") - new.count("\0"))  # No formula is lost.

        text = re.sub(pattern, replace, text)
    return re.sub("\0", lambda _: next(kept), re.sub(r"\n{3,}", "\n\n", text))


def _table(match: re.Match[str]) -> str:
    rows = [" ".join(row.split()) for row in match["rows"].replace("\\hline", "").split("\\\\")]
    cells = [re.split(r" ?(?<!\\)& ?", row) for row in rows if row] or [[]]
    cells.insert(1, ["---"] * len(cells[0]))
    return "\n" + "".join(f"| {' | '.join(row)} |\n" for row in cells)


def _samples(package: Package) -> list[str]:
    source, parts = package.source, []
    visible = [case for case in package.cases if not case.hidden]
    for case in visible[: 1 if package.plain else MOST_SAMPLES]:
        base = case.input.removesuffix(".in")
        endings = ((".in.statement", ".in"), (".out", ".ans.statement", ".ans"))
        shown = [next(base + end for end in ends if base + end in source.files) for ends in endings]
        parts.append(f"## Example: {case.name}")
        if any(source.files[name].size > SAMPLE_BYTES for name in shown):
            parts.append("It is too long to show here. cases.yaml names its files.")
            continue
        raw = [source.files[name].read() for name in shown]
        clean = all(re.fullmatch(rb"[ -_a-~\n]*\n", content) for content in raw)
        # A validator's answer file need not be an output that it would accept.
        is_case = clean and shown == [case.input, case.answer] and not package.validator
        for label, content in zip(("input", "output"), raw, strict=True):
            text = decode(content).replace("\r\n", "\n").removesuffix("\n")
            parts.append(f"{label.title()}:\n\n{fenced(text, label if is_case else 'text')}")
    return parts


def _listed(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_listed(each)}" for key, each in value.items())
    return ", ".join(map(_listed, value)) if isinstance(value, list) else str(value or "")
