"""An installation: this machine's settings, and the database that they lead to."""

from dataclasses import dataclass
from typing import Any

from gournet.db.database import Database, has_data, open_database
from gournet.domain.policy import Policy
from gournet.domain.setting_changes import Origin, Values, checked
from gournet.runtime.errors import UsageError
from gournet.runtime.home import Home
from gournet.runtime.settings import Settings, as_given, load_settings


@dataclass(frozen=True)
class Installation:
    settings: Settings
    database: Database
    # A server refreshes reports in the background, so that a label does not wait for one.
    refreshes_in_background: bool = False

    @property
    def home(self) -> Home:
        return self.settings.paths


def read_settings(**flags: Any) -> Settings:
    """A bad setting stops any command, also one that would not use it."""
    settings = load_settings(Policy.model_fields.keys(), **flags)
    requested_values(settings)
    return settings


def requested_values(settings: Settings) -> dict[Origin, Values]:
    """The report settings that were given, the weakest origin first."""
    given, path = settings.requested, settings.config
    return {
        Origin.FILE: checked(given.file, lambda place: as_given(place, (), (), path)),
        Origin.VARIABLE: checked(given.variables, lambda p: as_given(p, (), given.variables, path)),
        Origin.FLAG: checked(given.flags, lambda place: as_given(place, given.flags, (), path)),
    }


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
