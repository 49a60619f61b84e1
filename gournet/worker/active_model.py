"""The model in use. The database names it, and the home holds it."""

from gournet.db import models
from gournet.db.database import Database
from gournet.model.bundle import SHIPPED, Bundle, load_bundle
from gournet.model.registry import Registry
from gournet.runtime.home import Home


def active_model(home: Home, database: Database) -> Bundle:
    with database.read() as connection:
        version = models.active_version(connection)
    return Registry(home.models).load(version) if version else load_bundle(SHIPPED)


def ensure_model(home: Home, database: Database) -> Bundle:
    """A new home gets its own copy of the shipped model, so no upgrade changes it unasked."""
    with database.read() as connection:
        is_new = not models.active_version(connection)
    if is_new:
        add_model(home, database, shipped := load_bundle(SHIPPED))
        with database.write() as connection:
            models.switch(connection, models.history(connection) or [shipped.version])
    return active_model(home, database)


def add_model(home: Home, database: Database, bundle: Bundle) -> None:
    Registry(home.models).add(bundle)
    with database.write() as connection:
        models.register(connection, bundle.version, bundle.classes, bundle.backbone_id)
