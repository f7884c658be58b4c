"""One recorded realcraps dialogue, sandbox and all, against a bare run of the same program on a pipe."""

import subprocess

from benchmarks.common import MODEL, medians, run, workspace
from grader.cache import open_cache
from grader.run.compile import Job, build
from grader.run.machine import open_bench, probe_machine
from grader.run.recorder import Runnable, record
from grader.run.scratch import work_folder
from grader.spec.load import load_spec


def main() -> None:
    spec = load_spec("craps-lab")
    case, files = spec.programs[2].cases[0], (("realcraps.c", (MODEL / "realcraps.c").read_text()),)
    with workspace() as folder:
        machine = probe_machine(open_cache(), folder)
        run("gcc", MODEL / "realcraps.c", "-o", folder / "bare")
        with open_bench(machine) as bench, work_folder(folder, machine.sandbox, files) as place:
            built = build(machine.builder, Job(place, files, ("realcraps.c",)), "plain")
            program = Runnable("realcraps", built, bench.plain, machine.sandbox)
            assert record(program, case, spec.limits).transcript == case.expected
            typed = "".join(f"{line}\n" for line in case.typed).encode()
            ours, bare = medians(
                [
                    lambda: record(program, case, spec.limits),
                    lambda: subprocess.run([folder / "bare"], input=typed, stdout=subprocess.PIPE, check=True),
                ],
                rounds=501,
            )
    print(f"dialogue {1000 * ours:.2f} ms, bare run {1000 * bare:.2f} ms: {ours / bare:.2f} times")


if __name__ == "__main__":
    main()
