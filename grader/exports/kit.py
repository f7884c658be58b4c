"""One file that grades with nothing installed: the engine, its libraries, a spec and its reference."""

import hashlib
import importlib.metadata
import importlib.util
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from grader.errors import GraderError, SpecError
from grader.plan.loading import Loaded
from grader.spec.values import Spec

FILES = Path(__file__).with_name("files")

_ENGINE = Path(__file__).parent.parent
_LIBRARIES = {
    "dacite": "dacite",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
    "pexpect": "pexpect",
    "ptyprocess": "ptyprocess",
    "pygments": "Pygments",
    "yaml": "PyYAML",
}
_LEXERS = ("__init__.py", "_mapping.py", "c_cpp.py")


def kit(spec: Spec, reference: Loaded, purpose: str) -> bytes:
    """`purpose` is `check` or `gradescope`. It holds the reference's imported modules, and none beside them."""
    root = reference.path.parent
    if outside := [path for path in reference.files if not path.is_relative_to(root)]:
        raise SpecError(f"{reference.path}: it reads {outside[0]}, which a kit can only hold in or below {root}")
    packed = replace(
        spec,
        path=Path(spec.path.name),
        reference=Path("reference", reference.path.name) if spec.reference else None,
        model=None,
        examples=None,
        commands={},
    )
    files = dict(_code()) | {f"reference/{path.relative_to(root)}": path.read_bytes() for path in reference.files}
    files["spec.json"] = json.dumps(
        packed, default=lambda each: str(each) if isinstance(each, Path) else vars(each)
    ).encode()
    files["purpose"] = purpose.encode()
    files["__main__.py"] = (FILES / "bootstrap.py").read_bytes()
    files["digest"] = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:20].encode()
    return b"#!/usr/bin/env python3\n" + zipped(files)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes every time. A file with a #! line is executable."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _code() -> Iterator[tuple[str, bytes]]:
    for path in _ENGINE.rglob("*"):
        parts = path.relative_to(_ENGINE.parent).parts
        if path.is_file() and not {"bundled", "__pycache__"} & set(parts) and not path.name.startswith("."):
            yield "/".join(parts), path.read_bytes()
    for package, distribution in _LIBRARIES.items():
        found = importlib.util.find_spec(package)
        if found is None or found.origin is None:
            raise GraderError(f"{distribution} is not installed: install grade again")
        folder = Path(found.origin).parent
        for path in folder.rglob("*.py"):
            needed = path.parent.name not in ("formatters", "styles") and (
                path.parent.name != "lexers" or path.name in _LEXERS
            )
            if needed:
                yield path.relative_to(folder.parent).as_posix(), path.read_bytes()
        for file in importlib.metadata.files(distribution) or ():
            if file.name.startswith("LICENSE"):
                yield f"licenses/{distribution}.txt", file.read_binary()
