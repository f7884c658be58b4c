"""Finds a spec, reads it, and checks what its keys say about each other."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.errors import InputError, SpecError, suggest
from grader.lang.languages import LANGUAGES, C, language_of
from grader.lang.suffixes import is_source, is_unit
from grader.spec import answers, keys, terms
from grader.spec.cases import existing_path, read_case, read_pairs
from grader.spec.inputs import read_bounds
from grader.spec.marking import read_late_policy, read_rubric
from grader.spec.shapes import Fields
from grader.spec.supplied import read_supplied
from grader.spec.values import (
    Bonus,
    Call,
    Case,
    Distribution,
    FactKind,
    Function,
    Hidden,
    KnownClaim,
    Limits,
    Meaning,
    Program,
    Spec,
    Tell,
    Terms,
    Wording,
)
from grader.spec.yamlfile import Node, read_yaml

_PROGRAM_KEYS_WITH_FIELDS = (
    "points",
    "sources",
    "also_named",
    "supplied",
    "flags",
    "piped",
    "scratch",
    "meaning",
    "tolerance",
    "requires",
    "cases",
    "cases_from",
    "inputs",
    "distributions",
    "stderr",
    *terms.KEYS,
)


def bundled_specs() -> dict[str, Path]:
    """The specs that come with the grader, by name."""
    package = Path(__file__).parent.parent
    is_installed = (package / "bundled").is_dir()
    folder = package / "bundled" / "specs" if is_installed else package.parent / "specs"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def find_spec(name_or_file: str) -> Path:
    """The file that is meant by a path, by a bundled spec's name, or by a folder with one spec in it."""
    path = Path(name_or_file)
    bundled = bundled_specs()
    if name_or_file in bundled and not path.is_file():
        return bundled[name_or_file]
    if path.is_dir():
        inside = [each for each in path.glob("*.y*ml") if not each.name.endswith(answers.FILE)]
        if len(inside) == 1:
            return inside[0]
    if not path.is_file():
        raise SpecError(f"there is no spec `{name_or_file}`", suggest(name_or_file, bundled))
    return path


def load_spec(name_or_file: str) -> Spec:
    """Finds, reads and validates a spec. Whatever is wrong with it raises `SpecError`."""
    path = find_spec(name_or_file)
    try:
        top = keys.SPEC.read(read_yaml(path, "spec"), "the spec")
        return _spec(top, path)
    except InputError as error:
        raise SpecError(error.message, error.hint) from error


def _spec(top: Fields, path: Path) -> Spec:
    if not top["programs"]:
        raise top.at("programs").fault("the spec has no programs")
    hidden = dict(top.get("hidden", {}))
    if secret := os.environ.get("GRADE_SECRET"):
        hidden["secret"] = secret
    commands = top.get("commands", {})
    name = top.get("name", path.stem)
    return Spec(
        name=name,
        title=top.get("title", name),
        programs=tuple(_program(name, fields, top) for name, fields in top["programs"].items()),
        limits=Limits(**top.get("limits", {})),
        format=top.get("format", "normal"),
        deductions=dict(top.get("deductions", {})),
        hidden=Hidden(**hidden),
        tell=Tell(**top.get("tell", {})),
        rubric=read_rubric(top),
        late=read_late_policy(top),
        answers=answers.answers_in(answers.read_rows(answers.file_beside(path))),
        compiler=top.get("compiler", ""),
        states_time_limit="cpu_seconds" in top.get("limits", {}),
        bonus=_bonus(top) if "bonus" in top else None,
        path=path,
        reference=_optional_path(top, "reference"),
        model=_optional_path(top, "model"),
        examples=_optional_path(top, "examples"),
        commands={word: existing_path(target, commands.at(word)) for word, target in commands.items()},
    )


def _program(name: str, fields: Fields, top: Fields) -> Program:
    """One entry of `programs`. `top` is the whole spec, from which it takes defaults and functions."""
    own_terms = terms.read_terms(fields, Terms(keeps_errors_apart=fields.get("stderr") == "required"))
    cases = _cases(name, fields, own_terms, has_reference="reference" in top, has_model="model" in top)
    languages = [LANGUAGES[key] for key in top.get("languages", ())]
    sources = fields.get("sources", (name + (languages[0] if languages else C).suffix,))
    if not sources or not all(is_source(source) for source in sources):
        raise fields.at("sources").fault("`sources` must name one or more .c, .cpp or .h files")
    if languages and any(map(is_unit, sources)) and language_of(sources) not in languages:
        raise fields.at("sources").fault(f"these are {language_of(sources).title}, which `languages` does not name")
    supplied = read_supplied(fields, sources, _optional_path(top, "model"))
    if dict(supplied).keys() >= set(sources):
        raise fields.at("sources").fault("every source is supplied, so students would have nothing to write")
    meaning = _meaning(fields.get("meaning", top.get("meaning", "results")), fields.get("tolerance", 0))
    functions = tuple(_function(word, top, fields.at("requires")) for word in fields.get("requires", ()))
    return Program(
        name=name,
        points=fields["points"],
        sources=sources,
        also_named=fields.get("also_named", ()),
        supplied=supplied,
        flags=fields.get("flags", ()),
        piped=fields.get("piped", False),
        scratch=fields.get("scratch", False) or any(case.files or case.writes for case in cases),
        meaning=meaning,
        functions=functions,
        cases=cases,
        distributions=tuple(
            _distribution(word, check, meaning, functions) for word, check in fields.get("distributions", {}).items()
        ),
        terms=own_terms,
        bounds=read_bounds(fields, cases, own_terms) if "inputs" in fields else None,
        other_keys=_other_keys(fields) | ({"languages": [each.key for each in languages]} if languages else {}),
    )


