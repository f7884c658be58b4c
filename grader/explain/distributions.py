"""How gathered values differ from their distribution, in words and as bars."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from grader.explain.endings import ending_finding
from grader.explain.evidence import Evidence, Sample
from grader.explain.excerpts import clipped, with_input
from grader.explain.finding import Bar, Finding
from grader.judge.fairness import shares_of, skewed_values, smallest_skew
from grader.spec.values import Limits
from grader.text import counted

_MOST_BARS = 60


def explain_distributions(evidence: Evidence, limits: Limits) -> Iterator[Finding]:
    for sample in evidence.samples:
        if sample.failed:
            yield with_input(_not_gathered(sample, limits), evidence.program.name, sample.failed.case)
        elif not sample.runs:  # its function is missing, which is a finding of its own
            yield Finding("not-gathered", "wrong", f"the {sample.distribution.name} cannot be tested", topic="skew")
        elif len(sample.runs) > 1 and len(set(sample.runs)) == 1:
            hint = "Seed the generator once, at the start, with something that changes: srand(time(NULL))."
            yield Finding(
                "same-every-run", "wrong", "every run gives the same values", hint, topic="wrong", same_as="same"
            )
            if (tested := _tested(replace(sample, runs=sample.runs[:1]))).verdict == "wrong":
                yield tested
        else:
            yield _tested(sample)


def _not_gathered(sample: Sample, limits: Limits) -> Finding:
    assert sample.failed is not None
    recording, distribution = sample.failed.recording, sample.distribution
    if recording.ending == "waiting":
        finding = Finding("waits-for-input", "wrong", "it is waiting for input when none is due")
    elif recording.ending == "exit":
        message = f"a run does not give {counted(distribution.per_run, 'value')} for the {distribution.name}"
        finding = Finding("values-missing", "wrong", message, "Print each one in the form that the assignment shows.")
    else:
        finding = ending_finding(recording, limits)
    return replace(finding, quote=clipped(recording.transcript.screen, 6), share=1)


def _tested(sample: Sample) -> Finding:
    name, weights = sample.distribution.name, dict(sample.distribution.weights)
    counts = Counter(value for run in sample.runs for value in run)
    total, shares, skewed = counts.total(), shares_of(weights), skewed_values(counts, weights)
    values = sorted([*shares, *sorted(set(counts) - set(shares), key=lambda value: -counts[value])][:_MOST_BARS])
    bars = tuple(Bar(value, counts[value], round(total * shares.get(value, 0), 1), value in skewed) for value in values)
    if not skewed:
        hint = (
            f"Over {total:,} values, no count is further off than chance allows. A share that is off by "
            f"{100 * smallest_skew(total, weights):.1f} percentage points would have shown."
        )
        return Finding("fair", "correct", f"the {name} is distributed as it should be", hint, bars=bars)
    groups = {
        "should never come up, but did": [value for value in skewed if value not in shares],
        "never came up": [value for value in skewed if not counts[value]],
        "came up too often": [value for value in skewed if value in shares and counts[value] > total * shares[value]],
        "came up too rarely": [value for value in skewed if 0 < counts[value] < total * shares.get(value, 0)],
    }
    words = "; ".join(f"{', '.join(map(str, sorted(group[:8])))} {how}" for how, group in groups.items() if group)
    worst = skewed[0]
    hint = (
        f"Of {total:,} values, {words}. The furthest off is {worst}, at {counts[worst] / total:.1%} "
        f"where {shares.get(worst, 0):.1%} is due. Check the range of each random number."
    )
    return Finding("skewed", "wrong", f"the {name} is skewed", hint, bars=bars, topic="skew", same_as="skew")
