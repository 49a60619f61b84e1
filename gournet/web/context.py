"""What every page needs: the installation, the visitor's name, and their input."""

from datetime import date
from typing import cast

from flask import abort, current_app, request, session
from werkzeug.routing import IntegerConverter

from gournet.actions.installation import Installation
from gournet.runtime.machine import user_name

_UNDO_DEPTH = 30


class IdConverter(IntegerConverter):
    regex = r"[0-9]{1,18}"  # a longer number would overflow the database's


def site() -> Installation:
    return cast(Installation, current_app.extensions["gournet"])


def author() -> str:
    return str(session.get("name") or user_name())


def remember_for_undo(action: int | None) -> None:
    if action:
        session["undo"] = [*session.get("undo", []), action][-_UNDO_DEPTH:]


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


def posted_label() -> tuple[str, bool]:
    """The button or boxes that were chosen, with any name that was typed, and whether one was."""
    own = request.form.get("own", "").strip()
    if not (names := [*request.form.getlist("label"), *filter(None, [own])]):
        abort(400, "Tick a condition, or type one.")
    return "+".join(names), bool(own)


def way_back() -> str:
    """The page that a form asks to return to. Only a path on this site is accepted."""
    path = request.values.get("back", "/")
    is_ours = path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
    return path if is_ours else "/"
