"""Learns a program's own wording for a fact of several numbers, such as `You got 6 and 5, total 11`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.judge.compare import Trial
from grader.judge.wordings import COLOUR, fields_of, scanner
from grader.spec.model import FactKind, Meaning, Wording

_SAMPLED_LINES = 60


def with_own_wordings(trials: Sequence[Trial]) -> list[Trial]:
    """The same trials, read with the wordings that make the most sense of them."""
    best = list(trials)
    for kind in trials[0].standard.meaning.kinds if trials else ():
        if all(trial.output != "wrong" for trial in best):
            break
        standard = best[0].standard
        current = standard.learned or standard.meaning
        for wording in _candidates(kind, current, trials):
            extended = replace(standard, learned=_with_wording(current, kind, wording))
            reread = [Trial(trial.case, trial.recording, extended) for trial in trials]
            if _sense(reread, kind) > _sense(best, kind):
                best = reread
    return best


def _with_wording(meaning: Meaning, kind: FactKind, wording: Wording) -> Meaning:
    kinds = tuple(
        replace(each, wordings=(*each.wordings, wording)) if each.name == kind.name else each for each in meaning.kinds
    )
    return replace(meaning, kinds=kinds)


def _sense(trials: Sequence[Trial], kind: FactKind) -> tuple[int, int, bool]:
    stated = any(fact.kind == kind.name for trial in trials for fact in trial.given.facts)
    return sum(trial.output != "wrong" for trial in trials), sum(trial.agreed for trial in trials), stated


def _candidates(kind: FactKind, meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Wording]:
    fields = fields_of(kind.wordings[0].text)
    if len(fields) < 2 or kind.wordings[0].label:
        return
    scan = scanner(meaning)
    openings: Counter[str] = Counter()
    for trial in trials:
        for line in "\n".join(trial.recording.transcript.printed).split("\n")[:_SAMPLED_LINES]:
            plain = COLOUR.sub("", line[:300])
            if len(re.findall(r"\d+", plain)) >= len(fields) and all(f.kind != kind.name for f in scan(line).facts):
                openings[" ".join(re.findall(r"[^\W\d_]+", re.split(r"\d", plain)[0])[:2])] += 1
    for opening, _ in openings.most_common(3):
        for skipped in ([], ["_"]):  # a line may open with its own number
            numbers = [f"{{{name}}}" for name in (*skipped, *fields)]
            yield Wording("", " ... ".join([opening, *numbers] if opening else numbers))
