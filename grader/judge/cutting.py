"""Cuts a screen into pieces: values, phrases of a program's own words, and rows of a picture. It also finds prompts."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from grader.judge.tokens import TOKEN, Screen, Value, value_of
from grader.judge.vocabulary import Vocabulary, contexts_of
from grader.judge.wordings import plain

Kind = Literal["number", "data", "bar", "phrase", "row", "typed"]
VALUES: tuple[Kind, ...] = ("number", "data", "bar")
Slot = tuple[str, ...]
"""Where a value stands, by the phrases around it. That of a phrase or a row is its kind and its name."""
BARE: Slot = ("value", "", "")
"""That of values which have a line to themselves."""

ENDS_OF_A_PROMPT = (":", "?", ">")

_FILLER = frozenset((
    "a", "an", "the", "is", "are", "was", "were", "be", "has", "have", "it", "it's", "its", "this", "that", "there",
    "you", "your", "of", "and", "number", "value", "result", "answer",
))  # fmt: skip
_ASKS = r"(?:please|enter|input|give|type|insert|provide|choose|how|what|which|digite|introduza|ingrese|entrez)\b"
_PROMPT = re.compile(rf"(?i)(?:^|(?<=[.!:?>,]))\s*{_ASKS}[^:?]{{0,120}}?[:?>]+(?!=)|^(?!\d)([^:?>]{{1,80}}[:?>] ?)\1+")
"""One that stays on a result's line, since input was piped or typed ahead. It asks, or it comes again and again."""
_LEAD = re.compile(r"[^:?>]*[^\W\d_](?:[^:?>]|>=)*[:?>]+(?!=) ?(?:\([^()]*\): ?)?")
_ENDS_A_PHRASE = re.compile(r"[.,:;!?()]|\s-\s")
_ENDS_A_SENTENCE = re.compile(r"[.!](?:\s|$|(?=[A-Z]))|\d(?=[A-Z][a-z])")
"""The next may follow at once, where a newline was forgotten."""
_IN_A_LIST = re.compile(r"[\s,;|]*")
_FORGIVEN = re.compile(r"[\s.,:;!?'\"$]")
_NO_OPERATOR = re.compile(r"->|=>|([^\w\s])\1+|[^-+*/<>%^]")
_NOT = re.compile(r"(?<!^ca)n't$|(?<=^is)nt$|(?<=^can)(?:not|'t)$")
_PLURAL = re.compile(r"(?<=\w\w[^sui])s$|(?<=[cs]h)es$")
_RUN_OF_A_SYMBOL = re.compile(r"([^\w\s.])(?: ?\1)*")
_LENGTHS_OF_BARS = 3
_MOST_SEARCHED = 2000
_MOST_COLUMNS = 12


@dataclass(eq=False)
class Piece:
    kind: Kind
    text: str
    """For a phrase, its name: its words, or its filler if it has nothing else."""
    start: int = 0
    end: int = 0
    """These two say where it stands in its line."""
    in_prompt: bool = False
    words: tuple[str, ...] = ()
    """Those of a phrase, in small letters and in the model's spelling, without plurals and filler."""
    before: str = ""
    after: str = ""
    """The spaces and marks on either side of a value."""
    continues: bool = False
    """It is a further value of a list on this line."""
    opens_line: bool = False
    column: int = 0
    """Where one of a line's first values stands on the screen, counted from the end of any prompt."""
    slot: Slot = ()
    line: int = 0
    turn: int = 0

    @property
    def is_value(self) -> bool:
        return self.kind in VALUES

    @cached_property
    def value(self) -> Value:
        return value_of(self.text, self.kind == "number")


@dataclass(frozen=True)
class Cut:
    screen: Screen
    lines: Sequence[str]
    pieces: Sequence[Piece]

    @cached_property
    def by_line(self) -> dict[int, list[Piece]]:
        """The pieces of each line, without prompts and typed lines."""
        lines = defaultdict(list)
        for piece in self.pieces:
            if not piece.in_prompt and piece.kind != "typed":
                lines[piece.line].append(piece)
        return dict(lines)

    @property
    def is_complaint(self) -> bool:
        """The case ends with a status that says that something is amiss."""
        return bool(self.screen.case.exit_status)


