"""Slips in where statements stand: braces, stray semicolons, `else`, their order, and the side of a loop."""

from collections.abc import Iterator, Sequence

from grader.lang.tree import LOOPS, Statement
from grader.repair.edits import Change, Edit
from grader.repair.slips.site import (
    JUMPS,
    Site,
    at_end_of,
    at_start_of,
    fits_in,
    gap_before,
    removal_of,
    scope_outside,
    size_of,
    targets_in,
)

_MOVABLE = ("expression", "if", "return", "break")
_MOST_MOVED_CHARACTERS = 160
"""Without white space."""
_MOST_MOVED_TOGETHER = 3
_MOST_PASSED = 3
_MOST_LEVELS = 2

WORDS = {
    "extra-statement": ("a statement does not belong here", "Think about what `{old}` does to the result."),
    "while-for-if": ("a loop stands where one test is meant", "`while` repeats for as long as its condition holds."),
    "if-for-while": ("one test stands where a loop is meant", "`if` does its work once at the most."),
    "tested-too-late": ("a loop runs once even when it should not", "`do` tests its condition after each round."),
    "tested-too-early": ("a loop must run once before its test", "`while` tests its condition before the first round."),
    "break-or-continue": (
        "break and continue are mixed up",
        "`break` leaves the loop; `continue` begins its next round.",
    ),
    "extra-else": ("an else shuts out something that must still happen", "It is skipped whenever the `if` holds."),
    "missing-else": ("an else is missing", "This also runs when the `if` above it has held."),
    "else-of-another-if": (
        "an else belongs to another if than it seems to",
        "However it is indented, it goes with the nearest `if` that has none.",
    ),
    "stray-semicolon": (
        "a semicolon cuts off the body of an if or a loop",
        "It is the whole body of this `{old}`, and what follows it does not belong to it.",
    ),
    "missing-braces": (
        "braces are missing",
        "Without them only the first statement belongs to this `{old}`, however the next are indented.",
    ),
    "too-early": ("a statement comes too early", "Think about what must have happened before `{old}` is done."),
    "too-late": ("a statement comes too late", "Think about what needs `{old}` to have been done."),
    "outside-the-loop": ("a statement stands outside the loop that needs it", "`{old}` is not done in each round."),
    "inside-the-loop": ("a statement stands inside a loop, and should not", "`{old}` is done in every round."),
    "outside-the-if": ("a statement stands outside the if that it belongs to", "`{old}` is done in every case."),
    "inside-the-if": ("a statement stands inside an if, and should not", "`{old}` is only done in some cases."),
}


def structure_edits(site: Site) -> Iterator[Edit]:
    statement = site.statement
    is_all_of_a_loop = site.loop is not None and _would_idle(site.loop, [statement])
    if statement.kind in ("expression", "return", "break", "continue") and not is_all_of_a_loop:
        works_out = any(
            part.is_binary("+", "-", "*", "/", "%") and part.parent and part.parent.kind == "assignment"
            for part in site.parts
        )
        yield site.edit("extra-statement", 2 if works_out else 1.4, removal_of(statement), old=site.text(statement))
    if statement.kind == "if":
        yield from _branches(site, statement)
    if statement.kind in ("if", "while", "for"):
        yield from _braces(site, statement)
    if statement.kind == "while" and not _leaves_a_round(statement):
        yield site.edit("while-for-if", 1.9, _keyword(site, "if"))
    if statement.kind == "do" and statement.value:
        loop = f"while ({site.text(statement.value)}) {statement.inner[0].written}"
        yield site.edit("tested-too-late", 1.5, Change(statement.start, statement.end, loop))
    if statement.kind == "while" and statement.value:
        loop = f"do {statement.inner[0].written} while ({site.text(statement.value)});"
        yield site.edit("tested-too-early", 1.7, Change(statement.start, statement.end, loop))
    if statement.kind in ("break", "continue"):
        yield site.edit(
            "break-or-continue", 1.3, _keyword(site, "break" if statement.kind == "continue" else "continue")
        )
    for run in _runs_from(statement):
        yield from _moves(site, run)


