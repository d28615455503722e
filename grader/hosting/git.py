"""Reading commits. A student's is never checked out, so no hook, filter or attribute applies."""

import functools
import io
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from grader.errors import MachineError, UsageError
from grader.files import FILE, LINK, SUBMODULE, Item
from grader.text import decode

KINDS = {"120000": LINK, "160000": SUBMODULE}  # By git's modes.
MOST_SECONDS = 120


class Change(NamedTuple):
    path: str
    status: str  # Git's letter: A for added, D for deleted, M or T for modified.
    kind: str
    old_blob: str
    blob: str


class Repository(NamedTuple):
    """Paths are relative to `root`, with bytes that are not UTF-8 spelt as escapes."""

    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Repository":
        """A course may keep its katas/ and submissions/ in a subfolder of the repository."""
        advice = "Run `pr` in a clone of the course's repository."
        up = cls(folder)._git("rev-parse", "--show-cdup", advice=advice).decode().strip()
        return cls(folder if (folder / "katas").is_dir() else (folder / up).resolve())

    def commit(self, ref: str) -> str:
        advice = f"This clone has no commit `{ref}`. Check the name, or `git fetch` it first."
        words = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        return self._git(*words, advice=advice).decode().strip()

    def changes(self, base: str, head: str) -> list[Change]:
        """What `head` changed since it left `base`. A rename is a deletion and an addition."""
        advice = (
            "--base and --head have no commit in common here. If this clone is shallow, run "
            "`git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`."
        )
        fork = self._git("merge-base", base, head, advice=advice).decode().strip()
        options = ("-r", "-z", "--no-renames", "--relative", "--ignore-submodules=none")
        fields = decode(self._git("diff-tree", *options, fork, head)).split("\0")
        changes = []
        for facts, path in zip(fields[:-1:2], fields[1::2], strict=True):
            _, mode, old_blob, blob, status = facts.split()
            changes.append(Change(path, status, KINDS.get(mode, FILE), old_blob, blob))
        return changes

    def files(self, commit: str, folder: str) -> dict[str, Item]:
        files = {}
        for line in decode(self._git("ls-tree", "-rzl", commit, folder)).split("\0")[:-1]:
            facts, _, path = line.partition("\t")
            mode, _, blob, size = facts.split()
            content = functools.partial(lambda blob: io.BytesIO(self.read(blob)), blob)
            files[path] = Item(KINDS.get(mode, FILE), int(size.replace("-", "0")), content)
        return files

    def unpack(self, commit: str, scratch: Path) -> Path:
        """Writes out a commit that is trusted, and returns what stands for `root` there.

        It gets an index and a work tree of its own, so the checkout's attributes have no say.
        """
        asked = self._git("rev-parse", "--absolute-git-dir", "--show-prefix")
        database, prefix = os.fsdecode(asked).split("\n")[:2]
        (tree := scratch / "base").mkdir()
        env = {
            "GIT_DIR": database,
            "GIT_WORK_TREE": str(tree),
            "GIT_INDEX_FILE": f"{scratch}/index",
        }
        Repository(tree)._git("read-tree", commit, env=env)
        Repository(tree)._git("checkout-index", "--all", env=env)
        (tree / prefix).mkdir(parents=True, exist_ok=True)
        return tree / prefix

    def read(self, blob: str) -> bytes:
        return self._git("cat-file", "blob", blob)

    def size(self, blob: str) -> int:
        return int(self._git("cat-file", "-s", blob))

    def _git(self, *words: str, advice: str = "", env: Mapping[str, str] = {}) -> bytes:
        if not (git := shutil.which("git")):
            raise MachineError("`pr` needs git. Install it and put it on your PATH.")
        try:
            done = subprocess.run(
                [git, *words],
                cwd=self.root,
                input=b"",
                capture_output=True,
                timeout=MOST_SECONDS,
                env={**os.environ, **env},
            )
        except subprocess.TimeoutExpired as error:
            raise MachineError(f"`git {words[0]}` took over {MOST_SECONDS} seconds.") from error
        if done.returncode == 0:
            return done.stdout
        reason = decode(done.stderr).strip()
        if advice:
            raise UsageError(f"{advice}\n{reason}".strip())
        raise MachineError(f"`git {words[0]}` failed: {reason}")
