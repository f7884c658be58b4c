"""A student's findings as text, the one to fix first on top."""

from collections.abc import Iterator

from grader.marks import bonus
from grader.marks.adjustments import signed
from grader.marks.finding import Finding
from grader.marks.stored import Detail, ProgramResult
from grader.marks.student_view import for_student
from grader.marks.totals import final_score, terms_of
from grader.reports.steps import Step, steps_of
from grader.reports.style import Style
from grader.text import counted, figure
from grader.words import Bar, Excerpt, Side

_VERDICT_COLOURS = {"correct": "green", "format": "yellow", "missing": "yellow"}
_CONTEXT_LINES = 2
_BAR_WIDTH = 30


def check_text(detail: Detail, style: Style) -> str:
    detail = for_student(detail)
    steps = steps_of(detail)
    lines: list[str] = []
    for step in (*(each for fix in steps.fixes for each in (fix, *fix.leads)), *steps.notes):
        if step.finding.id != "missing":  # the program's row says all there is to say
            lines += [*_step(step, style), ""]
    width = max(map(len, detail.programs))
    lines += [_row(f"{name:<{width}}", program, style) for name, program in detail.programs.items()]
    if final_score(detail) is not None:
        lines += [f"{signed(term.points):>6}  {' '.join(term.label.split())}" for term in terms_of(detail)]
    lines.append(style.paint(_total(detail), "bold"))
    for remark in bonus.remarks(detail):
        lines += [remark] if remark.startswith(" ") else style.wrap(remark, "")
    for remark in detail.heading.remarks:
        lines += style.wrap(f"Note: {remark}", "")
    lines.append(style.paint(f"{detail.heading.title}, spec version {detail.heading.spec_version}", "dim"))
    return "\n".join(lines)


def finding_text(finding: Finding, style: Style) -> Iterator[str]:
    """The lines of a finding that stand below its headline."""
    yield from style.wrap(finding.hint)
    if finding.hidden and not finding.replay:
        yield "  This shows only on a hidden case."
    yield from (f"    {line}" for line in finding.quote.splitlines() + finding.given.splitlines())
    if finding.edit:
        yield "  The repair that was tried:"
        yield from (f"    {line}" for line in finding.edit.splitlines())
    if finding.excerpt:
        yield from _excerpt(finding.excerpt, style)
    yield from _bars(finding.bars)
    if finding.replay:
        yield from style.wrap(f"See it yourself: {finding.replay}")
    if finding.command and finding.replay:
        yield f"  Compile it first: {finding.command}"
    elif finding.is_shown_by_compiler:
        yield f"  See it yourself: {finding.command}"


def _row(name: str, program: ProgramResult, style: Style) -> str:
    verdict = style.paint(f"{program.verdict:<8}", _VERDICT_COLOURS.get(program.verdict, "red"))
    score = "no score" if program.score is None else f"{figure(program.score):>4} / {figure(program.max_score)}"
    remark = f"{program.cases_passed} of {counted(program.cases, 'case')} right" if program.cases else ""
    if remark and program.cases_remark:
        remark += f", {program.cases_remark}"
    if program.charged_in:
        remark += f"; the same mistake is charged once, in {program.charged_in}"
    if program.verdict == "missing":
        remark = next(each.message for each in program.findings if each.verdict == "missing")
    return f"{name}  {verdict}  {score}  {style.paint(remark, 'dim')}".rstrip()


def _total(detail: Detail) -> str:
    if detail.override and detail.override.excused:
        return "No score: excused."
    score = final_score(detail)
    return "No score: the grader failed." if score is None else f"Score: {figure(score)} / {figure(detail.max_score)}"


def _step(step: Step, style: Style) -> Iterator[str]:
    is_note = step.finding.verdict == "correct"
    label = "this may be why: " if step.is_a_lead else "note: " if is_note else ""
    headline = f"{step.place}: {label}{step.finding.message}"
    cost = style.paint(f"  (-{figure(step.cost)})", "dim") if step.cost else ""
    yield style.paint(headline, "yellow" if is_note else "bold") + cost
    yield from finding_text(step.finding, style)


def _excerpt(excerpt: Excerpt, style: Style) -> Iterator[str]:
    expected, printed = excerpt.expected, excerpt.printed
    yield from (style.paint(f"              {line}", "dim") for line in printed.lines[: printed.at][-_CONTEXT_LINES:])
    yield f"    expected  {_marked(expected, style, 'green')}"
    yield f"    {'written' if excerpt.file else 'printed'}   {_marked(printed, style, 'red')}"
    if printed.at < len(printed.lines) and expected.at < len(expected.lines):
        yield " " * (14 + printed.start) + style.paint("^" * max(1, printed.end - printed.start), "red")


def _marked(side: Side, style: Style, how: str) -> str:
    if side.at >= len(side.lines):
        return style.paint("(nothing more)", "dim")
    line = side.lines[side.at]
    if not line:
        return "(an empty line)"
    return line[: side.start] + style.paint(line[side.start : side.end], how) + line[side.end :]


def _bars(bars: tuple[Bar, ...]) -> Iterator[str]:
    tallest = max((max(bar.observed, bar.expected) for bar in bars), default=0)
    for bar in bars:
        drawn = "#" * round(_BAR_WIDTH * bar.observed / tallest)
        pointer = "  <-" if bar.skewed else ""
        yield f"    {bar.value:>4}  {drawn:<{_BAR_WIDTH}} {bar.observed:>7,}, expected {bar.expected:,.0f}{pointer}"
