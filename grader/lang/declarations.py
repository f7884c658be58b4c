"""Reads declarations: of variables, parameters, members and functions."""

from collections.abc import Iterator

from grader.lang.expressions import ExpressionReader, Unreadable
from grader.lang.items import TAGS
from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, end_of_arguments
from grader.lang.tree import UNKNOWN, Expression, Type, Variable

_QUALIFIERS = (
    *("const", "static", "extern", "register", "volatile", "inline", "auto", "typedef", "restrict"),
    *("constexpr", "explicit", "friend", "virtual", "mutable", "typename"),
)
_BEFORE_A_NAME = ("*", "&", "&&")
_BEGIN_EXPRESSIONS = ("new", "delete", "throw")


class DeclarationReader(ExpressionReader):
    is_in_a_function = False
    """There `name(...)` declares an object with its values, unless types follow."""

    def begins_declaration(self) -> bool:
        first = self.next
        if first.text in _QUALIFIERS and first.text not in self.scope:
            return True
        if self.names_type(first):
            return self.peek(1).text not in ("::", "{") and (self.peek(1).text != "(" or self.peek(2).text == "*")
        if first.kind != "name" or first.text in self.scope or first.text in _BEGIN_EXPRESSIONS:
            return False
        start = self.at
        self.type_name()
        while self.next.text in ("*", "&"):
            self.take()
        is_named, self.at = self.next.kind == "name" or self.next.text == "~", start
        return is_named

    def declarators(self, only_one: bool = False) -> Iterator[Variable]:
        words, qualifiers = self._specifiers()
        base = " ".join(word.text for word in words) or ("" if "auto" in qualifiers else "int")
        span = (words[0].start, words[-1].end) if words else (self.next.start, self.next.start)
        while self.next.text not in (";", ",", ")"):
            variable = self._declarator(base, span)
            if variable and "typedef" in qualifiers:
                self.type_names.add(variable.name.text)
            elif variable:
                variable.is_static = not qualifiers.isdisjoint(("static", "constexpr"))
                variable.is_constant = not qualifiers.isdisjoint(("const", "constexpr"))
                variable.hides = self.scope.get(variable.name.text)
                self.scope = self.scope | {variable.name.text: variable}
                variable.value = None if variable.is_function else self._initial_value()
                if not base and variable.value and variable.name.kind:
                    variable.type = variable.value.type
                yield variable
            if only_one or not self.takes(","):
                return

    def _initial_value(self) -> Expression | None:
        if self.takes("="):
            return self.read_or_opaque(self.assignment, ",", ";", ")")
        return self.opaque_before(",", ";") if self.next.text in ("(", "{") else None

    def _specifiers(self) -> tuple[list[Token], set[str]]:
        """The words of a type, and its qualifiers."""
        words: list[Token] = []
        qualifiers = set()
        while self.next.kind == "name":
            text = self.next.text
            if text == "template" and (end := end_of_arguments(self.tokens, self.at + 1)):
                self.type_names.update(each.text for each in self.tokens[self.at + 1 : end] if each.text.istitle())
                self.at = end + 1
            elif text in _QUALIFIERS:
                qualifiers.add(self.take().text)
            elif text in TAGS or (text == "class" and self.peek(1).kind == "name"):
                words += self._tagged()
            elif text in (*TYPE_WORDS, "signed"):
                words.append(self.take())
            elif not words and "auto" not in qualifiers and (self.names_type(self.next) or self.begins_declaration()):
                words.append(self.type_name())
            else:
                break
        return words, qualifiers

    def _tagged(self) -> list[Token]:
        """The members of a struct outside the functions have been read before, as items of their own."""
        words = [self.take()]
        while self.next.kind == "name" and (len(words) == 1 or words[-1].text == "class"):
            words.append(self.take())
        if self.next.text == ":":
            self.opaque_before("{")
        if self.next.text == "{" and self.is_in_a_function and words[0].text != "enum":
            self._read_members()
        elif self.next.text == "{":
            self.skip_brackets()
        return words

    def _read_members(self) -> None:
        outer, members = self.scope, list[Variable]()
        self.expect("{")
        while not self.takes("}"):
            members += self.declarators()
            self.expect(";")
        self.scope = outer
        self.unit.members |= {each.name.text: (each, *members) for each in members}

    def _declarator(self, base: str, span: tuple[int, int]) -> Variable | None:
        marks = []
        while self.next.text in (*_BEFORE_A_NAME, *_QUALIFIERS):
            marks.append(self.take().text)
        if self.next.text == "[" and not base:  # `auto [one, other]` is not looked into
            bracket = self.next
            self.skip_brackets()
            return Variable(bracket, UNKNOWN, span, self.last.end, is_reference=True)
        name = self._declared_name()
        if name is None and self.next.text == "(":
            return self._bracketed_declarator(span)
        is_array, depth = self.next.text == "[", marks.count("*")
        is_function = self.next.text == "(" and self._begins_parameters()
        parameters = self.parameters() if is_function else ()
        while self.next.text == "[":
            self.skip_brackets()
            depth += 1
        if name is None:
            return None
        variable = Variable(name, Type(base, depth), span, self.last.end, is_array, is_function)
        variable.is_reference, variable.parameters = "&" in marks, parameters
        return variable

    def _declared_name(self) -> Token | None:
        """Without the class that may stand before it."""
        if self.next.kind != "name":
            return None
        name = self.take()
        while self.next.text in ("::", "<") and name.text != "operator" and not self.is_in_a_function:
            self.at = (end_of_arguments(self.tokens, self.at) or self.at - 1) + 1
            self.expect("::")
            name = self.take()
        if name.text == "operator" and not self.is_in_a_function and self.next.text not in (",", ";", ")"):
            self.take()
            while self.next.text != "(":
                self.take()
        return name

    def _begins_parameters(self) -> bool:
        first = self.peek(1)
        return not self.is_in_a_function or first.text == ")" or self.names_type(first)

    def _bracketed_declarator(self, span: tuple[int, int]) -> Variable | None:
        """A pointer to a function or to an array. Its type is left unknown."""
        start = self.at
        self.skip_brackets()
        names = (each for each in self.tokens[start : self.at] if each.kind == "name" and each.text not in KEYWORDS)
        name = next(names, None)
        while self.next.text in ("(", "["):
            self.skip_brackets()
        return Variable(name, UNKNOWN, span, self.last.end) if name else None

    def parameters(self) -> tuple[Variable, ...]:
        outer = self.scope
        parameters: list[Variable] = []
        self.expect("(")
        while not self.takes(")"):
            at = self.at
            if not (self.takes(".") or self.takes(",")):
                parameters += self.declarators(only_one=True)
            if self.at == at:
                raise Unreadable
        self.scope = outer
        return tuple(parameters)
