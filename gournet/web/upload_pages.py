"""Send photos, and see what became of them: by a scout's link, or when signed in."""

import re
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, g, make_response, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field, ValidationError

from gournet.actions import links, orchards, pictures, scouting, uploads
from gournet.domain.links import Role
from gournet.domain.reasons import Refusal, in_words
from gournet.domain.uploads import KEY, PIECE_BYTES, Offer, Sender
from gournet.reports.guide import guide_page
from gournet.reports.languages import translated
from gournet.runtime.errors import GournetError, LimitReached, NotFound
from gournet.web.context import picture, site, speak

_MOST_CARDS = 60


class _Piece(BaseModel, allow_inf_nan=False):
    name: str = Field(max_length=500)
    size: int = Field(ge=0, lt=2**60)
    offset: int = Field(ge=0)
    age: float = 0
    fresh: bool = False
    spot: bool = False
    latitude: float | None = Field(None, ge=-90, le=90)
    longitude: float | None = Field(None, ge=-180, le=180)
    replaces: str | None = Field(None, pattern=f"^{KEY}$")

    def offer(self, key: str) -> Offer:
        position = (self.latitude, self.longitude) if self.latitude and self.longitude else None
        return Offer(
            key, self.name, self.size, self.age, self.fresh, position, self.replaces, self.spot
        )


def _page() -> Response:
    is_scout = bool(g.sender.link_id)
    page = make_response(
        render_template("upload.html", view=g.desk, is_scout=is_scout, piece=PIECE_BYTES)
    )
    if is_scout:  # so that it opens with no signal. Plain HTTP allows no service worker
        page.headers["Cache-Control"] = "private, max-age=604800"
    return page


def _guide() -> str:
    return guide_page(g.desk.rules.language, g.desk.rules)


def _receive(key: str) -> ResponseReturnValue:
    piece = _Piece.model_validate(request.args.to_dict())
    return vars(uploads.receive(site(), g.sender, piece.offer(key), piece.offset, request.data))


def _withdraw(key: str) -> ResponseReturnValue:
    uploads.withdraw(site(), g.sender, key, undo="undo" in request.args)
    return {}


def _progress() -> ResponseReturnValue:
    keys = re.findall(KEY, request.args.get("keys", ""))[:_MOST_CARDS]
    visit, cards = scouting.progress(site(), g.sender.orchard_id, keys)
    return {
        "orchard": g.desk.orchard,
        "visit": render_template("upload_visit.html", visit=visit),
        "cards": {card.key: render_template("upload_card.html", card=card) for card in cards},
        "waiting": sum(card.outcome is scouting.Outcome.WAITING for card in cards),
    }


def _picture(key: str) -> Response:
    return picture(
        pictures.photo_picture(site(), scouting.photo_of(site(), g.sender.orchard_id, key))
    )


def _trouble(error: Exception) -> ResponseReturnValue:
    """Only `refused` lets the page give a file up. After anything else it tries again."""
    if isinstance(error, Refusal):
        words = translated(str(in_words(error.reason)))
        return {"refused": f"{words}: {error.detail}" if error.detail else words}, 422
    code = 404 if isinstance(error, NotFound) else 429 if isinstance(error, LimitReached) else 503
    if str(request.endpoint).endswith("_page"):
        return render_template("error.html", message=str(error)), code
    if isinstance(error, ValidationError):
        return {"error": "The page sent something wrong. Reload it."}, 400
    # A database's or a disk's own words would name the server's files.
    words = (
        translated("The server cannot take photos now.") if code == 503 else translated(str(error))
    )
    return {"error": words}, code


def _blueprint(name: str, prefix: str, identify: Callable[..., Sender]) -> Blueprint:
    pages = Blueprint(name, __name__, url_prefix=prefix)

    @pages.before_request
    def find_sender() -> None:
        values: dict[str, Any] = request.view_args or {}
        g.sender = identify(values.pop("who"))
        g.desk = scouting.open_desk(site(), g.sender.orchard_id)
        speak(g.desk.rules.language if g.sender.link_id else "en")

    pages.get("/")(_page)
    pages.get("/guide")(_guide)
    pages.get("/progress")(_progress)
    pages.put("/files/<key:key>")(_receive)
    pages.post("/files/<key:key>/withdraw")(_withdraw)
    pages.get("/files/<key:key>.jpg")(_picture)
    for kind in (GournetError, OSError, ValidationError):
        pages.register_error_handler(kind, _trouble)
    return pages


def _scout(secret: str) -> Sender:
    access = links.admit(site(), Role.SCOUT, secret)
    return Sender(access.orchard.id, access.link.id)


def _signed_in(orchard_id: int) -> Sender:
    return Sender(orchards.feeds(site(), orchard_id))


scout_pages = _blueprint("scout", "/scout/<who>", _scout)
pages = _blueprint("upload", "/orchards/<id:who>/upload", _signed_in)
