"""Proposes edits for an error of grammar: a semicolon, a bracket, a brace or a quote. The likeliest come first."""

import re
from collections.abc import Iterator
from itertools import pairwise

from grader.lang.scanning import without_comments
from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, closing_of
from grader.repair.edits import Change, Edit, after, before, in_place_of
from grader.repair.spot import Spot

_KINDS_OF_MISSING = {";": "missing-semicolon", ",": "missing-comma", ":": "missing-colon"}
_MISWRITTEN_OPERATORS = {"=>": ">=", "=<": "<=", "<>": "!=", "===": "==", ":=": "="}
_WORDS_FOR_OPERATORS = {"and": "&&", "or": "||", "not": "!", "mod": "%"}
_LIKE_AN_INCLUDE = re.compile(r"\s*#?\s*\w+\W+([\w/]+\.h)\W*")
_OPEN_COMMENT = re.compile(r"/\*(?:(?!\*/)[^\n])*(?P<swallowed>\n(?:(?!\*/|/\*).)*)(?=/\*|\Z)", re.DOTALL)
_WITH_A_CONDITION = ("if", "while", "switch")
_BINDING_TIGHTLY = ("*", "/", "%", "&&", "||", ",")
_MOST_TOKENS_BACK = 60


def comment_edits(spot: Spot) -> Iterator[Edit]:
    """A comment that is never closed swallows code, and the compiler may then complain of anything."""
    code = without_comments(spot.source)
    for found in _OPEN_COMMENT.finditer(spot.source):
        swallows_code = re.search(r"[;{}][ \t]*(?:\n|\Z)", found["swallowed"])
        if code[found.start()] == " " and swallows_code:
            yield spot.edit("open-comment", Change(found.start("swallowed"), found.start("swallowed"), " */"))
    for token in (spot.tokens[at] for at in spot.on_line[:1]):
        if token.kind == "directive" and re.match(r"\s*#\s+\w+ \w", token.text) and "directive" in spot.error.message:
            yield spot.edit("hash-comment", in_place_of(token, token.text.replace("#", "//", 1)))


def punctuation_edits(spot: Spot) -> Iterator[Edit]:
    yield from _open_quotes(spot)
    yield from _directives(spot)
    yield from _operators(spot)
    yield from _heads(spot)
    yield from _lonely_else(spot)
    yield from _braces(spot)
    yield from _brackets(spot)
    if spot.at and spot.tokens[spot.at - 1].kind == "number" and spot.tokens[spot.at - 1].opens_line:
        number = spot.tokens[spot.at - 1]
        yield spot.edit("stray-token", in_place_of(number, ""), old=number.text, is_guess=True)
    yield from _expected_marks(spot)
    yield from _guesses(spot)


def _open_quotes(spot: Spot) -> Iterator[Edit]:
    line = [spot.tokens[at] for at in spot.on_line]
    if not line or line[-1].kind != "text" or re.fullmatch(r"""(["'])(?:\\.|[^\\])*\1""", line[-1].text):
        return
    token = line[-1]
    quote = token.text[0]
    # A text ends before the first argument after its last % code, or else before the marks that end the statement.
    last_code = max(token.text.rfind("%"), 0)
    ends = [
        found.start() for found in re.compile(r",\s*&?\w+\s*[-+*/,)\[]").finditer(token.text, last_code) if last_code
    ]
    for end in (*ends[:1], len(token.text.rstrip(" ;").rstrip(")")), len(token.text.rstrip(" ;)"))):
        if end > 0:
            yield spot.edit("open-quote", Change(token.start + end, token.start + end, quote), new=quote)
    for opening in [each for each in line if each.text == "("][:2]:
        yield spot.edit("unopened-quote", after(opening, quote), new=quote)


def _directives(spot: Spot) -> Iterator[Edit]:
    for at in spot.on_line[:1]:
        token = spot.tokens[at]
        if token.text in ("include", "define"):
            yield spot.edit("missing-hash", before(token, "#"), old=token.text)
        whole = Change(token.start, spot.tokens[spot.on_line[-1]].end, "")
        if named := _LIKE_AN_INCLUDE.fullmatch(spot.source[whole.start : whole.end]):
            line = f"#include <{named[1]}>"
            yield spot.edit("malformed-include", whole._replace(new=line), new=line)
    used = {spot.text_at(at) for at in spot.on_line}
    for token in (each for each in spot.tokens if each.kind == "directive"):
        macro = re.fullmatch(r"(\s*#\s*define\s+(\w+))\s*(=?)\s*([^;]*)(;?)", token.text)
        if macro and (macro[3] or macro[5]) and (macro[2] in used or token.line == spot.error.line):
            yield spot.edit("marks-in-define", in_place_of(token, f"{macro[1]} {macro[4]}"), old=macro[2])


