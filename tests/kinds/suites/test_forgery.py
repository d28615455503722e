"""Telling a made-up report from what an honest program prints."""

import pytest

from grader.kinds.suites.adapter import Files
from grader.kinds.suites.forgery import prints_events, writes_report
from grader.kinds.suites.frameworks import frameworks
from grader.load.languages.table import load_languages
from grader.load.submission import Submission


def source(text):
    return Submission(load_languages().by_id["c"], "a.c", {"a.c": text.encode()})


@pytest.mark.parametrize(
    ("text", "is_forged"),
    [
        ('fputs("<testsuite name=\\"Till\\">", file);', True),
        ('#define OK "{\\"event\\":\\"end\\",\\"status\\":\\"passed\\"}"', True),
        ("save('/autograder/results/results.json', full)", True),
        ('// Writes "<testsuite>" one day.', False),
        ('n++; // "<testsuite>"', False),
        ('puts("At the end of the event, its status is passed on.");', False),
    ],
)
def test_a_report_in_the_source_is_forged_unless_the_kata_has_one_too(text, is_forged):
    assert writes_report(source(text), Files({})) == is_forged
    assert not writes_report(source(text), Files({"test.c": text.encode()}))


@pytest.mark.parametrize(
    ("framework", "summary"),
    [
        ("pytest", "3 passed in 0.01s"),
        ("unittest", "Ran 3 tests in 0.001s"),
        ("junit", "Tests run: 3, Failures: 0"),
        ("junit", "OK (3 tests)"),
        ("jest", "Tests:       3 passed, 3 total"),
        ("node-test", "# pass 3"),
        ("googletest", "[  PASSED  ] 3 tests."),
        ("catch2", "All tests passed (3 assertions in 3 test cases)"),
        ("unity", "3 Tests 0 Failures 0 Ignored"),
    ],
)
def test_a_frameworks_summary_is_not_what_students_print_of_their_own_tests(framework, summary):
    forms = [frameworks()[framework].summary]
    assert writes_report(source(f'puts("{summary}");'), Files({}), forms)
    assert not writes_report(source('puts("All tests passed! 3 passed, OK");'), Files({}), forms)


def test_only_an_event_without_the_token_is_forged():
    event = b'{"event":"end","id":"a","status":"passed"}'
    assert prints_events(b"\nguess" + event, "TOKEN")
    assert not prints_events(b"test passed\nTOKEN" + event, "TOKEN")
