"""Cuts output into the numbers, words and symbols that `words`, `numbers` and `exact` count.

A comma between digits may group thousands or part a list. What is expected is read as one number if it is well formed
as one. A student's output is read in whichever way fits the number that is due at that place.

A prompt's words carry no meaning, but its line can hold a result too, as in `That is 9. Again?` or `Odd. Again?`.
"""

import math
import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from grader.judge.wordings import NUMBER, Fact, plain, to_number
from grader.spec.values import Meaning

_NOT_FINITE = r"(?:(?<!\w)-)?\b(?:inf|INF|Inf|nan|NAN|NaN)\b"
_TOKEN = re.compile(rf"(?P<number>{NUMBER})|(?P<not_finite>{_NOT_FINITE})|(?P<word>[^\W\d_]+)|[^\s.,:;!?'\"$]")
_EXACT_TOKEN = re.compile(rf"(?P<number>{NUMBER})|[^\d.-]+|.")
_GROUPED = re.compile(r"(?<!\d)(?<!\d,)(?:-\$?)?[1-9]\d{0,2}(?:,\d{3}){1,9}(?!,?\d)")
_ENDS_A_SENTENCE = re.compile(r"[.!]\s")
_ENDS_A_CLAUSE = re.compile(r"[.!,;]\s")
_ASKS = re.compile(r"\D*[^\W\d_]\D*[:?>]\s*")
_LONGEST_PROMPT = 300
_DIGITS_IN_A_GROUP = 3

Placed = tuple[int, Fact]
"""A fact and its line within a turn."""


@dataclass(frozen=True)
class Informed(Meaning):
    """A meaning, with what only several cases together can show. informing.py finds that."""

    prompt_results: frozenset[tuple[str, str]] = frozenset()
    """Pairs of a question, and a word that is a result when it stands before that question."""
    piped_prompts: tuple[str, ...] = ()
    """Regular expressions for the prompts that piped input leaves at the start of a line."""
    copied: frozenset[str] = frozenset()
    """Numbers that the program copies from its input, with zeros in front that it should have dropped."""


def informed(meaning: Meaning) -> Informed:
    return meaning if isinstance(meaning, Informed) else Informed(**vars(meaning))


class _Token(NamedTuple):
    kind: str
    """`number`, `not_finite`, `word`, or empty for a symbol."""
    text: str
    line: int
    after_sentence: bool
    after_clause: bool
    """These two say that no further sentence, or no further clause, begins on its line."""
    groups: int = 1
    """How many numbers, from this one on, are written like the thousands of one."""
    runs_on: bool = False
    """It is a further part of a number that is too long to be read at once."""


def last_written_line(lines: Sequence[str]) -> int:
    """The last line that is not blank, or else the first."""
    return max((at for at, line in enumerate(lines) if line.strip()), default=0)


def exact_facts(lines: Sequence[str], tolerance: float) -> Iterator[Placed]:
    """Each number, each text between numbers and each line break. Without a tolerance, 1.50 is not 1.5."""
    last_line = last_written_line(lines)
    for at, line in enumerate(lines):
        for match in _EXACT_TOKEN.finditer(line.rstrip(" \t")):
            is_number = match.lastgroup == "number"
            yield at, _number_fact(match[0], spelling_counts=not tolerance) if is_number else Fact("text", match[0])
        if at < last_line:
            yield at, Fact("line")


def token_facts(meaning: Informed, lines: Sequence[str], expected: Sequence[str] | None, asks: bool) -> list[Placed]:
    """The facts of one turn. `expected` has the lines that are due in it, unless these lines are those."""
    due = _with_thousands(_tokens(meaning, lines if expected is None else expected))
    tokens = due if expected is None else _with_thousands(_tokens(meaning, lines), due)
    if asks:
        due_prompt_line = _prompt_line(lines if expected is None else expected)
        tokens = _without_prompt(meaning, tokens, last_written_line(lines), due, due_prompt_line)
    return [(token.line, _fact(meaning, token)) for token in tokens if _counts(meaning, token)]


def statement_and_question(turn: str) -> tuple[list[str], str]:
    """The words of a turn's prompt that stand before its last clause, and that clause."""
    lines = turn.split("\n")
    tokens = _tokens(Informed(), [lines[_prompt_line(lines)]])
    return [token.text.casefold() for token in tokens if _is_word(token) and not token.after_clause], _question(tokens)


def _tokens(meaning: Informed, lines: Sequence[str]) -> list[_Token]:
    prompts = re.compile(rf"(?:\s*(?:{'|'.join(meaning.piped_prompts)}))*") if meaning.piped_prompts else None
    tokens = []
    for at, line in enumerate(map(plain, lines)):
        if prompts and (opening := prompts.match(line)):
            line = line[opening.end() :]
        sentence, clause = _last_start(_ENDS_A_SENTENCE, line), _last_start(_ENDS_A_CLAUSE, line)
        for match in _TOKEN.finditer(line):
            kind, start = match.lastgroup or "", match.start()
            grouped = _GROUPED.match(line, start) if kind == "number" else None
            groups = grouped[0].count(",") + 1 if grouped else 1
            runs_on = line[start - 1 : start].isdigit()
            tokens.append(_Token(kind, match[0], at, start >= sentence, start >= clause, groups, runs_on))
    return tokens


def _last_start(ending: re.Pattern[str], line: str) -> int:
    return max((match.end() for match in ending.finditer(line.rstrip())), default=0)


