"""Holds a spec against its reference, its model solution and its examples."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grader.cases.assignment import Assignment
from grader.cases.excerpts import input_of
from grader.cases.grading import Grading
from grader.cases.model_sources import model_sources
from grader.cases.proof import first_unlike
from grader.cases.solution import open_model
from grader.cli.authoring.marked_results import marked_results
from grader.cli.authoring.requirement import Requirement
from grader.cli.authoring.searchable import searchable
from grader.cli.authoring.strength import strength
from grader.cli.steps.own_work import check_work, own_work
from grader.errors import GraderError, SpecError, suggest
from grader.judge.compare import Standard, Trial, first_unequal_line, read_facts, screen_lines
from grader.lab import open_lab
from grader.run.recording import Recording
from grader.score.outcomes import VERDICTS, gravest
from grader.score.prices import DEFAULT_DEDUCTIONS
from grader.spec.values import Case, Function, Program, Spec
from grader.text import counted


def validate(assignment: Assignment, grading: Callable[[], Grading]) -> Iterator[Requirement]:
    """Holds the spec to each thing in turn. `grading` is only called if there are C programs to run."""
    spec = assignment.spec
    for program in spec.programs:
        if assignment.lab.has_program(program.name):
            yield from _against_reference(assignment, program)
        if program.meaning.mode == "facts":
            yield _meaning_is_found(assignment, program)
    if spec.bonus:
        yield _known_claims(spec)
    if spec.deductions:
        yield _deductions(assignment)
    if spec.model:
        faults = tuple(_filed_rightly(grading(), spec.model, "correct", whole=True))
        yield Requirement("the model solution is correct", faults)
        if not faults:
            yield Requirement("it behaves in the sandbox as an ordinary executable does", tuple(_unlike(grading())))
    if spec.examples:
        yield _examples(grading(), spec.examples)


def advise(assignment: Assignment, grading: Callable[[], Grading]) -> Iterator[Requirement]:
    """Grades a spec that is valid. That takes longer, and finds no fault."""
    for program in assignment.spec.programs:
        plan = assignment.plans[program.name]
        if program.bounds:
            yield _bounds(program)
        if program.meaning.mode == "results" and any(case.shows_wording for case in plan.worded):
            yield marked_results(program.name, plan)
        if exempt := [case for case in program.cases if case.may_leak]:
            yield _leaks_of_the_model(assignment, program, exempt)
        if assignment.spec.model and plan.cases:
            yield searchable(grading(), program)
            yield from strength(grading(), program)


def _unlike(grading: Grading) -> Iterator[str]:
    """Planning has proved this already for a program that has no reference."""
    spec = grading.assignment.spec
    for program in spec.programs:
        if grading.assignment.lab.has_program(program.name):
            with open_model(grading.machine, program, model_sources(spec, program), spec.limits) as model:
                if unlike := first_unlike(model, grading.assignment.plans[program.name].cases):
                    yield f"{spec.path}: on {input_of(unlike[0])}, {unlike[1].problem}"


def _leaks_of_the_model(assignment: Assignment, program: Program, exempt: Sequence[Case]) -> Requirement:
    what = f"{program.name}: the model leaks in {counted(len(exempt), 'case')}, where no leak is looked for"
    place = f"{assignment.spec.path}:{exempt[0].line}"
    return Requirement(what, advice=(f"{place}: {exempt[0].name} is one. Free all memory there, or in the model.",))


def _bounds(program: Program) -> Requirement:
    planned = [case for case in program.cases if case.choices]
    public = [input_of(case) for case in planned if not case.hidden]
    hidden = len(planned) - len(public)
    what = f"{program.name}: `inputs` gives {counted(len(public), 'planned case')}, and {hidden} hidden"
    advice = []
    if program.failure_within_bounds:
        advice.append(
            f"{program.failure_within_bounds}\n  Such inputs are left out. Narrow the bounds, or mend the model."
        )
    if _most_on_a_line([case for case in program.cases if not case.choices]) == 1 < _most_on_a_line(planned):
        advice.append("The written cases type one value on each line, and these type several. Is that meant?")
    return Requirement(what, reached=tuple(public), advice=tuple(advice))


def _most_on_a_line(cases: Sequence[Case]) -> int:
    return max((len(line.split()) for case in cases for line in case.typed), default=0)


def case_fault(assignment: Assignment, program: Program, case: Case) -> str | None:
    """Where a case's transcript and the reference part ways, if they do."""
    run = assignment.lab.replay(program.name, case)
    if case.expected is None:
        return None
    trial = Trial(case, Recording(run.transcript, run.ending), Standard(program.meaning, strict=False))
    if run.ending == "exit" and trial.output == "same":
        return None
    written = screen_lines(case.expected, strict=False)
    made = screen_lines(run.transcript, strict=False)
    at = first_unequal_line(written, made, program.meaning.tolerance)
    spec_line, reference_line = (lines[at] if at < len(lines) else "(nothing more)" for lines in (written, made))
    return (
        f"{assignment.spec.path}:{case.line + at}: {program.name}, {case.name}: the reference differs\n"
        f"  spec       {spec_line}\n  reference  {reference_line}"
    )


