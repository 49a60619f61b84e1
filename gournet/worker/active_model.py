"""The model in use. The database names it, and the home holds it."""

import time

from gournet.db import models
from gournet.db.database import Connection, Database
from gournet.domain.model_changes import ChangeKind, ModelChange
from gournet.model.bundle import SHIPPED, SUPERSEDED, Bundle, load_bundle
from gournet.model.registry import Registry
from gournet.runtime.home import Home


def active_model(home: Home, database: Database) -> Bundle:
    with database.read() as connection:
        version = None if change_due(connection) else models.active_version(connection)
    return Registry(home.models).load(version) if version else load_bundle(SHIPPED)


def ensure_model(home: Home, database: Database) -> Bundle:
    """A home gets its own copy of the shipped model, to go back to after an upgrade."""
    with database.read() as connection:
        kind = change_due(connection)
    if kind:
        Registry(home.models).add(shipped := load_bundle(SHIPPED))
        with database.write() as connection:
            if change_due(connection):  # else another process was first
                models.register(connection, shipped.version, shipped.classes, shipped.backbone_id)
                models.switch(connection, ModelChange(kind, shipped.version, "", time.time()))
    return active_model(home, database)


def change_due(connection: Connection) -> ChangeKind | None:
    """A newer shipped model replaces an older one, once. One of the user's own it never does."""
    if not (active := models.active_version(connection)):
        return ChangeKind.FIRST
    if active not in SUPERSEDED:
        return None
    known = {model.version for model in models.all_models(connection)}
    return None if load_bundle(SHIPPED).version in known else ChangeKind.UPGRADED


def add_model(home: Home, database: Database, bundle: Bundle) -> None:
    Registry(home.models).add(bundle)
    with database.write() as connection:
        models.register(connection, bundle.version, bundle.classes, bundle.backbone_id)
