"""A list that draws only the rows in view, so that ten thousand cost no more than ten."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip


class ItemList(ScrollView, can_focus=False):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"item-list--cursor"}
    DEFAULT_CSS = """
    ItemList { overflow-x: hidden; }
    ItemList > .item-list--cursor { background: $primary 30%; text-style: bold; }
    """

    class Moved(Message):
        """The cursor is on another row."""

    cursor = 0

    def show(self, count: int, row_text: Callable[[int], str]) -> None:
        self._row_text = row_text
        self.virtual_size = Size(0, count)
        self.move_to(0)

    def move_to(self, row: int) -> None:
        self.cursor = max(0, min(row, self.virtual_size.height - 1))
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False)
        self.refresh()
        self.post_message(self.Moved())

    def on_click(self, event: events.Click) -> None:
        self.move_to(self.scroll_offset.y + event.y)

    def render_line(self, y: int) -> Strip:
        row, width, style = self.scroll_offset.y + y, self.size.width - 1, self.rich_style
        if row >= self.virtual_size.height or width < 1:
            return Strip.blank(self.size.width, style)
        text = Text(("▸ " if row == self.cursor else "  ") + " ".join(self._row_text(row).split()))
        text.truncate(width, overflow="ellipsis", pad=True)
        if row == self.cursor:
            style = self.get_component_rich_style("item-list--cursor")
        return Strip(text.render(self.app.console)).apply_style(style)
