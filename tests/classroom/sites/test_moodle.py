"""Moodle's folders, its grading worksheet, and what it takes back."""

import zipfile
from datetime import datetime

import pytest

from grader.classroom.sites.roster import Column, Dates
from tests.classroom.support import (
    ROSTER,
    column,
    returned,
    roster_of,
    run_class,
    sheet,
    taken_in,
    text,
    uploaded,
)
from tests.support import DOUBLE, make_kata, write

WORKSHEET = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 5,Ann Ash,Submitted,Team A,,20.00
Participant 6,Bo Birch,Submitted,Team A,,20.00
Participant 7,Cy Cedar,No submission,Team B,,20.00
"""


def test_every_member_of_a_moodle_team_gets_its_work_and_nobody_else():
    files = {"Team A_7_assignsubmission_file/a.py": DOUBLE}
    assert set(taken_in(files, WORKSHEET)[0]) == {"Participant 5", "Participant 6"}
    german = WORKSHEET.replace("Participant ", "Teilnehmer/in").replace("20.00", '"20,00"')
    german = german.replace(german.splitlines()[0], "ID,Name,Status,Mannschaft,Note,Bestwertung")
    assert set(taken_in(files, german)[0]) == {"Teilnehmer/in5", "Teilnehmer/in6"}
    found, enrolment = taken_in(files, "id,name\n7,Cy Cedar\n")
    assert not found and "7 is Cy Cedar" in enrolment.unmatched["Team A_7_assignsubmission_file"]


@pytest.mark.parametrize("person", ["Cy Cedar", "Cedar Cy", "Team B-Cy Cedar", "Participant"])
def test_a_moodle_participant_is_known_by_number_if_the_name_agrees(person):
    files = {f"{person}_7_assignsubmission_file/a.py": DOUBLE}
    assert set(taken_in(files, WORKSHEET.replace("Group", "Room"))[0]) == {"Participant 7"}


def test_a_teams_file_holds_no_members_own_comment_but_their_mail_does():
    make_kata()
    roster = WORKSHEET.replace("Status", "Email address").replace("Submitted", "a@example.org", 1)
    write(".", {"in/Team A_7_assignsubmission_file/a.py": DOUBLE, "roster.csv": roster})
    write(".", {"adjust.csv": "student,comment,private\nAnn Ash,Well led,Ill in May\n"})
    run_class("--roster", "roster.csv", "--adjust", "adjust.csv")
    with zipfile.ZipFile("out/feedback.zip") as archive:
        (returned,) = map(archive.read, archive.namelist())
    assert b"100%" in returned and b"Well led" not in returned
    mail = sheet("mail.csv")[0]
    assert (mail["name"], mail["email"], mail["double"]) == ("Ann Ash", "a@example.org", "20 of 20")
    assert "Well led" in mail["feedback"] and "Ill in May" not in text("mail.csv")


def test_a_moodle_worksheet_gets_its_grade_column_filled():
    make_kata()
    roster = "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Sam Lee,,20.00\n"
    write(".", {"roster.csv": roster, "in/Sam Lee_7_assignsubmission_file/a.py": DOUBLE})
    run_class("--roster", "roster.csv")
    assert [row["Grade"] for row in sheet("upload.csv")] == ["20"]


def test_a_german_worksheet_gives_times_and_goes_back_as_it_came():
    make_kata()
    roster = """\
        ID,Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Texteingabe,Bewertet,Kommentar
        Teilnehmer/in7,Zoë Li,,,"10,00",Ja,"Dienstag, 2. Februar 2027, 00:00",=1+1,-,- good names
        Teilnehmer/in8,Bo Oh,,,"10,00",Ja,-,,-,
        """
    write(".", {"roster.csv": roster, "in/Zoë Li_7_assignsubmission_file/a.py": DOUBLE})
    write(".", {"adjust.csv": "student,score\nBo Oh,EX\n"})
    options = ("--due", "2027-02-01 23:59", "--late", "25%", "--adjust", "adjust.csv")
    assert "Enter by hand" in run_class(*ROSTER, *options).stdout
    assert uploaded("Bewertung") == ["7.5", ""] and list(column().values()) == ["75", "EX"]
    assert (uploaded("Kommentar")[0], uploaded("Texteingabe")[0]) == ("- good names", "'=1+1")


# Each is the word for a participant, the headings, "no", and a day of February with a time.
LANGUAGES = [
    (
        "Participant ",
        "Identifier,Full name,Status,Allow submissions from,Due date,Cut-off date,Grade,"
        "Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Notes",
        "No",
        "Friday, {} February 2027, 9:26 PM",
    ),
    (
        "Participante",
        "Identificador,Nome,Situação,De,Entrega,Limite,Nota,Máxima,Alterável,Envio,Avaliado,Notas",
        "Não",
        "sexta-feira, {} fev. 2027, 21:26",
    ),
    (
        "参加者",
        "ID,氏名,状態,開始,終了,遮断,評点,最大,変更,提出,評定,備考",
        "いいえ",
        "2027年 02月 {}日(金) 21:26",
    ),
]


@pytest.mark.parametrize("language", LANGUAGES, ids=["en", "pt", "ja"])
@pytest.mark.parametrize("most", ["10.00", "10,00", "10", "10,0", "10,000"])
def test_a_worksheet_gives_each_students_dates_in_any_language(language, most):
    word, headings, no, time = language
    rows = [
        f'{word}1,Ann,Sent,,"{time.format(8)}",,,"{most}",Y,"{time.format(5)}",-,',
        f'{word}2,Bo,"Sent - Until: {time.format(9)}",,,,,"{most}",Y,"{time.format(6)}",-,',
        f'{word}3,Cy,None,,,,7,"{most}",{no},-,"{time.format(7)}",',
    ]
    roster = roster_of("\n".join([headings, *rows]))
    day = {n: datetime(2027, 2, n, 21, 26) for n in range(5, 10)}
    dates = [Dates(day[5], day[8]), Dates(day[6], None, day[9]), Dates()]
    assert list(map(roster.dates, (2, 3, 4))) == dates
    assert roster.marks_column == 6 and roster.number(roster.assignment(6).most) == 10
    grade = Column("", False, 10)
    assert [roster.accepts(line, grade, 10) for line in (2, 4)] == [True, False]
    assert not roster.accepts(2, grade, 10.5)


def test_the_sites_extension_saves_the_penalty():
    make_kata()
    _, headings, _, time = LANGUAGES[0]
    rows = [
        f'Participant 1,Ann,"Sent - Until: {time.format(5)}",,,,,10.00,Yes,"{time.format(5)}",-,',
        f'Participant 2,Bo,Sent,,"{time.format(4)}",,,10.00,Yes,"{time.format(5)}",-,',
    ]
    write("in", {f"{who}_assignsubmission_file/a.py": DOUBLE for who in ("Ann_1", "Bo_2")})
    write(".", {"roster.csv": "\n".join([headings, *rows])})
    run_class(*ROSTER, "--due", "2027-02-01", "--late", "10%/day")
    assert uploaded("Grade") == ["10", "9"]


def test_the_time_of_marking_never_stands_in_for_one_that_cannot_be_read():
    headings = "ID,Nimi,Tila,Arvosana,Maksimi,Muutos,Palautus,Arvioitu,Palaute\n"
    row = 'Osallistuja1,Ann,,,"10,00",K,1. helmikuuta 2027 21:26,2027-03-01 10:00,'
    assert roster_of(headings + row).dates(2) == Dates()


def test_a_scale_takes_only_its_own_grades():
    roster = roster_of('Identifier,Full name,Grade,Scale\nParticipant 1,Ann,,"0\n1\n2"')
    grade = Column("Grade", False, 2)
    assert [roster.accepts(2, grade, mark) for mark in (1.33, 2.0)] == [False, True]


def test_a_blind_worksheet_has_no_names():
    roster = roster_of('Identificador,Estado,Nota,Máxima\nParticipante7,Enviado,,"10,00"')
    assert (roster.site, roster.full_name(2)) == ("Moodle", "")


def test_a_team_with_one_member_on_the_roster_is_still_a_team():
    make_kata()
    write("in", {f"{t}_assignsubmission_file/a.py": DOUBLE for t in ("Team B_3", "Default group")})
    roster = WORKSHEET.replace("Team A", "Default group")
    write(".", {"roster.csv": roster, "adjust.csv": "student,comment\nCy Cedar,Get well\n"})
    run_class(*ROSTER, "--adjust", "adjust.csv")
    ((name, content),) = returned().items()
    assert name == "Team B_3_assignsubmission_file/feedback.md"
    assert b"100%" in content and b"Get well" not in content and b"Cedar" not in content
