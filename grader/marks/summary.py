"""From a submission's detail to its few lines in `results.json`."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from grader.marks import bonus
from grader.marks.adjustments import name_of
from grader.marks.causes import cause_of
from grader.marks.decisions import LOOKED, WAIVE, Adjustment, repair_item
from grader.marks.finding import Finding
from grader.marks.late import lacks_its_days
from grader.marks.stored import BriefFinding, BriefProgram, Detail, ProgramResult, Summary
from grader.marks.totals import auto_score, final_score, late_penalty
from grader.marks.versions import what_changed
from grader.marks.waivers import findings_waived
from grader.text import figure, shorten
from grader.words import Side

_MOST_GIVEN_LINES = 4
_EXAMPLE_WIDTH = 100
_MOST_NAMED = 3
_NEW_WORK = "the submission has changed since it was marked by hand"


def file_name(id: str) -> str:
    """The name of a student's files: safe in a path and a link, and their own even where case is ignored."""
    plain = re.sub(r"[^a-z0-9_-]+", "-", id.lower()).strip("-")[:60]
    if plain == id:
        return plain
    return f"{plain or 'student'}-{hashlib.sha256(ascii(id).encode()).hexdigest()[:8]}"


def summarise(detail: Detail) -> Summary:
    person = detail.person
    summary = Summary(
        id=person.id,
        name=person.name,
        section=person.section,
        score=final_score(detail),
        auto_score=auto_score(detail),
        max_score=detail.max_score,
        programs={name: _brief(name, program) for name, program in detail.programs.items()},
        late=detail.is_late,
        excused=bool(detail.override and detail.override.excused),
        look=(
            *_doubts_of_override(detail),
            *_doubts_of_adjustments(detail),
            *detail.look,
            *_doubts_of_findings(detail),
        ),
        file=file_name(person.id),
        fingerprint=detail.fingerprint,
        override=detail.override,
        keys=person.keys,
        return_as=detail.return_as,
        group=person.group,
        adjustments=detail.adjustments,
        row_dates=detail.row_dates,
        handed_in=detail.handed_in,
        late_penalty=late_penalty(detail),
        versions=detail.versions,
    )
    summary = bonus.summarise(summary, detail)
    return replace(summary, look=_not_yet_seen(summary, detail))


def reasons_digest(reasons: Sequence[str]) -> str:
    """What a marker's `looked` keeps of the reasons that they saw: a few letters for each."""
    # What has changed is told against the work last seen, so marking a student as done changes those words.
    lasting = (re.sub(rf"(?<={_NEW_WORK}) \(.*?\)(?=, and this|$)", "", each) for each in reasons)
    return " ".join(f"#{hashlib.sha256(ascii(each).encode()).hexdigest()[:6]}" for each in lasting)


def _not_yet_seen(summary: Summary, detail: Detail) -> tuple[str, ...]:
    """A row that names no reasons settles all but doubts about rows. None settles a failure of the grader."""
    if summary.has_error or not detail.is_looked_at:
        return summary.look
    seen = next(each.value for each in detail.adjustments if each.item == LOOKED)
    if not seen:
        return tuple(dict.fromkeys(each.doubt for each in detail.adjustments if each.doubt))
    return tuple(each for each in summary.look if reasons_digest([each]) not in seen.split())


def _brief(name: str, program: ProgramResult) -> BriefProgram:
    findings = tuple(
        BriefFinding(
            id=each.id,
            message=each.message,
            verdict=each.verdict,
            cost=each.cost,
            example=_example(each),
            is_unexplained=each.is_unexplained,
            file=each.file,
            line=each.line,
            cause=cause_of(each, name),
            phrases=each.phrases,
        )
        for each in program.findings
    )
    return BriefProgram(
        program.verdict, program.score, program.max_score, findings, program.failed_cases, program.failed_samples
    )


def _example(finding: Finding) -> str:
    if finding.verdict == "correct":
        return ""
    lines = finding.quote.split("\n")[:1] if finding.line and not finding.phrases else []
    lines += [finding.replay, *finding.given.split("\n")[:_MOST_GIVEN_LINES]]
    if excerpt := finding.excerpt:
        lines += [f"expected  {_differing_line(excerpt.expected)}", f"printed   {_differing_line(excerpt.printed)}"]
    return "\n".join(shorten(line, _EXAMPLE_WIDTH) for line in lines if line)


def _differing_line(side: Side) -> str:
    return side.lines[side.at] if side.at < len(side.lines) else "(nothing more)"


def _doubts_of_override(detail: Detail) -> list[str]:
    if detail.override_is_stale:
        return [f"the submission has changed since its override was written (it is now {detail.fingerprint})"]
    override, now = detail.override, auto_score(detail)
    if override is None or (override.score is None and not override.comment):
        return []
    then = override.made_for_score
    if then is None or now is None or then == now:
        return []
    return [
        f"the automatic score has changed since its override was written: it was {figure(then)}, and is now"
        f" {figure(now)}"
    ]


def _doubts_of_adjustments(detail: Detail) -> list[str]:
    doubts = list(dict.fromkeys(each.doubt for each in detail.adjustments if each.doubt))
    if stale := [each for each in detail.adjustments if each.is_stale(detail.fingerprint)]:
        doubts.append(_on_new_work(stale, detail))
    if lacks_its_days(detail):
        doubts.append("it is marked late, and the download does not say by how much")
    return doubts


def _on_new_work(stale: Sequence[Adjustment], detail: Detail) -> str:
    """What has changed since the marker last saw the work, and what becomes of all that they said."""
    order = {version.fingerprint: at for at, version in enumerate(detail.versions)}
    last_seen = max((each.made_for for each in stale), key=lambda fingerprint: order.get(fingerprint, -1))
    told = [_NEW_WORK + what_changed(detail, last_seen)]
    said = [each for each in stale if each.item != LOOKED]
    if counting := [each for each in said if not each.has_lapsed]:
        told.append(f"this still counts: {_some_of(counting)}")
    if lapsed := [each for each in said if each.has_lapsed]:
        told.append(f"this has lapsed, since what it was about is gone: {_some_of(lapsed)}")
    return ", and ".join(told)


def _some_of(adjustments: Sequence[Adjustment]) -> str:
    return ", ".join(map(name_of, adjustments[:_MOST_NAMED])) + (" and more" if adjustments[_MOST_NAMED:] else "")


def _doubts_of_findings(detail: Detail) -> list[str]:
    """The findings' reasons to look, unless the instructor has settled the score since."""
    override = detail.override
    if override and (override.excused or override.score is not None) and not detail.override_is_stale:
        return []
    current = [each for each in detail.adjustments if not each.is_stale(detail.fingerprint)]
    decided = {each.item for each in current}
    waived = {place for each in current if each.item.startswith(WAIVE) for place in findings_waived(each, detail)}
    programs_by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for name, program in detail.programs.items():
        for at, finding in enumerate(program.findings):
            if repair_item(name) in decided or (name, at) in waived:
                continue
            if finding.look and finding.look not in detail.look and name not in programs_by_reason[finding.look]:
                programs_by_reason[finding.look].append(name)
    return [f"{', '.join(names)}: {reason}" for reason, names in programs_by_reason.items()]
