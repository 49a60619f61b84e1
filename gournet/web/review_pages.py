"""Review, one leaf at a time or in a grid."""

from flask import Blueprint, Response, render_template, request

from gournet.actions import browsing, pictures, review
from gournet.web import turns
from gournet.web.context import chosen_filter, here, number, picture, site, typed, way_back

pages = Blueprint("review", __name__)

_MOST_SKIPPED = 200


@pages.get("/photos")
def browse() -> str:
    chosen = chosen_filter(number(request.args.get("orchard")))
    labelled = {"yes": True, "no": False}.get(typed("checked"))
    grid = browsing.browse_leaves(site(), chosen, typed("verdict"), labelled)
    return render_template("photos.html", view=grid, skip=chosen.skip)


@pages.get("/review")
def one_by_one() -> str:
    orchard_id, leaf_id = number(request.args.get("orchard")), number(request.args.get("leaf"))
    skipped = [number(text) or 0 for text in typed("skip").split(".") if text][-_MOST_SKIPPED:]
    to_teach = "teach" in request.args
    with turns.choosing() as (taken, hold):
        passed = {*skipped, *taken}
        view = review.next_to_review(site(), orchard_id, passed, leaf_id, to_teach=to_teach)
        if view.turn:
            hold(view.turn.leaf.id)
    skip = view.turn and here(leaf=None, skip=".".join(map(str, [*skipped, view.turn.leaf.id])))
    came_from = way_back() if "back" in request.args else None
    back = came_from or here(leaf=None)
    return render_template(
        "review.html", view=view, back=back, came_from=came_from, skip=skip, skipped=len(skipped)
    )


@pages.get("/leaves/<id:leaf_id>.jpg")
def small(leaf_id: int) -> Response:
    return picture(pictures.leaf_picture(site(), leaf_id))


@pages.get("/leaves/<id:leaf_id>/detail.jpg")
def detail(leaf_id: int) -> Response:
    return picture(pictures.leaf_picture(site(), leaf_id, in_detail=True))
