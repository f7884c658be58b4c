"""Gradescope: the autograder's zip, and its results."""

from collections.abc import Iterator, Sequence

from grader.explain.finding import Finding, verdict_of
from grader.exports.kit import FILES, kit, zipped
from grader.plan.loading import Loaded
from grader.reports.terminal import Style, finding_text
from grader.results.stored import Detail, ProgramResult, for_student
from grader.spec.values import Spec
from grader.text import figure

Json = dict[str, object]


def autograder_zip(spec: Spec, reference: Loaded) -> bytes:
    scripts = {name: (FILES / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    return zipped(scripts | {"grader.pyz": kit(spec, reference, "gradescope")})


def gradescope_results(detail: Detail, seconds: float) -> Json:
    detail, heading = for_student(detail), detail.heading
    tests = [test for name, program in detail.programs.items() for test in _tests(name, program)]
    leaderboard: list[Json] = []
    if bonus := detail.bonus:
        points = heading.bonus_points * (bonus.status == "verified")
        tests.append(_test("bonus", points, 0, bonus.status == "verified", bonus.message, "visible"))
        if bonus.status == "none":
            del tests[-1]["status"]  # not trying for the bonus is no failure
        if bonus.actual is not None:
            leaderboard.append({"name": f"{heading.bonus_unit}s".capitalize(), "value": bonus.actual, "order": "desc"})
    return {
        "score": detail.score,
        "execution_time": round(seconds),
        "output": "\n".join((f"{heading.title}, spec version {heading.spec_version}.", *heading.remarks)),
        "output_format": "text",
        "visibility": "visible",
        "tests": [test | {"number": str(number)} for number, test in enumerate(tests, 1)],
        "leaderboard": leaderboard,
    }


def _tests(name: str, program: ProgramResult) -> Iterator[Json]:
    """Hidden cases are a test of their own, with their share of the points. The two add up to our score."""
    assert program.score is not None
    shown = [finding for finding in program.findings if not finding.hidden]
    hidden = [finding for finding in program.findings if finding.hidden]
    share = 1 - program.hidden_cases / program.cases if program.hidden_cases else 1
    most = round(program.max_score * share, 2)
    score = min(program.score, round((program.score + sum(each.cost for each in hidden)) * share, 2))
    verdict = verdict_of(shown)
    yield _test(f"{name}: {verdict}", score, most, verdict == "correct", _text(shown) or "All is right.", "visible")
    if program.hidden_cases:
        passed = program.hidden_passed == program.hidden_cases and verdict_of(hidden) == "correct"
        output = f"{program.hidden_passed} of {program.hidden_cases} are right.\n\n{_text(hidden)}".strip()
        rest = round(program.score - score, 2), round(program.max_score - most, 2)
        yield _test(f"{name}: hidden cases", *rest, passed, output, "after_published")


def _test(name: str, score: float, most: float, passed: bool, output: str, visibility: str) -> Json:
    return {
        "name": name,
        "score": score,
        "max_score": most,
        "status": "passed" if passed else "failed",
        "output": output,
        "output_format": "text",
        "visibility": visibility,
    }


def _text(findings: Sequence[Finding]) -> str:
    def headline(finding: Finding) -> str:
        place = f"{finding.file}:{finding.line}: " if finding.line else ""
        cost = f" (-{figure(finding.cost)})" if finding.cost else ""
        once = f" (charged once, in {finding.charged_in})" if finding.charged_in else ""
        return f"{place}{'note: ' * (finding.verdict == 'correct')}{finding.message}{cost}{once}"

    return "\n\n".join("\n".join((headline(each), *finding_text(each, Style()))) for each in findings)
