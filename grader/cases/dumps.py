"""The bytes of a file, in hexadecimal."""

from os.path import commonprefix

from grader.words import Excerpt, Side

_MOST_ROWS = 4
_BYTES_IN_A_ROW = 8
_ROWS_BEFORE, _ROWS_AFTER = 2, 1
_FIRST_COLUMN = 8
"""Where the bytes of a row begin, after its offset."""


def first_difference(expected: bytes, actual: bytes) -> int:
    """The offset of the first byte that differs, or else the size of the shorter."""
    return len(commonprefix([expected, actual]))


def dump(data: bytes) -> str:
    """The beginning of a file."""
    rows = _rows(data, range(_MOST_ROWS))
    left_out = len(data) - _MOST_ROWS * _BYTES_IN_A_ROW
    return "\n".join([*rows, f"… and {left_out:,} more"] if left_out > 0 else rows)


def byte_excerpt(expected: bytes, actual: bytes) -> Excerpt:
    """Two files around their first difference, with that byte marked."""
    offset = first_difference(expected, actual)
    return Excerpt(_side(expected, offset), _side(actual, offset))


def _side(data: bytes, offset: int) -> Side:
    row, place = divmod(offset, _BYTES_IN_A_ROW)
    first = max(0, row - _ROWS_BEFORE)
    start = _FIRST_COLUMN + 3 * place
    return Side(tuple(_rows(data, range(first, row + 1 + _ROWS_AFTER))), row - first, start, start + 2)


def _rows(data: bytes, numbers: range) -> list[str]:
    starts = (number * _BYTES_IN_A_ROW for number in numbers)
    return [f"{start:>6}: {data[start : start + _BYTES_IN_A_ROW].hex(' ')}" for start in starts if start < len(data)]
