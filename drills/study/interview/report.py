"""Report files: checking the path, writing without loss, and reading JSON back."""

import hashlib
import itertools
import tempfile
from pathlib import Path

import msgspec

from drills.paths import typed_path
from drills.saving import check_target, write_all
from drills.study.interview.markdown import to_markdown
from drills.study.interview.record import FORMAT, Destination, Sitting
from drills.study.interview.scorecard import Scorecard
from quizbank.errors import CheckFailed, WrongUsage
from quizbank.text import decode

MAX_REPORT_BYTES = 5_000_000
ENDINGS = (".json", ".md", ".markdown")


def destination(
    path: Path, *, force: bool = False, how_to_replace: str = ", or replace it with --force"
) -> Destination:
    """Where a report will go, once it is sure that one can be written there."""
    path = typed_path(path).absolute()
    if path.suffix.lower() not in ENDINGS:
        raise WrongUsage(f"{path.name}: a report's name ends in .json or .md. Add one of them.")
    if not path.parent.is_dir():
        raise WrongUsage(f"There is no folder {path.parent}. Make it, or choose another path.")
    check_target(path, force=force, how_to_replace=how_to_replace)
    try:
        tempfile.TemporaryFile(dir=path.parent).close()
        return Destination(str(path), _digest(path.read_bytes()) if path.exists() else None)
    except OSError as error:
        raise WrongUsage(f"{path}: {error.strerror}. Choose another path.") from error


def deliver(card: Scorecard, to: Destination) -> str:
    """Write the report, and say where. A file that has appeared there since is left alone."""
    wanted = Path(to.path)
    if wanted.suffix.lower() == ".json":
        data = msgspec.json.format(msgspec.json.encode(card.sitting)) + b"\n"
    else:
        data = to_markdown(card).encode()
    try:
        beside = (wanted.with_stem(f"{wanted.stem}-{n}") for n in itertools.count(2))
        path = next(p for p in itertools.chain([wanted], beside) if _may_write(p, to.replaces))
        wanted.parent.stat()  # a folder that has gone may be on an unplugged drive: make none
        write_all({path: data})
    except OSError as error:
        raise CheckFailed(
            f"The report could not be written to {wanted}: {error.strerror}. "
            "Write it elsewhere with `drills interview --export last --report FILE`."
        ) from error
    to.path, to.replaces = str(path), _digest(data)
    moved = f", since another file is now at {wanted.name}" * (path != wanted)
    return f"The report is in {path}{moved}."


def _may_write(path: Path, replaces: str | None) -> bool:
    return not path.exists() or (path.is_file() and _digest(path.read_bytes()) == replaces)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class _Version(msgspec.Struct):
    format: int


def read_report(data: bytes) -> Sitting:
    """The sitting in a JSON report. Raises `CheckFailed` with the cause and the fix."""
    again = "Ask for it again: `drills interview --export last --report NAME.json`."
    if len(data) > MAX_REPORT_BYTES:
        raise CheckFailed(f"it is over {MAX_REPORT_BYTES // 10**6} MB, which no report is. {again}")
    text = decode(data)
    try:
        version = msgspec.json.decode(text, type=_Version).format
        if version > FORMAT:
            raise CheckFailed(
                f"it has format {version}, and this version reads {FORMAT}. Upgrade Cluster Drills."
            )
        sitting = msgspec.json.decode(text, type=Sitting)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise CheckFailed(f"it is damaged, or no JSON report ({error}). {again}") from error
    refs = {asked.ref for asked in sitting.questions}
    if len(refs) < len(sitting.questions):
        raise CheckFailed(f"it is damaged (a question is in it twice). {again}")
    if any(len(asked.answers) != len(asked.part_ids) for asked in sitting.questions):
        raise CheckFailed(f"it is damaged (a question lacks answers to its parts). {again}")
    return sitting
