"""Numbers as figures write them, and where an axis has its ticks."""

import math
from collections.abc import Iterable, Iterator

from quizbank.answers.number import fixed

EXACT_PLACES = 4


def number(value: float) -> str:
    """In full where a few places hold it; otherwise two places, or three figures if small."""
    if not math.isfinite(value) or abs(value) >= 1e15 or 0 < abs(value) < 1e-4:
        return f"{value:.3g}"
    if _is_exact(value, EXACT_PLACES):
        return fixed(value, EXACT_PLACES)
    return _to_places(value, 2 - math.floor(math.log10(abs(value))) if abs(value) < 0.1 else 2)


def _to_places(value: float, places: int) -> str:
    """Rounded as a worked solution rounds it, with zeros to fill the places."""
    return f"{float(fixed(value, places)):.{places}f}"


def place(at: Iterable[float]) -> str:
    parts = [number(value) for value in at]
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"


def aligned(values: Iterable[float]) -> list[str]:
    """The values with one number of places: all that they need, or else rounded."""
    values = list(values)
    for places in range(EXACT_PLACES + 1):
        if all(_is_exact(value, places) for value in values):
            return [f"{value + 0.0:.{places}f}" for value in values]
    return [number(v) if 0 < abs(v) < 0.1 else _to_places(v, 2) for v in values]


def _is_exact(value: float, places: int) -> bool:
    return math.isclose(value, round(value, places), rel_tol=1e-13)


def round_steps(least: float) -> Iterator[float]:
    """Steps of 1, 2 or 5 times a power of ten, from the first that is at least `least`."""
    power = math.floor(math.log10(least))
    while True:
        for digit in (1, 2, 5):
            if (step := float(f"{digit}e{power}")) >= least * (1 - 1e-9):
                yield step
        power += 1


def ticks(low: float, high: float, step: float) -> list[tuple[float, str]]:
    """The multiples of `step` from `low` to `high`, each with its label."""
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    values = [index * step for index in range(first, last + 1)]
    return [(value, _tick_label(value, step)) for value in values]


def _tick_label(value: float, step: float) -> str:
    if value == 0:
        return "0"
    power = math.floor(math.log10(step) + 1e-9)
    if not -5 <= power < 12:
        return f"{value:.12g}"
    for least, size, suffix in ((9, 1e9, "G"), (6, 1e6, "M"), (3, 1e3, "k")):
        if power >= least:
            return f"{value / size:.0f}{suffix}"
    return f"{value:.{max(0, -power)}f}"
