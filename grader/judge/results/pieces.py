"""Cuts a screen into values, phrases and rows."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Literal

from grader.judge.results.vocabulary import TOKEN, Screen, Vocabulary, contexts_of
from grader.judge.wordings import plain
from grader.spec.transcript import Transcript
from grader.spec.values import Case

Kind = Literal["number", "data", "bar", "phrase", "row", "typed"]
VALUES: tuple[Kind, ...] = ("number", "data", "bar")
Slot = tuple[str, ...]
"""Where a value stands, by the words around it. For a phrase or a row it holds the text as well."""

BARE: Slot = ("value", "", "")
"""That of values which have a line to themselves."""

_IN_A_LIST = re.compile(r"[\s,;]*")
_ENDS_A_PHRASE = re.compile(r"[.,:;!?]|\s-\s")
_PUNCTUATION = re.compile(r"[\s.,:;!?'\"$()\[\]]")
_ENDS_A_SENTENCE = re.compile(r"[.!](?:\s|$)")
_OPENING_PROMPT = re.compile(r".*[^\W\d_].*[:?>] ?")
_REPEATED_PROMPT = re.compile(r"(?m)^([^\n]{0,80}?[:?>$] )\1")
_NUMBERED_PROMPT = re.compile(r"([^\d.!]{1,60})[01]([^\d.!]{0,20}[:?>=] ?)")
_MOST_SEARCHED = 2000
_PLURAL = re.compile(r"(?<=\w\w[^sui])s$")
_WITH_A_UNIT = re.compile(r"\b([0-9]+)([A-F])\b")
_RUN_OF_A_SYMBOL = re.compile(r"([^\w\s.])(?: ?\1)*")
_LENGTHS_OF_BARS = 3
_MOST_COLUMNS = 12
_ONE_LETTER = re.compile(r"(.)\1*")


@dataclass
class Piece:
    kind: Kind
    text: str
    slot: Slot = ()
    line: int = 0
    """On the screen, from 0."""
    turn: int = 0
    in_prompt: bool = False
    before: str = ""
    after: str = ""
    """The spaces and marks on either side of a value."""
    continues: bool = False
    """It is a further value of a list on this line."""
    opens_line: bool = False
    column: int = 0
    """Where one of the first values of a line stands on the screen, counted from the end of any opening prompt."""
    start: int = 0
    end: int = 0
    """These two say where it stands in its line."""

    @property
    def is_value(self) -> bool:
        return self.kind in VALUES


@dataclass(frozen=True)
class Cutter:
    """How the screens of one side are cut."""

    vocabulary: Vocabulary
    opening: str = ""
    """A prompt that piped input leaves on the first line of the results."""
    is_text: bool = False
    """The program works on text, so the marks of its input belong to its data."""
    bars: str = ""
    """The symbols of which a chart's bars are drawn."""
    apart: frozenset[str] = frozenset()
    """Words that are each a result, even where one follows another on a line."""
    repeated_prompt: str = ""
    """A pattern for one that stays on the screen for each value that is read, if that is piped or was typed before."""
    has_units: bool = False
    """`50F` is a number and its unit, and not hexadecimal."""
    has_headings: bool = False
    """Values with lines to themselves are told apart by the heading above them."""

    @cached_property
    def _token(self) -> re.Pattern[str]:
        bar = "|".join(f"{symbol}(?: ?{symbol})*" for symbol in map(re.escape, self.bars))
        return re.compile(f"{TOKEN.pattern}|(?P<bar>{bar})") if bar else TOKEN

    def screen(self, case: Case, transcript: Transcript, due: frozenset[str]) -> Screen:
        if self.has_units:
            printed = tuple(_WITH_A_UNIT.sub(r"\1 \2", turn) for turn in transcript.printed)
            transcript = Transcript(printed, transcript.typed)
        return Screen(case, transcript, due)

    def cut(self, screen: Screen) -> list[Piece]:
        pieces: list[Piece] = []
        transcript, first_line = screen.transcript, 0
        for turn, printed in enumerate(transcript.printed):
            lines = plain(printed).replace("\0", "").split("\n")
            asks = turn < len(transcript.typed)
            prompt_line = _prompt_line(lines) if asks else None
            by_line = [self._line(line, screen, at == prompt_line) for at, line in enumerate(lines)]
            _continue_column(by_line, screen)
            if self.has_headings:
                _name_by_headings(by_line, lines)
            if asks:
                by_line[-1].append(Piece("typed", transcript.typed[turn]))
            for at, on_line in enumerate(by_line):
                for piece in on_line:
                    piece.line, piece.turn = first_line + at, turn
                pieces += on_line
            first_line += len(lines)
        return pieces

    def _line(self, line: str, screen: Screen, asks: bool) -> list[Piece]:
        length = len(line)
        if self.repeated_prompt:
            line = re.sub(f"^(?:{self.repeated_prompt})+" + "(?=.)" * asks, "", line)
        if self.opening and line.startswith(self.opening) and not self._token.search(line, len(self.opening)):
            line = line[len(self.opening) :]
        starts = len(self.opening) if line.startswith(self.opening) else 0
        tokens = list(self._token.finditer(line))
        contexts = zip(tokens, contexts_of(tokens), strict=True)
        is_own = [bool(token["word"]) and self.vocabulary.is_own(context, screen) for token, context in contexts]
        if all(is_own) and _is_picture(line, tokens):
            row = Piece(
                "row", line.rstrip(), ("row", line.rstrip()), in_prompt=asks, start=length - len(line), end=length
            )
            return [row] if line.strip() else []
        prompt_starts = max((end.end() for end in _ENDS_A_SENTENCE.finditer(line.rstrip()[:-1])), default=0)
        pieces: list[Piece] = []
        for at, token in enumerate(tokens):
            previous_ends = tokens[at - 1].end() if at else 0
            opens_line = previous_ends <= starts <= token.start()
            before = line[previous_ends : token.start()]
            after = line[token.end() : tokens[at + 1].start() if at + 1 < len(tokens) else len(line)]
            in_prompt = asks and token.start() >= prompt_starts
            if is_own[at]:
                self._add_word(pieces, token, before, in_prompt)
            elif token.lastgroup == "bar":
                pieces.append(Piece("bar", token[0].replace(" ", ""), in_prompt=in_prompt, start=token.start()))
            else:
                kind: Kind = "number" if token["number"] else "data"
                value = Piece(kind, token[0], in_prompt=in_prompt, before=before, after=after, start=token.start())
                value.opens_line = opens_line
                value.column = len(line[starts : token.start()].expandtabs()) if at < _MOST_COLUMNS else 0
                self._add_value(pieces, value, screen)
            pieces[-1].end = token.end()
        _give_slots(pieces)
        return pieces

    def _add_word(self, pieces: list[Piece], token: re.Match[str], before: str, in_prompt: bool) -> None:
        word = token[0].casefold()
        word = {"an": "a", "cannot": "can not", "can't": "can not"}.get(word, word).replace("n't", " not")
        if pieces and pieces[-1].kind == "number":  # `1 word` and `2 words` are one wording
            word = _PLURAL.sub("", word)
        if pieces and pieces[-1].kind == "phrase":
            previous = pieces[-1]
            is_one_result = previous.text + word in self.apart and not any(each.is_value for each in pieces)
            stands_apart = {previous.text, word} <= self.apart and not is_one_result
            if not (stands_apart or _ENDS_A_PHRASE.search(before)):
                previous.text += f" {word}"
                return
            if "," in before:  # as in `Too high, try again:`
                previous.in_prompt = False
        pieces.append(Piece("phrase", word, in_prompt=in_prompt, start=token.start()))

    def _add_value(self, pieces: list[Piece], value: Piece, screen: Screen) -> None:
        if pieces and pieces[-1].is_value:
            value.continues = not value.opens_line and self._is_list(pieces[-1], value, screen)
            symbols = _PUNCTUATION.sub("", value.before)
            if symbols and not value.continues:  # as in `3 < 5`
                start, end = pieces[-1].end, value.start
                pieces.append(Piece("phrase", symbols, in_prompt=value.in_prompt, start=start, end=end))
        pieces.append(value)

    def _is_list(self, previous: Piece, value: Piece, screen: Screen) -> bool:
        both = (previous, value)
        if self.is_text and any(each.kind == "data" for each in both):
            are_text = all(each.kind == "data" or each.text in screen.given_spellings for each in both)
            return are_text and all(mark == " " or mark in screen.given_spellings for mark in value.before)
        return previous.kind == value.kind and bool(_IN_A_LIST.fullmatch(value.before))


