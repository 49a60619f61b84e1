"""Make the folders for a new installation."""

import logging
from importlib import resources
from pathlib import Path

from gournet.runtime.home import Home
from gournet.runtime.settings import DEFAULT_HOME, FILE_NAME

log = logging.getLogger(__name__)


def make_folders(folder: Path) -> Path:
    """With a commented settings file. Return the folder for photos."""
    (photos := folder / "photos").mkdir(parents=True, exist_ok=True)
    Home(folder / DEFAULT_HOME).make()
    if (path := folder / FILE_NAME).exists():
        log.info("kept the %s that was there", path)
    else:
        path.write_bytes(resources.files("gournet.actions").joinpath(FILE_NAME).read_bytes())
    return photos
