"""Proves on the model that a program behaves in the sandbox as it does when it is built and run in the ordinary way."""

from dataclasses import replace
from itertools import zip_longest

from grader.cases.endings import ending_words
from grader.cases.solution import Model, refusal_in
from grader.run.recording import RUNAWAYS, Recording
from grader.spec.plan import Unfit
from grader.spec.values import Case
from grader.text import as_bytes, is_binary, shorten, visible

_OTHER_TIMES = 8
"""A model that tosses a coin gives the same at so many other times once in 256."""
_HINT = "a mark must not hang on an address, the environment, or anything else that differs from run to run"


def first_unlike(model: Model, cases: tuple[Case, ...]) -> tuple[Case, Unfit] | None:
    """The first of these cases on which the two ways differ, and how."""
    for case in cases:
        confined = model.record(case)
        if unfit := refusal_in(confined):
            return case, replace(unfit, problem=f"the model {unfit.problem}")
        if confined.ending in RUNAWAYS:  # it is at fault either way, which `grade validate` says
            return None
        difference = difference_on(model, case, confined)
        if difference:
            problem = f"the model behaves otherwise outside the sandbox: {difference}"
            fault = model.memory_fault(case)
            return case, Unfit(f"{problem}. It {fault.problem}", "mend that") if fault else Unfit(problem, _HINT)
    return None


def difference_on(model: Model, case: Case, confined: Recording) -> str | None:
    """How the ordinary executable departs from this run. Empty if it does not, and None if that cannot be told."""
    ordinary = model.record_ordinary(case) if confined.ending in ("exit", "crash") else None
    if ordinary is None:
        return None
    if (confined.ending, confined.status) != (ordinary.ending, ordinary.status):
        difference = f"{_end_of(ordinary, model)}, but in the sandbox {_end_of(confined, model)}"
    else:
        difference = _of_output(confined, ordinary) if confined.ending == "exit" else ""
        if difference and (case.terms.any_text or case.terms.any_order or case.terms.accept):
            return None
    return None if difference and _is_random(model, case, confined) else difference


def _end_of(recording: Recording, model: Model) -> str:
    if recording.ending == "exit":
        return f"it ends with status {recording.status}"
    return ending_words(recording, model.limits).message


def _of_output(confined: Recording, ordinary: Recording) -> str:
    inside, outside = (f"{''.join(each.transcript.printed)}\n{each.errors or ''}" for each in (confined, ordinary))
    for here, there in zip_longest(inside.split("\n"), outside.split("\n"), fillvalue=""):
        if here != there:
            return f"it prints {_quoted(there)} for {_quoted(here)}"
    files, ordinary_files = dict(confined.written), dict(ordinary.written)
    for name in sorted(files.keys() | ordinary_files.keys()):
        if name not in files or name not in ordinary_files or not _is_same_file(files[name], ordinary_files[name]):
            return f"it leaves another {visible(name)}"
    return ""


def _quoted(line: str) -> str:
    return f"`{shorten(visible(line), 60)}`" if line else "nothing"


def _is_same_file(confined: str, ordinary: str) -> bool:
    """The padding of a struct is zero in the sandbox, and may be anything elsewhere."""
    if confined == ordinary or not is_binary(confined):
        return confined == ordinary
    ours, theirs = as_bytes(confined), as_bytes(ordinary)
    return len(ours) == len(theirs) and all(one in (0, other) for one, other in zip(ours, theirs, strict=True))


def _is_random(model: Model, case: Case, confined: Recording) -> bool:
    """Both ways have the same clock, but only the sandbox fixes what /dev/urandom gives."""
    later = (model.record(replace(case, occasion=case.occasion + step)) for step in range(1, _OTHER_TIMES + 1))
    return any(each.done != confined.done for each in later)
