"""Orchards, their names and their visits."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, select

from gournet.db.database import chunks, insert_rows, next_id
from gournet.db.tables import events, files, jobs, orchard_names, orchards, photos, visits
from gournet.domain.orchards import Names, Orchard, free_slug
from gournet.domain.visits import Span
from gournet.runtime.errors import NotFound, UsageError
from gournet.runtime.spelling import loose_name, suggestion

REMOVED = select(orchards.c.id).where(orchards.c.removed).correlate(None)


def all_orchards(
    connection: Connection, ids: Iterable[int] | None = None, *, removed: bool = False
) -> list[Orchard]:
    query = select(*(column for column in orchards.c if column.name != "summary"))
    if ids is not None:
        query = query.where(orchards.c.id.in_(list(ids)))
    found = (Orchard(**row._mapping) for row in connection.execute(query))
    return sorted((o for o in found if removed or not o.removed), key=lambda o: loose_name(o.name))


def get_orchard(connection: Connection, orchard_id: int, *, removed: bool = False) -> Orchard:
    for orchard in all_orchards(connection, [orchard_id], removed=removed):
        return orchard
    raise NotFound("no such orchard")


def find_orchard(connection: Connection, name: str, *, removed: bool = False) -> Orchard:
    """By any name that it, or an orchard that was merged into it, has had."""
    known = {orchard.id: orchard for orchard in all_orchards(connection, removed=True)}
    if orchard := known.get(
        (every := names(connection)).find(name) or every.find_in_regions(name) or 0
    ):
        orchard = known[orchard.merged_into or orchard.id]
        if orchard.removed and not removed:
            raise NotFound(
                f"{orchard.name} was removed; `gournet orchard reinstate` brings it back"
            )
        return orchard
    hint = suggestion(name, (o.name for o in known.values() if not o.merged_into))
    raise NotFound(f"no orchard named {name!r}{hint}")


def successor(connection: Connection, orchard_id: int) -> Orchard:
    """Itself, or the orchard that it was merged into. That may have been removed."""
    orchard = get_orchard(connection, orchard_id, removed=True)
    return successor(connection, orchard.merged_into) if orchard.merged_into else orchard


def family(connection: Connection, orchard_id: int) -> list[int]:
    return [orchard_id, *(merged.id for merged in merged_into(connection, orchard_id))]


def merged_into(connection: Connection, orchard_id: int) -> list[Orchard]:
    ids = connection.scalars(select(orchards.c.id).filter_by(merged_into=orchard_id))
    return all_orchards(connection, ids, removed=True)


def counted_in(connection: Connection) -> dict[int, int | None]:
    """For each orchard, the one that its folder feeds: itself, another, or none if removed."""
    rows = connection.execute(select(*orchards.c["id", "merged_into", "removed"])).all()
    shown = {row.id: row.id for row in rows if not row.removed}
    return {row.id: shown.get(row.merged_into or row.id) for row in rows}


def names(connection: Connection) -> Names:
    return Names({row.name: row.orchard_id for row in connection.execute(select(orchard_names))})


def names_of(connection: Connection, orchard_id: int) -> list[str]:
    return sorted(connection.scalars(select(orchard_names.c.name).filter_by(orchard_id=orchard_id)))


def add(connection: Connection, name: str, source_id: int) -> int:
    """Its time zone is left to `dates.follow_zones`."""
    orchard_id = next_id(connection, orchards)
    row = {"id": orchard_id, "name": name, "source_id": source_id, "created_at": time.time()}
    row |= {"slug": slug_for(connection, name, orchard_id), "slug_of": name, "timezone": "UTC"}
    row |= {"removed": False, "revision": 1, "reported_revision": 0, "reported_at": 0}
    connection.execute(orchards.insert(), row)
    add_name(connection, orchard_id, name)
    return orchard_id


def add_name(connection: Connection, orchard_id: int, name: str) -> None:
    connection.execute(orchard_names.delete().filter_by(name=name))
    connection.execute(orchard_names.insert().values(name=name, orchard_id=orchard_id))


def touch(connection: Connection, ids: Iterable[int], **values: Any) -> None:
    """Mark orchards' reports as stale."""
    for chunk in chunks(set(ids)):
        chosen = orchards.update().where(orchards.c.id.in_(chunk))
        connection.execute(chosen.values(revision=orchards.c.revision + 1, **values))


def touch_all(connection: Connection) -> None:
    connection.execute(orchards.update().values(revision=orchards.c.revision + 1))


def rename(connection: Connection, orchard: Orchard, name: str) -> None:
    """Folders under its earlier names still feed it."""
    owner_id = names(connection).exact.get(name, orchard.id)
    if owner_id != orchard.id:
        owner = get_orchard(connection, owner_id, removed=True)
        if owner.merged_into != orchard.id:
            advice = "use `gournet orchard merge` to join them"
            raise UsageError(f"{name!r} is another orchard; {advice}")
        if owner.name == name:
            touch(connection, [owner.id], name=f"{name} (before merge {owner.id})")
    add_name(connection, orchard.id, name)
    touch(connection, [orchard.id], name=name)


def merge(connection: Connection, orchard: Orchard, into: Orchard) -> None:
    # Batches in hand still carry the old orchard, so their leases are withdrawn.
    connection.execute(jobs.update().filter_by(orchard_id=orchard.id).values(ticket=None, due=0))
    connection.execute(jobs.delete().filter_by(orchard_id=orchard.id, kind="compare"))
    connection.execute(
        photos.update().filter_by(orchard_id=orchard.id, copy_of=None).values(compared=False)
    )
    for table in (files, photos, jobs, events):
        theirs = table.update().filter_by(orchard_id=orchard.id)
        connection.execute(theirs.values(orchard_id=into.id))
    connection.execute(files.update().filter_by(counted_in=orchard.id).values(counted_in=into.id))
    now_same = files.update().filter_by(counted_in=into.id, orchard_id=into.id)
    connection.execute(now_same.values(counted_in=None))
    earlier = [merged.id for merged in merged_into(connection, orchard.id)]
    touch(connection, [orchard.id, *earlier], removed=True, merged_into=into.id)
    touch(connection, [into.id])


def slug_for(connection: Connection, name: str, orchard_id: int) -> str:
    others = select(orchards.c.slug).where(orchards.c.id != orchard_id)
    return free_slug(name, connection.scalars(others).all())


def record_slug(connection: Connection, orchard: Orchard, slug: str) -> None:
    this = orchards.update().filter_by(id=orchard.id)
    connection.execute(this.values(slug=slug, slug_of=orchard.name))


def published_visits(connection: Connection, orchard_id: int) -> list[Span]:
    query = select(visits).filter_by(orchard_id=orchard_id).order_by(visits.c.first_day)
    return [Span(row.name, row.first_day, row.last_day) for row in connection.execute(query)]


def record_visits(connection: Connection, orchard_id: int, spans: Sequence[Span]) -> None:
    connection.execute(visits.delete().filter_by(orchard_id=orchard_id))
    insert_rows(connection, visits, [{"orchard_id": orchard_id, **vars(span)} for span in spans])
