"""Cuts a file into its declarations and functions, whether or not it is valid. Classes and namespaces are opened."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.lang.tokens import KEYWORDS, Token, closing_of

TAGS = frozenset(("struct", "union", "enum"))
NOT_NAMES = KEYWORDS | {"__attribute__", "_Static_assert", "static_assert", "__typeof__", "typeof"}
_ACCESS = ("public", "private", "protected")


class Item(NamedTuple):
    """One thing in a file, by the places of its tokens. Only a function has any from `body` to `end`."""

    start: int
    body: int
    end: int
    owner: str = ""
    """The class or struct that it stands in."""


def items_in(tokens: Sequence[Token]) -> list[Item]:
    """Those of a class come before the declaration that holds them."""
    return _items_between(tokens, 0, len(tokens), "")


def _items_between(tokens: Sequence[Token], start: int, limit: int, owner: str) -> list[Item]:
    items: list[Item] = []
    at = start
    while at < limit:
        text = tokens[at].text
        is_label = text == ":" and at == start + 1 and tokens[start].text in _ACCESS
        if is_label or (tokens[at].kind == "directive" and at == start):
            start = at + 1
        elif text == ";":
            items.append(Item(start, at + 1, at + 1, owner))
            start = at + 1
        elif text == "{":
            end = min(closing_of(tokens, at) or limit, limit - 1)
            while items and items[-1].body == items[-1].end and _lacks_its_name(tokens[start:at]):
                start = items.pop().start
            head = [token.text for token in tokens[start:at]]
            if head[:1] == ["namespace"] or head == ["extern", '"C"']:
                items += _items_between(tokens, at + 1, end, owner)
                start = end + 1
            elif name := class_opened_by(head):
                items += _items_between(tokens, at + 1, end, name)
            elif _heads_a_function(head, tokens[end + 1].text if end + 1 < limit else ""):
                items.append(Item(start, at, end + 1, owner))
                start = end + 1
            at = end
        at += 1
    return items


def class_opened_by(head: Sequence[str]) -> str:
    """The name of the class or struct whose members follow this head, if any do. One without a name has `?`."""
    words = head[: head.index(":")] if ":" in head else head
    if "(" in words or "=" in words or "enum" in words:
        return ""
    if len(words) > 1 and words[-2] in ("class", "struct", "union"):
        return words[-1]
    return "?" if words and words[-1] in ("struct", "union") else ""


def name_in_head(head: Sequence[Token]) -> Token | None:
    """That of the function with this head, such as `area`, `~Stack` or `operator+`."""
    for at, (token, following) in enumerate(zip(head, head[1:], strict=False)):
        if token.text == "operator" and following.text not in (",", ";", ")"):
            opening = next((each for each in range(at + 2, len(head)) if head[each].text == "("), None)
            if opening is not None:
                return token._replace(text="".join(each.text for each in head[at:opening]), written=token.text)
        if token.kind == "name" and token.text not in NOT_NAMES and following.text == "(":
            is_destructor = at > 0 and head[at - 1].text == "~"
            return token._replace(text=f"~{token.text}", written=token.text) if is_destructor else token
    return None


def class_named_in(head: Sequence[Token], name: Token) -> str:
    """The class before the name of a method that is defined outside it."""
    before = [token.text for token in head if token.start < name.start and token.text != "~"]
    if before[-1:] != ["::"]:
        return ""
    return before[-2] if before[-2:-1] != [">"] else next(reversed(" ".join(before).rpartition(" <")[0].split()), "")


def _lacks_its_name(head: Sequence[Token]) -> bool:
    """Whether these are only declarations of parameters, which in the old style stand between a head and its body."""
    return (not head or head[-1].text == ";") and name_in_head(head) is None


def _heads_a_function(head: Sequence[str], after_the_braces: str) -> bool:
    """Otherwise the brace after it opens a value, or the constants of an enum."""
    if "(" not in head:  # a macro may stand for the head
        return bool(head) and {"=", *TAGS}.isdisjoint(head) and after_the_braces not in (";", ",")
    before = head[: head.index("(")]
    sets_a_member = ":" in head[len(before) :] and head[-1] not in (")", "}")
    return ("=" not in before or "operator" in before) and TAGS.isdisjoint(head[-2:]) and not sets_a_member
