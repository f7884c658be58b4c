"""What `run` and `report` share: their options, the progress bar and the closing summary."""

import argparse
import contextlib
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from grader.cli.options import Parser, terminal_style
from grader.outcomes import VERDICTS
from grader.pipeline.classroom import Published
from grader.reports.overview import overview
from grader.results.manifest import INDEX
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
    results = published.results
    view, style, students = overview(results), terminal_style(), results.submissions
    mean = f", mean {figure(view.mean)} of {figure(students[0].max_score)}" if view.mean is not None else ""
    print(
        style.paint(
            f"{visible(results.heading.title)}: {counted(len(students), 'submission')}{mean}, {view.full_marks} with"
            " full marks",
            "bold",
        )
    )
    print(f"Read as {results.system}. Sandbox: {results.heading.sandbox}.")
    width = max(map(len, students[0].programs))
    for name in students[0].programs:
        counts = Counter(each.programs[name].verdict for each in students)
        print(
            f"  {name:<{width}}  " + ", ".join(f"{counts[word]} {word}" for word in reversed(VERDICTS) if counts[word])
        )
    reasons = [*results.override_notices, *results.notices]
    reasons += [f"{each.name or each.id}: {reason}" for each in view.to_look_at for reason in each.look]
    if results.absent:
        names = ", ".join(each.person.name or each.person.id for each in results.absent)
        reasons.insert(0, f"Handed in nothing ({len(results.absent)}): {names}")
    if reasons:
        print(style.paint("Needs your look:", "yellow"))
        more = [f"… and {len(reasons) - _MOST_LISTED} more on the class page"] if len(reasons) > _MOST_LISTED else []
        print("\n".join(f"  {shorten(reason, 300)}" for reason in reasons[:_MOST_LISTED] + more))
    for remark in results.heading.remarks:
        print(f"Note: {remark}")
    if results.overrides_files:
        print(f"Overrides: {visible(', '.join(os.path.relpath(out / each.path) for each in results.overrides_files))}")
    for path in published.kept:
        print(f"Note: you had changed a file that is now made anew. Yours is kept as {visible(str(path))}")
    print(f"Report: {visible(str((out / INDEX).resolve()))}")
    return 3 if any(each.has_error for each in students) else 0
