"""Results to and from JSON."""

import json
from pathlib import Path
from typing import TypeVar

from grader.errors import InputError
from grader.results.stored import FORMAT

T = TypeVar("T")


def to_json(value: object, indent: int | None = None) -> bytes:
    return json.dumps(value, default=vars, indent=indent).encode() + b"\n"


def read_json(path: Path, kind: type[T]) -> T:
    import dacite  # only commands that read results pay for it

    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise InputError(f"{path} has format {data['format']}, which needs a newer grade")
        return dacite.from_dict(kind, data, dacite.Config(cast=[tuple]))
    except OSError as error:
        raise InputError(
            f"cannot read {path}: {error.strerror}", "grade the class first, or name its folder"
        ) from error
    except (ValueError, KeyError, TypeError, RecursionError, dacite.DaciteError) as error:
        raise InputError(f"{path} is damaged ({error})", "grade the class again") from error
