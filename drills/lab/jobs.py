"""Work that runs beside the screen, says how far it is, and can be called off."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from engine import Progress

Result = TypeVar("Result")


class Cancelled(Exception):
    """Raised inside the work, at its next report of progress."""


class Job(Generic[Result]):
    def __init__(self, work: Callable[[Progress], Result]) -> None:
        self.share = 0.0
        self._cancelled = False
        self._rests_until = 0.0
        self._future: Future[Result] = Future()
        # A daemon, so that quitting never waits for a long run.
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[Progress], Result]) -> None:
        try:
            self._future.set_result(work(self._report))
        except Exception as error:
            self._future.set_exception(error)

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise Cancelled
        self.share = max(self.share, share)
        if (rest := self._rests_until - time.monotonic()) > 0:
            time.sleep(rest)

    def give_way(self, seconds: float) -> None:
        """Rest, so that the screen can paint without having to share the interpreter."""
        self._rests_until = time.monotonic() + seconds

    def cancel(self) -> None:
        self._cancelled = True

    def is_done(self, patience: float | None = 0) -> bool:
        """Whether it has ended, after waiting up to `patience` seconds, or for ever if None."""
        return bool(wait([self._future], patience).done)

    def result(self) -> Result:
        """What the work returned. Raises what it raised."""
        return self._future.result()
