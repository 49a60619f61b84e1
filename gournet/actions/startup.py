"""What comes before the database is opened. It loads little, so that it can come early."""

from typing import Any

from gournet.domain.policy import Policy
from gournet.domain.setting_changes import Origin, Values, checked
from gournet.runtime.settings import Settings, as_given, load_settings
from gournet.worker.children import preload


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


def warm_up_pool(settings: Settings) -> None:
    if not settings.broker_url:
        preload("gournet.worker.transport")
