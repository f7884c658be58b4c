"""Picks, among a student's files, the sources of each program.

Students rename files, and so do browsers and course systems. Each file is therefore held against every name that
the spec knows, and becomes a candidate for the one source that it fits best. Among a source's candidates the latest
wins, and then the closest name. Different files of the same attempt are kept as rivals, since the pick may be wrong.
"""

import functools
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from grader.intake.values import File
from grader.lang.languages import Language, language_of, written_in
from grader.lang.outline import outline_of
from grader.lang.suffixes import ANY_SOURCES, UNITS, is_header, is_source, is_unit, named_for, stem_of
from grader.spec.times import in_order
from grader.spec.values import Spec

_COPY_MARK = re.compile(r"(?:[ _-]*\(\d+\)|[ _-]+\d{1,2}|[ _-]+copy|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$")
_MOST_RENAMINGS = 4
_MOST_WORDS = 20


class _Fit(IntEnum):
    """How well the name of a file fits a name in the spec."""

    NONE = 0
    AMONG_WORDS = 1
    """`jane_till_final.c` for `till.c`."""
    VARIANT = 2
    """`till (1).c.txt` for `till.c`."""
    SAME = 3
    """The name itself, in capitals or not."""


@dataclass(frozen=True)
class _Candidate:
    file: File
    fit: _Fit


@dataclass(frozen=True)
class Pick:
    """The file that stands for one source of the spec."""

    source: str
    file: File | None
    rivals: tuple[str, ...] = ()
    """Other, different files that could have been meant."""
    from_earlier_attempt: bool = False


def pick_sources(spec: Spec, files: Sequence[File]) -> dict[str, Pick]:
    """A pick for each source that the spec names, whether or not a file stands for it."""
    source_by_name = {source: source for program in spec.programs for source in program.sources}
    source_by_name |= {other: program.sources[0] for program in spec.programs for other in program.also_named}
    source_by_name = {name: source for name, source in source_by_name.items() if source not in ANY_SOURCES}
    languages = {source: program.languages for program in spec.programs for source in program.sources}
    candidates: dict[str, list[_Candidate]] = {source: [] for source in source_by_name.values()}
    files = [file for file in files if not file.is_litter and not is_the_courses(file, spec)]
    for file in files:
        fits = {
            name: _fit(_with_suffix_of(name, file, languages[source]), name) for name, source in source_by_name.items()
        }
        if name := _best_name(fits):
            candidates[source_by_name[name]].append(_Candidate(file, fits[name]))
    latest = max((time_of(file) for file in files), default=datetime.min)
    return {source: _pick(source, found, latest) for source, found in candidates.items()}


def is_the_courses(file: File, spec: Spec) -> bool:
    """Whether it has the name of a supplied file, which students often hand back, and of none of their own."""
    supplied = {posixpath.basename(name).lower() for program in spec.programs for name, _ in program.supplied}
    own = {name.lower() for program in spec.programs for name in (*program.sources, *program.also_named)}
    return file.name.lower() in supplied - own


def language_for(file: File, accepted: Sequence[Language]) -> Language | None:
    """The one in which a unit is built, if it is in any of these."""
    name = plain_name(file.name)
    languages = (written_in(name, file.text or ""), language_of([name])) if is_unit(name) else ()
    return next((each for each in languages if each in accepted), None)


def name_of_source(source: str, file: File, accepted: Sequence[Language]) -> str:
    """What the file that stands for a source of the spec is called in the build."""
    language = language_for(file, accepted)
    return named_for(source, language) if language else source


def _with_suffix_of(expected: str, file: File, accepted: Sequence[Language]) -> str:
    """The file's name. If its own suffix is as good as the expected one, it has that. If not, a unit has none."""
    name, suffix = plain_name(file.name), expected[len(stem_of(expected)) :]
    if is_unit(expected) and is_unit(name) and language_for(file, accepted) is None:
        return ""
    is_alike = (is_unit(expected) and is_unit(name)) or (is_header(expected) and is_header(name))
    return stem_of(name) + suffix if is_alike and not name.endswith(suffix.lower()) else file.name


