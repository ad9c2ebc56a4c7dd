"""A distance matrix with too many cells to hold as text, read one row at a time."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from drills.lab.cells import is_gap, is_number
from drills.lab.matrixfile import margins, names_of, without_titles
from drills.lab.sheet import MAX_LINE, SPARE_ROWS, Row, Sheet, rows_of, separator_of
from engine import Floats, Progress
from engine.arrays import MAX_PAIRWISE_POINTS
from quizbank.errors import CheckFailed
from quizbank.text import decode

MOST_AS_TEXT = 2_200  # rows: the square that fits in a sheet
MAX_MATRIX_BYTES = 700_000_000  # NumPy's savetxt spends 25 bytes on a cell
_MOST_CELLS = MAX_PAIRWISE_POINTS + 1  # with a name


def is_large(path: Path) -> bool:
    """Whether the file has more rows than a sheet can hold, in an encoding of single bytes."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        if b"\0" in file.read(1_000):
            return False
    if path.stat().st_size > MAX_MATRIX_BYTES:
        raise CheckFailed(f"{path}: the limit is {MAX_MATRIX_BYTES // 10**6} MB. Use a sample.")
    filled = (line for line in _lines(path) if line.strip(b"\r\n\t ,;|"))
    return next(islice(filled, MOST_AS_TEXT + 1, None), None) is not None


def read_large_matrix(path: Path, progress: Progress) -> tuple[Floats, list[str] | None]:
    """As `read_matrix`."""
    sheet = Sheet(path, _separator(path), [])
    count = sum(1 for _ in islice(_lines(path), 2 * _MOST_CELLS + SPARE_ROWS))
    # Each row's first cell and width say where the names are. Its other cells are read at once.
    widths: dict[int, int] = {}
    numbers: dict[int, Floats] = {}
    # One block, which unlike many small ones goes back to the system afterwards.
    spare = iter(np.empty((_MOST_CELLS + SPARE_ROWS + 1, _MOST_CELLS)))
    top_row = None
    for row in _rows(sheet):
        if len(row.cells) > _MOST_CELLS or len(sheet.rows) > _MOST_CELLS + SPARE_ROWS:
            raise sheet.error(f"the limit is {MAX_PAIRWISE_POINTS:,} points. Use a sample.")
        widths[row.line] = len(row.cells)
        if top_row is None and (len(row.cells) > 1 or is_number(row.cells[0])):
            top_row = row
        else:
            numbers[row.line] = next(spare)[: len(row.cells) - 1]
            numbers[row.line][:] = _numbers(sheet, row, slice(1, None))
            row = row._replace(cells=row.cells[:2])
        sheet.rows.append(row)
        progress(min(row.line / count, 1))
    rows = without_titles(sheet.rows)
    top, side = margins(sheet, rows, max(widths.values()))
    body = rows[top:]
    matrix = np.full((len(body), len(body)), np.nan)
    for i, row in enumerate(body):
        rest = _numbers(sheet, row, slice(1, None)) if row is top_row else numbers.pop(row.line)
        cells = rest if side else np.concatenate([_numbers(sheet, row, slice(1)), rest])
        matrix[i, : len(cells)] = cells
    names = names_of(sheet, rows, top, side)
    _fill_gaps(sheet, body, matrix, named=bool(names) and not any(map(is_number, names or ())))
    return matrix, names


def _lines(path: Path) -> Iterator[bytes]:
    with path.open(encoding="latin-1", newline="") as file:  # which splits at any line ending
        while line := file.readline(MAX_LINE + 1):
            if len(line) > MAX_LINE:
                raise CheckFailed(f"{path}: a line has over {MAX_LINE:,} characters. Use a sample.")
            yield line.encode("latin-1")


def _separator(path: Path) -> str:
    """From a row well below any title, and wide even in a triangle."""
    return separator_of(decode(next(islice(_lines(path), MOST_AS_TEXT // 2, None))))


def _rows(sheet: Sheet) -> Iterator[Row]:
    texts = (decode(line).lstrip("\ufeff") for line in _lines(sheet.path))
    return rows_of(sheet, texts)


def _numbers(sheet: Sheet, row: Row, part: slice) -> Floats:
    """NaN stands for a gap."""
    cells, before = row.cells[part], part.start or 0
    gaps = set(filter(is_gap, {cell for cell in cells if not cell[-1:].isdigit()}))
    places = [j for j, cell in enumerate(cells) if cell not in gaps] if gaps else range(len(cells))
    numbers = np.full(len(cells), np.nan)
    if filled := [cells[j] for j in places] if gaps else cells:
        found = sheet.numbers([filled], lambda i, _: (row.line, str(before + places[i] + 1)))
        numbers[places if gaps else slice(None)] = found[:, 0]
    return numbers


def _fill_gaps(sheet: Sheet, body: list[Row], matrix: Floats, *, named: bool) -> None:
    if named:
        np.fill_diagonal(matrix, np.where(np.isnan(matrix.diagonal()), 0, matrix.diagonal()))
    gaps = np.isnan(matrix)
    lower = np.tri(len(matrix), k=-1, dtype=bool)
    for triangle in (lower, lower.T):
        if gaps[triangle].all():
            matrix[triangle] = matrix.T[triangle]
    if (gaps := np.isnan(matrix)).any():
        i, j = divmod(int(gaps.argmax()), len(matrix))
        raise sheet.error(f"distance {j + 1} of this row is missing. Fill it in.", body[i].line)
