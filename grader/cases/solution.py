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
from grader.run.ordinary import can_type_ahead, record_ordinary
from grader.run.recorder import Runnable, record
from grader.run.recording import Recording
from grader.run.refusals import refusals_in
from grader.run.signatures import signatures_of
from grader.run.with_code import all_gaps
from grader.spec import keys
from grader.spec.plan import Unfit
from grader.spec.values import Case, Limits, Program, Signature
from grader.text import clipped, counted, is_binary, visible

_MOST_OUTPUT_KB = 5000
"""The spec's cap counts from what is due, and nothing is due of the model."""
_ROOMY_CPU_SECONDS = 10
_PATIENCE_CPU_SECONDS = 15
"""What a model gets where the spec states no limit. The limit for students then follows from what it took."""
_NOT_GRADED = "the sandbox does not allow that, so no program that does it can be graded"
_UNSTEADY = "read the seed as input, use `distributions`, or write the transcript yourself with `any_text`"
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
        self._frees_all = program.frees_all
        self._recordings: dict[tuple[object, ...], Recording] = {}

    @property
    def cpu_seconds(self) -> float:
        """The most that it has taken for a case."""
        return max((each.cpu_seconds for each in self._recordings.values() if each.ending == "exit"), default=0)

    def record(self, case: Case) -> Recording:
        """A run of the plain build, which is made only once."""
        key = (case.given, case.terms.keeps_errors_apart)
        if key not in self._recordings:
            self._recordings[key] = self._record_with_room_to_write(self._plain, case, self._limits_of_output)
        return self._recordings[key]

    def record_ordinary(self, case: Case) -> Recording | None:
        """A run of the ordinary executable, unless this machine cannot give it what the sandbox does."""
        has_other_rand = self.record(case).tally.draws and not self._bench.machine.abilities.has_glibc_rand
        if has_other_rand or not can_type_ahead(self._ordinary, case):
            return None
        return record_ordinary(self._name, self._ordinary, case, self._limits_of_output)

    def expect(self, case: Case) -> Case | Unfit:
        """The case with the model's transcript, exit status and written files."""
        case = self._without_silent_errors(case)
        recording = self.record(case)
        unfit = fault_in(recording, case, self._limits_of_output)
        if error := all_gaps(self._plain).refused.get(case.code):
            return Unfit(f"the `code` does not compile with the model: {error.message}")
        if unfit is None:
            later = self.record(replace(case, occasion=case.occasion + 1))
            if later.done == recording.done or case.terms.accept or case.terms.any_order:
                return as_recorded(case, recording)
            pairs = zip(recording.transcript.screen.split("\n"), later.transcript.screen.split("\n"), strict=False)
            line = next((f"\n{clipped(one)}" for one, other in pairs if one != other), "")
            return Unfit(f"the model prints something else at another time{line}", _UNSTEADY)
        screen = recording.transcript.screen
        return replace(unfit, problem=f"the model {unfit.problem}" + (f"\n{clipped(screen, 8)}" if screen else ""))

    def _without_silent_errors(self, case: Case) -> Case:
        """Where the model's functions write nothing to standard error, a student's `perror` does not count."""
        apart = replace(case, terms=replace(case.terms, keeps_errors_apart=True))
        return apart if case.code and not case.typed and not self.record(apart).errors else case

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

    @cached_property
    def _ordinary(self) -> Build:
        return self._required("ordinary")

    @property
    def _limits_of_output(self) -> Limits:
        return replace(self.limits, output_kb=max(self.limits.output_kb, _MOST_OUTPUT_KB))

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
        if not self.scratch and any(each.kind == "write" and each.is_of_own_file for each in refusals_in(recording)):
            self.scratch = True
            return self._record(built, case, limits, most_steps)
        return recording

    def _record(self, built: Build, case: Case, limits: Limits, most_steps: int = 0) -> Recording:
        host, sandbox = self._bench.host_for(built), self._bench.machine.sandbox
        runnable = Runnable(self._name, built, host, sandbox, self.scratch, finds_written=True, most_steps=most_steps)
        return record(replace(runnable, frees_all=self._frees_all), case, limits)


def limits_of_a_model(limits: Limits, states_time: bool) -> Limits:
    return limits if states_time else replace(limits, cpu_seconds=_PATIENCE_CPU_SECONDS)


@contextlib.contextmanager
def open_model(machine: Machine, program: Program, sources: Files, limits: Limits) -> Iterator[Model]:
    """The model with these sources, which is built just as a student's would be."""
    with open_bench(machine) as bench, open_job(machine, program, sources) as job:
        yield Model(bench, job, program, limits)


def as_recorded(case: Case, recording: Recording) -> Case:
    """The case with what was done in this run, apart from what the case itself states."""
    status = recording.status if case.exit_status is None else case.exit_status
    case = replace(case, expected=recording.transcript, exit_status=status)
    case = replace(case, complaint=case.complaint or recording.errors or "")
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
    if unfit := refusal_in(recording):
        return unfit
    if reads := [each.detail for each in refusals_in(recording) if each.kind == "read"]:
        hint = "give it with `files`, or `grade new --file`; if it is meant to be missing, set `scratch: true`"
        return Unfit(f"reads the file {visible(reads[0])}, which it is not given", hint)
    if recording.ending == "waiting":
        return Unfit("still waits for input", _STILL_WAITS)
    if recording.ending != "exit":
        return Unfit(f"fails: {ending_words(recording, limits).message}")
    if transcript.typed != case.typed:
        return Unfit(f"reads only {counted(len(transcript.typed), 'line')}", "give the lines of one run in each case")
    if _NOT_UTF8.search(transcript.screen):
        return Unfit("prints bytes that are not UTF-8")
    for name, _ in recording.written:
        if not re.fullmatch(keys.FILE_PATH.pattern, name):
            return Unfit(f"writes the file {visible(name)}", f"it must have {keys.FILE_PATH.wanted}")
    return None


def refusal_in(recording: Recording) -> Unfit | None:
    """What the model needs and the sandbox does not give, if anything."""
    refusal = next((each for each in refusals_in(recording) if each.may_change_the_run), None)
    if refusal is None:
        return None
    is_about_a_file = refusal.kind in ("read", "write")
    hint = "a program may only use the files of its own folder, and make no folder" if is_about_a_file else _NOT_GRADED
    return Unfit(refusal.in_words, hint)
