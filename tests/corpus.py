"""The corpus: what every labelled submission did in its runs, with its verdict, doubt and score.

`python tests/corpus.py [SET...]` grades the submissions anew, and rewrites their files in `tests/recorded/`.
Whatever has moved then shows in `git diff`. `test_corpus.py` replays those files through the judge and the scoring.

A file has one JSON object on each line. First come a program's cases, and then for each submission its marks, and
those of its runs in which it did not print just what the model does. Values that are the default are left out.
"""

import json
import sys
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from functools import partial
from pathlib import Path

import dacite

from grader.cases.grading import open_grading
from grader.cases.on_demand import open_expectations
from grader.checks.runs import run_program
from grader.checks.shrinking import SHRUNK
from grader.checks.subject import Subject
from grader.cli.steps.heading import heading_of
from grader.cli.steps.submission import detail_of
from grader.cli.steps.work import examine_work, find_work
from grader.intake.download import read_own_work
from grader.judge.compare import Standard, Trial
from grader.judge.ways import Judge
from grader.marks.totals import auto_score
from grader.run.jobs import open_job
from grader.run.machine import open_bench
from grader.run.recording import Recording, Tally
from grader.score.charges import Scored
from grader.score.outcomes import Cause, Outcome
from grader.spec.load import bundled_specs, load_spec
from grader.spec.values import Case, Meaning
from grader.workers import run_tasks, usable_cores

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "tests" / "recorded"


def labelled_sets():
    """For the name of each set, its spec and the folders of its submissions."""
    programs = ROOT / "tests" / "programs"
    sets = {f"lab-{name}": ("craps-lab", programs / name) for name in ("class", "correct", "beginners", "lab-faults")}
    sets |= {f"course-{each.name}": (each.name, each) for each in (programs / "course").iterdir() if each.is_dir()}
    for kind in (
        *(programs / name for name in ("meaning", "wording")),
        *programs.glob("blind-*"),
        ROOT / "benchmarks" / "slips",
    ):
        sets |= {f"{kind.name}-{spec.parent.name}": (spec, spec.parent / "class") for spec in kind.glob("*/spec.yaml")}
    sets = {name: (spec, sorted(folder.iterdir())) for name, (spec, folder) in sets.items()}
    sets |= {f"causes-{spec.parent.name}": (spec, [spec.parent]) for spec in programs.glob("causes/*/spec.yaml")}
    for name, spec in bundled_specs().items():
        if examples := sorted(spec.with_suffix("").glob("examples/*/*")):
            sets[f"examples-{name}"] = name, examples
    return dict(sorted(sets.items()))


def reading_of(judge, trials, samples):
    """What the judge makes of each trial, and why a person should look."""
    read = judge.read(trials, samples)
    asked = dict.fromkeys(f"{each.student} | {each.model}" for trial in read for each in trial.phrases)
    doubts = [*asked, *["may be misread"] * any(trial.may_be_misread for trial in read)]
    return " ".join(trial.match for trial in read), doubts


# Recording


def plain(value):
    if is_dataclass(value):
        named = ((each, getattr(value, each.name)) for each in fields(value) if each.compare)
        return {each.name: plain(own) for each, own in named if each.default is MISSING or own != each.default}
    return [plain(each) for each in value] if isinstance(value, tuple | list) else value


def as_judged(recording):
    """Without addresses and counts, which differ between machines and which the judge does not read."""
    return replace(recording, tally=Tally(printed_by_code=recording.tally.printed_by_code), sanitizer_report="")


def runs_of(grading, bench, program, sources):
    with (
        open_job(bench.machine, program, sources) as job,
        open_expectations(grading.assignment, bench, program) as expectations,
    ):
        subject = Subject(bench, grading.assignment, program, sources, job, expectations)
        runs = run_program(subject)
    trials = [trial for trial in runs.trials if trial.case.name != SHRUNK]
    kept = [[(trial.case, as_judged(trial.recording)) for trial in some] for some in (trials, runs.samples)]
    reading = reading_of(subject.judge, *(trials_of(subject.judge, some) for some in kept))
    assert reading[0] == " ".join(trial.match for trial in trials), "the judge must read nothing that is left out"
    return *kept, *reading


def trials_of(judge, runs):
    return [Trial(case, recording, judge.standard.for_case(case)) for case, recording in runs]


