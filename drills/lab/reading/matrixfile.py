"""A distance matrix, with or without names along its top and side, read one row at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

import numpy as np

from drills.lab.reading.cells import counts_rows, decimal_mark, is_gap, is_number
from drills.lab.reading.sheet import SPARE_ROWS, Row, Sheet
from engine import MAX_PAIRWISE_POINTS, Floats, Progress
from quizbank.errors import CheckFailed

MAX_MATRIX_BYTES = 700_000_000  # NumPy's savetxt spends 25 bytes on a cell
_WIDEST = MAX_PAIRWISE_POINTS + 1  # with a name
_TALLEST = _WIDEST + SPARE_ROWS


def read_matrix(
    sheet: Sheet, source: Iterable[Row], progress: Progress
) -> tuple[Floats, list[str] | None]:
    """The distances and the names. One triangle is enough."""
    source = _within_limit(sheet, source)
    head = list(islice(source, SPARE_ROWS))
    mark = decimal_mark([cell for row in head for cell in row.cells])

    def numbers(line: int, cells: list[str], titles: Sequence[object]) -> Floats:
        """NaN stands for a gap."""
        gaps = set(filter(is_gap, {cell for cell in cells if not cell[-1:].isdigit()}))
        at = [j for j, cell in enumerate(cells) if cell not in gaps] if gaps else range(len(cells))
        values = np.full(len(cells), np.nan)
        if filled := [cells[j] for j in at] if gaps else cells:
            found = sheet.numbers([filled], lambda i, _: (line, str(titles[at[i]])), mark)
            values[at if gaps else slice(None)] = found[:, 0]
        return values

    # A large matrix has too many cells to hold as text. Each row keeps the first two, which show
    # where the names are, and all after the first become numbers at once.
    rows, widths, tails = [], {}, {}
    block = iter(np.empty((_TALLEST, _WIDEST)))  # unlike many small arrays, freed to the system
    top_seen = faulty = False
    widest = max(len(row.cells) for row in head)
    expected = widest if widest > len(head) + 1 else _TALLEST  # a lower triangle hides its size
    for row in chain(head, source):
        widths[row.line] = width = len(row.cells)
        try:
            if top_seen and not faulty:
                values = numbers(row.line, row.cells[1:], range(width))
                tails[row.line] = next(block)[: width - 1]
                tails[row.line][:] = values
            rows.append(row._replace(cells=row.cells[:2]) if top_seen else row)
        except CheckFailed:  # read again below, once the columns have their names
            faulty = True
            rows.append(row)
        top_seen = top_seen or width > 1 or is_number(row.cells[0])
        progress(min(len(rows) / expected, 1))

    rows = _without_titles(rows)
    if from_r := _is_dist_of_r(rows, [widths[row.line] for row in rows]):
        header = rows[0]._replace(cells=[*rows[0].cells, rows[-1].cells[0]])
        rows[:1] = header, Row(0, header.cells[:1], False)
    top, side = (1, 1) if from_r else _margins(sheet, rows, max(widths.values()))
    body, names = rows[top:], _names(sheet, rows, top, side)
    titles = names or range(1, len(body) + 1)
    matrix = np.full((len(body), len(body)), np.nan)
    for i, (line, cells, _) in enumerate(body):
        values = numbers(line, cells[side : 1 if line in tails else None], titles)
        values = np.concatenate([values, tails.get(line, ())])
        matrix[i, : len(values)] = values
    if from_r or (names and not any(map(is_number, names))):
        np.fill_diagonal(matrix, np.nan_to_num(matrix.diagonal()))
    _mirror_triangle(matrix)
    if (gaps := np.isnan(matrix)).any():
        i, j = divmod(int(gaps.argmax()), len(matrix))
        raise sheet.error("the distance is missing. Fill it in.", body[i].line, str(titles[j]))
    return matrix, names


def _within_limit(sheet: Sheet, rows: Iterable[Row]) -> Iterator[Row]:
    for count, row in enumerate(rows, 1):
        if len(row.cells) > _WIDEST or count > _TALLEST:
            raise sheet.error(f"the limit is {MAX_PAIRWISE_POINTS:,} points. Use a sample.")
        yield row


def _is_dist_of_r(rows: list[Row], widths: list[int]) -> bool:
    """R prints the lower triangle alone, so the first name has no row and the last no column."""
    sides = [row.cells[0] for row in rows[:-1]]
    return len(rows) > 2 and rows[0].cells == sides and widths[1:] == [*range(2, len(rows) + 1)]


def _names(sheet: Sheet, rows: list[Row], top: int, side: int) -> list[str] | None:
    across = rows[0].cells[top - len(rows) :] if top else None
    down = [row.cells[0] for row in rows[top:]] if side else None
    if across and down and across != down and sorted(across) == sorted(down):
        raise sheet.error("the names run in one order across and another down. Use one order.")
    return down or across


def _without_titles(rows: list[Row]) -> list[Row]:
    def is_text(row: Row) -> bool:
        return len(row.cells) == 1 and not is_number(row.cells[0])

    start = next((i for i, row in enumerate(rows) if not is_text(row)), 0)
    end = len(rows)
    while end > start + 1 and is_text(rows[end - 1]) and rows[end - 1].after_gap:
        end -= 1
    return rows[start:end]


def _margins(sheet: Sheet, rows: list[Row], width: int) -> tuple[int, int]:
    """How many rows at the top, and columns at the side, hold names: 0 or 1 of each."""

    def are_names(cells: list[str]) -> bool:
        return counts_rows(cells) or not all(map(is_number, cells))

    first = rows[0].cells
    height = len(rows)
    sides = [row.cells[0] for row in rows]
    worded = height > 1 and not any(map(is_number, first + sides))
    if worded and width <= height and len(first) >= height - 1:
        return 1, 1
    if height == width:
        short_header = len(first) == width - 1 and first == sides[1:]
        return (1, 1) if height > 1 and (short_header or not is_number(first[0])) else (0, 0)
    if height == width + 1 and len(first) == width and are_names(first):
        return 1, 0
    if width == height + 1 and are_names(sides):
        return 0, 1
    raise sheet.error(
        f"a distance matrix is square, but this table is {height} by {width}. "
        "If each row is a point, leave out --distances."
    )


def _mirror_triangle(matrix: Floats) -> None:
    lower = np.tri(len(matrix), k=-1, dtype=bool)
    for triangle in (lower, lower.T):
        if np.isnan(matrix)[triangle].all():
            matrix[triangle] = matrix.T[triangle]
