"""Brightspace's names and its export of grades."""

from datetime import datetime

import pytest

from grader.classroom.sites.brightspace import Brightspace
from tests.classroom.support import ROSTER, USES_HELPER, column, run_class, sheet, taken_in, text
from tests.support import DOUBLE, make_kata, write

BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator
#31,#mo,O'Neil,Mary-Ann,#
#77,#sl1,Lee,Sam,#
#78,#sl2,Lee,Sam,#
"""


def test_brightspace_keeps_the_files_that_were_not_handed_in_again():
    first, second = (f"5-90 - Sam Lee - Feb {day}, 2027 926 PM" for day in (9, 10))
    files = {f"{first}/a.py": USES_HELPER, f"{first}/helper.py": "", f"{second}/helper.py": "N = 2"}
    assert taken_in(files)[0] == {"Sam Lee_5": {"a.py": USES_HELPER, "helper.py": "N = 2"}}


def test_brightspace_is_matched_by_name_and_namesakes_are_not_guessed():
    names = ("77-9 - Mary-Ann ONeil", "5-9 - Sam Lee")
    found, enrolment = taken_in(
        {f"{n} - Feb 1, 2027 926 PM/a.py": DOUBLE for n in names}, BRIGHTSPACE
    )
    assert set(found) == {"31"} and list(enrolment.unmatched.values()) == [
        "Two students have this name."
    ]


def test_brightspaces_export_keeps_its_end_of_line():
    make_kata()
    heading = "double Points Grade <Numeric MaxPoints:8 Weight:5>"
    roster = f"Username,Last Name,First Name,{heading},Quiz Points Grade,End-of-Line Indicator\n"
    write(".", {"roster.csv": roster + "#sl,Lee,Sam,,3,#\n"})
    write("in", {"5-9 - Sam Lee - Feb 1, 2027 926 PM/a.py": DOUBLE})
    run_class(*ROSTER)
    assert text("upload.csv").splitlines()[1] == "#sl,Lee,Sam,8,#"


@pytest.mark.parametrize(
    ("who", "student"),
    [("78 - Sam Lee", "78"), ("Sam Lee - sl1", "sl1"), ("Team 4 - Mary-Ann ONeil", "31")],
)
def test_an_id_or_a_group_may_stand_beside_the_name(who, student):
    files = {f"5-9 - {who}- Feb 1, 2027 926 PM - a.py": DOUBLE}
    assert taken_in(files, BRIGHTSPACE)[0] == {student: {"a.py": DOUBLE}}


@pytest.mark.parametrize(
    "when", ["Feb 1, 2027 926 PM", "1 févr. 2027 2126", "2027-02-01 2126", "01-Feb-2027 9_26 PM"]
)
def test_the_time_is_read_in_each_format(when):
    name = f"5-9 - 2031 - Sam Lee - {when} - lab - 2027.py"
    upload = Brightspace().read_entry(name, name, False)
    assert (upload.person, upload.name) == ("Sam Lee", "lab - 2027.py")
    assert upload.time == datetime(2027, 2, 1, 21, 26)


def test_a_data_file_that_is_handed_in_later_joins_the_program():
    make_kata()
    first, second, third = (f"5-90 - Sam Lee - Feb {day}, 2027 926 PM" for day in (1, 2, 9))
    main = "print(int(open('n.txt').read()) * int(input()))"
    write("in", {f"{first}/a.py": main, f"{second}/n.txt": "2", f"{third}/report.pdf": ""})
    run_class("--due", "2027-02-03", "--late", "10%")
    assert column() == {"Sam Lee_5": "100"}


def test_a_translated_export_goes_back_with_its_ids_and_its_end():
    make_kata()
    headings = "Identifiant,Nom de famille,Prénom,double Note <Numérique Points max:7,5>,Fin"
    write(".", {"roster.csv": headings.replace(",", ";").replace("7;5", "7,5") + "\n#8;Li;Zoé;;#"})
    write("in", {"5-9 - Zoé Li - 1 févr. 2027 2126/a.py": DOUBLE})
    run_class(*ROSTER, "--column", "double Note")
    assert text("upload.csv").splitlines()[1].split(",")[::2] == ["#8", "#"]
    assert list(sheet("upload.csv")[0].values())[-2] == "7.5"


def test_the_end_of_line_is_added_where_it_was_cut_off():
    make_kata()
    write(".", {"roster.csv": "Username,Quiz Points Grade\nsl,3\n", "in/sl.py": DOUBLE})
    run_class(*ROSTER)
    assert text("upload.csv").splitlines() == [
        "Username,double Points Grade,End-of-Line Indicator",
        "sl,100,#",
    ]
