"""The marker's own table: the only file that the desk writes.

Each change reads the table anew under a lock, and replaces it whole. So a kill leaves the old table or the new one, and
nothing is lost that a second desk or a spreadsheet has saved since. Rows and columns that we do not know stay.
"""

import contextlib
import csv
import fcntl
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.files import DRAFT, write_whole
from grader.intake.delimited import DelimitedText
from grader.marks.files import TABLES
from grader.marks.manifest import STATE
from grader.marks.summary import file_name
from grader.marks.tables import COLUMNS, Entry, entries_in, open_table, titles_of

Cells = Mapping[str, str]
"""A row as it stands in the file, by the titles of its columns."""


@dataclass(frozen=True)
class ChangedRows:
    added: tuple[Cells, ...]
    removed: tuple[Cells, ...]


@dataclass
class _Sheet:
    above: list[Sequence[str]]
    """Any rows above the header."""
    header: list[str]
    rows: list[tuple[Sequence[str], Entry | None]]
    delimiter: str = ","

    def cells_of(self, row: Sequence[str]) -> Cells:
        return {title: cell for title, cell in zip(titles_of(self.header), row, strict=False) if cell}

    def append(self, cells: Cells) -> None:
        self.header += [title for title in cells if title not in titles_of(self.header)]
        self.rows.append(([cells.get(title, "") for title in titles_of(self.header)], None))


class OwnTable:
    def __init__(self, home: Path, marker: str) -> None:
        self.name = f"{TABLES}/{file_name(marker.lower())}.csv"
        """Its path from the output folder."""
        self._home = home

    @property
    def path(self) -> Path:
        return (self._home / self.name).resolve()

    def change(self, added: Sequence[Cells], is_replaced: Callable[[Entry], bool]) -> ChangedRows:
        with self._editing() as sheet:
            removed = [sheet.cells_of(row) for row, entry in sheet.rows if entry and is_replaced(entry)]
            sheet.rows = [(row, entry) for row, entry in sheet.rows if not (entry and is_replaced(entry))]
            if not added and not removed:
                raise InputError("your table has no such row, so there is nothing to take back")
            for cells in added:
                sheet.append(cells)
        return ChangedRows(tuple(added), tuple(removed))

    def undo(self, change: ChangedRows) -> None:
        """Raises InputError if a row that it added has been changed or removed since."""
        with self._editing() as sheet:
            present = [sheet.cells_of(row) for row, _ in sheet.rows]
            if not all(cells in present for cells in change.added):
                raise InputError("that cannot be undone, since the same rows have been changed elsewhere")
            sheet.rows = [each for each, cells in zip(sheet.rows, present, strict=True) if cells not in change.added]
            kept = [cells for cells in present if cells not in change.added]
            for cells in change.removed:
                if cells not in kept:
                    sheet.append(cells)

    @contextlib.contextmanager
    def _editing(self) -> Iterator[_Sheet]:
        path = self.path
        for folder in (path.parent, self._home / STATE):
            folder.mkdir(exist_ok=True)
        with (self._home / STATE / "tables.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            sheet = _read(path)
            yield sheet
            mode = path.stat().st_mode & 0o777 if path.exists() else 0o644
            drafts = self._home / STATE if path.is_relative_to(self._home) else path.parent
            for folder in (self._home / STATE, self._home / TABLES):
                for left_by_a_kill in folder.glob(f"{DRAFT}*"):
                    left_by_a_kill.unlink()
            write_whole(path, _as_csv(sheet), mode, durable=True, drafts=drafts)


def _read(path: Path) -> _Sheet:
    if not path.exists() or not path.stat().st_size:
        return _Sheet([], list(COLUMNS), [])
    table = open_table(path, path.read_bytes())
    if not isinstance(table.sheet, DelimitedText):
        raise InputError(f"{path} is a workbook under the name of a CSV file", "give it the ending .xlsx")
    entries = {entry.row.line: entry for entry in entries_in(table)}
    rows: list[tuple[Sequence[str], Entry | None]] = [(row.cells, entries.get(row.line)) for row in table.rows]
    return _Sheet([row.cells for row in table.above], list(table.header), rows, table.sheet.delimiter)


def _as_csv(sheet: _Sheet) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=sheet.delimiter).writerows([*sheet.above, sheet.header, *(row for row, _ in sheet.rows)])
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")  # Excel needs the mark
