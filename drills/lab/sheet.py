"""A CSV or TSV file as rows of cells, and the numbers in those cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from drills.lab.cells import decimal_mark, is_gap, is_number, read_number, read_plain
from engine import MAX_CELLS, MAX_POINTS, Floats
from engine.arrays import LARGEST
from quizbank.errors import CheckFailed
from quizbank.text import decode, printable

MAX_BYTES = 100_000_000
MAX_LINE = 1_000_000
SEPARATORS = "\t;|, "  # the earlier wins when two read as many digits
SPARE_ROWS = 100  # for titles, a header and notes
LINE = re.compile(r"[^\r\n]+(?:\r*\n|\r)?|\r*?\n|\r")


class Row(NamedTuple):
    line: int
    cells: list[str]  # trimmed, without empty ones at the end
    after_gap: bool  # an empty row lies above it


@dataclass(frozen=True)
class Sheet:
    path: Path
    separator: str
    rows: list[Row]

    def error(self, message: str, line: int | None = None, column: str = "") -> CheckFailed:
        place = f", row {line}" if line else ""
        place += f", column {column}" if column else ""
        return CheckFailed(f"{self.path}{place}: {message}")

    def numbers(
        self, columns: Sequence[Sequence[str]], place: Callable[[int, int], tuple[int, str]]
    ) -> Floats:
        """The columns as an (n, d) array. `place` gives the line and title of a cell."""
        shown = [decimal_mark(column) for column in columns]
        marks = set(shown) - {None}
        common = marks.pop() if len(marks) == 1 else None
        table = np.empty((len(columns[0]), len(columns)))
        for j, column in enumerate(columns):
            known = shown[j] or common
            mark = known or ("," if self.separator == ";" else ".")
            if mark == "." and (plain := read_plain(column)):
                table[:, j] = plain
                if np.abs(table[:, j]).max() <= LARGEST:
                    continue
            for i, cell in enumerate(column):
                value = read_number(cell, mark)
                doubtful = not known and ("." if mark == "," else ",") in cell
                if value is None or doubtful or abs(value) > LARGEST:
                    raise self.error(_fault(cell, value, mark), *place(i, j))
                table[i, j] = value
        return table


def _fault(cell: str, value: float | None, mark: str) -> str:
    if not cell:
        return "the cell is empty. Fill it in, or remove the row."
    if is_gap(cell):
        return f"{quoted(cell)} is not a number. Fill it in, or remove the row."
    if not is_number(cell):
        return f"{quoted(cell)} is not a number. Write a plain number, or remove the row or column."
    if value is None:
        name = "point" if mark == "." else "comma"
        return f"{quoted(cell)} does not use the decimal {name}, as other cells do. Use one mark."
    if abs(value) > LARGEST:
        return f"{quoted(cell)} is too large. The limit is {LARGEST:g}."
    return (
        f"{quoted(cell)} could have a decimal mark or a thousands separator. "
        f"Write {value:.0f} for the whole number, or {cell}0 for the decimal."
    )


def quoted(cell: str) -> str:
    return f"'{cell[:40]}...'" if len(cell) > 40 else f"'{cell}'"


def read_sheet(path: Path) -> Sheet:
    text = _text_of(path)
    stated = re.match(r'"?sep=([^"\r\n])"?(?=[\r\n])', text)  # Excel's hint
    if stated:
        text = text[stated.end() :]
    separator = stated[1] if stated else separator_of(text)
    sheet = Sheet(path, separator, [])
    cells = 0
    for row in rows_of(sheet, _lines(text)):
        sheet.rows.append(row)
        cells += len(row.cells)
        if len(sheet.rows) > MAX_POINTS + SPARE_ROWS or cells > MAX_CELLS + 2 * MAX_POINTS:
            raise sheet.error(
                f"the limit is {MAX_POINTS:,} points and {MAX_CELLS:,} numbers. Use a sample."
            )
    if not sheet.rows:
        raise sheet.error("the file is empty. Give one point a row, such as 1.5,2.")
    return sheet


def rows_of(sheet: Sheet, lines: Iterator[str]) -> Iterator[Row]:
    """The rows, for the caller to add to the sheet as they come."""
    try:
        yield from _rows(lines, sheet.separator)
    except csv.Error as error:
        line = sheet.rows[-1].line + 1 if sheet.rows else 1
        raise sheet.error(f"this is not CSV ({error}). Look for an unclosed quote.", line) from None


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CheckFailed(f"{path}: {error.strerror}. Check the path.") from None
    if len(data) > MAX_BYTES:
        raise CheckFailed(f"{path}: the limit is {MAX_BYTES // 10**6} MB. Use a sample.")
    text = decode(data) if data else ""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) or "\0" in text:
        raise CheckFailed(f"{path}: this is not a text file. Save the table as CSV.")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _lines(text: str) -> Iterator[str]:
    for line in LINE.finditer(text):
        if line.end() - line.start() > MAX_LINE:
            raise csv.Error(f"a line has over {MAX_LINE:,} characters")
        yield line[0]


def _rows(lines: Iterator[str], separator: str) -> Iterator[Row]:
    if separator == " ":
        lines = (line.replace("\t", " ") for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line, after_gap = 1, False
    for raw in reader:
        cells = list(map(str.strip if "".join(raw).isprintable() else _one_line, raw))
        while cells and not cells[-1]:
            cells.pop()
        if cells and not cells[0].startswith("```"):  # a fence, pasted from a chat or a page
            if reader.line_num > line + 1 and any(cell.count(separator) > 1 for cell in raw):
                raise csv.Error("a cell swallows the rows below it")
            yield Row(line, cells, after_gap)
        line, after_gap = reader.line_num + 1, not cells


def _one_line(cell: str, /) -> str:
    return " ".join(printable(cell).replace("\u200b", "").replace("\ufeff", "").split())


def separator_of(text: str) -> str:
    """The separator that leaves the most digits in cells that are numbers."""

    def merit(separator: str) -> tuple[float, bool]:
        rows: list[list[str]] = []
        with suppress(csv.Error):  # reported when the file is read in earnest
            for row in islice(_rows(_lines(text[:200_000]), separator), 200):
                rows += [row.cells] if re.search("[0-9]", "".join(row.cells)) else []
        rows = rows[len(rows) // 2 :]  # well below any title
        numbers = "".join(cell for cells in rows for cell in cells if is_number(cell))
        per_row = sum(map(str.isdigit, numbers)) / max(len(rows), 1)
        return per_row, any(len(cells) > 1 for cells in rows)

    best = max(SEPARATORS, key=merit)
    # A lone 1,5 is two cells, as it is in a file whose lower rows show that.
    lone_commas = best == "\t" and not merit(best)[1] and re.search(r"(?m)^-?[0-9]+,[0-9]", text)
    return "," if lone_commas else best