def _cases(name: str, fields: Fields, own_terms: Terms, has_reference: bool, has_model: bool) -> tuple[Case, ...]:
    """A program's written cases, and then those of its `cases_from` folder."""
    piped = fields.get("piped", False)
    written = fields.get("cases", ())
    can_be_supplied = has_reference or has_model
    cases = tuple(read_case(case, number, piped, can_be_supplied, own_terms) for number, case in enumerate(written, 1))
    for case, keys_of_case in zip(cases, written, strict=True):
        if case.code and case.expected is None and not has_model:
            raise keys_of_case.at("code").fault(
                "this `code` has no `transcript`", "add one, or give the spec a `model`"
            )
    if folder := _optional_path(fields, "cases_from"):
        pairs = read_pairs(folder, fields.at("cases_from"), has_model)
        cases += tuple(replace(case, terms=own_terms) for case in pairs)
    if "inputs" in fields and not has_model:
        raise fields.at("inputs").fault("`inputs` needs a `model`, whose branches the cases are to reach")
    if not (cases or has_reference or "inputs" in fields or fields.get("distributions")):
        raise fields.node.fault(f"`{name}` has no cases", "add `cases`, `cases_from`, `inputs` or `distributions`")
    return cases


def _other_keys(fields: Fields) -> dict[str, Any]:
    """The keys of a program that `Program` has no field for."""
    others = {key: value for key, value in fields.items() if key not in _PROGRAM_KEYS_WITH_FIELDS}
    # The trip through JSON turns tuples and `Fields` into plain lists and dicts.
    return dict(json.loads(json.dumps(others)))


def _meaning(value: str | Fields, tolerance: float) -> Meaning:
    """A `meaning`, which is either the name of a mode or a set of facts."""
    if isinstance(value, str):
        return Meaning(value, (), tolerance)
    kinds: list[FactKind] = []
    for name, fact in value.items():
        kinds.append(_fact_kind(name, fact, earlier=[kind.name for kind in kinds]))
    if not kinds:
        raise value.node.fault("`meaning` declares no facts, so nothing could be wrong")
    return Meaning("facts", tuple(kinds), tolerance)


def _fact_kind(name: str, fact: Fields, earlier: list[str]) -> FactKind:
    texts_by_label = fact["says"] if isinstance(fact["says"], dict) else {"": fact["says"]}
    wordings = tuple(Wording(label, text) for label, texts in texts_by_label.items() for text in texts)
    if not wordings or not all(re.search(r"\w", wording.text) for wording in wordings):
        raise fact.at("says").fault("each wording needs a word or a `{number}`")
    if "after" in fact and fact["after"] not in earlier:
        raise fact.at("after").fault("`after` must name an earlier fact", suggest(fact["after"], earlier))
    return FactKind(name, wordings, fact.get("after"))


def _function(name: str, top: Fields, where: Node) -> Function:
    declared = top.get("functions", {})
    if name not in declared:
        raise where.fault(f"`{name}` is not under the spec's `functions`", suggest(name, declared))
    calls = tuple(_call(call) for call in declared[name].get("calls", ()))
    return Function(name, declared[name].get("contract", ""), calls)


def _call(fields: Fields) -> Call:
    return Call(
        args=fields.get("args", ()),
        rand=fields.get("rand", ()),
        returns=fields["returns"],
        meaning=fields.get("meaning", ""),
        line=fields.node.line,
    )


def _distribution(name: str, fields: Fields, meaning: Meaning, functions: tuple[Function, ...]) -> Distribution:
    known = _gatherable_values(meaning, functions)
    if fields["value"] not in known:
        raise fields.at("value").fault(
            "`value` must name a field of a fact or a required function", suggest(fields["value"], known)
        )
    weights = tuple(sorted((int(value), weight) for value, weight in fields["expected"].items() if weight))
    if len(weights) < 2:
        raise fields.at("expected").fault("`expected` needs two or more values with a weight above 0")
    return Distribution(
        name=name,
        value=fields["value"],
        typed=fields.get("input", ()),
        runs=fields["runs"],
        per_run=fields.get("per_run", 1),
        weights=weights,
    )


def _gatherable_values(meaning: Meaning, functions: tuple[Function, ...]) -> list[str]:
    """All that a distribution's `value` may be: each `function()` and each `fact.field`."""
    values = [f"{function.name}()" for function in functions]
    for kind in meaning.kinds:
        for field in re.findall(r"\{(\w+)\}", kind.wordings[0].text):
            values.append(f"{kind.name}.{field}")
    return values


def _bonus(top: Fields) -> Bonus:
    fields = top["bonus"]
    if fields["program"] not in top["programs"]:
        raise fields.at("program").fault("there is no such program", suggest(fields["program"], top["programs"]))
    if "reference" not in top:
        raise fields.node.fault("a bonus needs a `reference` to settle its claims")
    known = tuple(KnownClaim(claim["seed"], claim["count"], claim.node.line) for claim in fields.get("known", ()))
    return Bonus(fields["program"], fields.get("points", 0), known)


def _optional_path(fields: Fields, key: str) -> Path | None:
    return existing_path(fields[key], fields.at(key)) if key in fields else None
