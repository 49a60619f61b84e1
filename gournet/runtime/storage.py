"""Write a file so that no reader, and no crash, ever finds half of it."""

import os
import uuid
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        partial.write_bytes(content)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def move_durably(path: Path, target: Path) -> None:
    """For a file whose sender is about to delete the only other copy."""
    target.parent.mkdir(parents=True, exist_ok=True)
    os.replace(path, target)
    if os.name == "posix":
        handle = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
