"""Writes a lost file of decisions anew, from what the results show of it.

That is needed when a named file is gone, and the folder has no copy of it, as under manifest 1.
"""

import csv
import io
import json
from collections.abc import Iterator, Mapping

from grader.marks import bonus
from grader.marks.stored import Absent, Override, Results, Summary
from grader.marks.tables import COLUMNS, cells_of


def recovered_table(path: str, results: Results) -> bytes:
    """The rows that counted, from the table that the results know by this path."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    for student in results.submissions:
        writer.writerows(cells_of(student.id, row) for row in student.adjustments if path in row.tables)
    return text.getvalue().encode("utf-8-sig")


def recovered_overrides(results: Results, still_there: Mapping[str, Override]) -> bytes:
    """Whatever the results' overrides say, and the files that are still there do not."""
    lines = ["students:"]
    students: list[Summary | Absent] = [*results.submissions, *results.absent]
    for student in students:
        id = student.person.id
        said = set(_settings(still_there.get(id, Override())))
        if lost := [each for each in _settings(student.override or Override()) if each not in said]:
            lines += [f"  {_as_yaml(id)}:", *(f"    {setting}" for setting in lost)]
    return "".join(f"{line}\n" for line in lines).encode()


def _settings(override: Override) -> Iterator[str]:
    entry: dict[str, object] = {
        "score": override.score,
        "comment": override.comment or None,
        "excused": override.excused or None,
        "gradebook_id": override.gradebook_id or None,
    }
    entry |= bonus.written_override(override)
    return (f"{key}: {_as_yaml(value)}" for key, value in entry.items() if value is not None)


def _as_yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
