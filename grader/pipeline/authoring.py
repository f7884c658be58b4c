"""Records what a teacher's model solution does."""

from collections.abc import Sequence
from dataclasses import replace

from grader.build.compile import Job, build
from grader.errors import InputError
from grader.explain.endings import ending_finding
from grader.explain.excerpts import clipped
from grader.pipeline.machine import Machine, open_bench
from grader.record.recorder import Runnable, record
from grader.sandbox.scratch import work_folder
from grader.spec.values import Case, Files, Limits
from grader.text import counted, visible


def record_model(machine: Machine, program: str, files: Files, cases: Sequence[Case]) -> list[Case]:
    units = tuple(name for name, _ in files if name.endswith(".c"))
    with open_bench(machine) as bench, work_folder(machine.scratch, machine.sandbox, files) as folder:
        built = build(machine.builder, Job(folder, files, units), "plain")
        if built.module is None:
            error = next(each for each in built.diagnostics if each.severity == "error")
            raise InputError(
                f"{f'{error.file}:{error.line}: ' if error.file else ''}the model does not build: {error.message}"
            )
        model = Runnable(program, built, bench.plain, machine.sandbox)
        return [_recorded(model, case) for case in cases]


def _recorded(model: Runnable, case: Case) -> Case:
    recording = record(model, case, Limits())
    transcript, hint = recording.transcript, ""
    if recording.ending == "waiting":
        problem, hint = "still waits for input", "give every line that it reads, or use --stdin if it reads to the end"
    elif recording.ending != "exit":
        problem = f"fails: {ending_finding(recording, Limits()).message}"
    elif transcript.typed != case.typed:
        problem, hint = f"reads only {counted(len(transcript.typed), 'line')}", "give one --input for each run"
    elif refused := [detail for what, detail in recording.tally.refused if what in ("read", "write")]:
        problem, hint = f"uses the file {visible(refused[0])}", "write such a case by hand, with `files` and `writes`"
    elif any("\udc80" <= char <= "\udcff" for char in transcript.screen):
        problem = "prints bytes that are not UTF-8"
    elif record(model, replace(case, occasion=1), Limits()).transcript != transcript:
        problem, hint = "prints something else at another time", "read the seed as input, or use `distributions`"
    else:
        return replace(case, expected=transcript, exit_status=recording.status or None)
    shown = f"\n{clipped(transcript.screen, 8)}" if transcript.screen else ""
    raise InputError(f"on {case.name}, the model {problem}{shown}", hint)
