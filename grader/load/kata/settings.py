"""What kata.yaml's keys mean together, and beside the kata's files and cases."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from grader.errors import Fault, suggestion
from grader.load.kata.cases import Case
from grader.load.kata.formats import Rule, rules_in
from grader.load.languages.harnesses import rules_for
from grader.load.languages.table import Languages
from grader.load.yaml.shapes import Entry


class Settings:
    """Making one, and each method, adds what is wrong to `faults`."""

    def __init__(
        self, folder: Path, keys: Entry, languages: Languages, faults: list[Fault]
    ) -> None:
        self.folder, self.keys, self.languages, self.faults = folder, keys, languages, faults
        known = languages.by_id
        for key in keys.keys() & {"languages", "solution_language", "validator_language"}:
            for name in keys[key] if key == "languages" else [keys[key]]:
                if name not in known:
                    self.complain(key, f"there is no language `{name}`. {suggestion(name, known)}")
        if "checker" in keys and "validator" in keys:
            self.complain("validator", "a kata has a `checker` or a `validator`, not both.")
        forbid, require = rules_in(keys.get("forbid", ())), rules_in(keys.get("require", ()))
        for rule in (rule for rule in require if {rule, Rule(rule.word)} & {*forbid}):
            self.complain("require", f"`{rule.word}` is both forbidden and required.")
        for key, rules in (("forbid", forbid), ("require", require)):
            for name in dict.fromkeys(rule.function for rule in rules if rule.function):
                if not re.fullmatch(r"(\w+\.)?\w+", name):
                    advice = "Write it as in `total: [loops]` or `Stack.push: [loops]`."
                    self.complain(key, f"`{name}` is not the name of a function. {advice}")
        for name in keys.get("languages", ()) if forbid or require else ():
            if name in known and not rules_for(known[name], languages):
                self.complain("languages", f"`forbid` and `require` cannot be checked in `{name}`.")

    def complain(self, key: str, message: str) -> None:
        self.faults.append(Fault(self.folder / "kata.yaml", self.keys.lines[key], message))

    def path(self, key: str, default: str = "") -> Path | None:
        path: Path = self.folder / self.keys.get(key, default)
        if key in self.keys and not path.exists():
            self.complain(key, f"there is no `{self.keys[key]}` in the kata's folder.")
        return path if (key in self.keys or default) and path.exists() else None

    def check_groups(self, cases: Sequence[Case]) -> None:
        needs = self.keys.get("needs", {})
        known = self.keys.get("groups") or {case.group for case in cases}
        named = dict.fromkeys(itertools.chain(needs, *needs.values()), "needs")
        for key in ("all_or_nothing", "stop_at_failure"):
            named |= dict.fromkeys(self.keys.get(key, ()), key)
        for name in sorted(named.keys() - set(known)):
            key = named[name]
            self.complain(key, f"there is no group `{name}`. {suggestion(name, known)}")

    def check_order(self, cases: Sequence[Case]) -> None:
        if not self.keys.keys() & {"checker", "validator"}:
            return
        message = "`any_order` has no effect where a checker or a validator decides. Keep one."
        if self.keys.get("any_order"):
            self.complain("any_order", message)
        self.faults += [case.fault(message) for case in cases if case.any_order]
