"""Which of the compiler's warnings matter."""

import re
from collections.abc import Collection, Sequence

from grader.lang.diagnostics import Diagnostic

_NEVER_TOLD = re.compile(
    r"-W(?:unused|comment|sign-compare|reorder|catch-value|write-strings)"
    r"|built-in function '\w+' declared as non-function"
)
_HARMLESS_WARNING = re.compile(r"misleading-indentation|parentheses|dangling-else|implicit-int$|-Wmain")
_BUILT_IN = re.compile(r"implicit declaration of built-in function '(\w+)'")
_UNDECLARED = re.compile(r"implicit declaration of (?:built-in )?function '(\w+)'")


def worth_telling(warnings: Sequence[Diagnostic]) -> list[Diagnostic]:
    return [each for each in warnings if not _NEVER_TOLD.search(f"{each.flag} {each.message}")]


def may_change_behaviour(warnings: Sequence[Diagnostic], own_functions: Collection[str]) -> bool:
    """Whether one is about code that may behave otherwise in another build."""
    doubtful = [each for each in worth_telling(warnings) if not _HARMLESS_WARNING.search(each.flag)]
    # Without a prototype, the compiler still knows its built-in functions, and refuses a misfit of the program's own.
    known = {found[1] for each in doubtful if (found := _BUILT_IN.search(each.message))}.union(own_functions)
    return any(not (found := _UNDECLARED.search(each.message)) or found[1] not in known for each in doubtful)
