"""Learns a program's own ways: how it words a fact, and which of its lines are only decoration."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.judge.compare import Trial
from grader.judge.wordings import COLOUR, fields_of, scanner
from grader.spec.transcript import Transcript
from grader.spec.values import FactKind, Meaning, Wording

_SAMPLED_LINES = 60


def with_own_wordings(trials: Sequence[Trial]) -> list[Trial]:
    """The same trials, read in the way that makes the most sense of them."""
    best = list(trials)
    for alternatives in (_without_fixed_lines, _with_other_wordings, _without_remarks):
        if all(trial.output != "wrong" for trial in best):
            break
        standard = best[0].standard
        for meaning in alternatives(standard.learned or standard.meaning, trials):
            reread = [Trial(trial.case, trial.recording, replace(standard, learned=meaning)) for trial in trials]
            # Leaving out lines that look like facts is only believed if it leaves nothing wrong.
            enough = alternatives is not _without_remarks or all(trial.output != "wrong" for trial in reread)
            if enough and _sense(reread) > _sense(best):
                best = reread
    return best


def _lines(transcript: Transcript) -> list[str]:
    return "\n".join(transcript.printed).split("\n")


def _shape(line: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"\d+", "0", line)).casefold() or "".join(sorted(set(line.strip())))


def _ignoring(meaning: Meaning, patterns: Iterable[str]) -> Meaning:
    return replace(meaning, ignored="|".join(filter(None, (meaning.ignored, *patterns))))


def _without_fixed_lines(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """A banner, a menu or a goodbye: printed whatever the input, and unlike every line that is due."""
    if meaning.mode == "exact":
        return
    if len({trial.expected.printed for trial in trials}) > 1:
        fixed = set.intersection(*(set(_lines(trial.recording.transcript)) for trial in trials))
    else:  # with one case, only what comes before its first input is known not to depend on it
        fixed = set(trials[0].recording.transcript.printed[0].split("\n")) if trials[0].case.typed else set()
    due = {_shape(line) for trial in trials for line in set(_lines(trial.expected))}
    if decoration := [line for line in sorted(fixed) if line.strip() and _shape(line) not in due][:100]:
        yield _ignoring(meaning, (re.escape(line) + "$" for line in decoration))


def _without_remarks(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """A remark that repeats a fact in other words, such as `Your point is 3 + 2 = 5`."""
    scan = scanner(meaning)
    lines = (line for trial in trials for line in _lines(trial.recording.transcript)[:_SAMPLED_LINES])
    openings = Counter(seen.gaps[0] for seen in map(scan, lines) if seen.facts and seen.facts[0].values)
    for opening, _ in openings.most_common(4)[1:]:
        if re.search(r"[^\W\d_]", opening):
            yield _ignoring(meaning, [re.escape(opening)])


def _with_other_wordings(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """For a fact of several numbers, such as `You got 6 and 5, total 11`."""
    for kind in meaning.kinds:
        yield from (_with_wording(meaning, kind, wording) for wording in _candidates(kind, meaning, trials))


def _with_wording(meaning: Meaning, kind: FactKind, wording: Wording) -> Meaning:
    kinds = tuple(
        replace(each, wordings=(*each.wordings, wording)) if each.name == kind.name else each for each in meaning.kinds
    )
    return replace(meaning, kinds=kinds)


def _sense(trials: Sequence[Trial]) -> tuple[int, int, bool]:
    stated = any(len(fact.values) > 1 for trial in trials for fact in trial.actual_reading.facts)
    return sum(trial.output != "wrong" for trial in trials), sum(trial.agreed for trial in trials), stated


def _candidates(kind: FactKind, meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Wording]:
    fields = fields_of(kind.wordings[0].text)
    if len(fields) < 2 or kind.wordings[0].label:
        return
    scan = scanner(meaning)
    openings: Counter[str] = Counter()
    for trial in trials:
        for line in _lines(trial.recording.transcript)[:_SAMPLED_LINES]:
            plain = COLOUR.sub("", line[:300])
            if len(re.findall(r"\d+", plain)) >= len(fields) and all(f.kind != kind.name for f in scan(line).facts):
                openings[" ".join(re.findall(r"[^\W\d_]+", re.split(r"\d", plain)[0])[:2])] += 1
    for opening, _ in openings.most_common(3):
        for skipped in ([], ["_"]):  # a line may open with its own number
            numbers = [f"{{{name}}}" for name in (*skipped, *fields)]
            yield Wording("", " ... ".join([opening, *numbers] if opening else numbers))
