"""Compare a PHOTOS folder with the ledger, and record the differences."""

import logging
import os
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from gournet.db import ledger, sources
from gournet.db.database import Database
from gournet.domain.files import File, Signature
from gournet.domain.folders import is_set_aside, orchard_folder, shown
from gournet.photos.archives import is_archive
from gournet.runtime.errors import GournetError
from gournet.runtime.machine import EMPTY, why_unreachable
from gournet.watcher.changes import COMMIT_EVERY, Changes, record
from gournet.watcher.listing import Entry, list_folder, look_at
from gournet.watcher.orchard_identity import OrchardFolders, Orchards
from gournet.watcher.source_identity import follow_moved_source, source_at

log = logging.getLogger(__name__)

SETTLE_SECONDS = 1.0  # a file is taken once it has not changed for this long
_LONGEST_FOLDER = 2000  # bytes; PostgreSQL cannot index much more
_MOST_UNREADABLE = 100

FilePath = tuple[bytes, bytes]  # the folder under PHOTOS, and the name


@dataclass
class _NotRead:
    unreadable: dict[bytes, str] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)

    def hides(self, folder: bytes) -> bool:
        return any(not bad or (folder + b"/").startswith(bad + b"/") for bad in self.unreadable)


class Scanner:
    def __init__(self, photos: Path, database: Database, depth: int | None = None) -> None:
        self.root = os.fsencode(photos.resolve())
        self.source = self._find_source(database, depth)
        self.offline_reason: str | None = None
        self.unsettled: dict[FilePath, tuple[Signature, float]] = {}
        self.needs_scan = True  # only a scan can tell a move from a delete
        # A digest for each folder that is read. One that matches spares a query.
        self.folders: dict[bytes, int | None] = {}
        self._database = database
        self._orchards: Orchards | None = None
        self._recorded: tuple[object, float] = (None, 0)

    def scan(self) -> None:
        self._read_source()
        if reason := self._why_offline():
            self.needs_scan = False
            self._record_state(reason, _NotRead())
            return
        with self._database.read() as connection:
            earlier = set(self.folders) or ledger.known_folders(connection, self.source.id)
            is_new = not ledger.has_files(connection, self.source.id)
        self._orchards = orchards = self._find_orchards()
        changes, not_read, digests = Changes(), _NotRead(), dict[bytes, int | None]()
        for folder, found in self._walk(orchards, not_read):
            digests[folder] = self._compare_folder(orchards, folder, found, changes)
            if is_new and len(changes.appeared) >= COMMIT_EVERY:  # none can have moved
                record(self._database, self.source, changes)
                changes = Changes()
        for folder in earlier - set(digests):
            if not_read.hides(folder):
                digests[folder] = None
            else:
                changes.left += self._known(folder).values()
        # If folders came or went under our feet, a rename may look like a delete.
        self.needs_scan = orchards.have_changed()
        if changes.left and (self.needs_scan or self._why_offline()):
            return
        # Another watcher may have recorded a file after our listing.
        changes.left = [f for f in changes.left if f.folder not in digests or self._has_left(f)]
        held = record(self._database, self.source, changes)
        self.needs_scan |= bool(held)
        self.folders = digests | {file.folder: None for file in held}
        self._record_state(None, not_read)

    def check(self, paths: Iterable[FilePath] = ()) -> None:
        """Look again at these files, and at those that were still being written."""
        if self.needs_scan or not self._orchards:
            return
        by_folder = defaultdict(set)
        for folder, name in [*paths, *self.unsettled]:
            by_folder[folder].add(name)
        changes = Changes()
        for folder, names in sorted(by_folder.items()):
            self.folders[folder] = None
            found = {name: entry for name in names if (entry := self._look_at(folder, name))}
            self._compare(self._orchards, folder, found, self._known(folder, names), changes)
            for name in names - set(found):
                self.unsettled.pop((folder, name), None)
                self.needs_scan |= is_archive(name)  # it has gone, or is now a folder
        if changes.left or self.needs_scan:
            self.needs_scan = True
        elif changes.appeared or changes.touched:
            record(self._database, self.source, changes)

    def catch_up(self) -> None:
        self.scan() if self.needs_scan else self.check()

    def _find_source(self, database: Database, depth: int | None) -> sources.Source:
        follow_moved_source(database, self.root)
        return source_at(database, self.root, depth)

    def _find_orchards(self) -> Orchards:
        (orchards := OrchardFolders(self._database, self.source)).take_in()
        return orchards

    def _read_source(self) -> None:
        with self._database.read() as connection:
            source = sources.find_source(connection, self.source.path)
        if not source or source.forgotten:
            if why_unreachable(self.root):
                raise GournetError(f"{shown(self.root)} was moved or forgotten; stop watching it")
            source, self.folders = source_at(self._database, self.root, self.source.depth), {}
        self.source = source

    def _walk(
        self, orchards: Orchards, not_read: _NotRead
    ) -> Iterator[tuple[bytes, Mapping[bytes, Entry]]]:
        to_visit = [b""]
        while to_visit:
            folder = to_visit.pop()
            try:
                path = os.path.join(self.root, folder)
                listing = list_folder(path, with_archives=self._is_in_an_orchard(folder))
            except FileNotFoundError:
                continue
            except OSError as error:
                not_read.unreadable[folder] = error.strerror or str(error)
                continue
            if (listing.is_home and folder) or not orchards.is_known(folder):
                continue
            yield folder, listing.files
            for name in sorted(listing.folders, reverse=True):
                child = b"/".join([folder, name]) if folder else name
                if not folder and is_set_aside(shown(name)):
                    not_read.set_aside.append(shown(name))
                elif len(child) > _LONGEST_FOLDER:
                    not_read.unreadable[child] = "its path is too long"
                else:
                    to_visit.append(child)

    def _known(self, folder: bytes, names: Collection[bytes] | None = None) -> dict[bytes, File]:
        with self._database.read() as connection:
            return ledger.known_files(connection, self.source.id, folder, names)

    def _look_at(self, folder: bytes, name: bytes) -> Entry | None:
        try:
            path = os.path.join(self.root, folder, name)
            return look_at(path, with_archives=self._is_in_an_orchard(folder))
        except OSError:
            return None  # the next scan reports the folder

    def _is_in_an_orchard(self, folder: bytes) -> bool:
        """Elsewhere, a ZIP that was read as a folder would become an orchard."""
        child = b"/".join([folder, b"x"]) if folder else b"x"
        return orchard_folder(child, self.source.depth) != child

    def _has_left(self, file: File) -> bool:
        entry = self._look_at(file.folder, file.name)
        return not (entry and file.signature.is_touched(entry.signature))

    def _compare_folder(
        self,
        orchards: Orchards,
        folder: bytes,
        found: Mapping[bytes, Entry],
        changes: Changes,
    ) -> int | None:
        digest = hash((orchards.orchard_id(folder) if found else 0, sum(map(hash, found.items()))))
        if self.folders.get(folder) == digest:
            return digest
        unsettled = len(changes.unsettled)
        self._compare(orchards, folder, found, self._known(folder), changes)
        return digest if len(changes.unsettled) == unsettled else None

    def _compare(
        self,
        orchards: Orchards,
        folder: bytes,
        found: Mapping[bytes, Entry],
        known: Mapping[bytes, File],
        changes: Changes,
    ) -> None:
        changes.left += [file for name, file in known.items() if name not in found]
        orchard_id = orchards.orchard_id(folder) if found else None
        for name, (signature, skip_reason) in sorted(found.items()):
            before = known.get(name)
            is_same = before and (before.orchard_id, before.signature) == (orchard_id, signature)
            if orchard_id is None or is_same:
                self.unsettled.pop((folder, name), None)
                continue
            file = File(folder, name, orchard_id, signature, skip_reason)
            if not self._has_settled((folder, name), signature):
                changes.unsettled.append(file)
            elif before and before.signature.is_touched(signature):
                changes.touched.append(file)
            else:
                changes.appeared.append(file)
                changes.left += [before] if before else []

    def _has_settled(self, path: FilePath, signature: Signature) -> bool:
        # A share's clock may run ahead of ours, so seeing it unchanged for a while counts too.
        now = time.time()
        before, since = self.unsettled.pop(path, (None, now))
        since = since if before == signature else now
        if now - min(since, signature.ctime_ns / 1e9) >= SETTLE_SECONDS:
            return True
        self.unsettled[path] = signature, since
        return False

    def _orchard_name(self, folder: bytes) -> str:
        return shown(orchard_folder(folder, self.source.depth)) or self.source.name

    def _why_offline(self) -> str | None:
        if (reason := why_unreachable(self.root)) != EMPTY:
            return reason
        with self._database.read() as connection:  # a folder that never held a file is merely new
            return reason if ledger.has_files(connection, self.source.id) else None

    def _record_state(self, offline: str | None, not_read: _NotRead) -> None:
        unreadable = [
            sources.Unreadable(
                shown(folder)[:200] or shown(self.root), self._orchard_name(folder), why
            )
            for folder, why in sorted(not_read.unreadable.items())[:_MOST_UNREADABLE]
        ]
        state = offline, unreadable, sorted(not_read.set_aside)
        if offline != self.offline_reason:
            now_is = f"offline: {offline}" if offline else "online again"
            log.warning("%s is %s", shown(self.root), now_is)
        self.offline_reason = offline
        if state != self._recorded[0] or time.monotonic() > self._recorded[1] + 60:
            with self._database.write() as connection:
                sources.record_scan(connection, self.source.id, *state)
                ledger.expire_removed(connection, self.source.id)
            self._recorded = state, time.monotonic()