def _against_reference(assignment: Assignment, program: Program) -> Iterator[Requirement]:
    plan = assignment.plans[program.name]
    written = [case for case in program.cases if case.expected and not case.code]
    faults = tuple(filter(None, (case_fault(assignment, program, case) for case in written)))
    yield Requirement(f"{program.name}: the reference gives {counted(len(written), 'transcript')} of the spec", faults)
    if plan.rules:
        yield _coverage(assignment, program, "reach", "rule", plan.rules)
    if plan.mistakes:
        yield _coverage(assignment, program, "reveal", "known mistake", plan.mistakes)
    for function in program.functions:
        if open_lab(assignment.spec).has_function(function.name):
            yield _calls_are_kept(assignment, program, function)


def _coverage(
    assignment: Assignment, program: Program, verb: str, noun: str, rows: Sequence[tuple[str, bool]]
) -> Requirement:
    reached = tuple(name for name, is_reached in rows if is_reached)
    missed = [name for name, is_reached in rows if not is_reached]
    faults = tuple(f"{assignment.spec.reference}: the inputs do not {verb} the {noun} `{name}`" for name in missed)
    cases = counted(len(assignment.plans[program.name].cases), "case")
    return Requirement(f"{program.name}: {cases} {verb} {len(reached)} of {counted(len(rows), noun)}", faults, reached)


def _calls_are_kept(assignment: Assignment, program: Program, function: Function) -> Requirement:
    faults = []
    for call in function.calls:
        returned = open_lab(assignment.spec).returns(function.name, call)
        if returned != call.returns:
            place = f"{assignment.spec.path}:{call.line}"
            faults.append(f"{place}: the reference's {function.name} returns {returned}, not {call.returns}")
    calls = counted(len(function.calls), "call")
    return Requirement(f"{program.name}: the reference keeps {calls} of {function.name}", tuple(faults))


def _known_claims(spec: Spec) -> Requirement:
    contest = open_lab(spec).contest
    assert spec.bonus is not None and contest is not None
    faults = []
    for claim in spec.bonus.known:
        actual = contest.count(claim.seed)
        if actual != claim.count:
            scores = counted(actual, contest.unit)
            faults.append(f"{spec.path}:{claim.line}: seed {claim.seed} gives {scores}, not {claim.count}")
    return Requirement(f"bonus: the reference confirms {counted(len(spec.bonus.known), 'known claim')}", tuple(faults))


def _meaning_is_found(assignment: Assignment, program: Program) -> Requirement:
    """Facts that match nothing would let any output pass for a matter of format."""
    faults = []
    for case in assignment.plans[program.name].cases:
        if case.expected and not case.code and len(read_facts(program.meaning, case.expected).facts) == len(case.typed):
            faults.append(f"{assignment.spec.path}:{case.line or 1}: `meaning` finds no fact in {case.name}")
    return Requirement(f"{program.name}: every transcript has facts of the `meaning`", tuple(faults[:3]))


def _deductions(assignment: Assignment) -> Requirement:
    topics = {*DEFAULT_DEDUCTIONS, *(mistake.topic for mistake in assignment.lab.mistakes.values())}
    faults = tuple(
        f"{assignment.spec.path}: no finding has the topic `{topic}` of `deductions`: {suggest(topic, sorted(topics))}"
        for topic in assignment.spec.deductions
        if topic not in topics
    )
    return Requirement("every deduction has its topic", faults)


def _examples(grading: Grading, root: Path) -> Requirement:
    faults, names = list[str](), []
    for folder in sorted(each for each in root.iterdir() if each.is_dir()):
        if folder.name not in VERDICTS:
            raise SpecError(f"{folder}: examples are filed by verdict", suggest(folder.name, VERDICTS))
        for example in sorted(each for each in folder.iterdir() if not each.name.startswith(".")):
            faults += _filed_rightly(grading, example, folder.name, whole=folder.name == "missing")
            names.append(f"{folder.name}/{example.name}")
    return Requirement(f"{counted(len(names), 'example')} get their verdicts", tuple(faults), tuple(names))


def _filed_rightly(grading: Grading, path: Path, verdict: str, whole: bool) -> Iterator[str]:
    """The faults in how an example is graded. One that is named after a known mistake must be given that mistake.

    Unless it is to be `whole`, the programs that it leaves out are passed over.
    """
    submission, work = own_work(grading.assignment.spec, path)
    if not whole:
        work = [each for each in work if each.sources] or work
    programs = check_work(replace(grading, locates_faults=False), submission, work).programs.values()
    findings = [finding for program in programs for finding in program.findings]
    actual = gravest(finding.verdict for finding in findings)
    first = next((each for each in findings if each.verdict == actual and actual != "correct"), None)
    ids = [finding.id for finding in findings]
    if first and actual == "error":
        raise GraderError(f"{path}: {first.message}")
    if actual != verdict:
        reason = f": {first.message}; {first.replay}".rstrip("; ") if first else ""
        yield f"{path}: it is `{actual}`, not `{verdict}`{reason}"
    elif path.stem in grading.assignment.lab.mistakes and path.stem not in ids:
        yield f"{path}: the mistake `{path.stem}` is not named, but {', '.join(ids)}"
