"""Whether a function does its work by recursion: its own, or that of a helper. runtime/recursion.c measures that."""

from collections import defaultdict
from dataclasses import dataclass

from grader.checks.functions import definition_of
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Files, Place
from grader.lang.outline import names_in, outline_of
from grader.lang.tokens import Token, tokens_of
from grader.words import Setting, Words, words_for

_SURE_DEPTH = 3
"""A function with a loop may call itself once, as for a negative argument, and be no more recursive for that."""
_LOOPS = ("for", "while", "goto")


@dataclass(frozen=True)
class NotRecursive(Evidence):
    name: str
    depth: int | None
    """The most calls of one function that were under way. None if there is no such function."""
    place: Place | None


def lack_of_recursion(name: str, subject: Subject, runs: Runs) -> NotRecursive | None:
    """What shows that the function does not recurse. None if it does, or if a fault may have kept it from that."""
    if name not in runs.judged.functions:
        return NotRecursive(name, None, None)
    at = subject.program.watched.index(name)
    depths = {trial.case: trial.recording.tally.depths[at] for trial in runs.on_checked}
    depth = max(depths.values(), default=0)
    if depth >= _SURE_DEPTH or (depth > 1 and not _has_a_loop(name, subject.sources)):
        return None
    sound = {trial.case for trial in runs.on_checked if trial.recording.ending == "exit"}
    sound -= {trial.case for trial in runs.trials if trial.match == "wrong"}
    # Any case that runs main may come to the function. One with code does if it names it, or was seen to.
    cases = subject.plan.cases
    telling = [case for case in cases if not case.code or name in names_in(case.code) or depths.get(case)]
    if not (depths and sound.issuperset(telling or cases)) and (not depth or _may_recurse(name, subject.sources)):
        return None
    return NotRecursive(name, depth, definition_of(name, subject.sources))


@dataclass(frozen=True)
class LoopingOverload(Evidence):
    name: str
    place: Place


def looping_overload(name: str, sources: Files) -> LoopingOverload | None:
    """One of several functions of this name that has a loop, and calls none of the program's. It may be a helper."""
    functions = [(file, each) for file, text in sources for each in outline_of(text).every_function]
    own = {each.name.text for _, each in functions}
    overloads = [(file, each) for file, each in functions if each.name.text == name]
    for file, each in overloads if len(overloads) > 1 else ():
        words = {token.text for token in each.body}
        if words.isdisjoint(own) and not words.isdisjoint(_LOOPS):
            return LoopingOverload(name, (file, each.name.line))
    return None


def _may_recurse(name: str, sources: Files) -> bool:
    """Whether it leads to a function that can lead to itself. A macro or a global could hide such a call."""
    outlines = [outline_of(text) for _, text in sources]
    bodies: defaultdict[str, list[Token]] = defaultdict(list)
    for function in (each for outline in outlines for each in outline.every_function):
        bodies[function.name.text] += function.body
    named = {name: {token.text for token in body} & bodies.keys() for name, body in bodies.items()}
    macros = (
        each.text.replace("#", "")
        for _, text in sources
        for each in tokens_of(text)
        if each.kind == "directive" and "define" in each.text
    )
    in_globals = {token.text for outline in outlines for each in outline.variables.values() for token in each.head}

    def led_to_by(first: str) -> set[str]:
        reached = set(named.get(first, ()))
        while further := set().union(*(named[each] for each in reached)) - reached:
            reached |= further
        return reached

    is_hidden = not in_globals.union(*map(names_in, macros)).isdisjoint(bodies)
    return name not in bodies or is_hidden or any(each in led_to_by(each) for each in (name, *led_to_by(name)))


def _has_a_loop(name: str, sources: Files) -> bool:
    definitions = (outline_of(text).functions.get(name) for _, text in sources)
    return any(token.text in _LOOPS for each in definitions if each for token in each.body)


@words_for.register
def _not_recursive(evidence: NotRecursive, setting: Setting) -> Words:
    name = evidence.name
    if evidence.depth is None:
        return Words(f"there is no function named {name}", "The assignment asks for it by that name, and recursive.")
    if evidence.depth == 0:
        return Words(f"{name} is never called", "The assignment asks that it does the work, by recursion.")
    hint = "The assignment asks for recursion: answer the smallest case at once, and call it again for a smaller one."
    if evidence.depth == 1:
        return Words(f"{name} is not recursive", f"In no case did it, or a helper of it, call itself. {hint}")
    message = f"{name} has a loop, and its recursion is never more than one call deep"
    return Words(message, hint, look=message)


@words_for.register
def _looping_overload(evidence: LoopingOverload, setting: Setting) -> Words:
    message = f"one {evidence.name} is recursive, but this one uses a loop"
    return Words(message, "A person will look at whether the assignment asks for both to be recursive.", look=message)
