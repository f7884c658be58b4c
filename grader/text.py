"""Text from outside: decoding it as people save it, and showing it without letting it act."""

import codecs
import re

WORD = re.compile(r"[^\W\d_]+")
"""A run of letters, of any language."""
LIKE_A_FILE_NAME = r"\b[\w-]+\.[A-Za-z]{1,4}\b"
_BEYOND_ASCII = re.compile(rb"(?<![^\n,;\t])[^\n,;\t\x80-\xff]*[\x80-\xff][^\n,;\t]*")
_NAMED = {"\r": "\\r", "\t": "\\t", "\n": "\\n", "\0": "\\0", "\x1b": "\\e"}
_NOT_IN_LINES = re.compile("[\x00-\x08\x0b-\x1f\x7f\udc80-\udcff]")
WIDTH = 160
"""The most characters that are shown of a line."""
_SURROGATE_BASE = 0xDC00
"""Python keeps a byte that was not UTF-8 as the character with this code plus the byte."""


def encoding_of(data: bytes) -> str:
    """The name of the codec in which a file was saved. That of a binary file takes any byte."""
    if data.isascii() and b"\0" not in data:
        return "utf-8"
    import chardet  # most runs need not wait for it

    # Among much ASCII, a name or a comment is too little to go by.
    sample = data if b"\0" in data else b" ".join(_BEYOND_ASCII.findall(data))
    in_use = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
    return codecs.lookup(chardet.detect(sample, encoding_era=in_use)["encoding"] or "latin-1").name


def decode(data: bytes) -> str:
    """A file's text with plain line ends, whatever its encoding."""
    return plain_lines(data.decode(encoding_of(data), "replace"))


def as_text(data: bytes) -> str:
    """Any bytes as a text from which `as_bytes` gives them back."""
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:  # half of a character, which an escape in YAML can make
        return text.encode(errors="replace")


def is_binary(text: str) -> bool:
    """Whether a file holds anything but lines of UTF-8."""
    return _NOT_IN_LINES.search(text) is not None


def plain_lines(text: str) -> str:
    """The text with every line ending in a plain newline, and no byte-order mark or DOS end-of-file mark."""
    if "\r" in text:
        text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    return text.lstrip("\ufeff").rstrip("\x1a")


def visible(text: str, keep: str = "") -> str:
    """Text with every character that cannot be seen, apart from those in `keep`, as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in keep else _escape(char) for char in text)


def readable(text: str) -> str:
    """Like `visible`, for a name or a remark: the joiners and spaces that some scripts need are kept."""
    return visible(text, keep="\xa0\u200c\u200d\u202f\u3000")


def _escape(char: str) -> str:
    if char in _NAMED:
        return _NAMED[char]
    code = ord(char)
    stray_byte = code - _SURROGATE_BASE
    if 0x80 <= stray_byte <= 0xFF:
        return f"\\x{stray_byte:02x}"
    return f"\\x{code:02x}" if char.isascii() else f"\\u{code:04x}"


def shorten(text: str, width: int) -> str:
    """The text in at most `width` characters, ending in an ellipsis if it was cut."""
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(number: int, noun: str) -> str:
    """A number with its noun: `1 case`, `1,200 cases`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def figure(value: float) -> str:
    """Points as people write them: 82.5, 100."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def clipped(text: str, most_lines: int = 12) -> str:
    """The beginning of a text, safe to show."""
    lines = text.removesuffix("\n").split("\n")
    shown = [shorten(visible(line[: WIDTH * 2], keep="\t"), WIDTH) for line in lines[:most_lines]]
    if len(lines) > most_lines:
        shown.append(f"… and {len(lines) - most_lines:,} more lines")
    return "\n".join(shown)
