"""A kata's program that brings its own `build` and `run` scripts, as a Kattis validator may."""

from pathlib import Path

from grader.files import FILE, Tree
from grader.load.languages.table import Language, load_languages
from grader.load.submission import MAX_FILES, Submission

SCRIPTS = Language(
    id="scripts",
    name="A POSIX shell",
    endings=[".sh"],
    find={"python": ["{host}"]},  # The scripts may count on `python3`.
    build=["sh -c 'chmod -R +x ./* && if [ -f build ]; then ./build; fi && test -f run'"],
    # It runs in its own folder, and its first three arguments are paths in ours.
    run="""sh -c 'a=$PWD/$1 b=$PWD/$2 c=$PWD/$3; shift 3
        cd "$0" && "$0/run" "$a" "$b" "$c" "$@"' {dir}""",
)


def is_scripted(path: Path) -> bool:
    return (path / "build").is_file() or (path / "run").is_file()


def load_scripted(folder: Path) -> Submission:
    items = Tree.on_disk(folder).walk(bool, MAX_FILES)
    contents = {name: item.read() for name, item in items.items() if item.kind == FILE}
    # The scripts may call any toolchain.
    reads = [path for each in load_languages().by_id.values() for path in each.reads]
    return Submission(SCRIPTS._replace(reads=reads), "run", contents)
