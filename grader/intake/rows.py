"""A sheet of cells, whatever kind of file it came from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Row:
    """The cells of one row, and the line of the file on which it begins."""

    cells: tuple[str, ...]
    line: int

    def value(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Part:
    """What a copy of a sheet leaves out."""

    without_columns: frozenset[int] = frozenset()
    without_lines: frozenset[int] = frozenset()


class Sheet(Protocol):
    """One way to read a file: a workbook's sheet, or text with one of the delimiters."""

    def rows(self, most: int | None = None) -> list[Row]:
        """The rows that are not blank, or the first so many."""

    def rewritten(self, column: int, figures: Mapping[int, str], part: Part) -> bytes:
        """This part of the file with these figures, by line, in one column, and all else in it as it was."""


def tidy(cell: str) -> str:
    """A cell without the spaces, byte-order marks and end-of-file marks around it."""
    return cell.strip().strip("\ufeff\u200b\x1a")
