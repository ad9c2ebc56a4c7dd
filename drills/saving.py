"""Writing a user's files: never over another unasked, and never by halves."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from quizbank.errors import WrongUsage


def check_target(path: Path, *, force: bool, how_to_replace: str = ", or add --force") -> None:
    """Raises `WrongUsage` where something is in the way."""
    if path.exists() and not path.is_file():
        raise WrongUsage(f"{path} is not a file. Give the name of a file to write.")
    if path.exists() and not force:
        raise WrongUsage(f"{path} exists. Choose another name{how_to_replace}.")


def write_all(files: Mapping[Path, bytes]) -> None:
    """No file takes its name until all are on the disk. Links are followed and folders made."""
    staged: dict[Path, Path] = {}
    try:
        for index, (path, content) in enumerate(files.items()):
            target = path.resolve()
            if not target.parent.exists():
                target.parent.mkdir(parents=True)
            staged[path] = target.with_name(f".drills-{os.getpid()}-{index}.partial")
            staged[path].write_bytes(content)
            with suppress(OSError):  # a private file stays so, where the disk has modes
                staged[path].chmod(target.stat().st_mode)
        for path, partial in staged.items():
            partial.replace(path.resolve())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # the name that they gave
    finally:
        for partial in staged.values():
            with suppress(OSError):  # it has taken its name, or was never made
                partial.unlink()
