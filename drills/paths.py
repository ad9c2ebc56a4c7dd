"""Where the user's data lives."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The folder for all user data. It may not exist yet."""
    if override := os.environ.get("DRILLS_HOME"):
        return Path(override).expanduser()
    from platformdirs import user_data_path

    return user_data_path("cluster-drills", appauthor=False)


def packs_folder() -> Path:
    """Installed packs, each in a folder named by its id."""
    return data_folder() / "packs"
