"""Errors whose message is written for people: the place, the cause and the fix."""

from collections.abc import Iterable


class UserError(Exception):
    """Something that the user can put right."""

    exit_status = 1


class CheckFailed(UserError):
    """A file, pack or solution failed its check."""


class WrongUsage(UserError):
    """A command was given a name or value that it cannot use."""

    exit_status = 2


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, with a leading space; or nothing."""
    from difflib import get_close_matches

    nearest = get_close_matches(word, list(known), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
