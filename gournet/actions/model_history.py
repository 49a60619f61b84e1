"""The models of an installation and their history, in plain words. This only reads."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gournet.actions.installation import Installation
from gournet.db import models, orchards, settings
from gournet.db.database import Connection
from gournet.db.models import Model
from gournet.domain.model_changes import ModelChange
from gournet.model.bundle import SHIPPED, SUPERSEDED, load_bundle
from gournet.reports.model_words import Entry, entry, moment
from gournet.reports.wording import counted
from gournet.runtime.errors import UsageError
from gournet.worker.active_model import change_due

_CHANGES_SHOWN = 30


@dataclass(frozen=True)
class Listed:
    version: str
    name: str
    leaves: int


@dataclass(frozen=True)
class ModelState:
    models: list[Listed]
    active: Listed
    previous: Listed | None
    outdated: int  # leaves whose verdict is another model's
    has_better: bool  # a newer one has shipped than the one in use was made from
    history: list[Entry]  # the newest first


def model_state(site: Installation) -> ModelState:
    shipped = load_bundle(SHIPPED).version
    with site.database.read() as connection:
        names, counts = _names(site, connection), models.leaves_by_model(connection)
        used = models.history(connection) or [shipped]
        changes = models.changes(connection, _CHANGES_SHOWN)
        history = [describe(site, connection, change, names) for change in changes]
    listed = {
        version: Listed(version, name, counts.get(version, 0)) for version, name in names.items()
    }
    return ModelState(
        models=list(listed.values()),
        active=listed[used[-1]],
        previous=listed[used[-2]] if used[1:] else None,
        outdated=sum(count for version, count in counts.items() if version != used[-1]),
        has_better=better_has_shipped(site),
        history=history,
    )


def better_has_shipped(site: Installation) -> bool:
    """And nothing will switch to it unasked."""
    with site.database.read() as connection:
        version = None if change_due(connection) else models.active_version(connection)
    return bool(version and _about(site, version).get("adapted_from", version) in SUPERSEDED)


def describe(
    site: Installation,
    connection: Connection,
    change: ModelChange,
    names: dict[str, str] | None = None,
) -> Entry:
    policy = settings.policy(connection)
    titles = {o.id: o.title(policy) for o in orchards.all_orchards(connection, removed=True)}
    name = (names or _names(site, connection))[change.version]
    return entry(change, name, titles, policy.zone)


def _names(site: Installation, connection: Connection) -> dict[str, str]:
    zone, shipped = settings.policy(connection).zone, load_bundle(SHIPPED).version

    def name(model: Model) -> str:
        added = moment(model.added_at, zone)
        if model.version in SUPERSEDED:
            return "the model that an earlier release shipped"
        if labels := _about(site, model.version).get("labels"):
            return f"the model adapted to {counted(labels, 'label')} on {added}"
        return f"the model of your own that was added on {added}"

    others = (model for model in models.all_models(connection) if model.version != shipped)
    return {shipped: "the shipped model"} | {model.version: name(model) for model in others}


def _about(site: Installation, version: str) -> dict[str, Any]:
    with suppress(UsageError):  # a damaged model is still listed
        return load_bundle(site.home.models / version).about
    return {}
