"""A CSV file as spreadsheets save it. One cell can be rewritten, and every other byte stays."""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from grader.intake.encodings import Decoded
from grader.intake.rows import Part, Row, tidy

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

    def rewritten(self, column: int, figures: Mapping[int, str], part: Part) -> bytes:
        text = self.decoded.text
        pieces: list[str] = []
        copied_to = 0
        for row, spans in self._placed_rows():
            (start, _), (_, end) = spans[0], spans[-1]
            pieces.append(text[copied_to:start])
            if row.line in part.without_lines:
                line_end = _LINE_END.match(text, end)
                copied_to = line_end.end() if line_end else end
                continue
            cells = [text[start:end] for start, end in spans]
            if row.line in figures:
                cells += [""] * (column + 1 - len(cells))
                needs_quotes = cells[column].startswith('"') or self.delimiter in figures[row.line]
                cells[column] = f'"{figures[row.line]}"' if needs_quotes else figures[row.line]
            pieces.append(self.delimiter.join(cell for at, cell in enumerate(cells) if at not in part.without_columns))
            copied_to = end
        pieces.append(text[copied_to:])
        return "".join(pieces).encode(self.decoded.codec)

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
