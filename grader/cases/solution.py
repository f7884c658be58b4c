"""The teacher's C solution, built and run as a source of what is expected."""

import contextlib
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from grader.cases.endings import ending_words
from grader.errors import InputError
from grader.files import Files
from grader.run.alarms import read_alarm
from grader.run.compile import Build, Job, Kind, build
from grader.run.jobs import open_job
from grader.run.machine import Bench, Machine, open_bench
from grader.run.recorder import Runnable, record
from grader.run.recording import Recording
from grader.run.signatures import signatures_of
from grader.run.with_code import all_gaps
from grader.spec import keys
from grader.spec.plan import Unfit
from grader.spec.values import Case, Limits, Program, Signature
from grader.text import clipped, counted, is_binary, visible

_MOST_OUTPUT_KB = 5000
"""The spec's cap counts from what is due, and nothing is due of the model."""
_ROOMY_CPU_SECONDS = 10
_STILL_WAITS = "give every line that it reads; if it reads to the end, set `ctrl_d` or use `grade new --with-ctrl-d`"
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


class BrokenModel(InputError):
    """The model does not build."""


class Model:
    """The model of one program on a bench. Each build is made when it is first needed."""

    def __init__(self, bench: Bench, job: Job, program: Program, limits: Limits) -> None:
        self.limits = limits
        self.scratch = program.scratch
        """Whether the program needs a folder. It turns true when the model is seen to write a file."""
        self._bench = bench
        self.job = job
        self._name = program.name

    def expect(self, case: Case) -> Case | Unfit:
        """The case with the model's transcript, exit status and written files."""
        limits = replace(self.limits, output_kb=max(self.limits.output_kb, _MOST_OUTPUT_KB))
        recording = self._record_with_room_to_write(self._plain, case, limits)
        unfit = fault_in(recording, case, limits)
        if error := all_gaps(self._plain).refused.get(case.code):
            return Unfit(f"the `code` does not compile with the model: {error.message}")
        if unfit is None:
            later = self._record(self._plain, replace(case, occasion=case.occasion + 1), limits)
            is_steady = (later.transcript, later.written) == (recording.transcript, recording.written)
            if is_steady or case.terms.accept or case.terms.any_order:
                return as_recorded(case, recording)
            unfit = Unfit("prints something else at another time", "read the seed as input, or use `distributions`")
        screen = recording.transcript.screen
        return replace(unfit, problem=f"the model {unfit.problem}" + (f"\n{clipped(screen, 8)}" if screen else ""))

    def record_checked(self, case: Case, limits: Limits) -> Recording:
        """A run under the sanitizers."""
        limits = limits.with_sanitizers()
        recording = self._record(self._checked, case, limits)
        if recording.ending == "unloadable" and self._checked.kind == "checked":
            self._checked = self._checked_with_libraries()
            recording = self._record(self._checked, case, limits)
        return recording

    def memory_fault(self, case: Case) -> Unfit | None:
        """What the sanitizers find in this case, if anything."""
        recording = self.record_checked(case, self._roomy_limits)
        if recording.ending == "alarm":
            alarm = read_alarm(recording.sanitizer_report, recording.tally.base)
            return Unfit(f"has a memory error or an overflow ({alarm.kind if alarm else 'of no known kind'})")
        if any(is_sure for _, is_sure in recording.tally.unset_reads):
            return Unfit("reads a variable that is not set")
        if recording.ending != "exit":
            return Unfit(
                "does not end when its memory is checked: it is very slow, or reads a variable that is not set"
            )
        return None

    def leaks_in(self, case: Case) -> bool:
        return bool(self.record_checked(case, self._roomy_limits).tally.leaks)

    def signatures(self, names: Collection[str]) -> tuple[Signature, ...]:
        return tuple(signatures_of(self._bench.machine.builder, self.job, self._plain, names).values())

    def record_traced(self, case: Case, most_steps: int) -> Recording:
        return self._record_with_room_to_write(self.traced, case, self._roomy_limits, most_steps)

    @cached_property
    def traced(self) -> Build:
        return self._required("traced")

    @property
    def _roomy_limits(self) -> Limits:
        """For the builds that are slowed by what they look for. The steps of a traced run are bounded instead."""
        return replace(self.limits, cpu_seconds=max(self.limits.cpu_seconds, _ROOMY_CPU_SECONDS))

    @cached_property
    def _plain(self) -> Build:
        return self._required("plain")

    def _required(self, kind: Kind) -> Build:
        built = build(self._bench.machine.builder, self.job, kind)
        if built.module is None:
            error = built.errors[0]
            place = f"{error.file}:{error.line}: " if error.file else ""
            raise BrokenModel(f"{place}the model does not build: {error.message}")
        return built

    @cached_property
    def _checked(self) -> Build:
        built = build(self._bench.machine.builder, self.job, "checked")
        return built if built.module else self._checked_with_libraries()

    def _checked_with_libraries(self) -> Build:
        built = build(self._bench.machine.builder, self.job, "checked-with-libraries")
        return built if built.module else self._plain

    def _record_with_room_to_write(self, built: Build, case: Case, limits: Limits, most_steps: int = 0) -> Recording:
        """A model that is refused a file gets a folder from then on, and is run again."""
        recording = self._record(built, case, limits, most_steps)
        if not self.scratch and _refused(recording, "write"):
            self.scratch = True
            return self._record(built, case, limits, most_steps)
        return recording

    def _record(self, built: Build, case: Case, limits: Limits, most_steps: int = 0) -> Recording:
        host, sandbox = self._bench.host_for(built), self._bench.machine.sandbox
        runnable = Runnable(self._name, built, host, sandbox, self.scratch, finds_written=True, most_steps=most_steps)
        return record(runnable, case, limits)


