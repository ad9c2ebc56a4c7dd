"""The time, and the study day that it falls in."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

Clock = Callable[[], datetime]  # local time, with its zone

DAY_TURNS_AT = timedelta(hours=4)


def local_time() -> datetime:
    return datetime.now().astimezone()


def study_day(now: datetime, last_studied: date | None = None) -> date:
    """The day by the clock on the wall, which turns at 4 am.

    Flying west can bring yesterday back. A day on which the learner has begun stays begun.
    """
    day = (now.replace(tzinfo=None) - DAY_TURNS_AT).date()
    return last_studied if last_studied == day + timedelta(days=1) else day