def _operators(spot: Spot) -> Iterator[Edit]:
    words = [spot.tokens[at] for at in spot.on_line if spot.text_at(at).lower() in _WORDS_FOR_OPERATORS]
    if words:
        changes = [in_place_of(word, _WORDS_FOR_OPERATORS[word.text.lower()]) for word in words]
        yield spot.edit("miswritten-operator", *changes, old=words[0].text, new=changes[0].new)
    marks = [spot.tokens[at] for at in spot.on_line if spot.text_at(at) in ("%", "$") and spot.text_at(at - 1) == ","]
    if marks and any(spot.text_at(at) == "scanf" for at in spot.on_line):
        yield spot.edit("other-mark", *(in_place_of(mark, "&") for mark in marks), old=marks[0].text, new="&")
    for at in spot.on_line[:-1]:
        one, other = spot.tokens[at : at + 2]
        written = one.text + other.text
        is_split = written in ("<=", ">=", "==", "!=", "&&", "||", "+=", "-=")
        if meant := _MISWRITTEN_OPERATORS.get(written, written if is_split else ""):
            old = spot.source[one.start : other.end]
            yield spot.edit("miswritten-operator", Change(one.start, other.end, meant), old=old, new=meant)
    if re.search(r"'(?:->|\.)'|not a structure or union", spot.error.message):
        for old, new in ((".", "->"), ("->", ".")):
            changes = [in_place_of(spot.tokens[at], new) for at in spot.on_line if spot.text_at(at) == old]
            for chosen in filter(None, (changes, *([change] for change in changes))):
                yield spot.edit("member-mark", *chosen, old=old, new=new)
    if "lvalue" in spot.error.message or "not assignable" in spot.error.message:
        for at in (at for at in spot.on_line if spot.text_at(at) in ("if", "while") and spot.text_at(at + 1) == "("):
            condition = spot.tokens[at : closing_of(spot.tokens, at + 1) or at]
            changes = [in_place_of(token, "==") for token in condition if token.text == "="]
            for chosen in filter(None, (changes, *([change] for change in changes))):
                yield spot.edit("assignment-for-comparison", *chosen)


def _heads(spot: Spot) -> Iterator[Edit]:
    """The line with which a statement or a function begins."""
    for at in spot.on_line:
        token, following = spot.tokens[at], spot.text_at(at + 1)
        closing = closing_of(spot.tokens, at + 1) if following == "(" else None
        if token.text == "else" and closing is not None:
            yield spot.edit("else-with-condition", after(token, " if"))
        if token.text == "for" and closing is not None:
            yield from _for_header(spot, at + 1, closing)
        if token.text in _WITH_A_CONDITION and (closing is None or spot.text_at(closing + 1) in ("&&", "||")):
            rest = [spot.tokens[each] for each in spot.on_line if each > at and spot.text_at(each) != "{"]
            if rest and rest[-1].text != ";" and (following != "(" or closing is not None):
                changes = before(rest[0], "("), after(rest[-1], ")")
                yield spot.edit("condition-without-brackets", *changes, old=token.text)
        if token.text == "main" and following == "{":
            yield spot.edit("missing-bracket", after(token, "(void)"), new="()")
    is_after_a_head = spot.text_at(spot.at) == "{" and spot.text_at(spot.at - 1) == ";"
    if is_after_a_head and spot.text_at(spot.at - 2) == ")":
        yield spot.edit("stray-semicolon", in_place_of(spot.tokens[spot.at - 1], ""))


def _for_header(spot: Spot, opening: int, closing: int) -> Iterator[Edit]:
    inside = spot.tokens[opening + 1 : closing]
    commas = [token for token in inside if token.text == ","]
    semicolons = [token for token in inside if token.text == ";"]
    lacking = 2 - len(semicolons)
    if 0 < lacking <= len(commas):
        for chosen in dict.fromkeys((tuple(commas[-lacking:]), tuple(commas[:lacking]))):
            yield spot.edit("commas-in-for", *(in_place_of(comma, ";") for comma in chosen))
    if lacking < 0 and semicolons[-1] is inside[-1]:
        yield spot.edit("stray-semicolon", in_place_of(inside[-1], ""))
    if lacking == 1 and inside:
        starts_with_a_test = any(
            each.text in ("<", "<=", ">", ">=", "!=") for each in inside[: inside.index(semicolons[0])]
        )
        yield spot.edit("short-for", after(spot.tokens[opening] if starts_with_a_test else inside[-1], ";"))


