"""The teacher's C solution as a source of what is expected."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader.build.compile import Job, build
from grader.checks.endings import ending_words
from grader.errors import InputError
from grader.explain.excerpts import clipped
from grader.machine.probe import Machine, open_bench
from grader.plan.expectations import Expectations, Unfit
from grader.record.recorder import Runnable, record
from grader.record.recording import Recording
from grader.sandbox.scratch import work_folder
from grader.spec.values import Case, Files, Limits
from grader.text import counted, visible


@dataclass(frozen=True)
class FromModel:
    model: Runnable

    def expect(self, case: Case) -> Case | Unfit:
        recording = record(self.model, case, Limits())
        unfit = self._fault_in(recording, case)
        if unfit is None:
            return replace(case, expected=recording.transcript, exit_status=recording.status or None)
        screen = recording.transcript.screen
        return replace(unfit, problem=f"the model {unfit.problem}" + (f"\n{clipped(screen, 8)}" if screen else ""))

    def _fault_in(self, recording: Recording, case: Case) -> Unfit | None:
        transcript = recording.transcript
        files = [detail for what, detail in recording.tally.refused if what in ("read", "write")]
        if recording.ending == "waiting":
            return Unfit(
                "still waits for input", "give every line that it reads, or use --stdin if it reads to the end"
            )
        if recording.ending != "exit":
            return Unfit(f"fails: {ending_words(recording, Limits()).message}")
        if transcript.typed != case.typed:
            return Unfit(f"reads only {counted(len(transcript.typed), 'line')}", "give one --input for each run")
        if files:
            return Unfit(f"uses the file {visible(files[0])}", "write such a case by hand, with `files` and `writes`")
        if any("\udc80" <= char <= "\udcff" for char in transcript.screen):
            return Unfit("prints bytes that are not UTF-8")
        if record(self.model, replace(case, occasion=1), Limits()).transcript != transcript:
            return Unfit("prints something else at another time", "read the seed as input, or use `distributions`")
        return None


@contextlib.contextmanager
def open_model(machine: Machine, program: str, files: Files) -> Iterator[Expectations]:
    units = tuple(name for name, _ in files if name.endswith(".c"))
    with open_bench(machine) as bench, work_folder(machine.scratch, machine.sandbox, files) as folder:
        built = build(machine.builder, Job(folder, files, units), "plain")
        if built.module is None:
            error = next(each for each in built.diagnostics if each.severity == "error")
            place = f"{error.file}:{error.line}: " if error.file else ""
            raise InputError(f"{place}the model does not build: {error.message}")
        yield FromModel(Runnable(program, built, bench.plain, machine.sandbox))
