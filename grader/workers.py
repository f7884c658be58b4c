"""Spreads tasks over worker processes, each with a bench of its own."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from grader.errors import Fault, GraderError

Tools = TypeVar("Tools")
Task = TypeVar("Task")
Result = TypeVar("Result")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_tasks(
    tasks: Sequence[Task],
    do: Callable[[Tools, Task], Result],
    open_tools: Callable[[], AbstractContextManager[Tools]],
    jobs: int,
    on_done: Callable[[], object] = lambda: None,
) -> list[Result]:
    """Workers are forked, so only a task's number goes to them and only its result comes back."""
    if min(jobs, len(tasks)) <= 1:
        with open_tools() as tools:
            return [(do(tools, task), on_done())[0] for task in tasks]
    results: dict[int, Result] = {}
    waiting = list(reversed(range(len(tasks))))
    with _workers(min(jobs, len(tasks)), lambda pipe: _serve(pipe, tasks, do, open_tools)) as pipes:
        for pipe in pipes:
            pipe.send(waiting.pop())
        while pipes:
            ready = wait(pipes)
            for pipe in [each for each in pipes if each in ready]:
                try:
                    number, result = pipe.recv()
                except EOFError:
                    raise GraderError("a worker was killed, perhaps for lack of memory: try fewer --jobs") from None
                if isinstance(result, Fault | OSError):
                    raise result
                results[number] = result
                pipe.send(waiting[-1] if waiting else None)
                waiting.pop() if waiting else pipes.remove(pipe)
                on_done()
    return [results[number] for number in range(len(tasks))]


@contextlib.contextmanager
def _workers(count: int, serve: Callable[[Connection], None]) -> Iterator[list[Connection]]:
    context, workers, pipes = multiprocessing.get_context("fork"), [], []
    try:
        for number in range(count):
            ours, theirs = context.Pipe()
            worker = context.Process(target=serve, args=(theirs,), daemon=True)
            worker.start()
            theirs.close()
            _pin(worker.pid, number, count)
            workers.append(worker)
            pipes.append(ours)
        yield pipes
    except BaseException:
        for worker in workers:
            worker.terminate()
        raise
    finally:
        for worker in workers:
            worker.join(10)
            worker.kill()


def _pin(pid: int | None, number: int, workers: int) -> None:
    """A worker and its program take turns, and waking each other is far cheaper on one core than across two."""
    if pid and workers == usable_cores() and hasattr(os, "sched_setaffinity"):
        with contextlib.suppress(OSError):
            os.sched_setaffinity(pid, {sorted(os.sched_getaffinity(0))[number]})


def _serve(
    pipe: Connection,
    tasks: Sequence[Task],
    do: Callable[[Tools, Task], Result],
    open_tools: Callable[[], AbstractContextManager[Tools]],
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with open_tools() as tools, contextlib.suppress(EOFError, ConnectionError):
        while (number := pipe.recv()) is not None:
            try:
                result: object = do(tools, tasks[number])
            except (Fault, OSError) as error:
                result = error
            except Exception as error:
                result = GraderError(f"a worker failed: {type(error).__name__}: {error}")
            pipe.send((number, result))


def _leave_with_parent() -> None:
    """Hosts and compilers in turn go when this process does."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
