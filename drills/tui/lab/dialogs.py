"""The lab's two questions: which data, and what exact value."""

from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from drills.lab.bench import SOURCES, lesson_of
from drills.lab.knobs import Knob, read_value
from drills.paths import typed_path
from drills.tui.editor import Line
from drills.tui.keybar import KeyBar
from quizbank.answers.kind import Unreadable
from quizbank.text import printable

_CSS = """
{name} {{ align: center middle; }}
{name} > Vertical {{
    width: 64; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
    border: round $primary; border-title-style: bold; background: $surface; overflow-y: auto;
}}
{name} Static {{ color: $text-muted; }}
{name} Line {{ background: $panel; }}
"""


class Source(NamedTuple):
    name: str = ""  # of a data set, or the path of a file
    columns: str = ""


class DataDialog(ModalScreen[Source | None]):
    TITLE = "Data"
    HELP = """
    Choose a data set, or press Tab and type the path of a CSV or TSV file with one point a row.
    Under it you may name the columns to use, by title or number: `age, income` or `2-5`.
    """
    DEFAULT_CSS = (
        _CSS.format(name="DataDialog")
        + """
    DataDialog OptionList { height: auto; max-height: 12; }
    DataDialog #lesson { height: 3; padding-top: 1; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", "Your own file"),
        Binding("escape", "dismiss(None)", "Back"),
    ]

    def __init__(self, current: str, typed: Source) -> None:
        super().__init__()
        self._current, self._typed = current, typed

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = "Data"
            yield OptionList(*SOURCES, compact=True)
            yield Static(id="lesson")
            yield Static("Or your own CSV or TSV file, and the columns to use:")
            yield Line(self._typed.name, "path", compact=True, id="path")
            yield Line(self._typed.columns, "all columns of numbers", compact=True, id="columns")
        yield KeyBar()

    def on_mount(self) -> None:
        known = self._current in SOURCES
        self.query_one(OptionList).highlighted = SOURCES.index(self._current) if known else 0

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#lesson", Static).update(Content(lesson_of(SOURCES[event.option_index])))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(Source(SOURCES[event.option_index]))

    def on_input_submitted(self) -> None:
        # Dragging a file into a terminal puts quotes around its path.
        path = self.query_one("#path", Input).value.strip().strip("'\"")
        if path:
            columns = self.query_one("#columns", Input).value.strip()
            self.dismiss(Source(str(typed_path(path)), columns))


class ValueDialog(ModalScreen[float | None]):
    TITLE = "Set a value"
    HELP = "Type a number, or a sum such as `sqrt(2)`, and press Enter."
    DEFAULT_CSS = _CSS.format(name="ValueDialog") + "ValueDialog > Vertical { width: 44; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "Back")]

    def __init__(self, knob: Knob, now: str) -> None:
        super().__init__()
        self._knob, self._now = knob, now

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = f"Set {self._knob.title}"
            yield Line(placeholder=self._now, compact=True, max_length=200)
            yield Static("Sums work: 7/2, sqrt(5).")
        yield KeyBar()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.dismiss(read_value(self._knob, event.value) if event.value.strip() else None)
        except Unreadable as error:
            self.query_one(Static).update(Content.styled(printable(str(error)), "$text-error"))
