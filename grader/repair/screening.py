"""Builds a schema, and has runtime/screening.c run its edits in the sandbox, thousands in one go.

All that comes back is only a lead, and may have been spoilt by the program. It is read with that in mind.
"""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grader.checks.subject import Subject
from grader.errors import GraderError
from grader.lang.driver import entry_of
from grader.repair.schema import MOST_SLOTS, Schema, SlotChoice, choice_on
from grader.run.compile import Build, build_once
from grader.run.recording import Ending, Recording
from grader.spec.transcript import CTRL_D, Transcript
from grader.spec.values import Case, Limits
from grader.text import as_bytes, as_text

_ENDINGS: dict[int, Ending] = {1: "exit", 2: "waiting", 3: "crash", 4: "spin", 5: "flood"}
_LIMITS = Limits(cpu_seconds=5, memory_mb=512, output_kb=3000)
"""Only a loop in code that has no slots can take that time, and it does so on every machine."""
_MOST_BUILDS = 5

_NOTES = re.compile(rb"(?:(?:wrote|read|reached|misread) .*\n)+")
_NUMBER = rb" (-?\d{1,18})"
_WROTE = re.compile(rb"wrote" + 4 * _NUMBER + rb"\n")
_READ = re.compile(rb"(?m)^read" + _NUMBER + rb"\n")
_MISREAD = re.compile(rb"(?m)^misread" + _NUMBER + rb"\n")
_REACHED = re.compile(rb"reached" + 3 * _NUMBER + rb"\n")


class CannotSearch(GraderError):
    """The search for a repair cannot run on this program."""


class Input(NamedTuple):
    case: Case
    most_steps: int
    most_bytes: int


class Query(NamedTuple):
    """What does the program do on an input with these edits, and with each of some further ones?"""

    input: int
    edits: Sequence[int] = ()
    further: Sequence[int] = ()


@dataclass(frozen=True, eq=False)
class Behaviour:
    """What a run did. In one screening, runs that did the same have the same object."""

    ending: Ending
    status: int
    printed: tuple[bytes, ...]
    files: tuple[tuple[bytes, bytes], ...]

    def as_recording(self, case: Case) -> Recording:
        printed = tuple(map(_decoded, self.printed))
        written = tuple((_decoded(name), _decoded(text)) for name, text in self.files if name)
        return Recording(Transcript(printed, case.typed[: len(printed) - 1]), self.ending, self.status, written=written)


class Write(NamedTuple):
    slot: int
    file: int
    """Its place in the behaviour's files, or -1 for the screen."""
    offset: int
    depth: int
    """How many of the program's functions were under way: none, if the code of a case wrote."""


class Visit(NamedTuple):
    last_step: int
    depth: int
    """How many calls were under way."""


@dataclass
class Screened:
    behaviour: Behaviour
    changed: dict[int, Behaviour]
    """For each further edit that makes a difference."""
    steps: int
    last_slot: int
    notes: bytes
    """Empty unless they were asked for. They are long, so each kind is only read when it is needed."""

    @cached_property
    def writes(self) -> list[Write]:
        return [Write(*map(int, numbers)) for numbers in _WROTE.findall(self.notes)]

    @cached_property
    def reads(self) -> list[int]:
        return list(map(int, _READ.findall(self.notes)))

    @property
    def misread(self) -> int | None:
        """The slot at which `cin` failed, if it never read again."""
        found = _MISREAD.search(self.notes)
        return int(found[1]) if found else None

    @cached_property
    def visits(self) -> dict[int, Visit]:
        return {int(slot): Visit(int(step), int(depth)) for slot, step, depth in _REACHED.findall(self.notes)}


