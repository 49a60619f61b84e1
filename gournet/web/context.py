"""What every page needs: the settings, the database, and the visitor's name."""

from dataclasses import dataclass
from typing import cast

from flask import abort, current_app, request, session
from werkzeug.routing import IntegerConverter

from gournet.db import orchards
from gournet.db.database import Connection, Database
from gournet.runtime.settings import Settings


class IdConverter(IntegerConverter):
    regex = r"[0-9]{1,18}"  # a longer number would overflow the database's


@dataclass(frozen=True)
class Site:
    settings: Settings
    database: Database
    default_author: str


def site() -> Site:
    return cast(Site, current_app.extensions["gournet"])


def author() -> str:
    return str(session.get("name") or site().default_author)


def number(text: str | None) -> int | None:
    """An id from a form or an address."""
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        abort(400, "That is not a number.")
    return int(text)


def orchard_or_404(connection: Connection, orchard_id: int) -> orchards.Orchard:
    return next(iter(orchards.all_orchards(connection, [orchard_id])), None) or abort(404)


def way_back() -> str:
    """The page that a form asks to return to. Only a path on this site is accepted."""
    path = request.values.get("back", "/")
    return (
        path
        if path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
        else "/"
    )
