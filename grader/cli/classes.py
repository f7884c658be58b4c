"""What `run` and `report` share: their options, the progress bar and the closing summary."""

import argparse
import contextlib
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from grader.cli.options import Parser, terminal_style
from grader.cli.steps.classroom import Published
from grader.marks.changes import score_text
from grader.marks.manifest import INDEX
from grader.marks.stored import Results
from grader.reports.overview import Overview, overview, with_namesakes_apart
from grader.reports.style import Style
from grader.score.outcomes import VERDICTS
from grader.text import counted, figure, shorten, visible
from grader.workers import usable_cores

_MOST_LISTED = 10


def add_class_options(parser: Parser) -> None:
    parser.add_argument(
        "--jobs", "-j", type=_positive, default=usable_cores(), metavar="N", help="workers (default: one for each core)"
    )
    parser.add_argument(
        "--overrides",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="more overrides, beside overrides.yaml in the output folder; repeatable, and remembered",
    )
    parser.add_argument(
        "--adjust",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a table with the columns id, points and reason, beside those in adjustments/; repeatable, and remembered",
    )


def _positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1000:
        raise argparse.ArgumentTypeError("it must be a number from 1 to 1000")
    return int(text)


@contextlib.contextmanager
def progress(total: int) -> Iterator[Callable[[], object]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its thread would be there when the workers fork
    with tqdm(total=total, desc="Grading", unit=" submissions", leave=False, miniters=1) as bar:
        yield bar.update


def print_summary(published: Published, out: Path) -> int:
    """Prints how the class did and who needs a look, and returns the exit status."""
    results = with_namesakes_apart(published.results)
    style, view = terminal_style(), overview(results)
    print(style.paint(_headline(results, view), "bold"))
    print(f"Read as {results.system}. Sandbox: {results.heading.sandbox}.")
    _print_verdicts(results)
    reasons = _reasons_to_look(results, view)
    if reasons:
        print(style.paint("Needs your look:", "yellow"))
    for reason in reasons[:_MOST_LISTED]:
        print(f"  {shorten(reason, 300)}")
    if len(reasons) > _MOST_LISTED:
        print(f"  … and {len(reasons) - _MOST_LISTED} more on the class page")
    for remark in results.heading.remarks:
        print(f"Note: {remark}")
    if published.follows_a_run:
        _print_changes(results, style)
    for title, files in (("Overrides", results.overrides_files), ("Adjustments", results.adjustment_tables)):
        if files:
            print(f"{title}: {visible(', '.join(os.path.relpath(out / each.path) for each in files))}")
    for path in published.kept:
        print(f"Note: you had changed a file that is now made anew. Yours is kept as {visible(str(path))}")
    print(f"Report: {visible(str((out / INDEX).resolve()))}")
    return 3 if any(each.has_error for each in results.submissions) else 0


def _print_changes(results: Results, style: Style) -> None:
    if not results.changes:
        print("Every mark is as before.")
        return
    print(style.paint(f"{counted(len(results.changes), 'mark')} changed:", "bold"))
    for change in results.changes[:_MOST_LISTED]:
        scores = f"{score_text(change.before)} -> {score_text(change.after)}"
        print(f"  {change.who}: {scores}: {shorten('; '.join(change.reasons), 300)}")
    if len(results.changes) > _MOST_LISTED:
        print(f"  … and {len(results.changes) - _MOST_LISTED} more on the class page")


def _headline(results: Results, view: Overview) -> str:
    parts = [counted(len(results.submissions), "submission")]
    if view.mean is not None:
        parts.append(f"mean {figure(view.mean)} of {figure(results.submissions[0].max_score)}")
    parts.append(f"{view.full_marks} with full marks")
    return f"{visible(results.heading.title)}: {', '.join(parts)}"


def _print_verdicts(results: Results) -> None:
    programs = results.submissions[0].programs
    width = max(map(len, programs))
    for name in programs:
        counts = Counter(each.programs[name].verdict for each in results.submissions)
        listed = ", ".join(f"{counts[verdict]} {verdict}" for verdict in reversed(VERDICTS) if counts[verdict])
        print(f"  {name:<{width}}  {listed}")


def _reasons_to_look(results: Results, view: Overview) -> list[str]:
    reasons = []
    if results.absent:
        names = ", ".join(each.person.name or each.person.id for each in results.absent)
        reasons.append(f"Handed in nothing ({len(results.absent)}): {names}")
    reasons += [*results.override_notices, *results.notices]
    for cases in results.hard_cases:
        reasons.append(f"{cases.program}: {cases.failed} of {cases.tried} students fail the case “{cases.name}”")
    for look in view.looks:
        first, *others = look.students
        who = (first.name or first.id) + (f" and {len(others)} more" if others else "")
        reasons += [f"{who}: {reason}" for reason in look.reasons]
    return reasons
