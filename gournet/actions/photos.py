"""Set the date of chosen photos, exclude them, and restore them."""

import hashlib
import os
import re
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from gournet.actions.installation import Installation
from gournet.actions.photo_names import PhotoNames
from gournet.actions.publish import refresh_reports
from gournet.db import orchards, photos, settings, sources
from gournet.db.database import Connection
from gournet.db.figures import read_figures
from gournet.db.leaves import leaf_groups
from gournet.db.photos import Photo, PhotoChange
from gournet.db.selection import Selection
from gournet.domain.dates import require_possible
from gournet.domain.folders import shown
from gournet.domain.orchards import Orchard
from gournet.domain.surveys import find_survey
from gournet.photos.formats import photo_files
from gournet.runtime.errors import NotFound, UsageError


@dataclass(frozen=True)
class Choice:
    """The photos that fit all of these."""

    names: Sequence[str] = ()  # any of: a file's or folder's path, or a sha256
    orchard: str | None = None
    survey: str | None = None
    first_day: date | None = None
    last_day: date | None = None
    ids: Collection[int] = ()


@dataclass(frozen=True)
class Changed:
    changed: int
    unchanged: int


def list_photos(site: Installation, choice: Choice) -> list[tuple[Photo, list[PhotoChange]]]:
    with site.database.read() as connection:
        chosen = _chosen(connection, choice)
        history = photos.history(connection, [photo.id for photo in chosen])
    return [(photo, history.get(photo.id, [])) for photo in chosen]


def set_date(site: Installation, choice: Choice, day: date | None, author: str) -> Changed:
    """It overrides all other evidence, and None takes it back."""
    ids = _to_change(site, choice)
    with site.database.write() as connection:
        if day:
            require_possible(day, settings.policy(connection).day_at(time.time()))
        changed = photos.set_day(connection, ids, day, author)
    refresh_reports(site)
    return Changed(changed, len(ids) - changed)


def set_excluded(site: Installation, choice: Choice, author: str, *, excluded: bool) -> Changed:
    """An excluded photo keeps its labels, and counts nowhere, wherever its files go."""
    ids = _to_change(site, choice)
    with site.database.write() as connection:
        changed = photos.set_excluded(connection, ids, excluded, author)
    refresh_reports(site)
    return Changed(changed, len(ids) - changed)


def _to_change(site: Installation, choice: Choice) -> list[int]:
    if not any(vars(choice).values()):
        raise UsageError("choose the photos: by path, or with --orchard, --survey, --from or --to")
    with site.database.read() as connection:
        if not (chosen := _chosen(connection, choice)):
            raise NotFound("no photo fits; `gournet photos list` lists them")
    return [photo.id for photo in chosen]


def _chosen(connection: Connection, choice: Choice) -> list[Photo]:
    if choice.first_day and choice.last_day and choice.first_day > choice.last_day:
        raise UsageError("--from is after --to")
    orchard = orchards.find_orchard(connection, choice.orchard) if choice.orchard else None
    which = Selection(
        orchard.id if orchard else None, choice.first_day, choice.last_day, excluded=None
    )
    if choice.survey and not orchard:
        raise UsageError("--survey needs --orchard")
    found = (
        _in_survey(connection, orchard, choice.survey, which)
        if orchard and choice.survey
        else photos.find_photos(connection, which)
    )
    found = [photo for photo in found if photo.id in choice.ids or not choice.ids]
    if not choice.names:
        return found
    named = _named(connection, choice.names, {photo.id: photo for photo in found})
    return [photo for photo in found if photo.id in named]


def _in_survey(
    connection: Connection, orchard: Orchard, name: str, which: Selection
) -> list[Photo]:
    """Those that count in it, and the excluded ones that would."""
    counted = read_figures(connection, orchard, settings.policy(connection))
    excluded = leaf_groups(connection, Selection(orchard.id, excluded=True))
    if_restored = replace(counted, groups=counted.groups + excluded)
    found = []
    for is_excluded, figures in ((False, [counted, if_restored]), (True, [if_restored, counted])):
        survey = find_survey([survey for one in figures for survey in one.surveys], name)
        found += photos.find_photos(
            connection, replace(which, excluded=is_excluded).within(survey.extent)
        )
    return found


def _named(connection: Connection, names: Sequence[str], among: dict[int, Photo]) -> set[int]:
    hashes = {name for name in names if re.fullmatch(r"[0-9a-fA-F]{64}", name)}
    paths = {n: shown(os.fsencode(_from_photos(connection, n))) for n in names if n not in hashes}
    known = PhotoNames(connection, paths.values(), hashes)
    chosen = {known.one("", sha256) for sha256 in hashes}
    for name, path in paths.items():
        in_folder, at_path = known.under(path), known.at(path)
        fitting = (in_folder or at_path or _by_content(connection, Path(name))) & among.keys()
        # Scouts use a folder, and a file's name, again. A path means what lies there now.
        fitting = {photo_id for photo_id in fitting if among[photo_id].is_there} or fitting
        if at_path and not in_folder and len(fitting) > 1:
            advice = "add its folders, --from or --to, or give the sha256 that `photos list` shows"
            raise UsageError(f"{len(fitting)} photos match {name!r}; {advice}")
        chosen |= fitting
    return chosen


def _by_content(connection: Connection, path: Path) -> set[int]:
    """For files that lie where none is counted, such as in `done`."""
    files = photo_files(path) if path.is_dir() else filter(Path.is_file, [path])
    hashes = {hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    if found := {key.photo_id for key in photos.photo_keys(connection) if key.sha256 in hashes}:
        return found
    raise NotFound(f"no photo has the path {str(path)!r}")


def _from_photos(connection: Connection, path: str) -> str:
    """A path that the shell completed starts at the current folder, wherever that is."""
    if os.path.exists(path):
        whole = Path(path).resolve()
        for root in (
            Path(os.fsdecode(source.path)) for source in sources.photo_folders(connection)
        ):
            if root in whole.parents:
                return whole.relative_to(root).as_posix()
    return path
