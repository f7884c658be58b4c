"""Puts a program together from a student's files: those that the spec names, and those that these need.

A further unit is taken if it defines something that is used and defined nowhere else, and nothing a second time.
So an old copy of a source, or a test program with a `main` of its own, stays out.
"""

import posixpath
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from grader.intake.includes import included_files
from grader.intake.sources import Pick, language_for, name_of_source, plain_name, rank_of, time_of
from grader.intake.values import File
from grader.lang.headers import only_adds, pieces_of
from grader.lang.library import HEADER_OF
from grader.lang.linking import defines_again
from grader.lang.outline import called_by, exported_by, outline_of
from grader.lang.suffixes import ANY_SOURCES, has_any_sources, is_header, is_unit
from grader.spec.values import Program

_MOST_SOURCES = 40


@dataclass(frozen=True)
class Project:
    picks: tuple[Pick, ...]
    """One for each source of the spec, apart from a header for which the teacher's stands in."""
    files: dict[str, File]
    """By their names in the build, the first source first."""
    own_headers: dict[str, File]
    """The student's changed copies of headers that the spec only supplies. One that only adds is among the `files`."""


def project_of(program: Program, picks: dict[str, Pick], files: Sequence[File]) -> Project:
    """`picks` are those for all programs of the spec."""
    taken = {plain_name(posixpath.basename(name)) for name in (*picks, *dict(program.supplied))}
    taken.update(plain_name(pick.file.name) for pick in picks.values() if pick.file)
    units = (file for file in files if file.text and language_for(file, program.languages))
    spare = [file for file in units if plain_name(file.name) not in taken]
    named = {source: file for source in program.sources if source in picks and (file := picks[source].file)}
    changed = _changed_headers(program, files)
    extended = {
        name: file for name, file in changed.items() if only_adds(file.text or "", dict(program.supplied)[name])
    }
    further = _needed(program, named | extended, spare, files)

    chosen: dict[str, File] = {}
    own_picks = []
    for source in program.sources:
        if source in ANY_SOURCES:
            chosen |= further
            if further or not any(is_unit(name) for name in named):
                own_picks.append(Pick(source, next(iter(further.values()), None)))
        elif source in named or source not in dict(program.supplied):
            if source in named:
                chosen[name_of_source(source, named[source], program.languages)] = named[source]
            own_picks.append(picks[source])
    chosen |= further | (extended if chosen else {})
    chosen |= {each.name: each.file for each in included_files(program, chosen, files)}
    return Project(tuple(own_picks), chosen, {name: file for name, file in changed.items() if name not in extended})


def _needed(program: Program, named: dict[str, File], spare: Sequence[File], files: Sequence[File]) -> dict[str, File]:
    """The spare sources that the program needs."""
    further: dict[str, File] = {}
    while spare and len(further) < _MOST_SOURCES:
        chosen = named | further
        included = [each.file for each in included_files(program, chosen, files)]
        texts = [*dict(program.supplied).values(), *(file.text or "" for file in (*chosen.values(), *included))]
        exported = {name for text in texts for name in exported_by(text)}
        defined = exported.union(*(outline_of(text).defined for text in texts))
        wanted = _used(program, texts) - defined
        wanted |= {each for text in texts for each in outline_of(text).promised if each.startswith("operator")}
        spare = [file for file in spare if file not in (*further.values(), *included)]
        useful = [file for file in spare if wanted & exported_by(file.text or "")]
        fitting = [file for file in useful if not defines_again(plain_name(file.name), file.text or "", texts)]
        if not fitting:
            break
        best = max(fitting, key=lambda file: (time_of(file), len(wanted & exported_by(file.text or "")), _rank(file)))
        further[_name_in_build(best, {*chosen, *program.sources}, program)] = best
    has_no_unit = not further and not any(is_unit(name) for name in named)
    if has_any_sources(program.sources) and has_no_unit and spare:
        best = max(spare, key=_rank)  # it may be too broken to show what it defines
        further[_name_in_build(best, named, program)] = best
    return further


def _rank(file: File) -> tuple[object, ...]:
    """Of two versions of one source, that with a word such as `old` in its name comes last."""
    is_set_aside = re.search(r"(?<![a-z])(?:old|backup|bak|draft|tests?|copy|orig)(?![a-z])", file.path.lower())
    return time_of(file), not is_set_aside, rank_of(file)


def _used(program: Program, texts: Collection[str]) -> set[str]:
    used = {name for text in texts for name in outline_of(text).calls}
    used.update(name for text in texts for name, each in outline_of(text).variables.items() if each.has("extern"))
    used.update(*(outline_of(text).promised for text in texts))
    used -= HEADER_OF.keys()
    used.update(program.watched, *(called_by(case.code) for case in program.cases))
    return used | {"main"} if program.runs_main and has_any_sources(program.sources) else used


def _name_in_build(file: File, taken: Collection[str], program: Program) -> str:
    """Its own name, as far as that is safe on a command line and free."""
    stem = re.sub(r"[^\w+-]", "_", file.name.partition(".")[0], flags=re.ASCII).lstrip("+-")[:60] or "source"
    suffix = (language_for(file, program.languages) or program.languages[0]).suffix
    names = (f"{stem}{'' if number == 1 else f'-{number}'}{suffix}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def _changed_headers(program: Program, files: Sequence[File]) -> dict[str, File]:
    changed = {}
    for name, text in program.supplied:
        copies = [file for file in files if file.text and plain_name(file.name) == posixpath.basename(name).lower()]
        own = max(copies, key=lambda file: (time_of(file), file.path.endswith(name), rank_of(file)), default=None)
        if is_header(name) and name not in program.sources and own and pieces_of(own.text or "") != pieces_of(text):
            changed[name] = own
    return changed
