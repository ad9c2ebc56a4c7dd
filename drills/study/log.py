"""The append-only log, and the tables of cards and days that are derived from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from sqlite3 import Connection
from typing import Literal

import msgspec

from drills.study.answer import Answer, Logged
from drills.study.card import Card, advance

Change = Literal["confirm", "override", "undo"]

_read_answer = msgspec.json.Decoder(Answer).decode
_read_card = msgspec.json.Decoder(Card).decode
_INSERT = "INSERT INTO log (kind, target, ref, day, at, answer) VALUES (?, ?, ?, ?, ?, ?)"


@dataclass(frozen=True)
class Day:
    answers: int = 0
    marked: int = 0  # first attempts with a verdict
    score: float = 0.0  # their sum
    seconds: float = 0.0

    @property
    def mean_score(self) -> float | None:
        return self.score / self.marked if self.marked else None


def append(db: Connection, answer: Answer, at: datetime, day: date) -> Logged:
    row = ("answer", None, answer.ref, str(day), at.isoformat(), _json(answer))
    logged = Logged(db.execute(_INSERT, row).lastrowid or 0, at, day, answer)
    found = db.execute("SELECT card FROM cards WHERE ref = ?", (answer.ref,)).fetchone()
    _put_card(db, answer.ref, advance(_read_card(found[0]) if found else None, logged))
    _add_to_days(db, [logged])
    return logged


def amend(db: Connection, kind: Change, old: Logged, new: Answer | None, at: datetime) -> None:
    """Append an event that replaces an answer, or with none takes it back."""
    ref, day = old.answer.ref, str(old.day)
    db.execute(_INSERT, (kind, old.id, ref, day, at.isoformat(), _json(new) if new else None))
    db.execute("DELETE FROM cards WHERE ref = ?", (ref,))
    _derive_cards(db, replay(db, "ref", ref))
    db.execute("DELETE FROM days WHERE day = ?", (day,))
    _add_to_days(db, replay(db, "day", day))


def replay(
    db: Connection, column: Literal["ref", "day"] | None = None, value: str = ""
) -> list[Logged]:
    """The answers that stand, as amended, oldest first: all, or those of one ref or day."""
    where, values = (f"WHERE {column} = ?", [value]) if column else ("", [])
    rows = db.execute(f"SELECT id, target, at, day, answer FROM log {where} ORDER BY id", values)
    standing: dict[int, Logged] = {}
    for id, target, at, day, answer in rows:
        if target is None:
            when = msgspec.convert((at, day), tuple[datetime, date])
            standing[id] = Logged(id, *when, _read_answer(answer))
        elif answer is None:
            standing.pop(target, None)
        elif target in standing:
            standing[target] = msgspec.structs.replace(
                standing[target], answer=_read_answer(answer)
            )
    return list(standing.values())


def rebuild(db: Connection) -> None:
    answers = replay(db)
    db.execute("DELETE FROM cards")
    db.execute("DELETE FROM days")
    _derive_cards(db, answers)
    _add_to_days(db, answers)


def read_cards(db: Connection) -> dict[str, Card]:
    return {ref: _read_card(card) for ref, card in db.execute("SELECT ref, card FROM cards")}


def read_days(db: Connection) -> dict[date, Day]:
    rows = db.execute("SELECT day, answers, marked, score, seconds FROM days ORDER BY day")
    return {msgspec.convert(day, date): Day(*totals) for day, *totals in rows}


def last_day(db: Connection) -> date | None:
    found = db.execute("SELECT day FROM log ORDER BY id DESC LIMIT 1").fetchone()
    return msgspec.convert(found[0], date) if found else None


def _derive_cards(db: Connection, answers: Iterable[Logged]) -> None:
    cards: dict[str, Card] = {}
    for logged in answers:
        cards[logged.answer.ref] = advance(cards.get(logged.answer.ref), logged)
    for ref, card in cards.items():
        _put_card(db, ref, card)


def _put_card(db: Connection, ref: str, card: Card) -> None:
    db.execute("INSERT OR REPLACE INTO cards VALUES (?, ?)", (ref, _json(card)))


def _add_to_days(db: Connection, answers: Iterable[Logged]) -> None:
    def row(day: date, answer: Answer) -> tuple[str, bool, float, float]:
        marked = answer.confirmed and answer.attempt == 1
        return str(day), marked, answer.score * marked, answer.seconds

    db.executemany(
        """INSERT INTO days VALUES (?, 1, ?, ?, ?) ON CONFLICT (day) DO UPDATE SET
        answers = answers + 1, marked = marked + excluded.marked,
        score = score + excluded.score, seconds = seconds + excluded.seconds""",
        (row(logged.day, logged.answer) for logged in answers),
    )


def _json(record: Answer | Card) -> str:
    return msgspec.json.encode(record).decode()
