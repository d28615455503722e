"""Makes one call to a student's Python code. judge/calls.py describes the request and the reply.

A case may have to start this afresh, so it imports only what is built into the interpreter,
and even `_ast`, which a compiled call does not need, only where it is used.
"""

from __future__ import annotations

import _io
import builtins
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

system = __import__("nt" if sys.platform == "win32" else "posix")

CALL = "<call>"
VERSION = f"{sys.implementation.name}-{sys.hexversion}"
COMPILED = ".calls.code"
Module = type(sys)
GUARD = "try: pass\nexcept __harmless__ as __error__: __skipped__.append(__error__)"


class Reply:
    def __init__(self) -> None:
        self.answer = ""  # A literal, or `raises` and the exception's classes, its own first.
        self.problem = ""  # `missing` or `arguments`, and the function's name.
        self.changed = False  # Whether a function changed a list, set or dict that it was given.
        self.deliberate = False  # Whether the exception came from a `raise`.
        self.errors: list[BaseException] = []  # Their tracebacks have no frame of ours.
        self.printed = ""  # Only `answer` fills this.


def answer(source: str, call: str, name: str = "main.py") -> Reply:
    """The harness as a plain function. It runs the source in this process, unconfined."""
    real, sys.stdout = sys.stdout, _io.StringIO()
    printed = _io.StringIO()
    try:
        names = load(compiled(source, name))
        sys.stdout = printed
        reply = perform(names, call)
    finally:
        sys.stdout = real
    reply.printed = printed.getvalue()
    return reply


