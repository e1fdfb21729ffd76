"""Does tasks side by side, each in a process of its own, behind a progress bar."""

from __future__ import annotations

import ctypes
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar

from judge.progress import clear_progress, show_progress
from judge.words import say

FORKING = multiprocessing.get_context("fork")  # a worker inherits its task, and the language

Result = TypeVar("Result")
Step = Callable[[], None]  # a task calls it as it gets on


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def side_by_side(
    tasks: Sequence[Callable[[Step], Result]], steps: Sequence[int], code: str
) -> Iterator[Result]:
    """The results in order. A Pool hangs when a signal ends the worker that holds one of its locks."""
    taken = FORKING.RawArray(ctypes.c_int, len(tasks))
    running: dict[Connection, tuple[int, BaseProcess]] = {}
    results: dict[int, Result] = {}

    def work(number: int, pipe: Connection) -> None:
        def step() -> None:
            taken[number] += 1

        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C comes here too, but the judge ends its workers
        pipe.send(tasks[number](step))

    def start(number: int) -> None:
        ours, theirs = FORKING.Pipe(duplex=False)
        worker = FORKING.Process(target=work, args=(number, theirs))
        worker.start()
        theirs.close()
        running[ours] = number, worker

    def collect() -> None:
        ready = wait(list(running), 0.2)
        for pipe in [pipe for pipe in running if pipe in ready]:
            number, worker = running.pop(pipe)
            try:
                results[number], taken[number] = pipe.recv(), steps[number]
            except EOFError:
                raise ValueError(say("worker_lost")) from None
            finally:
                worker.join()
                pipe.close()

    wanted = 0
    try:
        for wanted in range(len(tasks)):
            while wanted not in results:
                while len(running) < cores() and len(running) + len(results) < len(tasks):
                    start(len(running) + len(results))
                show_progress(sum(taken), sum(steps), say(code, done=len(results), count=len(tasks)))
                collect()
            clear_progress()
            yield results[wanted]
    except (KeyboardInterrupt, SystemExit):
        clear_progress()
        yield from (
            results[number] for number in sorted(results) if number >= wanted
        )  # those behind a slow one
        raise
    finally:
        clear_progress()
        for _, worker in running.values():
            worker.terminate()
            worker.join()
