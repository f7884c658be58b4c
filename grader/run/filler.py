"""Recognises, in what the checked build printed, the filler that it puts into memory that was never set."""

from grader.run.recording import Recording
from grader.text import as_bytes, as_text

_FILLERS = (b"\xfe", b"\xaa", b"\xbe")
"""Those of gcc, of clang, and of AddressSanitizer's malloc."""
_AS_TEXT = tuple(as_text(filler) for filler in _FILLERS)
"""Each as it is decoded when it is no part of a UTF-8 character."""
_AS_NUMBERS = tuple(
    str(int.from_bytes(filler * width, "little", signed=is_signed))
    for filler in _FILLERS
    for width in (4, 8)
    for is_signed in (True, False)
)
_DIGITS_TO_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_SHORTEST_AS_ZEROS = b"0" * min(len(number.lstrip("-")) for number in _AS_NUMBERS)


def filler_bytes(screen: str) -> int:
    """How many bytes of a screen are like a filler."""
    return sum(map(screen.count, _AS_TEXT))


def holds_filler_number(text: str) -> bool:
    """Whether a text has the number that an int or a long is when it is all filler."""
    has_a_long_number = _SHORTEST_AS_ZEROS in as_bytes(text).translate(_DIGITS_TO_ZEROS)  # quicker to rule out
    return has_a_long_number and any(number in text for number in _AS_NUMBERS)


def may_show_filler(recording: Recording) -> bool:
    """Whether the screen holds something like a filler, so that only the plain build can say what is printed."""
    screen = recording.transcript.screen
    return filler_bytes(screen) > 0 or holds_filler_number(screen)
