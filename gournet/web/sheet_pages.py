"""Sheets with their leaves outlined. Their labels are posted to the review pages."""

from flask import Blueprint, Response, render_template, request, url_for

from gournet.actions import pictures, sheets
from gournet.web.context import number, picture, site

pages = Blueprint("sheets", __name__)


@pages.get("/sheets")
def browse() -> str:
    orchard_id = number(request.args.get("orchard"))
    view = sheets.browse_sheets(site(), orchard_id, number(request.args.get("before")))
    older = view.older_than and url_for(".browse", orchard=orchard_id, before=view.older_than)
    return render_template("sheets.html", view=view, older=older)


@pages.get("/sheets/<id:photo_id>")
def one(photo_id: int) -> str:
    view = sheets.open_sheet(site(), photo_id, number(request.args.get("leaf")))
    return render_template("sheet.html", view=view)


@pages.get("/sheets/<id:photo_id>.jpg")
def small(photo_id: int) -> Response:
    return picture(pictures.photo_picture(site(), photo_id))
