"""The global variables of a program: those that its build can write to, and that it declares outside its functions."""

import re
from dataclasses import dataclass

from grader.cases.excerpts import quoted_line
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Files, Place
from grader.lang.outline import outline_of
from grader.lang.scanning import lines_matching, without_comments
from grader.run.symbols import variables_in
from grader.text import visible
from grader.words import Setting, Words, words_for

_OF_THE_COMPILER = re.compile(r"_[_A-Z].*|.*\..*")
"""Names that C reserves, and those that the compiler makes up for a static variable inside a function."""
_MOST_NAMED = 5


@dataclass(frozen=True)
class Globals(Evidence):
    names: tuple[str, ...]
    place: Place | None


def global_variables(subject: Subject, runs: Runs) -> Globals | None:
    assert runs.judged.module is not None
    of_the_teacher = {name for _, text in subject.program.supplied for name in outline_of(text).variables}
    names = [name for name in variables_in(runs.judged.module) - of_the_teacher if not _OF_THE_COMPILER.fullmatch(name)]
    places = {name: _place_of(name, subject.sources) for name in names if not _is_a_table(name, subject.sources)}
    own = sorted((place, name) for name, place in places.items() if place)
    return Globals(tuple(name for _, name in own), own[0][0]) if own else None


def _place_of(name: str, sources: Files) -> Place | None:
    """Its declaration; or, if a macro declares it, the first line that names it."""
    for file, text in sources:
        if definition := outline_of(text).defined.get(name):
            return file, definition.name.line
    return next(iter(lines_matching(sources, rf"\b{re.escape(name)}\b")), None)


def _is_a_table(name: str, sources: Files) -> bool:
    """Whether it is meant as a constant, as `const char *days[] = {...}` is, though its pointers could be changed."""
    definitions = (outline_of(text).defined.get(name) for _, text in sources)
    constants = [each for each in definitions if each and (each.has("const") or each.has("constexpr"))]
    if any(not each.has("*") for each in constants):  # its constructor writes to it, and nothing else can
        return True
    if not any(each.has("=") for each in constants):
        return False
    target = rf"(?<![.\w])(?<!->){re.escape(name)}\b(?:\s*\[[^]]*\])*"
    changing = re.compile(rf"{target}\s*(?:[-+]?=(?!=)|\+\+|--)|(?:\+\+|--|(?<!&)&)\s*{target}")
    return sum(len(changing.findall(without_comments(text, strings_too=True))) for _, text in sources) <= 1


@words_for.register
def _globals(evidence: Globals, setting: Setting) -> Words:
    first, *others = (f"`{visible(name)}`" for name in evidence.names[:_MOST_NAMED])
    hint = "The assignment allows none. Declare it inside a function, and pass it to those that need it."
    more = f" The same goes for {', '.join(others)}." if others else ""
    quote = quoted_line(setting.sources, evidence.place)
    return Words(f"{first} is a global variable", hint + more, quote)
