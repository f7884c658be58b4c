"""Reads a file that builds into a tree. What it cannot read costs one statement at the most, which is then not edited.

An edit is a change of the student's own text, so the source is read as it stands, with its macros unexpanded.
pycparser needs preprocessed text and knows no ends of nodes. tree-sitter is compiled for each platform, so with it the
kit could not be one file that runs wherever Python does.
"""

import re
from collections.abc import Iterator, Sequence

from grader.lang.expressions import ExpressionReader, Unreadable
from grader.lang.outline import TAGS, Item, items_in
from grader.lang.preprocessing import with_marks_for_macros
from grader.lang.scanning import without_comments
from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, closing_of, tokens_of
from grader.lang.tree import UNKNOWN, Expression, FunctionTree, Macro, Statement, Type, Unit, Variable

_QUALIFIERS = ("const", "static", "extern", "register", "volatile", "inline", "auto", "typedef", "restrict")
_BEGIN_STATEMENTS = ("if", "for", "while", "do", "switch", "return")
_MACRO = re.compile(r"\s*#\s*define\s+(\w+)\s+(-?\d[\d.]*|'(?:\\.|[^'])')\s*")


def parse(file: str, source: str, headers: Sequence[str] = ()) -> Unit:
    """`headers` are the texts of those that it may include, from which only macros are taken."""
    unit = Unit(file, source, without_comments(source))
    tokens = list(with_marks_for_macros(tokens_of(source), headers))
    for token in tokens:
        if token.kind == "directive" and (macro := _MACRO.fullmatch(token.text)):
            unit.macros[macro[1]] = Macro(macro[2], token.start + macro.start(2), token.line)
    reader = _Reader(unit, tokens)
    for item in items_in(tokens):
        reader.read_item(item)
    return unit


