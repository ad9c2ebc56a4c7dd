"""All that the learner has done, in one SQLite file. Every method may raise `StoreError`."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Literal

import msgspec

from drills.paths import data_folder
from drills.study import backups, log
from drills.study.answer import Answer, Logged
from drills.study.card import Card
from drills.study.clock import Clock, local_time, study_day
from drills.study.database import Damaged, StoreError, transaction
from drills.study.settings import Settings

Tag = Literal["flagged", "suspended"]


@dataclass(frozen=True)
class Snapshot:
    """The learner's state at one moment. Its size does not grow with the number of answers."""

    today: date
    settings: Settings
    cards: dict[str, Card]
    days: dict[date, log.Day]
    flagged: frozenset[str]
    suspended: frozenset[str]

    @property
    def tagged(self) -> dict[Tag, frozenset[str]]:
        return {"flagged": self.flagged, "suspended": self.suspended}


class Store:
    def __init__(self, path: Path, clock: Clock = local_time) -> None:
        self.path = path
        self.clock = clock

    def snapshot(self) -> Snapshot:
        with self._reading() as db:
            tags = db.execute("SELECT tag, ref FROM tags").fetchall()
            return Snapshot(
                today=study_day(self.clock(), log.last_day(db)),
                settings=msgspec.convert(_document(db, "settings", "study") or {}, Settings),
                cards=log.read_cards(db),
                days=log.read_days(db),
                flagged=frozenset(ref for tag, ref in tags if tag == "flagged"),
                suspended=frozenset(ref for tag, ref in tags if tag == "suspended"),
            )

    def last_seen(self) -> dict[str, datetime]:
        """When each ref was last answered, in any mode."""
        with self._reading() as db:
            return {ref: card.seen_at for ref, card in log.read_cards(db).items()}

    def history(self, ref: str | None = None) -> list[Logged]:
        """The answers that stand, oldest first."""
        with self._reading() as db:
            return log.replay(db) if ref is None else log.replay(db, "ref", ref)

    def log_answer(self, answer: Answer) -> Logged:
        """Returns once the answer is on the disk."""
        with self._writing() as db:
            now = self.clock()
            return log.append(db, answer, now, study_day(now, log.last_day(db)))

    def log_once(self, batch: str, answers: Iterable[Answer]) -> bool:
        """Log all of a batch, such as a mock's answers, unless that name is logged already."""
        with self._writing() as db:
            if not db.execute("INSERT OR IGNORE INTO batches VALUES (?)", (batch,)).rowcount:
                return False
            now = self.clock()
            day = study_day(now, log.last_day(db))
            for answer in answers:
                log.append(db, answer, now, day)
            return True

    def amend(self, kind: log.Change, logged: Logged, answer: Answer | None = None) -> None:
        """Let `answer` stand for a logged one, or none. The log keeps both."""
        with self._writing() as db:
            log.amend(db, kind, logged, answer, self.clock())

    def rebuild(self) -> None:
        """Work out the schedule and the totals again, from the log alone."""
        with self._writing() as db:
            log.rebuild(db)

    def set_tag(self, tag: Tag, ref: str, on: bool) -> None:
        add, remove = "REPLACE INTO tags VALUES (?, ?)", "DELETE FROM tags WHERE tag=? AND ref=?"
        with self._writing() as db:
            db.execute(add if on else remove, (tag, ref))

    def save_settings(self, settings: Settings) -> None:
        self.put_document("settings", "study", msgspec.to_builtins(settings))

    def put_document(self, kind: str, name: str, value: Any) -> None:
        """Keep a value that `json.dumps` takes, in place of any with that kind and name."""
        with self._writing() as db:
            db.execute(
                """INSERT INTO documents VALUES (?, ?, ?)
                ON CONFLICT (kind, name) DO UPDATE SET json = excluded.json""",
                (kind, name, json.dumps(value)),
            )

    def drop_document(self, kind: str, name: str) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM documents WHERE kind = ? AND name = ?", (kind, name))

    def document(self, kind: str, name: str) -> Any:
        """The value, or None."""
        with self._reading() as db:
            return _document(db, kind, name)

    def documents(self, kind: str) -> dict[str, Any]:
        """The values by name, in the order in which they were first put."""
        with self._reading() as db:
            query = "SELECT name, json FROM documents WHERE kind = ? ORDER BY rowid"
            return {name: json.loads(value) for name, value in db.execute(query, (kind,))}

    def check_writable(self) -> None:
        """An early warning, which writes nothing. Only a save can find a full disk."""
        nearest = next(place for place in self.path.parents if os.path.lexists(place))
        places = [nearest, self.path] if os.path.lexists(self.path) else [nearest]
        if not nearest.is_dir() or not all(os.access(place, os.W_OK) for place in places):
            raise StoreError(
                f"Answers will not be saved: {self.path} cannot be written to. "
                "Make it and its folder writable, or set DRILLS_HOME to another folder."
            )

    def back_up(self) -> None:
        backups.back_up(self.path, self.clock())

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        self._refuse_if_emptied()
        with transaction(self.path) as db:
            yield db

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        self._refuse_if_emptied()
        if not backups.has_backup(self.path, self.clock()):
            self.back_up()
        with transaction(self.path, write=True) as db:
            yield db

    def _refuse_if_emptied(self) -> None:
        if backups.was_emptied(self.path):
            raise Damaged(self.path)


def open_store(clock: Clock = local_time) -> Store:
    """The user's store. The disk is not touched until it is used."""
    return Store(data_folder() / "progress.sqlite3", clock)


def _document(db: Connection, kind: str, name: str) -> Any:
    query = "SELECT json FROM documents WHERE kind = ? AND name = ?"
    found = db.execute(query, (kind, name)).fetchone()
    return json.loads(found[0]) if found else None
