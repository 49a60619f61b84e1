"""The photo browser, review one by one or in a grid, and undo."""

import os
from datetime import date, datetime

from flask import Blueprint, abort, redirect, render_template, request, send_file, session, url_for
from flask.typing import ResponseReturnValue

from gournet.actions.review import next_to_review
from gournet.db import facts, labels, models, orchards, photos
from gournet.db.database import Connection
from gournet.db.photos import Filter, Photo
from gournet.domain import conditions as vocabulary
from gournet.domain.conditions import NOT_A_LEAF, UNSURE, UNUSABLE
from gournet.photos.previews import Previews
from gournet.web.context import author, number, site, way_back

pages = Blueprint("review", __name__)

_PAGE = 60
_UNDO_DEPTH = 30


def label_choices(connection: Connection) -> list[str]:
    return vocabulary.labels(models.active_classes(connection))


def remember_for_undo(action: int) -> None:
    session["undo"] = [*session.get("undo", []), action][-_UNDO_DEPTH:]


@pages.get("/photos")
def browse() -> str:
    chosen = request.args
    which = Filter(
        number(chosen.get("orchard")),
        _day(chosen.get("from")),
        _day(chosen.get("to")),
        labelled={"yes": True, "no": False}.get(chosen.get("checked", "")),
        verdict="".join(filter(str.isprintable, chosen.get("verdict", ""))),
        before_id=number(chosen.get("before")),
    )
    with site().database.read() as connection:
        found, policy = photos.find_photos(connection, which, _PAGE + 1), facts.policy(connection)
        names = {orchard.id: orchard.title(policy) for orchard in orchards.all_orchards(connection)}
        choices = label_choices(connection)
    kept = {
        key: chosen[key]
        for key in ("orchard", "from", "to", "checked", "verdict")
        if chosen.get(key)
    }
    older = url_for(".browse", before=found[_PAGE - 1].id, **kept) if len(found) > _PAGE else None  # type: ignore[arg-type]
    verdicts = {name: vocabulary.title(name) for name in [*choices[:-1], UNSURE, NOT_A_LEAF]}
    return render_template(
        "photos.html",
        photos=found[:_PAGE],
        orchards=names,
        choices=choices,
        verdicts=verdicts,
        older=older,
    )


@pages.get("/review")
def review() -> str:
    orchard_id, photo_id = number(request.args.get("orchard")), number(request.args.get("photo"))
    skipped = [number(text) or 0 for text in request.args.get("skip", "").split(".") if text][-200:]
    with site().database.read() as connection:
        queue = next_to_review(connection, orchard_id, [*skipped, photo_id or 0], 2)
        if photo_id:
            queue.insert(0, (_photo(connection, photo_id), ""))
        history = labels.history(connection, queue[0][0].id) if queue else []
        choices, zone = label_choices(connection), facts.policy(connection).zone

    def onward(skip: list[int]) -> str:
        return url_for(".review", orchard=orchard_id, skip=".".join(map(str, skip)) or None)

    return render_template(
        "review.html",
        queue=queue,
        choices=choices,
        history=[(datetime.fromtimestamp(entry.given_at, zone), entry) for entry in history],
        back=onward(skipped),
        skip=onward([*skipped, queue[0][0].id]) if queue else None,
    )


@pages.post("/labels")
def label() -> ResponseReturnValue:
    """Each `photo` is an id and the verdict that was shown, which "confirm" makes its label."""
    given = {}
    for entry in request.form.getlist("photo"):
        photo_id, _, shown = entry.partition(":")
        chosen = shown if request.form.get("label") == "confirm" else request.form.get("label", "")
        if chosen != UNSURE:
            given[number(photo_id) or 0] = UNUSABLE if chosen == NOT_A_LEAF else chosen
    with site().database.write() as connection:
        known = photos.count_photos(connection, Filter(ids=list(given)))
        if known != len(given) or not set(given.values()) <= set(label_choices(connection)):
            abort(400, "No such photo or label.")
        if given:
            remember_for_undo(labels.add_labels(connection, given, author()))
    return redirect(way_back(), 303)


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    back = way_back()
    if actions := session.get("undo"):
        session["undo"] = actions[:-1]
        with site().database.write() as connection:
            undone = labels.undo(connection, actions[-1])
        if len(undone) == 1 and back.startswith("/review"):
            back += f"{'&' if '?' in back else '?'}photo={undone[0]}"
    return redirect(back, 303)


@pages.get("/photos/<id:photo_id>.jpg")
def preview(photo_id: int) -> ResponseReturnValue:
    with site().database.read() as connection:
        path = Previews(site().settings.home).path(_photo(connection, photo_id).fingerprint)
    if not os.path.exists(path):
        abort(404)
    response = send_file(path, "image/jpeg", download_name=f"{photo_id}.jpg")
    response.headers["Cache-Control"] = "private, max-age=600"
    return response


def _photo(connection: Connection, photo_id: int) -> Photo:
    return next(iter(photos.find_photos(connection, Filter(ids=[photo_id]), 1)), None) or abort(404)


def _day(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        abort(400, "Write dates like 2026-12-31.")
