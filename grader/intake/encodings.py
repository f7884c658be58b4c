"""Decodes a file that an instructor saved. Where its encoding is a guess, that is shown."""

import re
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.text import encoding_of, readable, shorten


@dataclass(frozen=True)
class Decoded:
    text: str
    codec: str
    notices: tuple[str, ...] = ()


def decode_users_file(data: bytes, path: Path) -> Decoded:
    """The text of a roster, a gradebook or a file of overrides."""
    codec = encoding_of(data)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        raise InputError(
            f"{path} begins as {codec} text but does not go on as such", "save it again, as UTF-8"
        ) from error
    cell = next((each for each in re.split(r"[,;\t\r\n]", text) if not each.isascii()), None)
    if cell is None or codec.startswith("utf"):
        return Decoded(text, codec)
    example = shorten(readable(cell.strip('" ')), 60)
    guess = f"{path.name} is not UTF-8, so its encoding was guessed to be {codec}, which gives “{example}”."
    return Decoded(text, codec, (f"{guess} If that is garbled, save the file as UTF-8.",))
