"""Memory errors and unset variables, with the student's own line and variable."""

import re
from dataclasses import replace

from grader.cases.excerpts import with_input
from grader.checks.memory.diagnose import Raised, UnsetMatters, UnsetPrinted, UnsetRead, alarm_id
from grader.checks.memory.library_words import container_words, exception_words
from grader.checks.memory.scans import Unscanned
from grader.files import Place
from grader.lang.outline import names_in
from grader.lang.scanning import line_text, without_comments
from grader.run.alarms import Alarm
from grader.text import clipped, counted, shorten, visible
from grader.words import Setting, Words, words_for

_ROOM = "An array of n has the places 0 to n - 1, and a string needs one more place for its closing '\\0'."
_IN_SCANF = "scanf needs an & before a number or a char, and a % code that fits: %c for one char, %s for an array."
_PLACES = "An array of n has the places 0 to n - 1."
_BLOCK_SIZE = (
    "n things need n times the sizeof one thing, not of a pointer to it, and have the places 0 to n - 1. "
    "A string needs one more place for its closing '\\0'."
)
_BY_ID = {
    "heap-use-after-free": ("memory is used after it was freed", "After free or delete, that memory is gone."),
    "double-free": (
        "the same memory is freed twice",
        "Free each block once, and look for two pointers to one block, as a copied struct or object has.",
    ),
    "free": (
        "something is freed that is not the start of a block",
        "Only free what came from malloc, only delete what came from new, and use delete[] after new[].",
    ),
    "alloc-dealloc-mismatch": (
        "memory is given back in another way than it was taken",
        "new[] needs delete[], new needs delete, and malloc needs free.",
    ),
    "new-delete-type-mismatch": (
        "an object is deleted as another type than it has",
        "A class that others inherit from needs a virtual destructor.",
    ),
    "stack-use-after-scope": ("{name} is used after its block has ended", "A variable lives only inside its { }."),
    "stack-overflow": ("the stack runs out", "A function calls itself without end, or a local array is huge."),
    "segv": ("a bad address is used", "Check the pointer or index here."),
    "fpe": ("it divides by zero", "Check the right-hand side of / and %."),
    "overlap": ("text is copied onto itself", "Copy through a second array."),
}
_UNDEFINED = {
    r"index (\S+) out of bounds": ("index {index} is outside {name}", _ROOM),
    r"signed integer overflow|negation of": (
        "a number grows too large for its type",
        "Work out how large it gets here, and whether it should. An int holds about 2 billion.",
    ),
    r"division by zero": _BY_ID["fpe"],
    r"reached the end of a value-returning": (
        "a function ends without returning a value",
        "Its head promises one, so every way through it needs a `return`. If it has none to give, make it `void`.",
    ),
    r"not a valid value for type '(?:_B|b)ool'": (
        "a bool is read before it has a value",
        "Give it true or false first.",
    ),
    r"null pointer": ("a NULL pointer is used", "Check the pointer before you use it."),
    r"shift exponent": ("a shift goes past the width of its type", "Shift by less than the number of bits."),
}
"""By what UBSan says."""
_USES_A_FILE = re.compile(
    r"\b(?:f(?:scanf|printf|get[cs]|put[cs]|read|write|close|eof|error|seek|tell)|getc|putc|ungetc|rewind|getline)\s*\("
)
_UNSET_HINT = "A local variable starts with whatever was in memory, not with 0. Give it a value where you declare it."
_UNSET_MEMORY = "A local variable, or a new block of memory, starts with whatever was in memory, not with 0."
_UNSET_PLACES = "In an array or a struct, only the parts that were filled have a value, and a text ends at its '\\0'."


@words_for.register
def _unset_read(evidence: UnsetRead, setting: Setting) -> Words:
    name = f"`{evidence.variable}`" if evidence.variable else _unnamed(_code_at(evidence.place, setting))
    message = f"{name} {'is' if evidence.is_sure else 'may be'} read before it has a value"
    hint = _UNSET_HINT if evidence.variable else f"{_UNSET_MEMORY} {_UNSET_PLACES}"
    words = Words(message, hint, clipped(_code_at(evidence.place, setting).strip()))
    return with_input(words, setting.program.name, evidence.case) if evidence.case else words


def _unnamed(code: str) -> str:
    """What is compared unset, and has no name for the compiler, is a place in an array, a member or a block."""
    code = without_comments(code, strings_too=True)
    holders = dict.fromkeys(re.findall(r"\b([A-Za-z_]\w*)\s*(?:\[|->|\.[A-Za-z_])", code))
    if holders and "*" not in code:
        return f"a part of {' or '.join(f'`{visible(each)}`' for each in holders)}"
    return "a variable on this line"


@words_for.register
def _unset_printed(evidence: UnsetPrinted, setting: Setting) -> Words:
    hint = f"They may happen to be 0 when you run it. {_UNSET_PLACES} Put that straight after its last character."
    return with_input(
        Words("it prints characters that were never given a value", hint), setting.program.name, evidence.case
    )


@words_for.register
def _unset_matters(evidence: UnsetMatters, setting: Setting) -> Words:
    hint = f"It may happen to be 0 when you run it. {_UNSET_MEMORY} {_UNSET_PLACES}"
    words = Words("what it does depends on memory that was never given a value", hint)
    return with_input(words, setting.program.name, evidence.case)


