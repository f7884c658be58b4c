"""One student's program, with the means to build it and to run it on a case."""

import contextlib
from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property

from grader.cases.assignment import Assignment
from grader.cases.expectations import Expectations
from grader.files import Files
from grader.judge.compare import Standard, Trial
from grader.judge.ways import Judge
from grader.lang.flags import UNSANITIZED
from grader.run.compile import Build, Builder, Job, Kind, build, build_with_all_code
from grader.run.control import Demands, require_sound_machine
from grader.run.jobs import open_job
from grader.run.machine import Bench
from grader.run.recorder import Calls, Runnable, output_cap, record
from grader.run.recording import Recording
from grader.run.with_code import all_gaps
from grader.spec.plan import Plan
from grader.spec.values import Case, Limits, Program

_OUT_OF_MEMORY = 2
"""The status with which runtime/screening.c gives up."""
_SPARE_CPU_SECONDS = 2
_KEPT_OF_A_FLOOD = 3000
_SPARE_MB = 16
"""A control for a program that was killed asks for a little more than the program can have had."""


class Subject:
    """A student's program on a bench. `sources` are the student's own files, as they were handed in."""

    def __init__(
        self,
        bench: Bench,
        assignment: Assignment,
        program: Program,
        sources: Files,
        job: Job,
        expectations: Expectations | None = None,
        plan: Plan | None = None,
    ) -> None:
        self.expectations = expectations or assignment.expectations(program)
        self.assignment = assignment
        self.program = program
        self.plan = plan or assignment.plans[program.name]
        self.sources = sources
        self.job = job
        self.is_a_copy = False
        self.standard = Standard(program.meaning, strict=assignment.spec.format == "strict")
        self._bench = bench
        self._limits = assignment.spec.limits
        self._demands = Demands()

    @property
    def builder(self) -> Builder:
        return self._bench.machine.builder

    @property
    def judge(self) -> Judge:
        return Judge(self.standard, self.plan.worded)

    @cached_property
    def plain(self) -> Build:
        """The plain build, which is only made if something asks for it."""
        return self.build("plain")

    @cached_property
    def with_zeros(self) -> Build:
        """The control for the checked build."""
        return self.build("checked-with-zeros")

    def build(self, kind: Kind) -> Build:
        built = build(self.builder, self.job, kind)
        if built.module:
            self.job = replace(self.job, gaps=all_gaps(built))
        return built

    def build_with_all_code(self) -> Build | None:
        """One checked build with the public and the hidden code, if any is hidden and that can be made."""
        code = self.job.code
        if code is None or code.hidden_folder is None:
            return None
        together = build_with_all_code(self.builder, self.job)
        self.job = replace(self.job, code=replace(code, together=together))
        return together

    def without(self, cases: Collection[Case]) -> "Subject":
        """The same program, as if these cases were not planned."""
        other = copy(self)
        other.plan = replace(self.plan, cases=tuple(case for case in self.plan.cases if case not in cases))
        return other

    @contextlib.contextmanager
    def edited(self, sources: Files, flags: tuple[str, ...] = ()) -> Iterator["Subject"]:
        """A copy of the program with other sources, and further flags for the compiler."""
        with open_job(self._bench.machine, self.program, sources) as job:
            job = replace(job, flags=(*job.flags, *flags))
            edited = Subject(self._bench, self.assignment, self.program, sources, job, self.expectations, self.plan)
            edited.is_a_copy = True
            yield edited

    def try_case(self, built: Build, case: Case, time_share: float = 1) -> Trial:
        recording = self.record(built, case, time_share)
        if recording.ending == "flood":  # reading all of it would take seconds, and show nothing more
            expected = len(case.expected.screen) if case.expected else 0
            recording = replace(recording, transcript=recording.transcript.beginning(2 * expected + _KEPT_OF_A_FLOOD))
        return Trial(case, recording, self.standard.for_case(case))

    def record(self, built: Build, case: Case, time_share: float = 1, calls: Calls | None = None) -> Recording:
        """Runs one case. A run that was killed or never began counts only if it does so again on a sound machine."""
        recording = self._record_once(built, case, time_share, calls)
        if recording.ending not in ("killed", "unloadable"):
            return recording
        demands = self._demands
        if recording.ending == "killed":
            cpu_seconds = self._limits.cpu_seconds * time_share + _SPARE_CPU_SECONDS
            demands = replace(demands, used_mb=round(recording.peak_mb) + _SPARE_MB, cpu_seconds=cpu_seconds)
        require_sound_machine(self._bench, self.job.folder, self._limits, demands)
        return self._record_once(built, case, time_share, calls)

    def require_sound_machine(self) -> None:
        """Raises GraderError if the machine could have caused a failure of the runs so far."""
        require_sound_machine(self._bench, self.job.folder, self._limits, self._demands)

    def record_within(self, built: Build, case: Case, limits: Limits) -> Recording:
        """Runs a build of ours under other limits than the spec's, with no folder for files."""
        runnable = Runnable(self.program.name, built, self._bench.host_for(built), self._bench.machine.sandbox)
        recording = record(runnable, case, limits)
        if recording.ending == "killed" or (recording.ending, recording.status) == ("exit", _OUT_OF_MEMORY):
            require_sound_machine(self._bench, self.job.folder, limits, Demands())
        return recording

    def _record_once(self, built: Build, case: Case, time_share: float, calls: Calls | None) -> Recording:
        program = self.program
        runnable = Runnable(
            name=program.name,
            build=built,
            host=self._bench.host_for(built),
            sandbox=self._bench.machine.sandbox,
            scratch=program.scratch,
            watched=program.watched,
            frees_all=program.frees_all,
        )
        limits = replace(self._limits, cpu_seconds=self._limits.cpu_seconds * time_share)
        if built.kind not in UNSANITIZED:
            limits = limits.with_sanitizers()
        recording = record(runnable, case, limits, calls)
        file_bytes = output_cap(case, limits) if program.scratch else 0
        self._demands = Demands(
            file_bytes=max(self._demands.file_bytes, file_bytes),
            stack=self._demands.stack or recording.ending == "crash",
        )
        return recording
