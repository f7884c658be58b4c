"""The teacher's C solution, built and run as a source of what is expected."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from grader.build.compile import Build, Job, build
from grader.checks.endings import ending_words
from grader.errors import InputError
from grader.explain.excerpts import clipped
from grader.intake.includes import with_local_includes
from grader.machine.probe import Bench, Machine, open_bench
from grader.plan.expectations import Unfit
from grader.record.recorder import Runnable, record
from grader.record.recording import Recording
from grader.sandbox.scratch import work_folder
from grader.spec import keys
from grader.spec.values import Case, Files, Limits, Program
from grader.text import counted, visible

_MOST_OUTPUT_KB = 5000
"""The spec's cap counts from what is due, and nothing is due of the model."""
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
        self._job = job
        self._name = program.name

    def expect(self, case: Case) -> Case | Unfit:
        """The case with the model's transcript, exit status and written files."""
        limits = replace(self.limits, output_kb=max(self.limits.output_kb, _MOST_OUTPUT_KB))
        recording = self._record(self._plain, case, limits)
        if not self.scratch and _refused(recording, "write"):
            self.scratch = True
            recording = self._record(self._plain, case, limits)
        unfit = fault_in(recording, case, limits)
        if unfit is None:
            later = self._record(self._plain, replace(case, occasion=case.occasion + 1), limits)
            if (later.transcript, later.written) == (recording.transcript, recording.written):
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

    @cached_property
    def _plain(self) -> Build:
        built = build(self._bench.machine.builder, self._job, "plain")
        if built.module is None:
            error = next(each for each in built.diagnostics if each.severity == "error")
            place = f"{error.file}:{error.line}: " if error.file else ""
            raise BrokenModel(f"{place}the model does not build: {error.message}")
        return built

    @cached_property
    def _checked(self) -> Build:
        built = build(self._bench.machine.builder, self._job, "checked")
        return built if built.module else self._checked_with_libraries()

    def _checked_with_libraries(self) -> Build:
        built = build(self._bench.machine.builder, self._job, "checked-with-libraries")
        return built if built.module else self._plain

    def _record(self, built: Build, case: Case, limits: Limits) -> Recording:
        host, sandbox = self._bench.host_for(built), self._bench.machine.sandbox
        return record(Runnable(self._name, built, host, sandbox, self.scratch, finds_written=True), case, limits)


@contextlib.contextmanager
def open_model(machine: Machine, program: Program, sources: Files, limits: Limits) -> Iterator[Model]:
    """The model with these sources, which is built just as a student's would be."""
    files = (*program.supplied, *with_local_includes(sources, program.supplied))
    with open_bench(machine) as bench, work_folder(machine.scratch, machine.sandbox, files) as folder:
        yield Model(bench, Job(folder, files, program.units, program.flags), program, limits)


def as_recorded(case: Case, recording: Recording) -> Case:
    """The case with what was done in this run, apart from what the case itself states."""
    status = recording.status if case.exit_status is None else case.exit_status
    return replace(case, expected=recording.transcript, exit_status=status, writes=case.writes or recording.written)


def uses_statuses(cases: Sequence[Case]) -> bool:
    """Whether exit statuses mean something here. If all are 0, the handout is unlikely to have asked for that."""
    return any(case.exit_status for case in cases)


def fault_in(recording: Recording, case: Case, limits: Limits) -> Unfit | None:
    """Why no program can be held to this run of the model, if none can."""
    transcript = recording.transcript
    if reads := _refused(recording, "read"):
        hint = "give it with `files`, or `grade new --file`; if it is meant to be missing, set `scratch: true`"
        return Unfit(f"reads the file {visible(reads[0])}, which it is not given", hint)
    if writes := _refused(recording, "write"):
        return Unfit(f"writes the file {visible(writes[0])}", "a program may only write in its own folder")
    if recording.ending == "waiting":
        return Unfit("still waits for input", "give every line that it reads, or pipe the input if it reads to the end")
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
