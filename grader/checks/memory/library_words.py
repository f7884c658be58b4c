"""The words for what C++'s library has found: a place that a container lacks, or an exception that nothing caught."""

import re

from grader.run.alarms import Alarm
from grader.text import shorten, visible
from grader.words import Words

_PLACES = "With a size of n, the places are 0 to n - 1, so check both ends. A vector only grows by push_back or resize."
_BELOW_ZERO = "size() is unsigned, so for an empty one `size() - 1` is a huge number, and not -1."
_EXCEPTIONS = {
    r"out_of_range.*: sto[a-z]+$": ("a number is too large for its type", "Read it into a wider type."),
    r"invalid_argument.*: sto[a-z]+$": ("a text that is no number is turned into one", "Check the text first."),
    r"out_of_range.*::substr": ("substr is asked to begin past the end", "If find finds nothing, it gives npos."),
    r"out_of_range.*(?:range_check|::at\b)": ("at() is asked for a place that does not exist", _PLACES),
    r"bad_a|length_error": ("it asks for an impossible amount of memory", "Look for a size that is negative or unset."),
    r"logic_error.*null": ("a string is made from a null pointer", 'An empty string is "", and not 0.'),
}


def container_words(alarm: Alarm, code: str) -> Words:
    if "empty()" in alarm.detail.partition(": ")[0]:
        return Words("it takes an element from something that is empty", "Test empty() first.")
    holders = dict.fromkeys(re.findall(r"(\w+)\s*\[", code))
    name = f"`{visible(next(iter(holders)))}`" if len(holders) == 1 else "a vector or a string"
    may_go_below_zero = re.search(r"(?:size|length)\s*\(\s*\)\s*-", code)
    return Words(f"an index is outside {name}", _BELOW_ZERO if may_go_below_zero else _PLACES)


def exception_words(alarm: Alarm, is_hidden: bool) -> Words:
    for pattern, (what, hint) in _EXCEPTIONS.items():
        if re.search(pattern, alarm.detail):
            return Words(f"{what}, and nothing catches the exception", hint)
    said = "" if is_hidden else shorten(visible(alarm.detail.partition(": ")[2]), 120)
    hint = "It ends the program, unless the call stands in a `try` whose `catch` takes its type."
    return Words("an exception is thrown, and nothing catches it", f"It says: {said}. {hint}" if said else hint)
