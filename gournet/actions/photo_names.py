"""Find the photos that people mean by a path or a hash, however they write it."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection

from gournet.db import photos, sources
from gournet.db.database import Connection
from gournet.domain.folders import shown
from gournet.runtime.errors import NotFound

Parts = tuple[str, ...]


def path_parts(path: str) -> Parts:
    # Our export writes a byte that is not UTF-8 as \xe4, and that backslash parts no folders.
    parts = re.split(r"/|\\(?!x[89a-f][0-9a-f])", unicodedata.normalize("NFC", path))
    return tuple(part.strip() for part in parts if part not in ("", ".")) or ("",)


def _folded(parts: Parts) -> Parts:
    return tuple(part.casefold() for part in parts)


def _last_name(parts: Parts) -> str:
    return parts[-1].casefold().removeprefix("'")


class PhotoNames:
    """It holds only the photos that the given paths and hashes could mean."""

    def __init__(
        self, connection: Connection, paths: Collection[str], hashes: Collection[str]
    ) -> None:
        names, hashes = {_last_name(path_parts(p)) for p in paths}, {h.lower() for h in hashes}
        roots = [os.path.basename(source.path) for source in sources.photo_folders(connection)]
        self._roots = {shown(root).casefold() for root in roots}
        self._by_hash: dict[str, int] = {}
        # By a file's path, or a folder's: each photo, with that path as it is spelt there.
        self._files, self._copies, self._folders = (
            defaultdict[Parts, list[tuple[int, Parts]]](list) for _ in range(3)
        )
        self._by_end: dict[Parts, set[int]] = defaultdict(set)
        for key in photos.photo_keys(connection):
            parts = path_parts(key.path)
            if key.sha256 in hashes:
                self._by_hash[key.sha256] = key.photo_id
            if _last_name(parts) in names:
                (self._copies if key.is_copy else self._files)[_folded(parts)].append(
                    (key.photo_id, parts)
                )
                for start in range(1, len(parts)):
                    self._by_end[_folded(parts[start:])].add(key.photo_id)
            for end in range(1, 0 if key.is_copy else len(parts)):
                if _last_name(parts[:end]) in names:
                    self._folders[_folded(parts[:end])].append((key.photo_id, parts[:end]))

    def one(self, path: str, sha256: str = "") -> int:
        # A hash of the wrong length was mangled by a spreadsheet, so the path decides.
        if len(sha256) == 64 or not path:
            if sha256.lower() not in self._by_hash:
                raise NotFound(f"no photo has the sha256 {sha256!r}")
            return self._by_hash[sha256.lower()]
        found = self.at(path)
        if len(found) != 1:
            advice = f"{len(found)} photos match {path!r}; give the whole path, or the sha256"
            raise NotFound(advice if found else f"no photo has the path {path!r}")
        return found.pop()

    def at(self, path: str) -> set[int]:
        """Several, if the path is only a file's name, or was used again for another photo."""
        return self._files_at(path) or self._files_at(path.removeprefix("'"))

    def under(self, folder: str) -> set[int]:
        """The photos that count in a folder, at any depth."""
        return self._look_up(folder, self._folders, shortest=1)

    def _files_at(self, path: str) -> set[int]:
        return (
            self._look_up(path, self._files, shortest=2)
            or self._look_up(path, self._copies, shortest=2)
            or set(self._by_end.get(_folded(path_parts(path)), ()))
        )

    def _look_up(
        self, path: str, known: dict[Parts, list[tuple[int, Parts]]], shortest: int
    ) -> set[int]:
        parts, absolute = path_parts(path), re.match(r"[\\/]|[A-Za-z]:", path) is not None
        for start in range(len(parts)):
            rest = parts[start:]
            # Leading folders may be dropped only if they look like the way to PHOTOS.
            is_under_root = start and parts[start - 1].casefold() in self._roots
            may_fit = not start or is_under_root or (absolute and len(rest) >= shortest)
            if may_fit and (close := known.get(_folded(rest))):
                return {i for i, stored in close if stored == rest} or {i for i, _ in close}
        return set()
