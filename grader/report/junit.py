"""The report as JUnit XML: a suite for each submission, a test for each case."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.messages import _
from grader.report import Options, table, wording
from grader.report.escaping import inert, one_line, printable
from grader.result import Result, Verdict

COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(results: Sequence[Result], options: Options) -> str:
    root = Element("testsuites")
    root.extend([_suite(result) for result in results])
    for submission, reason, _points in options.refused:
        name = one_line(submission)
        suite = SubElement(root, "testsuite", name=name)
        test = SubElement(suite, "testcase", classname=name, name="submission")
        SubElement(test, "error", message=_("Could not be graded")).text = printable(reason)
    for element in (root, *root):
        for count, tag in COUNTS.items():
            element.set(count, str(len(list(element.iter(tag)))))
    indent(root)
    return inert(tostring(root, "us-ascii", xml_declaration=True).decode()) + "\n"


def _suite(result: Result) -> Element:
    name = one_line(wording.subject(result))
    suite = Element("testsuite", name=name)
    properties = SubElement(suite, "properties")
    for key in ("score", "language", "sandbox", "kata_hash"):
        SubElement(properties, "property", name=key, value=one_line(str(getattr(result, key))))
    # Many viewers show only a failure's text, so the first failure repeats the report.
    report = advice = table.render([result], Options())
    for case in result.cases:
        test = SubElement(suite, "testcase", classname=name, name=one_line(case.name))
        if not case.hidden:
            test.set("time", f"{case.seconds:.3f}")
        verdict = case.verdict.value
        if case.verdict == Verdict.SKIPPED:
            SubElement(test, "skipped")
        elif case.verdict != Verdict.PASSED:
            failure = SubElement(test, "failure", type=verdict, message=verdict)
            if not case.hidden:
                failure.text, advice = advice, ""
    SubElement(suite, "system-out").text = report
    return suite
