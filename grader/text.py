"""Text from outside: decoding it as people save it, and showing it without letting it act."""

import codecs
import re

WORD = re.compile(r"[^\W\d_]+")
"""A run of letters, of any language."""
LIKE_A_FILE_NAME = r"\b[\w-]+\.[A-Za-z]{1,4}\b"
# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_KANA = "[\u3041-\u30ff][\u3041-\u9fff]|[\u4e00-\u9fff][\u3041-\u30ff]"
"""It is slow to compile, and seldom needed."""
_NAMED = {"\r": "\\r", "\t": "\\t", "\n": "\\n", "\0": "\\0", "\x1b": "\\e"}
_NOT_IN_LINES = re.compile("[\x00-\x08\x0b-\x1f\x7f\udc80-\udcff]")
_SAMPLE_BYTES = 400
_SURROGATE_BASE = 0xDC00
"""Python keeps a byte that was not UTF-8 as the character with this code plus the byte."""


def unicode_encoding_of(data: bytes) -> tuple[bytes, str] | None:
    """The byte-order mark, if any, and the codec for the bytes after it. None if this is no form of Unicode."""
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return mark, codec
    even_bytes = data[0:_SAMPLE_BYTES:2]
    odd_bytes = data[1:_SAMPLE_BYTES:2]
    if _looks_like_utf16(high_bytes=odd_bytes, low_bytes=even_bytes):
        return b"", "utf-16-le"
    if _looks_like_utf16(high_bytes=even_bytes, low_bytes=odd_bytes):
        return b"", "utf-16-be"
    if _decoded(data, "utf-8") is not None:
        return b"", "utf-8"
    return None


def _looks_like_utf16(high_bytes: bytes, low_bytes: bytes) -> bool:
    """Whether these are the halves of characters that are mostly ASCII, whose high byte is zero."""
    return high_bytes.count(0) > 0.7 * len(high_bytes) and low_bytes.count(0) < 0.1 * len(low_bytes)


def decode(data: bytes) -> str:
    """A source's text with plain line ends, whatever its encoding. The kit reads sources, so no library helps."""
    if known := unicode_encoding_of(data):
        mark, codec = known
        return plain_lines(data[len(mark) :].decode(codec, "replace"))
    # Read as anything else, Shift JIS has backslashes inside its characters, which change what C means.
    japanese = _decoded(data, "cp932")
    if japanese and re.search(_KANA, japanese):
        return plain_lines(japanese)
    return plain_lines(_decoded(data, "cp1252") or data.decode("latin-1"))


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


def _decoded(data: bytes, codec: str) -> str | None:
    try:
        return data.decode(codec)
    except UnicodeDecodeError:
        return None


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
