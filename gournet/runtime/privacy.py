"""Keep other users out of a folder: what gournet stores says where each orchard lies."""

import logging
import os
import stat
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

_SHARED = stat.S_ISGID | stat.S_IWGRP  # how a folder is prepared for a group


def make_private_folder(path: Path, ours: Collection[str] = ()) -> None:
    """One that exists is closed only if it holds no more than `ours`: others may need it open."""
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    mode = stat.S_IMODE(path.stat().st_mode)
    unwanted = stat.S_IRWXO if mode & _SHARED == _SHARED else stat.S_IRWXO | stat.S_IRWXG
    if os.name != "posix" or not mode & unwanted:
        return
    if all(name in (*ours, "lost+found") for name in os.listdir(path)):
        with suppress(OSError):  # another's folder, or a disk that has no permissions
            path.chmod(mode & ~unwanted)
    if path.stat().st_mode & unwanted:
        log.warning("other users can read %s; `chmod 700` on it keeps them out", path)
