"""Numbers, points and lists as the narration writes them. It counts clusters from 1."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from engine.arrays import Floats, Ints

LISTED = 8  # the most items that a sentence spells out


def default_names(n: int) -> tuple[str, ...]:
    """A, B, C ... while the alphabet lasts; otherwise P1, P2, P3 ..."""
    return tuple(ascii_uppercase[:n]) if n <= 26 else tuple(f"P{i + 1}" for i in range(n))


def number(value: float) -> str:
    """Three decimals, or three significant digits for a small number. A half rounds up."""
    value = float(value) * (1 + 1e-15) + 0.0
    if 0.1 <= abs(value) < 1e12:
        return f"{value:.3f}".rstrip("0").rstrip(".")
    return f"{value:.3g}" if abs(value) < 1 else f"{value:.12g}"


def total(value: float) -> str:
    """A sum, such as an SSE. A large one has separators and no decimals."""
    return f"{value:,.0f}" if 1e5 <= abs(value) < 1e15 else number(value)


def position(point: Floats) -> str:
    if len(point) == 1:
        return number(point[0])
    return f"({listing(map(number, point[:LISTED]), len(point))})"


def listing(items: Iterable[str], count: int, separator: str = ", ") -> str:
    """The first items of `count`, and how many are left. Only those shown are drawn."""
    shown = [item for _, item in zip(range(LISTED), items, strict=False)]
    rest = f" and {count - len(shown):,} more" if count > len(shown) else ""
    return separator.join(shown) + rest


def named(points: Ints | Sequence[int], names: Sequence[str]) -> str:
    return listing((names[point] for point in points), len(points))


def group(points: Ints | Sequence[int], names: Sequence[str]) -> str:
    """A cluster by its points: `A`, or `{A, B}`."""
    return names[points[0]] if len(points) == 1 else "{" + named(points, names) + "}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
