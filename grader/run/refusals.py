"""What the sandbox has refused a run, and whether the program would have had it anywhere else."""

from dataclasses import dataclass

from grader.run.recording import Recording
from grader.text import shorten, visible

_WORDS = {
    "command": "tries to run the command {}",
    "read": "tries to read the file {}",
    "write": "tries to create or change the file {}",
    "process": "tries to start another process or thread",
    "screen": "is a full-screen program, with curses",
    "network": "tries to use the network",
    "signal": "tries to signal another process",
    "other": "makes a system call that graded programs may not (number {})",
}
_INNOCENT_COMMANDS = ("", "clear", "cls", "pause", "stty", "color", "sleep", "tput", "reset", "title", "chcp")


@dataclass(frozen=True)
class Refusal:
    kind: str
    detail: str

    @property
    def is_innocent(self) -> bool:
        """Whether it is a command that only tidies the screen or waits."""
        return self.kind == "command" and self.detail.lower().strip().partition(" ")[0] in _INNOCENT_COMMANDS

    @property
    def is_of_own_file(self) -> bool:
        """Whether it is about a file in the program's own folder, which it was not given."""
        return self.kind in ("read", "write") and not self.detail.startswith("/") and ".." not in self.detail

    @property
    def may_change_the_run(self) -> bool:
        """A file that the case does not give would be missing without a sandbox too."""
        return not (self.is_innocent or (self.kind == "read" and self.is_of_own_file))

    @property
    def in_words(self) -> str:
        """To follow `it`."""
        return _WORDS[self.kind].format(f"`{shorten(visible(self.detail), 80)}`")


def refusals_in(recording: Recording) -> list[Refusal]:
    """The first of each kind. A program can scribble on the list, so a kind may be none of ours."""
    return [Refusal(kind if kind in _WORDS else "other", detail) for kind, detail in recording.tally.refused]