@contextlib.contextmanager
def open_model(machine: Machine, program: Program, sources: Files, limits: Limits) -> Iterator[Model]:
    """The model with these sources, which is built just as a student's would be."""
    with open_bench(machine) as bench, open_job(machine, program, sources) as job:
        yield Model(bench, job, program, limits)


def as_recorded(case: Case, recording: Recording) -> Case:
    """The case with what was done in this run, apart from what the case itself states."""
    status = recording.status if case.exit_status is None else case.exit_status
    case = replace(case, expected=recording.transcript, exit_status=status)
    if case.writes:
        return case
    binary = tuple(name for name, text in recording.written if is_binary(text))
    return replace(case, writes=recording.written, byte_files=binary)


def uses_statuses(cases: Sequence[Case]) -> bool:
    """Whether exit statuses mean something here. If all are 0, the handout is unlikely to have asked for that."""
    return any(case.exit_status for case in cases)


def marked_like(cases: Sequence[Case], recorded: Case) -> Case:
    """A recorded case, held to its status and its files only as far as these cases are."""
    has_statuses = any(case.exit_status is not None for case in cases)
    marked_files = {name for case in cases for name, _ in case.writes}
    writes = tuple(file for file in recorded.writes if file[0] in marked_files)
    status = recorded.exit_status if has_statuses else None
    return with_bytes_like(cases, replace(recorded, exit_status=status, writes=writes))


def with_bytes_like(cases: Sequence[Case], recorded: Case) -> Case:
    """A recorded case. A file that is binary in one of these cases is so in it too, even if it looks like text."""
    binary = {name for case in (*cases, recorded) for name in case.byte_files}
    return replace(recorded, byte_files=tuple(name for name, _ in recorded.writes if name in binary))


def fault_in(recording: Recording, case: Case, limits: Limits) -> Unfit | None:
    """Why no program can be held to this run of the model, if none can."""
    transcript = recording.transcript
    if reads := _refused(recording, "read"):
        hint = "give it with `files`, or `grade new --file`; if it is meant to be missing, set `scratch: true`"
        return Unfit(f"reads the file {visible(reads[0])}, which it is not given", hint)
    if writes := _refused(recording, "write"):
        return Unfit(f"writes the file {visible(writes[0])}", "a program may only write in its own folder")
    if recording.ending == "waiting":
        return Unfit("still waits for input", _STILL_WAITS)
    if recording.ending != "exit":
        return Unfit(f"fails: {ending_words(recording, limits).message}")
    if transcript.typed != case.typed:
        return Unfit(f"reads only {counted(len(transcript.typed), 'line')}", "give the lines of one run in each case")
    if _NOT_UTF8.search(transcript.screen):
        return Unfit("prints bytes that are not UTF-8")
    for name, _ in recording.written:
        if not re.fullmatch(keys.FILE_NAME.pattern, name):
            return Unfit(f"writes the file {visible(name)}", f"it must have {keys.FILE_NAME.wanted}")
    return None


def _refused(recording: Recording, access: str) -> list[str]:
    return [detail for what, detail in recording.tally.refused if what == access]
