"""Whether a spec is that of the assignment in an output folder. In doubt it is not, and the instructor is asked."""

from collections.abc import Sequence
from pathlib import Path

from grader.cache import digest
from grader.marks.record import Identity, link_to
from grader.spec.load import bundled_specs
from grader.spec.values import Case, Spec


def identity_of(spec: Spec, home: Path) -> Identity:
    cases = {_digest_of(case) for program in spec.programs for case in program.cases}
    programs = tuple(program.name for program in spec.programs)
    link = link_to(spec.path, spec.path.read_bytes(), home)
    due = spec.late.due if spec.late else ""
    is_own_file = spec.path.resolve() not in {path.resolve() for path in bundled_specs().values()}
    return Identity(spec.name, spec.title, link, programs, tuple(sorted(cases)), due, is_own_file)


def is_same_assignment(then: Identity, now: Identity, home: Path) -> bool:
    """A spec may move, and it may be edited, as long as it keeps its name and most of what it was."""
    old_file = then.spec.seen_from(home)
    if then.name != now.name:  # only if it takes its name from its file, and that has been renamed
        return then.spec.content == now.spec.content and then.spec.leads_to_its_place(home) and not old_file.exists()
    # Each installation has its own copy of a bundled spec, and whoever wants to edit that makes another.
    is_bundled = then.name in bundled_specs()
    if stands_beside(then, now, home) and not is_bundled:
        return False
    signs = (
        is_bundled or old_file.resolve() == now.spec.seen_from(home) or then.spec.place == now.spec.place,
        then.title == now.title,
        _mostly_remain(then.programs, now.programs),
        _mostly_remain(then.cases, now.cases),
    )
    return signs.count(False) <= 1


def may_be_a_stranger(then: Identity, now: Identity, home: Path) -> bool:
    """Whether the folder has moved, and what it finds in the place of its spec is that of another term."""
    return not then.spec.leads_to_its_place(home) and bool(then.due) and then.due != now.due


def stands_beside(then: Identity, now: Identity, home: Path) -> bool:
    """Whether the earlier spec is still there, as another file."""
    old_file = then.spec.seen_from(home)
    return old_file.is_file() and old_file.resolve() != now.spec.seen_from(home)


def _digest_of(case: Case) -> str:
    return digest(case.given_text, case.code, case.expected and case.expected.screen)[:6]


def _mostly_remain(then: Sequence[str], now: Sequence[str]) -> bool:
    return 2 * len(set(then) & set(now)) >= len(then)