def _best_name(fits: Mapping[str, _Fit]) -> str | None:
    """The name in the spec that a file is meant to have, if it fits any."""

    def rank(name: str) -> tuple[bool, int, _Fit]:
        # The longest name that fits, so that `real_game.c` is never taken for `game.c`.
        return fits[name] >= _Fit.VARIANT, len(name), fits[name]

    return max((name for name in fits if fits[name] != _Fit.NONE), key=rank, default=None)


@functools.lru_cache(maxsize=256)
def plain_name(name: str) -> str:
    """A file's name without what copying and saving have added: `Game (1).c.txt` as `game.c`."""
    name = name.lower().strip()
    for _ in range(_MOST_RENAMINGS):
        stem, dot, suffix = _COPY_MARK.sub("", name).rpartition(".")
        if not dot:
            break
        stem = _COPY_MARK.sub("", stem).strip()
        has_added_suffix = f".{suffix}" in (".txt", ".rtf", *UNITS) and is_source(stem)
        name = stem if has_added_suffix else f"{stem}.{suffix}"
    return name


def _fit(name: str, expected: str) -> _Fit:
    if name.lower() == expected.lower():
        return _Fit.SAME
    expected_stem, _, expected_suffix = expected.lower().rpartition(".")
    expected_letters = _without_punctuation(expected_stem)
    for form in (name.lower(), plain_name(name)):
        stem, _, suffix = form.rpartition(".")
        if suffix == expected_suffix and _without_punctuation(stem) == expected_letters:
            return _Fit.VARIANT
    stem, _, suffix = plain_name(name).rpartition(".")
    if suffix == expected_suffix and expected_letters in _runs_of_words(stem):
        return _Fit.AMONG_WORDS
    return _Fit.NONE


def _without_punctuation(stem: str) -> str:
    return re.sub(r"[\W_]", "", stem)


def _runs_of_words(stem: str) -> set[str]:
    """Every stretch of neighbouring words and numbers, run together."""
    words = re.findall(r"[^\W\d_]+|\d+", stem)[:_MOST_WORDS]
    return {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}


def time_of(file: File) -> datetime:
    """When the file was handed in, in seconds since 1970, or 0 if that is not known."""
    return in_order(file.attempt)


def rank_of(file: File) -> tuple[datetime, int, int, str]:
    """A key by which the greatest is the latest, then the shallowest, and then the last in order."""
    in_number_order = re.sub(r"\d+", lambda digits: digits[0].zfill(9), file.path)
    return time_of(file), file.order, -file.path.count("/"), in_number_order


def _pick(source: str, candidates: list[_Candidate], latest: datetime) -> Pick:
    """Chooses the latest attempt; then the latest upload; the closest name; the shallowest; the last in order."""
    if not candidates:
        return Pick(source, None)

    def rank(candidate: _Candidate) -> tuple[object, ...]:
        file = candidate.file
        # A name to the letter is one step closer than it would be otherwise.
        closeness = candidate.fit + (1 if file.name == source else 0)
        is_close = closeness >= _Fit.VARIANT
        return time_of(file), is_close, file.order, closeness, rank_of(file)

    best = max(candidates, key=rank).file
    same_attempt = [each.file for each in candidates if time_of(each.file) == time_of(best)]
    rivals = tuple(file.path for file in same_attempt if file.text != best.text and _may_stand_for(file, best))
    return Pick(source, best, rivals, from_earlier_attempt=time_of(best) < latest)


def _may_stand_for(file: File, other: File) -> bool:
    """A file that has other functions altogether, such as a test program for it, is no version of a source."""
    functions, others = (outline_of(each.text or "").functions.keys() for each in (file, other))
    return not (functions and others and functions.isdisjoint(others))
