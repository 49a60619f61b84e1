"""`gournet labels import`: people's labels from a spreadsheet. A refused file changes nothing."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from gournet.db import labels, models, sources
from gournet.db.database import Connection, Database
from gournet.domain.conditions import NOT_A_LEAF, UNUSABLE, class_name, match_class
from gournet.domain.conditions import labels as label_names
from gournet.domain.folders import shown
from gournet.runtime.csv_tables import Row, read_table
from gournet.runtime.errors import UsageError, suggestion

_SHOWN_FAULTS = 20


def import_labels(database: Database, path: Path, author: str) -> tuple[int, int]:
    """Return how many labels were stored, and how many were there already."""
    sheet = read_table(path, _is_header, "`label`, and `path` or `sha256`")
    rows = [(line, cells) for line, cells in sheet if cells["label"]]
    with database.read() as connection:
        names, index = label_names(models.known_classes(connection)), _Index(connection, rows)
    given: dict[int, tuple[str, int]] = {}
    faults = []
    for line, cells in rows:
        try:
            label, photo_id = _label(cells["label"], names), index.find(cells)
            other, other_line = given.setdefault(photo_id, (label, line))
            if other != label:
                raise UsageError(f"line {other_line} labels the same photo {other}")
        except UsageError as fault:
            faults.append(f"line {line}: {fault}")
    if faults:
        more = [f"and {len(faults) - _SHOWN_FAULTS} more"] if len(faults) > _SHOWN_FAULTS else []
        raise UsageError(
            "\n  ".join(
                [f"{path} was refused, and nothing changed:", *faults[:_SHOWN_FAULTS], *more]
            )
        )
    new = {
        photo_id: label for photo_id, (label, _) in given.items() if index.labels[photo_id] != label
    }
    with database.write() as connection:
        labels.add_labels(connection, new, author)
    return len(new), len(given) - len(new)


def _is_header(columns: Collection[str]) -> bool:
    return "label" in columns and ("path" in columns or "sha256" in columns)


def _label(text: str, names: list[str]) -> str:
    if label := match_class(text, names) or (match_class(text, [NOT_A_LEAF]) and UNUSABLE):
        return label
    hint = suggestion(class_name(text), names) or f"; use {', '.join(names)}"
    raise UsageError(f"{text!r} is not a label{hint}")


def _parts(path: str) -> tuple[str, ...]:
    # Our export writes a byte that is not UTF-8 as \xe4, and that backslash parts no folders.
    parts = re.split(r"/|\\(?!x[89a-f][0-9a-f])", unicodedata.normalize("NFC", path))
    return tuple(part.strip() for part in parts if part not in ("", ".")) or ("",)


def _folded(parts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(part.casefold() for part in parts)


class _Index:
    """The photos that the rows could mean."""

    def __init__(self, connection: Connection, rows: list[Row]) -> None:
        hashes = {cells.get("sha256", "").lower() for _, cells in rows}
        names = {
            _parts(cells.get("path", ""))[-1].casefold().removeprefix("'") for _, cells in rows
        }
        self.labels: dict[int, str | None] = {}
        self._roots = {
            shown(os.path.basename(s.path)).casefold() for s in sources.all_sources(connection)
        }
        self._by_hash: dict[str, int] = {}
        self._by_path: dict[tuple[str, ...], list[tuple[int, tuple[str, ...]]]] = defaultdict(list)
        self._by_end: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for photo_id, path, sha256, label in labels.photo_keys(connection):
            parts = _parts(path)
            if sha256 in hashes or parts[-1].casefold().removeprefix("'") in names:
                self.labels[photo_id], self._by_hash[sha256] = label, photo_id
                self._by_path[_folded(parts)].append((photo_id, parts))
                for start in range(1, len(parts)):
                    self._by_end[_folded(parts[start:])].add(photo_id)

    def find(self, cells: dict[str, str]) -> int:
        sha256, path = cells.get("sha256", "").lower(), cells.get("path", "")
        # A hash of the wrong length was mangled by a spreadsheet, so the path decides.
        if len(sha256) == 64 or not path:
            if sha256 not in self._by_hash:
                raise UsageError(f"no photo has the sha256 {sha256!r}")
            return self._by_hash[sha256]
        found = self._matches(path) or self._matches(path.removeprefix("'"))
        if len(found) != 1:
            advice = f"{len(found)} photos match {path!r}; give the whole path, or the sha256"
            raise UsageError(advice if found else f"no photo has the path {path!r}")
        return found.pop()

    def _matches(self, path: str) -> set[int]:
        parts = _parts(path)
        absolute = re.match(r"[\\/]|[A-Za-z]:", path) is not None
        for start in range(len(parts)):
            rest = parts[start:]
            # Leading folders may be dropped only if they look like the way to PHOTOS.
            if (
                start
                and parts[start - 1].casefold() not in self._roots
                and not (absolute and len(rest) > 1)
            ):
                continue
            if close := self._by_path.get(_folded(rest)):
                return {i for i, stored in close if stored == rest} or {i for i, _ in close}
        return set(self._by_end.get(_folded(parts), ()))
