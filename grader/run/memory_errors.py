"""`memory_errors: fail`: a second build, with AddressSanitizer, that sees what the first hides.

The ordinary build alone is timed, measured and compared. The checked one can only add an error.
"""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from posixpath import basename

from grader.errors import MachineError
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.messages import N_, _
from grader.run.sandbox.box import MB, Limits, Run
from grader.text import decode

OVERRUN, LEAK = -1001, -1002  # A Run's status, beyond that of any signal.
WRAPPERS = ".checker"
WRAPPER = '#!/bin/sh\nPATH=${{PATH#*:}} exec {compiler} "$@" {flags}\n'
OPTIONS = (
    "handle_segv=2:allocator_may_return_null=1:detect_stack_use_after_return=0:print_legend=0:"
    "quarantine_size_mb=64:allow_addr2line=1:detect_odr_violation=0:verify_asan_link_order=0"
)
INSTRUMENTED = b"__asan_init"
SLOWER = 30
REPORT = re.compile(
    r"(?m)ERROR: AddressSanitizer: (?!stack-overflow|out of memory|failed to)(?P<what>.*)"
    r"|^\S+: runtime error: (?P<index>index -?\d+ out of bounds)"
)
LEAKED = re.compile(r"(?m)^(?:Direct|Indirect) leak of (\d+) byte.*\n((?: +#.*\n)*)")
FRAME = re.compile(r"(?m)(?:^ +#\d+ .* |^)(\S+?):(\d+)(?::\d+)?(?:$|: runtime error)")
FAILED = re.compile(r"LeakSanitizer has encountered a fatal|Shadow memory range|ReserveShadow")
ALWAYS_KEPT = re.compile(r"_IO_file_doallocate|#1 \S+ +\(\S*libstdc\+\+")  # The libraries' buffers.
Rerun = Callable[[Limits, Mapping[str, str]], Run]
SENTENCES = {
    "use-after-free": N_("Your program uses memory after it has been freed."),
    "double-free": N_("Your program frees the same memory twice."),
    "not malloc": N_("Your program frees memory that `malloc` or `new` did not give it."),
    "mismatch": N_(
        "Your program frees memory in the wrong way: `malloc` needs `free`, `new` needs "
        "`delete`, `new[]` needs `delete[]`, and a base class needs a virtual destructor."
    ),
    "use-after-": N_("Your program uses a variable after its function or its block has ended."),
    "flow|index": N_("Your program reads or writes outside an array or a block of memory."),
    "overlap": N_("Your program copies memory onto itself: the source and the target overlap."),
    "": N_("Your program uses memory that is not its own."),
}


def checked(source: Submission, flags: str, path: str) -> Submission:
    """Its compilers get the checker's flags, whoever starts them. `path` is its tools' PATH."""
    language = source.language
    compilers = language.memory_check["compilers"]

    def compiles(step: str) -> bool:
        first, *rest = shlex.split(step)
        return basename(first) in compilers or any(f"{{{name}}}" in rest for name in compilers)

    from_wrapper = flags.replace(f"{{dir}}/{WRAPPERS}", '"${0%/*}"')
    wrappers = {
        f"{WRAPPERS}/{name}": WRAPPER.format(compiler=name, flags=from_wrapper)
        for name in compilers
        if shutil.which(name, path=path)
    }
    variant = language._replace(
        build=[f"{step} {flags}" if compiles(step) else step for step in language.build],
        files={**language.files, **wrappers},
    )
    if not (language.build and all(map(compiles, language.build))):
        search = f"{{dir}}/{WRAPPERS}{os.pathsep}{path}"
        variant = variant._replace(env={**language.env, "PATH": search})
    return source._replace(language=variant, memory_check="")


def options(finds_leaks: bool, uses_globals: bool) -> dict[str, str]:
    """`uses_globals` is whether memory that a global variable points to is still in use."""
    return {
        "ASAN_OPTIONS": f"{OPTIONS}:detect_leaks={finds_leaks:d}",
        "LSAN_OPTIONS": f"use_globals={uses_globals:d}",
        "UBSAN_OPTIONS": "print_stacktrace=1",
    }


