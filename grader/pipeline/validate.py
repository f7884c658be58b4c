"""Holds a spec against its reference, its model solution and its examples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError, SpecError, suggest
from grader.explain.finding import VERDICTS, verdict_of
from grader.judge.compare import Standard, same_line, same_text, screen_lines
from grader.judge.facts import read_facts
from grader.pipeline.check import check_work, own_work
from grader.pipeline.grading import Grading
from grader.plan.assignment import Assignment
from grader.plan.replay import call_part, replay
from grader.score.rubric import DEFAULT_DEDUCTIONS
from grader.spec.values import Case, Program
from grader.text import counted


@dataclass(frozen=True)
class Check:
    what: str
    faults: tuple[str, ...] = ()
    reached: tuple[str, ...] = ()


def validate(assignment: Assignment, grading: Callable[[], Grading]) -> Iterator[Check]:
    """`grading` is only called if there are C programs to run."""
    spec = assignment.spec
    for program in spec.programs:
        if program.name in assignment.reference.programs:
            yield from _against_reference(assignment, program)
        if program.meaning.mode == "facts":
            yield _meaning_is_found(assignment, program)
    if spec.bonus:
        yield _known_claims(assignment)
    if spec.deductions:
        yield _deductions(assignment)
    if spec.model:
        yield Check(
            "the model solution is correct", tuple(_filed_rightly(grading(), spec.model, "correct", whole=True))
        )
    if spec.examples:
        yield _examples(grading(), spec.examples)


def case_fault(assignment: Assignment, program: Program, case: Case) -> str | None:
    """Where a case's transcript and the reference part ways."""
    run = replay(assignment.reference, program.name, case)
    if case.expected is None or (
        run.ending == "exit" and same_text(case.expected, run.transcript, Standard(program.meaning, False))
    ):
        return None
    written, made = (screen_lines(each, strict=False) for each in (case.expected, run.transcript))
    pairs = enumerate(zip(written, made, strict=False))
    at = next(
        (at for at, (a, b) in pairs if not same_line(a, b, program.meaning.tolerance)), min(len(written), len(made))
    )
    spec_line, reference_line = (lines[at] if at < len(lines) else "(nothing more)" for lines in (written, made))
    return (
        f"{assignment.spec.path}:{case.line + at}: {program.name}, {case.name}: the reference differs\n"
        f"  spec       {spec_line}\n  reference  {reference_line}"
    )


def _against_reference(assignment: Assignment, program: Program) -> Iterator[Check]:
    spec, reference, plan = assignment.spec, assignment.reference, assignment.plans[program.name]
    written = [case for case in program.cases if case.expected]
    faults = tuple(filter(None, (case_fault(assignment, program, case) for case in written)))
    yield Check(f"{program.name}: the reference gives {counted(len(written), 'transcript')} of the spec", faults)
    for noun, verb, rows in (("rule", "reach", plan.rules), ("known mistake", "reveal", plan.mistakes)):
        if rows:
            reached = tuple(name for name, found in rows if found)
            missed = tuple(
                f"{reference.path}: the inputs do not {verb} the {noun} `{name}`" for name, found in rows if not found
            )
            what = (
                f"{program.name}: {counted(len(plan.cases), 'case')} {verb} {len(reached)} of"
                f" {counted(len(rows), noun)}"
            )
            yield Check(what, missed, reached)
    for function in (each for each in program.functions if each.name in reference.parts):
        results = ((call, call_part(reference, function.name, call)) for call in function.calls)
        faults = tuple(
            f"{spec.path}:{call.line}: the reference's {function.name} returns {result}, not {call.returns}"
            for call, result in results
            if result != call.returns
        )
        yield Check(
            f"{program.name}: the reference keeps {counted(len(function.calls), 'call')} of {function.name}", faults
        )


def _meaning_is_found(assignment: Assignment, program: Program) -> Check:
    """Facts that match nothing would let any output pass for a matter of format."""
    cases = assignment.plans[program.name].cases
    blank = [
        case
        for case in cases
        if case.expected and len(read_facts(program.meaning, case.expected).facts) == len(case.typed)
    ]
    faults = tuple(
        f"{assignment.spec.path}:{case.line or 1}: `meaning` finds no fact in {case.name}" for case in blank[:3]
    )
    return Check(f"{program.name}: every transcript has facts of the `meaning`", faults)


def _known_claims(assignment: Assignment) -> Check:
    spec, contest = assignment.spec, assignment.reference.contest
    assert spec.bonus is not None and contest is not None
    faults = tuple(
        f"{spec.path}:{claim.line}: seed {claim.seed} gives {counted(actual, contest.unit)}, not {claim.count}"
        for claim in spec.bonus.known
        if (actual := contest.count(claim.seed)) != claim.count
    )
    return Check(f"bonus: the reference confirms {counted(len(spec.bonus.known), 'known claim')}", faults)


def _deductions(assignment: Assignment) -> Check:
    topics = {*DEFAULT_DEDUCTIONS, *(mistake.topic for mistake in assignment.reference.mistakes.values())}
    faults = tuple(
        f"{assignment.spec.path}: no finding has the topic `{topic}` of `deductions`: {suggest(topic, sorted(topics))}"
        for topic in assignment.spec.deductions
        if topic not in topics
    )
    return Check("every deduction has its topic", faults)


def _examples(grading: Grading, root: Path) -> Check:
    faults, names = list[str](), []
    for folder in sorted(each for each in root.iterdir() if each.is_dir()):
        if folder.name not in VERDICTS:
            raise SpecError(f"{folder}: examples are filed by verdict", suggest(folder.name, VERDICTS))
        for example in sorted(each for each in folder.iterdir() if not each.name.startswith(".")):
            faults += _filed_rightly(grading, example, folder.name, whole=folder.name == "missing")
            names.append(f"{folder.name}/{example.name}")
    return Check(f"{counted(len(names), 'example')} get their verdicts", tuple(faults), tuple(names))


def _filed_rightly(grading: Grading, path: Path, verdict: str, whole: bool) -> Iterator[str]:
    """An example that is named after a known mistake must also be given that mistake."""
    submission, work = own_work(grading.assignment.spec, path)
    work = work if whole else [each for each in work if each.sources] or work
    findings = [
        each for program in check_work(grading, submission, work).programs.values() for each in program.findings
    ]
    if errors := [each for each in findings if each.verdict == "error"]:
        raise GraderError(f"{path}: {errors[0].message}")
    got = verdict_of(findings)
    if got != verdict:
        first = next((each for each in findings if each.verdict == got != "correct"), None)
        yield f"{path}: it is `{got}`, not `{verdict}`" + (
            f": {first.message}; {first.replay}".rstrip("; ") if first else ""
        )
    elif path.stem in grading.assignment.reference.mistakes and path.stem not in {each.id for each in findings}:
        yield f"{path}: the mistake `{path.stem}` is not named, but " + ", ".join(each.id for each in findings)
