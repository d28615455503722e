"""An assignment's repository, in which only names and contents say what each file is."""

import re
from posixpath import basename, dirname, normpath

from grader.authoring.importing.projects.conventions import matches, pattern, searchable, table
from grader.authoring.importing.projects.project import (
    Files,
    Project,
    ending,
    is_code,
    language_of,
    needed,
    stem,
    words_in,
)
from grader.authoring.importing.projects.without_framework import (
    classroom_cases,
    made_program,
    make_command,
    makefile,
    paired_cases,
)
from grader.authoring.importing.source import CannotImport, listed
from grader.load.languages.table import Language, Languages
from grader.text import decode


def is_test(name: str, content: bytes) -> bool:
    if matches("files.library", name) or matches("files.never_supplied", name):
        return False
    text = searchable(content)
    if matches("tests.certain", text):
        return True
    return matches("tests.named", name) and matches("tests.likely", text)


def read_repository(name: str, every: Files, languages: Languages, notes: list[str]) -> Project:
    files = _innermost(_without_tools(every), languages)
    work, solved = _split_off_solution(files, languages)
    found = _tests(work, languages) or _tests(solved, languages)
    cases, data = ([], {}) if found else paired_cases(work)
    cases = cases or ([] if found else classroom_cases(every, notes))
    command = "" if found or cases else make_command(work)
    if not command:
        _refuse_other_frameworks(work, found, languages)
    if not (found or cases or command):
        return _from_doctests(name, every, files, work, solved, languages)
    code = [path for path in work | solved if not matches("files.library", path)]
    language = language_of(found or code, languages)
    if command:
        found = {p: work[p] for p in work if matches("tests.named", p) and is_code(p, language)}
    work = {path: work[path] for path in work if f"data/{path}" not in data}
    found = {path: content for path, content in found.items() if is_code(path, language)}
    folders = tuple({f"{m[0]}/" for path in found if (m := pattern("tests.folder").match(path))})
    rest = {path: work[path] for path in work if path not in found and path[0] != "."}
    sources = _sources(rest, folders, found, solved, language)
    student, solution = _student_files(sources, solved, found, files, language, notes)
    offered = {path: rest[path] for path in rest if path not in student}
    offered = {
        path: content
        for path, content in offered.items()
        if path in sources or path.startswith(folders) or not _is_stray(path, language)
    }
    given = {path: sources[path] for path in sources if path not in student}
    # Only a linker uses a file that no other names.
    given = {p: given[p] for p in given if language.headers and not matches("files.revealing", p)}
    users = [*found.values(), *student.values(), *solution.values()]
    program = made_program(work) if cases else ""
    if command or program:  # Its scripts may name further files.
        given[makefile(work)] = work[makefile(work)]
        users += needed(offered, [*users, *given.values()], language).values()
    supplied = given | needed(offered, [*users, *given.values()], language)
    supplied |= {p: rest[p] for p in rest if command and matches("tests.folder", p)}
    left = [path for path in rest if path not in supplied and path not in student]
    if left := [p for p in left if is_code(p, language) or p.endswith(".jar")]:
        notes.append(f"Left out, as the tests do not use them: {listed(left)}.")
    tests = found | {
        path: supplied.pop(path) for path in list(supplied) if path.startswith(folders)
    }
    hidden = _hidden(tests, supplied, language, notes)
    if command:
        if hidden:
            notes.append(f"Left out, since `{command}` cannot hide them: {listed(hidden)}.")
        supplied, tests = supplied | tests, {}
    if not student:
        foreign = languages.endings - {*language.endings, *language.headers}
        if others := [path for path in rest if ending(path) in foreign]:
            raise CannotImport(f"its tests are in {language.name}, but {others[0]} is not")
        notes.append("It has no starter, so students begin with no file.")
    title, statement, documents = _statement(name, every | files)
    return Project(
        title=title,
        statement=statement,
        language=language,
        student=student,
        solution=solution,
        tests={path: tests[path] for path in tests if path not in hidden},
        hidden_tests={} if command else hidden,
        supplied={path: supplied[path] for path in supplied if path not in hidden},
        documents=documents | data,
        every=files,
        cases=cases,
        command=command,
        program=program,
        homes=[home for path in found for home in _homes(path, bool(student))],
    )


def _homes(test: str, has_starter: bool) -> list[str]:
    """Where the code that it tests may belong."""
    if "src/test/" in test:
        return [dirname(test).replace("src/test/", "src/main/")]
    if matches("tests.folder", test) or matches("tests.hidden", dirname(test)):
        return [] if has_starter else ["", "src"]
    return [dirname(test)]


def _tests(files: Files, languages: Languages) -> Files:
    endings = languages.endings
    return {
        n: content for n, content in files.items() if ending(n) in endings and is_test(n, content)
    }


