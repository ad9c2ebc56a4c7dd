"""Which part of the plane a scatter shows, and at what scale."""

import math
from collections.abc import Sequence

import numpy as np

from drills.figures.axes import Axis, Frame, covering, even_scale, gutter, spread, tight
from drills.figures.canvas import Floats
from quizbank.figure import Scatter

LABEL_ROOM = 2  # columns at the right, for the last point's name
MOST_ROWS_A_UNIT = 4
WIDEST, TALLEST = 7.0, 4.0  # ratios of the ranges past which one axis is too short to read
READABLE_ROWS = 7

Range = tuple[float, float]


def coordinates(figure: Scatter) -> Floats:
    """The points, one a row."""
    if not len(figure.points):
        return np.zeros((0, 2))
    return np.asarray(figure.points, dtype=np.float64)


def ranges(figure: Scatter, points: Floats) -> list[Range]:
    """The least and greatest value that must be in view, for each coordinate."""
    others = [*figure.extent, *(marker.at for marker in figure.markers)]
    others += [marker.came_from for marker in figure.markers if marker.came_from is not None]
    places = np.vstack([points, *others])
    if not len(places):
        return [(0.0, 1.0), (0.0, 1.0)]
    return [(float(column.min()), float(column.max())) for column in places.T]


def are_whole(values: Floats | Sequence[float]) -> bool:
    return bool(len(values)) and np.array_equal(values, np.round(values))


def are_lopsided(x: Range, y: Range) -> bool:
    wide, tall = x[1] - x[0], y[1] - y[0]
    return min(wide, tall) > 0 and (wide > WIDEST * tall or tall > TALLEST * wide)


def fit_frame(figure: Scatter, points: Floats, width: int, rows: int) -> Frame:
    """A frame of at most `rows` rows, under one row for the name of its upright axis."""
    x_range, y_range = ranges(figure, points)
    whole, left = are_whole(points), 2
    while True:  # the labels' width depends on the scale, and the scale on the room they leave
        columns = max(2, width - left - LABEL_ROOM)
        axes = _on_grid(x_range, y_range, columns, rows) if whole else None
        x, y = axes or _free(x_range, y_range, columns, rows)
        if gutter(y) <= left:
            return Frame(x, y, left, 1, to_scale=math.isclose(x.scale, 2 * y.scale))
        left = gutter(y)


def _on_grid(x: Range, y: Range, columns: int, rows: int) -> tuple[Axis, Axis] | None:
    """Whole numbers on the centres of cells, if there is room for that."""
    x, y = [(math.floor(low), math.ceil(high)) for low, high in (x, y)]

    def rows_a_unit(margin: int) -> int:
        wide, tall = max(1, x[1] - x[0] + margin), max(1, y[1] - y[0] + margin)
        return int(min((columns - 1) // (2 * wide), (rows - 1) // tall, MOST_ROWS_A_UNIT))

    if rows_a_unit(0) < 1:
        return None
    scale = max(min(2, rows_a_unit(0)), rows_a_unit(1))  # margins, unless they cramp the names
    return _grid_axis(x, 2 * scale, columns), _grid_axis(y, scale, rows)


def _grid_axis(values: Range, scale: int, cells: int) -> Axis:
    """Spend the spare room on reaching zero, then on margins."""
    low, high = values
    spare = (cells - 1) // scale - (high - low)
    below = low if 0 <= low <= spare else min(2, spare // 2)
    above = min(2, spare - below)
    return Axis(low - below, scale, int(high - low + below + above) * scale + 1, whole=True)


def _free(x: Range, y: Range, columns: int, rows: int) -> tuple[Axis, Axis]:
    lopsided = are_lopsided(x, y)
    if spread(*x) != x and spread(*y) != y:
        x, y = spread(*x), spread(*y)
    wide, tall = x[1] - x[0], y[1] - y[0]
    most = min(
        (columns - 1) / (2 * wide) if wide else math.inf, (rows - 1) / tall if tall else math.inf
    )
    if lopsided and min(wide, tall) * most < READABLE_ROWS:
        return covering(*x, columns, 5), covering(*y, rows, 2)
    scale, reach = even_scale(most, 2), max(wide, tall)
    return _centred(x, 2 * scale, columns, reach), _centred(y, scale, rows, reach)


def _centred(values: Range, scale: float, cells: int, reach: float) -> Axis:
    """The values in the middle, with margins where there is room."""
    axis = tight(*values, scale, cells)
    spare = min(cells - axis.cells, math.ceil(0.4 * reach * scale))
    return Axis(axis.value(-(spare // 2)), scale, axis.cells + spare)
