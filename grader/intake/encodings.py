"""Decodes a file that an instructor saved. Where its encoding has to be guessed, the guess is shown."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.text import readable, shorten, unicode_encoding_of

_OF_SPREADSHEETS = (
    *("cp1252", "mac_roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("cp874", "cp932", "cp949", "big5", "gb18030"),
)
_COMMONEST = "cp1252"
_CLEAR_LEAD = 1.3
"""A few names are little to go by, so another encoding must be this much likelier than the commonest."""
_CELL_BEYOND_ASCII = re.compile(rb"(?<![^,;\t\r\n])[^,;\t\r\n\x80-\xff]*[\x80-\xff][^,;\t\r\n]*")


@dataclass(frozen=True)
class Decoded:
    """A file's text, and how it was encoded: `mark + text.encode(codec)` gives the file's bytes back."""

    text: str
    mark: bytes
    codec: str
    notices: tuple[str, ...] = ()


def decode_users_file(data: bytes, path: Path) -> Decoded:
    """The text of a roster, a gradebook or a file of overrides, with a notice if its encoding is a guess."""
    if known := unicode_encoding_of(data):
        mark, codec = known
        try:
            return Decoded(data[len(mark) :].decode(codec), mark, codec)
        except UnicodeDecodeError as error:
            raise InputError(
                f"{path} begins as {codec} text but does not go on as such", "save it again, as UTF-8"
            ) from error
    cells = _CELL_BEYOND_ASCII.findall(data)
    guess = _likeliest_codec(data, b" ".join(cells))
    if guess is None:
        raise InputError(f"{path} is not UTF-8, and its encoding cannot be told", "save it again, as UTF-8")
    example = shorten(readable(cells[0].decode(guess, "replace").strip('" ')), 60)
    notice = (
        f"{path.name} is not UTF-8, so its encoding was guessed to be {guess}, which gives “{example}”."
        " If that is garbled, save the file as UTF-8."
    )
    return Decoded(data.decode(guess), b"", guess, (notice,))


def _likeliest_codec(data: bytes, sample: bytes) -> str | None:
    """The codec that suits the sample best, among those that lose nothing of the data."""
    import chardet  # slow to import, and not in the kit

    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_OF_SPREADSHEETS)
    odds = {_COMMONEST: 0.0}
    for guess in guesses:
        if guess["encoding"]:
            codec = codecs.lookup(guess["encoding"]).name
            odds[codec] = guess["confidence"] * (_CLEAR_LEAD if codec == _COMMONEST else 1)
    lossless = [codec for codec in odds if _gives_back(data, codec)]
    return max(lossless, key=lambda codec: odds[codec], default=None)


def _gives_back(data: bytes, codec: str) -> bool:
    try:
        return data.decode(codec).encode(codec) == data
    except UnicodeError:
        return False
