"""How the CPU's threads are divided among batches of replies."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import current_thread

import torch

# About half of a batch's time is Python. One computes while the other holds Python's lock. More are slower.
MOST_WORKERS = 2
REQUESTS_FOR_A_THREAD = 4
NAME = "inference"


@contextmanager
def workers(count: int) -> Iterator[ThreadPoolExecutor]:
    """Threads that each have their share of torch's."""
    allowed = torch.get_num_threads()
    pool = ThreadPoolExecutor(count, NAME, _use_threads, (max(1, allowed // count),))
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        torch.set_num_threads(allowed)  # a new thread starts from the last number that any has set


def in_worker() -> bool:
    return current_thread().name.startswith(NAME)


@contextmanager
def threads_for(requests: int) -> Iterator[None]:
    """A few requests' steps are too small to share: on a busy machine, threads then mostly wait."""
    allowed = torch.get_num_threads()
    torch.set_num_threads(min(allowed, max(1, requests // REQUESTS_FOR_A_THREAD)))
    try:
        yield
    finally:
        torch.set_num_threads(allowed)


def _use_threads(count: int) -> None:
    torch.get_num_threads()  # torch sets a thread up at its first use, which would undo the next line
    torch.set_num_threads(count)
