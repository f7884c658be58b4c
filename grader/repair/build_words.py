"""The words for a compiler's error whose cause an edit has borne out."""

from dataclasses import dataclass, replace

from grader.cases.excerpts import changed_lines
from grader.evidence import Evidence
from grader.lang.diagnostics import Diagnostic
from grader.lang.scanning import line_text
from grader.repair.cpp_errors import WORDS as OF_CPP
from grader.repair.mending import Mend
from grader.text import clipped, shorten, visible
from grader.words import Setting, Words, words_for

_CAUSES = {
    "missing-semicolon": ("a semicolon is missing", "It belongs at the end of a statement on this line."),
    "missing-comma": ("a comma is missing", "Commas part the arguments of a call, and the names in a declaration."),
    "missing-colon": ("a colon is missing", "Each `case` and `default` ends with one."),
    "other-mark": ("`{old}` stands where `{new}` is needed", ""),
    "member-mark": ("`{old}` stands where `{new}` is needed", "A struct takes a dot, and a pointer to one an arrow."),
    "stray-semicolon": ("a semicolon stands where none belongs", "It ends the statement too early."),
    "stray-token": ("`{old}` stands where it does not belong", ""),
    "commas-in-for": ("the three parts of a `for` need semicolons between them, not commas", ""),
    "short-for": ("a `for` needs two semicolons, even if a part is empty", ""),
    "missing-bracket": ("a `{new}` is missing", "Count the brackets of this statement."),
    "stray-bracket": ("a `{old}` has no partner", "Count the brackets of this statement."),
    "condition-without-brackets": ("the whole condition of `{old}` must stand in round brackets", ""),
    "missing-brace": ("a closing }} is missing", "It seems to belong after this line."),
    "unopened-brace": ("an opening {{ is missing", "It seems to belong at the end of this line."),
    "stray-brace": ("a }} has no partner", ""),
    "if-without-braces": (
        "this `if` has several statements before its `else`, and no braces",
        "Without braces only the first statement belongs to the `if`, and the `else` is left alone.",
    ),
    "else-with-condition": ("else takes no condition", "Write `else if (...)`, or leave the condition out."),
    "open-quote": ("a quote is never closed", "A string must end on the line where it begins."),
    "unopened-quote": ("an opening quote is missing", ""),
    "miswritten-operator": ("`{old}` is no operator", "Write `{new}`."),
    "assignment-for-comparison": ("a single = in a condition assigns; == compares", ""),
    "open-comment": ("a comment is never closed", "Without its */, the code below it is part of the comment."),
    "hash-comment": ("a comment begins with //, not #", ""),
    "missing-times": ("a * is missing", "Every multiplication needs its sign."),
    "untyped-parameter": ("the parameter `{old}` has no type", "Each parameter needs its own."),
    "windows-only": ("`{old}` comes with some compilers for Windows, and is not available here", ""),
    "missing-hash": ("`{old}` needs a # before it", ""),
    "malformed-include": ("this #include is not well formed", "Write `{new}`."),
    "marks-in-define": (
        "the #define of `{old}` must have no = and no semicolon",
        "They would become part of its value.",
    ),
    "misspelt-header": ("there is no header {old}", "Did you mean {new}?"),
    "missing-include": ("`{old}` needs #include <{new}>", "Add that at the top of the file."),
    "misspelt-name": (
        "`{old}` is not known: did you mean `{new}`?",
        "Check it letter by letter, and its capitals too.",
    ),
    "undeclared-name": ("`{old}` is used but never declared", "Declare it before this line."),
    "declared-again": ("`{old}` is declared a second time", "To give it a new value, leave out the type."),
    "missing-prototype": ("`{old}` is called before it is declared", "Put its prototype above the first function."),
    "conflicting-types": ("`{old}` does not match its prototype", "The two need the same types."),
    "pasted-character": (
        "it has a character that the compiler does not know",
        "It comes from pasting. Type this line again.",
    ),
    "curly-quotes": ("it has curly quotes where straight ones are needed", "Type each \" and ' again in your editor."),
}
"""A message and a hint for each kind of edit."""


@dataclass(frozen=True)
class Mended(Evidence):
    """Edits that took the compiler past its first error. The first one is the cause."""

    mend: Mend
    error: Diagnostic
    told_as: Evidence | None = None
    """Other evidence for that same cause, whose words say more."""


@words_for.register
def _mended(evidence: Mended, setting: Setting) -> Words:
    mend, first = evidence.mend, evidence.mend.edits[0]
    if evidence.told_as:
        words = words_for(evidence.told_as, setting)
    else:
        names = {"old": shorten(visible(first.old), 60), "new": shorten(visible(first.new), 60)}
        message, hint = (text.format(**names) for text in (_CAUSES | OF_CPP)[first.kind])
        code = line_text(setting.sources, first.file, first.line).strip()
        words = Words(message, hint, clipped(f"{code}\nerror: {evidence.error.message}"))
    if not mend.builds:
        hint = f"{words.hint} The compiler then finds a further error.".strip()
        return replace(words, hint=hint, look="it does not compile, so it earns nothing")
    includes = [f"+ #include <{edit.header}>" for edit in mend.edits if edit.header]
    edit = clipped("\n".join((*includes, *changed_lines(setting.sources, mend.sources))), most_lines=24)
    return replace(words, edit=edit, look="it does not compile, but a repaired copy does")
