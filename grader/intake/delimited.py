"""A CSV file as spreadsheets save it. One cell can be rewritten, and every other byte stays."""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from grader.intake.encodings import Decoded
from grader.intake.rows import Row, tidy

DELIMITERS = ",;\t|"
_MOST_REMEMBERED_TEXTS = 32
_LINE_END = re.compile(r"\r\n|\r|\n")

Span = tuple[int, int]
"""Where a cell starts and ends in the text, its quotes included."""


@dataclass(frozen=True)
class DelimitedText:
    """The text of a file, read as a sheet with one delimiter."""

    decoded: Decoded
    delimiter: str

    def rows(self, most: int | None = None) -> list[Row]:
        if most is None:
            return list(_all_rows(self))
        return [row for row, _ in islice(self._placed_rows(), most)]

    def rewritten(self, column: int, figures: Mapping[int, str]) -> bytes:
        text = self.decoded.text
        pieces: list[str] = []
        copied_to = 0
        for row, spans in self._placed_rows():
            if row.line not in figures:
                continue
            if column < len(spans):
                start, end = spans[column]
                padding = ""
            else:
                _, end = spans[-1]
                start = end
                padding = self.delimiter * (column - len(spans) + 1)
            figure = figures[row.line]
            was_quoted = text.startswith('"', start, end)
            if was_quoted or self.delimiter in figure:
                figure = f'"{figure}"'
            pieces += [text[copied_to:start], padding, figure]
            copied_to = end
        pieces.append(text[copied_to:])
        return self.decoded.mark + "".join(pieces).encode(self.decoded.codec)

    def _placed_rows(self) -> Iterator[tuple[Row, list[Span]]]:
        """Each row with the places of its cells, which the `csv` module does not tell."""
        separator = re.escape(self.delimiter)
        cell = re.compile(rf'( *"((?:[^"]|"")*)" *|[^{separator}\r\n]*)({separator}|\r\n|\r|\n|\Z)')
        cells: list[str] = []
        spans: list[Span] = []
        line = first_line = 1
        for match in cell.finditer(self.decoded.text):
            whole, quoted, ending = match.groups()
            cells.append(tidy(whole if quoted is None else quoted.replace('""', '"')))
            spans.append(match.span(1))
            if quoted:
                line += len(_LINE_END.findall(quoted))
            if ending != self.delimiter:
                line += 1
                if any(cells):
                    yield Row(tuple(cells), first_line), spans
                cells = []
                spans = []
                first_line = line


@functools.lru_cache(maxsize=_MOST_REMEMBERED_TEXTS)
def _all_rows(sheet: DelimitedText) -> tuple[Row, ...]:
    """The desk reads every marker's table at each save, and most of them have not changed."""
    return tuple(row for row, _ in sheet._placed_rows())