def parsed(source: str | bytes, name: str) -> Any:
    import _ast

    return compile(source, name, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def compiled(source: str | bytes, name: str) -> CodeType:
    """Each statement is guarded, so that a test print or an `input()` loses no later function."""
    import _ast

    tree, handlers = parsed(source, name), parsed(GUARD, name).body[0].handlers
    for place, statement in enumerate(tree.body):
        is_docstring = isinstance(getattr(statement, "value", None), _ast.Constant) and not place
        if not (is_docstring or getattr(statement, "module", "") == "__future__"):
            tree.body[place] = _ast.Try([statement], handlers, [], [], **position(statement))
    code: CodeType = compile(tree, name, "exec", dont_inherit=True)
    return code


def position(node: Any) -> dict[str, Any]:
    return {key: getattr(node, key) for key in node._attributes}


def load(code: CodeType, path: str = "") -> dict[str, Any]:
    module = sys.modules["submission"] = Module("submission")
    names = vars(module)
    names.update(__file__=path or code.co_filename)
    names.update(__harmless__=(Exception, SystemExit), __skipped__=[])
    real, sys.stdin = sys.stdin, _io.TextIOWrapper(_io.BytesIO())  # The case's input is the call's.
    try:
        exec(code, names)
    finally:
        sys.stdin = real
    return names


class Scope(dict):  # type: ignore[type-arg]
    """The call's own variables, in front of the student's."""

    def __init__(self, student: dict[str, Any]) -> None:
        self.student = student
        self.used = False

    def __missing__(self, name: str) -> Any:
        snake = "".join(f"_{c.lower()}" if c.isupper() else c for c in name)
        value = self.student[name if name in self.student else snake]
        if hasattr(builtins, name) and not callable(value):  # As after `list = [1, 2]`.
            raise KeyError(name)
        self.used = True
        return value


def translated(call: str) -> tuple[CodeType, CodeType]:
    """Its statements, and its last expression."""
    import _ast

    tree = parsed(call, CALL)
    watch_calls(tree)
    last = _ast.Expression(tree.body.pop().value)
    return (
        compile(tree, CALL, "exec", dont_inherit=True, optimize=0),
        compile(last, CALL, "eval", dont_inherit=True, optimize=0),
    )


def perform(student: dict[str, Any], call: str, ready: bytes = b"") -> Reply:
    """`ready` is the call as this version of Python translates and marshals it."""
    reply, scope = Reply(), Scope(student)
    called: list[str] = []

    def watched(name: str, function: Any) -> Any:
        if not callable(function):
            reply.problem = f"missing {name}"
        elif getattr(builtins, name, None) is function:
            called.append(name)
            return function

        def watch(*arguments: Any, **keywords: Any) -> Any:
            given = [a for a in (*arguments, *keywords.values()) if type(a) in (list, set, dict)]
            before = repr(given)
            try:
                return function(*arguments, **keywords)
            except TypeError as error:
                never_began = error.__traceback__ and not error.__traceback__.tb_next
                if never_began and "argument" in str(error):
                    reply.problem = f"arguments {name}"
                raise
            finally:
                reply.changed |= repr(given) != before

        return watch

    scope["__watched__"] = watched
    try:
        statements, last = marshal.loads(ready) if ready else translated(call)
        exec(statements, scope)
        reply.answer = written(eval(last, scope))
    except SystemExit:
        reply.problem = "exit"
    except Exception as error:
        describe(error, reply)
        if isinstance(error, NameError):  # The line that would have defined it may have failed.
            unfinished = [e for e in student["__skipped__"] if isinstance(e, Exception)]
            reply.errors[:0] = map(without_our_frames, unfinished[:1])
    if called and not scope.used and not reply.problem:  # Python's own `sum` earns nothing.
        reply.answer, reply.problem, reply.errors = "", f"missing {called[0]}", []
    return reply


def watch_calls(node: Any) -> None:
    """Turns each `f(x)` into `__watched__("f", f)(x)`."""
    import _ast

    for field in node._fields:
        children = getattr(node, field, None)
        for child in children if isinstance(children, list) else [children]:
            if isinstance(child, _ast.AST) and not isinstance(child, _ast.Constant):
                watch_calls(child)
    if isinstance(node, _ast.Call):
        at, name = position(node), getattr(node.func, "id", getattr(node.func, "attr", ""))
        watcher = _ast.Name("__watched__", _ast.Load(), **at)
        node.func = _ast.Call(watcher, [_ast.Constant(name, **at), node.func], [], **at)


def describe(error: Exception, reply: Reply) -> None:
    trace = without_our_frames(error).__traceback__
    lacking = None if trace else getattr(error, "name", None)
    if reply.problem:
        return
    if lacking and isinstance(error, NameError):
        reply.problem = f"missing {lacking}"
        return
    reply.answer = " ".join(["raises", *(kind.__name__ for kind in type(error).__mro__[:-2])])
    reply.errors = [error]
    if lacking and type(getattr(error, "obj", None)).__module__ != "builtins":
        reply.answer, reply.problem = "raises AttributeError", f"missing {lacking}"
        reply.errors = []
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace:
        raising = compile("raise x", CALL, "exec").co_code[-2]
        reply.deliberate = trace.tb_frame.f_code.co_code[trace.tb_lasti] == raising


def without_our_frames(error: BaseException) -> BaseException:
    ours, kept, trace = (CALL, load.__code__.co_filename), [], error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename not in ours:
            kept.append(trace)
        trace = trace.tb_next
    for each in reversed(kept):
        trace = type(each)(trace, each.tb_frame, each.tb_lasti, each.tb_lineno)
    return error.with_traceback(trace)


def written(value: Any, depth: int = 0) -> str:
    """Only the types that are built in write themselves, so an object cannot pose as a value."""
    kind: Any
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, float):
        text = float.__repr__(value)
        return f"float('{text}')" if text in ("nan", "inf", "-inf") else text
    for kind in (int, str, bytes, complex):
        if isinstance(value, kind):
            return str(kind.__repr__(value))
    if depth > 50:
        return "<nested too deeply>"
    if isinstance(value, dict):
        pairs = (f"{written(k, depth + 1)}: {written(v, depth + 1)}" for k, v in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple | set | frozenset):
        items = [written(item, depth + 1) for item in value]
        if isinstance(value, list):
            return f"[{', '.join(items)}]"
        if isinstance(value, tuple):
            return f"({', '.join(items)}{',' if len(items) == 1 else ''})"
        return "{" + ", ".join(sorted(items)) + "}" if items else "set()"
    if hasattr(type(value), "tolist"):  # An array, or one of numpy's numbers.
        return written(value.tolist(), depth + 1)
    if hasattr(type(value), "as_integer_ratio"):  # A Fraction or a Decimal.
        return written(float(value))
    return f"<{type(value).__name__} object>"


def main() -> None:
    _, mark, call, *more = sys.stdin.readline().split()
    ready = bytes.fromhex(more[1]) if more[:1] == [VERSION] else b""
    path = sys.argv.pop()
    home = sys.path[0]
    sys.argv[0], sys.path[0] = path, path.replace("\\", "/").rpartition("/")[0]
    sys.path.insert(1, home)
    output, flush, errors = sys.stdout.write, sys.stdout.flush, sys.stderr
    with open(f"{home}/{COMPILED}", "rb", buffering=0) as file:
        student = load(marshal.loads(file.read()), path)
    output(mark)
    flush()  # So that an endless call is not blamed on the loading.
    reply = perform(student, bytes.fromhex(call).decode(), ready)
    flags = f"{'changed' if reply.changed else ''} {'deliberate' if reply.deliberate else ''}"
    output(mark.join(["", reply.answer, reply.problem, flags, ""]))
    for error in reply.errors:
        sys.__excepthook__(type(error), error, error.__traceback__)
    # Python ends in its own way if it may have a file to finish writing, or a stream has changed.
    if not system.listdir() and sys.stderr is errors and not errors.closed:
        flush()
        errors.flush()
        system._exit(0)
