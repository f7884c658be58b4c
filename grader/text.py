"""Text from outside: decoding it as people save it, and showing it without letting it act."""

import codecs
import re

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NAMED = {"\r": "\\r", "\t": "\\t", "\n": "\\n", "\0": "\\0", "\x1b": "\\e"}


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """The byte-order mark, if any, and the codec for the bytes after it."""
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return mark, codec
    head = data[:400]
    for codec, high, low in (("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2])):
        if high.count(0) > 0.7 * len(high) and low.count(0) < 0.1 * len(low):
            return b"", codec
    for codec in ("utf-8", "cp1252"):
        try:
            data.decode(codec)
        except UnicodeDecodeError:
            continue
        return b"", codec
    return b"", "latin-1"


def decode(data: bytes) -> str:
    """A file's text with plain line ends, whatever its encoding."""
    mark, codec = encoding_of(data)
    text = data[len(mark) :].decode(codec, "replace")
    return re.sub(r"\r{1,2}\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def visible(text: str, keep: str = "") -> str:
    """Text with every character that cannot be seen, apart from those in `keep`, as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in keep else _escape(char) for char in text)


def readable(text: str) -> str:
    """Like `visible`, for a name or a remark: the joiners and spaces that some scripts need are kept."""
    return visible(text, keep="\xa0\u200c\u200d\u202f\u3000")


def _escape(char: str) -> str:
    code = ord(char)
    if 0xDC80 <= code <= 0xDCFF:  # a byte that was not UTF-8
        return f"\\x{code - 0xDC00:02x}"
    return _NAMED.get(char) or (f"\\x{code:02x}" if code < 0x80 else f"\\u{code:04x}")


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def figure(value: float) -> str:
    """Points as people write them: 82.5, 100."""
    return f"{value:.2f}".rstrip("0").rstrip(".")
