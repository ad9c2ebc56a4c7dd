"""Adding packs to the user's data folder, and removing them. Progress is kept elsewhere."""

import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from drills.authoring.check import Checked
from drills.paths import packs_folder
from drills.study.catalogue import installed_packs
from drills.study.packcache import copy_of
from quizbank.errors import CheckFailed, WrongUsage, did_you_mean
from quizbank.loading.files import MAIN_FILE
from quizbank.loading.load import load_pack
from quizbank.pack import BUILT_IN, Pack


@dataclass(frozen=True)
class Installed:
    pack: Pack
    replaced: bool
    before: Pack | None  # None too where the replaced pack no longer loaded


def install(checked: Checked) -> Installed:
    """Store the very texts that were checked, as UTF-8. The old pack stays if anything fails."""
    pack = checked.passed()
    for taken in (BUILT_IN, *installed_packs()):
        # Folder names that differ only in case are one folder on macOS and Windows.
        if taken.name.lower() == pack.id.lower() and (taken == BUILT_IN or taken.name != pack.id):
            raise CheckFailed(
                f"The id '{pack.id}' is taken by the pack '{taken.name}'. "
                f"Change 'id' in {next(iter(checked.texts))}."
            )
    target = packs_folder() / pack.id
    replaced, before = target.exists(), None
    if replaced:
        with suppress(CheckFailed):
            before = load_pack(target, utf8=True)
    packs_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".adding-", dir=packs_folder()) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        for number, text in enumerate(checked.texts.values()):
            # Numbered, as the author's names may be no file names on this system.
            (new / (f"part-{number:03}.yaml" if number else MAIN_FILE)).write_bytes(text.encode())
        load_pack(new, utf8=True)  # as UTF-8, it may have grown past the limit
        try:
            if replaced:
                target.rename(old)
            new.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)
    return Installed(pack, replaced, before)


def remove(pack_id: str) -> None:
    if pack_id == BUILT_IN.name:
        raise WrongUsage(f"'{pack_id}' is built in and stays. --pack limits a command to another.")
    folders = {folder.name: folder for folder in installed_packs()}
    if pack_id not in folders:
        raise WrongUsage(
            f"No pack '{pack_id}' is installed.{did_you_mean(pack_id, folders)} "
            "`drills pack list` shows the packs."
        )
    copy_of(folders[pack_id]).unlink(missing_ok=True)
    if folders[pack_id].is_symlink():
        folders[pack_id].unlink()
    else:
        shutil.rmtree(folders[pack_id])
