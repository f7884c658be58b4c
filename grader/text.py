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
_KANA = re.compile("[\u3041-\u30ff][\u3041-\u9fff]|[\u4e00-\u9fff][\u3041-\u30ff]")
_NAMED = {"\r": "\\r", "\t": "\\t", "\n": "\\n", "\0": "\\0", "\x1b": "\\e"}


def unicode_encoding_of(data: bytes) -> tuple[bytes, str] | None:
    """The byte-order mark, if any, and the codec for the bytes after it. None if this is no form of Unicode."""
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return mark, codec
    head = data[:400]
    for codec, high, low in (("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2])):
        if high.count(0) > 0.7 * len(high) and low.count(0) < 0.1 * len(low):
            return b"", codec
    return (b"", "utf-8") if _decoded(data, "utf-8") is not None else None


def decode(data: bytes) -> str:
    """A source's text with plain line ends, whatever its encoding. The kit reads sources, so no library helps."""
    if known := unicode_encoding_of(data):
        mark, codec = known
        return plain_lines(data[len(mark) :].decode(codec, "replace"))
    # Read as anything else, Shift JIS has backslashes inside its characters, which change what C means.
    japanese = _decoded(data, "cp932")
    if japanese and _KANA.search(japanese):
        return plain_lines(japanese)
    return plain_lines(_decoded(data, "cp1252") or data.decode("latin-1"))


def plain_lines(text: str) -> str:
    return re.sub(r"\r{1,2}\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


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