@words_for.register
def _unscanned(evidence: Unscanned, setting: Setting) -> Words:
    scan = evidence.scan
    if evidence.case.hidden:
        reason = "scanf did not read it"
    elif scan.stored < 0:
        reason = "the input had ended, so scanf read nothing"
    else:
        reason = f"scanf read {scan.stored} of {counted(scan.wanted, 'value')}"
    hint = (
        f"It is used on line {evidence.used_at[1]}. scanf stops where the input ends or does not fit its format, and "
        "returns how many values it read. Compare the format with the input, and check what scanf returns."
    )
    quote = clipped(_code_at(evidence.place, setting).strip())
    words = Words(f"`{evidence.variable}` was never given a value: {reason}", hint, quote)
    return with_input(words, setting.program.name, evidence.case)


@words_for.register
def _raised(evidence: Raised, setting: Setting) -> Words:
    """A program can write a whole report of its own. So of a hidden case only our words and its source are shown."""
    alarm, is_hidden = evidence.alarm, evidence.case.hidden
    code = _code_at(alarm.place, setting)
    if alarm.kind == "undefined":
        words = _undefined(alarm, code, is_hidden)
    elif alarm.kind == "container":
        words = container_words(alarm, code)
    elif alarm.kind == "uncaught-exception":
        words = exception_words(alarm, is_hidden)
    elif of_a_file := _misused_file(evidence, code, setting):
        words = of_a_file
    else:
        words = _bad_access(
            replace(alarm, variable="", size_bytes=None, is_before_the_start=False) if is_hidden else alarm
        )
        if alarm.variable in names_in(evidence.case.code) and alarm_id(alarm) == "overflow" and not is_hidden:
            words = replace(words, hint=f"`{alarm.variable}` is what the case hands to your function. {_PLACES}")
        elif evidence.freed_on:
            words = replace(words, hint=f"It was freed {_on(evidence.freed_on, alarm.place)}. {words.hint}")
        elif evidence.allocated_on and alarm_id(alarm) == "overflow" and not alarm.is_before_the_start:
            hint = _BLOCK_SIZE if "alloc" in _code_at(evidence.allocated_on, setting) else _ROOM
            words = replace(words, hint=f"It was allocated {_on(evidence.allocated_on, alarm.place)}. {hint}")
        elif alarm.is_near_null and "scanf" not in code:
            words = Words(*_UNDEFINED["null pointer"])
        elif "scanf" in code:
            words = replace(words, hint=f"{words.hint} {_IN_SCANF}")
    return with_input(replace(words, quote=clipped(code.strip())), setting.program.name, evidence.case)


def _misused_file(evidence: Raised, code: str, setting: Setting) -> Words | None:
    """The words for a FILE that was never opened, or is closed already, if that is what the alarm is about."""
    alarm = evidence.alarm
    if (
        evidence.freed_on
        and re.search(r"\bfclose\b", _code_at(evidence.freed_on, setting))
        and _USES_A_FILE.search(code)
    ):
        message = "a FILE is closed twice" if "fclose" in code else "a FILE is used after it was closed"
        return Words(
            message, f"It was closed {_on(evidence.freed_on, alarm.place)}. Call fclose once, after its last use."
        )
    if alarm.kind == "double-free" and re.search(r"\bfclose\b", code) and not re.search(r"\bfree\b", code):
        return Words("a FILE is closed twice", "Call fclose once, after its last use.")
    is_own_file = _USES_A_FILE.search(code) and not re.search(r"\bstd(?:in|out|err)\b", code)
    if not (alarm.is_near_null and evidence.lacks_a_file and is_own_file):
        return None
    hint = "A FILE pointer gets its value from fopen."
    if evidence.failed_opening:
        hint = (
            f"The fopen {_on(evidence.failed_opening, alarm.place)} returned NULL, as it does if there is no such file."
        )
    return Words("a FILE that was never opened is used", f"{hint} Check it for NULL before any use, even by fclose.")


def _on(place: Place, seen_from: Place | None) -> str:
    file, line = place
    return f"on line {line}" if seen_from and seen_from[0] == file else f"on line {line} of {visible(file)}"


def _undefined(alarm: Alarm, code: str, is_hidden: bool) -> Words:
    arrays = re.findall(r"(\w+)\s*\[", code[: alarm.column + 1][-200:])
    name = f"`{arrays[-1]}`" if arrays else "its array"
    for pattern, (message, hint) in _UNDEFINED.items():
        if found := re.search(pattern, alarm.detail):
            index = shorten(visible(found[1]), 20) if found.groups() and not is_hidden else "…"
            return Words(message.format(index=index, name=name), hint)
    said = shorten(visible(re.sub("0x[0-9a-f]+", "…", alarm.detail)), 160)
    return Words(
        "it does something that the language leaves undefined", "" if is_hidden else f"The checker says: {said}."
    )


def _bad_access(alarm: Alarm) -> Words:
    name = f"`{alarm.variable}`" if alarm.variable else "a block of memory"
    if alarm.detail.startswith("operator new [] vs operator delete"):
        return Words("an array from new[] is given back with a plain delete", "Write delete[] for it.")
    if alarm_id(alarm) in _BY_ID:
        message, hint = _BY_ID[alarm_id(alarm)]
        return Words(message.replace("{name}", name), hint)
    if alarm.is_before_the_start:
        message = f"it {'writes' if alarm.writes else 'reads'} before the start of {name}"
        return Words(message, "The first place is 0. Make sure of that before you look at the place before another.")
    size = f", which has room for only {counted(alarm.size_bytes, 'byte')}" if alarm.size_bytes is not None else ""
    return Words(f"it {'writes' if alarm.writes else 'reads'} outside {name}{size}", _ROOM)


def _code_at(place: Place | None, setting: Setting) -> str:
    return line_text(setting.sources, *place) if place else ""
