"""The smallest piece of two screens that shows a difference, and how to see it again by hand."""

import os
import shlex
from dataclasses import replace
from itertools import groupby

from grader.explain.finding import Excerpt, Finding, Side
from grader.judge.compare import Trial, same_line, screen_lines
from grader.judge.facts import TYPED, Reading
from grader.spec.values import Case
from grader.text import shorten, visible

_BEFORE, _AFTER = 5, 1
_WIDTH = 160


def shown_on(finding: Finding, program: str, trial: Trial, lines: tuple[int, int] | None = None) -> Finding:
    """The finding with its example. `lines` are those that differ, expected and printed."""
    expected_line, printed_line = lines or differing_lines(trial)
    expected, printed = (
        screen_lines(each, trial.standard.strict) for each in (trial.expected, trial.recording.transcript)
    )
    example = excerpt(expected, expected_line, printed, printed_line)
    return replace(with_input(finding, program, trial.case), excerpt=example)


def with_input(finding: Finding, program: str, case: Case) -> Finding:
    command = visible(shlex.join((f"./{program}", *case.args)))
    given = [*case.files, *([("input.txt", case.stdin)] if case.stdin else [])]
    if case.stdin is not None:
        replay = f"run {command} < {'input.txt' if case.stdin else '/dev/null'}"
    else:
        replay = f"run {command} and type {_typed(case.typed)}" if case.typed else f"run {command}"
    holds = "\n".join(f"{name} holds:\n{clipped(text)}" for name, text in given)
    return replace(finding, replay=replay, given=holds, hidden=case.hidden)


def clipped(text: str, most_lines: int = 12) -> str:
    lines = [shorten(visible(line[: _WIDTH * 2], keep="\t"), _WIDTH) for line in text.removesuffix("\n").split("\n")]
    more = [f"… and {len(lines) - most_lines:,} more lines"] if len(lines) > most_lines else []
    return "\n".join(lines[:most_lines] + more)


def differing_lines(trial: Trial) -> tuple[int, int]:
    """Where the meaning first differs, or else the text."""
    if trial.output != "wrong":
        at = first_unequal_line(trial)
        return at, at
    return _line_of(trial.expected_reading, trial.actual_reading, trial.agreed), _line_of(
        trial.actual_reading, trial.expected_reading, trial.agreed
    )


def first_unequal_line(trial: Trial) -> int:
    standard = trial.standard
    due, given = (screen_lines(each, standard.strict) for each in (trial.expected, trial.recording.transcript))
    pairs = enumerate(zip(due, given, strict=False))
    return next(
        (at for at, (a, b) in pairs if not same_line(a, b, standard.meaning.tolerance)), min(len(due), len(given))
    )


def _line_of(own: Reading, other: Reading, at: int) -> int:
    previous = own.lines[at - 1] if at else -1
    if 0 < at < len(other.lines) and other.lines[at] == other.lines[at - 1]:
        has_counterpart = at < len(own.facts) and own.facts[at].kind == other.facts[at].kind != "text"
        if not has_counterpart:
            return previous  # the other screen goes on in the same line, so this one lacks something there
    if (
        at >= len(own.facts)
        or own.facts[at].kind == TYPED
        and at < len(other.facts)
        and other.facts[at].kind in ("text", "number")
    ):
        return previous + 1
    return own.lines[at]


def excerpt(expected: list[str], expected_at: int, printed: list[str], printed_at: int) -> Excerpt:
    due, given = (
        lines[at] if at < len(lines) else "" for lines, at in ((expected, expected_at), (printed, printed_at))
    )
    # A long line is shown from just before its difference.
    cut = max(0, len(os.path.commonprefix([due, given])) - _WIDTH // 2)
    due, given = (shorten("…" * bool(cut) + visible(line[cut : cut + _WIDTH + 1]), _WIDTH) for line in (due, given))
    start = len(os.path.commonprefix([due, given]))
    tail = len(os.path.commonprefix([due[start:][::-1], given[start:][::-1]]))
    while start and due[start - 1].isalnum() and any(line[start : start + 1].isalnum() for line in (due, given)):
        start -= 1
    while tail and due[-tail].isalnum() and any(line[:-tail][-1:].isalnum() for line in (due, given)):
        tail -= 1
    return Excerpt(_side(expected, expected_at, due, start, tail), _side(printed, printed_at, given, start, tail))


def _side(lines: list[str], at: int, marked: str, start: int, tail: int) -> Side:
    at = min(at, len(lines))
    first = max(0, at - _BEFORE)
    window = [shorten(visible(line[: _WIDTH + 1]), _WIDTH) for line in lines[first : at + 1 + _AFTER]]
    if at < len(lines):
        window[at - first] = marked
    return Side(tuple(window), at - first, start, max(start, len(marked) - tail), first)


def _typed(lines: tuple[str, ...]) -> str:
    words = []
    for line, run in groupby(lines):
        count, word = len(list(run)), shorten(visible(line), 200) or "(just Enter)"
        word = f"“{word}”" if "," in word else word
        words += [word] * count if count <= 4 else [f"{word} ({count} times)"]
    return ", ".join(words[:40]) + (", …" if len(words) > 40 else "")
