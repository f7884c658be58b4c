"""Finds a spec, reads it, and checks what its keys say about each other."""

import json
import os
import re
from pathlib import Path

from grader.errors import InputError, SpecError, suggest
from grader.spec import keys
from grader.spec.cases import read_case, read_pairs, read_text
from grader.spec.shapes import Fields
from grader.spec.values import (
    Bonus,
    Call,
    Distribution,
    FactKind,
    Function,
    Hidden,
    KnownClaim,
    Limits,
    Meaning,
    Program,
    Spec,
    Wording,
)
from grader.spec.yamlfile import Node, read_yaml

_PROGRAM_KEYS_WITH_FIELDS = (
    *("points", "sources", "also_named", "supplied", "flags", "piped", "scratch", "meaning", "tolerance"),
    *("requires", "cases", "cases_from", "distributions"),
)


def bundled_specs() -> dict[str, Path]:
    package = Path(__file__).parent.parent
    folder = package / "bundled" / "specs" if (package / "bundled").is_dir() else package.parent / "specs"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def find_spec(name_or_file: str) -> Path:
    path, bundled = Path(name_or_file), bundled_specs()
    if name_or_file in bundled and not path.is_file():
        return bundled[name_or_file]
    if path.is_dir() and len(inside := list(path.glob("*.y*ml"))) == 1:
        return inside[0]
    if not path.is_file():
        raise SpecError(f"there is no spec `{name_or_file}`", suggest(name_or_file, bundled))
    return path


def load_spec(name_or_file: str) -> Spec:
    path = find_spec(name_or_file)
    try:
        return _spec(keys.SPEC.read(read_yaml(path, "spec"), "the spec"), path)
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
        bonus=_bonus(top) if "bonus" in top else None,
        path=path,
        reference=_optional_path(top, "reference"),
        model=_optional_path(top, "model"),
        examples=_optional_path(top, "examples"),
        commands={word: _path(target, commands.at(word)) for word, target in commands.items()},
    )


def _program(name: str, fields: Fields, top: Fields) -> Program:
    piped = fields.get("piped", False)
    cases = tuple(
        read_case(case, number, piped, "reference" in top) for number, case in enumerate(fields.get("cases", ()), 1)
    )
    if folder := _optional_path(fields, "cases_from"):
        cases += read_pairs(folder, fields.at("cases_from"))
    if not (cases or "reference" in top or fields.get("distributions")):
        raise fields.node.fault(f"`{name}` has no cases", "add `cases`, `cases_from` or `distributions`")
    sources = fields.get("sources", (f"{name}.c",))
    if not sources or not all(source.endswith((".c", ".h")) for source in sources):
        raise fields.at("sources").fault("`sources` must name one or more .c or .h files")
    supplied = [_path(target, fields.at("supplied")) for target in fields.get("supplied", ())]
    if both := [path.name for path in supplied if path.name in sources]:
        raise fields.at("supplied").fault(f"{both[0]} is both supplied and one of the student's `sources`")
    meaning = _meaning(fields.get("meaning", top.get("meaning", "words")), fields.get("tolerance", 0))
    functions = tuple(_function(word, top, fields.at("requires")) for word in fields.get("requires", ()))
    return Program(
        name=name,
        points=fields["points"],
        sources=sources,
        also_named=fields.get("also_named", ()),
        supplied=tuple((path.name, read_text(path)) for path in supplied),
        flags=fields.get("flags", ()),
        piped=piped,
        scratch=fields.get("scratch", False) or any(case.files or case.writes for case in cases),
        meaning=meaning,
        functions=functions,
        cases=cases,
        distributions=tuple(
            _distribution(word, check, meaning, functions) for word, check in fields.get("distributions", {}).items()
        ),
        other_keys=json.loads(json.dumps({key: fields[key] for key in fields if key not in _PROGRAM_KEYS_WITH_FIELDS})),
    )


def _meaning(value: str | Fields, tolerance: float) -> Meaning:
    if isinstance(value, str):
        return Meaning(value, (), tolerance)
    kinds: list[FactKind] = []
    for name, fact in value.items():
        says = fact["says"] if isinstance(fact["says"], dict) else {"": fact["says"]}
        wordings = tuple(Wording(label, text) for label, texts in says.items() for text in texts)
        if not wordings or not all(re.search(r"\w", wording.text) for wording in wordings):
            raise fact.at("says").fault("each wording needs a word or a `{number}`")
        earlier = [kind.name for kind in kinds]
        if "after" in fact and fact["after"] not in earlier:
            raise fact.at("after").fault("`after` must name an earlier fact", suggest(fact["after"], earlier))
        kinds.append(FactKind(name, wordings, fact.get("after")))
    if not kinds:
        raise value.node.fault("`meaning` declares no facts, so nothing could be wrong")
    return Meaning("facts", tuple(kinds), tolerance)


def _function(name: str, top: Fields, where: Node) -> Function:
    declared = top.get("functions", {})
    if name not in declared:
        raise where.fault(f"`{name}` is not under the spec's `functions`", suggest(name, declared))
    calls = tuple(
        Call(call.get("args", ()), call.get("rand", ()), call["returns"], call.get("meaning", ""), call.node.line)
        for call in declared[name].get("calls", ())
    )
    return Function(name, declared[name].get("contract", ""), calls)


def _distribution(name: str, fields: Fields, meaning: Meaning, functions: tuple[Function, ...]) -> Distribution:
    known = [f"{function.name}()" for function in functions] + [
        f"{kind.name}.{field}" for kind in meaning.kinds for field in re.findall(r"\{(\w+)\}", kind.wordings[0].text)
    ]
    if fields["value"] not in known:
        raise fields.at("value").fault(
            "`value` must name a field of a fact or a required function", suggest(fields["value"], known)
        )
    weights = tuple(sorted((int(value), weight) for value, weight in fields["expected"].items() if weight))
    if len(weights) < 2:
        raise fields.at("expected").fault("`expected` needs two or more values with a weight above 0")
    return Distribution(
        name, fields["value"], fields.get("input", ()), fields["runs"], fields.get("per_run", 1), weights
    )


def _bonus(top: Fields) -> Bonus:
    fields = top["bonus"]
    if fields["program"] not in top["programs"]:
        raise fields.at("program").fault("there is no such program", suggest(fields["program"], top["programs"]))
    if "reference" not in top:
        raise fields.node.fault("a bonus needs a `reference` to settle its claims")
    known = tuple(KnownClaim(claim["seed"], claim["count"], claim.node.line) for claim in fields.get("known", ()))
    return Bonus(fields["program"], fields.get("points", 0), known)


def _optional_path(fields: Fields, key: str) -> Path | None:
    return _path(fields[key], fields.at(key)) if key in fields else None


def _path(target: str, where: Node) -> Path:
    path = where.path.parent / target
    if "\0" in target or not path.exists():
        raise where.fault(f"{path} does not exist", "a path counts from the spec's own folder")
    return path.resolve()
