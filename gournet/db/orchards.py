"""Orchards: finding and adding them, and renaming, merging and removing them."""

import re
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, select

from gournet.db.database import Database, chunks, next_id
from gournet.db.tables import audits, files, jobs, orchard_names, orchards, photos
from gournet.domain.policy import OrchardRules, Policy, loose_name
from gournet.runtime.errors import UsageError, suggestion

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|index\.html", re.IGNORECASE)


@dataclass(frozen=True)
class Orchard:
    id: int
    name: str
    slug: str
    source_id: int
    created_at: float
    removed: bool
    revision: int
    reported_revision: int
    reported_at: float
    scheduled_day: date | None
    names: tuple[str, ...]  # its name, then the other folder names that lead to it

    @property
    def is_stale(self) -> bool:
        return self.revision != self.reported_revision

    def rules(self, policy: Policy) -> OrchardRules:
        return policy.for_orchard(*self.names)

    def title(self, policy: Policy) -> str:
        return self.rules(policy).name or self.name


def all_orchards(
    connection: Connection, ids: Iterable[int] | None = None, *, removed: bool = False
) -> list[Orchard]:
    query = select(*(column for column in orchards.c if column.name != "summary"))
    aliases = select(orchard_names)
    if ids is not None:
        query = query.where(orchards.c.id.in_(chosen := list(ids)))
        aliases = aliases.where(orchard_names.c.orchard_id.in_(chosen))
    names = defaultdict(list)
    for name, orchard_id in connection.execute(aliases):
        names[orchard_id].append(name)
    rows: list[Any] = [row for row in connection.execute(query) if removed or not row.removed]
    found = [Orchard(**row._mapping, names=(row.name, *names[row.id])) for row in rows]
    return sorted(found, key=lambda orchard: loose_name(orchard.name))


def find_orchard(connection: Connection, name: str, *, removed: bool = False) -> Orchard:
    known = all_orchards(connection, removed=removed)
    exact = [orchard for orchard in known if name in orchard.names]
    close = [orchard for orchard in known if loose_name(name) in map(loose_name, orchard.names)]
    if len(exact or close) != 1:
        raise UsageError(f"no orchard named {name!r}{suggestion(name, (o.name for o in known))}")
    return (exact or close)[0]


def orchards_by_folder(connection: Connection) -> dict[str, int | None]:
    """Each known folder name's orchard, or None if that was removed."""
    query = select(orchard_names.c.name, orchards.c.id, orchards.c.removed).join(orchards)
    return {name: None if removed else found for name, found, removed in connection.execute(query)}


def add_orchard(database: Database, name: str, source_id: int) -> int:
    with database.write() as connection:
        if found := connection.scalar(select(orchard_names.c.orchard_id).filter_by(name=name)):
            return int(found)
        orchard_id = next_id(connection, orchards)
        row = {"id": orchard_id, "name": name, "slug": _free_slug(connection, name, orchard_id)}
        fresh = {"removed": False, "revision": 1, "reported_revision": 0, "reported_at": 0}
        connection.execute(
            orchards.insert().values(**row, **fresh, source_id=source_id, created_at=time.time())
        )
        connection.execute(orchard_names.insert().values(name=name, orchard_id=orchard_id))
        return orchard_id


def touch(connection: Connection, ids: Iterable[int], **values: Any) -> None:
    """Mark orchards' reports as stale."""
    for chunk in chunks(set(ids)):
        chosen = orchards.update().where(orchards.c.id.in_(chunk))
        connection.execute(chosen.values(revision=orchards.c.revision + 1, **values))


def rename(connection: Connection, orchard: Orchard, name: str) -> str:
    """Return its new report folder. Photos under the old folder name still count for it."""
    if not name.strip():
        raise UsageError("an orchard needs a name")
    if name not in orchard.names:
        if name in orchards_by_folder(connection):
            raise UsageError(
                f"{name!r} is another orchard; use `gournet orchard merge` to join them"
            )
        connection.execute(orchard_names.insert().values(name=name, orchard_id=orchard.id))
    slug = _free_slug(connection, name, orchard.id)
    touch(connection, [orchard.id], name=name, slug=slug)
    return slug


def merge(connection: Connection, orchard: Orchard, into: Orchard) -> None:
    if orchard.id == into.id:
        raise UsageError("an orchard cannot be merged into itself")
    # Batches in hand still carry the old orchard, so their leases are withdrawn.
    connection.execute(jobs.update().filter_by(orchard_id=orchard.id).values(ticket=None, due=0))
    for table in (orchard_names, files, photos, jobs, audits):
        connection.execute(
            table.update().filter_by(orchard_id=orchard.id).values(orchard_id=into.id)
        )
    connection.execute(files.update().filter_by(counted_in=orchard.id).values(counted_in=into.id))
    now_same = files.update().filter_by(counted_in=into.id, orchard_id=into.id)
    connection.execute(now_same.values(counted_in=None))
    # The emptied row stays, hidden, as the owner of its old reports.
    touch(connection, [orchard.id], removed=True, name=f"{orchard.name}/merged/{orchard.id}")
    touch(connection, [into.id])


def _free_slug(connection: Connection, name: str, orchard_id: int) -> str:
    """A folder name that is safe on any system, and that no other orchard has in any case."""
    base = _UNSAFE.sub("-", name).encode()[:150].decode(errors="ignore").strip(". ") or "orchard"
    if _RESERVED.fullmatch(base):
        base = f"orchard-{base}"
    others = connection.scalars(select(orchards.c.slug).where(orchards.c.id != orchard_id))
    taken = set(map(loose_name, others))
    options = (base if n == 1 else f"{base}-{n}" for n in range(1, len(taken) + 2))
    return next(slug for slug in options if loose_name(slug) not in taken)
