"""The line at which a failure or a difference in form shows: the one that printed it, reads, loops or ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from os.path import commonprefix
from typing import Literal

from grader.checks.transcripts.failures import Failing
from grader.checks.transcripts.form import OtherForm
from grader.checks.transcripts.mistakes import OtherValues, Recognised
from grader.checks.transcripts.symptoms import Failure, Symptom, symptoms_of
from grader.evidence import Evidence
from grader.files import Place
from grader.judge.compare import Trial, screen_lines
from grader.judge.parting import differing_lines, screens_of
from grader.lang.outline import functions_called_by
from grader.lang.tree import LOOPS, Statement
from grader.repair.screening import Screened, Write
from grader.repair.slips.site import is_target, targets_in
from grader.repair.tracing import LineTrace
from grader.score.outcomes import Cause
from grader.spec.values import Case
from grader.text import as_bytes

How = Literal[
    "prints", "printed last", "writes", "reads", "misreads", "loops", "stuck", "crashes", "ends", "silent", "ran last"
]
_Found = tuple[How, int]
"""With the number of a slot."""

_Showing = Failing | OtherForm | Recognised | OtherValues
_SCREEN = -1
_RECENT_SHARE = 0.5
"""A loop is still going round if it was tested in this last part of the run."""


@dataclass(frozen=True)
class Shown(Evidence):
    failure: _Showing
    how: How
    place: Place
    further: tuple[Place, ...] = ()
    """The other lines that print a trace."""


def may_be_shown(cause: Cause) -> bool:
    return cause.place is None and isinstance(cause.evidence, _Showing)


def where_it_shows(cause: Cause, trace: LineTrace) -> Cause:
    """The cause with its line, if it has none yet and the traced run did just what the real one did."""
    failure = cause.evidence
    if cause.place or not isinstance(failure, _Showing):
        return cause
    trial = _trial_of(failure)
    answer = next((each for case, each in trace.answers.items() if case.given == trial.case.given), None)
    if answer is None or not _is_faithful(answer, trial):
        return cause
    if isinstance(failure, OtherForm) and failure.kind == "trace":
        places = _printing_the_trace(trial, answer, trace)
        return (
            replace(cause, evidence=Shown(failure, "prints", places[0], places[1:]), place=places[0])
            if places
            else cause
        )
    if isinstance(failure, OtherForm):
        found = _of_form(failure, answer)
    else:
        symptoms = [failure.symptom] if isinstance(failure, Failing) else symptoms_of(Failure("", trial))
        found = _of_symptom(symptoms[0], answer, trace) if symptoms else None
    if found is None or not 0 <= found[1] < len(trace.slots):
        return cause
    if found[0] == "ran last" and len(functions_called_by(trial.case.code)) != 1:
        return cause  # any of the functions before it may be at fault
    place = trace.slots[found[1]].place
    return replace(cause, evidence=Shown(failure, found[0], place), place=place)


def _printing_the_trace(trial: Trial, answer: Screened, trace: LineTrace) -> tuple[Place, ...]:
    lines = "\n".join(trial.recording.transcript.printed).split("\n")
    writes = [each for each in answer.writes if each.file == _SCREEN]
    places = []
    for at in (trial.fitted.origin_of(each.line) for each in trial.phrases if each.is_trace and each.line is not None):
        start = _size("\n".join(lines[:at])) + bool(at) - _turn_at(trial, at)  # no line break parts two turns
        found = _write_at(writes, start, start + 1, "prints")
        if found and 0 <= found[1] < len(trace.slots):
            places.append(trace.slots[found[1]].place)
    return tuple(sorted(set(places)))


def example_in(evidence: Evidence | None) -> Case | None:
    """The case on which a failure is shown to the student."""
    failure = evidence.failure if isinstance(evidence, Shown) else evidence
    return _trial_of(failure).case if isinstance(failure, _Showing) else None


def _trial_of(failure: _Showing) -> Trial:
    if isinstance(failure, Failing):
        return failure.symptom.trial
    return failure.trial if isinstance(failure, OtherForm) else failure.witness


def _is_faithful(answer: Screened, trial: Trial) -> bool:
    traced, real = answer.behaviour.as_recording(trial.case), trial.recording
    if real.ending in ("spin", "flood"):  # the two were stopped at different times
        shorter, longer = sorted((traced.transcript.screen, real.transcript.screen), key=len)
        return traced.ending in ("spin", "flood") and longer.startswith(shorter) and not real.is_slow
    if real.ending == "crash":  # what was still in its buffer is lost
        return traced.ending == "crash" and traced.transcript.screen.startswith(real.transcript.screen)
    return (traced.ending, traced.transcript) == (real.ending, real.transcript)


def _of_form(form: OtherForm, answer: Screened) -> _Found | None:
    if form.kind == "file":
        return _in_file(form.text, form.trial, answer)
    found = _on_screen(form.trial, answer, lacks_a_break=form.kind == "joined lines")
    return ("reads", answer.reads[0]) if found is None and answer.reads else found  # the first prompt is missing


def _of_symptom(symptom: Symptom, answer: Screened, trace: LineTrace) -> _Found | None:
    trial = symptom.trial
    if answer.misread is not None and _reads_unchecked(answer.misread, trace):
        return "misreads", answer.misread
    match symptom.kind:
        case "ending" if trial.recording.ending == "crash":
            return "ran last" if trial.case.code else "crashes", answer.last_slot
        case "ending":
            return _endless_loop(answer, trace)
        case "status" | "early":
            return "ends", answer.last_slot
        case "waits":
            # The first read that is not due comes after the line on which the screens part.
            turn = _turn_at(trial, differing_lines(trial)[1])
            return ("reads", answer.reads[turn]) if turn < len(answer.reads) else None
        case "file":
            return _in_file(symptom.detail, trial, answer)
        case "refused" | "complaint":
            return None
    return _on_screen(trial, answer) or (("silent", answer.last_slot) if _is_silent(trial) else None)


def _reads_unchecked(slot: int, trace: LineTrace) -> bool:
    """A read in a condition may be meant to fail, as the way to end its loop."""
    return 0 <= slot < len(trace.slots) and trace.slots[slot].form == "statement"


def _is_silent(trial: Trial) -> bool:
    return trial.recording.ending == "exit" and not trial.case.code


def _endless_loop(answer: Screened, trace: LineTrace) -> _Found | None:
    """The outermost loop that was still going round. Those inside it have ended, or it would not be tested."""
    end = max((visit.last_step for visit in answer.visits.values()), default=0)
    going = [
        (visit.depth, trace.slots[number].statement.start, number)
        for number, visit in answer.visits.items()
        if number < len(trace.slots) and trace.slots[number].tests_a_loop and visit.last_step >= end * _RECENT_SHARE
    ]
    if not going:
        return None
    number = min(going)[-1]
    return "stuck" if _keeps_its_condition(trace.slots[number].statement) else "loops", number


def _keeps_its_condition(loop: Statement) -> bool:
    """Whether its condition is made of plain local numbers, of which it changes none."""
    if loop.kind not in LOOPS or loop.value is None:
        return False
    parts = list(loop.value.walk())
    tested = {part.variable for part in parts if part.variable}
    locals_ = {variable for owner in loop.around() for each in owner.inner for variable in each.declared}
    is_plain = all(part.kind in ("name", "number", "character", "binary", "brackets") for part in parts)
    changed = {part.variable for each in (loop.value, loop.step) if each for part in each.walk() if is_target(part)}
    return is_plain and bool(tested) and tested <= locals_ and tested.isdisjoint((*changed, *targets_in(loop.inner[0])))


def _turn_at(trial: Trial, line: int) -> int:
    """How many lines had been typed before this line of the screen."""
    lines = 0
    for turn, printed in enumerate(trial.recording.transcript.printed):
        lines += printed.count("\n") + 1
        if line < lines:
            return turn
    return len(trial.recording.transcript.typed)


def _on_screen(trial: Trial, answer: Screened, lacks_a_break: bool = False) -> _Found | None:
    transcript = trial.recording.transcript
    expected_at, actual_at = differing_lines(trial)
    actual_at = trial.fitted.origin_of(actual_at)
    expected, actual = screens_of(trial)[0], screen_lines(transcript, strict=True)
    before = "".join(f"{each}\n" for each in actual[:actual_at])
    line = actual[actual_at] if actual_at < len(actual) else ""
    agreed = commonprefix([line, expected[expected_at]]) if expected_at < len(expected) else ""
    turn = _turn_at(trial, actual_at)
    typed = sum(_size(each) + 1 for each in transcript.typed[:turn])
    start = _size(before + agreed) - typed - lacks_a_break  # the break is due from what printed before it
    end = min(_size(before + line) - typed, _size("".join(transcript.printed[: turn + 1])))
    writes = [each for each in answer.writes if each.file == _SCREEN]
    printed = b"".join(answer.behaviour.printed)
    if trial.output == "wrong" and (digits := [at for at in range(start, end) if printed[at : at + 1].isdigit()]):
        start = digits[0]  # its own wording may come first, and is not what is wrong
    return _write_at(writes, start, _size("".join(transcript.printed[: turn + 1])), "prints")


def _in_file(name: str, trial: Trial, answer: Screened) -> _Found | None:
    expected = as_bytes(dict(trial.case.writes)[name])
    for number, (written, text) in enumerate(answer.behaviour.files):
        if written == as_bytes(name):
            writes = [each for each in answer.writes if each.file == number]
            found = _write_at(writes, len(commonprefix([text, expected])), len(text), "writes")
            return found if found and found[0] == "writes" else None
    return None


def _write_at(writes: Sequence[Write], offset: int, size: int, how: How) -> _Found | None:
    """The one that gave this byte, or else the last before it."""
    earlier = [each for each in writes if each.offset <= min(offset, size - 1)]
    if not earlier:
        return None
    if offset < size and earlier[-1].depth == 0:
        return "ran last", earlier[-1].slot
    return None if earlier[-1].depth == 0 else (how if offset < size else "printed last", earlier[-1].slot)


def _size(text: str) -> int:
    return len(as_bytes(text))
