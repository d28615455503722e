"""Korean on terminals and pipes that are not UTF-8."""

import io
from unittest import mock

import pytest

from grader import messages
from grader.report import terminal


def shown(encoding, text, is_terminal=False):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    stream.isatty = lambda: is_terminal
    with mock.patch("sys.stdout", stream), messages.speaking(KOREAN):
        terminal.prepare_streams()
        terminal.show(text, end="")
    return stream.buffer.getvalue()


KOREAN = messages.Locale(("ko",), (messages.LOCALES / "ko.po",))


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "utf-8"])
def test_a_stream_that_has_no_korean_gets_utf_8(monkeypatch, encoding):
    monkeypatch.setenv("LC_ALL", "C")
    assert shown(encoding, "점수 █") == "점수 █".encode()


def test_a_korean_pipe_keeps_its_code_page():
    assert shown("cp949", "“점수” █░") == '"점수" #.'.encode("cp949")


@pytest.mark.parametrize(("code_page", "text"), [(949, "점수 #|"), (437, "점수 █│")])
def test_a_windows_console_gets_no_drawing_that_it_would_widen(monkeypatch, code_page, text):
    monkeypatch.delenv("WT_SESSION", raising=False)
    with mock.patch("ctypes.windll", create=True) as windows, mock.patch("sys.platform", "win32"):
        windows.kernel32.GetConsoleOutputCP.return_value = code_page
        assert shown("utf-8", "점수 █│", is_terminal=True) == text.encode()
