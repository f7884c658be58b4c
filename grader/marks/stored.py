"""The stored results: `results.json`, and one detail file for each submission."""

from dataclasses import dataclass, field

from grader.intake.values import Attachment, Person
from grader.lab import BonusResult, BriefBonus
from grader.marks.decisions import LOOKED, Adjustment, Lateness, MarkChange, Version
from grader.marks.finding import Finding
from grader.phrases import Phrase
from grader.score.outcomes import Verdict
from grader.spec.values import LatePolicy, RubricItem, Tell

FORMAT = 1


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    path: str = ""
    """Where it stands among the files that were handed in."""


@dataclass(frozen=True)
class CaseResult:
    """A case that has points, with its share of the program's."""

    name: str
    passed: bool
    max_score: float
    hidden: bool = False

    @property
    def score(self) -> float:
        return self.max_score if self.passed else 0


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
    failed_cases: tuple[int, ...] = ()
    """Their places in the plan."""
    case_results: tuple[CaseResult, ...] = ()
    """Only if the spec gives points to cases."""
    repair_gain: float = 0
    """What the submission gains if a marker accepts the repaired copy of this program: one that builds, or passes."""
    failed_samples: tuple[int, ...] = ()
    """Their places in the plan, if it passes its cases. They cost nothing."""

    @property
    def cases_remark(self) -> str:
        """What the count of right cases needs beside it, to fit the verdict."""
        if self.verdict == "no-build" and self.cases_passed:
            return "once it builds"
        is_faulty = self.verdict in ("wrong", "memory", "contract")
        return "but it fails another check" if is_faulty and self.cases_passed == self.cases else ""

    @property
    def beyond_cases(self) -> float:
        """What its findings cost besides the points of the cases that failed."""
        return round(sum(case.score for case in self.case_results) - (self.score or 0), 2)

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
class AppliedFile:
    """A file of overrides or of adjustments, as it was when the pages were made."""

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
    made_by: str
    bonus_unit: str | None = None
    bonus_points: float = 0
    tell: Tell = Tell()
    rubric: tuple[RubricItem, ...] = ()
    late: LatePolicy | None = None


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
    adjustments: tuple[Adjustment, ...] = ()
    row_dates: dict[str, str] = field(default_factory=dict)
    """For the digest of each row about the student, the submission that it is about. That row may not have counted."""
    lateness: Lateness | None = None
    sources_handed_in: str | None = None
    """When the last of the graded sources first came, if that was before the latest attempt."""
    other_sources: tuple[Source, ...] = ()
    """Those of the other files that a finding or a reason to look names."""
    own_due: str | None = None
    """The deadline that the course system has given this student alone."""
    versions: tuple[Version, ...] = ()
    """All that have been graded into this folder. This one is the last."""

    @property
    def work_handed_in(self) -> str | None:
        return self.sources_handed_in or self.handed_in

    def version(self, fingerprint: str) -> Version | None:
        return next((each for each in self.versions if each.fingerprint == fingerprint), None)

    def has_changed(self, part: str, since: str) -> bool | None:
        """Whether this part of the work is not as in the version with that fingerprint. None if that is not known."""
        then, now = self.version(since), self.version(self.fingerprint)
        if then is None or now is None or part not in then.parts:
            return None
        return then.parts[part] != now.parts.get(part)

    @property
    def is_late(self) -> bool:
        return self.late if self.lateness is None or self.lateness.days is None else self.lateness.days > 0

    def remarks_on(self, source: str) -> list[Adjustment]:
        """What markers have said about its lines, as those are now."""
        current = (each for each in self.adjustments if each.line and not each.is_stale(self.fingerprint))
        return [each for each in current if each.is_told and each.file == source]

    @property
    def is_looked_at(self) -> bool:
        """Whether a marker has seen it as it is now."""
        return any(each.item == LOOKED and not each.is_stale(self.fingerprint) for each in self.adjustments)

    @property
    def max_score(self) -> float:
        return round(sum(program.max_score for program in self.programs.values()), 2)

    @property
    def override_is_stale(self) -> bool:
        return self.override is not None and self.override.made_for != self.fingerprint


@dataclass(frozen=True)
class BriefFinding:
    id: str
    message: str
    verdict: Verdict
    cost: float
    example: str = ""
    """A few lines that show it, for the class page."""
    is_unexplained: bool = False
    file: str | None = None
    line: int | None = None
    cause: str = ""
    phrases: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class BriefProgram:
    verdict: Verdict
    score: float | None
    max_score: float
    findings: tuple[BriefFinding, ...]
    failed_cases: tuple[int, ...] = ()
    failed_samples: tuple[int, ...] = ()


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
    bonus: BriefBonus | None = None
    adjustments: tuple[Adjustment, ...] = ()
    row_dates: dict[str, str] = field(default_factory=dict)
    handed_in: str | None = None
    late_penalty: float = 0
    tags: tuple[str, ...] = ()
    """What there is to say of the bonus, in a word or two."""
    versions: tuple[Version, ...] = ()

    @property
    def adjusted_by(self) -> float:
        return round(sum(each.points for each in self.adjustments), 2)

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
class HardCases:
    """The cases of one program that nearly everyone fails, so that the fault may be the spec's."""

    program: str
    count: int
    """How many such cases there are. Only the first is described."""
    name: str
    line: int
    """In the spec, or 0."""
    replay: str
    given: str
    expected: str
    failed: int
    tried: int
    """How many students' programs were run on it."""


@dataclass(frozen=True)
class CaseToAdd:
    """An input on which the model and most of the class agree, and some programs that pass the cases do not."""

    program: str
    keys: str
    """The input, as it would stand in the spec."""
    expected: str
    agreeing: int
    failing: tuple[str, ...]
    """The ids of those students."""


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
    override_notices: tuple[str, ...] = ()
    overrides_files: tuple[AppliedFile, ...] = ()
    hard_cases: tuple[HardCases, ...] = ()
    cases_to_add: tuple[CaseToAdd, ...] = ()
    adjustment_tables: tuple[AppliedFile, ...] = ()
    given_due: str = ""
    """What `--due` said, if anything."""
    changes: tuple[MarkChange, ...] = ()
    """Against the run before, if there was one."""
    departed: dict[str, tuple[Version, ...]] = field(default_factory=dict)
    """The work of those whom an earlier download had, and this one lacks."""

    @property
    def people(self) -> list[Person]:
        return [each.person for each in self.submissions] + [each.person for each in self.absent]
