"""The photo browser, review one by one or in a grid, and undo."""

from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from gournet.actions import labels, review
from gournet.domain.labels import confirmed
from gournet.web.context import (
    author,
    day,
    number,
    posted_label,
    remember_for_undo,
    site,
    way_back,
)

pages = Blueprint("review", __name__)

_FILTERS = ("orchard", "from", "to", "checked", "verdict")
_MOST_SKIPPED = 200


@pages.get("/photos")
def browse() -> str:
    chosen = request.args
    grid = review.browse(
        site(),
        orchard_id=number(chosen.get("orchard")),
        first_day=day(chosen.get("from")),
        last_day=day(chosen.get("to")),
        verdict="".join(filter(str.isprintable, chosen.get("verdict", ""))),
        labelled={"yes": True, "no": False}.get(chosen.get("checked", "")),
        before_id=number(chosen.get("before")),
    )
    kept = {key: chosen[key] for key in _FILTERS if chosen.get(key)}
    older = grid.older_than and f"/photos?{urlencode(kept | {'before': grid.older_than})}"
    return render_template("photos.html", view=grid, older=older)


@pages.get("/review")
def one_by_one() -> str:
    orchard_id, leaf_id = number(request.args.get("orchard")), number(request.args.get("leaf"))
    skipped = [number(text) or 0 for text in request.args.get("skip", "").split(".") if text]
    to_teach = "teach" in request.args
    view = review.next_to_review(
        site(), orchard_id, skipped[-_MOST_SKIPPED:], leaf_id, to_teach=to_teach
    )

    def onward(skip: list[int]) -> str:
        ids = ".".join(map(str, skip[-_MOST_SKIPPED:]))
        return url_for(
            ".one_by_one", orchard=orchard_id, teach=1 if to_teach else None, skip=ids or None
        )

    skip = view.turn and onward([*skipped, view.turn.leaf.id])
    return render_template("review.html", view=view, back=onward(skipped), skip=skip)


@pages.post("/labels")
def label() -> ResponseReturnValue:
    """Each `leaf` is an id and the outcome that was shown, which "confirm" makes its label."""
    (chosen, is_typed), given = posted_label(), {}
    for entry in request.form.getlist("leaf"):
        leaf_id, _, shown = entry.partition(":")
        if text := confirmed(shown) if chosen == "confirm" else chosen:
            given[number(leaf_id) or 0] = text
    remember_for_undo(labels.label_leaves(site(), given, author(), may_be_new=is_typed))
    return redirect(way_back(), 303)


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    back = way_back()
    if actions := session.get("undo"):
        session["undo"] = actions[:-1]
        undone = labels.undo_labels(site(), actions[-1])
        if len(undone) == 1 and back.startswith("/review"):
            back += f"{'&' if '?' in back else '?'}leaf={undone[0]}"
    return redirect(back, 303)


@pages.get("/leaves/<id:leaf_id>.jpg")
def picture(leaf_id: int) -> Response:
    headers = {"Cache-Control": "private, max-age=600"}
    return Response(review.leaf_picture(site(), leaf_id), headers=headers, mimetype="image/jpeg")


@pages.get("/rings/<id:leaf_id>.jpg")
def picture_with_rings(leaf_id: int) -> Response:
    """Never for an audit, which must not learn what the model thinks."""
    return Response(review.leaf_picture(site(), leaf_id, with_rings=True), mimetype="image/jpeg")