def _with_thousands(tokens: Sequence[_Token], due: Sequence[_Token] = ()) -> list[_Token]:
    """The tokens, with the groups of each number joined."""
    due_numbers = [token.text for token in due if token.kind == "number"]
    joined, at, numbers = [], 0, 0
    while at < len(tokens):
        token, length = tokens[at], 1
        if token.kind == "number":
            length = _length_of_number(tokens, at, *due_numbers[numbers : numbers + 2])
            numbers += 1
        if length > 1:
            token = token._replace(text=",".join(each.text for each in tokens[at : at + length]))
        joined.append(token)
        at += length
    return joined


def _length_of_number(tokens: Sequence[_Token], at: int, due: str = "", due_next: str = "") -> int:
    """How many tokens make the number that begins here."""
    if "," in due:  # which may be a list after all, and so be printed with other marks
        length = due.count(",") + 1
        ahead = ",".join(token.text for token in tokens[at : at + length])
        if _whole_part(ahead) == _whole_part(due) and ahead.count(",") == due.count(","):
            return length
    token = tokens[at]
    if token.groups == 1 or not due_next:
        return token.groups
    begins_a_list = _value(due) == _value(token.text) and len(_whole_part(due_next)) == _DIGITS_IN_A_GROUP
    return 1 if begins_a_list else token.groups


def _whole_part(number: str) -> str:
    return number.partition(".")[0]


def _value(text: str) -> float:
    return to_number(text.replace(",", ""))


def _is_word(token: _Token) -> bool:
    return token.kind in ("word", "not_finite")


def _is_value(token: _Token) -> bool:
    return token.kind in ("number", "not_finite")


def _counts(meaning: Meaning, token: _Token) -> bool:
    return meaning.mode != "numbers" or _is_value(token)


def _fact(meaning: Informed, token: _Token) -> Fact:
    if token.kind == "number":
        return _number_fact(token.text, spelling_counts=token.runs_on or token.text in meaning.copied)
    text = token.text.casefold()
    return Fact("text", "nan" if text == "-nan" else text)  # the sign of a NaN depends on the processor


def _number_fact(text: str, spelling_counts: bool) -> Fact:
    value = _value(text)
    is_beyond_a_double = abs(value) == math.inf
    return Fact("number", text if spelling_counts or is_beyond_a_double else "", (("value", value),))


def _prompt_line(expected: Sequence[str]) -> int:
    """The line of an expected turn that is its prompt: the unfinished one, or a whole one that does nothing but ask."""
    at = last_written_line(expected)
    asks = len(expected[at]) <= _LONGEST_PROMPT and _ASKS.fullmatch(expected[at])
    return at if asks else len(expected) - 1


def _without_prompt(
    meaning: Informed, tokens: Sequence[_Token], prompt_line: int, due: Sequence[_Token], due_prompt_line: int
) -> list[_Token]:
    """The tokens of a turn that ends in a prompt, less those of the prompt that are no results."""
    due_prompt = [token for token in due if token.line >= due_prompt_line]
    question = _question(due_prompt)
    result_words = {word for asked, word in meaning.prompt_results if asked == question}

    # Where a newline or the prompt itself was left out, results stand on the line that is taken for the prompt.
    due_count = sum(_counts(meaning, token) for token in due if token.line < due_prompt_line)
    ends = [0, *(at + 1 for at, token in enumerate(tokens) if _counts(meaning, token))]
    results_end = ends[due_count] if due_count < len(ends) else len(tokens)
    between = [token for token in tokens[results_end:] if token.line < prompt_line]
    prompt = list(tokens[results_end + len(between) :])

    statement = [token for token in due_prompt if not token.after_clause]
    if statement and _shape(between, result_words) == _shape(statement, result_words):  # it has a line of its own
        prompt = [*(token._replace(after_sentence=False, after_clause=False) for token in between), *prompt]
        between = []
    in_prompt = [*_prompt_words(due_prompt, prompt, result_words), *_prompt_values(due_prompt, prompt, prompt_line)]
    return [*tokens[:results_end], *between, *in_prompt]


def _question(prompt: Sequence[_Token]) -> str:
    return " ".join(_shape([token for token in prompt if token.after_clause]))


def _shape(tokens: Sequence[_Token], left_out: Set[str] = frozenset()) -> list[str]:
    """The words and symbols, and where values stand among them."""
    texts = ("0" if _is_value(token) else token.text.casefold() for token in tokens)
    return [text for text in texts if text not in left_out]


def _prompt_words(due: Sequence[_Token], prompt: Sequence[_Token], results: Set[str]) -> list[_Token]:
    """The words that are results: all before the question, and from it only as many as are still due."""
    due_count = sum(
        token.kind == "word" and token.text.casefold() in results and not token.after_clause for token in due
    )
    found = [token for token in prompt if token.kind == "word" and token.text.casefold() in results]
    return [token for at, token in enumerate(found) if at < due_count or not token.after_clause]


def _prompt_values(due: Sequence[_Token], prompt: Sequence[_Token], line: int) -> list[_Token]:
    """The numbers that a prompt is taken to state.

    They count if the words before them are as expected. A prompt that is worded otherwise must still give those of
    a sentence before the question, and is credited with the others.
    """
    values = list(filter(_is_value, prompt))
    if _shape(_up_to_last_value(due)) == _shape(_up_to_last_value(prompt)):
        return values
    due_values = list(filter(_is_value, due))
    stated = sum(not token.after_sentence for token in due_values)
    return values[:stated] + [token._replace(line=line) for token in due_values[stated:]]


def _up_to_last_value(tokens: Sequence[_Token]) -> Sequence[_Token]:
    return tokens[: max((at + 1 for at, token in enumerate(tokens) if _is_value(token)), default=0)]
