"""Slips in what is given to printf, scanf and their kin."""

import re
from collections.abc import Callable, Iterator, Sequence

from grader.lang.literals import quoted, text_in
from grader.lang.tree import Expression, Type
from grader.repair.edits import Change, Edit
from grader.repair.slips.site import Site, holds_a_character, in_place_of

CODE = re.compile(r"%(?P<flags>[-+ #0*]*)(?P<width>\d*)(?P<precision>\.\d*)?(?P<letters>[hlLz]*(?:[a-zA-Z]|\[[^]]*\]))")
_FORMAT_AT = {"printf": 1, "fprintf": 2, "sprintf": 2, "snprintf": 3, "scanf": 1, "fscanf": 2, "sscanf": 2}
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
ENDS = ("\n", " ", "\t")
_MOST_WIDTH = 6

WORDS = {
    "text": ("it prints the wrong text", "Compare {old} with the examples."),
    "file-mode": (
        "a file is opened in the wrong mode",
        '"r" reads a file, "w" writes it anew, and "a" adds to its end.',
    ),
    "line-break": ("a line break is missing or out of place", "Compare the lines that this prints with the examples."),
    "spacing": ("a space is missing or out of place", "Compare what this prints with the examples."),
    "space-after-scanf": (
        "a format of scanf ends in white space",
        "With {old}, scanf reads on until something that is no white space is typed.",
    ),
    "text-in-scanf": (
        "a format of scanf does not fit the input",
        "All in {old} that is no % code must stand in the input too, or scanf stops there.",
    ),
    "leftover-enter": (
        "the Enter of an earlier input is read as the next input",
        "scanf leaves the line break behind, and %c, getchar and fgets do not skip it.",
    ),
    "word-for-line": ("only a word is read where a whole line is meant", "%s stops at the first space."),
    "missing-address": ("scanf needs an address here", "It is given the value of `{old}`, and cannot store into that."),
    "format-code": ("a % code does not fit its value", "Compare each code in {old} with the type of its argument."),
    "missing-argument": ("a % code has no value", "Each code in {old} needs an argument of its own after the format."),
    "name-printed": ("a name is printed in place of its value", "Between quotes, {old} is only text."),
    "address-printed": ("an address is printed in place of a value", "Unlike scanf, printf takes the value itself."),
    "extra-value": ("it prints a value that is not asked for", "The examples do not show `{old}`."),
    "decimals": ("a number is printed with other decimals", "Compare the precision in {old} with the examples."),
    "width": ("a number is printed with another width", "Compare its leading zeros and spaces with the examples."),
}


def format_edits(site: Site) -> Iterator[Edit]:
    for call in (part for part in site.parts if part.kind == "call"):
        at = _FORMAT_AT.get(call.called, 1)
        if len(call.parts) <= at:
            continue
        format, arguments = call.parts[at], call.parts[at + 1 :]
        if call.called == "fopen" and arguments and arguments[0].kind == "text":
            binary = "b" if "b" in site.text(arguments[0]) else ""
            for mode in "rwa":
                yield site.replacing(arguments[0], quoted(mode + binary), "file-mode", 0.9)
        elif call.called == "putchar":
            for end in ENDS:
                longer = f"printf({quoted('%c' + end)}, {site.text(format)})"
                yield site.replacing(call, longer, kind_of_end(end), 1.7)
        elif format.kind == "text" and call.called.endswith("scanf"):
            yield from _scanning(site, format, arguments)
        elif format.kind == "text" and call.called in (*_FORMAT_AT, "puts", "fputs"):
            yield from _printing(site, format, arguments)


def code_for(type: Type, to_read: bool = False) -> str:
    """The letters of the % code for a value of this type, if it has one."""
    if type == ("char", 1):
        return "s"
    if type.is_floating:
        return "Lf" if "long" in type.base else "lf" if to_read and type.base == "double" else "f"
    if type == ("char", 0):
        return "c"
    if type == ("size_t", 0):
        return "zu"
    if not type.is_whole:
        return ""
    size = "h" if to_read and "short" in type.base else "l" * type.base.count("long")
    return size + ("u" if "unsigned" in type.base else "d")


