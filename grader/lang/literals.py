"""C's constants, from the source's spelling to their values and back."""

import re

from grader.text import as_bytes, as_text

_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", "e": "\x1b"}
_SPELLINGS = {"\n": "\\n", "\t": "\\t", "\\": "\\\\", "\0": "\\0"}
_ESCAPE = re.compile(r"\\(?:(?P<octal>[0-7]{1,3})|x(?P<hex>[0-9a-fA-F]{1,2})|(?P<letter>.))")


def text_in(literal: str) -> str:
    """What stands between the quotes of a string or a character constant."""

    def meant(escape: re.Match[str]) -> str:
        if escape["letter"]:
            return _ESCAPES.get(escape["letter"], escape["letter"])
        byte = int(escape["octal"], 8) if escape["octal"] else int(escape["hex"], 16)
        return as_text(bytes([byte % 256]))

    return _ESCAPE.sub(meant, literal[1:-1])


def quoted(text: str, quote: str = '"') -> str:
    spelled = "".join(_spelled(character) for character in text)
    return quote + spelled.replace(quote, f"\\{quote}") + quote


def _spelled(character: str) -> str:
    if character in _SPELLINGS or character.isprintable():
        return _SPELLINGS.get(character, character)
    return "".join(f"\\{byte:03o}" for byte in as_bytes(character))


def whole_value(literal: str) -> int | None:
    """The value of a plain constant that is an int."""
    if literal == "EOF":
        return -1
    if literal.startswith("'"):
        text = text_in(literal)
        return ord(text) if len(text) == 1 and text.isascii() else None
    return int(literal) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", literal) else None
