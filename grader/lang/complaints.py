"""What a message of gcc's or clang's complains of, in plain words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.evidence import Evidence
from grader.lang.diagnostics import IN_THE_LIBRARY, Diagnostic


@dataclass(frozen=True)
class Known:
    """A kind of message, and what we say of it. A group in its pattern is the name that it is about, and fills `{}`."""

    kind: str
    pattern: str
    message: str
    hint: str = ""


ONLY_INLINE = Known(
    "only-inline",
    "",
    "`{}` is only `inline`, so the linker does not find it",
    "Write `static inline`, or leave `inline` out.",
)
ANY_ERROR = Known("compile-error", "", "it does not compile", "Mend this first error: later ones often follow from it.")
_ERRORS = (
    Known(
        "missing-semicolon",
        r"expected (?:'[,=]',? (?:or )?)*';'|expected initializer before",
        ANY_ERROR.message,
        ANY_ERROR.hint,
    ),
    Known(
        "undeclared-name",
        r"'([^']+)' undeclared|undeclared identifier '(\w+)'|'(\w+)' (?:was not|has not been) declared"
        r"|'(\w+)' is not a member of 'std'|no (?:member|template) named '(\w+)' in namespace 'std'",
        "`{}` is used but never declared",
        "Check its spelling, and declare it before this line.",
    ),
    Known(
        "unknown-type",
        r"unknown type name '(\w+)'|'(\w+)' (?:in namespace 'std' )?does not name a (?:template )?type"
        r"|'(?:std::)?(?:basic_)?(\w+)(?:<char>)? \w+' has (?:initializer but )?incomplete type"
        r"|no template named '(\w+)'|undefined template '(?:std::)?basic_(\w+)|undefined template '(\w+stream)'",
        "`{}` is not a known type",
        "Check its spelling and your #include lines. In C, bool needs <stdbool.h>.",
    ),
    Known(
        "no-main", r"undefined reference to 'main'", "there is no main function", "Every program starts at int main()."
    ),
    Known(
        "undefined-function",
        r"undefined reference to '([^']+)'",
        "`{}` is used but never defined",
        "Check its spelling, and that the function's body is in this file.",
    ),
    Known(
        "defined-twice",
        r"(?:redefinition|multiple definition) of '(\w+)'",
        "`{}` is defined twice",
        "Remove or rename one.",
    ),
    Known(
        "conflicting-types",
        r"conflicting types for '(\w+)'|(?:no declaration matches|ambiguating new declaration of) '[^(]*?(\w+)\("
        r"|out-of-line definition of '(\w+)' does not match",
        "`{}` does not match its prototype",
        "The prototype and the definition need the same types, and the prototype must come before the first call.",
    ),
    Known(
        "argument-count",
        r"too (?:few|many) arguments to function (?:'(?:[^(']*[ :*&])?(\w+)[(']|call)",
        "`{}` is called with the wrong number of arguments",
        "Compare the call with the function's prototype.",
    ),
    Known(
        "no-such-operator",
        r"no match for 'operator|invalid operands (?:of types .* to binary 'operator|to binary expression)",
        "this operator cannot be used on values of these types",
        "Check the type on each side of it. Printing takes <<, and reading >>.",
    ),
    Known(
        "no-such-call",
        r"no matching (?:member )?function for call to '(?:[^(]*::)?(\w+)",
        "`{}` cannot be called with these arguments",
        "Compare their number and their types with its parameters.",
    ),
    Known(
        "wrong-type",
        r"(?:cannot|could not) convert|invalid conversion from|no viable conversion|cannot bind|conversion from ",
        "a value has another type than is needed here",
        "Compare the two types in the message. 'a' is a char, and \"a\" a text.",
    ),
    Known(
        "no-such-member",
        r"has no member named '(\w+)'|no member named '(\w+)' in",
        "there is no member named `{}`",
        "Check its spelling against the struct or class.",
    ),
    Known(
        "private-member",
        r"(\w+)(?:\(.*\)(?: const)?)?' is (?:private within this context|a private member)",
        "`{}` is private",
        "Only the class's own methods can use it. In a class, all is private until `public:`.",
    ),
    Known(
        "not-const",
        r"discards qualifiers|but function is not marked const",
        "a method that may change its object is called on a constant one",
        "If the method changes nothing, write `const` after its parameters.",
    ),
    Known(
        "method-not-called",
        r"invalid use of (?:non-static )?member function|member function must be called",
        "a method is named, and not called",
        "A call needs its round brackets, even with no arguments.",
    ),
    Known(
        "declared-in-a-case",
        r"jump to case label|cannot jump from switch",
        "a variable is declared in one case of a switch, and the next case would skip that",
        "Put braces round the statements of that case.",
    ),
    Known("main-type", r"'(?:::)?main' must return 'int'", "main must return int", "Write `int main()`."),
    Known(
        "in-the-library",
        IN_THE_LIBRARY,
        IN_THE_LIBRARY,
        "A type of your own may lack what it needs, such as `<` for sorting, `==` for finding, or a plain constructor.",
    ),
    Known("missing-brace", r"at end of input|expected '}'", ANY_ERROR.message, ANY_ERROR.hint),
    Known(
        "open-quote",
        r"missing terminating",
        "a quote is never closed",
        "A string must end on the line where it begins.",
    ),
    Known(
        "no-such-header",
        r"(.+): No such file or directory|'(.+)' file not found",
        "the compiler cannot find the included file {}",
        "Check its spelling. A header of your own must be handed in too, with its name in quotes and not in < >.",
    ),
    Known(
        "forbidden-include",
        r": Permission denied",
        "it includes a file that is not part of the submission",
        "Include only standard headers and your own files.",
    ),
    Known("endless-include", r"nested (?:depth|too deeply)", "an #include never ends", "A file includes itself."),
    Known(
        "build-too-large",
        r"stopped at its limit",
        "the compiler was stopped: this takes too much time or memory to build",
        "Look for an #include or a macro that never ends, or a huge initialised array.",
    ),
)
_WARNINGS = (
    Known(
        "address-needed",
        r"argument of type '[^']*\*'.* has type '[^*']*'|type '[^']*\*' but the argument has type '[^*']*'",
        "an address is needed here: is an & missing?",
    ),
    Known("format-code", r"format '|format specifies|arguments for format", "a % code does not fit its argument"),
    Known(
        "gets",
        r"implicit declaration of function 'gets'|'gets' is deprecated",
        "gets is no longer C, since it cannot tell when the array is full: use fgets",
    ),
    Known(
        "undeclared-function",
        r"implicit declaration of function '(\w+)'",
        "`{}` is used before it is declared: add its #include or prototype",
    ),
    Known(
        "no-return",
        r"control reaches end|does not return a value|no return statement",
        "a function can end without returning a value",
    ),
    Known(
        "assignment-in-condition",
        r"assignment used as truth value|assignment as a condition",
        "a single = in a condition assigns; == compares",
    ),
    Known(
        "string-compared",
        r"between pointer and integer|comparison with string literal",
        "a string is compared with ==, or with a char",
    ),
    Known("main-type", r"return type of 'main'", "main should return int"),
    Known("misleading-indentation", r"does not guard", "the indentation suggests braces that are not there"),
    Known("no-effect", r"statement (?:with|has) no effect", "this statement does nothing"),
)
"""In both tables, the first pattern that fits a message gives its kind."""


@dataclass(frozen=True)
class Complaint(Evidence):
    """An error or a warning of the compiler's, with the name that it is about, if any."""

    known: Known
    name: str
    diagnostic: Diagnostic

    @property
    def kind(self) -> str:
        return self.known.kind

    @property
    def is_warning(self) -> bool:
        return self.known in _WARNINGS


def complaint_of(error: Diagnostic) -> Complaint:
    return _matching(error, _ERRORS) or Complaint(ANY_ERROR, "", error)


def known_warnings(diagnostics: Sequence[Diagnostic]) -> list[Complaint]:
    """The first warning of each kind that is listed here."""
    by_kind: dict[str, Complaint] = {}
    for diagnostic in diagnostics:
        if complaint := _matching(diagnostic, _WARNINGS):
            by_kind.setdefault(complaint.kind, complaint)
    return list(by_kind.values())


def _matching(diagnostic: Diagnostic, table: Sequence[Known]) -> Complaint | None:
    for known in table:
        if found := re.search(known.pattern, diagnostic.message):
            return Complaint(known, next(filter(None, found.groups()), ""), diagnostic)
    return None
