"""The points and traps of an open answer, for the learner to confirm or correct."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from drills.tui.question.picks import PickList, Row
from quizbank.answers.open import OpenKey, Suggestion, Ticks


class Checklist(PickList, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tick", "Tick"),
        Binding("up", "move(-1)", "Move", key_display="↑↓"),
        Binding("down", "move(1)", show=False),
        *(Binding(str(number), f"tick({number - 1})", show=False) for number in range(1, 10)),
    ]

    def offer(self, key: OpenKey, suggested: Suggestion) -> None:
        self._key = key
        rows: list[Row] = []
        for heading, items, matched in (
            ("Tick the points that you made", key.points, suggested.points),
            ("Tick the traps that you fell into", key.traps, suggested.traps),
        ):
            for item in items:
                note = f"You wrote “{matched[item.id]}”" if item.id in matched else ""
                first = item is items[0]
                rows.append(Row(str(len(rows) + 1), item.text, note, heading if first else ""))
        self.set_rows(rows, several=True)
        self.set_picked({index for index, row in enumerate(rows) if row.note})
        self.cursor = 0

    @property
    def ticks(self) -> Ticks:
        points, traps = self._key.points, self._key.traps
        return Ticks(
            tuple(item.id for i, item in enumerate(points) if i in self.picked),
            tuple(item.id for i, item in enumerate(traps, len(points)) if i in self.picked),
        )

    def action_move(self, by: int) -> None:
        self.move_cursor(by)

    def action_tick(self, index: int | None = None) -> None:
        index = self.cursor if index is None else index
        if index is not None and index < len(self.rows):
            self.set_picked(set(self.picked) ^ {self.put_cursor(index)})

    def on_pick_list_clicked(self, event: PickList.Clicked) -> None:
        event.stop()
        self.action_tick(event.index)
