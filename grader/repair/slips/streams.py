"""Slips in reading with `>>` and `getline`, and in printing with `<<`."""

from collections.abc import Iterator

from grader.lang.literals import quoted, text_in
from grader.lang.tree import Expression
from grader.repair.edits import Change, Edit
from grader.repair.slips.formats import ENDS, kind_of_end, other_ends
from grader.repair.slips.site import Site, at_start_of, calls_any, gap_before, in_place_of, variables_in

_REST_OF_THE_LINE = "ignore(10000, '\\n');"

WORDS = {
    "getline-after-read": (
        "the Enter of an earlier input is read as the next input",
        "`>>` leaves the line break behind, and the next getline or get reads that. Call `cin.ignore()` after each "
        "`>>` that one of those follows, as it may in the next round of a loop.",
    ),
    "read-stops-at-space": ("only a word is read where a whole line is meant", "`>>` stops at the first space."),
    "comma-for-arrows": ("a comma stands where `<<` or `>>` is needed", "Each value needs its own pair of arrows."),
    "eof-too-late": (
        "the loop goes on once more after the input has ended",
        "A stream only knows of its end once a read has failed. Test `{old}` itself.",
    ),
    "stream-stays-failed": (
        "after input that does not fit, the stream is not made ready again",
        "It reads nothing more until clear() is called, and the bad input stays until ignore() throws it away.",
    ),
    "missing-fixed": (
        "setprecision counts all digits here, and not the decimals",
        "It only counts decimals once `fixed` has been printed.",
    ),
    "other-decimals": ("a number is printed with other decimals", "Compare how `{old}` is printed with the examples."),
    "alignment": ("a column is aligned on the wrong side", "`left` and `right` hold until the other is printed."),
}


def stream_edits(site: Site) -> Iterator[Edit]:
    for part in site.parts:
        if part.called == "<<":
            yield from _printing(site, part)
        elif part.called in (">>", "getline", "get"):
            yield from _reading(site, part)
        elif part.is_binary(",") and (arrows := part.parts[0].called) in ("<<", ">>"):
            yield site.with_mark(part, f" {arrows}", "comma-for-arrows", 0.2)
    yield from _recovery(site)


def _stream_of(part: Expression) -> Expression:
    """What a chain of reads begins with."""
    while part.called == ">>":
        part = part.parts[0]
    if part.kind != "call":
        return part
    callee, *arguments = part.parts
    return callee.parts[0] if callee.kind == "member" else arguments[0] if arguments else part


def _reading(site: Site, read: Expression) -> Iterator[Edit]:
    statement, stream = site.statement, site.text(_stream_of(read))
    is_the_statement = statement.kind == "expression" and statement.value is read
    if read.called == ">>" and read.parts[1].type == ("string", 0):
        before, target = map(site.text, read.parts)
        for source, oddness in ((f"{before} >> {site.of_std('ws')}", 1), (before, 1.1)):
            yield site.replacing(read, f"{site.of_std('getline')}({source}, {target})", "read-stops-at-space", oddness)
    if read.called == ">>" and is_the_statement and "get" in site.unit.code:
        change = in_place_of(statement, f"{site.text(statement)} {stream}.{_REST_OF_THE_LINE}")
        yield site.edit("getline-after-read", 0.55, change)
    if read.called != ">>" and ">>" in site.unit.code and (gap := gap_before(statement)) is not None:
        change = Change(gap, gap, f" {stream}.{_REST_OF_THE_LINE}")
        yield site.edit("getline-after-read", 0.5, change, at=read.start)
    if read.called == "get" and len(read.parts) == 2 and read.parts[0].kind == "member":
        yield site.replacing(read, f"({stream} >> {site.text(read.parts[1])})", "getline-after-read", 0.45)
    if is_the_statement and site.loop and site.loop.value:
        tests_the_stream = any(site.text(each) == stream for each in site.loop.value.walk())
        change = in_place_of(statement, f"if (!({site.text(read)})) break;")
        kind, oddness = ("eof-too-late", 0.3) if tests_the_stream else ("end-of-input", 1.6)
        yield site.edit(kind, oddness, change, old=site.text(read))