def with_letters(text: str, code: re.Match[str], letters: str) -> str:
    return text[: code.start("letters")] + letters + text[code.end() :]


def codes_in(text: str) -> list[re.Match[str]]:
    return list(CODE.finditer(text.replace("%%", "  ")))


def calls_with_formats(parts: Iterator[Expression]) -> Iterator[tuple[Expression, Sequence[Expression]]]:
    """The format of each call that has one, and the arguments after it."""
    for call in parts:
        at = _FORMAT_AT.get(call.called)
        if at and len(call.parts) > at and call.parts[at].kind == "text":
            yield call.parts[at], call.parts[at + 1 :]


def kind_of_end(end: str) -> str:
    return "line-break" if "\n" in end else "spacing"


def _scanning(site: Site, format: Expression, arguments: Sequence[Expression]) -> Iterator[Edit]:
    text = text_in(site.text(format))
    codes = codes_in(text)

    def edit(new: str, kind: str, oddness: float) -> Edit:
        return site.replacing(format, quoted(new), kind, oddness)

    yield edit(text.rstrip(), "space-after-scanf", 0.4)
    yield edit(" ".join(code[0] for code in codes), "text-in-scanf", 0.8)
    for mark in site.clues.given_marks if len(codes) > 1 else ():
        yield edit(mark.join(code[0] for code in codes), "text-in-scanf", 1.3)
    for code, argument in zip(codes, arguments, strict=False):
        if code["letters"] == "c":
            yield edit(f"{text[: code.start()]} {text[code.start() :]}", "leftover-enter", 0.4)
            yield edit(text[: code.start()].rstrip() + text[code.start() :], "text-in-scanf", 1.4)
        if code["letters"] == "s":
            yield edit(with_letters(text, code, "[^\n]"), "word-for-line", 1)
            yield edit(" " + with_letters(text, code, "[^\n]"), "word-for-line", 1.1)
        if argument.type.is_number:
            yield site.replacing(argument, f"&{site.text(argument)}", "missing-address", 0.3)
    types = (each.parts[0].type if each.kind == "prefix" and each.mark.text == "&" else each.type for each in arguments)
    fitting = zip(codes, (code_for(each, to_read=True) for each in types), strict=False)
    for new in _recoded(text, [(code, letters) for code, letters in fitting if letters]):
        yield edit(new, "format-code", 0.4)


def _recoded(text: str, letters_for: Sequence[tuple[re.Match[str], str]]) -> Iterator[str]:
    """The format with the new letters for each of these codes in turn, and then for them all."""
    with_all = text
    for code, letters in reversed(letters_for):
        yield with_letters(text, code, letters)
        with_all = with_letters(with_all, code, letters)
    yield with_all


def other_ends(text: str, edit: Callable[[str, str, float], Edit]) -> Iterator[Edit]:
    """Other white space around a text that is printed. `edit` is given the new text, its kind and its oddness."""
    for end in ENDS:
        yield edit(text + end, kind_of_end(end), 1.1)
        yield edit(end + text, kind_of_end(end), 1.5)
        yield edit(text.rstrip() + end, kind_of_end(text[-1:] + end), 1.3)
    yield edit(text.rstrip(), kind_of_end(text[-1:]), 1.2)
    yield edit(text.lstrip(), kind_of_end(text[:1]), 1.3)
    yield edit(text.replace("/n", "\n"), "line-break", 0.4)


