"""One student's program, with the means to build it and to run it on cases."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from grader.build.compile import Build, Job, Kind, build
from grader.judge.compare import Standard, Trial
from grader.pipeline.control import Demands, require_sound_machine
from grader.pipeline.machine import Bench
from grader.record.recorder import Calls, Runnable, output_cap, record
from grader.record.recording import RUNAWAYS, Recording
from grader.spec.values import Case, Program, Spec

MOST_RUNAWAYS = 3


class Subject:
    """A student's program on a bench. Each of its builds is made when it is first needed."""

    def __init__(self, bench: Bench, spec: Spec, program: Program, job: Job) -> None:
        self.bench, self.spec, self.program, self.job = bench, spec, program, job
        self.standard = Standard(program.meaning, spec.format == "strict")
        self._demands = Demands()

    @cached_property
    def plain(self) -> Build:
        return self.build("plain")

    def build(self, kind: Kind) -> Build:
        return build(self.bench.machine.builder, self.job, kind)

    def record(self, built: Build, case: Case, time_share: float = 1, calls: Calls | None = None) -> Recording:
        """Runs one case. A run that was killed or never began counts only if it does so again on a sound machine."""
        recording = self._record_once(built, case, time_share, calls)
        if recording.ending in ("killed", "unloadable"):
            cpu_seconds = self.spec.limits.cpu_seconds * time_share + 2 if recording.ending == "killed" else 0
            demands = replace(self._demands, used_mb=round(recording.peak_mb) + 16, cpu_seconds=cpu_seconds)
            require_sound_machine(self.bench, self.job.folder, self.spec.limits, demands)
            recording = self._record_once(built, case, time_share, calls)
        return recording

    def require_sound_machine(self) -> None:
        """Raises GraderError if the machine could have caused a failure of the runs so far."""
        require_sound_machine(self.bench, self.job.folder, self.spec.limits, self._demands)

    def _record_once(self, built: Build, case: Case, time_share: float, calls: Calls | None) -> Recording:
        program, limits = self.program, self.spec.limits
        watched = tuple(function.name for function in program.functions)
        runnable = Runnable(
            program.name, built, self.bench.host_for(built), self.bench.machine.sandbox, program.scratch, watched
        )
        # The sanitizers need memory of their own.
        memory_mb = limits.memory_mb if built.kind == "plain" else 2 * limits.memory_mb + 64
        recording = record(
            runnable, case, replace(limits, cpu_seconds=limits.cpu_seconds * time_share, memory_mb=memory_mb), calls
        )
        self._demands = Demands(
            file_bytes=max(self._demands.file_bytes, output_cap(case, limits) if program.scratch else 0),
            stack=self._demands.stack or recording.ending == "crash",
        )
        return recording

    def try_case(self, built: Build, case: Case, time_share: float = 1) -> Trial:
        return Trial(case, self.record(built, case, time_share), self.standard)

    def try_cases(
        self, built: Build, cases: Iterable[Case], earlier: Sequence[Trial] = (), time_share: float = 1
    ) -> list[Trial]:
        """Once a run has run away the verdict is settled, so the rest get less time, and soon none."""
        trials = list(earlier)
        endings = [trial.recording.ending for trial in trials if trial.recording.ending in RUNAWAYS]
        for case in cases:
            if len(endings) >= MOST_RUNAWAYS or "stall" in endings or "hog" in endings:
                break
            trials.append(self.try_case(built, case, time_share / 10 if "spin" in endings else time_share))
            if trials[-1].recording.ending in RUNAWAYS:
                endings.append(trials[-1].recording.ending)
        return trials
