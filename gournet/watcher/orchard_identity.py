"""Tell which orchard a folder is, though its name may have changed."""

import logging
import os
from collections import defaultdict
from functools import cached_property
from typing import Protocol

from gournet.db import dates, ledger, orchards, sources
from gournet.db.database import Connection, Database
from gournet.db.sources import Source
from gournet.domain.files import Sample
from gournet.domain.folders import orchard_folder, shown
from gournet.runtime.spelling import loose_name
from gournet.watcher.listing import files_set_aside, files_under
from gournet.watcher.recognition import SAMPLE_SIZE, holds_most, orchard_stamps

log = logging.getLogger(__name__)


class Orchards(Protocol):
    """What a scan asks about a source's folders."""

    def orchard_id(self, folder: bytes) -> int | None: ...

    def is_known(self, folder: bytes) -> bool: ...

    def have_changed(self) -> bool: ...


class OrchardFolders:
    """A source's orchard folders, as they are at the start of one scan."""

    def __init__(self, database: Database, source: Source) -> None:
        self._database, self._source = database, source
        self._on_disk = orchard_stamps(source.path, source.depth)
        self._present = {shown(folder): stamp for folder, stamp in self._on_disk.items()}
        self._renamed: set[str] = set()
        with database.read() as connection:
            self._read_names(connection)

    def take_in(self) -> None:
        """Follow renames, and add new orchards, so that an empty one shows as not scouted."""
        new = sorted(folder for folder in self._on_disk if shown(folder) not in self._source.stamps)
        orchard_level = sorted(f for f in self._on_disk if f.count(b"/") == self._source.depth - 1)
        # The surest evidence first, for all folders, so that no other can claim the orchard.
        for evidence in (self._same_on_disk, self._same_but_for_case, self._same_content):
            for folder in list(new):
                gone = self._names.exact.keys() - self._present.keys() - self._renamed
                fitting = evidence(folder, gone)
                if len({self._names.exact[earlier] for earlier in fitting}) == 1:
                    self._follow(max(fitting, key=self._source.stamps.__contains__), shown(folder))
                    new.remove(folder)
        for folder in orchard_level:
            self.orchard_id(folder)
        kept = {k: v for k, v in self._source.stamps.items() if k not in self._renamed}
        if (stamps := kept | self._present) != self._source.stamps:
            with self._database.write() as connection:
                sources.update(connection, self._source.id, stamps=stamps)

    def orchard_id(self, folder: bytes) -> int | None:
        """For any folder under PHOTOS. None if its orchard was removed."""
        name = shown(orchard_folder(folder, self._source.depth)) or self._source.name
        if name not in self._names.exact:
            with self._database.write() as connection:
                if name not in orchards.names(connection).exact:
                    added = orchards.add(connection, name, self._source.id)
                    dates.follow_zones(connection, [added])
                self._read_names(connection)
        return self._counted_in[self._names.exact[name]]

    def is_known(self, folder: bytes) -> bool:
        """False for a folder that has come, or got its name, since the scan began."""
        own = orchard_folder(folder, self._source.depth)
        return not own or own in self._on_disk

    def have_changed(self) -> bool:
        return orchard_stamps(self._source.path, self._source.depth).keys() != self._on_disk.keys()

    def _read_names(self, connection: Connection) -> None:
        self._names = orchards.names(connection)
        self._counted_in = orchards.counted_in(connection)

    def _same_on_disk(self, folder: bytes, gone: set[str]) -> list[str]:
        return [name for name in gone if self._source.stamps.get(name) == self._on_disk[folder]]

    def _same_but_for_case(self, folder: bytes, gone: set[str]) -> list[str]:
        return [name for name in gone if loose_name(name) == loose_name(shown(folder))]

    def _same_content(self, folder: bytes, gone: set[str]) -> list[str]:
        """But not if the old folder was put into this one, or tidied away."""
        path = os.path.join(self._source.path, folder)
        return [
            name
            for name, samples in (self._samples_of_the_gone.items() if gone else ())
            if name in gone
            and not os.path.isdir(os.path.join(path, os.fsencode(os.path.basename(name))))
            and holds_most(samples, files_under(path))
            and not holds_most(samples, files_set_aside(self._source.path))
        ]

    @cached_property
    def _samples_of_the_gone(self) -> dict[str, list[Sample]]:
        by_name = defaultdict(list)
        with self._database.read() as connection:
            for folder in ledger.known_folders(connection, self._source.id):
                name = shown(orchard_folder(folder, self._source.depth))
                if name and name not in self._present:
                    by_name[name].append(folder)
            return {
                name: ledger.sample(connection, self._source.id, SAMPLE_SIZE, folders)
                for name, folders in by_name.items()
            }

    def _follow(self, earlier: str, name: str) -> None:
        with self._database.write() as connection:
            known = orchards.names(connection).exact
            orchard = orchards.get_orchard(connection, known[earlier], removed=True)
            if known.get(name, orchard.id) != orchard.id:
                return  # its photos were moved to another orchard
            if orchard.name == earlier:
                orchards.rename(connection, orchard, name)
            else:  # a name that a person chose stays
                orchards.add_name(connection, orchard.id, name)
            dates.follow_zones(connection, [orchard.id])
            self._read_names(connection)
        self._renamed.add(earlier)
        log.info("the folder %s is now named %s, and is the same orchard", earlier, name)
