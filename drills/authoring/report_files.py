"""Finding a class's reports among files, folders and zips. Nothing is unpacked to the disk."""

import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from drills.study.interview.report import MAX_REPORT_BYTES
from quizbank.errors import CheckFailed, WrongUsage

MAX_FILES = 5_000
MAX_TOTAL_BYTES = 500_000_000  # of all reports, unpacked
MAX_ZIP_BYTES = 100_000_000

# All that `zipfile` raises for a damaged, encrypted or unusual zip.
_UNREADABLE = (
    OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error,
)  # fmt: skip


@dataclass(frozen=True)
class Handed:
    """A file that was handed in: its bytes, or why there are none."""

    place: str
    data: bytes = b""
    problem: str = ""


def handed_in(paths: Sequence[Path]) -> Iterator[Handed]:
    """One file at a time, so that a large class needs little memory."""
    for path in paths:
        if not path.exists():
            raise WrongUsage(f"There is no file or folder {path}. Check the path.")
    total = 0
    for count, handed in enumerate((each for path in paths for each in _from_path(path)), 1):
        total += len(handed.data)
        if count > MAX_FILES or total > MAX_TOTAL_BYTES:
            raise _too_much(handed.place)
        yield handed


def _too_much(place: object) -> CheckFailed:
    return CheckFailed(
        f"{place}: one run takes at most {MAX_FILES:,} files and {MAX_TOTAL_BYTES // 10**6} MB. "
        "Give only the reports, or mark the class in groups."
    )


def _from_path(path: Path) -> Iterator[Handed]:
    if not path.is_dir():
        yield from (
            _from_zip(path) if _is_zip(path) else [_read(str(path), lambda: path.open("rb"))]
        )
        return
    files = []
    for file in path.rglob("*"):
        if file.is_file() and not _is_clutter(file.relative_to(path)):
            files.append(file)
        if len(files) > MAX_FILES:
            raise _too_much(path)
    for file in sorted(files):
        yield from _from_path(file) if _is_zip(file) or _is_json(file) else [_other(str(file))]


def _from_zip(path: Path) -> Iterator[Handed]:
    if path.stat().st_size > MAX_ZIP_BYTES:
        yield Handed(str(path), problem=f"it is over {MAX_ZIP_BYTES // 10**6} MB. Unpack it first.")
        return
    try:
        archive = zipfile.ZipFile(path)
    except _UNREADABLE as error:
        yield Handed(str(path), problem=f"it is no readable zip ({error}). Download it again.")
        return
    with archive:
        members = [
            (name, member)
            for member in sorted(archive.infolist(), key=lambda member: member.filename)
            if not member.filename.endswith("/")
            if not _is_clutter(name := PurePosixPath(member.filename.replace("\\", "/")))
        ]
        sizes = (min(m.file_size, MAX_REPORT_BYTES) for name, m in members if _is_json(name))
        if len(members) > MAX_FILES or sum(sizes) > MAX_TOTAL_BYTES:
            raise _too_much(path)
        for name, member in members:
            place = f"{path}/{name}"
            if not _is_json(name):
                yield _other(place)
            elif member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                yield _read(place, partial(archive.open, member))
            else:  # `zipfile` unpacks the other methods with no bound on memory
                yield Handed(place, problem="it is packed in an unusual way. Unpack the zip first.")


def _read(place: str, opener: Callable[[], IO[bytes]]) -> Handed:
    """One byte past the limit is enough to refuse it."""
    try:
        with opener() as file:
            return Handed(place, file.read(MAX_REPORT_BYTES + 1))
    except _UNREADABLE as error:
        return Handed(place, problem=f"it cannot be read ({error}). Ask for it again.")


def _other(place: str) -> Handed:
    fix = "Unpack it first." if _is_zip(PurePath(place)) else "Only .json reports can be marked."
    return Handed(place, problem=f"it is no JSON file. {fix}")


def _is_json(path: PurePath) -> bool:
    return ".json" in path.name.lower()  # as in me.json.txt, from Notepad


def _is_zip(path: PurePath) -> bool:
    return path.suffix.lower() == ".zip"


def _is_clutter(path: PurePath) -> bool:
    """What macOS and Windows leave in folders and zips."""
    hidden = any(part.startswith((".", "__MACOSX")) and part != ".." for part in path.parts)
    return hidden or path.name.lower() in ("thumbs.db", "desktop.ini")
