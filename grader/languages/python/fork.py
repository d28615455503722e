"""Stops Python once it has compiled its script, and forks it there once for each run.

A path hook, which Python calls to ask whether the script is an archive, sets a trace function,
which Python calls before the script's first instruction. Each child returns from that call and
runs the script, with nothing of ours on the stack. The other side is grader/run/sandbox/forking.py.
"""

import _io
import _weakref
import atexit
import gc
import marshal
import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

FOLDER = __file__.rpartition("/")[0]
OUTPUTS = sys.stdout, sys.stderr
SCRIPT: "list[FrameType]" = []
WARNINGS = _io.StringIO()  # The compiler's, which each run must print.
RETURN = (lambda: None).__code__.co_code[-2]  # This Python's instruction for it.
REQUESTS = 3
PR_SET_PDEATHSIG, PR_SET_DUMPABLE, SIGKILL = 1, 4, 9


def before_compiling(path: str) -> "Any":
    """None tells Python that the script is an ordinary file."""
    if path != sys.argv[0]:
        raise ImportError
    try:
        sys.path_hooks.remove(before_compiling)
        preload()
        sys.stderr = WARNINGS
        sys.settrace(before_running)
    except BaseException:
        posix._exit(1)  # The parent must never go on to run the script.


def before_running(frame: "FrameType", *_: object) -> None:
    """From the script's own frame, it returns only in a child."""
    if frame.f_code.co_filename != sys.argv[0]:
        return
    try:
        sys.settrace(None)
        SCRIPT.append(frame)
        sys.stderr, warned, compiled = OUTPUTS[1], WARNINGS.getvalue(), script()
        requests = _socket.socket(fileno=REQUESTS)
        gc.freeze()  # Or each child's collector would touch, and so copy, all the parent's pages.
        atexit.register(leave_quickly)
        take_job(_socket.socket(fileno=serve(requests)), compiled)
        if warned:
            sys.stderr.write(warned)
    except BaseException:
        posix._exit(1)


def script() -> bytes:
    with _io.FileIO(sys.argv[0]) as file:
        return file.readall()


def preload() -> None:
    """Import what the build has listed: standard modules that the program uses, and a harness."""
    try:
        with open(f"{FOLDER}/preload") as file:
            names = file.read().split()
    except FileNotFoundError:
        return
    for name in names:
        __import__(name)
    for wanted in posix.environ.get(b"KATA_PRELOAD", b"").split():  # By the host of mutants.
        try:
            __import__(wanted.decode())
        except ImportError:
            continue


def serve(requests: "_socket.socket") -> int:
    """Each child returns a channel of its own, so the parent never holds an input."""
    while requests.send(b"ready"):
        channels = receive(requests)
        middle = posix.fork()
        if middle == 0:  # It ends at once, so that the launcher adopts and measures its children.
            children = b""
            for place, channel in enumerate(channels):
                if (child := posix.fork()) == 0:
                    requests.close()
                    for other in channels[place + 1 :]:
                        posix.close(other)
                    return channel
                posix.close(channel)
                children += b" %d" % child
            requests.send(children)
            break
        for channel in channels:
            posix.close(channel)
        if posix.waitpid(middle, 0)[1]:
            break
    posix._exit(0)


def receive(channel: "_socket.socket") -> list[int]:
    _, [(_, _, numbers)], _, _ = channel.recvmsg(1, 256)
    return memoryview(numbers).cast("i").tolist()


def take_job(jobs: "_socket.socket", compiled: bytes) -> None:
    descriptors = receive(jobs)  # The three streams, then any file of arguments.
    if script() != compiled:
        raise OSError("this case has another script")
    for number, descriptor in enumerate(descriptors):
        if number < 3:
            posix.dup2(descriptor, number)
        else:
            args = marshal.loads(posix.read(descriptor, posix.fstat(descriptor).st_size))
            sys.argv += args
            sys.orig_argv += args
        posix.close(descriptor)
    posix.setsid()
    prctl(PR_SET_DUMPABLE, 1)
    prctl(PR_SET_PDEATHSIG, SIGKILL)
    jobs.send(b"started")
    jobs.close()


def leave_quickly() -> None:
    """The last exit function. Python would now free every object, which takes most of a short run.

    That is skipped if the script ran to its end, and no object has anything to do on being freed.
    """
    try:
        if ran_to_end() and sys.getallocatedblocks() < 200_000 and nothing_pending():
            sys.stdout.flush()
            sys.stderr.flush()
            foreign.call_function(FFLUSH, (None,))
            posix._exit(0)
    except Exception:
        pass  # Python meets the same fault next, and reports it in its own way.
    gc.unfreeze()


def ran_to_end() -> bool:
    """Whether the script's last instruction was the return at its end, so that its status is 0."""
    frame = SCRIPT.pop()
    return frame.f_code.co_code[frame.f_lasti] == RETURN


def nothing_pending() -> bool:
    made = gc.get_objects()  # Not those of the parent, which are frozen.
    kinds = set(map(type, made))
    references = {kind for kind in kinds if issubclass(kind, _weakref.ref)}
    callbacks = {type(each.__callback__) for each in made if type(each) in references}
    return (
        (sys.stdout, sys.stderr) == OUTPUTS
        and not any(hasattr(kind, "__del__") for kind in kinds)
        and callbacks <= {type(None), type(len)}  # Only Python's own bookkeeping.
    )


def prctl(option: int, value: int) -> None:
    if foreign.call_function(PRCTL, (option, value, 0, 0, 0)):
        raise OSError("prctl was refused")


try:
    import _ctypes  # `ctypes` and `socket` would more than double the time to start.
    import _socket

    foreign: "Any" = _ctypes
    PRCTL, FFLUSH = (foreign.dlsym(foreign.dlopen(None), name) for name in ("prctl", "fflush"))
    prctl(PR_SET_DUMPABLE, 0)  # Or one run could write into the memory that the next is made from.
    if not (sys.argv[0].startswith("/") and sys.argv[0].endswith(".py")):
        raise ValueError("Python would not call the hook")
    sys.path_hooks.insert(0, before_compiling)
except BaseException:
    posix._exit(1)
