"""Find the winningest seeds.

The search is exact. Seeds are listed by most wins, and of equals the lowest seed first.
"""

import argparse
import json
import sys

from tqdm import tqdm

from grader.cli.options import Parser
from grader.errors import GraderError
from grader.workers import usable_cores

from ..lab.streaks import streak
from ..streak import seed
from .kernel import Kernel, best_kernel
from .sweep import Progress, sweep

SEEDS = 2**32
_INTERRUPTED_STATUS = 130


def main(argv: list[str]) -> int:
    args = _arguments(argv)
    kernel = Kernel("portable") if args.portable else best_kernel()
    state = Progress(searched_to=args.first - 1, best=())
    total = args.last - args.first + 1
    with tqdm(total=total, desc="Searching", unit=" seeds", unit_scale=True, leave=False, disable=None) as bar:
        try:
            for state in sweep(kernel, args.first, args.last, args.top, args.jobs):
                _, most_wins = state.best[0]
                bar.set_postfix_str(f"best: {most_wins} wins", refresh=False)
                searched = state.searched_to - args.first + 1
                bar.update(searched - bar.n)
        except KeyboardInterrupt:
            pass
    _show(state, args.json)
    if state.searched_to < args.last:
        print(
            f"Stopped. These are the best from {args.first} to {state.searched_to}. To go on:\n"
            f"  grade search --from {state.searched_to + 1} --to {args.last} --top {args.top}",
            file=sys.stderr,
        )
        return _INTERRUPTED_STATUS
    return 0


def _arguments(argv: list[str]) -> argparse.Namespace:
    parser = Parser("grade search", __doc__, "grade search", "grade search --from 0 --to 1999999 --top 3")
    parser.add_argument("--from", dest="first", type=seed, default=0, metavar="A", help="the first seed (default: 0)")
    parser.add_argument("--to", dest="last", type=seed, metavar="B", help="the last seed (default: the last there is)")
    parser.add_argument("--top", type=int, default=10, metavar="N", help="how many to list (default: 10)")
    parser.add_argument("--jobs", type=int, default=usable_cores(), metavar="N", help="threads (default: all cores)")
    parser.add_argument("--json", action="store_true", help='print a list of {"seed", "wins"}')
    parser.add_argument("--portable", action="store_true", help="do without AVX2 and AVX-512")
    args = parser.parse_args(argv)
    if args.last is None:
        # A negative seed is also a large unsigned one, so stop before the seeds come round again.
        args.last = SEEDS - 1 + min(args.first, 0)
    if not 0 <= args.last - args.first < SEEDS:
        parser.error("--to must not lie below --from, nor 2^32 or more above it")
    if not (1 <= args.top <= 100_000 and 1 <= args.jobs <= 1000):
        parser.error("--top must be from 1 to 100000, and --jobs from 1 to 1000")
    return args


def _show(state: Progress, as_json: bool) -> None:
    """Prints the best seeds, once the reference has confirmed each one's wins."""
    for found, wins in state.best:
        if streak(found) != wins:
            raise GraderError(f"the search gives seed {found} {wins} wins, and the reference {streak(found)}")
    if as_json:
        print(json.dumps([{"seed": found, "wins": wins} for found, wins in state.best]))
        return
    print("wins        seed")
    for found, wins in state.best:
        note = f"   (as an int: {found - SEEDS})" if found >= 2**31 else ""
        print(f"{wins:>4} {found:>11}{note}")
