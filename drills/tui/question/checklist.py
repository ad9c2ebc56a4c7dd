"""The points and traps of an open answer, for the learner to confirm or correct."""

from dataclasses import replace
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

    _open = False  # to the learner's ticks

    def offer(self, key: OpenKey, suggested: Suggestion) -> None:
        self._key, self._open = key, True
        rows: list[Row] = []
        for heading, items, matched in (
            ("Tick the points you made", key.points, suggested.points),
            ("Tick the traps you fell into", key.traps, suggested.traps),
        ):
            for item in items:
                note = f"You wrote “{matched[item.id]}”" if item.id in matched else ""
                first = item is items[0]
                rows.append(Row(str(len(rows) + 1), item.text, note, heading if first else ""))
        self.set_rows(rows, several=True)
        self.set_picked({index for index, row in enumerate(rows) if row.note})
        self.cursor = 0

    def settle(self, key: OpenKey, ticks: Ticks) -> None:
        """Show what was made and missed. Traps that were avoided are left out."""
        self._open = False
        rows = [Row("", point.text, right=point.id in ticks.points) for point in key.points]
        rows[0] = replace(rows[0], heading="Points made and missed")
        fallen = [Row("", trap.text, right=False) for trap in key.traps if trap.id in ticks.traps]
        if fallen:
            fallen[0] = replace(fallen[0], heading="Traps you fell into")
        self.set_rows([*rows, *fallen])
        self.set_picked(range(len(self.rows)))

    def allow_focus(self) -> bool:
        return self._open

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
        if self._open and index is not None and index < len(self.rows):
            self.set_picked(set(self.picked) ^ {self.put_cursor(index)})

    def on_pick_list_clicked(self, event: PickList.Clicked) -> None:
        event.stop()
        self.action_tick(event.index)
