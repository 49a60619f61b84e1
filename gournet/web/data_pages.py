"""Exports, backups, failed files and the inbox."""

import io
import tempfile
from functools import partial
from typing import get_args

from flask import (
    Blueprint,
    Response,
    abort,
    render_template,
    request,
    send_file,
    send_from_directory,
)
from flask.typing import ResponseReturnValue

from gournet.actions import inbox, orchards, retry
from gournet.actions.backup import back_up_for_download
from gournet.actions.export import export_table
from gournet.domain.regions import Period
from gournet.reports.table_formats import WRITERS
from gournet.web import tasks
from gournet.web.context import chosen_filter, day, number, site, typed

pages = Blueprint("data", __name__)


@pages.get("/data")
def overview() -> str:
    return render_template(
        "data.html",
        orchards=orchards.names(site()),
        refused=retry.refused_files(site()),
        kept=inbox.amount_kept(site()),
        room=site().settings.inbox_gigabytes,
    )


@pages.get("/export")
def export() -> Response:
    name, form, chosen = typed("table"), typed("format"), chosen_filter(number(typed("orchard")))
    orchard = orchards.name_of(site(), chosen.orchard_id) if chosen.orchard_id else None
    name, _, period = name.partition(" by region and ")
    by_region = next((one for one in get_args(Period) if one == period), None)
    days = chosen.first_day, chosen.last_day
    table = export_table(site(), name, orchard, *days, form=form, by_region=by_region)
    # Whole before it is sent, so that a failure cannot pass for a shorter table.
    out = io.TextIOWrapper(tempfile.TemporaryFile(), newline="")  # noqa: SIM115
    WRITERS[form](table, out)
    (file := out.detach()).seek(0)
    return send_file(file, as_attachment=True, download_name=f"{name}.{form}")


@pages.post("/backup")
def back_up() -> ResponseReturnValue:
    installation = site()
    return tasks.start("backup", lambda _: back_up_for_download(installation))


@pages.get("/backup/<name>.zip")
def download(name: str) -> Response:
    return send_from_directory(site().home.downloads, f"{name}.zip", as_attachment=True)


@pages.post("/retry")
def try_again() -> ResponseReturnValue:
    return tasks.start("retry", partial(retry.retry_failed, site(), None))


@pages.post("/inbox/clear")
def clear() -> ResponseReturnValue:
    installation, before = site(), day(request.form.get("before")) or abort(400, "Give a date.")
    return tasks.start("clear", lambda _: inbox.clear(installation, before))
