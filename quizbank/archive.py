"""The files in a zip, read in memory. Nothing is unpacked, so their names cannot lead anywhere."""

import stat
import zlib
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

# All that `zipfile` raises for a damaged, encrypted or unusual zip, but for an `OSError`.
DAMAGED = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Member:
    archive: ZipFile
    info: ZipInfo
    name: PurePosixPath

    @property
    def leads_outside(self) -> bool:
        is_link = stat.S_ISLNK(self.info.external_attr >> 16)
        return is_link or self.name.is_absolute() or ".." in self.name.parts

    def open(self) -> IO[bytes]:
        # `zipfile` unpacks the other methods with no bound on memory.
        if self.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("it is packed in an unusual way, so unpack the zip first")
        return self.archive.open(self.info)


def members(archive: ZipFile) -> list[Member]:
    """Its files, without the folders. Some Windows tools write a path with backslashes."""
    named = ((info, info.filename.replace("\\", "/")) for info in archive.infolist())
    return [Member(archive, info, PurePosixPath(n)) for info, n in named if not n.endswith("/")]
