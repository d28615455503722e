"""What a harness's response means for a case."""

from grader.judge.verdicts import Reply, why_failed
from grader.kinds.calls.exceptions import Fit, fit, is_deliberate
from grader.kinds.calls.protocol import Response
from grader.kinds.calls.values import in_python_terms
from grader.load.kata.cases import Case
from grader.load.languages.harnesses import harness_for
from grader.load.languages.table import Language
from grader.load.raised import Raised
from grader.load.values import MOST_DEPTH, MOST_DIGITS, read_value
from grader.messages import N_, _
from grader.run.sandbox.box import Run

TOO_LARGE = {"depth": N_("<nested too deeply>"), "digits": N_("<a number with too many digits>")}
UNFIT = {
    Fit.EARLY: N_("The exception comes too early. Only the last line of this call should fail."),
    Fit.PLACEHOLDER: N_("That exception only says that the function is still to be written."),
    Fit.ACCIDENT: N_(
        "This call should be refused on purpose, with an exception of your own. This is a crash."
    ),
}


def reply_to(case: Case, response: Response, run: Run, language: Language) -> Reply:
    """Its answer is spelt as the case's is, wherever the difference is only the language's."""
    harness, thrown = harness_for(language.id), response.exception
    answer, problem = response.value, response.problem
    if not response.finished:
        problem = "exit" if run.ok else ""
    elif problem in TOO_LARGE:
        answer, problem = _(TOO_LARGE[problem]), ""
    elif thrown:
        answer = _as_answer(case, response, language)
    elif not harness.native:
        expected = case.expected.output.text() if case.expected else ""
        answer = in_python_terms(expected, answer, harness.loose)
    return Reply(
        answer,
        response.printed,
        response.printed_on_loading,
        changed=response.changed,
        deliberate=bool(thrown and is_deliberate(thrown, harness)),
        problem=problem,
        function=response.function,
        loaded=response.loaded,
    )


def why_unfit(case: Case, response: Response, language: Language) -> str:
    """Why an exception counts as a crash although the case asks for one. Empty if it does not."""
    if not (case.raised and response.exception):
        return ""
    sentence = UNFIT.get(fit(response.exception, case, language.id, harness_for(language.id)))
    return _(sentence) if sentence else ""


def _as_answer(case: Case, response: Response, language: Language) -> str:
    """Answers are compared as text, so only an exception that fits may be spelt as if it did."""
    assert response.exception
    harness, name = harness_for(language.id), response.exception.classes[0]
    how = fit(response.exception, case, language.id, harness) if case.raised else None
    if how is Fit.RIGHT:
        return case.answer.text()
    if how in UNFIT or response.problem == "exit":
        return ""
    return str(Raised(name, thrown=bool(how) and not harness.native))


def why_unusable(response: Response, reply: Reply, run: Run) -> str:
    """Why the solution's reply cannot be taken for the right answer, if it cannot."""
    if response.problem == "depth":
        return _("its value nests more than {most} deep, which is the limit", most=MOST_DEPTH)
    if response.problem == "digits":
        return _("its value has over {most} digits, which is the limit", most=f"{MOST_DIGITS:,}")
    if reply.problem in ("missing", "library"):
        return _("it has no `{name}`", name=reply.function)
    if reply.problem == "arguments":
        return _("its `{name}` takes other arguments", name=reply.function)
    if response.exception and not reply.problem:  # A mistyped call must not become the answer.
        if response.exception.early:
            return _("it raises {name} before the last line", name=response.exception.classes[0])
        return "" if reply.deliberate else why_failed(run)
    if not reply.answer:
        return _("it returns nothing")
    try:
        read_value(reply.answer)
    except ValueError:
        return _("it returns {value}, which is no plain value", value=reply.answer[:60])
    return ""
