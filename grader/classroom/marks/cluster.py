"""Grading on a Dask cluster. A worker is sent all that it needs, and sets up its own sandbox."""

import asyncio
import contextlib
import logging
import os
import pickle
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from grader.classroom.marks.executor import Executor, Job
from grader.errors import GraderError, MachineError
from grader.load.kata.kata import Kata
from grader.messages import Locale
from grader.places import write_atomically
from grader.result import Result
from grader.run.sandbox.box import scratch_folder
from grader.run.sandbox.modes import contained

CONNECT_SECONDS, WORKER_SECONDS = 5, 60
MOST_IN_FLIGHT = 256


@contextlib.contextmanager
def on_cluster(
    address: str,
    katas: Sequence[Kata],
    setting: str,
    secrets: Sequence[Path],
    jobs: int | None,
    locale: Locale,
) -> Iterator[Executor]:
    client = _connect(address)
    lost = threading.Event()

    def wait(future: Any) -> Result:
        last_seen = time.monotonic()
        while not lost.is_set() and time.monotonic() - last_seen < WORKER_SECONDS:
            with contextlib.suppress(TimeoutError, asyncio.TimeoutError):
                result: Result = future.result(timeout=CONNECT_SECONDS)
                return result
            last_seen = time.monotonic() if client.nthreads() else last_seen
        lost.set()
        raise MachineError(f"The cluster at {address} has no workers. Run `dask worker {address}`.")

    def run(kata: Kata, job: Job) -> Result:
        packed = pickle.dumps((job, setting, secrets))  # Or Dask would look inside.
        try:
            return wait(client.submit(_grade_parcel, parcels[kata.name], packed, pure=False))
        except GraderError:
            raise
        except (Exception, asyncio.CancelledError) as error:
            if client.status != "running" or type(error).__name__ == "CommClosedError":
                raise MachineError(f"The connection to {address} was lost.") from error
            cause = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
            raise MachineError(f"The cluster at {address} failed with {cause}") from error

    def may_leak(kata: Kata) -> bool:
        """Only `required` says what sandbox every worker has."""
        return setting != "required" and any(case.hidden for case in kata.cases)

    try:
        # A task's result is made again when its worker dies. Scattered data would be lost.
        parcels = {k.name: client.submit(bytes, _pack(k, locale), pure=False) for k in katas}
        # Twice the threads, so that none waits for the network; more, as workers may yet join.
        jobs = jobs or min(MOST_IN_FLIGHT, max(16, 2 * sum(client.nthreads().values())))
        yield Executor(run, jobs, may_leak)
    finally:
        with contextlib.suppress(Exception):
            client.close(timeout=0.3)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError as error:
        advice = "Install it with: pip install distributed"
        raise MachineError(f"--scheduler needs Dask's `distributed`. {advice}") from error
    for name in ("distributed", "distributed.client"):  # They log tracebacks as they retry.
        logging.getLogger(name).setLevel(logging.CRITICAL)
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        advice = "Start one with `dask scheduler`, and give the address that it prints."
        raise MachineError(f"No Dask scheduler answers at {address}. {advice}") from error


def _pack(kata: Kata, locale: Locale) -> bytes:
    paths = *kata.files.every, *locale.catalogues
    return pickle.dumps((kata, {path: path.read_bytes() for path in paths}))


def _grade_parcel(parcel: bytes, packed: bytes) -> Result:
    """On a worker. The kata's files are laid out as they were, but under a private folder."""
    kata, files = pickle.loads(parcel)
    job, setting, secrets = pickle.loads(packed)
    with scratch_folder() as root:

        def moved(value: Any) -> Any:
            if isinstance(value, Path):
                return root.joinpath(*Path(os.path.normpath(value)).parts[1:])
            if isinstance(value, tuple | list):  # Records are named tuples.
                return getattr(value, "_make", type(value))(map(moved, value))
            return value

        for path, content in files.items():
            write_atomically(moved(path), content)
        kata, job = moved(kata), job._replace(locale=moved(job.locale))
        with contained(setting, [root, *kata.secrets, *secrets]) as sandbox:
            return Job.run(job, kata, sandbox)
