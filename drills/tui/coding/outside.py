"""The round trip through the learner's own editor."""

from typing import Any

import click
from textual.app import App, SuspendNotSupported

from quizbank.errors import UserError
from quizbank.text import decode, printable


def edit_outside(app: App[Any], source: str) -> str | None:
    """The text as `$VISUAL` or `$EDITOR` saved it, or None if it saved nothing."""
    failure = saved = None
    try:
        with app.suspend():
            try:  # the screen would never come back if this raised
                saved = click.edit(source.encode(), extension=".py")
            except (click.ClickException, OSError, ValueError) as error:
                failure = f"{error}. Set VISUAL or EDITOR to your editor's command."
            except KeyboardInterrupt:
                failure = "The editor was interrupted."
    except SuspendNotSupported:
        failure = "Another editor cannot be opened from here."
    if failure:
        raise UserError(f"{failure} Your draft is as it was.")
    return None if saved is None else printable(decode(saved))
