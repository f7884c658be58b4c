"""One invented class, as each course system would hand it over."""

import io
import tarfile
import zipfile

from helpers import model, whole_model

WORK = {
    "jane": whole_model(),
    "richard": whole_model() | {"roll.c": model("roll", "i < 5", "i < 6")},
    "zoe": {"roll.c": model("roll")},
}
SCORES = {"Jane Doe": 100, "Richard Roe": 91, "Zoë O'Poe-Low": 30}
PEOPLE = {
    "jane": ("Jane", "Doe", "jdoe", 4101),
    "richard": ("Richard", "Roe", "r_roe", 4102),
    "zoe": ("Zoë", "O'Poe-Low", "zpoe", 4103),
}
BROKEN = "this was my first try"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content.encode())
            archive.addfile(member, io.BytesIO(content.encode()))
    return data.getvalue()


def _each(path):
    return {
        path(*PEOPLE[who], name, 880000 + at): text
        for who, files in WORK.items()
        for at, (name, text) in enumerate(files.items())
    }


def _canvas(first, last, login, id, name, attachment):
    squashed = "".join(filter(str.isalpha, last + first)).lower()
    return f"{squashed}_{'LATE_' * (id == 4102)}{id}_{attachment}_{name.replace('craps', 'craps-1')}"


def _blackboard():
    files = _each(lambda first, last, login, id, name, _: f"Lab_5_{login}_attempt_2026-03-02-21-14-07_{name}")
    for first, last, login, _ in PEOPLE.values():
        files[f"Lab_5_{login}_attempt_2026-03-02-21-14-07.txt"] = (
            f"Name: {first} {last} ({login})\r\nAssignment: Lab_5\r\n"
        )
    return files | {"Lab_5_jdoe_attempt_2026-03-01-09-00-00_roll.c": BROKEN}


def _brightspace(joint):
    files = _each(
        lambda first, last, login, id, name, _: f"{id + 6000}-500001 - {first} {last} - Dec 5, 2026 926 PM{joint}{name}"
    )
    return files | {f"10101-500001 - Jane Doe - Dec 5, 2026 1149 AM{joint}roll.c": BROKEN, "index.html": "<html>"}


def _gradescope():
    files = _each(lambda first, last, login, id, name, _: f"assignment_7_export/submission_{id * 3}/{name}")
    entries = [
        f"submission_{id * 3}:\n  :submitters:\n  - :name: {first} {last}\n    :sid: 's{id}'\n    :email:"
        f" {login}@example.edu\n  :created_at: 2026-03-02 21:14:07.123456000 Z\n  :score: 0.0\n  :history: []\n"
        for first, last, login, id in PEOPLE.values()
    ]
    return files | {"assignment_7_export/submission_metadata.yml": "---\n" + "...\n".join(entries)}


def _moodle(joint):
    return _each(
        lambda first, last, login, id, name, _: f"{first} {last}_{id + 1420}_assignsubmission_file{joint}{name}"
    )


LAYOUTS = {
    "canvas": ("Canvas", _each(_canvas)),
    "moodle-4": ("Moodle", _moodle("/")),
    "moodle-3": ("Moodle", _moodle("_/")),
    "moodle-flat": ("Moodle", _moodle("_")),
    "blackboard": ("Blackboard", _blackboard()),
    "brightspace": ("Brightspace", _brightspace("/")),
    "brightspace-flat": ("Brightspace", _brightspace(" - ")),
    "gradescope": ("Gradescope", _gradescope()),
    "git": (
        "git clones",
        _each(lambda first, last, login, id, name, _: f"craps-lab-{login}/{name}")
        | {f"craps-lab-{login}/.git/roll.c": BROKEN for _, _, login, _ in PEOPLE.values()},
    ),
    "plain": ("plain folders", _each(lambda first, last, login, id, name, _: f"{login}/lab6/{name}")),
    "archives": (
        "plain folders",
        {"jdoe.zip": zipped(WORK["jane"]), "r_roe.tar.gz": tarred(WORK["richard"]), "zpoe/in.zip": zipped(WORK["zoe"])},
    ),
}
ROSTER = (
    "username,first name,last name,section\n"
    + "".join(f"{login},{first},{last},Lab {'AB'[id % 2]}\n" for first, last, login, id in PEOPLE.values())
    + "amoe,Ann,Moe,Lab A\n"
)

# Each gradebook, with {} where a score belongs. Ann Moe handed in nothing and has a grade already.
GRADEBOOKS = {
    "canvas": (
        "utf-8-sig",
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (90209),Craps (90210)\n,,,,,,Manual Posting\n"
            '    Points Possible,,,,,10.00,100.00\n"Doe, Jane",4101,s001,jdoe,Lab A,9.00,{}\n'
            '"Roe, Richard",4102,s002,r_roe,Lab A,EX,{}\n"O\'Poe-Low, Zoë",4103,s003,zpoe,Lab B,,{}\n'
            '"Moe, Ann",4104,s004,amoe,Lab B,,55.00\n"Student, Test",9,,,Lab A,,\n'
        ),
    ),
    "moodle-4": (
        "utf-8",
        (
            'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback'
            ' comments"\r\n"Participant 5521","Jane Doe",jd@example.edu,Submitted,{},100.00,-,"two\r\nlines,'
            ' ""quoted"""\r\n"Participant 5522","Richard Roe",rr@example.edu,Submitted,{},100.00,-,\r\n"Participant'
            ' 5523","Zoë O\'Poe-Low",zp@example.edu,Submitted,{},100.00,-,\r\n"Participant 5524","Ann'
            ' Moe",am@example.edu,"No submission",55.00,100.00,-,'
        ),
    ),
    "blackboard": (
        "utf-16",
        (
            '"Last Name"\t"First Name"\t"Username"\t"Craps [Total Pts: 100 Score]'
            ' |664617"\n"Doe"\t"Jane"\t"jdoe"\t"{}"\n'
            '"Roe"\t"Richard"\t"r_roe"\t"{}"\n"O\'Poe-Low"\t"Zoë"\t"zpoe"\t"{}"\n"Moe"\t"Ann"\t"amoe"\t"55.00"\n'
        ),
    ),
    "brightspace": (
        "cp1252",
        (
            "OrgDefinedId,Username,Last Name,First Name,Craps Points Grade <Numeric MaxPoints:100 Weight:5>,End-of-Line"
            " Indicator\n"
            "#2001,#jdoe,Doe,Jane,{},#\n#2002,#r_roe,Roe,Richard,{},#\n#2003,#zpoe,O'Poe-Low,Zoë,{},#\n#2004,#amoe,Moe,Ann,55,#\n"
        ),
    ),
}
