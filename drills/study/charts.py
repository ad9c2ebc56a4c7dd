"""Progress as small pictures, for the screens and for `drills stats`."""

from collections.abc import Iterable

from drills.study.progress import Progress

BLOCKS = "▁▂▃▄▅▆▇█"
NO_VALUE = "·"


def mastery_bar(mastery: float | None, share_seen: float, width: int) -> tuple[str, str, str]:
    """Three runs that fill the width: mastered, seen but shaky, and not seen yet."""
    seen = max(1, round(share_seen * width)) if share_seen else 0
    mastered = round((mastery or 0.0) * seen)
    return "■" * mastered, "□" * (seen - mastered), NO_VALUE * (width - seen)


def columns(shares: Iterable[float | None], height: int = 1) -> list[list[str]]:
    """A bar chart of values from 0 to 1: rows from the top, each with one cell for each value."""
    steps = len(BLOCKS)
    tops = [None if s is None else max(1, round(s * height * steps)) for s in shares]

    def cell(top: int | None, row: int) -> str:
        if top is None:
            return " " if row else NO_VALUE
        return BLOCKS[min(top - row * steps, steps) - 1] if top > row * steps else " "

    return [[cell(top, row) for top in tops] for row in reversed(range(height))]


def forecast_shares(progress: Progress) -> list[float | None]:
    most = max(progress.forecast.values())
    return [count / most if count else None for count in progress.forecast.values()]


def forecast_line(progress: Progress) -> str:
    today, *later = progress.forecast.values()
    tomorrow = f", {later[0]} tomorrow" if later else ""
    return f"{today} today{tomorrow}" + (f", {sum(later[1:])} later" if later[1:] else "")


def trend_shares(progress: Progress) -> list[float | None]:
    """Each day's mean score at the first attempt."""
    return [day.mean_score for day in progress.trend.values()]


def trend_line(progress: Progress) -> str:
    """The mean score of the last seven days, against the seven before."""
    days = list(progress.trend.values())
    before, now = (
        sum(day.score for day in week) / marked
        if (marked := sum(day.marked for day in week))
        else None
        for week in (days[-14:-7], days[-7:])
    )
    if now is None:
        return "none this week"
    return f"{now:.0%} this week" + ("" if before is None else f", {before:.0%} last")
