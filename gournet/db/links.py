"""Scouts' and growers' links."""

import time

from sqlalchemy import ColumnElement, Connection, select

from gournet.db.database import next_id
from gournet.db.tables import links
from gournet.domain.links import Link, Role

_LINK = [column for column in links.c if column.name != "secret_hash"]


def add(
    connection: Connection, secret_hash: str, orchard_id: int, role: Role, note: str, author: str
) -> None:
    row = {"id": next_id(connection, links), "secret_hash": secret_hash, "orchard_id": orchard_id}
    row |= {"role": role, "note": note, "author": author, "created_at": time.time()}
    connection.execute(links.insert(), row)


def all_links(connection: Connection, *which: ColumnElement[bool]) -> list[Link]:
    rows = connection.execute(select(*_LINK).where(*which).order_by(links.c.id)).mappings()
    return [Link(**{**row, "role": Role(row["role"])}) for row in rows]


def find(connection: Connection, secret_hash: str) -> Link | None:
    return next(iter(all_links(connection, links.c.secret_hash == secret_hash)), None)


def revoke(connection: Connection, link_id: int) -> bool:
    """Return whether there is such a link."""
    working = links.update().filter_by(id=link_id, revoked_at=None)
    connection.execute(working.values(revoked_at=time.time()))
    return bool(all_links(connection, links.c.id == link_id))
