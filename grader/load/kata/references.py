"""The files that a kata's checker or tests import or open, found without running them."""

import ast
import itertools
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from grader.load.values import parse_python
from grader.text import decode

UNKNOWN = "\0"  # In a path, a part that only running the code would give.
MOST_VALUES, MOST_DEPTH = 500, 25
JOINERS = ("Path", "PurePath", "PosixPath", "join", "joinpath")
KEEPERS = str.split("str fspath abspath realpath normpath resolve absolute sorted list tuple param")
READERS = str.split(
    "open read_text read_bytes run_path spec_from_file_location SourceFileLoader copy copy2 "
    "copyfile run Popen call check_call check_output"
)
LISTERS = {"iterdir": "*", "listdir": "*", "scandir": "*", "walk": "**", "copytree": "**"}
IMPORTERS = ("import_module", "__import__", "importorskip", "run_module")
# What is given to these is a key, a message or a piece of a path.
NO_OPENERS = re.compile(
    r"get|pop|setdefault|dict|print|len|[gs]etattr|hasattr|(start|end)swith|r?split|[lr]?strip|"
    r"replace|count|index|find|format|append|insert|add|write|fail|skip|exit|parametrize|dirname|"
    r"with_name|with_suffix|assert(?!Raises).*|.*(Error|Exception)"
)
# For other languages: a comment, or else a string that is not a key.
TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|\#(?!\s*include).*|"""
    r"""(\[\s*)?(["'])((?:\\.|(?!\2)[^\\\n])*)\2(\s*(?::|=>))?"""
)


def used_files(
    scripts: Sequence[Path],
    home: Path,
    offered: Collection[Path],
    endings: Collection[str],
    texts: Mapping[Path, bytes] = {},
) -> list[Path]:
    """Those of `offered` that the scripts use, directly or through one another.

    `home` is where a relative path starts. `endings` are those of source files. `texts` are read
    in place of those files.
    """
    found = list(scripts)
    waiting = {path for path in offered if path not in found}
    for script in found:  # It grows meanwhile.
        if waiting and (script in scripts or script.suffix in endings):
            patterns = list(
                _patterns(script, decode(texts.get(script) or script.read_bytes()), home)
            )
            used = sorted(
                path
                for path in waiting
                if any(
                    (is_sure or path.suffix not in endings) and pattern.fullmatch(path.as_posix())
                    for pattern, is_sure in patterns
                )
            )
            found += used
            waiting.difference_update(used)
    return found[len(scripts) :]


def _patterns(script: Path, text: str, home: Path) -> Iterator[tuple[re.Pattern[str], bool]]:
    """Each with whether the path is surely read, as opposed to given to code that may open it."""
    try:
        paths = set(_PythonPaths(parse_python(text), script).paths())
    except SyntaxError:
        paths = {(m[3], True) for m in TOKEN.finditer(text) if m[3] and not (m[1] or m[4])}
    for (path, is_sure), start in itertools.product(paths, {home, script.parent}):
        whole = posixpath.normpath((start / path).as_posix())
        own = whole.removeprefix(start.as_posix())
        if UNKNOWN not in own or own.strip(f"{UNKNOWN}/."):  # Else nothing says which file it is.
            pattern = re.escape(whole).replace(r"\*\*/", "(.*/)?").replace(r"\*\*", ".*")
            yield re.compile(re.sub(rf"\\\*|{UNKNOWN}", "[^/]*", pattern)), is_sure


