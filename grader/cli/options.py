"""What several commands share: their parser, their common options, and writing one output file."""

import argparse
import os
import shutil
import sys
from pathlib import Path
from typing import NoReturn

from grader.errors import InputError
from grader.reports.style import Style

DEFAULT_SPEC = "craps-lab"
DEFAULT_OUT = Path("reports")


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, about: str | None, *examples: str) -> None:
        epilog = "examples:\n" + "\n".join(f"  {example}" for example in examples)
        super().__init__(
            command,
            description=about,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")

    def add_spec(self, default: str | None = DEFAULT_SPEC) -> None:
        self.add_argument(
            "--spec", default=default, metavar="NAME_OR_FILE", help=f"the assignment (default: {DEFAULT_SPEC})"
        )

    def add_results(self) -> None:
        self.add_argument(
            "--results",
            type=Path,
            default=_results_nearby(),
            metavar="DIR",
            help="the class's output folder (default: reports)",
        )

    def add_folder(self) -> None:
        """The output folder of a class, and its spec."""
        about = "the class's output folder (default: reports)"
        self.add_argument("folder", type=Path, nargs="?", default=_results_nearby(), metavar="DIR", help=about)
        self.add_argument("--spec", metavar="NAME_OR_FILE", help="the assignment, if it has moved")

    def add_out_file(self, what: str) -> None:
        self.add_argument("--out", type=Path, required=True, metavar="FILE", help=what)


def _results_nearby() -> Path:
    """`reports`, unless there is none and we are inside an output folder."""
    is_inside_one = not os.path.exists(DEFAULT_OUT) and os.path.exists("results.json")
    return Path() if is_inside_one else DEFAULT_OUT


def terminal_style() -> Style:
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Style(colour, max(40, min(100, shutil.get_terminal_size((100, 24)).columns)))
