"""Asks the instructor's `accept` function whether an answer is valid."""

import functools
import traceback
from collections.abc import Callable
from dataclasses import dataclass

from grader.api import Answer
from grader.errors import SpecError, suggest
from grader.files import Files
from grader.spec.cases import piped_text
from grader.spec.transcript import CTRL_D, Transcript
from grader.spec.values import Acceptor, Case

_COULD_NOT_READ = (ValueError, LookupError)
"""What `int(word)` or `lines[0]` raises on output that is not as the function expects."""


@dataclass(frozen=True)
class Rejection:
    reason: str = ""
    """In the instructor's words."""
    doubt: str = ""


def refusal_of(case: Case, actual: Transcript, written: Files) -> Rejection | None:
    """Why the case's function does not accept this answer, if it does not. Its other failures raise SpecError."""
    acceptor = case.terms.accept
    assert acceptor is not None and case.expected is not None
    answer = Answer(
        input=piped_text([line for line in case.typed if line != CTRL_D]) if case.stdin is None else case.stdin,
        args=case.args,
        files=dict(case.files),
        printed="".join(actual.printed),
        written=dict(written),
        expected="".join(case.expected.printed),
    )
    function = _function_of(acceptor)
    try:
        said = function(answer)
    except AssertionError as error:
        return Rejection(str(error))
    except _COULD_NOT_READ as error:
        return Rejection(doubt=f"`{acceptor.function}` could not read its output ({_place_and_kind(acceptor, error)})")
    except (Exception, SystemExit) as error:
        raise SpecError(f"`{acceptor.function}` failed: {_place_and_kind(acceptor, error)}") from error
    if isinstance(said, str):
        return Rejection(said)
    return None if said else Rejection()


@functools.cache
def _function_of(acceptor: Acceptor) -> Callable[[Answer], object]:
    names: dict[str, object] = {"__name__": __name__}
    try:
        exec(compile(acceptor.source, acceptor.file, "exec"), names)
    except (Exception, SystemExit) as error:
        raise SpecError(f"{_place_and_kind(acceptor, error)}: {error}") from error
    function = names.get(acceptor.function)
    if not callable(function):
        known = (name for name, value in names.items() if callable(value))
        raise SpecError(f"{acceptor.file} has no function `{acceptor.function}`", suggest(acceptor.function, known))
    return function


def _place_and_kind(acceptor: Acceptor, error: BaseException) -> str:
    """The exception's own words are left out, since they may quote a hidden case."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == acceptor.file]
    place = f"{acceptor.file}:{lines[-1]}" if lines else acceptor.file
    return f"{place}: {type(error).__name__}"
