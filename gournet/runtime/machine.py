"""This machine: its name, who uses it, and which folders it can reach."""

import getpass
import os
import socket
from contextlib import suppress

from gournet.runtime.patience import within

HOST = socket.gethostname()
EMPTY = "the folder is empty; is the share mounted?"


def user_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return "reviewer"


def why_unreachable(folder: bytes) -> str | None:
    """A share that is not mounted looks like an empty folder."""
    try:
        with os.scandir(folder) as entries:
            return None if next(entries, None) else EMPTY
    except OSError as error:
        return error.strerror or str(error)


def why_unreachable_within(seconds: float, folder: bytes) -> str | None:
    try:
        return within(seconds, why_unreachable, folder)
    except TimeoutError as error:
        return str(error)
