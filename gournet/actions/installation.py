"""An installation: this machine's settings, and the database that they lead to."""

import logging
from dataclasses import dataclass

from gournet.db.database import Database, has_data, open_database
from gournet.runtime.errors import UsageError
from gournet.runtime.home import Home
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Installation:
    settings: Settings
    database: Database
    # A server refreshes reports in the background, so that a label does not wait for one.
    refreshes_in_background: bool = False

    @property
    def home(self) -> Home:
        return self.settings.paths


def open_existing(settings: Settings) -> Installation:
    settings.paths.refuse_unfinished_backup()
    if not has_data(settings):
        advice = "start with `gournet run PHOTOS`, or set --home"
        raise UsageError(f"no data in {settings.home}; {advice}")
    return open_or_create(settings)


def open_or_create(settings: Settings) -> Installation:
    return _open(settings, create=True)


def open_or_empty(settings: Settings) -> Installation:
    """A home that does not exist reads as empty, and is not made."""
    return _open(settings, create=False)


def _open(settings: Settings, *, create: bool) -> Installation:
    home, database = settings.paths, open_database(settings, create=create)
    if home.is_backup and (settings.database_url or settings.broker_url):
        log.info("%s is a backup, so its own database is used, and no broker", home.path)
        settings = settings.model_copy(update={"database_url": None, "broker_url": None})
    elif settings.database_url and home.sqlite.exists() and database.name != str(home.sqlite):
        # It may be left over from a move, or be a backup from before there were manifests.
        advice = "unset GOURNET_DATABASE_URL to use that file, or else move it away"
        log.warning("using the database %s, not %s; %s", database.name, home.sqlite, advice)
    return Installation(settings, database)
