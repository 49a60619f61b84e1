"""What every page needs: the installation, the visitor's name, and their input."""

from contextlib import ExitStack
from datetime import date
from typing import cast
from urllib.parse import urlencode

from flask import Response, abort, current_app, g, request, session
from werkzeug.routing import BaseConverter, IntegerConverter

from gournet.actions.browsing import Filter
from gournet.actions.installation import Installation
from gournet.domain.uploads import KEY
from gournet.reports.languages import speaking
from gournet.runtime.machine import user_name


class IdConverter(IntegerConverter):
    regex = r"[0-9]{1,18}"  # a longer number would overflow the database's


class KeyConverter(BaseConverter):
    regex = KEY


def site() -> Installation:
    return cast(Installation, current_app.extensions["gournet"])


def author() -> str:
    return str(session.get("name") or user_name())


def number(text: str | None) -> int | None:
    """An id from a form or an address."""
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        abort(400, "That is not a number.")
    return int(text)


def day(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        abort(400, "Write dates like 2026-12-31.")


def typed(name: str) -> str:
    return "".join(filter(str.isprintable, request.values.get(name, ""))).strip()


def chosen_filter(orchard_id: int | None) -> Filter:
    given = request.values
    return Filter(
        orchard_id, day(given.get("from")), day(given.get("to")), number(given.get("skip")) or 0
    )


def here(**changes: object) -> str:
    """This page's address, with some of its query changed."""
    query = {key: value for key, value in (request.args.to_dict() | changes).items() if value}
    return f"{request.path}?{urlencode(query)}"


def picture(jpeg: bytes) -> Response:
    return Response(jpeg, headers={"Cache-Control": "private, max-age=600"}, mimetype="image/jpeg")


def way_back() -> str:
    """The page that a form asks to return to. Only a path on this site is accepted."""
    path = request.values.get("back", "/")
    is_ours = path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
    return path if is_ours else "/"


def speak(language: str) -> None:
    """For the rest of this request."""
    g.speech = ExitStack()
    g.speech.enter_context(speaking(language))


def stop_speaking(error: BaseException | None) -> None:
    g.pop("speech", ExitStack()).close()
