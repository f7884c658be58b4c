"""Reads expressions from tokens, and works out their types as far as the declarations tell."""

import contextlib
import re
from collections.abc import Callable

from grader.lang.library import HEADER_IN_STD, INPUT_STREAMS, OUTPUT_STREAMS
from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, closing_of, end_of_arguments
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
    **dict.fromkeys(("strlen", "size", "length", "find"), Type("size_t")),
    **dict.fromkeys(("stoi", "peek"), _INT),
    **dict.fromkeys(("substr", "to_string"), Type("string")),
    **dict.fromkeys(("empty", "eof", "fail", "good", "is_open"), Type("bool")),
    "stod": Type("double"),
}
_GIVE_AN_ELEMENT = ("at", "front", "back")
_OF_THE_LIBRARY = {
    **dict.fromkeys(("cout", "cerr", "clog"), Type("ostream")),
    **dict.fromkeys(("true", "false"), Type("bool")),
    "cin": Type("istream"),
    "EOF": _INT,
}
_TEMPLATES = ("numeric_limits", "max", "min", "greater", "less", "make_unique", "make_shared", "get")
_CASTS = ("static_cast", "const_cast", "reinterpret_cast", "dynamic_cast")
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

    def type_name(self) -> Token:
        """Takes a name with its namespace and its template's arguments, as one token. `std::` is left out of it."""
        first, start = self.take(), self.at - 1
        while True:
            if self.next.text == "<" and (end := end_of_arguments(self.tokens, self.at)):
                self.at = end + 1
            if self.next.text != "::" or self.peek(1).kind != "name":
                break
            self.at += 2
        text = " ".join(each.text for each in self.tokens[start : self.at]).replace("std :: ", "")
        text = re.sub(r" ?([^\w ]) ?", r"\1", text)
        return first._replace(text=text, written=self.unit.code[first.start : self.last.end])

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
        if self.next.text != "(":
            return False
        if self.names_type(name):
            return after.text not in ("(", "{", "::") or self.peek(3).text == "*"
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
        if self._is_keyword("new"):
            return self._new()
        if self._is_keyword("delete", "throw"):
            self.take()
            if self.next.text == "[":
                self.skip_brackets()
            return self._made("prefix", first.start, first, (self._prefixed(),), UNKNOWN)
        if first.text in _PREFIXES:
            self.take()
            inner = self._prefixed()
            depth = max(0, inner.type.depth + {"&": 1, "*": -1}.get(first.text, 0))
            type = _INT if first.text == "!" else Type(inner.type.base, depth)
            return self._made("prefix", first.start, first, (inner,), type)
        return self._postfixed(self._primary())

    def _is_keyword(self, *words: str) -> bool:
        """Whether one of these words of C++ comes next. In C it would be a name, and no operand would follow."""
        following = self.peek(1)
        has_operand = bool(following.kind) or (following.text == "[" and self.peek(2).text == "]")
        return self.next.text in words and self.next.text not in self.scope and has_operand

    def _new(self) -> Expression:
        word, words = self.take(), [self.type_name()]
        while self.next.text in (*TYPE_WORDS, "*"):
            words.append(self.take())
        parts: list[Expression] = []
        if self.takes("["):
            parts.append(self.expression())
            self.expect("]")
        while self.next.text in ("(", "[", "{"):
            if self.takes("("):
                parts += self._arguments()
            else:
                self.skip_brackets()
        base = " ".join(each.text for each in words if each.text != "*")
        return self._made(
            "new", word.start, word, tuple(parts), Type(base, 1 + sum(each.text == "*" for each in words))
        )

    def _arguments(self) -> list[Expression]:
        parts = []
        while not self.takes(")"):
            parts.append(self.read_or_opaque(self.assignment, ",", ")"))
            self.takes(",")
        return parts

    def _postfixed(self, inner: Expression) -> Expression:
        while self.next.text in ("(", "[", ".", "->", "++", "--"):
            mark = self.take()
            if mark.text == "(":
                inner = self._made("call", inner.start, mark, (inner, *self._arguments()), _result_of(inner))
            elif mark.text == "[":
                index = self.expression()
                self.expect("]")
                inner = self._made("index", inner.start, mark, (inner, index), inner.type.element)
            elif mark.text in ("++", "--"):
                inner = self._made("postfix", inner.start, mark, (inner,), inner.type)
            else:
                name = self.take()
                inner = self._made("member", inner.start, name, (inner,), self._type_of_member(inner.type, name.text))
        return inner

    def _type_of_member(self, owner: Type, name: str) -> Type:
        if known := self.unit.classes.get(owner.base, {}).get(name):
            return known.type
        is_of_the_library = not owner.depth and owner.element != UNKNOWN
        return self.unit.members[name][0].type if name in self.unit.members and not is_of_the_library else UNKNOWN

    def _primary(self) -> Expression:
        first = self.next
        if first.text == "{":
            self.skip_brackets()
            return self._made("opaque", first.start, first, (), UNKNOWN)
        if first.text in _CASTS or (first.text in (*TYPE_WORDS, "bool") and self.peek(1).text == "("):
            written = self.type_name().text
            base = written.partition("<")[2][:-1] or written
            return self._made("cast", first.start, first, (self._primary(),), Type(base.rstrip("*"), base.count("*")))
        self.take()
        if first.text == "(":
            inner = self.expression()
            self.expect(")")
            return self._made("brackets", first.start, first, (inner,), inner.type)
        if first.kind == "number":
            return self._made("number", first.start, first, (), type_of_constant(first.text))
        if first.kind == "text" and first.text.startswith("'"):
            return self._made("character", first.start, first, (), Type("char"))
        if first.kind == "text":
            while self.next.kind in ("text", "name"):  # texts and macros that are joined into one
                self.take()
            return self._made("text" if self.last is first else "opaque", first.start, first, (), Type("char", 1))
        if first.kind != "name" or first.text in KEYWORDS:
            raise Unreadable
        return self._named(first)

    def _named(self, first: Token) -> Expression:
        """A name, perhaps with its class or namespace before it, or with the values of a new object after it."""
        start, is_plain = first.start, True
        while True:
            takes_types = first.text not in self.scope and first.text in (*_TEMPLATES, *HEADER_IN_STD, *self.type_names)
            if takes_types and self.next.text == "<" and (end := end_of_arguments(self.tokens, self.at)):
                self.at = end + 1
            if not self.takes("::"):
                break
            first, is_plain = self.take(), False
        if self.next.text == "{" and first.text in (*self.type_names, *HEADER_IN_STD):
            self.skip_brackets()
            return self._made("opaque", start, first, (), Type(first.text))
        name = self._made("name", start, first, (), _OF_THE_LIBRARY.get(first.text, UNKNOWN))
        if not is_plain:
            return name
        if first.text in self.unit.macros and first.text not in self.scope:
            name.type = type_of_constant(self.unit.macros[first.text].value)
        elif first.text in self.scope:
            name.variable = self.scope[first.text]
            name.type = name.variable.type
        return name


def _result_of(callee: Expression) -> Type:
    if callee.variable or callee.type != UNKNOWN:
        return callee.type
    if callee.kind == "member" and callee.mark.text in _GIVE_AN_ELEMENT:
        return callee.parts[0].type.element
    return _RESULTS.get(callee.mark.text, UNKNOWN)


def type_of_constant(text: str) -> Type:
    if text.startswith("'"):
        return Type("char")
    return Type("double") if "." in text or ("e" in text and "x" not in text) else _INT


def _type_of(operator: str, left: Type, right: Type) -> Type:
    if operator in (*COMPARISONS, "&&", "||"):
        return _INT
    if left.base in (*INPUT_STREAMS, *OUTPUT_STREAMS) or left == Type("string"):
        return left
    if left.depth or right.depth:
        return Type("long") if left.depth and right.depth else max(left, right, key=lambda each: each.depth)
    if not (left.is_number and right.is_number):
        return UNKNOWN
    if left.is_floating or right.is_floating:
        return Type("double")
    return next((each for each in (left, right) if "long" in each.base), _INT)