def _would_idle(owner: Statement, taken: Sequence[Statement]) -> bool:
    """Whether a loop or an `if` would have nothing left to do without these, but to count its rounds."""
    gone = {each for statement in taken for each in statement.walk()}
    left = [each for each in owner.inner[0].walk() if each not in gone and each.kind != "block"]
    tested = {part.variable for part in owner.value.walk()} if owner.value and owner.kind in LOOPS else set()

    def only_counts(each: Statement) -> bool:
        return each.kind == "expression" and bool(targets_in(each)) and tested.issuperset(targets_in(each))

    return not gone.isdisjoint(owner.inner[0].walk()) and all(map(only_counts, left))


def _leaves_a_round(statement: Statement) -> bool:
    return any(each.kind in ("break", "continue") for each in statement.walk())


def _keyword(site: Site, new: str) -> Change:
    return Change(site.statement.start, site.statement.first.end, new)


def _following(statement: Statement) -> Sequence[Statement]:
    block = statement.parent
    return block.inner[block.inner.index(statement) + 1 :] if block and block.kind == "block" else ()


def _last_branch(statement: Statement) -> Statement:
    """The last `if` of a chain of `else if`."""
    while statement.otherwise and statement.inner[1].kind == "if":
        statement = statement.inner[1]
    return statement


def _branches(site: Site, statement: Statement) -> Iterator[Edit]:
    following = _following(statement)
    if statement.otherwise is None:
        yield site.edit("if-for-while", 1.4, _keyword(site, "while"))
        yield site.edit("extra-statement", 2.2, removal_of(statement), old=site.text(statement))
    else:
        word, then, otherwise = statement.otherwise, *statement.inner
        yield site.edit("extra-else", 1.4, Change(word.start, word.end, ""))
        if otherwise.kind != "if":
            change = Change(then.start, otherwise.end, f"{otherwise.written} else {then.written}")
            yield site.edit(
                "reversed-condition", 1.7, change, old=site.text(statement.value or statement), at=statement.start
            )
    if following and following[0].is_action and _last_branch(statement).otherwise is None:
        joined = Change(following[0].start - 1, following[0].start, site.unit.source[following[0].start - 1] + "else ")
        yield site.edit("missing-else", 1, joined, at=following[0].start)
    inner = statement.inner[0]
    if inner.kind == "if" and inner.otherwise and inner.otherwise.column == statement.first.column:
        then = inner.inner[0]
        changes = Change(inner.start - 1, then.end, f"{{ {site.unit.source[inner.start : then.end]} }}")
        yield site.edit("else-of-another-if", 0.4, changes, at=inner.otherwise.start)


def _braces(site: Site, statement: Statement) -> Iterator[Edit]:
    owner = _last_branch(statement)
    body, following = owner.inner[-1], _following(statement)
    if body.kind == "empty" and following and following[0].is_action:
        changes = Change(
            body.start - 1,
            following[0].start,
            site.unit.source[body.start - 1 : following[0].start].replace(";", "", 1),
        )
        yield site.edit("stray-semicolon", 0.2, changes, old=statement.kind, at=body.start)
    if body.kind in ("block", "empty"):
        return
    indented = 0
    while indented < len(following) and following[indented].first.column > statement.first.column:
        indented += 1
    for count in sorted({indented, *range(1, min(len(following), _MOST_MOVED_TOGETHER) + 1)} - {0}):
        change = Change(owner.otherwise.end if owner.otherwise else owner.head_end, following[count - 1].end, "")
        change = change._replace(new=f" {{{site.unit.source[change.start : change.end]} }}")
        word = owner.otherwise or owner.first
        if count == indented:
            yield site.edit("missing-braces", 0.2, change, old=word.text, at=word.start)
        elif count > 1:  # its layout does not say that braces were meant. One statement is moved, by `_moves`.
            yield site.edit(
                _into(statement), 1.2 + 0.1 * count, change, old=site.text(following[0]), at=following[0].start
            )


def _runs_from(statement: Statement) -> Iterator[Sequence[Statement]]:
    """The statement, and it together with the next one or two of its kind."""
    if statement.kind in (*_MOVABLE, "declaration") and size_of(statement) <= _MOST_MOVED_CHARACTERS:
        run = [statement]
        yield tuple(run)
        for following in _following(statement)[: _MOST_MOVED_TOGETHER - 1]:
            if following.kind != statement.kind or statement.kind not in ("expression", "declaration"):
                break
            run.append(following)
            yield tuple(run)


