"""What a program's cases show together, and none alone, about the tokens that `words` and `numbers` count.

Piped input is not echoed, so a prompt stays at the start of the line on which the next result is printed. A *lead* is
a text there that ends like a prompt. It may as well be a label, so leads are only candidates for rewording.py to try.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from grader.judge.compare import Trial
from grader.judge.tokens import statement_and_question
from grader.judge.wordings import plain
from grader.spec.transcript import Transcript
from grader.text import WORD

_MOST_LINES = 60
_MOST_LEADS_IN_A_LINE = 20
_MOST_PROMPTS = 6
_WIDTH_ON_A_CLOCK = 2

_LEAD = re.compile(r"\s{0,80}([^\s:?>][^:?>]{0,200}[:?>]{1,3})")
_DIGITS = re.compile(r"\d+")
_PADDED = re.compile(r"(?<![\d.,])(?:(?<!\w)-)?0\d+(?!\.?\d)")


def prompt_results(trials: Sequence[Trial]) -> frozenset[tuple[str, str]]:
    """Each question with the words before it that differ from one case to the next, and are no echo of the input."""
    statements: defaultdict[tuple[int, str], set[frozenset[str]]] = defaultdict(set)
    own_words: set[str] = set()
    for trial in trials:
        given = set(WORD.findall(trial.case.given_text.casefold()))
        for turn, printed in enumerate(trial.expected.printed[:-1]):
            words, question = statement_and_question(printed)
            if words:
                statements[turn, question].add(frozenset(words))
                own_words |= set(words) - given
    return frozenset(
        (question, word)
        for (_, question), seen in statements.items()
        for word in frozenset.union(*seen) - frozenset.intersection(*seen)
        if word in own_words
    )


def copied_numbers(trials: Sequence[Trial]) -> frozenset[str]:
    """The numbers with zeros in front that the model never prints, if the program has them all from its input.

    One that pads a number by itself, or only to two digits as in a time or a date, differs in no more than form.
    """
    due = {number for trial in trials for number in _padded(trial.expected)}
    copied: set[str] = set()
    for trial in trials:
        printed = _padded(trial.recording.transcript) - due
        if not printed <= set(_PADDED.findall(trial.case.given_text)):
            return frozenset()
        copied |= printed
    return frozenset(copied if any(len(number) > _WIDTH_ON_A_CLOCK for number in copied) else ())


def models_prompts(trials: Sequence[Trial]) -> tuple[str, ...]:
    """Patterns for the leads that open every expected output, and either ask or never have a result after them."""
    outputs = {trial.expected.screen for trial in _piped(trials)}
    if len(outputs) < 2:
        return ()
    first_lines = [plain(output).lstrip().partition("\n")[0] for output in outputs]
    everywhere = set.intersection(*(set(_leads(line)) for line in first_lines))
    labels = {_label(line) for trial in trials for line in _first_lines(trial.expected)}
    return tuple(re.escape(lead) for lead in sorted(everywhere) if lead.endswith("?") or lead not in labels)


def own_prompts(trials: Sequence[Trial]) -> Iterator[tuple[str, ...]]:
    """Choices of patterns for the leads that the program prints in most cases, and the model in none."""
    piped = _piped(trials)
    due = {pattern for trial in piped for pattern in _lead_patterns(trial.expected)}
    counts = Counter(pattern for trial in piped for pattern in _lead_patterns(trial.recording.transcript))
    usual = [pattern for pattern, count in counts.items() if 2 * count > len(piped) and pattern not in due]
    usual = usual[:_MOST_PROMPTS]
    for length in range(1, len(usual) + 1):  # prompts come before the labels of results
        yield tuple(usual[:length])


def _padded(transcript: Transcript) -> set[str]:
    return set(_PADDED.findall(plain("\n".join(transcript.printed))))


def _piped(trials: Sequence[Trial]) -> list[Trial]:
    """The trials with piped input, in an order that does not depend on the spec's."""
    piped = (trial for trial in trials if trial.case.stdin is not None and not trial.case.typed)
    return sorted(piped, key=lambda trial: (-len(trial.case.stdin or ""), trial.case.given_text))


def _first_lines(transcript: Transcript) -> list[str]:
    return list(map(plain, transcript.screen.split("\n", _MOST_LINES)[:_MOST_LINES]))


def _lead_matches(line: str) -> Iterator[re.Match[str]]:
    position = 0
    while (match := _LEAD.match(line, position)) and WORD.search(match[1]):
        yield match
        position = match.end()


def _leads(line: str) -> list[str]:
    return [match[1] for match in islice(_lead_matches(line), _MOST_LEADS_IN_A_LINE)]


def _label(line: str) -> str:
    """The last lead of a line, if anything follows it."""
    matches = list(_lead_matches(line))
    return matches[-1][1] if matches and line[matches[-1].end() :].strip() else ""


def _lead_patterns(transcript: Transcript) -> list[str]:
    """A pattern for each lead, once and in order. It takes any number, since a prompt may count what it asks for."""
    leads = (lead for line in _first_lines(transcript) for lead in _leads(line))
    return list(dict.fromkeys(r"\d+".join(map(re.escape, _DIGITS.split(lead))) for lead in leads))
