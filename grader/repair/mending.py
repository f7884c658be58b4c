"""Searches for the edits after which a program builds.

Each step takes the compiler's first error, and tries the edits that are proposed for it, the likeliest first. An edit
is kept if the compiler then gets further. Several edits may each make the program build, as a brace can in two
places. The one after which it passes the most cases is taken.

The search is bounded by a count of builds, so it finds the same on a busy machine.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from grader.checks.subject import Subject
from grader.files import Files
from grader.lang.languages import language_of
from grader.lang.outline import outline_of
from grader.repair.cpp_errors import cpp_edits
from grader.repair.edits import Edit
from grader.repair.names import name_edits, pasted_edits
from grader.repair.punctuation import comment_edits, punctuation_edits
from grader.repair.spot import spot_of
from grader.run.compile import Build
from grader.run.recording import RUNAWAYS

_MOST_BUILDS = 40
_MOST_TRIES_IN_A_STEP = 14
_MOST_RIVALS = 3
_MOST_EDITS = 8
_MOST_CHARACTERS = 50_000
_MOST_CASES = 8
_TIME_SHARE = 0.05
_AT_A_LIMIT = "stopped at its limit"
_OF_HEADERS = ("misspelt-header", "windows-only")
"""A header that is not found stops the compiler, so mending it can only show more errors."""


@dataclass(frozen=True)
class Mend:
    """Edits, each of which took the compiler past its first error, and the sources after them."""

    sources: Files
    edits: tuple[Edit, ...] = ()
    builds: bool = False

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(word for edit in self.edits if edit.header for word in ("-include", edit.header))


@dataclass(frozen=True)
class _Tried:
    mend: Mend
    built: Build
    passed: float = 0
    """The share of some cases in which it prints what is expected."""


def find_mend(subject: Subject, failed: Build) -> Mend:
    """As many edits as were borne out. Unless they make it build, the first must leave fewer errors."""
    best = _Tried(Mend(subject.sources), failed)
    if sum(len(text) for _, text in subject.sources) > _MOST_CHARACTERS:
        return best.mend
    builds_left = _MOST_BUILDS
    is_borne_out = False
    while not best.mend.builds and len(best.mend.edits) < _MOST_EDITS:
        better, builds = _step(subject, best, min(builds_left, _MOST_TRIES_IN_A_STEP))
        builds_left -= builds
        if better is None:
            break
        if not best.mend.edits:
            is_borne_out = _is_borne_out(better, failed)
        best = better
    return best.mend if best.mend.builds or is_borne_out else Mend(subject.sources)


def _is_borne_out(first: _Tried, failed: Build) -> bool:
    """Whether a first edit shows the cause, even if the program never builds. A brace can hide errors by chance."""
    kind = first.mend.edits[0].kind
    return kind in _OF_HEADERS or ("brace" not in kind and len(first.built.errors) < len(failed.errors))


def _step(subject: Subject, current: _Tried, most_builds: int) -> tuple[_Tried | None, int]:
    """The best edit for the first error, if one helps, and how many builds it took to find."""
    rivals: list[_Tried] = []
    further: list[_Tried] = []
    required = [*subject.program.watched, *(signature.name for signature in subject.program.signatures)]
    builds = 0
    for edit in islice(_proposals(current, required), most_builds):
        tried = _tried(subject, current.mend, edit)
        builds += 1
        if any(_AT_A_LIMIT in error.message for error in tried.built.errors):
            return None, builds
        if tried.mend.builds and (tried.passed == 1 or not edit.is_guess):
            rivals.append(tried)
        elif not (tried.mend.builds or edit.is_guess) and _gets_further(tried.built, current.built):
            further.append(tried)
        is_plain = bool(further) and len(further[-1].built.errors) < len(current.built.errors)
        if tried.passed == 1 or len(rivals) == _MOST_RIVALS or (is_plain and not rivals):
            break
    if rivals:
        return max(rivals, key=lambda each: each.passed), builds
    return min(further, key=lambda each: len(each.built.errors), default=None), builds


def _proposals(current: _Tried, required: Collection[str]) -> Iterator[Edit]:
    error = current.built.errors[0]
    seen = {(current.mend.sources, "")}
    promised = {name for _, text in current.mend.sources for name in outline_of(text).promised}
    for file, source in current.mend.sources:
        if error.file in (file, None):  # the linker names no file
            spot = spot_of(file, source, error, language_of(dict(current.mend.sources)))
            for edit in chain(
                pasted_edits(spot),
                comment_edits(spot),
                cpp_edits(spot, promised),
                name_edits(spot, required),
                punctuation_edits(spot) if error.file else (),
            ):
                result = (edit.applied_to(current.mend.sources), edit.header)
                if result not in seen and edit.header not in current.mend.flags:
                    seen.add(result)
                    yield edit


def _tried(subject: Subject, earlier: Mend, edit: Edit) -> _Tried:
    mend = Mend(edit.applied_to(earlier.sources), (*earlier.edits, edit))
    with subject.edited(mend.sources, mend.flags) as copy:
        if copy.plain.module is None:
            return _Tried(mend, copy.plain)
        return _Tried(Mend(mend.sources, mend.edits, builds=True), copy.plain, _share_passed(copy))


def _share_passed(copy: Subject) -> float:
    cases = copy.plan.cases[:_MOST_CASES]
    passed = 0
    for case in cases:
        trial = copy.try_case(copy.plain, case, _TIME_SHARE)
        passed += trial.match != "wrong"
        if trial.recording.ending in RUNAWAYS:
            break
    return passed / max(1, len(cases))


def _gets_further(after: Build, before: Build) -> bool:
    """Whether the first error is gone, and no earlier one has come. One without a line is the linker's, and is last."""
    old, new = before.errors[0], after.errors[0]
    if old.line is None or new.line is None:
        return new.line is None and new.is_certain and new != old
    if new.file != old.file or new.line != old.line:
        return new.file != old.file or new.line > old.line
    return len(after.errors) < len(before.errors) or new.column > old.column + 1
