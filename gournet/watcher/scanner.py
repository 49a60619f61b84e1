"""Compare a PHOTOS folder with the ledger, and record the differences."""

import logging
import os
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from gournet.db import ledger, orchards, sources
from gournet.db.database import Database
from gournet.domain.folders import EMPTY, is_set_aside, orchard_name, shown, why_unreachable
from gournet.domain.policy import loose_name
from gournet.runtime.errors import suggestion
from gournet.runtime.settings import Settings
from gournet.watcher.listing import Entry, list_folder, look_at

log = logging.getLogger(__name__)

SETTLE_SECONDS = 1.0  # a file is taken once it has not changed for this long
_COMMIT_EVERY = 4000
_LONGEST_FOLDER = 2000  # bytes; PostgreSQL cannot index much more

FilePath = tuple[bytes, bytes]  # the folder under PHOTOS, and the name


@dataclass
class _Changes:
    to_record: list[ledger.Sighting] = field(default_factory=list)
    appeared: set[int] = field(default_factory=set)  # hashes of size and mtime, to spot renames
    missing: dict[FilePath, ledger.Known] = field(default_factory=dict)


class Scanner:
    def __init__(self, photos: Path, settings: Settings, database: Database) -> None:
        self.root = os.fsencode(photos.resolve())
        self.source_id = sources.register_source(database, self.root)
        self.offline_reason: str | None = None
        self.unsettled: dict[FilePath, tuple[ledger.Signature, float]] = {}
        # A digest for each folder that is read. One that matches spares a query.
        self.folders: dict[bytes, int | None] = {}
        self._database, self._depth = database, settings.orchard_depth
        self._orchards: dict[str, int | None] = {}
        self._configured = list(settings.orchards)
        self._recorded: tuple[object, float] = (None, 0)

    def scan(self) -> None:
        with self._database.read() as connection:
            self._orchards = orchards.orchards_by_folder(connection)
        earlier = set(self.folders) or ledger.known_folders(self._database, self.source_id)
        if reason := self._why_offline():
            self._record_state(reason, {}, [])
            return
        changes, digests = _Changes(), dict[bytes, int | None]()
        unreadable: dict[bytes, str] = {}
        set_aside: list[str] = []
        to_visit = [b""]
        while to_visit:
            folder = to_visit.pop()
            try:
                listing = list_folder(self.path(folder))
            except FileNotFoundError:
                continue
            except OSError as error:
                unreadable[folder] = error.strerror or str(error)
                continue
            if listing.is_home and folder:
                continue
            digests[folder] = self._compare_folder(folder, listing.files, changes)
            for name in sorted(listing.folders, reverse=True):
                child = b"/".join([folder, name]) if folder else name
                if not folder and is_set_aside(shown(name)):
                    set_aside.append(shown(name))
                elif len(child) > _LONGEST_FOLDER:
                    unreadable[child] = "its path is too long"
                else:
                    to_visit.append(child)
        for folder in earlier - set(digests):
            if any((folder + b"/").startswith(bad + b"/") or not bad for bad in unreadable):
                digests[folder] = None
            else:
                self._compare(
                    folder, {}, ledger.known_files(self._database, self.source_id, folder), changes
                )
        self._commit(changes, unread={folder for folder, _ in changes.missing} - set(digests))
        self.folders = digests
        self._add_empty_orchards()
        self._warn_of_unused_settings()
        self._record_state(None, unreadable, sorted(set_aside))

    def check(self, paths: Iterable[FilePath] = ()) -> None:
        """Look again at these files, and at those that were still being written."""
        by_folder = defaultdict(set)
        for folder, name in [*paths, *self.unsettled]:
            by_folder[folder].add(name)
        changes = _Changes()
        for folder, names in sorted(by_folder.items()):
            self.folders[folder] = None
            found = {name: entry for name in names if (entry := self._look_at(folder, name))}
            known = ledger.known_files(self._database, self.source_id, folder, names)
            self._compare(folder, found, known, changes)
            for name in names - set(found):
                self.unsettled.pop((folder, name), None)
        self._commit(changes)

    def path(self, folder: bytes, name: bytes = b"") -> bytes:
        return os.path.join(self.root, folder, name)

    def _look_at(self, folder: bytes, name: bytes) -> Entry | None:
        try:
            return look_at(self.path(folder, name))
        except OSError:
            return None  # the next scan reports the folder

    def _compare_folder(
        self, folder: bytes, found: Mapping[bytes, Entry], changes: _Changes
    ) -> int | None:
        digest = hash((self._orchard_id(folder) if found else 0, sum(map(hash, found.items()))))
        if self.folders.get(folder) == digest:
            return digest
        known = ledger.known_files(self._database, self.source_id, folder)
        return digest if self._compare(folder, found, known, changes) else None

    def _compare(
        self,
        folder: bytes,
        found: Mapping[bytes, Entry],
        known: Mapping[bytes, ledger.Known],
        changes: _Changes,
    ) -> bool:
        """Return whether every file had settled."""
        changes.missing |= {(folder, name): row for name, row in known.items() if name not in found}
        orchard_id, settled = self._orchard_id(folder) if found else None, True
        for name, (signature, skip_reason) in sorted(found.items()):
            if orchard_id is None or (
                (row := known.get(name)) and row[1:] == (orchard_id, signature)
            ):
                self.unsettled.pop((folder, name), None)
                continue
            changes.appeared.add(hash(signature[:2]))
            if self._has_settled((folder, name), signature):
                changes.to_record.append(
                    ledger.Sighting(folder, name, orchard_id, signature, skip_reason)
                )
                if len(changes.to_record) >= _COMMIT_EVERY:
                    self._record_new(changes)
            else:
                settled = False
        return settled

    def _has_settled(self, path: FilePath, signature: ledger.Signature) -> bool:
        # A share's clock may run ahead of ours, so seeing it unchanged for a while counts too.
        now = time.time()
        before, since = self.unsettled.pop(path, (None, now))
        since = since if before == signature else now
        if now - min(since, signature[2] / 1e9) >= SETTLE_SECONDS:
            return True
        self.unsettled[path] = signature, since
        return False

    def _record_new(self, changes: _Changes) -> None:
        if changes.to_record:
            ledger.record_files(self._database, self.source_id, changes.to_record)
            changes.to_record.clear()

    def _commit(self, changes: _Changes, unread: Collection[bytes] = ()) -> None:
        self._record_new(changes)
        if not changes.missing or self._why_offline():
            return
        # Looked at once more, since another watcher may have recorded a file after our listing.
        gone = [
            row
            for path, row in changes.missing.items()
            if path[0] in unread or not self._look_at(*path)
        ]
        renamed = {row.id for row in gone if hash(row.signature[:2]) in changes.appeared}
        ledger.record_gone(self._database, [row.id for row in gone], renamed)

    def _orchard_id(self, folder: bytes) -> int | None:
        name = orchard_name(folder, self._depth, shown(os.path.basename(self.root)) or "photos")
        if name not in self._orchards:
            self._orchards[name] = orchards.add_orchard(self._database, name, self.source_id)
        return self._orchards[name]

    def _add_empty_orchards(self) -> None:
        """So that they show as not scouted."""
        for folder in self.folders:
            if folder.count(b"/") == self._depth - 1 and orchard_name(folder, self._depth, ""):
                self._orchard_id(folder)

    def _warn_of_unused_settings(self) -> None:
        """Once, and only a warning: the folder may be yet to come, or lie in another source."""
        found = set(map(loose_name, self._orchards))
        for name in self._configured:
            if loose_name(name) not in found:
                log.warning(
                    "the settings name the orchard %r, which has no folder%s",
                    name,
                    suggestion(name, self._orchards),
                )
        self._configured = []

    def _why_offline(self) -> str | None:
        reason = why_unreachable(self.root)
        # A folder that never held a file is merely new.
        return (
            None
            if reason == EMPTY and not ledger.has_files(self._database, self.source_id)
            else reason
        )

    def _record_state(
        self, offline: str | None, unreadable: Mapping[bytes, str], set_aside: list[str]
    ) -> None:
        causes = [f"cannot read {shown(folder)[:200]}: {why}" for folder, why in unreadable.items()]
        state = (offline is None, offline or "; ".join(causes[:5]) or None, set_aside)
        if offline != self.offline_reason:
            log.warning(
                "%s is %s", shown(self.root), f"offline: {offline}" if offline else "online again"
            )
        self.offline_reason = offline
        if state != self._recorded[0] or time.monotonic() > self._recorded[1] + 60:
            sources.record_scan(self._database, self.source_id, *state)
            self._recorded = state, time.monotonic()
