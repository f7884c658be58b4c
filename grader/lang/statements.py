"""Reads a file that builds into a tree. What it cannot read costs one statement at the most, which is then not edited.

An edit is a change of the student's own text, so the source is read as it stands, with its macros unexpanded.
pycparser needs preprocessed text and knows no ends of nodes. tree-sitter is compiled for each platform, so with it the
kit could not be one file that runs wherever Python does.
"""

import contextlib
import re
from collections.abc import Sequence

from grader.lang.declarations import DeclarationReader
from grader.lang.expressions import Unreadable, type_of_constant
from grader.lang.items import Item, class_named_in, items_in, name_in_head
from grader.lang.languages import CPP, written_in
from grader.lang.preprocessing import with_marks_for_macros
from grader.lang.scanning import without_comments
from grader.lang.tokens import KEYWORDS, Token, closing_of, tokens_of
from grader.lang.tree import UNKNOWN, Expression, FunctionTree, Macro, Scope, Statement, Type, Unit, Variable

_BEGIN_STATEMENTS = ("if", "for", "while", "do", "switch", "return")
_CONSTANT = r"-?\d[\d.]*|'(?:\\.|[^'])'"
_MACRO = re.compile(rf"\s*#\s*define\s+(\w+)\s+({_CONSTANT})\s*")


def parse(file: str, source: str, headers: Sequence[str] = ()) -> Unit:
    """`headers` are the texts of those that it may include, from which only macros and classes are taken."""
    unit = Unit(file, source, without_comments(source))
    tokens = list(with_marks_for_macros(tokens_of(source), headers, written_in(file, source) is CPP))
    for token in tokens:
        if token.kind == "directive" and (macro := _MACRO.fullmatch(token.text)):
            unit.macros[macro[1]] = Macro(macro[2], token.start + macro.start(2), token.line)
    for header in (each for each in headers if each != source):
        included = Unit("", header, without_comments(header), members=unit.members, classes=unit.classes)
        _Reader(included, tokens_of(header)).read_classes()
    reader = _Reader(unit, tokens)
    for item in reader.read_classes():
        reader.read_item(item)
    return unit


class _Reader(DeclarationReader):
    def read_classes(self) -> list[Item]:
        """Reads all members first, since a method may use those below it. Returns the items of the file."""
        items = items_in(self.tokens)
        self.type_names.update(self.unit.classes, (item.owner for item in items if item.owner))
        members: list[Variable] = []
        for item, following in zip(items, [*items[1:], None], strict=False):
            if item.owner:
                self.scope = {}
                members += self._declared_in(item)
            if item.owner and (following is None or following.owner != item.owner):
                self.unit.classes[item.owner] = self._scope_of(item.owner) | {each.name.text: each for each in members}
                data = [each for each in members if not each.is_function]
                self.unit.members |= {each.name.text: (each, *data) for each in data}
                members = []
        self.scope = {}
        return items

    def read_item(self, item: Item) -> None:
        outer = self.scope
        declared = self._declared_in(item)
        if item.body == item.end:
            self.scope = outer if item.owner else self.scope
            for variable in () if item.owner else declared:
                self._note_global(variable)
            return
        head = self.tokens[item.start : item.body]
        first = self.tokens[item.start]
        function = declared[0] if declared else Variable(first, UNKNOWN, (first.start, first.start), first.end)
        function.is_function = True
        owner = item.owner or class_named_in(head, function.name)
        outer = outer if owner else self.scope
        self.unit.outside.append(function)
        self.scope = outer | self._scope_of(owner)
        for parameter in function.parameters:
            parameter.hides = self.scope.get(parameter.name.text)
        self.scope |= {each.name.text: each for each in function.parameters}
        self.at, self.is_in_a_function = item.body, True
        body = self._statement()
        if all(token.text != "constexpr" for token in head):  # it may be run by the compiler, which can take no edits
            self.unit.functions.append(FunctionTree(function, function.parameters, body, owner))
        self.scope, self.is_in_a_function = outer, False

    def _scope_of(self, owner: str) -> Scope:
        return {name: each for name, each in self.unit.classes.get(owner, {}).items() if name != owner}

    def _declared_in(self, item: Item) -> list[Variable]:
        self.at, self.limit = item.start, item.end
        outer, head = self.scope, self.tokens[item.start : item.body]
        name = name_in_head(head)
        with contextlib.suppress(Unreadable, RecursionError):
            if name and name.text.lstrip("~") == (item.owner or class_named_in(head, name)):
                return [self._constructor(name)]
            return list(self.declarators(only_one=item.body < item.end))
        self.scope = outer
        return []

    def _constructor(self, name: Token) -> Variable:
        """Reads the head of a constructor or destructor."""
        while self.take().start < name.start:
            pass
        span = (name.start, name.start)
        return Variable(name, Type("void"), span, name.end, is_function=True, parameters=self.parameters())

    def _note_global(self, variable: Variable) -> None:
        """A constant with a plain value serves as a #define does, and is edited like one."""
        self.unit.outside.append(variable)
        value = variable.value
        text = self.unit.text_of(value) if value else ""
        is_plain = variable.is_constant and variable.type.is_number and re.fullmatch(_CONSTANT, text)
        if value and is_plain and type_of_constant(text).is_floating == variable.type.is_floating:
            self.unit.macros[variable.name.text] = Macro(text, value.start, value.mark.line)
            self.scope = {name: each for name, each in self.scope.items() if each is not variable}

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
            while word == "try" and self.takes("catch"):
                self.skip_brackets()
                statement.inner += (self._body(),)
        else:
            self._read_simple(statement)

    def _read_simple(self, statement: Statement) -> None:
        if self.next.text in ("return", "break", "continue", "goto"):
            self.take()
        elif self.next.text == "using" and self.peek(1).kind == "name":
            raise Unreadable
        elif self.begins_declaration():
            statement.kind, statement.declared = "declaration", tuple(self.declarators())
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
            self._read_head_of_for(statement)
        elif self.begins_declaration():
            raise Unreadable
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

    def _read_head_of_for(self, statement: Statement) -> None:
        if self.begins_declaration():
            statement.declared = tuple(self.declarators())
            statement.scope = self.scope
        if statement.declared and self.takes(":"):
            element, held = statement.declared[0], self.read_or_opaque(self.expression, ")")
            element.value = Expression("opaque", held.start, held.end, held.mark)
            element.type = element.type if element.type.base or not element.name.kind else held.type.element
            self.expect(")")
            return
        statement.setup = self._part_of_head(";")
        statement.value = self._part_of_head(";")
        statement.step = self._part_of_head(")")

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
