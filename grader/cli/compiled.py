"""Keeps in the cache what Python compiles anew on every start, as Python keeps modules beside their source.

`dataclasses` writes each class's methods as text and has `exec` compile that, and `re` compiles each pattern in Python.
Together that is about half of the time that importing takes. So both are lent functions that remember. Should a later
Python work in another way, those are never called, and nothing is lost but time.
"""

import contextlib
import dataclasses
import marshal
import re
import sys
from collections.abc import Callable, Iterator
from inspect import CO_OPTIMIZED
from types import CodeType
from typing import Any

from grader.cache import digest, open_cache
from grader.errors import GraderError


@contextlib.contextmanager
def remembering_what_is_compiled() -> Iterator[None]:
    try:
        cache = open_cache()
    except GraderError:  # a command that needs the cache says so itself
        yield
        return
    key = digest("compiled", sys.version)
    kept = cache.get(key, bytes)
    methods, patterns = marshal.loads(kept) if kept else ({}, {})
    known = len(methods) + len(patterns)
    with _remembering_methods(methods), _remembering_patterns(patterns):
        yield
    if len(methods) + len(patterns) > known:
        cache.put(key, marshal.dumps((dict(methods), dict(patterns))))


@contextlib.contextmanager
def _remembering_methods(code_of: dict[str, CodeType]) -> Iterator[None]:
    def run(text: str, *namespaces: Any) -> None:
        if text not in code_of:
            code_of[text] = compile(text, "<string>", "exec")
        exec(code_of[text], *namespaces)

    vars(dataclasses)["exec"] = run
    try:
        yield
    finally:
        del vars(dataclasses)["exec"]


@contextlib.contextmanager
def _remembering_patterns(arguments_of: dict[tuple[Any, int], tuple[Any, ...]]) -> Iterator[None]:
    """`re`'s compiler turns a pattern into arguments for the engine's own `compile`, and those are kept."""
    compiler: Any = getattr(re, "_compiler", None) or getattr(re, "sre_compile", None)
    engine: Any = getattr(compiler, "_sre", None)
    if engine is None:
        yield
        return
    compile_anew: Callable[..., re.Pattern[Any]] = compiler.compile
    load: Callable[..., re.Pattern[Any]] = engine.compile
    seen: dict[re.Pattern[Any], tuple[Any, ...]] = {}

    def load_and_note(*arguments: Any) -> re.Pattern[Any]:
        pattern = load(*arguments)
        seen[pattern] = arguments
        return pattern

    def compile_or_recall(text: Any, flags: int = 0) -> re.Pattern[Any]:
        if (text, flags) in arguments_of:
            return load(*arguments_of[text, flags])
        pattern = compile_anew(text, flags)
        arguments = seen.pop(pattern, None)
        if arguments and type(text) in (str, bytes) and _is_asked_for_by_an_import():
            arguments_of[text, int(flags)] = tuple(map(_plain, arguments))
        return pattern

    compiler.compile, engine.compile = compile_or_recall, load_and_note
    try:
        yield
    finally:
        compiler.compile, engine.compile = compile_anew, load


def _is_asked_for_by_an_import() -> bool:
    """Whether the body of a module or a class asks for the pattern. A function may make one of a student's text."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__") in (__name__, "re"):
        frame = frame.f_back
    return not frame.f_code.co_flags & CO_OPTIMIZED


def _plain(value: object) -> object:
    """`marshal` takes no subclass of int."""
    if isinstance(value, list):
        return list(map(int, value))
    return int(value) if isinstance(value, int) else value
