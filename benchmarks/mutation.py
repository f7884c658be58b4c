"""Makes one small change at a time to a module, and lists the changes that its tests do not notice.

    python -m benchmarks.mutation MODULE.py... --tests TESTFILE... [--sample N]

Run it from the project's root. Each mutant exists only in a forked child, where an import hook stands it in for the
module, so the source tree is never written to. The tests run without conftest.py and without plugins, and a
process that they start sees the unchanged module. The exit status is 1 if a mutant survives.

mutmut 3 skips decorated functions and module constants, which is where much of this project's logic is.
"""

import argparse
import ast
import contextlib
import copy
import gc
import io
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from random import Random
from types import CodeType, ModuleType
from typing import Any, Literal, TypeVar

import pytest

Fate = Literal["survived", "killed", "timed out"]
Node = TypeVar("Node", bound=ast.AST)

MEMORY_BYTES = 2 << 30
UNMUTATED_SECONDS = 600
PYTEST_OPTIONS = ("-x", "-q", "--noconftest", "--assert=plain", "--tb=no", "-p", "no:cacheprovider")

OTHER_COMPARISONS: dict[type[ast.cmpop], tuple[ast.cmpop, ...]] = {
    ast.Eq: (ast.NotEq(),),
    ast.NotEq: (ast.Eq(),),
    ast.Lt: (ast.LtE(), ast.GtE()),
    ast.LtE: (ast.Lt(), ast.Gt()),
    ast.Gt: (ast.GtE(), ast.LtE()),
    ast.GtE: (ast.Gt(), ast.Lt()),
    ast.Is: (ast.IsNot(),),
    ast.IsNot: (ast.Is(),),
    ast.In: (ast.NotIn(),),
    ast.NotIn: (ast.In(),),
}
OTHER_OPERATOR: dict[type[ast.operator], ast.operator] = {
    ast.Add: ast.Sub(),
    ast.Sub: ast.Add(),
    ast.Mult: ast.Div(),
    ast.Div: ast.Mult(),
    ast.FloorDiv: ast.Mult(),
    ast.Mod: ast.FloorDiv(),
    ast.Pow: ast.Mult(),
    ast.BitOr: ast.BitAnd(),
    ast.BitAnd: ast.BitOr(),
    ast.LShift: ast.RShift(),
    ast.RShift: ast.LShift(),
}
OTHER_FUNCTION = {"min": "max", "max": "min", "any": "all", "all": "any"}


@dataclass(frozen=True)
class Mutant:
    """One node of a module's syntax tree, and what replaces it."""

    original: ast.stmt | ast.expr
    replacement: ast.stmt | ast.expr


def mutants_of(node: ast.AST) -> Iterator[Mutant]:
    """Every mutant at this node and below it."""
    if isinstance(node, ast.Assert) or _is_docstring(node):
        return
    for condition in _conditions(node):
        yield Mutant(condition, ast.Constant(True))
        yield Mutant(condition, ast.Constant(False))
    if isinstance(node, ast.stmt | ast.expr):
        for replacement in _replacements(node):
            yield Mutant(node, replacement)
    annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from mutants_of(child)


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _conditions(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.If | ast.IfExp):
        return [node.test]
    return node.ifs if isinstance(node, ast.comprehension) else []


def _replacements(node: ast.stmt | ast.expr) -> Iterator[ast.stmt | ast.expr]:
    match node:
        case ast.Compare():
            for at, comparison in enumerate(node.ops):
                for other in OTHER_COMPARISONS[type(comparison)]:
                    yield _changed(node, ops=[*node.ops[:at], other, *node.ops[at + 1 :]])
        case ast.BinOp() | ast.AugAssign() if type(node.op) in OTHER_OPERATOR:
            yield _changed(node, op=OTHER_OPERATOR[type(node.op)])
        case ast.BoolOp():
            yield _changed(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
            for dropped in node.values:
                kept = [value for value in node.values if value is not dropped]
                yield _changed(node, values=kept) if len(kept) > 1 else kept[0]
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            yield node.operand
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number) | float(number)):
            yield ast.Constant(number + 1)
            yield ast.Constant(number - 1)
        case ast.Name(ctx=ast.Load()) if node.id in OTHER_FUNCTION:
            yield _changed(node, id=OTHER_FUNCTION[node.id])
    if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign | ast.Raise | ast.Break | ast.Continue | ast.Return):
        yield ast.Pass()


