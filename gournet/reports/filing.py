"""Where each orchard's reports lie, and the page that lists them."""

import shutil
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from gournet.db import orchards, reports
from gournet.db.database import Connection, Database
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy
from gournet.domain.statuses import Status, overall
from gournet.reports.languages import speaking
from gournet.reports.rendering import render
from gournet.runtime.home import Home
from gournet.runtime.storage import write_atomically


@dataclass(frozen=True)
class Link:
    name: str
    slug: str


@dataclass(frozen=True)
class Archive:
    orchard: Link
    days: list[tuple[date, Status | None]]  # the newest first
    earlier_names: list[str]
    merged: list[Link]  # orchards that were merged into this one
    merged_into: Link | None
    language: str


def report_path(home: Home, orchard: Orchard, day: date | None = None) -> Path:
    return home.reports / orchard.slug / f"{day or 'latest'}.html"


def refile(database: Database, home: Home, orchard_id: int) -> None:
    """Bring an orchard's folder of reports into line with its name, and with its being removed.

    A removed orchard's are put out of sight, not deleted: they are the record of what was said.
    """
    with database.write() as connection:
        orchard = orchards.get_orchard(connection, orchard_id, removed=True)
        parent = home.removed_reports if orchard.removed else home.reports
        # Those merged into it first, since it may have taken the name of one.
        for one in [*orchards.merged_into(connection, orchard.id), orchard]:
            slug = one.slug
            if one.slug_of != one.name:
                slug = orchards.slug_for(connection, one.name, one.id)
                orchards.record_slug(connection, one, slug)
            for origin in (home.reports / one.slug, home.removed_reports / one.slug):
                _move(origin, parent / slug)


def read_archives(connection: Connection, orchard: Orchard, policy: Policy) -> list[Archive]:
    """The orchard's own, then one for each orchard that was merged into it."""

    def archive(of: Orchard, merged: list[Link], into: Link | None) -> Archive:
        written = reversed(reports.written(connection, of.id))
        days = [(report.day, overall(report.statuses)) for report in written]
        earlier = [name for name in orchards.names_of(connection, of.id) if name != of.name]
        link = Link(of.name if into else of.title(policy), of.slug)
        return Archive(link, days, earlier, merged, into, orchard.rules(policy).language)

    own = Link(orchard.title(policy), orchard.slug)
    others = [archive(merged, [], own) for merged in orchards.merged_into(connection, orchard.id)]
    return [archive(orchard, [other.orchard for other in others], None), *others]


def write_archives(home: Home, archives: list[Archive]) -> None:
    for archive in archives:
        with speaking(archive.language):
            folder, page = home.reports / archive.orchard.slug, render("archive.html", archive)
        write_atomically(folder / "index.html", page)
        if archive.merged_into:  # so that a bookmark leads on, and shows no stale figure
            write_atomically(folder / "latest.html", page)


def _move(origin: Path, target: Path) -> None:
    if str(origin) == str(target) or not origin.exists():
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    # On Windows and macOS, a name in another case is the same folder.
    if not target.exists() or target.samefile(origin):
        origin.rename(target)
    else:
        shutil.copytree(origin, target, dirs_exist_ok=True)
        shutil.rmtree(origin)
