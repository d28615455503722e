"""Whether a framework is installed, and works."""

from grader import cache
from grader.kinds.suites.adapter import Files, adapter_for
from grader.kinds.suites.frameworks import Framework
from grader.kinds.suites.session import Session
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.result import Verdict
from grader.run.compiler import CompileError, broken_tools
from grader.run.program import Program
from grader.run.sandbox.modes import Sandbox
from grader.run.toolchain import TOOL_LIMITS, find_toolchain


def self_test(framework: Framework, language: Language, sandbox: Sandbox) -> None:
    """Raises MachineError unless it runs a test that is known to pass. A success is remembered."""
    variant = framework.variant_of(language)
    tools = find_toolchain(variant, sandbox)
    if framework.self_test:
        key = "framework works", framework, tools.identity(), sandbox.mode
        cache.remember(key, lambda: _try(framework, language, variant, sandbox))


def _try(framework: Framework, language: Language, variant: Language, sandbox: Sandbox) -> bool:
    adapter, main = adapter_for(framework), f"program{language.endings[0]}"
    source = Submission(language, main, {main: b""})
    samples = {name: text.encode() for name, text in framework.self_test.items()}
    tests = {
        n: samples[n] for n, text in framework.self_test.items() if adapter.holds_tests(n, text)
    }
    files = Files(tests, {name: samples[name] for name in samples if name not in tests})
    try:
        with Program(adapter.wrap(source, files), sandbox) as program:
            session = Session(adapter, files, source, (), program.run, TOOL_LIMITS)
            session.finish()
    except CompileError as error:
        raise broken_tools(variant, str(error)) from error
    found = [*session.broken.values(), *session.fatal.values(), *session.verdicts.values()]
    failures = [each.error for each in found if each.verdict != Verdict.PASSED]
    if failures or not found:
        raise broken_tools(variant, "\n".join(failures))
    return True
