"""Runs that did not end by themselves: the id of each way, and its words."""

import re
import signal

from grader.run.recording import Ending, Recording
from grader.spec.values import Limits
from grader.text import figure
from grader.words import Words

_IDS: dict[Ending, str] = {
    "waiting": "waits-for-input",
    "spin": "endless-loop",
    "stall": "hangs",
    "flood": "endless-output",
    "alarm": "control-sequence",
    "hog": "too-much-memory",
    "unloadable": "cannot-start",
    "crash": "crash",
    "killed": "crash",
    "gap": "not-built",
}
_OUT_OF_MEMORY = re.compile("allocate memory|Out of memory|map segment|map zero-fill")
_BAD_MEMORY = (
    "It used memory that is not its own. The usual causes are a missing &, a NULL pointer, an index outside an "
    "array, and a function that calls itself without end."
)
_CRASHES: dict[int, tuple[str, str]] = {
    signal.SIGSEGV: ("a segmentation fault", _BAD_MEMORY),
    signal.SIGBUS: ("a bus error", _BAD_MEMORY),
    signal.SIGFPE: ("an arithmetic error", "It probably divided by zero, with / or with %."),
    signal.SIGABRT: (
        "an abort",
        "An assert failed, an exception was not caught, or the library found its memory damaged.",
    ),
    signal.SIGILL: ("an illegal instruction", "It jumped to something that is not code."),
    signal.SIGKILL: ("a kill signal", "It sent that signal to itself, with raise or kill."),
    signal.SIGSYS: ("a forbidden system call", "It asked the system for something that graded programs may not do."),
}


def ending_id(recording: Recording) -> str:
    if recording.is_slow:
        return "too-slow"
    is_too_large_to_load = recording.ending == "unloadable" and _OUT_OF_MEMORY.search(recording.tally.load_error)
    return _IDS["hog" if is_too_large_to_load else recording.ending]


def ending_words(recording: Recording, limits: Limits) -> Words:
    match ending_id(recording):
        case "waits-for-input":
            return Words("it is waiting for input when none is due")
        case "endless-loop":
            hint = (
                f"A case may compute for {figure(limits.cpu_seconds)} s. Look for a loop whose condition "
                "never changes. If every loop does end, it does far too much work."
            )
            return Words("it runs without end", hint, look="it ran out of time")
        case "too-slow":
            hint = (
                f"It was stopped after {figure(limits.cpu_seconds)} s of computing. Given more time, it did come to "
                "an end in the case that was tried. Look for work that is done again and again."
            )
            return Words("it is too slow", hint, look="it ran out of time")
        case "hangs":
            hint = "It is neither computing nor reading input. Look for pause() or another wait that nothing ends."
            return Words("it hangs, waiting for something that never comes", hint)
        case "endless-output":
            hint = f"It was stopped after more than {limits.output_kb} kB. Look for an endless loop."
            return Words("it prints far too much", hint)
        case "control-sequence":
            message = "it prints a control sequence of the grader's"
            hint = "The grader keeps the bytes \\0\\x1egrade\\x1f for itself. Nothing after them was read."
            return Words(message, hint, look=message)
        case "cannot-start":
            message = "it builds, but cannot be started"
            return Words(message, "Look for assembly code, or a function inside a function.", look=message)
        case "not-built":
            return Words(
                f"there is no function named {recording.lacks}" if recording.lacks else "the code does not compile"
            )
        case "too-much-memory":
            hint = (
                f"It was stopped at {limits.memory_mb} MB. Look for memory that grows in a loop, or for a huge array."
            )
            return Words("it uses far too much memory", hint)
    unusual = (f"signal {recording.status} ({signal.strsignal(recording.status)})", "")
    name, hint = _CRASHES.get(recording.status, unusual)
    return Words(f"it crashed with {name}", hint)
