"""Questions from a spreadsheet saved as CSV: a header row, then a question on each row."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from quizbank.errors import did_you_mean
from quizbank.exchange.csv_rows import read_row
from quizbank.exchange.draft import Draft, LeftOut, drafting
from quizbank.loading.report import Refused
from quizbank.text import quoted

HEADER_WITHIN = 30  # rows
MAX_BROKEN_ROWS = 100
COLUMNS = {
    "question": "prompt|question text",
    "answer": "answers|correct|correct answer|correct option|right answer|key",
    "type": "question type",
    "explanation": "feedback",
    "topic": "category",
    "hint": "hints",
    "level": "difficulty",
    "id": "question id",
    "weight": "points|marks",
    "tolerance": "margin",
    "decimals": "decimal places",
}
_NAMES = {word: name for name, others in COLUMNS.items() for word in (name, *others.split("|"))}
_LETTERED = re.compile(r"(?:(choice|option|answer|why|feedback) ?)?([a-z]|[1-9][0-9]?)")

Row = tuple[int, list[str] | None]  # the line, and the cells unless the quotes are broken


def read_csv(text: str) -> list[Draft]:
    lines = text.split("\n")
    found = find_header(lines)
    if found is None:
        raise Refused(
            1,
            "No header row was found. Name the columns in the first row, such as: "
            "question, A, B, C, D, answer, explanation.",
        )
    delimiter, header_line, header = found
    columns = _columns(header, header_line)
    drafts = [Draft(header_line, notes=list(_unknown_columns(header, columns)))]
    for line, cells in _rows(lines, delimiter):
        if cells is not None and (not any(cells) or _is_header(cells)):
            continue
        if line < header_line:
            if not lines[line - 1].strip('"').lower().startswith("sep="):
                drafts.append(Draft(line, notes=["This row is above the header, and is skipped."]))
            continue
        with drafting(drafts, line) as draft:
            if cells is None:
                raise LeftOut('A " is not closed, or stands alone inside quotes. Write it twice.')
            if any(cell and not name for cell, name in _zip_padded(cells, header)):
                raise LeftOut(
                    "It has a cell under no heading. Name that column, or put "
                    f'"quotes" around text that holds a {delimiter!r}.'
                )
            row = {name: cell for name, cell in zip(columns, cells, strict=False) if name and cell}
            read_row(row, draft, decimal_comma=delimiter == ";")
    return drafts


def _zip_padded(cells: list[str], header: list[str]) -> Iterator[tuple[str, str]]:
    # A table's index, as pandas writes it, has an empty heading in the first column.
    headings = [header[0] or "index", *header[1:], *[""] * len(cells)]
    return zip(cells, headings, strict=False)


def find_header(lines: list[str]) -> tuple[str, int, list[str]] | None:
    """The delimiter that gives a header row, that row's line, and its cells."""
    for delimiter in ",;\t|":
        for line, cells in islice(_rows(lines, delimiter), HEADER_WITHIN):
            if cells and _is_header(cells):
                return delimiter, line, cells
    return None


def _is_header(cells: list[str]) -> bool:
    return {"question", "answer"} <= set(map(_column, cells))


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """After a row with broken quotes, reading goes on at that row's second line."""
    start = broken = 0
    while start < len(lines):
        rest = (f"{lines[index]}\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        cells: list[str] | None
        try:
            cells, length = [cell.strip() for cell in next(reader)], reader.line_num
        except csv.Error:
            cells, length, broken = None, 1, broken + 1
            if broken > MAX_BROKEN_ROWS:
                raise Refused(
                    start + 1, "Too many rows have broken quotes. Save the file as CSV again."
                ) from None
        yield start + 1, cells
        start += length


def _column(heading: str) -> str:
    """Our name for a column, such as "answer", "choice B" or "why B"; or nothing."""
    heading = " ".join(re.sub(r"[\W_]", " ", heading[:100].lower()).split())
    if lettered := _LETTERED.fullmatch(heading):
        return f"{'why' if lettered[1] in ('why', 'feedback') else 'choice'} {lettered[2].upper()}"
    return _NAMES.get(heading, "")


def _columns(header: list[str], line: int) -> list[str]:
    columns = [_column(heading) for heading in header]
    seen = set()
    for name in filter(None, columns):
        if name in seen:
            raise Refused(line, f"Two columns hold the {name}. Remove or rename one.")
        seen.add(name)
    # A lone letter is a choice only in a run from A or 1: a column Q or N is something else.
    choices = {name for name in seen if name.startswith("choice ")}
    run = set()
    for labels in ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", range(1, 100)):
        for label in labels:
            if f"choice {label}" not in choices:
                break
            run.add(f"choice {label}")
    return [name if name in run or name not in choices else "" for name in columns]


def _unknown_columns(header: list[str], columns: list[str]) -> Iterator[str]:
    for heading, name in zip(header, columns, strict=True):
        if heading and not name:
            offer = did_you_mean(heading[:100].lower(), COLUMNS)
            yield (
                f"The column {quoted(heading)} is not read."
                f"{offer or ' `drills pack import --help` names the columns.'}"
            )
