"""From a student's examined programs to their detail: causes get their charges, and become findings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import accumulate, pairwise

from grader.cache import digest
from grader.checks.building.diagnose import REPAIRED
from grader.checks.examine import Examination, default_deductions
from grader.checks.handed_in import why_left_out
from grader.checks.transcripts.weights import has_points
from grader.explain.commands import compile_command
from grader.explain.finding import finding_of
from grader.extensions import EXTENSIONS
from grader.intake.values import File, Submission
from grader.marks.summary import summarise
from grader.outcomes import Outcome
from grader.pipeline.program import Examined
from grader.pipeline.work import Work
from grader.plan.assignment import Assignment
from grader.plan.planner import Plan
from grader.results.extension import HandedIn
from grader.results.stored import FORMAT, CaseResult, Detail, Heading, ProgramResult, Source
from grader.score.charges import Charge, Charges, Scored, charge, score_of, total_of
from grader.spec.times import in_order
from grader.text import visible

_MOST_SHOWN_CHARACTERS = 40_000
_MOST_LISTED_FILES = 40
_MOST_LEFT_OUT = 5
_MOST_OTHER_SOURCES = 4


def detail_of(
    assignment: Assignment, heading: Heading, submission: Submission, work: Sequence[Work], examined: Sequence[Examined]
) -> Detail:
    pairs = zip(work, examined, strict=True)
    work = [replace(each, sources=each.sources + seen.further_sources) for each, seen in pairs]
    others = _other_files(submission, work)
    left_out = [why_left_out(file) for file in others if file.left_out]
    if all(file.is_litter for file in submission.files):
        left_out = [why_left_out(file) for file in submission.files]
    detail = Detail(
        format=FORMAT,
        heading=heading,
        person=submission.person,
        fingerprint=digest([each.sources for each in work])[:8],
        programs=_results(assignment, work, examined),
        late=submission.late,
        handed_in=_to_the_minute(submission.handed_in),
        own_due=_to_the_minute(submission.own_due),
        sources_handed_in=_earlier_time_of_sources(submission, work),
        return_as=submission.return_as,
        other_files=_some(list(dict.fromkeys(file.path for file in others)), _MOST_LISTED_FILES),
        look=(*submission.look, *_some(left_out, _MOST_LEFT_OUT)),
        attachments=submission.attachments,
    )
    for extension in EXTENSIONS:
        pairs = zip(work, examined, strict=True)
        programs = {each.program.name: _handed_in(each, seen.observed.get(extension.name)) for each, seen in pairs}
        detail = extension.review(detail, assignment, submission, programs)
    return replace(detail, other_sources=_named_among(others, detail))


def _earlier_time_of_sources(submission: Submission, work: Sequence[Work]) -> str | None:
    """A later attempt makes no work late if all that is graded of it had been handed in before."""
    first_came: dict[str | None, datetime | None] = {}
    for file in sorted(submission.files, key=lambda file: in_order(file.attempt)):
        first_came.setdefault(file.text, file.attempt)
    times = (first_came.get(text) for each in work for _, text in each.sources)
    latest = max(times, key=in_order, default=None)
    return _to_the_minute(latest) if latest != submission.handed_in else None


def _to_the_minute(moment: datetime | None) -> str | None:
    return moment.isoformat(" ", "minutes") if moment else None


def _named_among(others: Sequence[File], detail: Detail) -> tuple[Source, ...]:
    """The files that a person is sent to look at, though they were not graded."""
    reasons = " ".join(summarise(detail).look)
    named = [file for file in others if file.text and visible(file.path) in reasons]
    return tuple(Source(visible(file.path), _shown(file.text or "")) for file in named[:_MOST_OTHER_SOURCES])


def _results(assignment: Assignment, work: Sequence[Work], examined: Sequence[Examined]) -> dict[str, ProgramResult]:
    """The programs are priced together, since a mistake may stand in several."""
    whole = [seen.examination + each.handed_in for each, seen in zip(work, examined, strict=True)]
    scored = [
        Scored(each.program.name, each.program.points, examination.outcomes, examination.causes)
        for each, examination in zip(work, whole, strict=True)
    ]
    deductions = {**default_deductions(), **assignment.spec.deductions}
    charges = charge(scored, deductions)
    results = {}
    for each, examination, program in zip(work, whole, scored, strict=True):
        result = _result(each, examination, program, charges[program.name], assignment.plans[program.name])
        results[program.name] = replace(result, repair_gain=_repair_gain(program, scored, charges, deductions))
    return results


def _repair_gain(program: Scored, scored: Sequence[Scored], charges: Charges, deductions: dict[str, float]) -> float:
    """What is gained if the slips that keep this program from building cost what any one slip does."""
    if not any(REPAIRED in cause.topics for cause in program.causes):
        return 0
    as_a_slip = [replace(each, topics=("wrong",)) if REPAIRED in each.topics else each for each in program.causes]
    accepted = charge([replace(each, causes=as_a_slip) if each is program else each for each in scored], deductions)
    return round(max(0, total_of(charges) - total_of(accepted)), 2)


def _result(
    work: Work, examination: Examination, scored: Scored, charges: Sequence[Charge], plan: Plan
) -> ProgramResult:
    cases = [outcome for outcome in examination.outcomes if outcome.case is not None]
    passed = [case for case in cases if case.status == "passed"]
    commands = [compile_command(cause, work.program, list(dict(work.sources))) for cause in examination.causes]
    return ProgramResult(
        verdict=examination.verdict,
        score=score_of(scored, charges),
        max_score=scored.points,
        findings=tuple(map(finding_of, examination.causes, charges, examination.words, commands)),
        cases=len(cases),
        cases_passed=len(passed),
        hidden_cases=sum(case.hidden for case in cases),
        hidden_passed=sum(case.hidden for case in passed),
        failed_cases=tuple(sorted(each.case for each in cases if each.case is not None and each.status == "failed")),
        sources=tuple(Source(name, _shown(text), work.paths[name]) for name, text in work.sources),
        case_results=_case_results(cases, plan, scored.points) if has_points(work.program) else (),
    )


def _case_results(outcomes: Sequence[Outcome], plan: Plan, points: float) -> tuple[CaseResult, ...]:
    """In the spec's order, with the hidden ones last. The shares are rounded so that they add up."""
    cases = [(plan.cases[each.case], each) for each in outcomes if each.case is not None]
    cases.sort(key=lambda pair: (pair[0].hidden, pair[0].line, pair[1].case))
    total = sum(outcome.weight for _, outcome in cases)
    if not total:
        return ()
    ends = [round(points * weight / total, 2) for weight in accumulate((each.weight for _, each in cases), initial=0.0)]
    return tuple(
        CaseResult(visible(case.name), outcome.status == "passed", round(end - start, 2), case.hidden)
        for (case, outcome), (start, end) in zip(cases, pairwise(ends), strict=True)
    )


def _handed_in(work: Work, observed: object) -> HandedIn:
    file = work.picks[0].file
    return HandedIn(work.sources[0] if work.sources else None, file.name if file else None, observed)


def _other_files(submission: Submission, work: Sequence[Work]) -> list[File]:
    """The files that were handed in and not built, apart from litter."""
    picked = {pick.file for each in work for pick in each.picks}
    included = {each.paths[name] for each in work for name, _ in each.sources if name not in each.program.sources}
    return [file for file in submission.files if not (file in picked or file.path in included or file.is_litter)]


def _some(items: Sequence[str], most: int) -> tuple[str, ...]:
    if len(items) <= most:
        return tuple(items)
    return (*items[:most], f"… and {len(items) - most:,} more")


def _shown(text: str) -> str:
    lines = [visible(line, keep="\t") for line in text[:_MOST_SHOWN_CHARACTERS].split("\n")]
    if len(text) > _MOST_SHOWN_CHARACTERS:
        lines.append("/* … the rest is not shown */")
    return "\n".join(lines)
