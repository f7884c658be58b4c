"""Where a program uses a banned function or keyword.

The preprocessor's output is what counts, so comments, strings and macros fool nothing. The built program would not
do: the compiler turns `printf` into `puts`, and `strlen("abc")` into 3. A function of the student's own is not the
library's, whatever its name.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from grader.cases.excerpts import quoted_line
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Files, Place
from grader.lang.library import HEADER_IN_STD, HEADER_OF
from grader.lang.outline import calls_in, outline_in, outline_of
from grader.lang.tokens import CPP_KEYWORDS, KEYWORDS, TYPE_WORDS, Token, tokens_of
from grader.run.expansion import expanded
from grader.run.symbols import imports_of
from grader.words import Setting, Words, words_for

_BUILT_IN = "__builtin_"
_JOINS_WORDS = re.compile(r"##|%:%:|\w\\\n")
_BEFORE_A_VALUE = ("=", "(", ",", "{", "&", "?", ":", "return")


@dataclass(frozen=True)
class Used(Evidence):
    first_uses: tuple[tuple[str, Place], ...]

    @property
    def place(self) -> Place:
        return self.first_uses[0][1]


def banned_uses(banned: Collection[str], subject: Subject, runs: Runs) -> Used | None:
    assert runs.judged.module is not None
    own_files = dict(subject.sources)
    own_functions = {name for text in own_files.values() for name in outline_of(text).functions}
    own_functions &= runs.judged.functions.keys()
    of_std = {name for text in own_files.values() for name in re.findall(r"\bstd\s*::\s*(\w+)", text)}
    names = set(banned) - (own_functions - of_std)
    skips_main = not subject.program.runs_main
    if not any(_may_use(names, text, skips_main) for text in own_files.values()):
        return None
    files: Files = tuple(
        file for file in expanded(subject.builder, subject.job, runs.judged, names) if file[0] in own_files
    )
    imported = names & imports_of(runs.judged.module)
    first_uses: dict[str, Place] = {}
    for file, text in files:
        for token in _uses(_counted_tokens(text, skips_main), names, imported, own_functions):
            first_uses.setdefault(token.text.removeprefix(_BUILT_IN), (file, token.line))
    return Used(tuple(first_uses.items())) if first_uses else None


def _may_use(names: Collection[str], source: str, skips_main: bool) -> bool:
    """If not, the preprocessor need not be asked."""
    code = " ".join(token.text for token in _counted_tokens(source, skips_main) if token.kind != "text")
    return bool(_JOINS_WORDS.search(source)) or any(re.search(rf"(?:\b|{_BUILT_IN}){name}\b", code) for name in names)


def _counted_tokens(source: str, skips_main: bool) -> list[Token]:
    """A `main` that is not run is the student's own business."""
    tokens = tokens_of(source)
    main = outline_of(source).functions.get("main") if skips_main else None
    skipped = range(main.body[0].start, main.body[-1].end) if main else range(0)
    return [token for token in tokens if token.start not in skipped]


def _uses(
    tokens: Sequence[Token], names: Collection[str], imported: Collection[str], own: Collection[str]
) -> Iterator[Token]:
    calls = {call for function in outline_in(tokens).every_function for call in calls_in(function.body)}
    neighbours = list(zip(tokens, tokens[1:], tokens[2:], [*tokens[3:], None], strict=False))
    variables = {
        token.text for before, token, after, _ in neighbours if before.text in TYPE_WORDS and after.text != "("
    }
    for before, token, after, next_after in neighbours:
        name = token.text.removeprefix(_BUILT_IN)
        if name not in names or (name in own and before.text != "::"):
            continue
        is_called_in_brackets = (before.text, after.text) == ("(", ")") and next_after and next_after.text == "("
        is_passed_on = name in imported and name not in variables and before.text in _BEFORE_A_VALUE
        is_called = token in calls or is_called_in_brackets
        is_of_cpp = name not in variables and _is_used_as_in_cpp(before, name, after)
        if name in KEYWORDS or is_called or is_passed_on or is_of_cpp:
            yield token


def _is_used_as_in_cpp(before: Token, name: str, after: Token) -> bool:
    """As a type or an object of the library, as one of its methods, or as a keyword that C lacks."""
    is_a_member = before.text in (".", "->")
    is_in_std = name in HEADER_IN_STD and not is_a_member and (before.text == "::" or after.text == "<")
    is_a_keyword = name in CPP_KEYWORDS and not is_a_member and (bool(after.kind) or after.text == "{")
    return is_in_std or is_a_keyword or (is_a_member and after.text == "(" and name not in HEADER_OF)


@words_for.register
def _used(evidence: Used, setting: Setting) -> Words:
    (name, place), *others = evidence.first_uses
    hint = "The assignment asks you to do without it."
    if others:
        hint += f" The same goes for {', '.join(f'`{other}` ({file}:{line})' for other, (file, line) in others[:5])}."
    return Words(f"it uses `{name}`, which is not allowed here", hint, quoted_line(setting.sources, place))