def require_instrumented(folder: Path, source: Submission) -> None:
    """Raises MachineError if the build went round the wrappers."""
    made = (p for p in folder.rglob("[!.]*") if p.is_file() and p.suffix in ("", ".out"))
    ours = {*source.supplied, *source.data}
    contents = (p.read_bytes() for p in made if p.relative_to(folder).as_posix() not in ours)
    programs = [content for content in contents if content.startswith(b"\x7fELF")]
    if programs and not any(INSTRUMENTED in each for each in programs):
        names = ", ".join(source.language.memory_check["compilers"])
        raise MachineError(
            _(
                "This kata has `memory_errors: fail`, but its build does not take the checker's "
                "flags. No mark was given. It must call its compiler by one of the names {names}, "
                "without a folder.",
                names=names,
            )
        )


def cannot_check(language: Language, reason: str) -> MachineError:
    details = "\n".join(reason.strip().splitlines()[:5])
    return MachineError(
        _(
            "This kata has `memory_errors: fail`, and {language} cannot be checked for them "
            "here. No mark was given.\n{details}\nIt needs Linux, and GCC or Clang with "
            "AddressSanitizer.",
            language=language.name,
            details=details,
        )
    )


def with_errors(run: Run, source: Submission, limits: Limits, rerun: Rerun) -> Run:
    """`run`, or one that ends in its memory error. `rerun` runs the checked build."""
    roomy = limits._replace(
        cpu=limits.cpu * SLOWER,
        lap=limits.lap * SLOWER,
        memory=limits.memory * 6 + 1024 * MB,
        stack=min(limits.stack * 4, 1024 * MB),
        errors_kept=MB,
    )
    again = rerun(roomy, options(source.memory_check == "all", uses_globals=False))
    printed = decode(again.stderr)
    if failure := FAILED.search(printed):  # The rest of what it printed may hold a hidden input.
        raise cannot_check(source.language, failure[0])
    if found := REPORT.search(printed):
        what = found["what"] or found["index"]
        sentence = next(text for sign, text in SENTENCES.items() if re.search(sign, what))
        stack = printed[found.start() :].partition("\n\n")[0]
        report = _report(_(sentence), stack, source)
        return again._replace(
            status=OVERRUN, stderr=report, exceeded="", seconds=run.seconds, memory=run.memory
        )
    leaks = [leak for leak in LEAKED.findall(printed) if _is_asked_for(leak[1], source)]
    if not (leaks or all(ALWAYS_KEPT.search(leak[1]) for leak in LEAKED.findall(printed))):
        # A library or a test framework may keep memory to the end, but must not lose it.
        leaks = LEAKED.findall(decode(rerun(roomy, options(True, uses_globals=True)).stderr))
    if not leaks or run.status < 0:
        return run
    own = [stack for _size, stack in leaks if _places(stack, source.files)]
    sentence = _(
        "Your program leaks memory: it ends without freeing {size} bytes that were allocated.",
        size=sum(int(size) for size, _stack in leaks),
    )
    return run._replace(status=LEAK, stderr=_report(sentence, "".join(own[:1]), source))


def _is_asked_for(stack: str, source: Submission) -> bool:
    """Whether the student's own code allocated it, by itself or through a library's header."""
    callers = (line for line in stack.splitlines()[1:] if not re.search(r" /\S*/include/", line))
    return bool(_places(next(callers, ""), source.files))


def _places(stack: str, files: Mapping[str, bytes]) -> list[str]:
    """Its lines that are in those files, the innermost first."""
    found: list[str] = []
    for path, line in FRAME.findall(stack):
        fitting = (name for name in files if f"/{path}".endswith(f"/{name}"))
        if (name := max(fitting, key=len, default="")) and not re.match(r"/usr/|\.\./\.\./", path):
            found.append(f"{name}:{line}")
    return list(dict.fromkeys(found))


def _report(sentence: str, stack: str, source: Submission) -> bytes:
    """In the form in which the language's crashes give their lines."""
    lines = (f"  at {place}" for place in _places(stack, source.files)[:5])
    return "\n".join([sentence, *lines, ""]).encode()
