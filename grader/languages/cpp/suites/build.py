"""Builds a suite in C or C++, so that a test file which cannot be built costs no other.

    build.py NUMBER COMPILER WORDS...    compiles that test file, within a time limit of its own
    build.py link COMPILER WORDS...      compiles the rest, and links

Each test file becomes an executable of its own, unless it needs another. The adapter writes the
plan. If no file can be built, each failure is printed under the names of those that it costs.
Otherwise the failures are left in a file, for events.c to report.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

FOLDER, OBJECTS = ".tests", ".tests/objects"
PREFIX = "_" if sys.platform == "darwin" else ""  # Of every symbol.
UNDEFINED, STRONG = "Uwv", "TDBRSG"  # The letters that nm gives to symbols.
HARNESS = re.compile(r"\b_?kata_(start|step|end|finish)\b")
MISSING = re.compile(r"(?m)(?:([\w.+-]+:\d+): |:\(\S*\): )(undefined reference to .*)")


class Source:
    """Its `role` is `test`, `student` or `support`."""

    def __init__(
        self, number: int, name: str, role: str, flags: list[str], needs: list[str]
    ) -> None:
        self.name, self.role, self.flags = name, role, flags
        self.needs = needs  # The student's sources whose headers it includes.
        self.object, self.log = f"{OBJECTS}/{number}.o", f"{OBJECTS}/{number}.log"
        self.used: set[str] = set()
        self.defined: set[str] = set()
        self.strong: set[str] = set()

    @property
    def has_main(self) -> bool:
        return f"{PREFIX}main" in self.strong

    def errors(self) -> str:
        if os.path.exists(self.object):
            return ""
        with open(self.log, encoding="utf-8") as file:
            return file.read()


class Compiler:
    """A command that builds a whole program, taken apart."""

    def __init__(self, words: list[str], flags: list[str]) -> None:
        words = [each for word in words for each in _expanded(word)]
        if "-o" in words:
            del words[words.index("-o") : words.index("-o") + 2]
        self.objects = [word for word in words if word.endswith(".o")]
        self.libraries = [word for word in words if re.search(r"^-(l|L|Wl,)|\.a$", word)]
        self.command = [word for word in words if word not in self.objects + self.libraries] + flags
        self.without_standard = [word for word in self.command if not word.startswith("-std=")]

    def compile(self, source: Source) -> None:
        has_standard = any(flag.startswith("-std=") for flag in source.flags)
        command = self.without_standard if has_standard else self.command
        path = f"./{source.name}" if source.name.startswith(("-", "@")) else source.name
        with open(source.log, "w", encoding="utf-8") as log:
            log.write(_run([*command, *source.flags, "-c", path, "-o", source.object]))

    def link(self, files: list[str], libraries: list[str], target: str) -> str:
        inputs = [*self.objects, *files, *libraries, *self.libraries]
        return _run([*self.without_standard, *inputs, "-o", target])


def _expanded(word: str) -> list[str]:
    if not word.startswith("@"):
        return [word]
    with open(word[1:], encoding="utf-8") as file:
        return shlex.split(file.read())


def _run(command: list[str]) -> str:
    """What it printed, if it failed. A tool that was killed ends the build."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode < 0:
        os.kill(os.getpid(), -done.returncode)
    if re.search(r"(?m)^\S+: (fatal error: Killed signal|.*terminated with signal 9)", done.stderr):
        _give_up(done.stderr)
    return (done.stderr or f"{command[0]}: {done.returncode}") if done.returncode else ""


def _give_up(printed: str) -> None:
    print(printed, file=sys.stderr)
    sys.exit(1)


def read_symbols(sources: list[Source]) -> None:
    by_object = {source.object: source for source in sources}
    listing = subprocess.run(["nm", "-A", "-P", "-g", *by_object], capture_output=True).stdout
    for path, symbol, letter in re.findall(r"(?m)^(\S+): (\S+) (\w)", os.fsdecode(listing)):
        source = by_object[path]
        (source.used if letter in UNDEFINED else source.defined).add(symbol)
        if letter in STRONG:
            source.strong.add(symbol)


def with_needs(first: list[Source], sources: list[Source], hooks: list[str]) -> list[Source]:
    """Those, and the sources that define what they use, as a linker would take from an archive.

    `hooks` are the functions that the framework calls, which the course's support may define.
    """
    chosen = list(first)
    while True:
        missing = {name for each in chosen for name in each.used}
        missing -= {name for each in chosen for name in each.defined}
        unhooked = {PREFIX + name for name in hooks} - {n for each in chosen for n in each.strong}
        offers = {"student": missing, "support": missing | unhooked, "test": missing}
        for source in sources:
            exported = source.strong if source.role == "test" else source.defined
            if source not in chosen and exported & offers[source.role]:
                chosen.append(source)
                break
        else:
            return chosen


def with_others(first: list[Source], others: list[Source]) -> list[Source]:
    """Those, and each of the others that defines nothing a second time."""
    chosen = list(first)
    for source in others:
        if source not in chosen and not any(source.strong & each.strong for each in chosen):
            chosen.append(source)
    return chosen


def plain(printed: str) -> str:
    """A linker names a missing function once for each use, among the paths of its own files."""
    places = {what: place for place, what in reversed(MISSING.findall(printed))}
    lines = [f"{place or 'ld'}: error: {what}\n" for what, place in reversed(places.items())]
    return "".join(lines) or re.sub(rf"{OBJECTS}/\d+\.o:? ?", "", printed)


