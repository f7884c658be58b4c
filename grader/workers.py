"""Spreads tasks over worker processes, each with tools of its own.

Workers are forked, so they have the tasks already. Only a task's number goes to one, and only its result comes back.
A worker leaves when its parent does, however that ends.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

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
    head_start: Callable[[], object] | None = None,
) -> list[Result]:
    """Does each task with a worker's tools, in up to `jobs` processes. The results are in the order of the tasks.

    `head_start` is work that only saves time later, and is done while this process waits.
    """
    give_way()
    count = min(jobs, len(tasks))
    if count > 1:
        with _workers(count, lambda pipe: _serve(pipe, tasks, do, open_tools)) as pipes, _meanwhile(head_start):
            return _hand_out(len(tasks), pipes, on_done)
    results = []
    with open_tools() as tools, _meanwhile(head_start):
        for task in tasks:
            results.append(do(tools, task))
            on_done()
    return results


@contextlib.contextmanager
def _meanwhile(work: Callable[[], object] | None) -> Iterator[None]:
    """Its failure is ignored, and so is a machine with no thread to spare."""
    with ThreadPoolExecutor(1) as pool:
        if work:
            with contextlib.suppress(RuntimeError):
                pool.submit(work)
        yield


def _hand_out(task_count: int, pipes: Sequence[Connection], on_done: Callable[[], object]) -> list[Any]:
    """Gives each worker the number of the next task whenever it is free, and None when there are no more."""
    numbers = iter(range(task_count))
    for pipe in pipes:
        pipe.send(next(numbers))
    busy = list(pipes)
    results = {}
    while busy:
        ready = wait(busy)
        for pipe in [each for each in busy if each in ready]:
            try:
                number, result = pipe.recv()
            except EOFError:
                raise GraderError("a worker was killed, perhaps for lack of memory: try fewer --jobs") from None
            if isinstance(result, Fault | OSError):
                raise result
            results[number] = result
            following = next(numbers, None)
            pipe.send(following)
            if following is None:
                busy.remove(pipe)
            on_done()
    return [results[number] for number in range(task_count)]


@contextlib.contextmanager
def _workers(count: int, serve: Callable[[Connection], None]) -> Iterator[list[Connection]]:
    context = multiprocessing.get_context("fork")
    workers = []
    pipes = []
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


def give_way() -> None:
    """Lets a program print until it waits. Otherwise each of its lines would wake the worker, which costs more."""
    if hasattr(os, "SCHED_BATCH") and os.sched_getscheduler(0) == os.SCHED_OTHER:
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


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
