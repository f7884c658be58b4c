"""From a submission's detail to its few lines in `results.json`."""

import hashlib
import re
from collections.abc import Iterator

from grader.results.stored import BriefBonus, BriefFinding, BriefProgram, Detail, Summary
from grader.text import figure


def file_name(id: str) -> str:
    """Safe in a path and a link, and different for different ids even where case is ignored."""
    plain = re.sub(r"[^a-z0-9_-]+", "-", id.lower()).strip("-")[:60]
    return plain if plain == id else f"{plain or 'student'}-{hashlib.sha256(ascii(id).encode()).hexdigest()[:8]}"


def summarise(detail: Detail) -> Summary:
    person, bonus, corrected = detail.person, detail.final_bonus, bool(detail.corrected_bonus)
    return Summary(
        id=person.id,
        name=person.name,
        section=person.section,
        score=detail.score,
        auto_score=detail.auto_score,
        max_score=detail.max_score,
        programs={
            name: BriefProgram(
                program.verdict,
                program.score,
                program.max_score,
                tuple(BriefFinding(each.id, each.message, each.verdict, each.cost) for each in program.findings),
            )
            for name, program in detail.programs.items()
        },
        bonus=BriefBonus(bonus.status, bonus.seed, bonus.claimed, bonus.actual, corrected) if bonus else None,
        late=detail.late,
        excused=bool(detail.override and detail.override.excused),
        look=tuple(_reasons_to_look(detail)),
        file=file_name(person.id),
        fingerprint=detail.fingerprint,
        override=detail.override,
        keys=person.keys,
        return_as=detail.return_as,
        group=person.group,
    )


def _reasons_to_look(detail: Detail) -> Iterator[str]:
    override = detail.override
    if detail.override_is_stale:
        yield f"the submission has changed since its override was written (it is now {detail.fingerprint})"
    elif override and override.made_for_score is not None and detail.auto_score is not None and detail.score_has_moved:
        yield (
            f"the automatic score has changed since its override was written: it was"
            f" {figure(override.made_for_score)}, and is now {figure(detail.auto_score)}"
        )
    yield from detail.look
    if detail.override_is_stale or not (override and (override.excused or override.score is not None)):
        reasons: dict[str, list[str]] = {}
        for name, program in detail.programs.items():
            for finding in (each for each in program.findings if each.look and each.look not in detail.look):
                reasons.setdefault(finding.look, []).append(name)
        yield from (f"{', '.join(names)}: {reason}" for reason, names in reasons.items())
    if detail.bonus and not detail.corrected_bonus:
        if detail.bonus.status == "unclear" and detail.bonus.comment:
            yield f"the claim is unclear: “{' '.join(detail.bonus.comment.split())[:300]}”"
        for quote in detail.bonus.elsewhere:
            yield f"a claim stands in {quote.place}: “{' '.join(quote.text.split())[:300]}”"
