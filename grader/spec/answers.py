"""The file of an assignment's wordings: what a person has said of each phrase that the judge asked about."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from grader.phrases import Answer, Phrase
from grader.spec.shapes import Key, ListOf, Number, OneOf, Record, Text
from grader.spec.yamlfile import as_yaml, read_yaml

VERSION = 1
FILE = "wordings.yaml"
_HEAD = """\
# What the wordings of students mean. `grade review` adds to this file, and you can change any `means`:
# `same` as the model's line, `wrong`, or `open` to be asked again. {1} and {2} are results, and {_} is another value.
"""
_ROW = Record({
    "program": Key(Text(), "The program that prints it.", required=True),
    "model": Key(Text(), "The model's line.", required=True),
    "student": Key(Text(), "The student's line.", required=True),
    "means": Key(OneOf(("same", "wrong", "open")), "The answer.", required=True),
})  # fmt: skip
_FILE = Record({
    "version": Key(Number(VERSION, VERSION, whole=True), "The version of this format.", required=True),
    "wordings": Key(ListOf(_ROW, most=20_000), "One for each phrase."),
})  # fmt: skip


@dataclass(frozen=True)
class Answered:
    program: str
    phrase: Phrase


Rows = dict[str, Answered]
"""By the key of each phrase."""


def file_beside(spec: Path) -> Path:
    return spec.with_name(f"{spec.stem}.{FILE}")


def read_rows(path: Path) -> Rows:
    """Empty if there is no such file. One that cannot be read raises InputError."""
    if not path.is_file():
        return {}
    rows = _FILE.read(read_yaml(path, "file of wordings"), "the file").get("wordings", ())
    found = (Answered(row["program"], Phrase(row["model"], row["student"], answer=row["means"])) for row in rows)
    return {each.phrase.key_in(each.program): each for each in found}


def answers_in(rows: Mapping[str, Answered]) -> dict[str, Answer]:
    return {key: row.phrase.answer for key, row in rows.items()}


def as_file(rows: Mapping[str, Answered]) -> bytes:
    listed = [
        {"program": row.program, "model": row.phrase.model, "student": row.phrase.student, "means": row.phrase.answer}
        for row in rows.values()
    ]
    return (_HEAD + as_yaml({"version": VERSION, "wordings": listed})).encode()
