"""Gradescope: the autograder's zip, and its results."""

from collections.abc import Iterator, Sequence

from grader.lab import Live
from grader.marks import bonus
from grader.marks.finding import Finding
from grader.marks.stored import Detail, ProgramResult
from grader.marks.student_view import before_the_mark
from grader.marks.totals import final_score, terms_of
from grader.reports.exports.gradescope_times import FINGERPRINT
from grader.reports.exports.kit import FILES, autograders_kit, zipped
from grader.reports.style import Style
from grader.reports.terminal import finding_text
from grader.score.outcomes import gravest
from grader.spec.values import Spec
from grader.text import figure

Json = dict[str, object]


def autograder_zip(spec: Spec, reference: Live) -> bytes:
    scripts = {name: (FILES / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    if spec.compiler == "clang":
        scripts["setup.sh"] = scripts["setup.sh"].replace(b"compiler=gcc", b"compiler=clang")
    commands = {language.commands[0] for program in spec.programs for language in program.languages}
    scripts["setup.sh"] = scripts["setup.sh"].replace(b"(gcc)", f"({' '.join(sorted({'gcc', *commands}))})".encode())
    return zipped(scripts | {"grader.pyz": autograders_kit(spec, reference)})


def gradescope_results(detail: Detail, seconds: float) -> Json:
    detail = before_the_mark(detail)
    heading = detail.heading
    extras = bonus.extras(detail, overridden=False)
    tests = [test for name, program in detail.programs.items() for test in _tests(name, program)]
    tests += [_test(extra.name, extra.points, 0, extra.is_earned, extra.message, "visible") for extra in extras]
    tests += [_test("late", term.points, 0, False, term.label, "visible") for term in terms_of(detail)]
    rankings = [extra.ranked_by for extra in extras if extra.ranked_by]
    results: Json = {
        "score": final_score(detail),
        "execution_time": round(seconds),
        "output": "\n".join((f"{heading.title}, spec version {heading.spec_version}.", *heading.remarks)),
        "output_format": "text",
        "visibility": "visible",
        "tests": [test | {"number": str(number)} for number, test in enumerate(tests, 1)],
        "leaderboard": [{"name": title, "value": value, "order": "desc"} for title, value in rankings],
    }
    return results | {"extra_data": {FINGERPRINT: detail.fingerprint}} if heading.late else results


def _tests(name: str, program: ProgramResult) -> Iterator[Json]:
    return _by_cases(name, program) if program.case_results else _as_a_whole(name, program)


def _by_cases(name: str, program: ProgramResult) -> Iterator[Json]:
    """The findings, with what they cost beyond the cases, and then a test for each case. They add up."""
    shown = [finding for finding in program.findings if not finding.hidden]
    hidden = [finding for finding in program.findings if finding.hidden]
    hidden_cost = min(max(0, program.beyond_cases), sum(each.cost for each in hidden if each.verdict != "wrong"))
    verdict = gravest(each.verdict for each in shown)
    score = round(hidden_cost - program.beyond_cases, 2)
    yield _test(f"{name}: {verdict}", score, 0, verdict == "correct", _text(shown) or "All is right.", "visible")
    for case in program.case_results:
        visibility = "after_published" if case.hidden else "visible"
        yield _test(f"{name}: {case.name}", case.score, case.max_score, case.passed, "", visibility)
    if hidden:
        yield _test(f"{name}: hidden cases", round(0 - hidden_cost, 2), 0, None, _text(hidden), "after_published")


def _as_a_whole(name: str, program: ProgramResult) -> Iterator[Json]:
    """A program as one test, and its hidden cases as another, with their share of the points. The two add up."""
    assert program.score is not None
    shown = [finding for finding in program.findings if not finding.hidden]
    hidden = [finding for finding in program.findings if finding.hidden]
    public_share = 1 - program.hidden_cases / program.cases if program.hidden_cases else 1
    public_max = round(program.max_score * public_share, 2)
    without_hidden_costs = program.score + sum(each.cost for each in hidden)
    public_score = min(program.score, round(without_hidden_costs * public_share, 2))
    verdict = gravest(each.verdict for each in shown)
    output = _text(shown) or "All is right."
    yield _test(f"{name}: {verdict}", public_score, public_max, verdict == "correct", output, "visible")
    if program.hidden_cases:
        passed = program.hidden_passed == program.hidden_cases and all(each.verdict == "correct" for each in hidden)
        output = f"{program.hidden_passed} of {program.hidden_cases} are right.\n\n{_text(hidden)}".strip()
        score = round(program.score - public_score, 2)
        most = round(program.max_score - public_max, 2)
        yield _test(f"{name}: hidden cases", score, most, passed, output, "after_published")


def _test(name: str, score: float, most: float, passed: bool | None, output: str, visibility: str) -> Json:
    test: Json = {"name": name, "score": score, "max_score": most}
    if passed is not None:  # not trying for extra points is no failure
        test["status"] = "passed" if passed else "failed"
    return test | {"output": output, "output_format": "text", "visibility": visibility}


def _text(findings: Sequence[Finding]) -> str:
    return "\n\n".join("\n".join((_headline(each), *finding_text(each, Style()))) for each in findings)


def _headline(finding: Finding) -> str:
    place = f"{finding.file}:{finding.line}: " if finding.line else ""
    note = "note: " if finding.verdict == "correct" else ""
    cost = f" (-{figure(finding.cost)})" if finding.cost else ""
    once = f" (charged once, in {finding.charged_in})" if finding.charged_in else ""
    return f"{place}{note}{finding.message}{cost}{once}"