def _without_tools(files: Files) -> Files:
    """Without examples, or folders into which packages were installed."""
    found = filter(None, map(pattern("files.no_part").match, files))
    folders = tuple({each[1] or each[2] for each in found})
    return {name: files[name] for name in files if not name.startswith(folders)}


def _under(folder: str, files: Files) -> Files:
    return {name.removeprefix(folder): files[name] for name in files if name.startswith(folder)}


def _innermost(files: Files, languages: Languages) -> Files:
    """A repository may keep its project in a subfolder."""
    tests = [
        name
        for name in _tests(files, languages)
        if not (matches("files.solution_folder", name) or matches("files.starter_folder", name))
    ]
    tops = {dirname(name) for name in files if matches("files.project", name)}
    homes = {
        max((top for top in tops if name.startswith(f"{top}/")), key=len, default="")
        for name in tests
    }
    homes = {home for home in homes if not matches("tests.folder", f"{home}/")}
    if len(homes) > 1 and "" not in homes:
        raise CannotImport(f"it holds several projects. Name one, such as {min(homes)}")
    if len(homes) != 1 or "" in homes:
        return files
    beside = {name: files[name] for name in files if matches("files.solution_folder", name)}
    return beside | _under(f"{homes.pop()}/", files)


def _split_off_solution(files: Files, languages: Languages) -> tuple[Files, Files]:
    """The project as a student has it, and its solution's folder. Each is from its own top."""
    work = dict(files)
    solved: Files = {}
    starter: Files = {}
    endings = languages.endings
    for key, part in (("files.solution_folder", solved), ("files.starter_folder", starter)):
        tops = {m[0] for n in files if ending(n) in endings and (m := pattern(key).match(n))}
        for top in sorted(tops, reverse=True):
            part |= _under(top, files)
            work = {name: work[name] for name in work if not name.startswith(top)}
    return work | starter, solved


def _refuse_other_frameworks(files: Files, tests: Files, languages: Languages) -> None:
    endings = languages.endings
    suspects = tests or {n: files[n] for n in files if ending(n) in endings}
    for framework, sign in table()["tests"]["unsupported"].items():
        for name, content in suspects.items():
            if re.search(sign, searchable(content), re.MULTILINE):
                raise CannotImport(
                    f"{name} uses {framework}, which the grader does not supply. If a command "
                    "runs it and writes JUnit XML, name that under `tests` in a kata.yaml"
                )


def _from_doctests(
    name: str, every: Files, files: Files, work: Files, solved: Files, languages: Languages
) -> Project:
    """Each module that has doctests is both the student's file and its own test."""
    code = {n: work[n] for n in work if ending(n) in languages.endings} or solved
    student = {n: code[n] for n in code if matches("tests.doctest", searchable(code[n]))}
    student = {n: student[n] for n in student if not matches("files.library", n)}
    twins = {n: twin for n in student if (twin := _unsolved_name(n)) != n and twin in student}
    solved = solved | {twin: student.pop(n) for n, twin in twins.items()}
    if marked := [n for n in student if matches("code.unfinished", searchable(student[n]))]:
        student = {n: student[n] for n in marked}
    student = {  # One that another imports is a helper.
        n: content
        for n, content in student.items()
        if marked or stem(n) not in words_in(student[other] for other in student if other != n)
    }
    if not student:
        raise CannotImport("it has no tests that the grader recognises, and no .in files")
    language = language_of(student, languages)
    solution = {path: solved[path] for path in student if path in solved}
    rest = {n: work[n] for n in work if n not in student and not matches("files.revealing", n)}
    title, statement, documents = _statement(name, every | files)
    return Project(
        title=title,
        statement=statement,
        language=language,
        student=student,
        solution=student | solution if solution else {},
        tests={f"doctests/{path}": content for path, content in student.items()},
        hidden_tests={},
        supplied=needed(rest, student.values(), language),
        documents=documents,
        every=files,
    )


def _is_stray(path: str, language: Language) -> bool:
    """Whether a file that is no source of the project's could still be mistaken for one."""
    return is_code(path, language) and not (
        matches("files.library", path) or matches("files.always_supplied", path)
    )


def _sources(
    files: Files, test_folders: tuple[str, ...], tests: Files, solved: Files, language: Language
) -> Files:
    """The code, but for libraries, the tests' helpers, and folders of other attempts."""
    code = {
        name: content
        for name, content in files.items()
        if _is_stray(name, language) and not name.startswith(test_folders)
        if not matches("files.never_supplied", name) and not _is_settings(name)
    }
    words = words_in([*tests.values(), *(code[name] for name in code if "/" not in name)])
    words |= {name.split("/")[0] for name in tests}

    def is_attempt(name: str) -> bool:
        top = name.split("/")[0]
        if top == name or top in words or matches("files.source_folder", name):
            return False
        others = [other for other in (*code, *solved) if not other.startswith(f"{top}/")]
        return basename(name) in map(basename, others) and name not in solved

    return {name: code[name] for name in code if not is_attempt(name)}