class _Reader(ExpressionReader):
    _parameters: tuple[Variable, ...] = ()
    """Those of the function that was declared last."""

    def read_item(self, item: Item) -> None:
        self.at, self.limit = item.start, item.end
        self._parameters = ()
        outer, declared = self.scope, list[Variable]()
        try:
            declared = list(self._declarators(only_one=item.body < item.end))
        except (Unreadable, RecursionError):
            self.scope = outer
        if item.body == item.end:
            self.unit.outside += declared
            return
        first = self.tokens[item.start]
        function = declared[0] if declared else Variable(first, UNKNOWN, (first.start, first.start), first.end)
        function.is_function = True
        self.unit.outside.append(function)
        outer = self.scope
        parameters: tuple[Variable, ...] = self._parameters
        self.at, self.scope = item.body, outer | {each.name.text: each for each in parameters}
        self.unit.functions.append(FunctionTree(function, parameters, self._statement()))
        self.scope = outer

    def _begins_declaration(self) -> bool:
        first = self.next
        if self.names_type(first) or first.text in _QUALIFIERS:
            return True
        stars = 0
        while self.peek(1 + stars).text == "*":
            stars += 1
        is_free_name = first.kind == "name" and first.text not in self.scope
        return is_free_name and self.peek(1 + stars).kind == "name"

    def _specifiers(self) -> tuple[list[Token], set[str]]:
        """The words of a type, and its qualifiers."""
        words: list[Token] = []
        qualifiers = set()
        while self.next.kind == "name":
            text = self.next.text
            if text in _QUALIFIERS:
                qualifiers.add(self.take().text)
            elif text in TAGS:
                words += self._tagged()
            elif text in (*TYPE_WORDS, "signed") or (not words and self._begins_declaration()):
                words.append(self.take())
            else:
                break
        return words, qualifiers

    def _tagged(self) -> list[Token]:
        words = [self.take()]
        if self.next.kind == "name":
            words.append(self.take())
        if self.next.text == "{" and words[0].text == "enum":
            self.skip_brackets()
        elif self.takes("{"):
            outer = self.scope
            members: list[Variable] = []
            while not self.takes("}"):
                members += self._declarators()
                self.expect(";")
            self.scope = outer
            self.unit.members |= {each.name.text: (each, *members) for each in members}
        return words

    def _declarators(self, only_one: bool = False) -> Iterator[Variable]:
        words, qualifiers = self._specifiers()
        base = " ".join(word.text for word in words) or "int"
        span = (words[0].start, words[-1].end) if words else (self.next.start, self.next.start)
        while self.next.text not in (";", ",", ")"):
            variable = self._declarator(base, span)
            if variable and "typedef" in qualifiers:
                self.type_names.add(variable.name.text)
            elif variable:
                variable.is_static, variable.is_constant = "static" in qualifiers, "const" in qualifiers
                variable.hides = self.scope.get(variable.name.text)
                self.scope = self.scope | {variable.name.text: variable}
                if self.takes("="):
                    variable.value = self.read_or_opaque(self.assignment, ",", ";")
                yield variable
            if only_one or not self.takes(","):
                return

    def _declarator(self, base: str, span: tuple[int, int]) -> Variable | None:
        depth = 0
        while self.next.text in ("*", *_QUALIFIERS):
            depth += self.take().text == "*"
        name = self.take() if self.next.kind == "name" else None
        if name is None and self.next.text == "(":
            return self._bracketed_declarator(span)
        is_array, is_function = self.next.text == "[", self.next.text == "("
        if is_function:
            self._read_parameters()
        while self.next.text == "[":
            self.skip_brackets()
            depth += 1
        return Variable(name, Type(base, depth), span, self.last.end, is_array, is_function) if name else None

    def _bracketed_declarator(self, span: tuple[int, int]) -> Variable | None:
        """A pointer to a function or to an array. Its type is left unknown."""
        start = self.at
        self.skip_brackets()
        names = (each for each in self.tokens[start : self.at] if each.kind == "name" and each.text not in KEYWORDS)
        name = next(names, None)
        while self.next.text in ("(", "["):
            self.skip_brackets()
        return Variable(name, UNKNOWN, span, self.last.end) if name else None

    def _read_parameters(self) -> None:
        outer = self.scope
        parameters: list[Variable] = []
        self.expect("(")
        while not self.takes(")"):
            at = self.at
            if not (self.takes(".") or self.takes(",")):
                parameters += self._declarators(only_one=True)
            if self.at == at:
                raise Unreadable
        self.scope, self._parameters = outer, tuple(parameters)

    def _statement(self) -> Statement:
        outer, start = self.scope, self.at
        statement = Statement(self.next.text, self.next, outer)
        try:
            self._read_into(statement)
        except (Unreadable, RecursionError):
            self.at, self.scope = start, outer
            statement = self._unread()
        statement.end = self.last.end
        statement.written = self.unit.source[statement.start : statement.end]
        for each in statement.inner:
            each.parent = statement
        if statement.kind != "declaration":
            self.scope = outer
        return statement

    def _unread(self) -> Statement:
        """Passes over a statement: to its semicolon, past its block, or up to the end of the block that it is in."""
        statement = Statement("unread", self.next, self.scope)
        depth = 0
        while True:
            text = self.take().text
            depth += (text in ("(", "[", "{")) - (text in (")", "]", "}"))
            is_over = text == ";" or (text == "}" and self.next.text not in (";", ",", ")")) or self.next.text == "}"
            if (is_over and depth <= 0) or self.at == self.limit:
                return statement

    def _heads_a_statement(self) -> bool:
        """Whether a macro stands here as `for (...)` does, before a statement of its own."""
        if self.next.kind != "name" or self.next.text in KEYWORDS or self.next.text in self.scope:
            return False
        closing = closing_of(self.tokens, self.at + 1) if self.peek(1).text == "(" else None
        following = self.peek(closing + 1 - self.at if closing else 1)
        is_statement = following.kind == "name" and (closing is not None or following.text in _BEGIN_STATEMENTS)
        return following.text == "{" or is_statement

    def _read_into(self, statement: Statement) -> None:
        word = self.next.text
        if self.next.kind == "directive":
            statement.kind = "directive"
            self.take()
        elif self.takes("{"):
            items = []
            while not self.takes("}"):
                items.append(self._statement())
            statement.kind, statement.inner = "block", tuple(items)
        elif word in ("if", "while", "switch", "do", "for"):
            self.take()
            self._read_control(statement)
        elif word in ("case", "default") or (self.next.kind == "name" and self.peek(1).text == ":"):
            statement.kind = "label"
            while self.take().text != ":":
                pass
        elif self._heads_a_statement():
            self.take()
            if self.next.text == "(":
                self.skip_brackets()
            statement.kind, statement.head_end = "macro", self.last.end
            statement.inner = (self._body(),)
        else:
            self._read_simple(statement)

    def _read_simple(self, statement: Statement) -> None:
        if self.next.text in ("return", "break", "continue", "goto"):
            self.take()
        elif self._begins_declaration():
            statement.kind, statement.declared = "declaration", tuple(self._declarators())
            statement.scope = self.scope
        else:
            statement.kind = "empty" if self.next.text == ";" else "expression"
        if statement.kind == "goto":
            self.take()
        statement.value = self.expression_before(";")

    def _read_control(self, statement: Statement) -> None:
        if statement.kind == "do":
            statement.head_end = self.last.end
            statement.inner = (self._body(),)
            self.expect("while")
        self.expect("(")
        if statement.kind == "for":
            if self._begins_declaration():
                statement.declared = tuple(self._declarators())
                statement.scope = self.scope
            statement.setup = self._part_of_head(";")
            statement.value = self._part_of_head(";")
            statement.step = self._part_of_head(")")
        else:
            statement.value = self._part_of_head(")")
        if statement.kind == "do":
            self.expect(";")
            return
        statement.head_end = self.last.end
        statement.inner = (self._body(),)
        if statement.kind == "if" and self.takes("else"):
            statement.otherwise = self.last
            statement.inner += (self._body(),)

    def _part_of_head(self, closing: str) -> Expression | None:
        part = None if self.next.text == closing else self.read_or_opaque(self.expression, closing)
        self.expect(closing)
        return part

    def _body(self) -> Statement:
        while self.next.kind == "directive":
            self.take()
        body = self._statement()
        if body.kind in ("declaration", "label"):
            raise Unreadable
        return body
