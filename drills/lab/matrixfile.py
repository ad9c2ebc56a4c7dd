"""A sheet as a distance matrix, with or without names along its top and side."""

from drills.lab.cells import counts_rows, is_gap, is_number
from drills.lab.sheet import Row, Sheet
from engine import Floats


def read_matrix(sheet: Sheet) -> tuple[Floats, list[str] | None]:
    """The distances and the names. One triangle is enough, if it has the diagonal."""
    rows = without_titles(sheet.rows)
    top, side = margins(sheet, rows, max(len(row.cells) for row in rows))
    body = rows[top:]
    n = len(body)
    names = names_of(sheet, rows, top, side)
    grid = [row.cells[side:] + [""] * (n + side - len(row.cells)) for row in body]
    if names and not any(map(is_number, names)):
        for i in range(n):
            grid[i][i] = "0" if is_gap(grid[i][i]) else grid[i][i]
    _mirror_triangle(grid)

    def place(i: int, j: int) -> tuple[int, str]:
        return body[i].line, names[j] if names else str(j + 1)

    return sheet.numbers(list(zip(*grid, strict=True)), place), names


def names_of(sheet: Sheet, rows: list[Row], top: int, side: int) -> list[str] | None:
    across = rows[0].cells[top - len(rows) :] if top else None
    down = [row.cells[0] for row in rows[top:]] if side else None
    if across and down and across != down and sorted(across) == sorted(down):
        raise sheet.error("the names run in one order across and another down. Use one order.")
    return down or across


def without_titles(rows: list[Row]) -> list[Row]:
    def is_text(row: Row) -> bool:
        return len(row.cells) == 1 and not is_number(row.cells[0])

    start = next((i for i, row in enumerate(rows) if not is_text(row)), 0)
    end = len(rows)
    while end > start + 1 and is_text(rows[end - 1]) and rows[end - 1].after_gap:
        end -= 1
    return rows[start:end]


def margins(sheet: Sheet, rows: list[Row], width: int) -> tuple[int, int]:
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


def _mirror_triangle(grid: list[list[str]]) -> None:
    n = len(grid)
    no_upper = all(is_gap(cell) for i, row in enumerate(grid) for cell in row[i + 1 :])
    no_lower = all(is_gap(cell) for i, row in enumerate(grid) for cell in row[:i])
    if no_upper == no_lower:
        return
    for i in range(n):
        for j in range(i + 1, n) if no_upper else range(i):
            grid[i][j] = grid[j][i]
