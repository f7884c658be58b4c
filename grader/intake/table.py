"""A CSV file as spreadsheets save it, with the place of each cell so that one can be rewritten alone."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from grader.errors import InputError
from grader.files import read_limited
from grader.text import encoding_of

MAX_BYTES = 50_000_000
_HEADER_WITHIN_ROWS = 30


@dataclass(frozen=True)
class Cell:
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class Row:
    cells: tuple[Cell, ...]
    line: int

    def value(self, column: int | None) -> str:
        return self.cells[column].value if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    path: Path
    header: tuple[str, ...]
    rows: tuple[Row, ...]
    delimiter: str
    text: str
    mark: bytes
    codec: str

    def rewritten(self, column: int, values: Mapping[Row, str]) -> bytes:
        """The file with these cells changed, and every other byte as it was."""
        pieces, position = [], 0
        for row in (each for each in self.rows if each in values):
            value, missing = values[row], column - len(row.cells) + 1
            cell = row.cells[column] if missing <= 0 else Cell("", row.cells[-1].end, row.cells[-1].end)
            if self.text.startswith('"', cell.start, cell.end) or self.delimiter in value:
                value = f'"{value}"'
            pieces += [self.text[position : cell.start], self.delimiter * missing, value]
            position = cell.end
        return self.mark + "".join([*pieces, self.text[position:]]).encode(self.codec)


def read_table(path: Path, what: str, header_score: Callable[[Sequence[str], Sequence[str]], int], hint: str) -> Table:
    """The delimiter and the header row are those that `header_score`, given a row and the next, likes best."""
    data = read_limited(path, MAX_BYTES, what)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path} is a spreadsheet workbook", "save it as CSV")
    mark, codec = encoding_of(data)
    try:
        text = data[len(mark) :].decode(codec)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} begins as {codec} text but does not go on as such", "save it again as CSV") from error
    choices = []
    for delimiter in ",;\t|":
        head = [[cell.value for cell in row.cells] for row in islice(_rows(text, delimiter), _HEADER_WITHIN_ROWS)]
        for at, (titles, below) in enumerate(zip(head, [*head[1:], []], strict=False)):
            choices.append((header_score(titles, below), -at, len(titles), delimiter))
    score, above, _, delimiter = max(choices, default=(0, 0, 0, ","), key=lambda choice: choice[:3])
    if not score:
        raise InputError(f"{path} has no header row that names students", hint)
    header, *rows = list(_rows(text, delimiter))[-above:]
    for row in rows:
        if any(cell.value for cell in row.cells[len(header.cells) :]) or any(
            c.value.startswith('"') and c.value.count('"') == 1 for c in row.cells
        ):
            raise InputError(
                f"{path}:{row.line}: this row has more cells than the header, or a quote that is never closed",
                f"put a name that holds `{delimiter}` in double quotes",
            )
    return Table(path, tuple(cell.value for cell in header.cells), tuple(rows), delimiter, text, mark, codec)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """The `csv` module does not tell where a cell stands."""
    separator = re.escape(delimiter)
    cell = re.compile(rf'( *"((?:[^"]|"")*)" *|[^{separator}\r\n]*)({separator}|\r\n|\r|\n|\Z)')
    cells: list[Cell] = []
    line = first_line = 1
    for match in cell.finditer(text):
        value = match[1] if match[2] is None else match[2].replace('""', '"')
        cells.append(Cell(value.strip().strip("\ufeff\u200b\x1a"), match.start(1), match.end(1)))
        line += len(re.findall(r"\r\n|\r|\n", match[0]))
        if match[3] != delimiter:
            if any(each.value for each in cells):
                yield Row(tuple(cells), first_line)
            cells, first_line = [], line
