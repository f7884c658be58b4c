"""A CSV file as spreadsheets save it. One cell can be rewritten, and every other byte stays."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from grader.intake.encodings import Decoded
from grader.intake.rows import Row, tidy

DELIMITERS = ",;\t|"

Span = tuple[int, int]


@dataclass(frozen=True)
class DelimitedText:
    decoded: Decoded
    delimiter: str

    def rows(self, most: int | None = None) -> list[Row]:
        return [row for row, _ in islice(self._placed_rows(), most)]

    def rewritten(self, column: int, figures: Mapping[int, str]) -> bytes:
        text, pieces, position = self.decoded.text, list[str](), 0
        for row, spans in self._placed_rows():
            if row.line not in figures:
                continue
            figure, missing_cells = figures[row.line], column - len(spans) + 1
            start, end = (spans[-1][1], spans[-1][1]) if missing_cells > 0 else spans[column]
            if text.startswith('"', start, end) or self.delimiter in figure:
                figure = f'"{figure}"'
            pieces += [text[position:start], self.delimiter * missing_cells, figure]
            position = end
        pieces.append(text[position:])
        return self.decoded.mark + "".join(pieces).encode(self.decoded.codec)

    def _placed_rows(self) -> Iterator[tuple[Row, list[Span]]]:
        """Each row with the places of its cells, which the `csv` module does not tell."""
        separator = re.escape(self.delimiter)
        cell = re.compile(rf'( *"((?:[^"]|"")*)" *|[^{separator}\r\n]*)({separator}|\r\n|\r|\n|\Z)')
        cells, spans = list[str](), list[Span]()
        line = first_line = 1
        for match in cell.finditer(self.decoded.text):
            whole, quoted, ending = match.groups()
            cells.append(tidy(whole if quoted is None else quoted.replace('""', '"')))
            spans.append(match.span(1))
            line += len(re.findall(r"\r\n|\r|\n", match[0]))
            if ending != self.delimiter:
                if any(cells):
                    yield Row(tuple(cells), first_line), spans
                cells, spans, first_line = [], [], line
