"""Makes one call to a student's Python code. kinds/calls/protocol.py describes the exchange."""

import ast
import builtins
import contextlib
import gc
import io
import marshal
import opcode
import os
import sys
from collections.abc import Callable, Collection, Iterator
from importlib.machinery import PathFinder
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING or __package__:
    from grader.languages.python import top_level as top_level
else:  # In the sandbox.
    import kata_top_level as top_level

CALL = "<call>"
COMPILED = ".calls.code"
PYTHONS_OWN = dict(vars(builtins))  # As they were before the student's code ran.
MOST_DEPTH, MOST_DIGITS = 150, 100_000  # As in load/values.py.
MOST_WATCHED = 5000  # Items in all, so that looking for a changed argument takes no real time.
CONTAINERS = (list, tuple, set, dict)
FILES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


class Reply:
    def __init__(self) -> None:
        self.value = ""  # A literal.
        self.problem = ""  # `missing` or `arguments` and the function's name, or `exit`.
        self.flags: set[str] = set()
        self.classes: list[str] = []  # The exception's, its own first.
        self.errors: list[BaseException] = []  # To be printed. The last is the call's.


class TooLarge(Exception):
    """Its text is the problem to report."""


def load(code: CodeType, path: str = "", guard: top_level.TopLevel | None = None) -> dict[str, Any]:
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = path or code.co_filename
    (guard or top_level.TopLevel()).run(code, vars(module))
    return vars(module)


class Scope(dict[str, Any]):
    """The call's own variables, in front of the student's names and Python's."""

    def __init__(self, student: dict[str, Any], asked: Collection[str] | None) -> None:
        super().__init__(__builtins__=PYTHONS_OWN)
        self.student, self.asked = student, asked
        self.used = False  # Whether any name was the student's.
        self.solution: object = None

    def __missing__(self, name: str) -> Any:
        try:
            value = self.students_own(name)
            self.used = True
        except KeyError:
            value = PYTHONS_OWN[name]
        if callable(value):  # A loop would look it up again and again.
            self[name] = value
        return value

    def students_own(self, name: str) -> Any:
        if name in PYTHONS_OWN and self.asked is not None and name not in self.asked:
            raise KeyError(name)
        snake = "".join(f"_{c.lower()}" if c.isupper() else c for c in name)
        own = next((each for each in (name, snake) if each in self.student), None)
        value = self.student[own] if own else self.method_of_solution(name)
        if name in PYTHONS_OWN and not callable(value):  # As after `list = [1, 2]`.
            raise KeyError(name)
        return value

    def method_of_solution(self, name: str) -> Any:
        """Practice sites have each function written as a method of `class Solution`."""
        owner = self.student.get("Solution")
        for each in dir(owner) if isinstance(owner, type) else ():
            if each[0] != "_" and each.replace("_", "").lower() == name.replace("_", "").lower():
                if self.solution is None:
                    self.solution = self.student["Solution"]()
                return getattr(self.solution, each)
        raise KeyError(name)


class Watcher(ast.NodeTransformer):
    """Turns each `f(x)` of a call into `__watched__("f", f)(x)`, to see how that goes.

    Once it has seen enough, a call in a loop is made directly, and so costs the student nothing.
    """

    def __init__(self, reply: Reply, scope: Scope) -> None:
        self.reply, self.scope = reply, scope
        scope.update(__watched__=self.watched, __watching__=True)
        self.built_ins: dict[str, None] = {}  # Those that were called, in order.
        self.room = MOST_WATCHED

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        choice: Any = top_level.statement(f"__watched__({name!r}, 0) if __watching__ else 0", node)
        choice.value.body.args[1] = choice.value.orelse = node.func
        is_short = not any(isinstance(each, ast.Call) for each in ast.walk(node.func))
        node.func = choice.value if is_short else choice.value.body
        return node

    def watched(self, name: str, function: Any) -> Any:
        self.room -= 1
        self.scope["__watching__"] = self.room > 0
        if not callable(function):
            self.reply.problem = f"missing {name}"
        elif PYTHONS_OWN.get(name) is function:
            self.built_ins.setdefault(name)
            return function
        if self.room <= 0:
            return function

        def watch(*arguments: Any, **keywords: Any) -> Any:
            given = (*arguments, *keywords.values())
            before = self.contents(given)
            try:
                return function(*arguments, **keywords)
            except TypeError as error:
                never_began = error.__traceback__ and not error.__traceback__.tb_next
                if never_began and "argument" in str(error):
                    self.reply.problem = f"arguments {name}"
                raise
            finally:
                if self.contents(given) != before and self.room > 0:
                    self.reply.flags.add("changed")

        return watch

    def contents(self, arguments: tuple[Any, ...]) -> list[object]:
        """All that is in them, until there is no room. It runs none of the student's code."""
        found: list[object] = []
        pending = [arguments]
        while pending and self.room > 0:
            value: Any = pending.pop()
            if type(value) not in CONTAINERS:
                found.append(value if type(value) in (int, float, str) else id(value))
                continue
            found.append(len(value))
            self.room -= len(value)
            if self.room > 0:
                pending += [*value, *value.values()] if type(value) is dict else value
        return found


