"""The stored results: `results.json`, and one detail file for each submission."""

from dataclasses import dataclass, replace

from grader.explain.bonus import BonusResult, Status
from grader.explain.finding import Finding, Verdict
from grader.intake.values import Attachment, Person

FORMAT = 1


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    path: str = ""
    """Where it stands among the files that were handed in."""


@dataclass(frozen=True)
class ProgramResult:
    verdict: Verdict
    score: float | None
    max_score: float
    findings: tuple[Finding, ...]
    cases: int = 0
    cases_passed: int = 0
    hidden_cases: int = 0
    hidden_passed: int = 0
    sources: tuple[Source, ...] = ()

    @property
    def charged_in(self) -> str | None:
        """The other program that pays for a mistake of this one's, if there is one."""
        return next((finding.charged_in for finding in self.findings if finding.charged_in), None)


@dataclass(frozen=True)
class Override:
    """The instructor's word on one student."""

    score: float | None = None
    comment: str = ""
    excused: bool = False
    claim_seed: int | None = None
    claim_count: int | None = None
    made_for: str = ""
    """The fingerprint of the submission as it was when this was written."""
    gradebook_id: str = ""
    made_for_score: float | None = None
    """The automatic score as it was then."""


@dataclass(frozen=True)
class OverridesFile:
    path: str
    """From the output folder."""
    digest: str


@dataclass(frozen=True)
class Heading:
    """What every page says about the run."""

    title: str
    spec_version: str
    compiler: str
    sandbox: str
    remarks: tuple[str, ...]
    hidden_show: str
    bonus_unit: str | None
    bonus_points: float
    made_by: str


@dataclass(frozen=True)
class Detail:
    """All that a student's page is made from."""

    format: int
    heading: Heading
    person: Person
    fingerprint: str
    programs: dict[str, ProgramResult]
    bonus: BonusResult | None = None
    late: bool = False
    handed_in: str | None = None
    return_as: str = ""
    other_files: tuple[str, ...] = ()
    look: tuple[str, ...] = ()
    override: Override | None = None
    corrected_bonus: BonusResult | None = None
    attachments: tuple[Attachment, ...] = ()

    @property
    def max_score(self) -> float:
        return round(sum(program.max_score for program in self.programs.values()), 2)

    @property
    def final_bonus(self) -> BonusResult | None:
        return self.corrected_bonus or self.bonus

    @property
    def auto_score(self) -> float | None:
        return self._total(self.bonus)

    @property
    def score(self) -> float | None:
        if self.override and (self.override.excused or self.override.score is not None):
            return None if self.override.excused else self.override.score
        return self._total(self.final_bonus)

    @property
    def override_is_stale(self) -> bool:
        return self.override is not None and self.override.made_for != self.fingerprint

    @property
    def score_has_moved(self) -> bool:
        """Whether the automatic score is no longer the one that a score or a comment by hand was written about."""
        override = self.override
        if override is None or override.made_for_score is None or self.auto_score is None:
            return False
        return (override.score is not None or bool(override.comment)) and override.made_for_score != self.auto_score

    def _total(self, bonus: BonusResult | None) -> float | None:
        scores = [program.score for program in self.programs.values() if program.score is not None]
        extra = self.heading.bonus_points if bonus and bonus.status == "verified" else 0
        return round(sum(scores) + extra, 2) if len(scores) == len(self.programs) else None


@dataclass(frozen=True)
class BriefFinding:
    id: str
    message: str
    verdict: Verdict
    cost: float


@dataclass(frozen=True)
class BriefProgram:
    verdict: Verdict
    score: float | None
    max_score: float
    findings: tuple[BriefFinding, ...]


@dataclass(frozen=True)
class BriefBonus:
    status: Status
    seed: int | None
    claimed: int | None
    actual: int | None
    corrected: bool = False


@dataclass(frozen=True)
class Summary:
    """One submission in `results.json`."""

    id: str
    name: str | None
    section: str | None
    score: float | None
    auto_score: float | None
    max_score: float
    programs: dict[str, BriefProgram]
    bonus: BriefBonus | None
    late: bool
    excused: bool
    look: tuple[str, ...]
    file: str
    """Names `students/FILE.html` and `details/FILE.json`."""
    fingerprint: str
    override: Override | None
    keys: tuple[str, ...]
    return_as: str
    group: str | None = None

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.section, self.keys, self.group)

    @property
    def has_error(self) -> bool:
        return any(program.verdict == "error" for program in self.programs.values())


@dataclass(frozen=True)
class Absent:
    person: Person
    override: Override | None = None


@dataclass(frozen=True)
class Results:
    format: int
    spec: str
    submissions: tuple[Summary, ...]
    heading: Heading
    system: str = ""
    spec_file: str = ""
    absent: tuple[Absent, ...] = ()
    notices: tuple[str, ...] = ()
    overrides_file: str = ""
    overrides_digest: str = ""
    """These two are read and never written: they are from when a folder had one file of overrides."""
    override_notices: tuple[str, ...] = ()
    overrides_files: tuple[OverridesFile, ...] = ()

    @property
    def files_of_overrides(self) -> tuple[OverridesFile, ...]:
        single = (OverridesFile(self.overrides_file, self.overrides_digest),) if self.overrides_file else ()
        return self.overrides_files or single


def for_student(detail: Detail) -> Detail:
    """Without what is the instructor's alone: reasons to look, and what the spec keeps of hidden cases."""

    def shown(finding: Finding) -> Finding:
        show = detail.heading.hidden_show if finding.hidden else "everything"
        if show != "everything":
            finding = replace(finding, excerpt=None)
        return replace(finding, look="", replay="", given="") if show == "nothing" else replace(finding, look="")

    programs = {
        name: replace(each, findings=tuple(map(shown, each.findings))) for name, each in detail.programs.items()
    }
    return replace(detail, programs=programs, look=())
