"""Launch and `drills stats`, with no answers and with 100,000. POSIX only.

Run `python tests/benchmarks/progress.py`. Each figure is the least of several runs, taken in turn.
"""

import os
import pty
import random
import signal
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from drills.study.answer import Answer, PartAnswer
from drills.study.catalogue import open_catalogue
from drills.study.store import Store
from quizbank.verdict import Verdict

DAYS, ANSWERS_A_DAY, RUNS = 100, 1_000, 9
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("Ready")
Empty().run()
"""


def fill(folder):
    items, dice = list(open_catalogue().items.values()), random.Random(0)
    now = datetime.now().astimezone() - timedelta(days=DAYS)
    store = Store(folder / "progress.sqlite3", lambda: now)

    def answer():
        item, right = dice.choice(items), dice.random() < 0.8
        verdict = Verdict.CORRECT if right else Verdict.WRONG
        parts = (PartAnswer("answer", "some typed text", "as it was read", verdict),)
        asked = {"ref": item.ref, "type": item.type, "topic": item.topic, "level": 1, "seed": 1}
        return Answer(**asked, parts=parts, verdict=verdict, score=float(right), seconds=30)

    for day in range(DAYS):
        now += timedelta(days=1)
        store.log_once(str(day), [answer() for _ in range(ANSWERS_A_DAY)])
    return store, answer


def seconds_until(text, arguments, home):
    """In a real terminal."""
    started = time.perf_counter()
    pid, terminal = pty.fork()
    if pid == 0:
        settings = {"DRILLS_HOME": str(home), "COLUMNS": "80", "LINES": "24", "TERM": "xterm"}
        # An installed copy has its bytecode, so let the first run write it.
        settings |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home.parent}/pyc"}
        os.execve(sys.executable, [sys.executable, *arguments], os.environ | settings)
    shown = b""
    while text not in shown:
        shown += os.read(terminal, 65_536)
    took = time.perf_counter() - started
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(terminal)
    return took


def seconds_for(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def main():
    with tempfile.TemporaryDirectory() as name:
        none, many = Path(name) / "none", Path(name) / "many"
        store, answer = fill(many)
        cases = {"empty Textual app": (b"Ready", ["-c", EMPTY_APP], none)}
        for label, home in (("no answers", none), (f"{DAYS * ANSWERS_A_DAY:,} answers", many)):
            cases[f"home menu, {label}"] = (b"Search the bank", ["-m", "drills"], home)
            cases[f"home dashboard, {label}"] = (b"Mastery", ["-m", "drills"], home)
            cases[f"stats, {label}"] = (b"Trend", ["-m", "drills", "stats"], home)
        runs = [[seconds_until(*case) for case in cases.values()] for _ in range(RUNS)]
        least = [min(times) for times in zip(*runs, strict=True)]
        for label, took in zip(cases, least, strict=True):
            print(f"{label:34}{took * 1000:6.0f} ms {took / least[0]:5.2f}x")
        for label, action in {
            "save an answer": lambda: store.log_answer(answer()),
            "save one and undo it": lambda: store.amend("undo", store.log_answer(answer())),
            "back up": store.back_up,
            "rebuild": store.rebuild,
        }.items():
            print(f"{label:34}{min(seconds_for(action) for _ in range(3)) * 1000:6.0f} ms")


if __name__ == "__main__":
    main()