def perform(student: dict[str, Any], call: str, asked: Collection[str] | None = None) -> Reply:
    """A built-in name is Python's unless it is `asked` for. With None, the student's come first."""
    reply, scope = Reply(), Scope(student, asked)
    watcher = Watcher(reply, scope)
    tree = watcher.visit(ast.parse(call, CALL))
    last = ast.Expression(tree.body.pop().value)
    try:
        reply.flags.add("early")
        exec(compile(tree, CALL, "exec", dont_inherit=True), scope)
        reply.flags.remove("early")
        reply.value = written(eval(compile(last, CALL, "eval", dont_inherit=True), scope))
    except TooLarge as error:
        reply.problem = str(error)
    except SystemExit:
        reply.problem, reply.classes = "exit", ["SystemExit"]
    except Exception as error:
        describe(error, reply)
        if isinstance(error, NameError):  # The line that would have defined it may have failed.
            reply.errors[:0] = map(without_our_frames, student["__top_level__"].errors[:1])
    if watcher.built_ins and not scope.used and not reply.problem:
        # Python's own `sum` earns nothing.
        name = min(watcher.built_ins, key=lambda each: each not in (asked or ()))
        reply.value, reply.problem, reply.classes, reply.errors = "", f"missing {name}", [], []
    return reply


def describe(error: Exception, reply: Reply) -> None:
    trace = without_our_frames(error).__traceback__
    lacking = None if trace else getattr(error, "name", None)
    if reply.problem:
        return
    if lacking and isinstance(error, NameError):
        reply.problem = f"missing {lacking}"
        return
    if lacking and type(getattr(error, "obj", None)).__module__ != "builtins":
        reply.classes, reply.problem = ["AttributeError", "Exception"], f"missing {lacking}"
        return
    reply.classes, reply.errors = [kind.__name__ for kind in type(error).__mro__[:-1]], [error]
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace and trace.tb_frame.f_code.co_code[trace.tb_lasti] == opcode.opmap["RAISE_VARARGS"]:
        reply.flags.add("deliberate")


def without_our_frames(error: BaseException) -> BaseException:
    ours = (CALL, load.__code__.co_filename, top_level.compiled.__code__.co_filename, "<frozen imp")
    kept, trace = [], error.__traceback__
    while trace:
        if not trace.tb_frame.f_code.co_filename.startswith(ours):
            kept.append(trace)
        trace = trace.tb_next
    for each in reversed(kept):
        trace = type(each)(trace, each.tb_frame, each.tb_lasti, each.tb_lineno)
    return error.with_traceback(trace)


def written(value: Any) -> str:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(MOST_DIGITS)
    return literal(value, 0)


