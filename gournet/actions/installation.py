"""An installation: this machine's settings, and the database that they lead to."""

from dataclasses import dataclass

from gournet.db.database import Database, has_data, open_database
from gournet.runtime.errors import UsageError
from gournet.runtime.home import Home
from gournet.runtime.settings import Settings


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
    if not has_data(settings):
        advice = "start with `gournet run PHOTOS`, or set --home"
        raise UsageError(f"no data in {settings.home}; {advice}")
    return open_or_create(settings)


def open_or_create(settings: Settings) -> Installation:
    return Installation(settings, open_database(settings))


def open_or_empty(settings: Settings) -> Installation:
    """A home that does not exist reads as empty, and is not made."""
    return Installation(settings, open_database(settings, create=False))