def prints_codes(screens: Sequence[Screen]) -> bool:
    return any(token["code"] for screen in screens for token in TOKEN.finditer(screen.transcript.screen))


def opening_of(screens: Sequence[Screen]) -> str:
    """The prompt with which every run on piped input begins the line of its first result."""
    if any(screen.case.typed for screen in screens):
        return ""
    common = os.path.commonprefix([plain(screen.transcript.printed[0]) for screen in screens])
    found = _OPENING_PROMPT.match(common.rpartition("\n")[2][:300])
    return found[0] if found else ""


def repeated_prompt_of(screens: Sequence[Screen]) -> str:
    """A prompt that opens a line in every run on piped input, and several times over in some."""
    outputs = [plain(screen.transcript.printed[0]) for screen in screens if screen.case.stdin]
    found = (match[1] for output in outputs for match in _REPEATED_PROMPT.finditer(output[:_MOST_SEARCHED]))
    everywhere = (prompt for prompt in found if all(f"\n{prompt}" in f"\n{output}" for output in outputs))
    return re.escape(next(everywhere, ""))


def numbered_prompt_of(screens: Sequence[Screen]) -> str:
    """A prompt such as `Number 2: `, which is asked even for the values that were typed on one line with the first."""
    prompts = (turn.rpartition("\n")[2] for screen in screens for turn in screen.transcript.printed[:-1])
    found = next(filter(None, map(_NUMBERED_PROMPT.fullmatch, prompts)), None)
    return rf"{re.escape(found[1])}\d+{re.escape(found[2])}" if found else ""