def literal(value: Any, depth: int) -> str:
    """Only the types that are built in write themselves, so an object cannot pose as a value."""
    kind: Any
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, float):
        text = float.__repr__(value)
        return f"float('{text}')" if text in ("nan", "inf", "-inf") else text
    for kind in (int, str, bytes, complex):
        if isinstance(value, kind):
            try:
                text = str(kind.__repr__(value))
            except ValueError:
                raise TooLarge("digits") from None
            if kind is int and len(text.lstrip("-")) > MOST_DIGITS:  # Python's own limit is rough.
                raise TooLarge("digits")
            return text
    if depth >= MOST_DEPTH:
        raise TooLarge("depth")
    if type(value) in (list, tuple) and set(map(type, value)) <= {int, bool, str}:
        with contextlib.suppress(ValueError):
            return repr(value)
    if isinstance(value, dict):
        pairs = [f"{literal(k, depth + 1)}: {literal(v, depth + 1)}" for k, v in value.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple | set | frozenset):
        items = [literal(item, depth + 1) for item in value]
        if isinstance(value, list):
            return f"[{', '.join(items)}]"
        if isinstance(value, tuple):
            return f"({', '.join(items)}{',' if len(items) == 1 else ''})"
        return "{" + ", ".join(sorted(items)) + "}" if items else "set()"
    if hasattr(type(value), "tolist"):  # An array, or one of numpy's numbers.
        return literal(value.tolist(), depth + 1)
    if hasattr(type(value), "as_integer_ratio"):  # A Fraction or a Decimal.
        is_large = abs(float(value)) >= 2**53 and abs(value) != float("inf") and value == int(value)
        return literal(int(value) if is_large else float(value), depth)
    return f"<{type(value).__name__} object>"


def read_exactly(size: int) -> bytes:
    """Without a buffer, as the rest of the input is the student's."""
    data = b""
    while len(data) < size and (more := os.read(0, size - len(data))):
        data += more
    return data


def sender() -> Callable[[str], None]:
    """It writes after what has been printed, whatever the student does to standard output."""
    file = os.fdopen(os.dup(1), "wb")

    def send(text: str) -> None:
        for stream in (sys.stdout, sys.__stdout__):
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        file.write(text.encode(errors="backslashreplace"))
        file.flush()

    return send


@contextlib.contextmanager
def input_held_back() -> Iterator[None]:
    """The case's input is the call's. Afterwards the three streams are the real ones again."""
    real = [os.dup(number) for number in range(3)]
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    yield
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(real[number], number)
        os.close(real[number])
        for stream in (getattr(sys, name, None), getattr(sys, f"__{name}__")):
            with contextlib.suppress(Exception):
                if stream.fileno() == number:  # type: ignore[union-attr]
                    break
        else:
            stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)


def wait_for_threads() -> None:
    """A script may run in a thread of its own, for a deeper stack."""
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join(1)


def compiled_main(build: str, path: str) -> CodeType:
    """mutants.py replaces this function."""
    with open(f"{build}/{COMPILED}", "rb") as file:
        code: CodeType = marshal.load(file)
    return code


def main() -> None:
    mark, _, skipped, asked, call = read_exactly(int(read_exactly(10))).decode().split()
    path = sys.argv.pop()
    build, home = sys.path[0], os.getcwd()
    sys.argv[0], sys.path[:1] = path, [os.path.dirname(path), home]
    send = sender()
    guard = top_level.TopLevel(skipped.split(","), lambda name: send(f"{mark[1:]}{name};"))
    finder: Any = top_level.Finder(guard, home)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
    code = compiled_main(build, path)
    with input_held_back():
        student = load(code, path, guard)
        wait_for_threads()
    send(mark)
    if call.startswith("kata_case_"):
        leave(run_test_code(call, student, guard))
    reply = perform(student, bytes.fromhex(call).decode(), asked.replace(";", ",").split(","))
    for error in reply.errors:
        sys.__excepthook__(type(error), error, error.__traceback__)
    fields = reply.value, reply.problem, " ".join(reply.flags), " ".join(reply.classes)
    send(mark.join(["", *fields, ""]))
    leave(0)


def run_test_code(name: str, student: dict[str, Any], guard: top_level.TopLevel) -> int:
    """Returns the exit status. See kinds/code/."""
    guard.announce = len  # From now on, a module that is imported must add nothing to the output.
    error = __import__("kata_code").run(name, student)
    if error is None or isinstance(error, SystemExit):
        return int(bool(error and error.code))
    # The line that would have defined the name may have failed.
    causes = guard.errors[:1] if isinstance(error, NameError) else []
    for each in map(without_our_frames, (*causes, error)):
        sys.__excepthook__(type(each), each, each.__traceback__)
    return 1


def leave(status: int) -> None:
    """Ending in Python's own way would wait for threads and run exit functions."""
    for each in (*gc.get_objects(), sys.stdout, sys.stderr):
        if issubclass(type(each), FILES):
            with contextlib.suppress(OSError, ValueError):
                each.flush()
    os._exit(status)