def _recovery(site: Site) -> Iterator[Edit]:
    """What must follow a read that has failed."""
    statement, cin = site.statement, site.of_std("cin")
    clearing, skipping = f"{cin}.clear();", f"{cin}.{_REST_OF_THE_LINE}"
    if not site.has_streams or statement.value is None:
        return
    if statement.kind == "expression" and statement.value.called == "ignore":
        yield site.edit("stream-stays-failed", 0.6, in_place_of(statement, f"{clearing} {site.text(statement)}"))
    if statement.kind == "expression" and site.text(statement).endswith("cin.clear();"):
        yield site.edit("stream-stays-failed", 0.6, in_place_of(statement, f"{clearing} {skipping}"))
    tests_a_read = any(each.called in ("fail", ">>") for each in statement.value.walk())
    if statement.kind in ("if", "while") and tests_a_read and not calls_any(statement, ("clear",)):
        yield site.edit("stream-stays-failed", 0.6, *at_start_of(statement.inner[0], f"{clearing} {skipping}"))


def _printing(site: Site, printing: Expression) -> Iterator[Edit]:
    before, item = printing.parts
    text = site.text(item)
    without_it = Change(before.end, printing.end, "")
    if item.kind == "text":
        yield from _other_texts(site, item)
        return
    if item.mark.text == "endl":
        yield site.edit("line-break", 1.2, without_it, at=item.start)
        yield site.replacing(item, '" "', "line-break", 1.3)
    elif item.called == "setprecision":
        yield site.replacing(item, f"{site.of_std('fixed')} << {text}", "missing-fixed", 0.5)
    elif item.mark.text in ("left", "right") and item.variable is None:
        yield site.replacing(item, site.of_std("right" if item.mark.text == "left" else "left"), "alignment", 1)
        yield site.edit("alignment", 1.2, without_it, at=item.start)
    elif item.called == "setw":
        for side in ("left", "right"):
            yield site.replacing(item, f"{site.of_std(side)} << {text}", "alignment", 1)
    else:
        yield site.edit("extra-value", 1.6, without_it, old=text, at=item.start)
    for end in ENDS[:2]:
        yield site.edit(kind_of_end(end), 1.3, Change(item.end, item.end, f" << {quoted(end)}"))
    if item.type.is_floating and site.statement.kind == "expression":
        yield from _with_decimals(site, item)


def _with_decimals(site: Site, value: Expression) -> Iterator[Edit]:
    """It calls a method, since the program may not include <iomanip>."""
    stream = site.statement.value
    while stream and stream.called == "<<":
        stream = stream.parts[0]
    for decimals in site.clues.decimals if stream else ():
        assert stream is not None
        setting = f"{site.text(stream)} << {site.of_std('fixed')}; {site.text(stream)}.precision({decimals});"
        change = in_place_of(site.statement, f"{setting} {site.text(site.statement)}")
        yield site.edit("other-decimals", 1, change, old=site.text(value))


def _other_texts(site: Site, literal: Expression) -> Iterator[Edit]:
    text = text_in(site.text(literal))

    def edit(new: str, kind: str, oddness: float) -> Edit:
        return site.replacing(literal, quoted(new), kind, oddness)

    yield from other_ends(text, edit)
    for variable in (each for each in variables_in(site.statement.scope) if each.name.text == text.strip()):
        yield site.replacing(literal, variable.name.text, "name-printed", 0.6)
    for mark in site.clues.printed_marks if len(text) < 4 else ():
        yield edit(mark, "text", 1.6)
    for line in (each for each in site.clues.lines if not any(map(str.isdigit, each))):
        yield edit(line + text[len(text.rstrip()) :], "text", 1.6)