class Build:
    def __init__(self, words: list[str]) -> None:
        with open(f"{FOLDER}/plan.json", encoding="utf-8") as file:
            self.plan = json.load(file)
        self.sources = [Source(n, **fields) for n, fields in enumerate(self.plan["sources"])]
        self.tests = [source for source in self.sources if source.role == "test"]
        self.compiler = Compiler(words, self.plan["flags"])
        self.failures: dict[str, str] = {}  # By test file.
        self.linked: list[str] = []
        self.defeat = ""  # A key of `defeat.REASONS`.
        # The compiler takes one in place of the header beside it, if that makes no difference.
        for link, target in self.plan["precompiled"].items():
            if not os.path.lexists(link):
                os.symlink(os.path.abspath(target), link)

    def finish(self) -> None:
        for source in self.sources:
            if not os.path.exists(source.log):
                self.compiler.compile(source)
        for test in self.tests:
            needed = [each for each in self.sources if each.name in test.needs]
            if errors := "".join(each.errors() for each in needed) or test.errors():
                self.failures[test.name] = errors
        sound = [s for s in self.sources if not (s.errors() or s.name in self.failures)]
        if any(test in sound for test in self.tests):
            read_symbols(sound)
            self.defeat = self._defeat(sound)
            for program in reversed(self._programs(sound)):  # Each names the one after it.
                self._link(program, sound)
        shutil.rmtree(OBJECTS)
        for path in {*self.plan["precompiled"], *self.plan["precompiled"].values()}:
            os.remove(path)
        if not self.linked:
            for errors in dict.fromkeys(self.failures.values()):
                names = [name for name in self.failures if self.failures[name] == errors]
                print("".join(f"{name}:\n" for name in names) + errors, file=sys.stderr)
            sys.exit(1)
        os.rename(f"{FOLDER}/{self.linked[-1]}", f"{FOLDER}/program")
        with open(f"{FOLDER}/unbuilt", "w", encoding="utf-8") as file:
            file.writelines(f"{name}\0{text[:4000]}\0" for name, text in self.failures.items())

    def _defeat(self, sound: list[Source]) -> str:
        """Symbols show what the code reaches for, however its source disguises that."""
        defined = {name for each in sound for name in each.defined}
        foreign = {each.name: " ".join(each.used - defined) for each in sound}
        if any(map(HARNESS.search, foreign.values())):
            return "report"
        apart = " ".join(foreign.get(name, "") for name in self.plan["without_framework"])
        return "runner" if re.search(self.plan["framework_symbols"], apart) else ""

    def _programs(self, sound: list[Source]) -> list[list[Source]]:
        tests = [test for test in self.tests if test in sound]
        has_one_main = sum(test.has_main for test in tests) == 1
        is_joint = self.plan["joint"] or (has_one_main and self.plan["shares_main"])
        programs: list[list[Source]] = []
        for test in sorted(tests, key=lambda test: not test.has_main):
            if not any(test in program for program in programs):
                first = with_others([test], tests if is_joint and not programs else [])
                programs.append(self._with_needs(first, sound))
        return sorted(programs, key=lambda program: self.sources.index(program[0]))

    def _with_needs(self, tests: list[Source], sound: list[Source]) -> list[Source]:
        always = [each for each in sound if each.name in self.plan["always"]]
        candidates = sorted(sound, key=lambda each: each.role == "test")
        return with_needs([*tests, *always], candidates, self.plan["hooks"])

    def _link(self, needed: list[Source], sound: list[Source]) -> None:
        """A student's file that nothing calls may still register itself, so it is tried too."""
        tests = [test.name for test in self.tests if test in needed]
        settings = self._settings(tests, "".join(self.linked[-1:]))
        name = f"program{len(self.linked)}"
        whole = with_others(needed, [each for each in sound if each.role == "student"])
        for chosen in (whole, needed) if whole != needed else (needed,):
            has_framework = any(each.name in self.plan["frameworks"] for each in chosen)
            files = [*self.plan["harness"], *([] if has_framework else self.plan["framework"])]
            files += [settings, *(each.object for each in self.sources if each in chosen)]
            printed = self.compiler.link(files, self.plan["libraries"], f"{FOLDER}/{name}")
            if not printed:
                self.linked.append(name)
                return
        uncompiled = "".join(each.errors() for each in self.sources if each not in self.tests)
        named = [each for each in tests if f"{os.path.basename(each)}:" in printed] or tests
        self.failures.update(dict.fromkeys(named, uncompiled or plain(printed)))
        if others := [each for each in needed if each.name in tests and each.name not in named]:
            left = [each for each in sound if each.name not in named]
            self._link(self._with_needs(others, left), left)

    def _settings(self, tests: list[str], following: str) -> str:
        """An object file with what events.c needs to know."""

        def literal(text: str) -> str:
            return '"' + "".join(f"\\{byte:03o}" for byte in os.fsencode(text)) + '"'

        def array(names: list[str]) -> str:
            return "{" + "".join(f"{literal(name)}, " for name in names) + "0}"

        path = f"{OBJECTS}/settings"
        with open(f"{path}.c", "w", encoding="utf-8") as file:
            file.write(
                f"const char *const kata_test_files[] = {array(tests)};\n"
                f"const char *const kata_student_files[] = {array(self.plan['student_files'])};\n"
                f"const char kata_next[] = {literal(following)};\n"
                f"const char kata_defeat[] = {literal(self.defeat)};\n"
            )
        if printed := _run([self.compiler.command[0], "-xc", "-c", f"{path}.c", "-o", f"{path}.o"]):
            _give_up(printed)
        return f"{path}.o"


def main() -> None:
    step, *words = sys.argv[1:]
    os.makedirs(OBJECTS, exist_ok=True)
    build = Build(words)
    if step == "link":
        build.finish()
    else:
        build.compiler.compile(build.tests[int(step)])


if __name__ == "__main__":
    main()
