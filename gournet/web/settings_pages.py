"""The report settings, for all orchards or one, and a test of the mail server."""

from flask import Blueprint, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from gournet.actions import mail, orchards
from gournet.actions.settings import set_settings
from gournet.actions.settings_form import settings_fields
from gournet.domain.levels import is_level
from gournet.runtime.errors import UsageError
from gournet.web import tasks
from gournet.web.context import author, day, site, typed

pages = Blueprint("settings", __name__)


@pages.route("/settings", methods=["GET", "POST"])
@pages.route("/orchards/<id:orchard_id>/settings", methods=["GET", "POST"])
def form(orchard_id: int | None = None) -> ResponseReturnValue:
    name, error = _name(orchard_id), None
    groups = settings_fields(site(), name)
    if request.method == "POST":
        # Only what was edited, so that two people do not undo each other.
        keys = [field.name for fields in groups.values() for field in fields]
        edits = {key: _value(key) for key in keys if typed(key) != typed(f"was.{key}")}
        try:
            starts = day(typed("from")) if any(map(is_level, edits)) else None
            set_settings(site(), edits, name, author(), starts)
        except UsageError as refusal:
            key, colon, cause = str(refusal).partition(": ")
            labels = (f.label for fields in groups.values() for f in fields if f.name in key)
            error = next(labels, key) + colon + cause
        else:
            if password := request.form.get("mail_password"):
                mail.keep_password(site(), password)
            flash("Saved.", "alert")
            return redirect(request.path, 303)
    has_password = bool(site().settings.mail_password)
    page = render_template(
        "settings.html",
        id=orchard_id,
        name=name,
        groups=groups,
        error=error,
        has_password=has_password,
    )
    return page, 400 if error else 200


@pages.post("/settings/test-email")
@pages.post("/orchards/<id:orchard_id>/settings/test-email")
def test_email(orchard_id: int | None = None) -> ResponseReturnValue:
    installation, to, name = site(), typed("to"), _name(orchard_id)
    return tasks.start("email", lambda _: mail.send_test(installation, to, name))


def _name(orchard_id: int | None) -> str | None:
    return None if orchard_id is None else orchards.name_of(site(), orchard_id)


def _value(key: str) -> str | None:
    """A level's field is in percent, with or without the sign."""
    text = typed(key)
    return text.removesuffix("%") + "%" if text and is_level(key) else text or None
