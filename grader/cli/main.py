"""Finds the command, runs it, and turns whatever goes wrong into one line and an exit status."""

import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Callable

from grader.errors import Fault, InputError, suggest
from grader.text import visible

COMMANDS = {
    "run": "Grade a class: a folder of submissions, or a course system's download.",
    "check": "Check your own work, and see what to fix first.",
    "review": "Go through a graded class in the browser, and mark by hand.",
    "report": "Remake the pages from stored results, with the overrides and adjustments.",
    "similar": "List the pairs of submissions that are most alike.",
    "gradebook": "Fill one column of your gradebook export.",
    "feedback": "Pack the students' pages for upload to Canvas or Moodle.",
    "new": "Start an assignment from a model solution.",
    "validate": "Hold specs against their references, model solutions and examples.",
    "schema": "Print the JSON Schema of specs.",
    "kit": "Make the one-file kit for students.",
    "gradescope": "Make a Gradescope autograder zip.",
    "doctor": "Say what this machine can do, and how to mend what it cannot.",
}
_EXAMPLES = """\
examples:
  grade submissions/                          grade a class into reports/
  grade download.zip --roster gradebook.csv   the same, from a course system
  grade check                                 check the work in this folder
  grade COMMAND --help                        a command's options and examples"""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Grading makes many small values and few cycles, so Python's default of 700 only costs time."""


def main() -> int:
    return guarded(lambda: _dispatch(sys.argv[1:]))


def guarded(command: Callable[[], int]) -> int:
    """Runs a command, and returns its exit status however it ends."""
    _open_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        status = command()
        sys.stdout.flush()
        return status
    except Fault as fault:
        return _fail(str(fault), fault.exit_status)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        where = f": {error.filename}" if error.filename else ""
        return _fail(f"{error.strerror or error}{where}", 3)
    except Exception as error:
        if os.environ.get("GRADE_DEBUG"):
            raise
        return _fail(f"the grader failed: {type(error).__name__}: {error} (GRADE_DEBUG=1 shows where)", 3)


def _open_closed_streams() -> None:
    """A closed standard stream becomes /dev/null. Otherwise the next file that we open would take its number."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            null = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(os.dup2(null, descriptor), True)
            setattr(sys, name, os.fdopen(descriptor, "w" if descriptor else "r", closefd=False))


def _fail(message: str, status: int) -> int:
    print("grade: " + visible(message, keep="\n"), file=sys.stderr)
    return status


def _dispatch(argv: list[str]) -> int:
    word = argv[0] if argv else ""
    if word in ("", "-h", "--help", "help"):
        print(_help(), file=sys.stdout if word else sys.stderr)
        return 0 if word else 2
    if word == "--version":
        from importlib.metadata import version

        print(f"grade {version('c-grader')}")
        return 0
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return _run_named(word, argv)


def _run_named(word: str, argv: list[str]) -> int:
    """The first word is one of our commands, one that the spec adds, or else the path of a class."""
    if word in COMMANDS:
        return _run(f"grader.cli.{word}", argv[1:])
    may_be_a_command = not word.startswith("-") and "/" not in word and "." not in word
    if may_be_a_command:
        from grader.cli.spec_commands import spec_commands, split_spec_option

        spec, rest = split_spec_option(argv[1:])
        commands = spec_commands(spec)
        if word in commands:
            return int(commands[word]().main(rest))
        if not os.path.exists(word):
            hint = suggest(word, [*COMMANDS, *commands])
            raise InputError(f"there is no command or folder `{word}`" + (f": {hint}" if "mean" in hint else ""))
    return _run("grader.cli.run", argv)


def _run(module: str, argv: list[str]) -> int:
    """Commands are imported one at a time, since a student waits for every import."""
    gc.disable()  # what the imports make is never freed, so it need not be looked through, now or later
    try:
        command = importlib.import_module(module)
    finally:
        gc.freeze()
        gc.enable()
    return int(command.main(argv))


def _help() -> str:
    from grader.cli.spec_commands import spec_commands

    extra = {word: (load().__doc__ or "").partition("\n")[0] for word, load in spec_commands(None).items()}
    rows = "\n".join(f"  {word:<11} {about}" for word, about in (COMMANDS | extra).items())
    return f"usage: grade PATH [options]\n       grade COMMAND [options]\n\ncommands:\n{rows}\n\n{_EXAMPLES}"
