"""Points of one coordinate: stacked over a line, with markers and intervals in rows under them."""

import math

import numpy as np

from drills.figures.axes import Axis, Frame, covering
from drills.figures.canvas import Canvas, Floats
from drills.figures.labels import Cell
from drills.figures.symbols import Symbols
from drills.figures.viewport import are_whole, ranges

MARGIN = 1
TALLEST_STACK = 12


def draw_number_line(
    canvas: Canvas, symbols: Symbols, points: Floats, rows: int
) -> tuple[Frame, dict[int, Cell], list[Cell], set[Cell]]:
    """Return the frame, the cells of named points, those of markers, and all that are in use."""
    figure, palette = symbols.figure, symbols.palette
    ((low, high),) = ranges(figure, points)
    columns = max(2, canvas.width - 2 * MARGIN - 2)
    whole = are_whole(points) and high - low < columns
    if whole:
        low, high = math.floor(low), math.ceil(high)
    x = covering(low, high, columns, 5, whole)
    if whole and x.scale < 2:
        x = Axis(low, 1, int(high - low) + 1)

    spans = [
        (ring.centre[0] - ring.radii[0], ring.centre[0] + ring.radii[0], ring.group)
        for ring in figure.rings
    ]
    spans += [(min(a[0], b[0]), max(a[0], b[0]), None) for a, b in figure.segments]
    spans = spans[: max(0, rows - 4)]
    under = len(spans) + (2 if figure.markers else 0)
    cells = np.floor(x.offset(points[:, 0]) + 0.5).astype(np.int64)
    fullest = int(np.bincount(cells).max())
    stack = max(1, min(fullest, rows - under - 1, TALLEST_STACK))
    base = stack + 1  # the row that the stacks stand on
    frame = Frame(x, Axis(-under, 1, base + under), MARGIN, 1)

    each = math.ceil(fullest / stack)
    if each > 1:
        canvas.write(MARGIN, 0, (f"a symbol is up to {each:,} points", palette.muted))
    marks: set[Cell] = set()
    point_cells: dict[int, Cell] = {}
    named = set(symbols.named())
    order = np.lexsort((symbols.groups, ~symbols.lit, cells))
    levels = np.arange(len(order)) - np.searchsorted(cells[order], cells[order])
    shown = (levels % each == 0) | np.isin(order, list(named))
    for index, level in zip(order[shown].tolist(), levels[shown].tolist(), strict=True):
        cell = MARGIN + int(cells[index]), base - level // each
        if cell not in marks:
            canvas.put(*cell, *symbols.piece(index))
            marks.add(cell)
        if index in named:
            point_cells[index] = cell

    for row, (start, end, group) in enumerate(spans, base + 1):
        colour = palette.accent if group is None else palette.of(group)
        marks |= _draw_span(canvas, frame, row, start, end, "├─┤", colour)
    for marker in figure.markers:
        if marker.came_from is not None:
            start, end = sorted((marker.came_from[0], marker.at[0]))
            _draw_span(canvas, frame, frame.bottom, start, end, "┄┄┄", palette.of(marker.group))
    marker_cells = [(MARGIN + x.cell(marker.at[0]), frame.bottom) for marker in figure.markers]
    return frame, point_cells, marker_cells, marks


def _draw_span(
    canvas: Canvas, frame: Frame, row: int, start: float, end: float, chars: str, style: str
) -> set[Cell]:
    first, last = frame.left + frame.x.cell(start), frame.left + frame.x.cell(end)
    columns = range(max(first, 0), min(last, frame.right + 1) + 1)
    for column in columns:
        canvas.put(column, row, chars[0 if column == first else 2 if column == last else 1], style)
    return {(column, row) for column in columns}
