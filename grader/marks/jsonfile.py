"""Results to and from JSON."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from grader.errors import InputError
from grader.marks.stored import FORMAT

T = TypeVar("T")


def to_json(value: object, indent: int | None = None) -> bytes:
    return json.dumps(value, default=vars, indent=indent).encode() + b"\n"


def from_json(data: Mapping[str, object], kind: type[T]) -> T:
    """Raises ValueError if the data are not of this kind."""
    import dacite  # only commands that read results pay for it

    try:
        return dacite.from_dict(kind, data, dacite.Config(cast=[tuple]))
    except dacite.DaciteError as error:
        raise ValueError(error) from error


def _migrated(data: dict[str, object]) -> dict[str, object]:
    """The first release named one file of overrides, in two fields."""
    if data.get("overrides_file") and not data.get("overrides_files"):
        return data | {"overrides_files": [{"path": data["overrides_file"], "digest": data["overrides_digest"]}]}
    return data


def read_json(path: Path, kind: type[T]) -> T:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise InputError(f"{path} has format {data['format']}, which needs a newer grade")
        return from_json(_migrated(data), kind)
    except OSError as error:
        raise InputError(
            f"cannot read {path}: {error.strerror}", "grade the class first, or name its folder"
        ) from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise InputError(f"{path} is damaged ({error})", "grade the class again") from error
