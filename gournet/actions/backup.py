"""Copy everything while the system runs. A backup is itself a home folder, with SQLite in it."""

import logging
import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from gournet.actions.backup_checks import departures, mismatches, missing_or_changed
from gournet.actions.installation import Installation
from gournet.db import backup
from gournet.db.database import Damaged, Database, open_sqlite
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.home import HOME_MARK, Home
from gournet.runtime.manifest import (
    Manifest,
    copy_folders,
    differing,
    hash_of,
    read_manifest,
    write_manifest,
)
from gournet.runtime.privacy import make_private_folder
from gournet.runtime.storage import move_durably

log = logging.getLogger(__name__)


def back_up(site: Installation, path: Path, *, allow_missing: bool = False) -> None:
    """Into a folder, or a ZIP of one."""
    if path.resolve().is_relative_to(site.home.path.resolve()):
        raise UsageError("a backup must lie outside the home folder")
    (_fill_zip if _is_zip(path) else _fill_folder)(site, path, allow_missing)


def back_up_for_download(site: Installation) -> Path:
    """It takes the place of the one before."""
    shutil.rmtree(site.home.downloads, ignore_errors=True)
    path = site.home.downloads / f"gournet-backup-{date.today()}.zip"
    _fill_zip(site, path, allow_missing=False)
    return path


def restore(site: Installation, path: Path, *, allow_missing: bool = False) -> None:
    if not _is_zip(path):
        _restore_folder(site, path, allow_missing)
        return
    with tempfile.TemporaryDirectory(dir=site.home.path, prefix=".") as scratch:
        try:
            with zipfile.ZipFile(path) as archive:
                archive.extractall(scratch)
        except zipfile.BadZipFile as error:
            raise GournetError(f"{path} is damaged ({error}); use another backup") from None
        _restore_folder(site, Path(scratch), allow_missing)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _fill_zip(site: Installation, path: Path, allow_missing: bool) -> None:
    if path.exists():
        raise UsageError(f"{path} exists; name a new file")
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        _fill_folder(site, folder := Path(scratch, "backup"), allow_missing)
        (packed := Path(scratch, "packed")).touch(0o600)
        with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
            for file in [file for file in folder.rglob("*") if file.is_file()]:
                archive.write(file, file.relative_to(folder))
                file.unlink()  # so that it needs the room only once
        move_durably(packed, path)


def _fill_folder(site: Installation, folder: Path, allow_missing: bool) -> None:
    target = Home(folder)
    marks = {HOME_MARK, target.unfinished_mark.name}  # all that a failed backup leaves
    if folder.exists() and (not folder.is_dir() or set(os.listdir(folder)) - marks):
        raise UsageError(f"{folder} is not empty; name a new folder")
    if damage := site.database.damage():
        raise GournetError(damage)
    with _unfinished(target):
        # The database first: files are written before their rows, so each row's files are there.
        backup.snapshot(site.database, target.sqlite)
        with closing(open_sqlite(target.sqlite)) as snapshot:
            if snapshot.damage():
                raise GournetError("its database was not written whole; check the disk")
            advice = (
                f"check that --home ({site.home.path}) and GOURNET_DATABASE_URL belong together"
            )
            _refuse(mismatches(site.home, snapshot), advice, allow_missing)
            with snapshot.read() as connection:
                rows = backup.lasting_rows(connection)
        files = _copy_checked(site.home, target) | {target.sqlite.name: hash_of(target.sqlite)}
        manifest = Manifest(commits=backup.commit_count(target.sqlite), rows=rows, files=files)
        write_manifest(target, manifest)


def _restore_folder(site: Installation, folder: Path, allow_missing: bool) -> None:
    (origin := Home(folder)).refuse_unfinished_backup()
    if not origin.sqlite.exists() or not origin.sqlite.stat().st_size:
        raise UsageError(f"{folder} is not a finished backup: its database is empty or gone")
    if site.home.is_backup:
        raise UsageError(f"{site.home.path} is a backup; set --home to a new folder")
    with site.database.read() as connection:
        if backup.is_in_use(connection):
            name = site.database.name
            raise UsageError(f"the database {name} is in use; restore into an empty one")
    manifest = read_manifest(origin)
    with _upgraded_copy(origin, site.home) as database:
        if manifest:
            faults = departures(origin, database, manifest)
        else:
            log.info("%s has no manifest, so not every file can be checked", folder)
            faults = mismatches(origin, database)
        _refuse(faults, f"use another backup than {folder}", allow_missing)
        _copy_checked(origin, site.home)
        backup.copy_tables(database, site.database)


@contextmanager
def _unfinished(target: Home) -> Iterator[None]:
    """Marked so until the block ends well, since a kill leaves no chance to say it afterwards."""
    make_private_folder(target.path)
    target.unfinished_mark.touch()
    try:
        target.make()
        yield
        if hasattr(os, "sync"):
            os.sync()  # once for all: a flush for each preview would take hours
    except BaseException as error:
        _give_space_back(target)
        if isinstance(error, GournetError | OSError):
            raise GournetError(f"the backup in {target.path} is unfinished: {error}") from error
        raise
    target.unfinished_mark.unlink()


def _give_space_back(target: Home) -> None:
    """The disk that it filled may be the home's own."""
    for folder in target.folders:
        shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        for path in [*target.path.glob(f"{target.sqlite.name}*"), target.manifest]:
            path.unlink(missing_ok=True)


@contextmanager
def _upgraded_copy(origin: Home, beside: Home) -> Iterator[Database]:
    """A copy, so that an older backup stays as the release that wrote it left it."""
    damaged = GournetError(f"the database {origin.sqlite} is damaged; use another backup")
    with tempfile.TemporaryDirectory(dir=beside.path, prefix=".") as scratch:
        try:
            database = open_sqlite(shutil.copyfile(origin.sqlite, Home(Path(scratch)).sqlite))
        except Damaged:
            raise damaged from None
        with closing(database):
            if database.damage():
                raise damaged
            yield database


def _copy_checked(origin: Home, target: Home) -> dict[str, str]:
    if names := differing(target, hashes := copy_folders(origin, target)):
        raise GournetError(f"in {target.path}, {missing_or_changed(names)}; check the disk")
    return hashes


def _refuse(faults: Iterable[str], advice: str, allowed: bool) -> None:
    if words := ", and ".join(faults):
        if not allowed:
            raise GournetError(f"{words}; {advice}, or add --allow-missing to take what is left")
        log.warning("%s", words)