def _lonely_else(spot: Spot) -> Iterator[Edit]:
    """An `else` whose `if` has already ended, at a stray semicolon or after its first statement."""
    if spot.text_at(spot.at) != "else":
        return
    tokens, word = spot.tokens, spot.tokens[spot.at]
    earlier = (at for at in reversed(range(spot.at)) if tokens[at].text == "if" and spot.text_at(at + 1) == "(")
    at = next((at for at in earlier if _indent_of(tokens, at) <= _indent_of(tokens, spot.at)), None)
    closing = None if at is None else closing_of(tokens, at + 1)
    if closing is None or closing + 1 >= spot.at:
        return
    if tokens[closing + 1].text == ";":
        yield spot.edit("stray-semicolon", in_place_of(tokens[closing + 1], ""))
    if spot.text_at(spot.at - 1) == ";" and spot.text_at(spot.at - 2) == "}":
        yield spot.edit("stray-semicolon", in_place_of(tokens[spot.at - 1], ""))
    if tokens[closing + 1].text != "{":
        yield spot.edit("if-without-braces", after(tokens[closing], " {"), before(word, "} "))


def _indent_of(tokens: list[Token], at: int) -> int:
    return next((token.column for token in reversed(tokens[: at + 1]) if token.opens_line), 0)


def _braces(spot: Spot) -> Iterator[Edit]:
    """The indentation tells where a brace was meant to stand."""
    tokens = [token for token in spot.tokens if token.kind != "directive"]
    surplus = sum((token.text == "{") - (token.text == "}") for token in tokens)
    if surplus > 0:
        unclosed = _left_open(tokens)
        for at in _unclosed_before(unclosed)[:3]:
            yield spot.edit("missing-brace", after(unclosed[at - 1], " }"))
        yield spot.edit("missing-brace", after(unclosed[-1], " }"))
    elif surplus < 0:
        for at in _unopened(tokens)[:3]:
            head = _head_above(tokens, at)
            if head is not None:
                yield spot.edit("unopened-brace", after(tokens[head], " {"))
            yield spot.edit("stray-brace", in_place_of(tokens[at], ""))


def _left_open(tokens: list[Token]) -> list[Token]:
    """The first function that is not closed, up to the next one. After that, gcc would take a brace for nesting."""
    start = depth = 0
    for at, token in enumerate(tokens):
        if depth > 0 and _begins_a_function(tokens, at):
            return tokens[start:at]
        depth += (token.text == "{") - (token.text == "}")
        if depth == 0 and token.text == "}":
            start = at + 1
    return tokens[start:] or tokens


def _begins_a_function(tokens: list[Token], first: int) -> bool:
    """Whether a type, a name, brackets and a brace follow from here."""
    if tokens[first - 1].text not in (";", "}") or tokens[first].text in ("else", "do", "return"):
        return False
    at = first
    while at < len(tokens) and (tokens[at].kind == "name" or tokens[at].text == "*"):
        at += 1
    if at - first < 2 or at == len(tokens) or tokens[at].text != "(" or tokens[at - 1].text in KEYWORDS:
        return False
    closing = closing_of(tokens, at)
    return closing is not None and [token.text for token in tokens[closing + 1 : closing + 2]] == ["{"]


def _unclosed_before(tokens: list[Token]) -> list[int]:
    """The tokens that are indented as if the block around them had ended."""
    opened: list[int] = []
    found = []
    for at, token in enumerate(tokens):
        is_label = token.text in ("case", "default")
        if token.opens_line and opened and not is_label:
            has_left = token.column < opened[-1] if token.text in ("}", "{") else token.column <= opened[-1]
            if has_left and tokens[at - 1].text in (";", "}"):
                found.append(at)
        if token.text == "{":
            opened.append(_indent_of(tokens, at))
        elif token.text == "}" and opened:
            opened.pop()
    return found


def _unopened(tokens: list[Token]) -> list[int]:
    """The closing braces that close nothing, or are indented further than the block that they would close."""
    opened: list[int] = []
    found = []
    for at, token in enumerate(tokens):
        if token.text == "{":
            opened.append(_indent_of(tokens, at))
        elif token.text == "}" and (not opened or (token.opens_line and token.column > opened[-1])):
            found.append(at)
        elif token.text == "}":
            opened.pop()
    return found


def _head_above(tokens: list[Token], brace: int) -> int | None:
    """The last token of the line that opens the block which this brace closes, if that line lacks its `{`."""
    above = (at for at in reversed(range(brace)) if tokens[at].opens_line and tokens[at].column <= tokens[brace].column)
    first = next(above, None)
    if first is None:
        return None
    last = max(at for at in range(first, brace) if tokens[at].line == tokens[first].line)
    return last if tokens[last].text in (")", "else", "do") else None


