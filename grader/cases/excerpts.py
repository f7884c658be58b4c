"""The smallest piece of two screens that shows a difference, and how to see it again by hand."""

import json
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import indent

from grader.cases.dumps import dump
from grader.files import Files, Place
from grader.judge.compare import Trial, screen_lines
from grader.judge.parting import differing_lines, screens_of
from grader.lang.scanning import line_text
from grader.spec.transcript import CTRL_D
from grader.spec.values import Case
from grader.text import WIDTH, as_bytes, clipped, counted, is_binary, shorten, visible
from grader.words import Excerpt, Side, Words

_LINES_BEFORE, _LINES_AFTER = 5, 1
_MOST_TYPED = 40
_MOST_CODE_LINES = 40
_MOST_CODE_CHARACTERS = 4000
_MOST_FILES = 3
"""Of more, only those are shown that the input names."""
_MOST_REPEATS = 4
"""A line that is typed more often than this is written once, with its count."""


def shown_on(words: Words, program: str, trial: Trial) -> Words:
    """The words with this trial as their example: its input, and where its screen differs."""
    if trial.case.code and trial.output == "same":
        return with_input(words, program, trial.case)
    expected_at, actual_at = differing_lines(trial)
    expected, _ = screens_of(trial)
    actual = screen_lines(trial.recording.transcript, trial.standard.strict)
    actual_at = trial.fitted.origin_of(actual_at)
    return replace(with_input(words, program, trial.case), excerpt=excerpt(expected, expected_at, actual, actual_at))


def with_input(words: Words, program: str, case: Case) -> Words:
    """The words with what the program was given in this case, and how to give it that by hand."""
    replay = f"run {visible(shlex.join((f'./{program}', *case.args)))}"
    if case.code:
        replay = f"in a copy, make that code the whole of main, include the headers it needs, and {replay}"
    files = list(case.files)
    if case.stdin:
        replay += " < input.txt"
        files.append(("input.txt", case.stdin))
    elif case.stdin is not None:
        replay += " < /dev/null"
    elif case.typed:
        replay += f" and type {_typed(case.typed)}"
    named = [
        (name, text) for name, text in files if name in case.given_text + case.code or (name, text) not in case.files
    ]
    shown = [_contents(name, text) for name, text in (named if len(case.files) > _MOST_FILES else files)]
    if len(case.files) > _MOST_FILES and not named:
        shown = [clipped(f"In its folder are {', '.join(dict(case.files))}")]
    whole_code = "\n".join(visible(line, keep="\t") for line in case.code.removesuffix("\n").split("\n"))
    is_too_long = len(whole_code) > _MOST_CODE_CHARACTERS
    code = (
        [f"The case runs:\n{indent(clipped(case.code, _MOST_CODE_LINES) if is_too_long else whole_code, '  ')}"]
        if case.code
        else []
    )
    if is_too_long or re.search(r'#\s*include\s*"', case.code):
        replay = ""  # the student has not all of the code, or may not have that header
    return replace(words, replay=replay, given="\n".join((*code, *shown[: _MOST_FILES + 1])), hidden=case.hidden)


def _contents(name: str, text: str) -> str:
    if is_binary(text.replace("\r\n", "\n")):
        data = as_bytes(text)
        return f"{visible(name)} holds {counted(len(data), 'byte')}:\n{dump(data)}"
    return f"{visible(name)} holds:\n{clipped(text)}"


def changed_lines(sources: Files, edited: Files) -> Iterator[str]:
    """Each line that differs, before and after. The two have the same files, with as many lines."""
    for (name, text), (_, other) in zip(sources, edited, strict=True):
        for number, (old, new) in enumerate(zip(text.split("\n"), other.split("\n"), strict=True), 1):
            if old != new:
                yield from (f"{name}:{number}", f"- {old.strip()}", f"+ {new.strip()}")


def excerpt(expected: Sequence[str], expected_at: int, actual: Sequence[str], actual_at: int) -> Excerpt:
    """Two texts around the lines that differ, with the differing part of those marked."""
    expected_line = expected[expected_at] if expected_at < len(expected) else ""
    actual_line = actual[actual_at] if actual_at < len(actual) else ""
    # A long line is shown from just before its difference.
    cut = max(0, _common_length(expected_line, actual_line) - WIDTH // 2)
    expected_line, actual_line = _from(cut, expected_line), _from(cut, actual_line)
    head, tail = _common_ends(expected_line, actual_line)
    return Excerpt(
        _side(expected, expected_at, expected_line, head, tail),
        _side(actual, actual_at, actual_line, head, tail),
    )


def _from(cut: int, line: str) -> str:
    ellipsis = "…" if cut else ""
    return shorten(ellipsis + visible(line[cut : cut + WIDTH + 1]), WIDTH)


def _common_length(one: str, other: str) -> int:
    return len(os.path.commonprefix([one, other]))


def _common_ends(one: str, other: str) -> tuple[int, int]:
    """How many characters two lines share at their start and at their end. Neither end stops inside a word."""
    head = _common_length(one, other)
    tail = _common_length(one[head:][::-1], other[head:][::-1])
    while head and one[head - 1].isalnum() and any(line[head : head + 1].isalnum() for line in (one, other)):
        head -= 1
    while tail and one[-tail].isalnum() and any(line[:-tail][-1:].isalnum() for line in (one, other)):
        tail -= 1
    return head, tail


def _side(lines: Sequence[str], at: int, marked: str, head: int, tail: int) -> Side:
    at = min(at, len(lines))
    first = max(0, at - _LINES_BEFORE)
    window = [_from(0, line) for line in lines[first : at + 1 + _LINES_AFTER]]
    if at < len(lines):
        window[at - first] = marked
    return Side(tuple(window), at - first, head, max(head, len(marked) - tail), first)


def _typed(lines: tuple[str, ...]) -> str:
    items = []
    for line, repeats in groupby(lines):
        count = len(list(repeats))
        item = "Ctrl-D" if line == CTRL_D else shorten(visible(line), 200) or "(just Enter)"
        if "," in item:
            item = f"“{item}”"
        items += [item] * count if count <= _MOST_REPEATS else [f"{item} ({count} times)"]
    more = ", …" if len(items) > _MOST_TYPED else ""
    return ", ".join(items[:_MOST_TYPED]) + more


def described(case: Case) -> str:
    """A case's input in a few words, for the author of a spec."""
    return f"`{input_of(case)}`"


def input_of(case: Case) -> str:
    """A case's input as the keys of a spec, so that it can be pasted into one."""
    keys = [f"args: {_yaml_list(case.args)}"] if case.args else []
    if case.code:
        keys.append(f"code: {json.dumps(case.code, ensure_ascii=False)}")
    if case.stdin is not None:
        keys.append(f"stdin: {json.dumps(case.stdin, ensure_ascii=False)}")
    elif case.typed or not keys:
        keys.append(f"input: {_yaml_list([line for line in case.typed if line != CTRL_D])}")
    if CTRL_D in case.typed:
        keys.append("ctrl_d: true")
    return shorten(visible(keys[0] if len(keys) == 1 else f"{{{', '.join(keys)}}}"), 200)


def _yaml_list(texts: Sequence[str]) -> str:
    items = (text if re.fullmatch(r"-?\w[\w.]*", text) else json.dumps(text, ensure_ascii=False) for text in texts)
    return f"[{', '.join(items)}]"


def quoted_line(sources: Files, place: Place | None) -> str:
    """The student's line, as a finding shows it."""
    return clipped(line_text(sources, *place).strip()) if place else ""