class _PythonPaths:
    """Follows strings through variables, loops, parameters and path arithmetic into calls."""

    def __init__(self, tree: ast.Module, script: Path) -> None:
        self.script, self.nodes = script, list(ast.walk(tree))
        self.functions = {n.name: n for n in self.nodes if isinstance(n, ast.FunctionDef)}
        self.bound: dict[str, list[ast.expr]] = defaultdict(list)
        self.known: dict[str, set[str]] = {"__file__": {script.as_posix()}}
        for node in self.nodes:
            self._note_bindings(node)

    def paths(self) -> Iterator[tuple[str, bool]]:
        calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        roots, modules = {"."}, self.values(ast.Name("pytest_plugins"))
        for call in calls:
            name, given = _name_of(call), [*call.args, *(each.value for each in call.keywords)]
            if ast.unparse(call.func) in ("sys.path.insert", "sys.path.append"):
                roots.update(*map(self.values, given[-1:]))
            elif name in IMPORTERS:
                modules.update(*map(self.values, given[:1]))
            elif name in (*LISTERS, "glob", "rglob", "iglob"):
                yield from ((path, False) for path in self._listed(call, 0))
            elif name in READERS:
                given += [call.func.value] if isinstance(call.func, ast.Attribute) else []
                for path in (path for each in given for path in self.values(each)):
                    yield path, {UNKNOWN, "*"}.isdisjoint(path)
            elif not (name in (*JOINERS, *KEEPERS, *self.functions) or NO_OPENERS.fullmatch(name)):
                for path in (path for each in given for path in self.values(each)):
                    if "*" not in path:  # It is more likely to be a product than a pattern.
                        yield path, False
                        if "/" in path and UNKNOWN not in path and not self._is_above(path):
                            yield f"{path}/**", False
        for node in self.nodes:
            if isinstance(node, ast.Import):
                modules |= {each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom):
                modules |= {f"{node.module or ''}.{each.name}".strip(".*") for each in node.names}
        for root, module in itertools.product(roots, modules):
            for path in itertools.accumulate(module.split("."), posixpath.join):
                if UNKNOWN not in root + path:
                    yield from ((f"{root}/{path}{end}", True) for end in (".py", "/__init__.py"))

    def _is_above(self, path: str) -> bool:
        return self.script.is_relative_to(
            posixpath.normpath((self.script.parent / path).as_posix())
        )

    def _note_bindings(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._bind(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.NamedExpr(target, value):
                self._bind(target, value)
            case ast.For(target, value) | ast.comprehension(target, value):
                self._bind(target, value)
            case ast.FunctionDef(name, parameters):
                last_first = parameters.args[::-1], parameters.defaults[::-1]
                for each, default in zip(*last_first, strict=False):
                    self.bound[each.arg].append(default)
                results = (n for n in ast.walk(node) if isinstance(n, ast.Return | ast.Yield))
                self.bound[name] += [each.value for each in results if each.value]
            case ast.Call(_, [names, rows, *_]) if _name_of(node) == "parametrize":
                for name in re.findall(r"\w+", ast.unparse(names)):
                    self.bound[name].append(rows)
            case ast.Call(_, given, keywords) if _name_of(node) in self.functions:
                own = [each.arg for each in self.functions[_name_of(node)].args.args]
                own = [name for name in own if name not in ("self", "cls")]
                pairs = [*zip(own, given, strict=False), *((k.arg, k.value) for k in keywords)]
                for parameter, value in pairs:
                    self.bound[parameter or ""].append(value)

    def _bind(self, target: ast.expr, value: ast.expr) -> None:
        for each in getattr(target, "elts", [target]):
            self.bound[getattr(each, "id", None) or getattr(each, "attr", "")].append(value)

    def values(self, node: ast.expr, depth: int = 0) -> set[str]:
        """Every string or path that it may be or, if it is a collection, hold."""

        def of(*nodes: ast.expr) -> set[str]:
            return {value for each in nodes for value in self.values(each, depth + 1)}

        if depth > MOST_DEPTH:
            return {UNKNOWN}
        match node:
            case ast.Constant(str(text)):
                return {text}
            case ast.Attribute(inner, "parent"):
                return set(map(posixpath.dirname, of(inner)))
            case ast.Name(name) | ast.Attribute(attr=name):
                if name not in self.known:
                    self.known[name] = {UNKNOWN}  # In case it is defined by itself.
                    self.known[name] = of(*self.bound[name]) or {UNKNOWN}
                return set(self.known[name])
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(values=items):
                return of(*items)
            case ast.Subscript(inner) | ast.FormattedValue(inner) | ast.Starred(inner):
                return of(inner)
            case ast.ListComp(inner) | ast.GeneratorExp(inner):
                return of(inner)
            case ast.IfExp(_, first, second):
                return of(first, second)
            case ast.JoinedStr(parts):
                return set(map("".join, _combinations(list(map(of, parts)))))
            case ast.BinOp(left, ast.Add(), right):
                return set(map("".join, _combinations([of(left), of(right)])))
            case ast.BinOp(left, ast.Div(), right):
                return _joined([of(left), of(right)])
            case ast.BinOp(left, ast.Mod(), _) | ast.Call(ast.Attribute(left, "format")):
                return {re.sub(r"%\d*[sd]|\{.*?\}", UNKNOWN, text) for text in of(left)}
            case ast.Call():
                return self._result(node, depth + 1)
        return {UNKNOWN}

    def _result(self, call: ast.Call, depth: int) -> set[str]:
        name, parts = _name_of(call), self._operands(call, depth)
        if name in self.functions:
            return self.values(ast.Name(name), depth)
        if name in (*LISTERS, "glob", "rglob", "iglob") and name != "listdir":
            return self._listed(call, depth)
        if parts and name in JOINERS:
            return _joined([{"."}, *parts] if len(parts) == 1 else parts)
        if parts and name in ("dirname", "with_name"):
            return _joined([set(map(posixpath.dirname, parts[0])), *parts[1:]])
        return set().union(*parts) if name in (*KEEPERS, "values", "items") else {UNKNOWN}

    def _listed(self, call: ast.Call, depth: int) -> set[str]:
        name, parts = _name_of(call), self._operands(call, depth) or [{"."}]
        if name in LISTERS:
            return _joined([parts[0], {LISTERS[name]}])
        return _joined([parts[0], {"**"}, *parts[1:]] if name == "rglob" else parts)

    def _operands(self, call: ast.Call, depth: int) -> list[set[str]]:
        """A method's object comes before its arguments. A module, such as `os.path`, is none."""
        owner = [call.func.value] if isinstance(call.func, ast.Attribute) else []
        before = [self.values(each, depth) for each in owner]
        given = [self.values(each, depth) for each in call.args]
        return given if before == [{UNKNOWN}] else before + given


def _name_of(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def _combinations(parts: list[set[str]]) -> list[tuple[str, ...]]:
    """If there are too many, a part with several values becomes unknown."""
    found = list(itertools.islice(itertools.product(*parts), MOST_VALUES + 1))
    if len(found) > MOST_VALUES:
        return [tuple(min(each) if len(each) == 1 else UNKNOWN for each in parts)]
    return found


def _joined(parts: list[set[str]]) -> set[str]:
    """A folder that is unknown, such as the working one, is taken to be the kata's."""
    starts = {"." if start == UNKNOWN else start for start in parts[0]}
    return {posixpath.join(*each) for each in _combinations([starts, *parts[1:]])}
