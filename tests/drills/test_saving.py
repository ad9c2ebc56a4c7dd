import errno
import os
from pathlib import Path

import pytest

from drills.saving import write_all


def test_a_full_disk_leaves_every_file_as_it_was(tmp_path, monkeypatch):
    old = {tmp_path / "sheet": b"old sheet", tmp_path / "key": b"old key"}
    write_all(old)
    write = Path.write_bytes

    def fills_up(path, data):
        write(path, data[:3])
        if data == b"new key":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fills_up)
    with pytest.raises(OSError, match=r"No space left.*key"):
        write_all({tmp_path / "sheet": b"new sheet", tmp_path / "key": b"new key"})
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == old


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_is_followed_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "marks.csv", tmp_path / "link.csv"
    real.touch(0o600)
    link.symlink_to(real)
    write_all({link: b"new"})
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o600)
    assert link.is_symlink()
