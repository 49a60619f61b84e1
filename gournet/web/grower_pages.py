"""What a grower's link shows: one orchard's reports and photos."""

from datetime import date
from typing import Any

from flask import Blueprint, Response, abort, g, render_template, request

from gournet.actions import links, pictures, publish, scouting, sheets
from gournet.domain.links import Role
from gournet.web.context import number, picture, site, speak

pages = Blueprint("grower", __name__, url_prefix="/grower/<secret>")


@pages.before_request
def find_orchard() -> None:
    values: dict[str, Any] = request.view_args or {}
    g.orchard = links.admit(site(), Role.GROWER, values.pop("secret")).orchard
    g.about = scouting.open_desk(site(), g.orchard.id)
    speak(g.about.rules.language)


@pages.get("/")
@pages.get("/<day>.html")
def report(day: str = "latest") -> str:
    try:
        chosen = None if day == "latest" else date.fromisoformat(day)
    except ValueError:
        abort(404)
    page = publish.read_report(site(), g.orchard, chosen)
    return page.replace("<main>", render_template("grower_top.html") + "<main>", 1)


@pages.get("/index.html")
def reports() -> str:
    days = publish.report_days(site(), g.orchard.id)
    return render_template("grower_reports.html", days=days, view=g.about)


@pages.get("/photos")
def photos() -> str:
    skip = number(request.args.get("skip")) or 0
    found, has_more = sheets.latest_of(site(), g.orchard.id, skip)
    older = skip + len(found) if has_more else None
    return render_template("grower_photos.html", photos=found, older=older, view=g.about)


@pages.get("/photos/<id:photo_id>.jpg")
def photo(photo_id: int) -> Response:
    return picture(pictures.photo_picture(site(), photo_id, g.orchard.id))
