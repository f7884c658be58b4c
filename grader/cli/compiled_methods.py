"""Keeps the compiled methods of dataclasses in the cache, as Python keeps those of modules beside their source.

`dataclasses` writes each class's methods as text, and has `exec` compile that on every start. For our few hundred
classes that is a third of all the time that importing takes. So that module is lent an `exec` which remembers. Should
it ever stop calling `exec`, nothing is lost but time.
"""

import contextlib
import dataclasses
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from types import CodeType
from typing import Any

from grader.cache import digest, open_cache
from grader.errors import GraderError


@contextlib.contextmanager
def remembering_methods() -> Iterator[None]:
    try:
        cache = open_cache()
    except GraderError:  # a command that needs the cache says so itself
        yield
        return
    key = digest("methods", MAGIC_NUMBER)
    kept = cache.get(key, bytes)
    code_of: dict[str, CodeType] = marshal.loads(kept) if kept else {}
    known = len(code_of)

    def run(text: str, *namespaces: Any) -> None:
        if text not in code_of:
            code_of[text] = compile(text, "<string>", "exec")
        exec(code_of[text], *namespaces)

    vars(dataclasses)["exec"] = run
    try:
        yield
    finally:
        del vars(dataclasses)["exec"]
    if len(code_of) > known:
        cache.put(key, marshal.dumps(dict(code_of)))
