"""Reads C expressions from tokens, and works out their types as far as the declarations tell."""

import contextlib
from collections.abc import Callable

from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, closing_of
from grader.lang.tree import UNKNOWN, Expression, Scope, Type, Unit

_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
BINDING = {operator: level for level, operators in enumerate(_LEVELS, 1) for operator in operators.split()}
"""The higher, the more tightly an operator binds."""
COMPARISONS = ("==", "!=", "<", ">", "<=", ">=")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=")
_PREFIXES = ("-", "+", "!", "~", "*", "&", "++", "--")
_INT = Type("int")
_RESULTS = {
    **dict.fromkeys(("sqrt", "pow", "fabs", "floor", "ceil", "round", "atof"), Type("double")),
    **dict.fromkeys(("getchar", "getc", "fgetc", "rand", "abs", "atoi", "strcmp", "scanf", "toupper", "tolower"), _INT),
    "strlen": Type("size_t"),
}
_END = Token("", "", 0, 0, 0, False)


class Unreadable(Exception):
    """The code uses something that the reader does not know, such as a compiler's own extension."""


class ExpressionReader:
    def __init__(self, unit: Unit, tokens: list[Token]) -> None:
        self.unit = unit
        self.tokens = tokens
        self.at = 0
        self.limit = len(tokens)
        """Where the thing that is being read ends."""
        self.scope: Scope = {}
        self.type_names = {*TYPE_WORDS, "signed", "struct", "union", "enum", "const", "bool", "_Bool", "FILE"}

    @property
    def next(self) -> Token:
        return self.peek(0)

    @property
    def last(self) -> Token:
        return self.tokens[self.at - 1]

    def peek(self, ahead: int) -> Token:
        return self.tokens[self.at + ahead] if self.at + ahead < self.limit else _END

    def take(self) -> Token:
        if self.at >= self.limit:
            raise Unreadable
        self.at += 1
        return self.last

    def takes(self, text: str) -> bool:
        return self.next.text == text and bool(self.take())

    def expect(self, text: str) -> None:
        if not self.takes(text):
            raise Unreadable

    def skip_brackets(self) -> None:
        closing = closing_of(self.tokens, self.at)
        if closing is None or closing >= self.limit:
            raise Unreadable
        self.at = closing + 1

    def names_type(self, token: Token) -> bool:
        return token.text not in self.scope and (token.text in self.type_names or token.text.endswith("_t"))

    def opaque_before(self, *closings: str) -> Expression:
        """Whatever stands before the next of these marks that is in no brackets."""
        first = self.next
        while self.next.text not in closings:
            if self.next.text in ("(", "[", "{"):
                self.skip_brackets()
            elif self.take().text in (")", "]", "}", ";"):
                raise Unreadable
        return self._made("opaque", first.start, first, (), UNKNOWN)

    def read_or_opaque(self, read: Callable[[], Expression], *closings: str) -> Expression:
        """The expression before one of these marks. One that cannot be read is not looked into."""
        start = self.at
        with contextlib.suppress(Unreadable):
            expression = read()
            if self.next.text in closings:
                return expression
        self.at = start
        return self.opaque_before(*closings)

    def _begins_a_cast(self) -> bool:
        """The name of a type may come from a header, and is then known only by where it stands."""
        name, after = self.peek(1), self.peek(2)
        if self.next.text != "(" or self.names_type(name):
            return self.next.text == "("
        if name.kind != "name" or name.text in self.scope or name.text in self.unit.macros:
            return False
        following = self.peek(3)
        if after.text == "*":
            return following.text in (")", "*") and self.peek(4 if following.text == "*" else 3).text == ")"
        return after.text == ")" and (following.kind in ("name", "number", "text") or following.text == "{")

    def expression_before(self, closing: str) -> Expression | None:
        expression = None if self.next.text == closing else self.expression()
        self.expect(closing)
        return expression

    def expression(self) -> Expression:
        left = self.assignment()
        while self.next.text == ",":
            comma, right = self.take(), self.assignment()
            left = self._made("binary", left.start, comma, (left, right), right.type)
        return left

    def assignment(self) -> Expression:
        left = self._binary(1)
        if self.next.text == "?":
            mark, one = self.take(), self.expression()
            self.expect(":")
            return self._made("choice", left.start, mark, (left, one, self.assignment()), one.type)
        if self.next.text in _ASSIGNMENTS:
            mark = self.take()
            return self._made("assignment", left.start, mark, (left, self.assignment()), left.type)
        return left

    def _made(self, kind: str, start: int, mark: Token, parts: tuple[Expression, ...], type: Type) -> Expression:
        made = Expression(kind, start, self.last.end, mark, parts, type)
        for part in parts:
            part.parent = made
        return made

    def _binary(self, least: int) -> Expression:
        left = self._prefixed()
        while (level := BINDING.get(self.next.text, 0)) >= least:
            mark, right = self.take(), self._binary(level + 1)
            left = self._made("binary", left.start, mark, (left, right), _type_of(mark.text, left.type, right.type))
        return left

    def _prefixed(self) -> Expression:
        first = self.next
        if first.text == "sizeof":
            self.take()
            if self.next.text == "(":
                self.skip_brackets()
            else:
                self._prefixed()
            return self._made("opaque", first.start, first, (), Type("size_t"))
        if self._begins_a_cast():
            self.skip_brackets()
            written = self.unit.code[first.end : self.last.start]
            type = Type(" ".join(written.replace("*", " ").split()), written.count("*"))
            return self._made("cast", first.start, first, (self._prefixed(),), type)
        if first.text in _PREFIXES:
            self.take()
            inner = self._prefixed()
            depth = max(0, inner.type.depth + {"&": 1, "*": -1}.get(first.text, 0))
            type = _INT if first.text == "!" else Type(inner.type.base, depth)
            return self._made("prefix", first.start, first, (inner,), type)
        return self._postfixed(self._primary())

    def _postfixed(self, inner: Expression) -> Expression:
        while self.next.text in ("(", "[", ".", "->", "++", "--"):
            mark = self.take()
            if mark.text == "(":
                parts = [inner]
                while not self.takes(")"):
                    parts.append(self.read_or_opaque(self.assignment, ",", ")"))
                    self.takes(",")
                type = inner.type if inner.variable else _RESULTS.get(inner.mark.text, UNKNOWN)
                inner = self._made("call", inner.start, mark, tuple(parts), type)
            elif mark.text == "[":
                index = self.expression()
                self.expect("]")
                type = Type(inner.type.base, inner.type.depth - 1) if inner.type.depth else UNKNOWN
                inner = self._made("index", inner.start, mark, (inner, index), type)
            elif mark.text in ("++", "--"):
                inner = self._made("postfix", inner.start, mark, (inner,), inner.type)
            else:
                members = self.unit.members.get(self.take().text)
                inner = self._made("member", inner.start, self.last, (inner,), members[0].type if members else UNKNOWN)
        return inner

    def _primary(self) -> Expression:
        first = self.next
        if first.text == "{":
            self.skip_brackets()
            return self._made("opaque", first.start, first, (), UNKNOWN)
        self.take()
        if first.text == "(":
            inner = self.expression()
            self.expect(")")
            return self._made("brackets", first.start, first, (inner,), inner.type)
        if first.kind == "number":
            return self._made("number", first.start, first, (), _type_of_constant(first.text))
        if first.kind == "text" and first.text.startswith("'"):
            return self._made("character", first.start, first, (), Type("char"))
        if first.kind == "text":
            while self.next.kind in ("text", "name"):  # texts and macros that are joined into one
                self.take()
            return self._made("text" if self.last is first else "opaque", first.start, first, (), Type("char", 1))
        if first.kind != "name" or first.text in KEYWORDS:
            raise Unreadable
        name = self._made("name", first.start, first, (), _INT if first.text == "EOF" else UNKNOWN)
        if first.text in self.unit.macros:
            name.type = _type_of_constant(self.unit.macros[first.text].value)
        elif first.text in self.scope:
            name.variable = self.scope[first.text]
            name.type = name.variable.type
        return name


def _type_of_constant(text: str) -> Type:
    if text.startswith("'"):
        return Type("char")
    return Type("double") if "." in text or ("e" in text and "x" not in text) else _INT


def _type_of(operator: str, left: Type, right: Type) -> Type:
    if operator in (*COMPARISONS, "&&", "||"):
        return _INT
    if left.depth or right.depth:
        return Type("long") if left.depth and right.depth else max(left, right, key=lambda each: each.depth)
    if not (left.is_number and right.is_number):
        return UNKNOWN
    if left.is_floating or right.is_floating:
        return Type("double")
    return next((each for each in (left, right) if "long" in each.base), _INT)
