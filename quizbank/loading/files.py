"""Which files make up a pack. Nothing outside the pack's folder is read."""

import os
from pathlib import Path

from quizbank.loading.limits import MAX_BYTES, MAX_FILES, MEGABYTE
from quizbank.loading.report import Report

MAIN_FILE = "pack.yaml"
SUFFIXES = (".yaml", ".yml")
TOO_LARGE = f"A pack may hold {MAX_BYTES // MEGABYTE} MB. Split it into several packs."
TOO_MANY = f"A pack may have {MAX_FILES} files and folders. Give it a folder of its own."


def is_hidden(name: str) -> bool:
    """Whether a file or folder belongs to a tool, such as git or macOS's zip."""
    return name.startswith(".") or name == "__MACOSX"


def read_files(path: Path, report: Report) -> dict[Path, bytes]:
    """The contents of the pack's files, the main one first. Empty if the pack is refused."""
    contents = {}
    room = MAX_BYTES
    for file in _folder_files(path, report) if path.is_dir() else [path]:
        try:
            with file.open("rb") as stream:
                contents[file] = stream.read(room + 1)
        except OSError as error:
            report.add(file, 1, f"{error.strerror}. Check the path and its permissions.")
            return {}
        room -= len(contents[file])
        if room < 0:
            report.add(file, 1, TOO_LARGE)
            return {}
    return contents


def _folder_files(folder: Path, report: Report) -> list[Path]:
    main = folder / MAIN_FILE
    if not main.exists():
        report.add(
            main, 1, f"The folder has no {MAIN_FILE}. Name the pack's file, or write {MAIN_FILE}."
        )
        return []

    def unreadable(error: OSError) -> None:
        report.add(error.filename, 1, f"{error.strerror}. Check the folder's permissions.")

    files: list[Path] = []
    seen = 0
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        names = sorted(n for n in names if n.lower().endswith(SUFFIXES) and not is_hidden(n))
        seen += len(folders) + len(names)
        if seen > MAX_FILES:
            report.add(main, 1, TOO_MANY)
            return []
        for path in (Path(parent, name) for name in (*names, *folders)):
            if path.is_symlink() or not (path.is_file() or path.is_dir()):
                report.add(
                    path,
                    1,
                    "This is a link or a device, and a pack reads nothing outside its folder. "
                    "Put the file itself here.",
                )
            elif path.is_file():
                files.append(path)
    return [main, *(file for file in files if file != main)] if main in files else []
