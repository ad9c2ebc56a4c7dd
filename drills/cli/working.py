"""The line of progress that every command shows once it has taken a second."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

QUIET_SECONDS = 0.8  # of the whole command; starting Python takes the rest of the second
_REDRAW_SECONDS = 0.1
_STARTED = time.monotonic()


@contextmanager
def working(label: str) -> Iterator[Callable[[float], None]]:
    """Show the label and the seconds gone on standard error, if that is a terminal.

    Work that knows the share done, from 0 to 1, tells it to the function that this yields.
    Print nothing inside it.
    """
    began, ended = time.monotonic(), Event()
    done: float | None = None

    def tell(share: float) -> None:
        nonlocal done
        done = share

    def show() -> None:
        line = ""
        while not ended.wait(_REDRAW_SECONDS):
            if (now := time.monotonic()) - _STARTED >= QUIET_SECONDS:
                amount = "" if done is None else f" {done:.0%},"
                line = f"{label}:{amount} {now - began:.0f} s".ljust(len(line))
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield tell
        return
    drawing = Thread(target=show, daemon=True)
    drawing.start()
    try:
        yield tell
    finally:
        ended.set()
        drawing.join()