@dataclass(frozen=True)
class Cutter:
    """How the screens of one side are cut."""

    vocabulary: Vocabulary | None = None
    """Without one, the text is taken to the letter: every word and symbol is a phrase's, and none is filler."""
    opening: tuple[str, ...] = ()
    """What opens the first result's line in every run on piped input. The last may be a label, the rest are prompts."""
    ignored: frozenset[str] = frozenset()
    """Lines that are passed over."""
    fixed: frozenset[str] = frozenset()
    """Lines that every run has. A phrase that shares one with others, as in a menu, is never a result."""
    bars: str = ""
    """The symbols of which a chart's bars are drawn."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    apart: frozenset[str] = frozenset()
    """Words that are each a result, even where one follows another on a line."""
    has_codes: bool = True
    """If not, `50F` is a number and its unit."""

    @cached_property
    def _token(self) -> re.Pattern[str]:
        bar = "|".join(f"{symbol}(?: ?{symbol})*" for symbol in map(re.escape, self.bars)) or "(?!)"
        pattern = TOKEN.pattern if self.has_codes else TOKEN.pattern.replace("(?P<code>", "(?P<code>(?!)")
        return re.compile(f"{pattern}|(?P<bar>{bar})")

    def cut(self, screen: Screen) -> Cut:
        pieces: list[Piece] = []
        all_lines: list[str] = []
        awaited = _awaited_prompts(screen)
        for turn, printed in enumerate(screen.transcript.printed):
            lines = plain(printed).replace("\0", "").split("\n")
            typed = screen.transcript.typed[turn : turn + 1]
            asking = _prompt_line(lines) if typed else None
            by_line = [self._line(line, screen, at == asking, awaited) for at, line in enumerate(lines)]
            by_line[-1] += [Piece("typed", text) for text in typed]
            for at, on_line in enumerate(by_line, len(all_lines)):
                for piece in on_line:
                    piece.line, piece.turn = at, turn
                pieces += on_line
            all_lines += lines
        return Cut(screen, all_lines, pieces)

    def _line(self, line: str, screen: Screen, asks: bool, awaited: tuple[str, ...]) -> list[Piece]:
        if line in self.ignored:
            return []
        opening = "".join(self.opening) if line.startswith("".join(self.opening)) else ""
        prompts = [range(len("".join(self.opening[:-1])) if opening else 0)]
        prompts += [range(*found.span()) for found in _PROMPT.finditer(line[:_MOST_SEARCHED])]
        if not asks and line.startswith(awaited):
            prompts.append(range(max(len(each) for each in awaited if line.startswith(each))))
        margin = max([len(opening), *(each.stop for each in prompts if each.start == 0)])
        if asks:
            prompts.append(range(_start_of_prompt(line), len(line)))
        tokens = list(self._token.finditer(line))
        are_own = [self._is_own(token, each, screen) for token, each in zip(tokens, contexts_of(tokens), strict=True)]
        drawn = [(token, is_own) for token, is_own in zip(tokens, are_own, strict=True) if token.start() >= margin]
        if self.vocabulary and line[margin:].strip() and _is_picture(line[margin:], drawn):
            row = line[margin:].rstrip()
            return [Piece("row", row, margin, len(line), asks, slot=("row", row))]
        pieces: list[Piece] = []
        for at, token in enumerate(tokens):
            previous = tokens[at - 1].end() if at else 0
            before, in_prompt = line[previous : token.start()], any(token.start() in each for each in prompts)
            if are_own[at]:
                self._add_symbols(pieces, before, previous, in_prompt)
                self._add_word(pieces, token, before, in_prompt)
                continue
            kind: Kind = "bar" if token["bar"] else "number" if token["number"] else "data"
            after = line[token.end() : tokens[at + 1].start() if at + 1 < len(tokens) else len(line)]
            value = Piece(kind, token[0].replace(" ", ""), *token.span(), in_prompt, before=before, after=after)
            value.opens_line = previous <= margin <= token.start()
            value.column = len(line[margin : token.start()].expandtabs()) if at < _MOST_COLUMNS else 0
            value.continues = bool(pieces) and not value.opens_line and _is_list(pieces[-1], value, screen)
            if not (value.continues and self.vocabulary):
                self._add_symbols(pieces, before, previous, in_prompt)
            pieces.append(value)
        end = tokens[-1].end() if tokens else 0
        self._add_symbols(pieces, line[end:], end, any(len(line) - 1 in each for each in prompts))
        _give_slots(pieces)
        for piece in pieces if line in self.fixed and pieces[1:] else ():
            piece.slot += ("fixed",) * (piece.kind == "phrase")
        return pieces

    def _is_own(self, token: re.Match[str], context: tuple[str, str, str], screen: Screen) -> bool:
        return bool(token["word"]) and (self.vocabulary is None or self.vocabulary.is_own(context, screen))

    def _add_symbols(self, pieces: list[Piece], between: str, start: int, in_prompt: bool) -> None:
        """They are a phrase, as in `3 < 5`. Unless all is taken to the letter, only operators after a value are."""
        in_prompt = in_prompt or (bool(pieces) and pieces[-1].in_prompt)
        symbols = (_NO_OPERATOR if self.vocabulary else _FORGIVEN).sub("", between)
        if symbols and (self.vocabulary is None or (pieces and pieces[-1].is_value)):
            pieces.append(Piece("phrase", symbols, start, start + len(between), in_prompt, tuple(symbols)))

    def _add_word(self, pieces: list[Piece], token: re.Match[str], before: str, in_prompt: bool) -> None:
        words = (token[0].casefold(),) if self.vocabulary is None else self._in_model_spelling(token[0])
        last = pieces[-1] if pieces and pieces[-1].kind == "phrase" and pieces[-1].text[0].isalpha() else None
        goes_on = last and not _ENDS_A_PHRASE.search(before) and last.in_prompt == in_prompt
        if not (last and goes_on) or {last.text, *words} <= self.apart:
            last = Piece("phrase", "", token.start(), in_prompt=in_prompt)
            pieces.append(last)
        # An `a` is only known for an article once a word follows it.
        earlier = last.words[:-1] if self.vocabulary and last.words[-1:] == ("a",) else last.words
        last.words = (*earlier, *(word for word in words if not self.vocabulary or word == "a" or word not in _FILLER))
        last.text, last.end = " ".join(last.words or words), token.end()

    def _in_model_spelling(self, word: str) -> tuple[str, ...]:
        return tuple(self.spellings.get(each, each) for each in stems_of(word))


def stems_of(word: str) -> list[str]:
    """In small letters and without a plural. `isn't` is two words."""
    words = _NOT.sub(" not", word.casefold()).split()
    return [each if each in _FILLER else _PLURAL.sub("", each) for each in words]


def opening_of(screens: Sequence[Screen]) -> tuple[str, ...]:
    """The texts that end like a prompt, and begin the line on which runs on piped input first differ."""
    if any(screen.case.typed or screen.case.code for screen in screens):
        return ()
    common = os.path.commonprefix([plain(screen.transcript.printed[0]) for screen in screens])
    return tuple(_leads_of(common.rpartition("\n")[2][:_MOST_SEARCHED]))


def _leads_of(line: str) -> Iterator[str]:
    while lead := _LEAD.match(line):
        yield lead[0]
        line = line[lead.end() :]


def lines_of(screen: Screen) -> list[str]:
    return plain("\n".join(screen.transcript.printed)).split("\n")


def fixed_lines(screens: Sequence[Screen], due: Sequence[Screen]) -> frozenset[str]:
    """Those that are printed whatever the input. With one answer, only what comes before any input is known to be."""
    if len({screen.transcript.printed for screen in due}) > 1:
        return frozenset.intersection(*(frozenset(lines_of(screen)) for screen in screens))
    return frozenset(plain(screens[0].transcript.printed[0]).split("\n") if screens and screens[0].case.typed else ())


def bars_of(screens: Sequence[Screen]) -> str:
    """The symbols that stand beside labels in runs of many lengths."""
    lengths: defaultdict[str, set[int]] = defaultdict(set)
    for line in {line for screen in screens for line in lines_of(screen)}:
        for run in _RUN_OF_A_SYMBOL.finditer(line) if TOKEN.search(line) else ():
            lengths[run[1]].add(len(run[0]))
    given = set("".join(screen.given for screen in screens))
    return "".join(sorted(symbol for symbol in lengths.keys() - given if len(lengths[symbol]) >= _LENGTHS_OF_BARS))


def last_written_line(lines: Sequence[str]) -> int:
    """The last line that is not blank, or else the first."""
    return max((at for at, line in enumerate(lines) if line.strip()), default=0)


def _prompt_line(lines: Sequence[str]) -> int | None:
    """Of a turn after which a line is typed."""
    at = last_written_line(lines)
    text = lines[at].rstrip()
    is_unfinished = at == len(lines) - 1 and not text.endswith((".", "!"))
    return at if is_unfinished or text.endswith(ENDS_OF_A_PROMPT) or _PROMPT.match(f"{text}:") else None


def _awaited_prompts(screen: Screen) -> tuple[str, ...]:
    """Those at which this run waits. If a typed line holds two answers, one of them opens a line of results."""
    turns = screen.transcript.printed[: len(screen.transcript.typed)]
    last_lines = {plain(turn.rpartition("\n")[2]) for turn in turns}
    return tuple(line for line in last_lines if line.rstrip().endswith(ENDS_OF_A_PROMPT))


def _start_of_prompt(line: str) -> int:
    """It is the last sentence of its line. A result may stand before its comma, as in `Too high, try again:`."""
    start = max((end.end() for end in _ENDS_A_SENTENCE.finditer(line.rstrip()[:-1])), default=0)
    clause, comma, _ = line[start:].partition(",")
    is_a_remark = comma and "(" not in clause and not _PROMPT.match(f"{clause}:")
    return start + len(clause) if is_a_remark else start


def _is_picture(line: str, tokens: Sequence[tuple[re.Match[str], bool]]) -> bool:
    """Whether a line has no words, or only letters that are used as symbols. Each token says if it is an own word."""
    is_one_mark = len(tokens) == 1 and len(line.strip(" .!")) == 1
    return not is_one_mark and all(token["bar"] or (is_own and len(set(token[0])) == 1) for token, is_own in tokens)


def _is_list(previous: Piece, value: Piece, screen: Screen) -> bool:
    """Between words of a text, the marks that the input has may stand too."""
    if not previous.is_value or previous.in_prompt != value.in_prompt:
        return False
    if (
        "data" in (previous.kind, value.kind)
        and screen.is_given_text
        and screen.given_spellings >= {*value.before} - {" "}
    ):
        return all(each.kind == "data" or each.text in screen.given_spellings for each in (previous, value))
    return previous.kind == value.kind and bool(_IN_A_LIST.fullmatch(value.before))


def _give_slots(pieces: Sequence[Piece]) -> None:
    """A value's slot is named by what stands around its list."""
    heads = [piece for piece in pieces if not piece.continues]
    names = ["", *(piece.before.strip() + "#" if piece.is_value else piece.text for piece in heads), ""]
    for at, piece in enumerate(heads):
        piece.slot = ("value", names[at], names[at + 2]) if piece.is_value else ("phrase", piece.text)
    for previous, piece in zip(pieces, pieces[1:], strict=False):
        if piece.continues:
            piece.slot = previous.slot