def _is_settings(name: str) -> bool:
    return name in ("setup.py", "noxfile.py") or ".config." in name


def _unsolved_name(name: str) -> str:
    return pattern("files.solution_ending").sub("", name)


def _student_files(
    sources: Files, solved: Files, tests: Files, files: Files, language: Language, notes: list[str]
) -> tuple[Files, Files]:
    """The files that a student hands in, and the solution's. Solutions leave `sources`."""
    tested = words_in(tests.values())
    solution = {}
    for name in [name for name in sources if stem(name) not in tested]:
        others = [each for each in sources if each != name and ending(each) == ending(name)]
        if (twin := _unsolved_name(name)) in others:
            solution[twin] = sources.pop(name)
        elif twin != name and basename(twin) == ending(name) and len(others) == 1:
            solution[others[0]] = sources.pop(name)  # Such as solution.py.
    for name, content in solved.items():
        if _is_stray(name, language) and not is_test(name, content):
            name = name if name in sources or stem(name) in tested else _unsolved_name(name)
            alike = [each for each in sources if basename(each) == basename(name)]
            solution[alike[0] if len(alike) == 1 else name] = content
    for name, content in sources.items():
        if (cut := without_solution(content)) != content:
            sources[name], solution[name] = cut, content
    uploaded = pattern("code.uploaded").findall(searchable(files.get("run_autograder", b"")))
    named = [name for name in sources | solution if basename(name) in map(basename, uploaded)]
    changed = [
        name for name in solution if solution[name].split() != sources.get(name, b"").split()
    ]
    names = named or changed or _open_to_change(sources, tested)
    if solution and not (named or changed):
        notes.append("Its solution is the same as its sources.")
    student = {name: sources.get(name, b"") for name in names}
    solution = {name: solution[name] for name in names if name in solution}
    return student, student | solution if solution else {}


def _open_to_change(sources: Files, tested: set[str]) -> list[str]:
    """With no solution to compare, a file is the student's unless something says otherwise."""
    names = [n for n in sources if not matches("code.read_only", searchable(sources[n])[:2000])]
    hinting = [n for n in names if matches("files.revealing", n)]
    plain = [n for n in names if n not in hinting]
    names = plain if any(stem(n) in tested for n in plain) else names
    inside = [name for name in names if matches("files.source_folder", name)]
    return [name for name in names if not inside or name in inside or ending(name) == ".h"]


def without_solution(content: bytes) -> bytes:
    """Some courses keep the solution in the starter, between two comments."""
    kept, is_inside = [], False
    for line in content.splitlines(keepends=True):
        text = searchable(line)
        is_inside = is_inside or matches("code.solution_begins", text)
        if not is_inside:
            kept.append(line)
        is_inside = is_inside and not matches("code.solution_ends", text)
    return b"".join(kept)


def _hidden(tests: Files, supplied: Files, language: Language, notes: list[str]) -> Files:
    """Those named so, and those that compare with a reference, which goes with them."""
    both = tests | supplied
    hidden = {name: both[name] for name in both if matches("tests.hidden", name)}
    shown = [tests[name] for name in tests if name not in hidden]
    hidden = {n: hidden[n] for n in hidden if n in tests or basename(n) not in words_in(shown)}
    oracles = {
        name: content
        for name, content in both.items()
        if is_code(name, language) and matches("files.revealing", name)
        if not is_test(name, content)
    }
    users = {
        name: content
        for name, content in tests.items()
        if name not in hidden | oracles and words_in([content]) & set(map(stem, oracles))
    }
    if users:
        notes.append(
            f"{listed(oracles)} may be a solution, so it is hidden, with the tests that use it: "
            f"{listed(users)}."
        )
    return hidden | oracles | users


def _statement(name: str, files: Files) -> tuple[str, str, Files]:
    """The title, the text, and the pictures and documents that go with it."""
    places = [path for path in files if matches("files.statement", path)]
    places.sort(key=lambda path: ("/" in path, "readme" not in path.lower()))
    text = re.sub(r"\r\n?", "\n", decode(files[places[0]])) if places else ""
    heading = re.search(r"(?m)\A\s*# +(\S.{0,80})$", text)
    links = {normpath(link) for link in re.findall(r'(?:\]\(|src=")([^)"\s#]{1,200})', text)}
    documents = {
        path: content
        for path, content in files.items()
        if matches("files.licence", path) or (path in links and matches("files.document", path))
        if not (matches("files.revealing", path) or matches("tests.hidden", path))
    }
    return heading[1].strip("# ") if heading else name, text, documents
