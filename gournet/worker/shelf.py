"""The models in a home folder. The database says which one every worker must use."""

import tempfile
from pathlib import Path

from gournet.db import models
from gournet.db.database import Database
from gournet.model.bundle import SHIPPED, Bundle, copy_parts, load_bundle
from gournet.runtime.errors import GournetError, UsageError, suggestion


class Shelf:
    def __init__(self, home: Path, database: Database) -> None:
        self.folder = home / "models"
        self._database = database

    def load(self, version: str) -> Bundle:
        if (self.folder / version).exists():
            return load_bundle(self.folder / version)
        if (shipped := load_bundle(SHIPPED)).version == version:
            return shipped
        raise GournetError(f"the model {version} is not in {self.folder}; share the home folder")

    def active(self) -> Bundle:
        with self._database.read() as connection:
            version = models.active_version(connection)
        return self.load(version) if version else load_bundle(SHIPPED)

    def start(self) -> Bundle:
        """A new home gets its own copy of the shipped model, so no upgrade changes it unasked."""
        with self._database.read() as connection:
            is_new = not models.active_version(connection)
        if is_new:
            version = self.add(load_bundle(SHIPPED))
            with self._database.write() as connection:
                models.switch(connection, models.history(connection) or [version])
        return self.active()

    def find(self, name: str) -> Bundle:
        """By version, by folder, or `shipped`."""
        with self._database.read() as connection:
            versions = [model.version for model in models.all_models(connection)]
        if name in versions:
            return self.load(name)
        if name in ("shipped", load_bundle(SHIPPED).version):
            return load_bundle(SHIPPED)
        if Path(name).is_dir():
            return load_bundle(Path(name))
        raise UsageError(f"no model named {name!r}{suggestion(name, versions)}")

    def add(self, bundle: Bundle) -> str:
        target = self.folder / bundle.version
        if not target.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder, prefix=".") as scratch:
                copy_parts(bundle, partial := Path(scratch, "bundle"))
                try:
                    partial.rename(target)
                except OSError:
                    if not target.exists():  # else another process was first
                        raise
        with self._database.write() as connection:
            models.register(connection, bundle.version, bundle.classes, bundle.backbone_id)
        return bundle.version

    def use(self, bundle: Bundle) -> None:
        self.start()
        version = self.add(bundle)
        with self._database.write() as connection:
            if (history := models.history(connection))[-1] != version:
                models.switch(connection, [*history, version])

    def roll_back(self) -> None:
        with self._database.write() as connection:
            if len(history := models.history(connection)) < 2:
                raise UsageError("there is no earlier model to go back to")
            models.switch(connection, history[:-1])