def _changed(node: Node, **fields: Any) -> Node:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


class Mutator(ast.NodeTransformer):
    """Puts one mutant into its tree."""

    def __init__(self, mutant: Mutant) -> None:
        self.mutant = mutant

    def visit(self, node: ast.AST) -> ast.AST:
        if node is self.mutant.original:
            return ast.copy_location(self.mutant.replacement, node)
        return self.generic_visit(node)


@dataclass(frozen=True)
class StandIn:
    """An import hook that runs this code in place of that file's."""

    path: Path
    code: CodeType

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None or Path(spec.origin).resolve() != self.path:
            return None
        spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves it to Python."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self.code, vars(module))


def fate_of(path: Path, tree: ast.Module, mutant: Mutant | None, tests: Sequence[str], seconds: float) -> Fate:
    """Runs the tests in a child that imports `tree`, with the mutant in it, in place of the file at `path`."""
    child = multiprocessing.get_context("fork").Process(target=_run_tests, args=(path, tree, mutant, tests))
    child.start()
    child.join(seconds)
    if child.is_alive():
        child.kill()
        child.join()
        return "timed out"
    return "survived" if child.exitcode == 0 else "killed"


def _run_tests(path: Path, tree: ast.Module, mutant: Mutant | None, tests: Sequence[str]) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    if mutant:
        Mutator(mutant).visit(tree)
    code = compile(ast.fix_missing_locations(tree), path, "exec")
    sys.meta_path.insert(0, StandIn(path.resolve(), code))
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())
    os.dup2(nowhere, sys.stderr.fileno())
    os._exit(pytest.main([*PYTEST_OPTIONS, *tests]))


def try_modules(paths: Sequence[Path], tests: Sequence[str], sample: int | None, seed: int) -> list[Fate]:
    """The fates of the modules' mutants, or of a random sample. Survivors are printed as they are found."""
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    started = time.monotonic()
    if fate_of(paths[0], trees[paths[0]], None, tests, UNMUTATED_SECONDS) != "survived":
        sys.exit(f"The tests fail without a mutant. See why: pytest --noconftest {' '.join(tests)}")
    seconds = 2 + 3 * (time.monotonic() - started)
    mutants = [(path, mutant) for path, tree in trees.items() for mutant in mutants_of(tree)]
    fates = []
    for path, mutant in Random(seed).sample(mutants, min(sample, len(mutants))) if sample else mutants:
        fates.append(fate_of(path, trees[path], mutant, tests, seconds))
        if fates[-1] == "survived":
            print(_described(path, mutant), flush=True)
    return fates


def _described(path: Path, mutant: Mutant) -> str:
    place = f"{path}:{mutant.original.lineno}:{mutant.original.col_offset + 1}"
    return f"{place}: {ast.unparse(mutant.original)}  ->  {ast.unparse(mutant.replacement)}"


def _warm_up() -> None:
    """Loads pytest's own parts once, so that no child has to."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    with contextlib.redirect_stdout(io.StringIO()):
        pytest.main([*PYTEST_OPTIONS, "--help"])
    gc.freeze()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("modules", nargs="+", type=Path, metavar="MODULE.py")
    parser.add_argument("--tests", nargs="+", required=True, metavar="TESTFILE")
    parser.add_argument("--sample", type=int, metavar="N", help="try only N mutants, drawn at random")
    parser.add_argument("--seed", type=int, default=0, help="draw another sample")
    arguments = parser.parse_args()
    for path in arguments.modules:
        if not path.is_file():
            parser.error(f"{path} is not a file")

    with tempfile.TemporaryDirectory() as bytecode:
        sys.pycache_prefix, sys.dont_write_bytecode = bytecode, False
        _warm_up()
        fates = try_modules(arguments.modules, arguments.tests, arguments.sample, arguments.seed)
    killed, timed_out, survived = fates.count("killed"), fates.count("timed out"), fates.count("survived")
    print(f"{len(fates)} mutants: {killed} killed, {timed_out} timed out, {survived} survived")
    return 1 if survived else 0


if __name__ == "__main__":
    sys.exit(main())
