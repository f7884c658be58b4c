"""Proposes edits for the errors that only C++ has: a missing `std::`, arrows that point the wrong way, and the like."""

import re
from collections.abc import Collection, Iterator

from grader.lang.complaints import complaint_of
from grader.lang.library import HEADER_IN_STD, INPUT_STREAMS
from grader.lang.outline import Definition, outline_of
from grader.lang.tokens import TYPE_WORDS, closing_of
from grader.repair.edits import Change, Edit, after, before, in_place_of
from grader.repair.spot import Spot

_ARROWS = ("<<", ">>", "<", ">")
_UNKNOWN = ("undeclared-name", "unknown-type")

WORDS = {
    "missing-std": ("`{old}` needs `std::` before it", "Or write `using namespace std;` below your #include lines."),
    "missing-class": (
        "the method `{old}` is defined without its class",
        "Outside the class, its name is `{new}::{old}`.",
    ),
    "wrong-arrows": ("`{old}` stands where `{new}` is needed", "Printing takes <<, and reading >>."),
    "missing-arrows": ("a `{new}` is missing", "Each value needs its own."),
    "endl-read": ("`endl` cannot be read", "It is only for printing."),
    "missing-const": ("the method `{old}` needs `const` after its parameters", "It is called on a constant object."),
    "other-const": ("`{old}` does not match its declaration", "If one has `const` after its parameters, both must."),
    "method-not-called": ("`{old}` is named, and not called", "A call needs its round brackets."),
    "main-type": ("main must return int", "Write `int main()`."),
    "text-for-char": ("a text stands where one character is needed", "A char has single quotes."),
    "missing-public": ("the members of `{old}` are private", "In a class, all is private until `public:`."),
}


def cpp_edits(spot: Spot, promised: Collection[str]) -> Iterator[Edit]:
    """`promised` are the full names of the methods that the program declares."""
    complaint, message = complaint_of(spot.error), spot.error.message
    if complaint.kind in _UNKNOWN and complaint.name in spot.language.names:
        yield from _of_the_library(spot, complaint.name)
    for function in outline_of(spot.source).every_function:
        is_at_fault = function.name.line <= (spot.error.line or 0) <= function.body[-1].line
        if is_at_fault or complaint.name == function.name.text:
            yield from _of_a_head(spot, function, complaint.kind, promised)
    if complaint.kind == "not-const":
        yield from _missing_const(spot)
    if complaint.kind == "private-member":
        yield from _missing_public(spot)
    yield from _arrows(spot)
    for at in spot.on_line:
        token = spot.tokens[at]
        is_a_member = spot.text_at(at - 1) in (".", "->") and spot.text_at(at + 1) != "("
        if is_a_member and re.search(rf"member function|overloaded function|::{re.escape(token.text)}\b", message):
            yield spot.edit("method-not-called", after(token, "()"), old=token.text)
        is_one_character = re.fullmatch(r'"(?:\\.|[^\'"])"', token.text)
        if is_one_character and re.search(r"pointer and integer|to 'char'", message):
            yield spot.edit("text-for-char", in_place_of(token, f"'{token.text[1:-1]}'"))


def _of_the_library(spot: Spot, name: str) -> Iterator[Edit]:
    tokens = spot.tokens
    declared = {after.text for word, after in zip(tokens, tokens[1:], strict=False) if word.text in (*TYPE_WORDS, ">")}
    lacking = HEADER_IN_STD.keys() - declared - outline_of(spot.source).defined.keys()
    bare = [
        each for at, each in enumerate(tokens) if each.text in lacking and spot.text_at(at - 1) not in ("::", ".", "->")
    ]
    if "using namespace std" not in spot.source:
        for chosen in filter(None, (bare, [each for each in bare if each.text == name])):
            yield Edit(
                "missing-std", spot.file, spot.error.line or 0, tuple(before(each, "std::") for each in chosen), name
            )
    header = HEADER_IN_STD[name]
    yield Edit("missing-include", spot.file, spot.error.line or 0, old=name, new=header, header=header)


def _of_a_head(spot: Spot, function: Definition, kind: str, promised: Collection[str]) -> Iterator[Edit]:
    name, last = function.name, function.head[-1]
    for owner, _, method in (each.rpartition("::") for each in sorted(promised)):
        if owner and method == name.text and not function.owner:
            yield spot.edit("missing-class", before(name, f"{owner}::"), old=method, new=owner)
    if kind == "conflicting-types" and function.owner:
        change = in_place_of(last, "") if last.text == "const" else after(last, " const")
        yield spot.edit("other-const", change, old=name.text)
    if kind == "main-type" and function.head[0].text == "void":
        yield spot.edit("main-type", in_place_of(function.head[0], "int"))


def _missing_const(spot: Spot) -> Iterator[Edit]:
    """Each method that the line calls is tried, in its prototype too."""
    outline = outline_of(spot.source)
    bodies = [range(each.body[0].start, each.body[-1].end) for each in outline.every_function]
    named = {spot.text_at(at) for at in spot.on_line}
    for name in sorted(named & {each.name.text for each in outline.every_function if each.owner}):
        heads = (at for at, each in enumerate(spot.tokens) if each.text == name and spot.text_at(at + 1) == "(")
        closings = (
            closing_of(spot.tokens, at + 1) for at in heads if not any(spot.tokens[at].start in each for each in bodies)
        )
        if changes := [after(spot.tokens[at], " const") for at in closings if at and spot.text_at(at + 1) != "const"]:
            yield spot.edit("missing-const", *changes, old=name)


def _missing_public(spot: Spot) -> Iterator[Edit]:
    for at, token in enumerate(spot.tokens):
        end = closing_of(spot.tokens, at + 2) if token.text == "class" and spot.text_at(at + 2) == "{" else None
        if end and all(each.text not in ("public", "private") for each in spot.tokens[at:end]):
            yield spot.edit("missing-public", after(spot.tokens[at + 2], " public:"), old=spot.text_at(at + 1))


def _arrows(spot: Spot) -> Iterator[Edit]:
    """Those of the statement in which the compiler stopped, if it begins with a stream."""
    first = last = min(spot.at, len(spot.tokens) - 1)
    while first > 0 and spot.text_at(first - 1) not in (";", "{", "}"):
        first -= 1
    while spot.text_at(last) not in (";", ""):
        last += 1
    types = {
        after.text: word.text
        for word, after in zip(spot.tokens, spot.tokens[1:], strict=False)
        if word.text.endswith("stream")
    }
    types |= {"cin": "istream", "cout": "ostream", "cerr": "ostream"}
    stream = next((at for at in range(max(first, 0), last) if spot.text_at(at) in types), None)
    if stream is None:
        return
    due = ">>" if types[spot.text_at(stream)] in INPUT_STREAMS else "<<"
    others = [each for each in spot.tokens[stream:last] if each.text in _ARROWS and each.text != due]
    for chosen in filter(None, (others, *([each] for each in others[:3]))):
        yield spot.edit("wrong-arrows", *(in_place_of(each, due) for each in chosen), old=chosen[0].text, new=due)
    if due == ">>" and spot.text_at(last - 1) == "endl":
        arrows = next(
            each for each in reversed(spot.tokens[stream:last]) if each.text in (*_ARROWS, spot.text_at(stream))
        )
        yield spot.edit("endl-read", Change(arrows.start, spot.tokens[last - 1].end, ""))
    if "expected" in spot.error.message and stream < spot.at < last and not spot.tokens[spot.at].opens_line:
        yield spot.edit("missing-arrows", before(spot.tokens[spot.at], f" {due} "), new=due)
