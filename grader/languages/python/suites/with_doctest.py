"""Runs the kata's docstrings against the student's modules, one test for each."""

import ast
import importlib
import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.languages.python.suites.harness import Harness


def run_doctests(harness: "Harness") -> None:
    if not harness.plan["doctests"]:
        return
    import doctest  # It is slow to import.

    class Runner(doctest.DocTestRunner):
        """It keeps the fields of the `end` event."""

        def outcome(self, text: str, names: dict[str, Any], name: str) -> dict[str, Any]:
            self.told: dict[str, Any] = {"status": "passed"}
            self.run(doctest.DocTestParser().get_doctest(text, names, name, None, 0), out=len)
            return self.told

        def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
            self.told = {"status": "failed", "message": f">>> {example.source}"}
            self.told |= {"expected": example.want.rstrip(), "actual": got.rstrip()[:4000]}

        def report_unexpected_exception(self, out: Any, test: Any, example: Any, info: Any) -> None:
            self.told = harness.described(info[1])
            self.told["message"] = f">>> {example.source}{self.told['message']}"

    def compile_watched(text: str, file: str, mode: str, *flags: Any) -> Any:
        tree: Any = harness.watch.instrumented(ast.parse(text, file, mode))
        return compile(tree, file, mode, *flags)

    vars(doctest)["compile"] = compile_watched
    runner = Runner(verbose=False, optionflags=doctest.FAIL_FAST)
    for file, docstrings in harness.plan["doctests"].items():
        is_main = len(harness.plan["doctests"]) == 1 or file.endswith(
            f"{harness.plan['module']}.py"
        )
        stem = os.path.basename(file).removesuffix(".py")
        module = harness.plan["module"] if is_main and harness.plan["module"] else stem
        try:
            harness.importer.is_testing = False
            names = {} if harness.only_lists else vars(importlib.import_module(module))
        except Exception as error:
            harness.emit("broken", file=file, **harness.described(error))
            continue
        for name, line, text in docstrings:
            about = harness.identify(file, f"{stem}::{name}" if name else stem, None, line)
            examples = doctest.DocTestParser().get_examples(text)
            is_skipped = all(each.options.get(doctest.SKIP) for each in examples)
            if about["id"] not in harness.left_out and not is_skipped:
                harness.start(about, None)
                told = (
                    {"status": "passed"}
                    if harness.only_lists
                    else runner.outcome(text, dict(names), name)
                )
                harness.emit("end", id=about["id"], **told)
    harness.emit("end", id="canary", status=runner.outcome(">>> 1\n2\n", {}, "canary")["status"])