def bars_of(screens: Sequence[Screen]) -> str:
    """The symbols that stand beside labels in runs of many lengths."""
    lengths: defaultdict[str, set[int]] = defaultdict(set)
    for line in {line for screen in screens for turn in screen.transcript.printed for line in turn.split("\n")}:
        for run in _RUN_OF_A_SYMBOL.finditer(line) if TOKEN.search(line) else ():
            lengths[run[1]].add(len(run[0]))
    given = set("".join(screen.given for screen in screens))
    return "".join(sorted(symbol for symbol in lengths.keys() - given if len(lengths[symbol]) >= _LENGTHS_OF_BARS))


def _prompt_line(lines: Sequence[str]) -> int | None:
    at = max((at for at, line in enumerate(lines) if line.strip()), default=0)
    text = lines[at].rstrip()
    is_unfinished = at == len(lines) - 1 and not text.endswith((".", "!"))
    return at if is_unfinished or text.endswith((":", "?", ">")) else None


def _is_picture(line: str, tokens: Sequence[re.Match[str]]) -> bool:
    """Whether a line has no words, or only letters that are used as symbols."""
    is_one_mark = len(tokens) == 1 and len(line.strip(" .!")) == 1
    return not is_one_mark and all(_ONE_LETTER.fullmatch(token[0]) for token in tokens)


def _give_slots(pieces: Sequence[Piece]) -> None:
    """A value's slot is named by what stands around its list, and if that has no words, by its line's label too.

    A phrase's says on which sides values stand.
    """
    values = [at for at, piece in enumerate(pieces) if piece.is_value]
    heads = [piece for piece in pieces if not piece.continues]
    names = ["", *(piece.before.strip() + "#" if piece.is_value else piece.text for piece in heads), ""]
    for at, piece in enumerate(heads):
        if piece.is_value:
            mark = piece.before.strip() if at and heads[at - 1].is_value else ""
            piece.slot = ("value", names[at] + mark, names[at + 2])
            if at and not heads[0].is_value and not any(map(str.isalpha, names[at] + names[at + 2])):
                piece.slot += (heads[0].text,)
    for at, piece in enumerate(pieces):
        if piece.continues:
            piece.slot = pieces[at - 1].slot
        elif not piece.is_value:
            follows, precedes = bool(values) and values[0] < at, bool(values) and values[-1] > at
            piece.slot = ("phrase", piece.text, "#" * follows, "#" * precedes)


def _name_by_headings(by_line: Sequence[Sequence[Piece]], lines: Sequence[str]) -> None:
    heading = ""
    for pieces, line in zip(by_line, lines, strict=True):
        if pieces and all(piece.is_value for piece in pieces):
            for piece in pieces if heading else ():
                piece.slot = (*piece.slot, heading)
        elif pieces and pieces[0].kind != "row":
            heading = pieces[-1].text if line.rstrip().endswith(":") and not pieces[-1].is_value else ""


def _continue_column(by_line: Sequence[Sequence[Piece]], screen: Screen) -> None:
    """A column or a grid of values is one list with those that end the line above it, which may follow a prompt."""
    for at, above in enumerate(by_line):
        if not above or not above[-1].is_value or above[-1].slot == BARE:
            continue
        last = [piece for piece in above if piece.slot == above[-1].slot]
        below = list(takewhile(lambda line: line and line[0].slot == BARE, by_line[at + 1 : at + 3]))
        is_grid = len(last) > 1 and bool(below) and len(below[0]) == len(last)
        is_echo = last[0].text in screen.given_spellings
        if is_grid or (len(last) == 1 and len(below) == 2 and not is_echo):
            for piece in last:
                piece.slot = BARE
