"""Scan the inbox. Its folders name orchards by number, and it goes wherever the home does."""

from gournet.db import orchards, sources
from gournet.db.database import Database
from gournet.domain.uploads import orchard_of_folder
from gournet.watcher.scanner import Scanner


class _InboxFolders:
    def __init__(self, database: Database) -> None:
        self._database = database

    def orchard_id(self, folder: bytes) -> int | None:
        with self._database.read() as connection:
            return orchards.counted_in(connection).get(orchard_of_folder(folder))

    def is_known(self, folder: bytes) -> bool:
        return True

    def have_changed(self) -> bool:
        return False


class InboxScanner(Scanner):
    def _find_source(self, database: Database, depth: int | None) -> sources.Source:
        with database.write() as connection:
            return sources.inbox(connection)

    def _find_orchards(self) -> _InboxFolders:
        return _InboxFolders(self._database)