def _moves(site: Site, run: Sequence[Statement]) -> Iterator[Edit]:
    first, text = run[0], " ".join(map(site.text, run))
    extra = 0.2 * (len(run) - 1)

    def moved(kind: str, oddness: float, *arrival: Change) -> Edit:
        changes = (*map(removal_of, run), *arrival)
        if first.kind == "declaration":  # its scope changes, so all that lies between is one change
            changes = (_as_one(changes, site.unit.source),)
        return site.edit(kind, oddness + extra, *changes, old=site.text(first), at=first.start)

    if first.kind == "declaration" and not any(variable.value for each in run for variable in each.declared):
        return
    if first.parent and first.parent.otherwise and first is first.parent.inner[1]:
        return  # that would leave an empty `else`
    following = _following(run[-1])
    declared = {variable for each in run for variable in each.declared}
    for passed, other in enumerate(following[:_MOST_PASSED] if len(run) == 1 else ()):
        if other.kind in JUMPS or any(part.variable in declared for part in other.parts()):
            break
        if other.kind not in ("label", "directive") and (other.is_action or first.is_action):
            yield moved("too-early", 1.3 + 0.2 * passed, Change(other.end, other.end, f" {text}"))
    if len(run) == 1 and first.is_action and first.parent and first.parent.kind == "block":
        earlier = first.parent.inner[: first.parent.inner.index(first)]
        for passed, other in enumerate(earlier[::-1][:_MOST_PASSED]):
            if any(part.variable in other.declared for part in first.parts()):
                break
            if other.is_action and first.kind not in JUMPS and (at := gap_before(other)) is not None:
                yield moved("too-late", 1.4 + 0.2 * passed, Change(at, at, f" {text}"))
        for other in (each for each in earlier[-1:] if first.kind not in JUMPS or each.kind == "if"):
            yield from (moved(_into(other), 1.3, *at_end_of(body, text)) for body in _bodies(other))
    for other in [each for each in following[:_MOST_PASSED] if each.kind in LOOPS and first.kind not in JUMPS][:1]:
        inside = set(other.inner[0].parts())
        outside = (part for each in following for part in each.parts() if part not in inside)
        if not declared or not any(part.variable in declared for part in outside):
            yield moved("outside-the-loop", 1.1, *at_start_of(other.inner[0], text))
        if first.is_action:
            yield moved("outside-the-loop", 1.4, *at_end_of(other.inner[0], text))
    owners = [each for each in first.around() if each.kind in ("if", *LOOPS) and gap_before(each) is not None]
    for level, owner in enumerate(owners[:_MOST_LEVELS]):
        kind = "inside-the-loop" if owner.kind in LOOPS else "inside-the-if"
        if _would_idle(owner, run):
            continue
        is_bound = first.kind == "break" or (owner.kind in LOOPS and _leaves_a_round(first))
        if owner.parent and not is_bound and all(fits_in(each, scope_outside(owner)) for each in run):
            before = gap_before(owner) or 0
            yield moved(kind, 1.3 + 0.3 * level, Change(before, before, f" {text}"))
            if first.is_action:
                yield moved(kind, 1.1 + 0.3 * level, Change(owner.end, owner.end, f" {text}"))


def _bodies(statement: Statement) -> Sequence[Statement]:
    return [each for each in statement.inner if each.kind != "if"] if statement.kind in ("if", *LOOPS) else ()


def _into(statement: Statement) -> str:
    return "outside-the-loop" if statement.kind in LOOPS else "outside-the-if"


def _as_one(changes: Sequence[Change], source: str) -> Change:
    start, end = min(each.start for each in changes) - 1, max(each.end for each in changes)
    text = source[start:end]
    for each in sorted(changes, reverse=True):
        lines = "\n" * (source.count("\n", each.start, each.end) - each.new.count("\n"))
        text = text[: each.start - start] + each.new + lines + text[each.end - start :]
    return Change(start, end, text)
