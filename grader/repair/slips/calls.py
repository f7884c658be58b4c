"""Slips in what is handed to a function: a copy where the variable itself is meant, or the wrong name of a file."""

import re
from collections.abc import Iterator

from grader.lang.literals import quoted, text_in
from grader.lang.tree import Expression, FunctionTree
from grader.repair.edits import Edit
from grader.repair.slips.site import Site, in_place_of, targets_in

WORDS = {
    "changes-a-copy": (
        "a function changes only its own copies",
        "`{old}` gets the values of these variables. To change the variables, it needs their addresses, or references.",
    ),
    "file-name": (
        "a file is opened under the wrong name",
        "There is no file {old}. Capitals count, and the file lies in the folder that the program runs in.",
    ),
}


def call_edits(site: Site) -> Iterator[Edit]:
    call = site.statement.value
    if site.statement.kind == "expression" and call:
        for function in (each for each in site.unit.functions if each.declared.name.text == call.called):
            yield from _done_in_place(site, call, function)
    for name in (part.parts[1] for part in site.parts if part.called == "fopen" and len(part.parts) > 1):
        if name.kind == "text" and (written := text_in(site.text(name))) not in site.clues.file_names:
            for other in site.clues.file_names:
                is_meant = re.sub(r"\W", "", written.casefold()).endswith(re.sub(r"\W", "", other.casefold())[1:])
                yield site.replacing(name, quoted(other), "file-name", 0.3 if is_meant else 0.9)


def _done_in_place(site: Site, call: Expression, function: FunctionTree) -> Iterator[Edit]:
    """The function's body takes the place of its call, and so works on the caller's variables."""
    body, arguments = function.body, call.parts[1:]
    names = dict(zip(function.parameters, map(site.text, arguments), strict=False))
    changes_a_copy = any(each in names and each.type.is_number and not each.is_reference for each in targets_in(body))
    is_plain = len(names) == len(function.parameters) and all(each.kind in ("name", "index") for each in arguments)
    if changes_a_copy and is_plain and not any(each.kind == "return" for each in body.walk()):
        text = site.unit.code[body.start : body.end]
        for part in sorted((each for each in body.parts() if each.variable in names), key=lambda each: -each.start):
            assert part.variable is not None
            text = text[: part.start - body.start] + names[part.variable] + text[part.end - body.start :]
        on_one_line = " ".join(line.strip() for line in text.split("\n"))
        yield site.edit("changes-a-copy", 0.6, in_place_of(site.statement, on_one_line), old=call.called)
