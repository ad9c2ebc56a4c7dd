"""From a pack to the files of an export, with a list of all that they could not hold."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from drills.authoring.variants import Selection, picture_of
from quizbank.errors import WrongUsage
from quizbank.exchange.outgoing import Losses, Outgoing
from quizbank.loading.files import SUFFIXES
from quizbank.pack import Pack


@dataclass(frozen=True)
class Exported:
    paths: Sequence[Path]
    questions: int  # each drill counts once
    drills_varied: int
    losses: Losses
    stays_behind: Sequence[str]  # of the pack as a whole


def export_pack(selection: Selection, format: str, output: Path, *, force: bool) -> Exported:
    (pack,) = selection.catalogue.packs
    paths = [output]
    if format == "anki" and find_spec("genanki") is None:
        raise WrongUsage(
            "Anki decks need the genanki package. In the folder of Cluster Drills, run "
            'pip install ".[anki]" (or uv tool install --reinstall ".[anki]", or '
            'pipx install --force ".[anki]", if that is how you installed it).'
        )
    _check_target(output, pack, force)
    if format == "worksheet":
        from drills.authoring.worksheet import write_worksheet

        paths.append(output.with_name(f"{output.stem}-key{output.suffix}"))
        _check_target(paths[1], pack, force)
        outgoing = Outgoing(pack, list(selection.versions()), picture_of)
        contents = list(write_worksheet(outgoing))
    else:
        outgoing = Outgoing(pack, selection.variants(), picture_of)
        contents = [_writer(format)(outgoing)]
    _write_all(dict(zip(paths, contents, strict=True)))

    refs = {variant.question.ref for variant in outgoing.written}
    varied = sum(selection.catalogue.item(ref).has_new_numbers for ref in refs)
    return Exported(paths, len(refs), varied, outgoing.losses, _stays_behind(outgoing))


def _writer(format: str) -> Callable[[Outgoing], bytes]:
    module = import_module(f"quizbank.exchange.{format}_writer")
    write: Callable[[Outgoing], bytes] = getattr(module, f"write_{format}")
    return write


def _check_target(path: Path, pack: Pack, force: bool) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise WrongUsage(f"{path} is not a file. Give -o the name of a file to write.")
    in_pack = path.suffix.lower() in SUFFIXES and pack.path.resolve() in path.resolve().parents
    if in_pack or path.samefile(pack.path):
        raise WrongUsage(f"{path} holds the pack itself. Give -o another name.")
    if not force:
        raise WrongUsage(f"{path} is already there. Choose another name, or add --force.")


def _write_all(files: Mapping[Path, bytes]) -> None:
    """No file takes its name until all are on the disk."""
    staged: dict[Path, Path] = {}
    try:
        for index, (path, content) in enumerate(files.items()):
            target = path.resolve()
            if not target.parent.exists():
                target.parent.mkdir(parents=True)
            staged[path] = target.with_name(f".drills-{os.getpid()}-{index}.partial")
            staged[path].write_bytes(content)
        for path, partial in staged.items():
            partial.replace(path.resolve())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # the name that they gave
    finally:
        for partial in staged.values():
            with suppress(OSError):  # it has taken its name, or was never made
                partial.unlink()


def _stays_behind(outgoing: Outgoing) -> list[str]:
    questions = {variant.question.ref: variant.question for variant in outgoing.written}.values()
    counts = {
        "lab demo": sum(question.demo is not None for question in questions),
        "follow-up link": sum(len(question.follow_ups) for question in questions),
        "primer": len(outgoing.pack.primers),
        "interview plan": len(outgoing.pack.plans),
    }
    return [f"{count:,} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count]
