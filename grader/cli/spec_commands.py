"""Commands that a spec adds. The engine only dispatches to them."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType

from grader.cli.options import DEFAULT_SPEC
from grader.lab import import_file
from grader.spec.load import load_spec


def split_spec_option(argv: list[str]) -> tuple[str | None, list[str]]:
    parser = argparse.ArgumentParser("grade", add_help=False, allow_abbrev=False)
    parser.add_argument("--spec")
    known, rest = parser.parse_known_args(argv)
    return known.spec, rest


def spec_commands(name_or_file: str | None) -> dict[str, Callable[[], ModuleType]]:
    spec = load_spec(name_or_file or DEFAULT_SPEC)

    def root(path: Path) -> Path:
        """A command beside or below the reference can import its modules."""
        beside = spec.reference.parent if spec.reference else path.parent
        return beside if path.is_relative_to(beside) else path.parent

    return {word: partial(import_file, path, root(path)) for word, path in spec.commands.items()}