@dataclass
class Screening:
    copy: Subject
    built: Build
    left_out: set[tuple[int, int]]
    """The choices that do not compile."""
    _edits: str = "0"
    _is_stuck: bool = False
    _behaviours: dict[tuple[object, ...], Behaviour] = field(default_factory=dict)

    def know(self, edits: Sequence[Sequence[SlotChoice]]) -> None:
        """Sets the edits that queries name by their place."""
        rows = (" ".join((str(len(picks)), *map(_pick_words, picks))) for picks in edits)
        self._edits = " ".join((str(len(edits)), *rows))

    def ask(
        self, inputs: Sequence[Input], queries: Sequence[Query], most_steps: int, with_notes: bool = False
    ) -> list[Screened]:
        """The answers, in order. The last ones are missing if the steps ran out, or the program broke its host."""
        if self._is_stuck:
            return []
        words = [most_steps, int(with_notes), len(inputs), *(_input_words(self.copy, each) for each in inputs)]
        words += [self._edits, len(queries)]
        for question in queries:
            words += [question.input, len(question.edits), *question.edits, len(question.further), *question.further]
        # The host finds the program by any one function in it, which is not run.
        job = Case("screening", stdin=" ".join(map(str, words)) + "\n", code=next(iter(self.built.codes), ""))
        recording = self.copy.record_within(self.built, job, _LIMITS)
        if recording.ending == "spin":  # how far it got depends on the machine's speed
            self._is_stuck = True
            return []
        answers = []
        with contextlib.suppress(ValueError, LookupError, TypeError):
            for answer in self._answers(as_bytes(recording.transcript.screen)):
                answers.append(answer)
        return answers[: len(queries)]

    def _answers(self, data: bytes) -> Iterator[Screened]:
        behaviours: list[Behaviour] = []
        notes, at = b"", 0
        while at < len(data):
            if noted := _NOTES.match(data, at):
                notes, at = notes + noted[0], noted.end()
            end = data.index(b"\n", at)
            name, *words = data[at:end].split()
            numbers, at = list(map(int, words)), end + 1
            if name == b"outcome":
                pieces = []
                for size in map(abs, numbers[3:]):
                    pieces.append(data[at : at + size])
                    at += size
                behaviours.append(self._behaviour(numbers[0], numbers[1], abs(numbers[2]) + 1, pieces))
            else:
                steps, last_slot, before, *pairs = numbers
                changed = {edit: behaviours[after] for edit, after in zip(pairs[::2], pairs[1::2], strict=True)}
                yield Screened(behaviours[before], changed, steps, last_slot, notes)
                notes = b""

    def _behaviour(self, ending: int, status: int, turns: int, pieces: list[bytes]) -> Behaviour:
        key = (ending, status, turns, *pieces)
        if key not in self._behaviours:
            files = tuple(zip(pieces[turns::2], pieces[turns + 1 :: 2], strict=True))
            self._behaviours[key] = Behaviour(_ENDINGS[ending], status, (pieces[0], *pieces[1:turns]), files)
        return self._behaviours[key]


@contextlib.contextmanager
def open_screening(subject: Subject, schema: Schema) -> Iterator[Screening]:
    """Raises CannotSearch if the schema cannot be built, even without the choices that the compiler refuses."""
    left_out: set[tuple[int, int]] = set()
    for attempt in range(_MOST_BUILDS if 0 < len(schema.slots) <= MOST_SLOTS else 0):
        sources = tuple((dict(subject.sources) | dict(schema.sources(left_out))).items())
        with subject.edited(sources) as copy:
            built = build_once(copy.builder, copy.job, "screened", subject.plain.dialect)
            if built.module:
                yield Screening(copy, built, left_out)
                return
        lines = {(name, at): line for name, text in sources for at, line in enumerate(text.split("\n"), 1)}
        refused = {choice_on(lines.get((error.file or "", error.line or 0), "")) for error in built.errors}
        if not any(refused):
            break
        left_out.update(filter(None, refused))
        if attempt:  # gcc tells of each unknown name only once, so more choices like these may be in the way
            slots = [schema.slots[number] for number, _ in left_out]
            left_out.update((slot.number, choice) for slot in slots for choice in slot.choices.values())
    raise CannotSearch("its source cannot be built with edits in it")


def _input_words(copy: Subject, given: Input) -> str:
    case = given.case
    is_piped = case.stdin is not None
    lines = [case.stdin or ""] if is_piped else ["" if line == CTRL_D else f"{line}\n" for line in case.typed]
    lists = ((f"./{copy.program.name}", *case.args), lines, [text for file in case.files for text in file])
    words: list[object] = [case.clock_seconds, given.most_steps, given.most_bytes, int(is_piped)]
    words += [int(is_piped or case.terms.keeps_errors_apart), _hexadecimal(entry_of(case.code))]
    for texts in lists:
        words += [len(texts), *map(_hexadecimal, texts)]
    return " ".join(map(str, words))


def _pick_words(pick: SlotChoice) -> str:
    return f"{pick.slot.number} {pick.choice} {pick.number} {_hexadecimal(pick.text)}"


def _hexadecimal(text: str) -> str:
    return "x" + as_bytes(text).hex()


def _decoded(data: bytes) -> str:
    return as_text(data)
