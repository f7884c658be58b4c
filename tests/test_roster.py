import pytest
from helpers import FILES, write

from grader.errors import InputError
from grader.intake.matching import with_roster
from grader.intake.roster import read_roster
from grader.intake.values import Download, Person, Submission

CLEAN = "id,name,section\n007,Zoë Poe,Lab A\n4102,Richard Roe,Lab B\n"


def roster(tmp_path, content):
    return read_roster(write(tmp_path, {"roster.csv": content}) / "roster.csv")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-8-sig").replace(b"\n", b"\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("id,name,section", " Student ID , FULL NAME ,Section"),
        CLEAN.replace("\n", "\n,,\n\n"),
        "Class list, spring\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("007", '="007"').replace("4102", "4102.0"),
        CLEAN.replace("\n", ",,\n"),
        "section,last name,first name,id\nLab A,Poe,Zoë,007\nLab B,Roe,Richard,4102",
    ],
)
def test_a_roster_is_read_however_it_was_saved(tmp_path, content):
    people = [person for _, person in roster(tmp_path, content).people]
    assert people == [Person("007", "Zoë Poe", "Lab A", ("007",)), Person("4102", "Richard Roe", "Lab B", ("4102",))]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("007,Zoë Poe\n", "no header row"),
        ("id,name\n", "no students"),
        (b"PK\x03\x04", "workbook"),
        (CLEAN.replace("Richard Roe", "Roe, Richard"), "roster.csv:3: this row has more cells"),
        (CLEAN.replace("Richard Roe", '"Richard'), "roster.csv:3"),
    ],
)
def test_an_ambiguous_roster_names_its_cause(tmp_path, content, words):
    with pytest.raises(InputError, match=words):
        roster(tmp_path, content)


def matched(tmp_path, content, *authors, system="plain folders"):
    download = with_roster(Download(system, tuple(Submission(each, ()) for each in authors)), roster(tmp_path, content))
    return [each.person.section or each.look[0] for each in download.submissions], [each.id for each in download.absent]


def test_it_never_guesses_between_two_people(tmp_path):
    twins = "id,name,section\n1,Jane Doe,A\n2,Jane Doe,B\n3,Ann Moe,C\n"
    assert matched(tmp_path, twins, Person("x", "Jane Doe")) == (
        ["it could be any of the people on lines 2, 3 of roster.csv"],
        ["3"],
    )
    assert matched(tmp_path, twins, Person("2", "Jane Doe", keys=("2",))) == (["B"], ["1", "3"])
    assert "could be any" in matched(tmp_path, twins, Person("1", "Ann Moe", keys=("1",)))[0][0]
    found, _ = matched(tmp_path, twins, Person("x", "Ann Moe"), Person("y", "Moe, Ann"))
    assert all("and another submission" in each for each in found)


def test_a_namesake_with_another_canvas_id_is_not_matched(tmp_path):
    export = 'Student,ID,Section\n"Doe, Jane",4999,A\n'
    found, absent = matched(tmp_path, export, Person("4101", "doejane", keys=("4101",)), system="Canvas")
    assert (found, absent) == (["it matches nobody in roster.csv"], ["4999"])


def test_ids_match_across_case_zeros_and_addresses(tmp_path):
    content = "id,email,section\n7,a@example.edu,A\n8,JDoe@example.edu,B\n"
    assert matched(tmp_path, content, Person("007", keys=("007",)), Person("jdoe", keys=("jdoe",))) == (["A", "B"], [])


def test_the_order_of_a_name_tells_two_people_apart(tmp_path):
    content = 'name,section\n"Wei, Li",A\nWei Li,B\n'
    assert matched(tmp_path, content, Person("1", "Li Wei"), Person("2", "Wei Li")) == (["A", "B"], [])


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ((FILES / "roster-mac-roman.csv").read_bytes(), "José Müller"),
        ((FILES / "roster-cp1250.csv").read_bytes(), "Łukasz Dvořák"),
        *(
            (f"id,name\njdoe,{name}\n".encode(codec), name)
            for name, codec in (("Иван Петров", "cp1251"), ("山田太郎", "cp932"), ("王小明", "gbk"))
        ),
    ],
)
def test_an_older_encoding_is_read_and_the_guess_is_shown(tmp_path, content, name):
    download = with_roster(Download("plain folders", ()), roster(tmp_path, content))
    assert download.absent[0].name == name and name in download.notices[0]


def test_a_title_that_looks_like_a_header_is_not_taken_for_it():
    assert [person.id for _, person in read_roster(FILES / "roster-title-row.csv").people] == ["jdoe", "rroe"]


def test_a_student_is_not_taken_for_the_header(tmp_path):
    content = "First Name,Last Name,Username,Role\nJane,Doe,jdoe,Student\nSid,Sample,ssample,Student\n"
    assert [person.id for _, person in roster(tmp_path, content).people] == ["jdoe", "ssample"]


@pytest.mark.parametrize("group", ["A", "Jane"])
def test_a_groups_name_inside_a_students_name_is_still_the_groups(tmp_path, group):
    content = f"Identifier,Full name,Group\nParticipant 11,Jane A. Doe,B\nParticipant 12,Rick Roe,{group}\n"
    assert matched(tmp_path, content, Person("11", group, keys=("11",)), system="Moodle") == ([group], ["11"])
