"""What the learner can set, and how it is read from what they type."""

import re
from datetime import date, timedelta

from msgspec import Struct

from quizbank.errors import WrongUsage

MOST_MINUTES = 720
FURTHEST_DAYS = 3_650


class Settings(Struct, frozen=True, kw_only=True):
    interview: date | None = None
    minutes: float = 30.0  # a day
    skipped: tuple[str, ...] = ()  # topics


def read_date(text: str, today: date) -> date | None:
    """An interview date. Day and month are never guessed from `3/4`."""
    word = " ".join(text.casefold().split())
    if word in ("", "none"):
        return None
    word = {"today": "0", "tomorrow": "1"}.get(word, word)
    if found := re.fullmatch(r"(?:in |\+)?(\d{1,3}) ?(d|days?|w|weeks?)?", word):
        return today + timedelta(days=int(found[1]) * (7 if "w" in (found[2] or "") else 1))
    try:
        year, month, day_of_month = re.split("[-/.]", word)
        day = date(int(year) if len(year) == 4 else 0, int(month), int(day_of_month))
    except (ValueError, OverflowError):
        raise WrongUsage(
            f"'{text}' is not a date. Type it as year-month-day, such as "
            f"{today + timedelta(days=14)}, or as 'in 14 days', 'tomorrow' or 'none'."
        ) from None
    if day < today:
        raise WrongUsage(f"{day} has gone by: today is {today}. Type a later date, or 'none'.")
    if (day - today).days > FURTHEST_DAYS:
        raise WrongUsage(f"{day} is over ten years away. Check the year.")
    return day


def read_minutes(text: str) -> float:
    found = re.fullmatch(r"\s*(\d*\.?\d+)\s*(m|mins?|minutes?)?\s*", text)
    if not found or not 0 < float(found[1]) <= MOST_MINUTES:
        raise WrongUsage(
            f"'{text}' will not do as minutes a day. "
            f"Type a number above 0 and up to {MOST_MINUTES}, such as 30."
        )
    return float(found[1])
