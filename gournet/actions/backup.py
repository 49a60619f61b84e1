"""Copy everything while the system runs. A backup is itself a home folder, with SQLite in it."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.db import backup
from gournet.db.database import open_sqlite
from gournet.runtime.errors import UsageError
from gournet.runtime.home import Home


def back_up(site: Installation, folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} is not empty; name a new folder")
    if folder.resolve().is_relative_to(site.home.path.resolve()):
        raise UsageError("a backup must lie outside the home folder")
    (target := Home(folder)).make()
    # The database first: files are written before their rows, so each row's files are there.
    backup.snapshot(site.database, partial := target.sqlite.with_suffix(".db.part"))
    _copy_folders(site.home, target)
    partial.rename(target.sqlite)  # last, so that a backup with a database is a whole one


def restore(site: Installation, folder: Path) -> None:
    if not (origin := Home(folder)).sqlite.exists():
        raise UsageError(f"{folder} is not a finished backup")
    with site.database.read() as connection:
        if backup.is_in_use(connection):
            name = site.database.name
            raise UsageError(f"the database {name} is in use; restore into an empty one")
    _copy_folders(origin, site.home)
    # An older backup is upgraded in a copy, so that it stays as the release that wrote it left it.
    with tempfile.TemporaryDirectory(dir=site.home.path, prefix=".") as scratch:
        copy = shutil.copyfile(origin.sqlite, Home(Path(scratch)).sqlite)
        with closing(open_sqlite(copy)) as database:
            backup.copy_tables(database, site.database)


def _copy_folders(origin: Home, target: Home) -> None:
    unfinished = shutil.ignore_patterns(".*")
    for theirs, ours in zip(origin.folders, target.folders, strict=True):
        if theirs.exists():
            shutil.copytree(theirs, ours, ignore=unfinished, dirs_exist_ok=True)
