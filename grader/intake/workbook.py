"""An .xlsx workbook. This is the one module that imports openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import openpyxl
from openpyxl.cell.cell import MergedCell

from grader.errors import InputError
from grader.intake.rows import Part, Row, tidy

_MAX_UNPACKED_BYTES = 500_000_000
_LITERAL_TEXT = re.compile(r'"[^"]*"|\\.')


@dataclass(frozen=True)
class Worksheet:
    """One sheet of a workbook. The whole file is kept, so that it can be written back."""

    workbook: bytes
    title: str
    values: tuple[Row, ...]

    def rows(self, most: int | None = None) -> list[Row]:
        return list(self.values[:most])

    def rewritten(self, column: int, figures: Mapping[int, str], part: Part) -> bytes:
        is_whole = part == Part()  # if not, a formula could lose its cells, and so gives way to its value
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(io.BytesIO(self.workbook), rich_text=True, data_only=not is_whole)
        for line, figure in figures.items():
            cell = book[self.title].cell(line, column + 1)
            if isinstance(cell, MergedCell) or "%" in cell.number_format:
                raise InputError(
                    f"cell {cell.coordinate} of the workbook is merged with another, or shows a percentage",
                    "give each student a cell of their own, formatted as a number",
                )
            cell.value = float(figure.replace(",", "."))
        for line in sorted(part.without_lines, reverse=True):
            book[self.title].delete_rows(line)
        for at in sorted(part.without_columns, reverse=True):
            book[self.title].delete_cols(at + 1)
        data = io.BytesIO()
        book.save(data)
        return data.getvalue()


def read_worksheets(data: bytes, path: Path) -> list[Worksheet]:
    """The sheets that are not hidden, with the values that their formulas last had."""
    try:
        if _unpacked_bytes(data) > _MAX_UNPACKED_BYTES:
            raise InputError(f"{path} unpacks to more than {_MAX_UNPACKED_BYTES // 10**6} MB")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which play no part here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs state them wrongly
                lines = enumerate(sheet.iter_rows(), 1)
                rows = (
                    Row(tuple(_text(each.value, each.number_format) for each in cells), line) for line, cells in lines
                )
                sheets.append(Worksheet(data, sheet.title, tuple(row for row in rows if any(row.cells))))
            return sheets
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise InputError(f"{path} is not a whole .xlsx workbook", "save it again, as .xlsx or CSV") from error


def _unpacked_bytes(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())


def _text(value: object, number_format: str | None) -> str:
    """A percentage is what it shows, and not the hundredth of that which the file holds."""
    if isinstance(value, int | float) and "%" in _LITERAL_TEXT.sub("", number_format or ""):
        return f"{value * 100:.12g}%"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else tidy(str(value))