def _printing(site: Site, format: Expression, arguments: Sequence[Expression]) -> Iterator[Edit]:
    text = text_in(site.text(format))
    codes = codes_in(text) if arguments else []

    def edit(new: str, kind: str, oddness: float) -> Edit:
        return site.replacing(format, quoted(new), kind, oddness)

    yield from other_ends(text, edit)
    for argument in arguments:
        if argument.kind == "prefix" and argument.mark.text == "&":
            yield site.edit(
                "address-printed", 0.3, Change(argument.start, argument.start + 1, ""), old=site.text(argument)
            )
    typed = list(zip(codes, arguments, strict=False))
    fitting = [(code, code_for(argument.type)) for code, argument in typed if code_for(argument.type)]
    turned = [
        (code, "d" if code["letters"] == "c" else "c")
        for code, argument in typed
        if argument.type.is_whole and (code["letters"] == "c" or holds_a_character(argument, site))
    ]
    yield from (edit(new, "format-code", 0.5) for new in _recoded(text, fitting))
    yield from (edit(new, "format-code", 1.3) for new in _recoded(text, turned))
    if len(codes_in(text)) == len(arguments) + 1:
        for variable in (each for each in site.variables if code_for(each.type)):
            at = arguments[-1].end if arguments else format.end
            yield site.edit("missing-argument", 0.6, Change(at, at, f", {variable.name.text}"), old=site.text(format))
    for variable in (each for each in site.variables if not arguments and each.name.text == text.strip()):
        new = quoted(text.replace(variable.name.text, f"%{code_for(variable.type)}"))
        yield site.replacing(format, f"{new}, {variable.name.text}", "name-printed", 0.6)
    if len(codes) == len(arguments):
        yield from _values_left_out(site, format, codes, arguments)
    for chosen in [codes, *([code] for code in codes)] if codes else ():
        for decimals in site.clues.decimals:
            yield edit(_with_sizes(text, chosen, "f", f".{decimals}"), "decimals", 0.9)
        for width in range(2, _MOST_WIDTH):
            yield edit(_with_sizes(text, chosen, "d", f"0{width}"), "width", 1.1)
            yield edit(_with_sizes(text, chosen, "d", f"{width}"), "width", 1.4)
        yield edit(_with_sizes(text, chosen, "d", ""), "width", 1.4)
    if len(codes) > 1:
        for mark in (*site.clues.printed_marks, *ENDS):
            new = (
                text[: codes[0].start()]
                + mark.replace("%", "%%").join(code[0] for code in codes)
                + text[codes[-1].end() :]
            )
            yield edit(new, kind_of_end(mark) if mark.isspace() else "text", 1.3)
    if not codes and len(text) < 4:
        for mark in site.clues.printed_marks:
            yield edit(mark.replace("%", "%%"), "text", 1.6)
    for line in site.clues.lines:
        if (like_the_line := _as_format(line, codes)) is not None:
            yield edit(like_the_line + text[len(text.rstrip()) :], "text", 1.6)


def _values_left_out(
    site: Site, format: Expression, codes: Sequence[re.Match[str]], arguments: Sequence[Expression]
) -> Iterator[Edit]:
    """Each value is dropped with its label. One that a function gives is still worked out."""
    text, call = text_in(site.text(format)), format.parent
    assert call is not None
    for at, (code, argument) in enumerate(zip(codes, arguments, strict=True)):
        if at:
            shorter = text[: codes[at - 1].end()] + text[code.end() :]
        else:
            shorter = text[code.end() :].lstrip(", \n") if len(codes) > 1 else ""
        kept = [*call.parts[1 : call.parts.index(format)], *(each for each in arguments if each is not argument)]
        texts = [site.text(each) for each in kept]
        texts.insert(call.parts.index(format) - 1, quoted(shorter))
        calls = [site.text(argument)] if argument.kind == "call" else []
        printing = [f"{call.called}({', '.join(texts)})"] if shorter else []
        if (calls or printing) and site.statement.kind == "expression" and site.statement.value is call:
            change = in_place_of(site.statement, " ".join(f"{each};" for each in (*calls, *printing)))
            yield site.edit("extra-value", 1.4, change, old=site.text(argument))


def _with_sizes(text: str, codes: Sequence[re.Match[str]], letter: str, sizes: str) -> str:
    for code in reversed(codes):
        if code["letters"].replace("i", "d").endswith(letter):
            text = f"{text[: code.start()]}%{sizes}{text[code.start('letters') :]}"
    return text


def _as_format(line: str, codes: Sequence[re.Match[str]]) -> str | None:
    """An expected line with these codes in place of its numbers. A line is never printed with its numbers fixed."""
    texts = _NUMBER.split(line.replace("%", "%%"))
    if len(texts) != len(codes) + 1:
        return None
    return texts[0] + "".join(code[0] + text for code, text in zip(codes, texts[1:], strict=True))
