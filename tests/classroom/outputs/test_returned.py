"""feedback.zip."""

import io
import zipfile
from pathlib import Path

import pytest

from tests.classroom.support import ROSTER, canvas, returned, run_class, text, zipped
from tests.support import DOUBLE, make_kata, write


def test_feedback_goes_back_under_the_names_that_the_sites_take():
    make_kata()
    write("in", {"lee_LATE_1_20_a.py": DOUBLE, "Cy Cedar_7_assignsubmission_file/a.py": DOUBLE})
    run_class()
    with zipfile.ZipFile("out/feedback.zip") as archive:
        assert archive.read("lee_LATE_1_20_feedback.md").decode() == text("feedback/lee_1.md")
        assert b"100%" in archive.read("Cy Cedar_7_assignsubmission_file/feedback.md")


@pytest.mark.parametrize("options", [ROSTER, ()])
def test_a_file_that_a_team_may_read_holds_nobodys_own_mark_or_comment(options):
    canvas()
    write("in", {"ash_1_10_a.py": DOUBLE, "birchbo_2_12_a.zip": zipped({"a.py": DOUBLE})})
    Path("in/birch_LATE_2_11_a.py").unlink()
    write(".", {"adjust.csv": "student,add,comment\n1,-30,Get well\n2,,Neat\n"})
    said = run_class(*options, "--adjust", "adjust.csv").stdout
    team = returned()["ash_1_10_feedback.md"].decode()
    assert "100%" in team and not any(word in team for word in ("Get well", "Final mark", "Ann"))
    assert "as a team may read the file" in said and "Get well" in text("mail.csv")
    with zipfile.ZipFile(io.BytesIO(returned()["birchbo_2_12_feedback.zip"])) as inner:
        assert (b"Neat" in inner.read("feedback.md")) == bool(options)
