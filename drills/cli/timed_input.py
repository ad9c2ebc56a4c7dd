"""Lines of standard input, waited for no longer than the caller wants.

A thread does the reading, since Windows cannot `select` on a console or a pipe.
"""

import io
import sys
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TextIO

import click

POLL_SECONDS = 0.2


class TimedInput:
    def __init__(self) -> None:
        self._stream = _own_stdin()
        self._lines = SimpleQueue[str]()
        self._reading = False
        self.is_terminal = self._stream.isatty()

    def line(self, seconds: float) -> str | None:
        """The next line, or None if none has come in this time. Raises `EOFError` at the end."""
        if not self._reading:
            self._reading = True
            Thread(target=self._read, daemon=True).start()
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        self._reading = False
        if not line or not self.is_terminal:  # which has echoed the end of the line
            click.echo()
        if not line:
            raise EOFError
        return line.rstrip("\r\n").removeprefix("\ufeff")

    def ask(self, request: str) -> str:
        """Show the request, and wait for a line however long it takes."""
        click.echo(request, nl=False)
        while (line := self.line(POLL_SECONDS)) is None:
            pass  # short waits let Ctrl+C through on Windows
        return line

    def _read(self) -> None:
        try:
            self._lines.put(self._stream.readline())
        except OSError:
            self._lines.put("")


def _own_stdin() -> TextIO:
    """Python aborts on exit if a thread still holds the lock of `sys.stdin`, so open another."""
    if sys.stdin is None:
        return io.StringIO()
    try:
        descriptor = sys.stdin.fileno()
    except io.UnsupportedOperation:
        return sys.stdin
    return open(descriptor, encoding=sys.stdin.encoding, errors="replace", closefd=False)
