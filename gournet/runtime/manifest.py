"""The list of what a backup holds, and copying and checking files by it."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from gournet.runtime.errors import GournetError
from gournet.runtime.home import Home
from gournet.runtime.storage import write_atomically


class Manifest(BaseModel, frozen=True):
    format: Literal[1] = 1
    commits: int  # the database's own count of them
    rows: dict[str, int]
    files: dict[str, str]  # SHA-256 by path in the home, the database included


def write_manifest(backup: Home, manifest: Manifest) -> None:
    write_atomically(backup.manifest, manifest.model_dump_json(indent=1).encode())


def read_manifest(backup: Home) -> Manifest | None:
    """None for a backup of release 0.1.0."""
    if not backup.manifest.exists():
        return None
    try:
        return Manifest.model_validate_json(backup.manifest.read_bytes())
    except ValidationError:
        advice = "delete it to restore with fewer checks"
        message = f"{backup.manifest} is damaged, or from a newer gournet; {advice}"
        raise GournetError(message) from None


def copy_folders(origin: Home, target: Home) -> dict[str, str]:
    """Return the hashes of what was read. Permissions are not copied: the target has its own."""
    hashes = {}
    for folder in filter(Path.exists, origin.folders):
        for path in _files_in(folder):
            name = path.relative_to(origin.path).as_posix()
            hashes[name] = _copy(path, target.path / name)
    return hashes


def differing(home: Home, hashes: Mapping[str, str]) -> list[str]:
    """The files that are missing, or have other content."""
    return [name for name, expected in hashes.items() if hash_of(home.path / name) != expected]


def hash_of(path: Path) -> str:
    """Empty if there is no such file."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except FileNotFoundError:
        return ""


def _copy(path: Path, copy: Path) -> str:
    """Read once, since a report may be replaced at any moment. An upload's time may date it."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256()
    with path.open("rb") as original, copy.open("wb") as out:
        written = os.fstat(original.fileno()).st_mtime_ns
        while block := original.read(2**22):
            digest.update(block)
            out.write(block)
    os.utime(copy, ns=(written, written))
    return digest.hexdigest()


def _files_in(folder: Path) -> Iterator[Path]:
    """Not `rglob`, which passes over a folder that it may not read."""
    with os.scandir(folder) as listing:
        entries = [entry for entry in listing if not entry.name.startswith(".")]  # half written
    for entry in entries:
        yield from _files_in(Path(entry)) if entry.is_dir() else [Path(entry)]
