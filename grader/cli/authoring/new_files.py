"""Puts the files of a new case where the model looks for them, and finds those that it looks for in vain."""

import posixpath
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.cases.solution import Model
from grader.errors import InputError
from grader.spec.values import Case
from grader.text import visible


def with_files_placed(model: Model, case: Case) -> Case:
    """The case's files come under the paths that the teacher gave. Of each, as much is kept as the model asks for."""
    paths = dict(case.files)
    places = {posixpath.basename(path): path for path in paths}
    while True:  # each round places a further file, or is the last
        placed = replace(case, files=tuple((place, paths[path]) for place, path in places.items()))
        sought = posixpath.normpath(model.record(placed).tally.missing_file)
        path = _meant_by(sought, list(paths))
        if path is None or sought in places:
            return placed
        # The files beside it go along, since other input may name them.
        origin, folder = posixpath.dirname(path), posixpath.dirname(sought)
        beside = [each for each in paths if posixpath.dirname(each) == origin]
        places = {place: each for place, each in places.items() if "/" in place or each not in beside}
        places |= {posixpath.join(folder, posixpath.basename(each)): each for each in beside}


def _meant_by(sought: str, paths: Sequence[str]) -> str | None:
    """The last that ends in that path."""
    return next((path for path in reversed(paths) if f"/{path}".endswith(f"/{sought}")), None)


def meant_to_be_missing(model: Model, cases: Sequence[Case]) -> list[str]:
    """The files that are not there on purpose. For any other that the model cannot open, InputError is raised.

    Such a file is named by the case's own input and is not at hand, while another case shows the model with its file.
    """
    recordings = [model.record(case) for case in cases]
    ever_finds_its_file = any(each.tally.files_opened and not each.tally.missing_file for each in recordings)
    missing = []
    for case, recording in zip(cases, recordings, strict=True):
        name = recording.tally.missing_file
        if not name or name in dict(recording.written):  # it makes the file if there is none
            continue
        is_named = name in "\n".join((*case.args, *case.typed, case.stdin or "", case.code))
        if not (is_named and ever_finds_its_file and not Path(name).exists()):
            hint = "give it with `grade new --file`. If it is meant to be missing, add that case to the spec later"
            raise InputError(f"on {case.name}, the model reads the file {visible(name)}, which it is not given", hint)
        missing.append(name)
    return missing
