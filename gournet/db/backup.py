"""Copy everything while the system runs. A backup is itself a home folder, with SQLite in it."""

import shutil
from pathlib import Path

from sqlalchemy import URL, func, select

from gournet.db.database import SQLITE_FILE, Database, insert_rows, make_home, migrate
from gournet.db.tables import metadata, sources
from gournet.runtime.errors import UsageError

_FOLDERS = ("previews", "models", "reports")


def back_up(database: Database, home: Path, target: Path) -> None:
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise UsageError(f"{target} is not empty; name a new folder")
    if target.resolve().is_relative_to(home.resolve()):
        raise UsageError("a backup must lie outside the home folder")
    make_home(target)
    partial = target / f"{SQLITE_FILE}.part"
    if database.is_sqlite:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
    else:
        _copy_tables(database, copy := _open_file(partial))
        copy.close()
        Path(f"{partial}-journal").unlink(missing_ok=True)
    # The database first: files are written before their rows, so each row's files are there.
    _copy_folders(home, target)
    partial.rename(target / SQLITE_FILE)  # last, so that a backup with a database is a whole one


def restore(backup: Path, database: Database, home: Path) -> None:
    if not (backup / SQLITE_FILE).exists():
        raise UsageError(f"{backup} is not a finished backup")
    with database.read() as connection:
        if connection.scalar(select(func.count()).select_from(sources)):
            raise UsageError(f"the database {database.name} is in use; restore into an empty one")
    _copy_folders(backup, home)
    _copy_tables(_open_file(backup / SQLITE_FILE), database)


def _open_file(path: Path) -> Database:
    migrate(database := Database(URL.create("sqlite", database=str(path))))
    return database


def _copy_tables(origin: Database, target: Database) -> None:
    with origin.read() as reading, target.write() as writing:
        for table in reversed(metadata.sorted_tables):
            writing.execute(table.delete())
        for table in metadata.sorted_tables:
            for rows in reading.execute(
                select(table).execution_options(yield_per=5000)
            ).partitions():
                insert_rows(writing, table, [row._asdict() for row in rows])


def _copy_folders(origin: Path, target: Path) -> None:
    unfinished = shutil.ignore_patterns(".*")
    for name in _FOLDERS:
        if (origin / name).exists():
            shutil.copytree(origin / name, target / name, ignore=unfinished, dirs_exist_ok=True)
