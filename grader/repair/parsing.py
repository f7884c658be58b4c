"""Reads a file that builds into a tree. A function that it cannot read is left out, and so is never edited.

An edit is a change of the student's own text, so the source is read as it stands, with its macros unexpanded.
pycparser needs preprocessed text and knows no ends of nodes, and tree-sitter is not pure Python, as the kit must be.
"""

import re
from collections.abc import Iterator

from grader.ctext.scanning import without_comments
from grader.ctext.tokens import TYPE_WORDS, Token, closing_of, tokens_of
from grader.repair.reading import ExpressionReader, Unreadable
from grader.repair.tree import Function, Macro, Statement, Type, Unit, Variable

_QUALIFIERS = ("const", "static", "extern", "register", "volatile", "inline", "auto", "typedef", "restrict")
_TAGS = ("struct", "union", "enum")
_MACRO = re.compile(r"\s*#\s*define\s+(\w+)\s+(-?\d[\d.]*|'(?:\\.|[^'])')\s*")


def parse(file: str, source: str) -> Unit:
    unit = Unit(file, source, without_comments(source))
    tokens = tokens_of(source)
    for token in tokens:
        if token.kind == "directive" and (macro := _MACRO.fullmatch(token.text)):
            unit.macros[macro[1]] = Macro(macro[2], token.start + macro.start(2), token.line)
    _Reader(unit, tokens).read_file()
    return unit


class _Reader(ExpressionReader):
    def read_file(self) -> None:
        while self.at < len(self.tokens):
            start, scope = self.at, self.scope
            try:
                self._item()
            except (Unreadable, RecursionError):
                self.at, self.scope = self._end_of_item(start), scope

    def _end_of_item(self, at: int) -> int:
        while at < len(self.tokens) and self.tokens[at].text not in (";", "{"):
            at += 1
        if at < len(self.tokens) and self.tokens[at].text == "{":
            at = closing_of(self.tokens, at) or len(self.tokens)
        return at + 1

    def _item(self) -> None:
        if self.next.kind == "directive" or self.next.text == ";":
            self.take()
            return
        declared = list(self._declarators())
        self.unit.outside += declared
        if self.next.text != "{" or not declared:
            self.expect(";")
            return
        outer, parameters = self.scope, self._parameters
        self.scope = outer | {each.name.text: each for each in parameters}
        self.unit.functions.append(Function(declared[0], parameters, self._statement()))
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
            elif text in _TAGS:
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
                    variable.value = self.assignment()
                yield variable
            if only_one or not self.takes(","):
                return

    def _declarator(self, base: str, span: tuple[int, int]) -> Variable | None:
        depth = 0
        while self.next.text in ("*", *_QUALIFIERS):
            depth += self.take().text == "*"
        name = self.take() if self.next.kind == "name" else None
        if name is None and self.next.text == "(":  # a pointer to a function or to an array
            self.skip_brackets()
        is_array, is_function = self.next.text == "[", self.next.text == "("
        if is_function:
            self._read_parameters()
        while self.next.text == "[":
            self.skip_brackets()
            depth += 1
        return Variable(name, Type(base, depth), span, self.last.end, is_array, is_function) if name else None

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
        outer = self.scope
        statement = Statement(self.next.text, self.next, outer)
        self._read_into(statement)
        statement.end = self.last.end
        statement.written = self.unit.source[statement.start : statement.end]
        for each in statement.inner:
            each.parent = statement
        if statement.kind != "declaration":
            self.scope = outer
        return statement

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
            statement.setup = self.expression_before(";")
            statement.value = self.expression_before(";")
            statement.step = self.expression_before(")")
        else:
            statement.value = self.expression_before(")")
        if statement.kind == "do":
            self.expect(";")
            return
        statement.head_end = self.last.end
        statement.inner = (self._body(),)
        if statement.kind == "if" and self.takes("else"):
            statement.otherwise = self.last
            statement.inner += (self._body(),)

    def _body(self) -> Statement:
        body = self._statement()
        if not body.is_action:
            raise Unreadable
        return body
