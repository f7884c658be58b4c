"""Runs that did not end by themselves, in plain words."""

import re
import signal

from grader.explain.finding import Finding
from grader.record.recording import Recording
from grader.spec.values import Limits
from grader.text import figure

_BAD_MEMORY = (
    "It used memory that is not its own. The usual causes are a missing & in scanf, an index outside an "
    "array, and a function that calls itself without end."
)
_OUT_OF_MEMORY = re.compile("allocate memory|Out of memory|map segment|map zero-fill")
_CRASHES = {
    signal.SIGSEGV: ("a segmentation fault", _BAD_MEMORY),
    signal.SIGBUS: ("a bus error", _BAD_MEMORY),
    signal.SIGFPE: ("an arithmetic error", "It probably divided by zero, with / or with %."),
    signal.SIGABRT: ("an abort", "An assert failed, abort was called, or the C library found its memory damaged."),
    signal.SIGILL: ("an illegal instruction", "It jumped to something that is not code."),
    signal.SIGKILL: ("a kill signal", "It sent that signal to itself, with raise or kill."),
    signal.SIGSYS: ("a forbidden system call", "It asked the system for something that graded programs may not do."),
}


def ending_finding(recording: Recording, limits: Limits) -> Finding:
    ending = recording.ending
    if ending == "spin":
        return Finding(
            "endless-loop",
            "wrong",
            "it runs without end",
            f"It was stopped after {figure(limits.cpu_seconds)} s of computing. Look for a loop whose condition "
            "never changes.",
            same_as=ending,
            look="it ran out of time",
        )
    if ending == "stall":
        hint = "It is neither computing nor reading input. Look for pause() or another wait that nothing ends."
        return Finding("hangs", "wrong", "it hangs, waiting for something that never comes", hint, same_as=ending)
    if ending == "flood":
        hint = f"It was stopped after more than {limits.output_kb} kB. Look for a loop that prints and never ends."
        return Finding("endless-output", "wrong", "it prints without end", hint, same_as=ending)
    if ending == "alarm":
        hint = "It prints the bytes \\0\\x1egrade\\x1f, which the grader keeps for itself. Nothing after them was read."
        message = "it prints a control sequence of the grader's"
        return Finding("control-sequence", "wrong", message, hint, same_as=ending, look=message)
    if ending == "unloadable" and not _OUT_OF_MEMORY.search(recording.tally.load_error):
        message, hint = "it builds, but cannot be started", "Look for assembly code, or a function inside a function."
        return Finding("cannot-start", "wrong", message, hint, same_as=ending, look=message)
    if ending in ("hog", "unloadable"):
        hint = f"It was stopped at {limits.memory_mb} MB. Look for malloc in a loop, or for a huge array."
        return Finding("too-much-memory", "wrong", "it uses far too much memory", hint, same_as="memory")
    known = {int(number): words for number, words in _CRASHES.items()}
    name, hint = known.get(recording.status, (f"signal {recording.status} ({signal.strsignal(recording.status)})", ""))
    return Finding("crash", "wrong", f"it crashed with {name}", hint, same_as=f"crash {recording.status}")
