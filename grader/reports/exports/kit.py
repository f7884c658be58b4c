"""One file that grades with nothing installed: the engine, its libraries, a spec, and its reference or its record."""

import hashlib
import importlib.metadata
import importlib.util
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from grader.cases.assignment import Assignment, plan_assignment, public_part
from grader.errors import GraderError, SpecError
from grader.lab import Live, index_of, open_lab, recorded_runs
from grader.spec.values import Spec

FILES = Path(__file__).with_name("files")

_ENGINE = Path(__file__).parents[2]
_LIBRARIES = {
    "chardet": "chardet",
    "dacite": "dacite",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
    "pexpect": "pexpect",
    "ptyprocess": "ptyprocess",
    "yaml": "PyYAML",
}
"""The package of each library that `grade check` imports, with the name of its distribution."""
_EXECUTABLE_FILE = 0o100755
_ORDINARY_FILE = 0o100644
_ZIP_MODE_SHIFT = 16


def students_kit(assignment: Assignment, with_reference: bool) -> bytes:
    """A zip that Python runs, to check one's work on the public cases."""
    spec, reference = public_part(assignment.spec), open_lab(assignment.spec)
    if with_reference or not spec.reference:
        files = _reference_files(reference)
    else:
        files = _record_files(reference, plan_assignment(spec, None))
        spec = replace(spec, reference=None)
    if any(case.hidden for plan in assignment.plans.values() for case in plan.cases):
        files["lacks-cases"] = b""
    return _packed(replace(spec, late=None), files, "check")


def autograders_kit(spec: Spec, reference: Live) -> bytes:
    """A zip that Python runs on Gradescope. It holds the reference and the hidden cases."""
    return _packed(spec, _reference_files(reference), "gradescope")


def _packed(spec: Spec, of_assignment: Mapping[str, bytes], purpose: str) -> bytes:
    files = dict(of_assignment)
    files.update(_engine_files())
    for package, distribution in _LIBRARIES.items():
        files.update(_library_files(package, distribution))
    files["spec.json"] = _spec_as_json(spec)
    files["purpose"] = purpose.encode()
    files["__main__.py"] = (FILES / "bootstrap.py").read_bytes()
    contents = repr(sorted(files.items())).encode()
    files["digest"] = hashlib.sha256(contents).hexdigest()[:20].encode()
    return b"#!/usr/bin/env python3\n" + zipped(files)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip of these files, with the same bytes every time. A file with a #! line is executable."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            mode = _EXECUTABLE_FILE if content.startswith(b"#!") else _ORDINARY_FILE
            member.external_attr = mode << _ZIP_MODE_SHIFT
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _reference_files(reference: Live) -> dict[str, bytes]:
    """The reference and what it imports or reads, and none of the files beside them."""
    root = reference.path.parent
    if outside := [path for path in reference.files if not path.is_relative_to(root)]:
        raise SpecError(f"{reference.path}: it reads {outside[0]}, which a kit can only hold in or below {root}")
    return {f"reference/{path.relative_to(root)}": path.read_bytes() for path in reference.files}


def _record_files(lab: Live, public: Assignment) -> dict[str, bytes]:
    """What stands in for the reference."""
    index = index_of(lab, public.spec, public.plans)
    files = {"recorded/index.json": _as_json(index)}
    for program in public.spec.programs:
        if program.name in index.programs:
            files[f"recorded/runs/{program.name}.json"] = _as_json(
                recorded_runs(lab, program, public.plans[program.name])
            )
    return files


def _spec_as_json(spec: Spec) -> bytes:
    """The spec with its paths pointing into the kit, and without what only the teacher may have."""
    packed = replace(
        spec,
        path=Path(spec.path.name),
        reference=Path("reference", spec.reference.name) if spec.reference else None,
        model=None,
        examples=None,
        commands={},
        rubric=(),
    )
    return _as_json(packed)


def _as_json(value: object) -> bytes:
    return json.dumps(value, default=_as_json_value).encode()


def _as_json_value(value: object) -> object:
    return str(value) if isinstance(value, Path) else vars(value)


def _engine_files() -> Iterator[tuple[str, bytes]]:
    for path in _ENGINE.rglob("*"):
        name = path.relative_to(_ENGINE.parent)
        is_left_out = "bundled" in name.parts or "__pycache__" in name.parts or path.name.startswith(".")
        if path.is_file() and not is_left_out:
            yield name.as_posix(), path.read_bytes()


def _library_files(package: str, distribution: str) -> Iterator[tuple[str, bytes]]:
    """The Python files and the data of an installed library, and its licence."""
    found = importlib.util.find_spec(package)
    if found is None or found.origin is None:
        raise GraderError(f"{distribution} is not installed: install grade again")
    folder = Path(found.origin).parent
    for path in (*folder.rglob("*.py"), *folder.rglob("*.bin")):
        yield path.relative_to(folder.parent).as_posix(), path.read_bytes()
    for file in importlib.metadata.files(distribution) or ():
        if file.name.startswith("LICENSE"):
            yield f"licenses/{distribution}.txt", file.read_binary()