def _brackets(spot: Spot) -> Iterator[Edit]:
    """A bracket that has no partner in the statement in which the compiler stopped."""
    first = spot.at
    while first > max(0, spot.at - _MOST_TOKENS_BACK) and spot.text_at(first - 1) not in (";", "{", "}"):
        first -= 1
    statement = sorted({*range(first, min(spot.at + 1, len(spot.tokens))), *spot.on_line})
    for opening, closing in ("()", "[]"):
        surplus = sum((spot.text_at(at) == opening) - (spot.text_at(at) == closing) for at in statement)
        if surplus > 0:
            ends = [at for at in statement if spot.text_at(at) in (";", "{", "=") or spot.tokens[at].opens_line]
            for at in (at for at in statement if opening == spot.text_at(at) == "[" == spot.text_at(at - 2)):
                yield spot.edit("missing-bracket", after(spot.tokens[at - 1], closing), new=closing)
            for at in dict.fromkeys(at for at in (spot.at, *ends[1:3]) if at > 0):
                yield spot.edit("missing-bracket", after(spot.tokens[at - 1], closing), new=closing)
            for at in [at for at in statement if spot.text_at(at) in _BINDING_TIGHTLY][-3:]:
                yield spot.edit("missing-bracket", after(spot.tokens[at - 1], closing), new=closing, is_guess=True)
        elif surplus < 0:
            if spot.text_at(spot.at) == closing:
                yield spot.edit("stray-bracket", in_place_of(spot.tokens[spot.at], ""), old=closing)
            for at in (at for at in statement if spot.text_at(at) in _WITH_A_CONDITION):
                yield spot.edit("missing-bracket", after(spot.tokens[at], opening), new=opening)
            for at in [at for at in statement if spot.text_at(at) == closing][::-1][:3]:
                yield spot.edit("stray-bracket", in_place_of(spot.tokens[at], ""), old=closing)


def _expected_marks(spot: Spot) -> Iterator[Edit]:
    """A semicolon is tried at the end of a line, and a comma inside one."""
    tokens, at = spot.tokens, spot.at
    asked = re.findall(r"'([;,:])'", spot.error.message.partition(" before ")[0])
    ends_line = at >= len(tokens) or tokens[at].opens_line or tokens[at].text == "}"
    if at > 0 and ends_line and tokens[at - 1].text in (":", ",", "."):
        yield spot.edit("other-mark", in_place_of(tokens[at - 1], ";"), old=tokens[at - 1].text, new=";")
    if spot.text_at(at) in (":", ";", ",", "."):
        for mark in (each for each in asked if each != tokens[at].text):
            yield spot.edit("other-mark", in_place_of(tokens[at], mark), old=tokens[at].text, new=mark)
    marks = (";", ",", ":") if ends_line else (",", *asked)
    for mark in dict.fromkeys(marks) if at > 0 and tokens[at - 1].kind != "directive" else ():
        if mark != ":" or mark in asked:
            # C takes a comma almost anywhere, so that one builds proves little.
            is_guess = (mark == ";" and not ends_line) or (mark == "," and tokens[at - 1].kind != "text")
            yield spot.edit(_KINDS_OF_MISSING[mark], after(tokens[at - 1], mark), new=mark, is_guess=is_guess)
    # The compiler can read on into the next statement before it stops, as after a declaration.
    opener = next((each for each in reversed(range(min(at, len(tokens) - 1) + 1)) if tokens[each].opens_line), 0)
    if opener and tokens[opener - 1].kind != "directive" and tokens[opener - 1].text not in (";", "{", ","):
        yield spot.edit("missing-semicolon", after(tokens[opener - 1], ";"), new=";")
    # After a prototype it reads on through the head of the next function.
    for one, other in pairwise(tokens[max(0, at - _MOST_TOKENS_BACK) : at + 1]):
        if one.text == ")" and other.text in TYPE_WORDS and other.opens_line:
            yield spot.edit("missing-semicolon", after(one, ";"), new=";")


def _guesses(spot: Spot) -> Iterator[Edit]:
    if 0 < spot.at < len(spot.tokens) and not spot.tokens[spot.at].opens_line:
        yield spot.edit("missing-times", before(spot.tokens[spot.at], " * "), is_guess=True)
    for at in (spot.at, spot.at - 1):
        if 0 <= at < len(spot.tokens) and spot.tokens[at].kind != "directive":
            token = spot.tokens[at]
            if token.kind == "name" and spot.text_at(at + 1) == "(":
                continue  # without its name a call builds, and does nothing
            is_doubled = token.text in (spot.text_at(at - 1), spot.text_at(at + 1))
            yield spot.edit("stray-token", in_place_of(token, ""), old=token.text, is_guess=not is_doubled)
