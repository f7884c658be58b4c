"""The register in which a reference lists its programs, their parts and their known mistakes."""

import functools
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar, cast

from grader.api.contest import Contest
from grader.api.run import Run

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class ReferenceProgram:
    """The reference's version of one program."""

    main: Callable[[Run], object]
    rules: tuple[str, ...]
    inputs: Callable[[], Iterable[Sequence[str]]] | None
    random_input: Callable[[Random], Sequence[str]] | None


@dataclass(frozen=True)
class Mistake:
    """A known mistake: a wrong version of one part, and what to tell a student who has made it."""

    id: str
    part: str
    behaviour: Callable[..., Any]
    """Called in place of the part, as `behaviour(run, right, *args)`."""
    topic: str
    message: str
    hint: str
    near: str


@dataclass(frozen=True)
class Follow:
    """Where a program prints its random values, and which part draws them. See `Reference.follow`."""

    part: str
    fact: str
    fields: tuple[str, ...]
    valid: Container[float]
    topics: tuple[str, ...]
    message: str
    hint: str


class Reference:
    """An assignment written in Python. A reference file makes one, and fills it through the decorators."""

    def __init__(self) -> None:
        self.contest: Contest | None = None
        self._programs: dict[str, ReferenceProgram] = {}
        self._parts: dict[str, Callable[..., Any]] = {}
        self._mistakes: dict[str, Mistake] = {}
        self._follow: Follow | None = None

    def program(
        self,
        *,
        name: str = "",
        rules: Iterable[str] = (),
        inputs: Callable[[], Iterable[Sequence[str]]] | None = None,
        random_input: Callable[[Random], Sequence[str]] | None = None,
    ) -> Callable[[F], F]:
        """Registers a program. The planner picks from `inputs` until all `rules` are reached."""

        def register(main: F) -> F:
            self._programs[name or main.__name__] = ReferenceProgram(main, tuple(rules), inputs, random_input)
            return main

        return register

    def part(self, function: F) -> F:
        """Registers a function that mistakes can replace. Its first parameter is the run."""
        name = function.__name__
        self._parts[name] = function

        @functools.wraps(function)
        def call(run: Run, *args: Any) -> Any:
            run._tape.parts_called.add(name)
            version = run._tape.replacements.get(name, function)
            return version(run, *args)

        return cast(F, call)

    def mistake(
        self, id: str, part: Callable[..., Any], topic: str, message: str, hint: str = "", *, near: str = ""
    ) -> Callable[[F], F]:
        """Registers `wrong(run, right, *args)` as a mistaken version of a part.

        `near` is a regular expression for the source line on which the mistake usually stands.
        """
        if id in self._mistakes:
            raise ValueError(f"there are two mistakes named {id}")

        def register(behaviour: F) -> F:
            self._mistakes[id] = Mistake(id, self._name_of(part), behaviour, topic, message, hint, near)
            return behaviour

        return register

    def follow(
        self,
        part: Callable[..., Any],
        fact: str,
        fields: Sequence[str],
        *,
        valid: Container[float],
        topics: Sequence[str],
        message: str,
        hint: str = "",
    ) -> None:
        """Says that a part returns the random values that a fact prints, as a tuple.

        The judge can then hold a program to the rules on its own values. `topics` are those of the
        mistakes that change the values; the first is charged when none of them fits.
        """
        self._follow = Follow(self._name_of(part), fact, tuple(fields), valid, tuple(topics), message, hint)

    def _name_of(self, part: Callable[..., Any]) -> str:
        if part.__name__ not in self._parts:
            raise ValueError(f"{part.__name__} is not a part: decorate it with `part`")
        return part.__name__