def graded(grading, bench, folder):
    assignment, submission = grading.assignment, read_own_work(folder)
    work = find_work(assignment.spec, submission)
    examined = [examine_work(grading, bench, each) for each in work]
    detail = detail_of(assignment, heading_of(grading), submission, work, examined)
    programs = []
    for program, own, seen in zip(assignment.spec.programs, work, examined, strict=True):
        is_there = own.handed_in.verdict == "correct"
        runs = runs_of(grading, bench, program, own.sources + seen.further_sources) if is_there else ([], [], "", [])
        programs.append((program.name, detail.programs[program.name], seen.examination + own.handed_in, runs))
    return auto_score(detail), programs


def lines_of(spec_name, folders):
    with open_grading(load_spec(str(spec_name))) as grading:
        results = run_tasks(folders, partial(graded, grading), partial(open_bench, grading.machine), usable_cores())
    spec, numbers = grading.assignment.spec, {}

    def numbered(cases):
        for case in cases:
            if case not in numbers:
                numbers[case] = len(numbers)
                yield {"case": numbers[case], **plain(case)}

    yield {"spec": spec.name, "strict": spec.format == "strict", "deductions": spec.deductions}
    for program in spec.programs:
        examples = grading.assignment.plans[program.name].worded
        yield from numbered(examples)
        meaning, examples = plain(program.meaning), [numbers[case] for case in examples]
        yield {"program": program.name, "points": program.points, "meaning": meaning, "examples": examples}
    for folder, (score, programs) in zip(folders, results, strict=True):
        yield {"submission": folder.name, "score": score}
        for name, result, examination, (trials, samples, matches, doubt) in programs:
            yield from numbered(case for case, _ in (*trials, *samples))
            found = [f"{each.id} at {each.line}" if each.line else each.id for each in result.findings]
            yield {"of": name, "verdict": result.verdict, "score": result.score, "doubt": doubt, "findings": found}
            order = [[numbers[case] for case, _ in some] for some in (trials, samples)]
            yield {"trials": order[0], "samples": order[1], "matches": matches}
            for case, recording in (*trials, *samples):
                if recording != as_expected(case):
                    yield {"run": numbers[case], **plain(recording)}
            if any(cause.losses for cause in examination.causes):
                yield {"causes": plain(examination.causes), "outcomes": plain(examination.outcomes)}


def as_expected(case):
    return Recording(case.expected, "exit", case.exit_status or 0, written=case.writes)


# Reading


@dataclass
class Recorded:
    """One program of one submission."""

    judge: Judge
    marks: dict
    trials: list
    samples: list
    matches: str
    scored: Scored


def value_of(kind, line):
    return dacite.from_dict(kind, line, dacite.Config(cast=[tuple], check_types=False))


def read_set(path):
    """The deductions of its spec, and for the name of each submission its programs."""
    head, *lines = map(json.loads, path.read_text().splitlines())
    cases, judges, points, submissions = {}, {}, {}, {}
    for line in lines:
        kind = next(iter(line))
        if kind == "case":
            cases[line["case"]] = value_of(Case, line)
        elif kind == "program":
            standard = Standard(value_of(Meaning, line["meaning"]), head["strict"])
            judges[line["program"]] = Judge(standard, tuple(cases[each] for each in line["examples"]))
            points[line["program"]] = line["points"]
        elif kind == "submission":
            programs = submissions[line["submission"]] = []
        elif kind == "of":
            marks, name = line, line["of"]
        elif kind == "trials":
            runs = [[(cases[each], as_expected(cases[each])) for each in line[some]] for some in ("trials", "samples")]
            programs.append(Recorded(judges[name], marks, *runs, line["matches"], Scored(name, points[name], (), ())))
        elif kind == "run":
            case, recording = cases[line["run"]], value_of(Recording, line)
            for some in runs:
                some[:] = [(case, recording) if each[0] is case else each for each in some]
        else:
            outcomes = [value_of(Outcome, each) for each in line["outcomes"]]
            causes = [value_of(Cause, each | {"evidence": None}) for each in line["causes"]]
            programs[-1].scored = Scored(name, points[name], outcomes, causes)
    return head["deductions"], submissions


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (spec, folders) in labelled_sets().items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            text = "".join(f"{json.dumps(line)}\n" for line in lines_of(spec, folders))
            (FOLDER / f"{name}.jsonl").write_text(text)
            print(f"{name}: {len(folders)}", flush=True)
