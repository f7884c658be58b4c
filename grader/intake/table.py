"""A table in a CSV file or a workbook: finds its sheet or its delimiter, and its header."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.intake.delimited import DELIMITERS, DelimitedText
from grader.intake.encodings import decode_users_file
from grader.intake.rows import Row, Sheet

MAX_BYTES = 50_000_000
_HEADER_WITHIN_ROWS = 30
_OLD_EXCEL_MAGIC = b"\xd0\xcf\x11\xe0"
_ZIP_MAGIC = b"PK\x03\x04"

HeaderFinder = Callable[[Sequence[Row]], tuple[int, int]]
"""From the first rows of a sheet to how much one of them looks like the header (0 if none does), and its place."""


@dataclass(frozen=True)
class Table:
    """A header and the rows below it, with the sheet that they were read from."""

    path: Path
    header: tuple[str, ...]
    rows: tuple[Row, ...]
    sheet: Sheet
    notices: tuple[str, ...]
    above: tuple[Row, ...] = ()
    """The rows above the header, such as a title."""

    @property
    def is_workbook(self) -> bool:
        return not isinstance(self.sheet, DelimitedText)


def table_in(data: bytes, path: Path, find_header: HeaderFinder, hint: str) -> Table:
    """The sheet with the likeliest header, in the bytes of this file. `hint` says in a refusal what it needs."""
    sheets, notices = _sheets(data, path)

    def likelihood(sheet: Sheet) -> tuple[int, int]:
        head = sheet.rows(_HEADER_WITHIN_ROWS)
        score, at = find_header(head)
        # Between delimiters that do equally well, the one that makes more cells is the right one.
        width = len(head[at].cells) if score and isinstance(sheet, DelimitedText) else 0
        return score, width

    def has_header(sheet: Sheet) -> bool:
        score, _ = likelihood(sheet)
        return score > 0

    sheet = max(sheets, key=likelihood, default=None)
    if sheet is None or not has_header(sheet):
        raise InputError(f"{path} has no header row that names students", hint)
    _, header_at = find_header(sheet.rows(_HEADER_WITHIN_ROWS))
    all_rows = sheet.rows()
    header, *rows = all_rows[header_at:]
    if isinstance(sheet, DelimitedText):
        _refuse_split_cells(path, header, rows, sheet.delimiter)
    elif sum(map(has_header, sheets)) > 1:
        notices += (f"{path.name} has students on several sheets. Only sheet {sheets.index(sheet) + 1} was read.",)
    return Table(path, header.cells, tuple(rows), sheet, notices, tuple(all_rows[:header_at]))


def _sheets(data: bytes, path: Path) -> tuple[Sequence[Sheet], tuple[str, ...]]:
    """Every way to read the file as a sheet, and the notices about its encoding."""
    if data.startswith(_OLD_EXCEL_MAGIC):
        raise InputError(f"{path} is an old or an encrypted Excel workbook", "save it as .xlsx or CSV")
    if data.startswith(_ZIP_MAGIC):
        from grader.intake.workbook import read_worksheets  # slow to import, and not in the kit

        return read_worksheets(data, path), ()
    decoded = decode_users_file(data, path)
    return [DelimitedText(decoded, delimiter) for delimiter in DELIMITERS], decoded.notices


def _refuse_split_cells(path: Path, header: Row, rows: Sequence[Row], delimiter: str) -> None:
    for row in rows:
        is_too_wide = any(row.cells[len(header.cells) :])
        has_open_quote = any(cell.startswith('"') and cell.count('"') == 1 for cell in row.cells)
        if is_too_wide or has_open_quote:
            raise InputError(
                f"{path}:{row.line}: this row has more cells than the header, or a quote that is never closed",
                f"put a name that holds `{delimiter}` in double quotes",
            )
